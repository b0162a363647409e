briefing-goal = Sauves-en { $required } sur { $total }
briefing-teams = { $teams } équipes de { $lemmings }
briefing-all-needed = Ils comptent tous sur toi.
briefing-some-to-spare = Tu peux en perdre { $count }, mais tous rêvent de rentrer.
briefing-number = { $rank } { $number }
briefing-author = Par { $author }
briefing-rate = Débit { $rate }
briefing-time = Temps { $time }
briefing-no-time-limit = Prends ton temps
briefing-overtime = Prolongation { $time }
briefing-first-point-wins = Le premier point l'emporte
briefing-best = Ton record : { $figures }
briefing-stock = { $skill } : { $count }
briefing-new = Nouveau !
briefing-start = C'est parti
briefing-solution = Solution
briefing-play-bots = { $bots ->
    [one] Contre un robot
   *[other] Contre des robots
    }
briefing-play-all-teams = Jouer tous les camps
briefing-last-match = Dernier match

## Talismans

briefing-bronze = Talisman de bronze
briefing-silver = Talisman d'argent
briefing-gold = Talisman d'or
briefing-talisman = { $grade } :
briefing-talisman-titled = { $grade } « { $title } » :
briefing-talisman-save = Sauves-en { $count }.
briefing-talisman-save-in-time = Sauves-en { $count } en moins de { $time } ({ $frames } images).
briefing-talisman-at-most = Utilise au plus { $limits }.
briefing-talisman-kinds = { $count ->
    [one] { $count } sorte
   *[other] { $count } sortes
    } de talent
briefing-talisman-without = Interdit : { $skills }.
briefing-talisman-earned = Obtenu.
briefing-talisman-missed = Manqué.
