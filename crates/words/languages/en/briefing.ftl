briefing-goal = Save { $required } of { $total }
briefing-teams = { $teams } teams of { $lemmings }
briefing-all-needed = Every one of them is counting on you.
briefing-some-to-spare = You can spare { $count }, but they would all love to get home.
briefing-number = { $rank } { $number }
briefing-author = By { $author }
briefing-rate = Release rate { $rate }
briefing-time = Time { $time }
briefing-no-time-limit = All the time you need
briefing-overtime = Overtime { $time }
briefing-first-point-wins = The first point wins
briefing-best = Your best: { $figures }
briefing-stock = { $skill }: { $count }
briefing-new = New!
briefing-start = Start
briefing-solution = Solution
briefing-play-bots = { $bots ->
    [one] Play a bot
   *[other] Play bots
    }
briefing-play-all-teams = Play all teams
briefing-last-match = Last match

## Talismans

briefing-bronze = Bronze talisman
briefing-silver = Silver talisman
briefing-gold = Gold talisman
briefing-talisman = { $grade }:
briefing-talisman-titled = { $grade }, { $title }:
briefing-talisman-save = Save { $count }.
briefing-talisman-save-in-time = Save { $count } in under { $time } ({ $frames } frames).
briefing-talisman-at-most = Use at most { $limits }.
briefing-talisman-kinds = { $count ->
    [one] { $count } kind
   *[other] { $count } kinds
    } of skill
briefing-talisman-without = Do without the { $skills }.
briefing-talisman-earned = Earned.
briefing-talisman-missed = Missed.
