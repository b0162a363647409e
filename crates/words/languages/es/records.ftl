records-heading = Récords: { $game }
records-saved = Salv.
records-skills = Habil.
records-time = Tiempo
records-won = { $won } de { $levels } ganados
records-imported-note = { $count ->
    [one] { $count } victoria es importada
   *[other] { $count } victorias son importadas
    }, sin repetición. Esas cifras van entre paréntesis y no se suman.
records-import = Importar
records-import-title = Importar repeticiones
records-import-how = Se reproduce cada una y se guarda la victoria que supere tu récord, en cualquiera de tus juegos. También puedes soltarlas aquí.
records-import-progress = Para el progreso de un juego, elige { $files }.
records-pick-files = Elegir repeticiones o un zip
records-playing = Reproduciendo las repeticiones…
records-replays-won = Victorias: { $wins } de { $count ->
    [one] { $count } repetición
   *[other] { $count } repeticiones
    }.
records-none-new = No tienes ningún récord nuevo.
records-new = Tienes récords nuevos en { $count ->
    [one] { $count } nivel
   *[other] { $count } niveles
    }.
records-solvers-apart = Las victorias del solucionador ({ $count }) se guardan aparte.
records-more-problems = { $count ->
    [one] No se pudo reproducir { $count } más
   *[other] No se pudieron reproducir { $count } más
    }.
records-this-win = Esta victoria: { $figures }
records-imported = Lo ganaste en { $program }. Esa victoria es importada y no tiene repetición.
records-figure-in = En { $program }: { $figure }
records-choose = Elige qué debe mejorar el solucionador. Lo que encuentre es suyo y nunca cuenta como tuyo.
records-solver-can-try = El solucionador puede intentar batir un récord. Lo que encuentre es suyo y nunca cuenta como tuyo.
records-win-here = Gánalo aquí para marcar récords.
records-not-won = Aún no has ganado este nivel.
records-no-win = Aún no tienes victoria.
records-searching = El solucionador busca…
records-no-better = No se halló nada mejor.
records-ask = Pide más al solucionador.
records-save-more = Salvar más
records-fewer-skills = Menos habilidades
records-quicker = Ir más rápido
records-stop = Parar
records-with-frame = { $time }, fotograma { $frame }
records-yours = Tú: { $figure }
records-solvers = Solucionador: { $figure }
records-watch-yours = Ver tu victoria: { $category }
records-watch-solvers = Ver la del solucionador: { $category }
