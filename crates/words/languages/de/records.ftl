records-heading = Rekorde: { $game }
records-saved = Gerett.
records-skills = Fähigk.
records-time = Zeit
records-won = { $won } von { $levels } gewonnen
records-imported-note = { $count ->
    [one] { $count } Sieg ist
   *[other] { $count } Siege sind
    } importiert, ohne Replay. Solche Werte stehen in Klammern und zählen nicht zur Summe.
records-import = Import
records-import-title = Replays importieren
records-import-how = Jedes wird abgespielt, und ein Sieg, der deinen Rekord schlägt, bleibt. Das geht für all deine Spiele. Du kannst sie auch hierher ziehen.
records-import-progress = Für den Spielstand eines Spiels wähle { $files }.
records-pick-files = Replays oder Zip wählen
records-playing = Die Replays laufen …
records-replays-won = { $wins } von { $count ->
    [one] { $count } Replay
   *[other] { $count } Replays
    } gewonnen.
records-none-new = Du hast keinen neuen Rekord.
records-new = Du hast neue Rekorde in { $count ->
    [one] { $count } Level
   *[other] { $count } Leveln
    }.
records-solvers-apart = Die Siege des Lösers ({ $count }) zählen getrennt.
records-more-problems = { $count ->
    [one] { $count } weiteres ließ
   *[other] { $count } weitere ließen
    } sich nicht abspielen.
records-this-win = Dieser Sieg: { $figures }
records-imported = Du hast das in { $program } gewonnen. Der Sieg ist importiert und hat kein Replay.
records-figure-in = In { $program }: { $figure }
records-choose = Wähle, was der Löser besser machen soll. Was er findet, gehört ihm und zählt nie für dich.
records-solver-can-try = Der Löser kann einen Rekord angreifen. Was er findet, gehört ihm und zählt nie für dich.
records-win-here = Gewinne es hier, um Rekorde aufzustellen.
records-not-won = Dieses Level hast du noch nicht gewonnen.
records-no-win = Du hast noch keinen Sieg.
records-searching = Der Löser sucht …
records-no-better = Der Löser fand nichts Besseres.
records-ask = Lass den Löser suchen.
records-save-more = Mehr retten
records-fewer-skills = Sparsamer sein
records-quicker = Schneller sein
records-stop = Stopp
records-with-frame = { $time }, Frame { $frame }
records-yours = Du: { $figure }
records-solvers = Löser: { $figure }
records-watch-yours = Deinen Sieg ansehen: { $category }
records-watch-solvers = Sieg des Lösers ansehen: { $category }
