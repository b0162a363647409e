## The panels

play-field = Level
play-minimap = Minikarte
play-timeline = Zeitleiste
play-timeline-moment = { $time }, Frame { $frame }
play-restart = Neu starten
play-with-keys = { $text }  [{ $keys }]
play-rate = Rate { $rate }
play-nuke = Bumm
play-nuke-sure = Sicher?
play-unlimited = frei
play-waiting = Noch in der Luke: { $count }
play-out = Unterwegs: { $count }
play-points = Punkte: { $count }
play-saved = Gerettet: { $saved }/{ $required }
play-time = Zeit: { $time }
play-time-left = Restzeit: { $time }
play-overtime-left = Verlängerung: noch { $time }

## Over the level

play-take-over = Replay übernehmen
play-finish = Abschließen
play-what-went-wrong = Was ging schief?
play-has-ended = Spiel beendet
play-time-is-up = Die Zeit ist um
play-paused = Pause
play-slow-motion = Zeitlupe
play-inserting = Einfügen
play-within-frame = In Frame { $frame }: { $taken } von { $turns } Zügen gemacht
play-enough-home = Genug sind daheim. Geschafft!
play-too-few-left = Oje. Für einen Sieg sind zu wenige übrig.
play-classic-paused = Im klassischen Spiel gibt es in der Pause keine Fähigkeiten.
play-rules = Regeln: { $rules }
play-rules-of-replay = dieses Replay
play-rules-named-the-dos-program = DOS-Programm
play-rules-named-lemmix-3-with-extra-quirks = Lemmix 3 mit weiteren Eigenheiten
play-never-changes = In den nächsten { $minutes } Minuten tut er nichts anderes.
play-nobody-dies = In den nächsten { $minutes } Minuten stirbt niemand.

## Aiming

play-lemming = { $activity } { $name }
play-lemming-with-traits = { $activity } { $name } ({ $traits })
play-can-wait = { $reason }, aber die Fähigkeit kann warten
play-used-up = Diese Fähigkeit ist aufgebraucht
play-queued = Gleich: { $skill }
play-here = Hier
play-drop-safe = { $pixels } tief: sicher
play-drop-fatal = { $pixels } tief: tödlich
play-no-ground = Kein Boden darunter
play-safe-to = Sicher bis { $pixels }

## The menu

play-on = Weiterspielen
play-restore-replay = Replay zurückholen
play-start-afresh = Von vorn
play-help = Hilfe
play-leave-level = Level verlassen
play-copy-link = Link kopieren
play-save-replay = Replay sichern
play-save-video = Video sichern

## The replay list

play-list-empty = Hier erscheint jede Fähigkeit, die du vergibst.
play-list-earlier = Einen Frame früher
play-list-later = Einen Frame später
play-list-assignment = { $skill } für { $lemming }
play-list-vote = { $colour } sprengt
play-list-rate-change = Rate geändert

## Hints

play-hint-search-longer = Länger suchen
play-hint-go-back = Dorthin zurück
play-hint-show-where = Zeig mir wo
play-hint-go-there = Dorthin
play-hint-watch = Ansehen
play-hint-searching = Ich suche einen Weg zum Sieg ...
play-hint-none-at-all = Kein Sieg gefunden, weder von hier noch von früher.
play-hint-none-from-here = Von hier aus wurde kein Sieg gefunden.
play-hint-known-from-start = Vom Start aus ist einer bekannt.
play-hint-known-just-before = Von gerade eben ist einer bekannt.
play-hint-known-before = Von vor { $seconds ->
    [one] { $seconds } Sekunde
   *[other] { $seconds } Sekunden
    } ist einer bekannt.
play-hint-failed = Die Suche ist fehlgeschlagen: { $cause }.
play-hint-skill = Das ist zu schaffen. Die nächste Fähigkeit: { $skill }.
play-hint-assign-left = Gib Lemming { $lemming } { $when } die Fähigkeit { $skill }: an der Markierung, mit Blick nach links.
play-hint-assign-right = Gib Lemming { $lemming } { $when } die Fähigkeit { $skill }: an der Markierung, mit Blick nach rechts.
play-hint-rate = Das ist zu schaffen. Stell die Auslassrate { $when } auf { $rate }.
play-hint-nuke = Das ist zu schaffen. Spreng { $when } alle.
play-hint-now = jetzt
play-hint-in-frames = in { $count ->
    [one] { $count } Frame
   *[other] { $count } Frames
    }
play-hint-in-seconds = in { $count ->
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
    }
play-hint-nothing-more = Mehr ist nicht nötig. Lass sie laufen!

## Battles and matches

play-overtime = Verlängerung: Gleich wird gesprengt.
play-you-voted = Du hast für das Ende der Partie gestimmt.
play-you-are-done = Du hast keine Lemminge mehr. Die anderen spielen weiter.
play-others-are-done = Die anderen sind fertig. Du auch? Dann drück zweimal „Bumm“.
play-aim-of-race = Du bist { $colour }. Wer zuerst einen Lemming in seinen Ausgang bringt, gewinnt.
play-aim-of-battle = Du bist { $colour }. Jeder Lemming in deinem Ausgang ist ein Punkt, egal wem er gehört.
play-every-team = Du spielst alle Teams. Zeig auf einen Lemming, um seine Seite zu übernehmen.
play-team-score = { $team }: Punkte { $score }, noch { $left }
play-team-score-done = { $team }: Punkte { $score }, noch { $left }, fertig
play-match-goes-on = Die Partie läuft währenddessen weiter.
play-leave-match = Partie verlassen
play-match-not-stored = Das Replay der Partie ließ sich nicht speichern: { $cause }
play-chat-prompt = Schreib etwas
play-chat-send = Senden
play-chat-line = { $name }: { $text }
