records-heading = Records : { $game }
records-saved = Sauvés
records-skills = Talents
records-time = Temps
records-won = { $won } sur { $levels } gagnés
records-imported-note = { $count ->
    [one] { $count } victoire est importée
   *[other] { $count } victoires sont importées
    }, sans replay. Ces chiffres sont entre parenthèses, hors des totaux.
records-import = Importer
records-import-title = Importer des replays
records-import-how = Chacun est rejoué, et toute victoire qui bat ton record est gardée, quel que soit le jeu ajouté. Tu peux aussi les déposer sur cet écran.
records-import-progress = Pour la sauvegarde d'un jeu, choisis { $files }.
records-pick-files = Choisir des replays ou un zip
records-playing = Lecture des replays…
records-replays-won = Victoires : { $wins } sur { $count ->
    [one] { $count } replay
   *[other] { $count } replays
    }.
records-none-new = Tu n'as pas de nouveau record.
records-new = Tu as de nouveaux records sur { $count ->
    [one] { $count } niveau
   *[other] { $count } niveaux
    }.
records-solvers-apart = Les victoires du solveur ({ $count }) sont gardées à part.
records-more-problems = { $count ->
    [one] { $count } autre n'a pas pu être lu
   *[other] { $count } autres n'ont pas pu être lus
    }.
records-this-win = Cette victoire : { $figures }
records-imported = Tu l'as gagné dans { $program }. Cette victoire est importée, sans replay.
records-figure-in = Dans { $program } : { $figure }
records-choose = Choisis ce que le solveur doit améliorer. Ce qu'il trouve est à lui, et ne compte jamais pour toi.
records-solver-can-try = Le solveur peut tenter de battre un record. Ce qu'il trouve est à lui, et ne compte jamais pour toi.
records-win-here = Gagne-le ici pour établir des records.
records-not-won = Tu n'as pas encore gagné ce niveau.
records-no-win = Pas encore de victoire.
records-searching = Le solveur cherche…
records-no-better = Le solveur n'a pas fait mieux.
records-ask = Demande mieux au solveur.
records-save-more = En sauver plus
records-fewer-skills = Moins de talents
records-quicker = Aller plus vite
records-stop = Arrêter
records-with-frame = { $time }, image { $frame }
records-yours = Toi : { $figure }
records-solvers = Solveur : { $figure }
records-watch-yours = Voir ta victoire : { $category }
records-watch-solvers = Voir celle du solveur : { $category }
