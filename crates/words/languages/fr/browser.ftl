browser-ranks = Rangs
browser-pack = Pack
browser-all-games = Jeux
browser-empty = Il n'y a pas de niveau ici.
browser-no-match = Aucun niveau ne correspond.
browser-teams = { $teams } équipes de { $lemmings }
browser-goal = Sauves-en { $required } sur { $lemmings }
browser-won = { $saved } sur { $lemmings }, { $skills ->
    [one] { $skills } talent
   *[other] { $skills } talents
    }
browser-imported = Gagné dans { $program }
