records-heading = Recordes: { $game }
records-saved = Salvos
records-skills = Habil.
records-time = Tempo
records-won = { $won } de { $levels } vencidas
records-imported-note = { $count ->
    [1] { $count } vitória é importada
   *[other] { $count } vitórias são importadas
    }, sem replay. Esses números ficam entre parênteses, fora das somas.
records-import = Importar
records-import-title = Importar replays
records-import-how = Cada um é reproduzido, e fica a vitória que bater seu recorde, em qualquer um dos seus jogos. Você também pode soltá-los nesta tela.
records-import-progress = Para o progresso de um jogo, escolha { $files }.
records-pick-files = Escolher replays ou um zip
records-playing = Reproduzindo os replays…
records-replays-won = Vitórias: { $wins } de { $count ->
    [1] { $count } replay
   *[other] { $count } replays
    }.
records-none-new = Você não tem recorde novo.
records-new = Você tem recordes novos em { $count ->
    [1] { $count } fase
   *[other] { $count } fases
    }.
records-solvers-apart = As vitórias do solucionador ({ $count }) ficam à parte.
records-more-problems = Não foi possível reproduzir mais { $count }.
records-this-win = Esta vitória: { $figures }
records-imported = Você venceu no { $program }. Essa vitória é importada e não tem replay.
records-figure-in = No { $program }: { $figure }
records-choose = Escolha o que o solucionador deve melhorar. O que ele achar é dele e nunca conta como seu.
records-solver-can-try = O solucionador pode tentar bater um recorde. O que ele achar é dele e nunca conta como seu.
records-win-here = Vença aqui para marcar recordes.
records-not-won = Você ainda não venceu esta fase.
records-no-win = Você ainda não venceu.
records-searching = O solucionador procura…
records-no-better = Nada melhor foi achado.
records-ask = Peça mais ao solucionador.
records-save-more = Salvar mais
records-fewer-skills = Menos habilidades
records-quicker = Ir mais rápido
records-stop = Parar
records-with-frame = { $time }, quadro { $frame }
records-yours = Você: { $figure }
records-solvers = Solucionador: { $figure }
records-watch-yours = Ver sua vitória: { $category }
records-watch-solvers = Ver a do solucionador: { $category }
