## The panels

play-field = Niveau
play-minimap = Mini-carte
play-timeline = Ligne du temps
play-timeline-moment = { $time }, image { $frame }
play-restart = Recommencer
play-with-keys = { $text }  [{ $keys }]
play-rate = Débit { $rate }
play-nuke = Boum
play-nuke-sure = Sûr ?
play-unlimited = Illim.
play-waiting = Encore à venir : { $count }
play-out = En route : { $count }
play-points = Points : { $count }
play-saved = Sauvés : { $saved }/{ $required }
play-time = Temps : { $time }
play-time-left = Temps restant : { $time }
play-overtime-left = Prolongation : encore { $time }

## Over the level

play-take-over = Replay : reprendre la main
play-finish = Terminer
play-what-went-wrong = Que s'est-il passé ?
play-has-ended = Partie terminée
play-time-is-up = Temps écoulé
play-paused = En pause
play-slow-motion = Ralenti
play-inserting = Insertion
play-within-frame = Dans l'image { $frame } : { $taken } tours joués sur { $turns }
play-enough-home = Le compte y est. Bravo !
play-too-few-left = Aïe. Il en reste trop peu pour gagner.
play-classic-paused = En jeu classique, on ne donne pas de talent pendant la pause.
play-rules = Règles : { $rules }
play-rules-of-replay = ce replay
play-rules-named-the-dos-program = programme DOS
play-rules-named-lemmix-3-with-extra-quirks = Lemmix 3 avec d'autres bizarreries
play-never-changes = Il ne fait rien d'autre dans les { $minutes } prochaines minutes.
play-nobody-dies = Personne ne meurt dans les { $minutes } prochaines minutes.

## Aiming

play-lemming = { $activity } { $name }
play-lemming-with-traits = { $activity } { $name } ({ $traits })
play-can-wait = { $reason }, mais le talent peut attendre
play-used-up = Ce talent est épuisé
play-queued = Ensuite : { $skill }
play-here = Ici
play-drop-safe = Chute de { $pixels } : sans risque
play-drop-fatal = Chute de { $pixels } : mortelle
play-no-ground = Pas de sol en dessous
play-safe-to = Sans risque jusqu'à { $pixels }

## The menu

play-on = Continuer
play-restore-replay = Rétablir le replay
play-start-afresh = Tout reprendre
play-help = Aide
play-leave-level = Quitter le niveau
play-copy-link = Copier le lien
play-save-replay = Garder le replay
play-save-video = Garder la vidéo

## The replay list

play-list-empty = Les talents que tu donnes s'afficheront ici.
play-list-earlier = Une image plus tôt
play-list-later = Une image plus tard
play-list-assignment = { $skill } pour { $lemming }
play-list-vote = Apocalypse : { $colour }
play-list-rate-change = Débit modifié

## Hints

play-hint-search-longer = Chercher encore
play-hint-go-back = Y retourner
play-hint-show-where = Montrer où
play-hint-go-there = Y aller
play-hint-watch = Regarder
play-hint-searching = Je cherche comment gagner d'ici...
play-hint-none-at-all = Aucune victoire trouvée, ni d'ici ni d'avant.
play-hint-none-from-here = Aucune victoire trouvée d'ici.
play-hint-known-from-start = On en connaît une depuis le début.
play-hint-known-just-before = On en connaît une d'il y a un instant.
play-hint-known-before = On en connaît une d'il y a { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
    }.
play-hint-failed = La recherche a échoué : { $cause }.
play-hint-skill = Tu peux y arriver. Prochain talent : { $skill }.
play-hint-assign-left = Donne le talent { $skill } au lemming { $lemming } { $when }, sur la marque, tourné vers la gauche.
play-hint-assign-right = Donne le talent { $skill } au lemming { $lemming } { $when }, sur la marque, tourné vers la droite.
play-hint-rate = Tu peux y arriver. Règle le débit sur { $rate } { $when }.
play-hint-nuke = Tu peux y arriver. Déclenche l'apocalypse { $when }.
play-hint-now = maintenant
play-hint-in-frames = dans { $count ->
    [one] { $count } image
   *[other] { $count } images
    }
play-hint-in-seconds = dans { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
    }
play-hint-nothing-more = Plus rien à faire. Laisse-les marcher !

## Battles and matches

play-overtime = Prolongation : l'apocalypse approche.
play-you-voted = Tu as voté la fin du match.
play-you-are-done = Tu n'as plus de lemmings. Les autres continuent.
play-others-are-done = Les autres ont fini. Toi aussi ? Appuie deux fois sur « Boum ».
play-aim-of-race = Ton équipe : { $colour }. La première qui mène un lemming à sa sortie gagne.
play-aim-of-battle = Ton équipe : { $colour }. Tout lemming qui prend ta sortie vaut un point, même celui d'un autre.
play-every-team = Tu joues toutes les équipes. Vise un lemming pour prendre son camp.
play-team-score = { $team } : score { $score }, encore { $left }
play-team-score-done = { $team } : score { $score }, encore { $left }, a fini
play-match-goes-on = Le match continue pendant ce temps.
play-leave-match = Quitter le match
play-match-not-stored = Le replay du match n'a pas pu être enregistré : { $cause }
play-chat-prompt = Dis quelque chose
play-chat-send = Envoyer
play-chat-line = { $name } : { $text }
