browser-ranks = Ranks
browser-pack = Pack
browser-all-games = All games
browser-empty = There are no levels here.
browser-no-match = No level matches.

# Each of these is one short line on a level's card.
browser-teams = { $teams } teams of { $lemmings }
browser-goal = Save { $required } of { $lemmings }
browser-won = { $saved } of { $lemmings } saved, { $skills ->
    [one] { $skills } skill
   *[other] { $skills } skills
    }
browser-imported = Won in { $program }
