games-intro = Spiele dein eigenes Lemmings-Spiel oder ein Levelpaket.
games-for-link = Füge das Spiel zu diesem Link hinzu, dann läuft sein Replay.
games-how-desktop = Zieh den Ordner oder die Zip-Datei in dieses Fenster oder wähle sie unten. Sie bleibt, wo sie ist, und Lemmus merkt sie sich. Level, Replays und Spielstände öffnest du genauso, Links durch Einfügen.
games-how-without-drops = Wähle unten den Ordner oder die Zip-Datei. Sie bleibt, wo sie ist, und Lemmus merkt sie sich. Level, Replays und Spielstände öffnest du genauso, Links durch Einfügen.
games-how-browser = Zieh den Ordner oder die Zip-Datei auf diese Seite oder wähle sie unten. Sie bleibt auf deinem Gerät, und Lemmus merkt sie sich. Level, Replays und Spielstände öffnest du genauso, Links durch Einfügen.
games-pick-file = Zip, Level oder Replay wählen
games-pick-folder = Ordner wählen
games-finding = Suche Spiele auf diesem Computer …
games-found-none = An den üblichen Orten auf diesem Computer liegt kein Spiel.
games-found = Auf diesem Computer gefunden
games-add = Hinzufügen
games-add-with-progress = Mit Spielstand hinzufügen
games-yours = Deine Spiele
games-forget = Vergessen
games-bring-back = Zurückholen
games-lacks = Es fehlt: { $files }.
games-and-more = { $files } und { $count } weitere
games-to-get = Noch mehr zum Spielen
games-free = Kostenlos, mit Hunderten Leveln. Lade es bei den Machern herunter und füge Ordner oder Zip hier hinzu.
games-free-demos = Die Vollversionen sind nicht kostenlos, du brauchst dein eigenes Exemplar. Die Demos waren gratis und laufen hier auch.
games-page-failed = Kein Browser ließ sich öffnen ({ $cause }). Die Adresse ist { $address }
games-unreadable = { $count ->
    [one] { $count } Datei ist
   *[other] { $count } Dateien sind
    } nicht lesbar
games-added = { $count } Level hinzugefügt.
games-added-lacking = { $name } hat { $count } Level, aber es fehlt: { $files }. Füge das Spiel hinzu, das diese Dateien hat.
games-not-remembered = { $name } ist jetzt spielbar, wird aber nicht gespeichert: { $cause }.
games-not-forgotten = { $name } ließ sich nicht vergessen und ist nächstes Mal wieder da: { $cause }.
games-no-home = dieser Benutzer hat keinen persönlichen Ordner
games-editor-closed = In { $path } wurde nichts gespeichert: Der Editor war geschlossen.
