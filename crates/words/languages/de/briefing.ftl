briefing-goal = Rette { $required } von { $total }
briefing-teams = { $teams } Teams zu je { $lemmings }
briefing-all-needed = Jeder Einzelne zählt auf dich.
briefing-some-to-spare = { $count ->
    [one] Einer darf
   *[other] { $count } dürfen
    } fehlen, aber heim wollen sie alle.
briefing-number = { $rank } { $number }
briefing-author = Von { $author }
briefing-rate = Auslassrate { $rate }
briefing-time = Zeit { $time }
briefing-no-time-limit = Ohne Zeitlimit
briefing-overtime = Verlängerung { $time }
briefing-first-point-wins = Der erste Punkt gewinnt
briefing-best = Dein Rekord: { $figures }
briefing-stock = { $skill }: { $count }
briefing-new = Neu!
briefing-start = Los!
briefing-solution = Lösung
briefing-play-bots = { $bots ->
    [one] Gegen den Bot
   *[other] Gegen Bots
    }
briefing-play-all-teams = Alle Teams spielen
briefing-last-match = Letzte Partie

## Talismans

briefing-bronze = Bronzetalisman
briefing-silver = Silbertalisman
briefing-gold = Goldtalisman
briefing-talisman = { $grade }:
briefing-talisman-titled = { $grade } „{ $title }“:
briefing-talisman-save = Rette { $count }.
briefing-talisman-save-in-time = Rette { $count } in unter { $time } ({ $frames } Frames).
briefing-talisman-at-most = Nutze höchstens { $limits }.
briefing-talisman-kinds = { $count ->
    [one] { $count } Art
   *[other] { $count } Arten
    } von Fähigkeiten
briefing-talisman-without = Verzichte auf { $skills }.
briefing-talisman-earned = Verdient.
briefing-talisman-missed = Verpasst.
