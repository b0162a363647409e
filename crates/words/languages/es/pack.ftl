pack-heading = Paquete
pack-not-saved = El paquete no se guardó. { $cause }.
pack-not-remembered = Los cambios del paquete no se recordarán: { $cause }.
pack-unreadable = Ilegible
pack-checking = Revisando…
pack-wins = Su solución gana
pack-unloadable = No se carga
pack-loses = Su solución pierde
pack-loses-detail = { $replay } no gana este nivel.
pack-won-detail = Has ganado este nivel, pero no hay repetición de ello en la carpeta del paquete.
pack-won = Ganado por ti
pack-no-solution = Sin solución
pack-add-rank = Añadir un rango
pack-drag = Arrastrar { $title }
pack-rank-name = Nombre del rango { $number }
pack-rank-up = Subir el rango { $number }
pack-rank-down = Bajar el rango { $number }
pack-rank-remove = Quitar el rango { $number } y conservar sus niveles
pack-title = Título
pack-author = Autor
pack-solved = Niveles con solución ganadora: { $solved } de { $count }.
pack-kept-in-folder = Los cambios se guardan al momento en el lemmus-pack.toml de la carpeta.
pack-kept-in-copy = Los cambios quedan en la copia del paquete que guarda Lemmus. Publícalo para obtener un archivo.
pack-put-in = Incluir
pack-leave-out = Excluir
pack-left-out = Fuera del paquete
pack-move-up = Subir
pack-move-down = Bajar
pack-publish = Publicar
pack-unsolved = no hay solución ganadora para { $count ->
    [one] { $count } nivel
   *[other] { $count } niveles
    }
pack-summary = { $count ->
    [one] { $count } nivel
   *[other] { $count } niveles
    }, en el formato de { $game }.
pack-mend-first = Arregla esto primero
pack-publish-heading = Publicar el paquete
pack-include-solutions = Incluir las soluciones
pack-save-zip = Guardar como zip
pack-save-one = Guardar como un .{ $extension }
