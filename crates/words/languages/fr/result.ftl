## A win

result-everyone-home = Tous à la maison !
result-won = Niveau réussi !
result-saved = Sauvés : { $saved } sur { $total }, objectif : { $required }
result-praise-all = Pas un seul oublié. Du beau travail.
result-praise-exact = Juste assez, et c'est tout ce qu'il faut.
result-praise-more = Bien joué ! C'est { $count } de plus que nécessaire.
result-rank-progress = { $rank } : { $won } sur { $levels }
result-rank-complete = { $rank } : c'est fait !
result-rank-praise = Tu as réussi les { $levels } niveaux et ramené { $saved ->
    [one] { $saved } lemming
   *[other] { $saved } lemmings
    } à la maison.
result-next-rank = Prochaine étape : { $rank }
result-game-complete = Au bout du voyage !
result-thanks = Ils ne t'oublieront jamais. Merci d'avoir joué.
result-your-best = Ton record
result-best = Record : { $figure }
result-last-rescue = Le dernier sauvetage a eu lieu à l'image { $frame }.

## A loss

result-out-of-time = Temps écoulé
result-nobody = Personne n'est rentré
result-one-short = Il n'en manque qu'un
result-not-enough = Trop peu sont rentrés
result-missing = Il faut en ramener { $count } de plus.
result-fell = { $count ->
    [one] { $count } est tombé
   *[other] { $count } sont tombés
    } de trop haut
result-drowned = { $count ->
    [one] { $count } s'est noyé
   *[other] { $count } se sont noyés
    }
result-burned = { $count ->
    [one] { $count } a brûlé
   *[other] { $count } ont brûlé
    }
result-caught = { $count ->
    [one] { $count } a été pris
   *[other] { $count } ont été pris
    } au piège
result-left-the-level = { $count ->
    [one] { $count } est sorti
   *[other] { $count } sont sortis
    } du niveau
result-turned-zombie = { $count ->
    [one] { $count } est devenu zombie
   *[other] { $count } sont devenus zombies
    }
result-sacrificed = { $count ->
    [one] { $count } s'est sacrifié
   *[other] { $count } se sont sacrifiés
    } pour les autres
result-nuked = { $count ->
    [one] { $count } a péri
   *[other] { $count } ont péri
    } dans l'apocalypse
result-too-late = { $count ->
    [one] { $count } a manqué
   *[other] { $count } ont manqué
    } de temps
result-left-behind = { $count ->
    [one] { $count } est resté
   *[other] { $count } sont restés
    } en route
result-rewind-to-mishap = Tout a basculé à { $time }. Reviens juste avant, et rien ne sera arrivé.
result-rewind-to-last = Rien de grave. Reviens en arrière et essaie autrement.

## Whose game it was

result-solvers = Cette partie est celle du solveur et ne compte pas pour toi.
result-borrowed = Ce replay a utilisé { $count ->
    [one] { $count } talent
   *[other] { $count } talents
    }. Reprends la main pour que la victoire soit la tienne.
result-rules = Règles appliquées : { $rules }.

## Ways on

result-next-level = Suivant
result-done = Terminé
result-play-again = Rejouer
result-try-again = Réessayer
result-rewind = Revenir en arrière
result-improve = Améliorer
result-watch-again = Revoir
result-leave = Quitter

## Battles and matches

result-you-win = Tu as gagné !
result-team-wins = Victoire : { $colour }
result-draw = Match nul
result-cut-off = Le match a été interrompu
result-cut-off-cause = { $cause }.
result-place = Place { $place } : { $team }, score { $score }
result-kept-as = Le replay est gardé sous { $name }.
result-watch = Regarder
result-back-to-room = Retour au salon

## A win's figures

result-most-saved = Le plus de sauvés
result-fewest-skills = Le moins de talents
result-least-time = Meilleur temps
result-figure-saved = { $count ->
    [one] { $count } sauvé
   *[other] { $count } sauvés
    }
result-figures = { $saved ->
    [one] { $saved } sauvé
   *[other] { $saved } sauvés
    } avec { $skills ->
    [one] { $skills } talent
   *[other] { $skills } talents
    }
result-figures-with-time = { $saved ->
    [one] { $saved } sauvé
   *[other] { $saved } sauvés
    } avec { $skills ->
    [one] { $skills } talent
   *[other] { $skills } talents
    } en { $time }
