backup-not-exported = Deine Daten lassen sich nicht exportieren: { $cause }.
backup-game-too-large = { $name } ist zu groß dafür. Bewahre die Datei selbst auf.
backup-file-unused = { $name } wurde behalten, aber nicht benutzt: Die Datei ist beschädigt oder aus einem neueren Lemmus.
backup-imported = { $count ->
    [one] { $count } neue Datei
   *[other] { $count } neue Dateien
    } importiert, keine besseren Ergebnisse.
backup-imported-better = { $count ->
    [one] { $count } neue Datei
   *[other] { $count } neue Dateien
    } und bessere Ergebnisse importiert.
backup-game-absent = Das Spiel in { $path } ist nicht auf diesem Gerät. Füge es neu hinzu.
backup-partly-imported = nicht alles wurde importiert: { $cause }
backup-wins-not-saved = die Siege ließen sich nicht speichern
