backup-not-exported = No se pueden exportar tus datos: { $cause }.
backup-game-too-large = { $name } es demasiado grande para incluirlo. Conserva su archivo.
backup-file-unused = { $name } se conservó, pero no se usó: está dañado o es de un Lemmus más nuevo.
backup-imported = { $count ->
    [one] { $count } archivo nuevo importado
   *[other] { $count } archivos nuevos importados
    }, sin mejores resultados.
backup-imported-better = { $count ->
    [one] { $count } archivo nuevo importado
   *[other] { $count } archivos nuevos importados
    }, con mejores resultados.
backup-game-absent = El juego de { $path } no está en este dispositivo. Vuelve a añadirlo.
backup-partly-imported = no se importó todo: { $cause }
backup-wins-not-saved = no se pudieron guardar las victorias
