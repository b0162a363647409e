## A win

result-everyone-home = Alle sind daheim!
result-won = Geschafft!
result-saved = { $saved } von { $total } gerettet, Ziel: { $required }
result-praise-all = Keiner blieb zurück. Wunderbar gemacht.
result-praise-exact = Genau genug, und mehr braucht es nicht.
result-praise-more = Gut gemacht! Das { $count ->
    [one] ist einer
   *[other] sind { $count }
    } mehr als nötig.
result-rank-progress = { $rank }: { $won } von { $levels } geschafft
result-rank-complete = { $rank } gemeistert!
result-rank-praise = Du hast alle { $levels } Level geschafft und { $saved ->
    [one] { $saved } Lemming
   *[other] { $saved } Lemminge
    } heimgebracht.
result-next-rank = Nächster Halt: { $rank }
result-game-complete = Am Ziel der Reise!
result-thanks = Das werden sie dir nie vergessen. Danke fürs Spielen.
result-your-best = Dein Rekord
result-best = Rekord: { $figure }
result-last-rescue = Die letzte Rettung war in Frame { $frame }.

## A loss

result-out-of-time = Die Zeit ist um
result-nobody = Keiner kam heim
result-one-short = Nur einer fehlt
result-not-enough = Zu wenige daheim
result-missing = { $count ->
    [one] Einer mehr muss
   *[other] Noch { $count } müssen
    } nach Hause.
result-fell = { $count ->
    [one] { $count } fiel
   *[other] { $count } fielen
    } zu tief
result-drowned = { $count ->
    [one] { $count } ertrank
   *[other] { $count } ertranken
    }
result-burned = { $count ->
    [one] { $count } verbrannte
   *[other] { $count } verbrannten
    }
result-caught = { $count ->
    [one] { $count } geriet
   *[other] { $count } gerieten
    } in eine Falle
result-left-the-level = { $count ->
    [one] { $count } geriet
   *[other] { $count } gerieten
    } über den Levelrand
result-turned-zombie = { $count ->
    [one] { $count } wurde zum Zombie
   *[other] { $count } wurden zu Zombies
    }
result-sacrificed = { $count ->
    [one] { $count } opferte
   *[other] { $count } opferten
    } sich für die anderen
result-nuked = { $count ->
    [one] { $count } ging
   *[other] { $count } gingen
    } beim Sprengen verloren
result-too-late = { $count ->
    [one] { $count } kam
   *[other] { $count } kamen
    } nicht rechtzeitig an
result-left-behind = { $count ->
    [one] { $count } blieb
   *[other] { $count } blieben
    } zurück
result-rewind-to-mishap = Bei { $time } ging es schief. Spul kurz davor zurück, dann ist nichts passiert.
result-rewind-to-last = Halb so wild. Spul zurück und versuch es anders.

## Whose game it was

result-solvers = Dieses Spiel stammt vom Löser und zählt nicht als deines.
result-borrowed = Dieses Replay brauchte { $count ->
    [one] { $count } Fähigkeit
   *[other] { $count } Fähigkeiten
    }. Übernimm es, damit ein Sieg dir gehört.
result-rules = Gespielt wurde nach diesen Regeln: { $rules }.

## Ways on

result-next-level = Weiter
result-done = Fertig
result-play-again = Noch einmal
result-try-again = Von vorn
result-rewind = Zurückspulen
result-improve = Verbessern
result-watch-again = Ansehen
result-leave = Verlassen

## Battles and matches

result-you-win = Du gewinnst!
result-team-wins = { $colour } gewinnt
result-draw = Unentschieden
result-cut-off = Die Partie wurde abgebrochen
result-cut-off-cause = { $cause }.
result-place = Platz { $place }: { $team }, Punkte { $score }
result-kept-as = Das Replay liegt unter { $name }.
result-watch = Ansehen
result-back-to-room = Zurück zum Raum

## A win's figures

result-most-saved = Meiste Gerettete
result-fewest-skills = Wenigste Fähigkeiten
result-least-time = Kürzeste Zeit
result-figure-saved = { $count } gerettet
result-figures = { $saved } gerettet mit { $skills ->
    [one] { $skills } Fähigkeit
   *[other] { $skills } Fähigkeiten
    }
result-figures-with-time = { $saved } gerettet mit { $skills ->
    [one] { $skills } Fähigkeit
   *[other] { $skills } Fähigkeiten
    } in { $time }
