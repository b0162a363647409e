## Why something failed. The English must be the program's own words: see docs/languages.md.

phrase-subject-and-cause = { $subject }: { $cause }
phrase-there-no-such-file = ce fichier ou dossier n'existe pas
phrase-there-no-such-file-too = ce fichier n'existe pas
phrase-holds-no-level-can = il ne contient aucun niveau jouable
phrase-holds-no-level = il ne contient aucun niveau
phrase-not-won = il n'est pas gagné
phrase-damaged = le fichier est abîmé
phrase-no-longer-there = le fichier n'est plus là
phrase-from-newer-version-lemmus = le fichier vient d'une version plus récente de Lemmus
phrase-game-made-for-has = son jeu n'a pas été ajouté
phrase-was-not-saved = non enregistré : { $cause }
phrase-cannot-be-saved-changes = Impossible d'enregistrer { $name } : { $cause }. Les changements durent jusqu'à la fermeture du jeu.
phrase-damaged-was-set-aside = { $name } est abîmé ({ $cause }). Il a été mis de côté sous le nom { $copy }.

## Replays whose level is in doubt

phrase-level = son niveau { $name }
phrase-was-not-found-copy = { $term } est introuvable : la copie du replay est jouée
phrase-was-not-found-played = { $term } est introuvable : { $id } est joué à cause de son nom
phrase-was-not-found-add = { $subject } : { $term } est introuvable ; ajoute son jeu dans « Ajouter des jeux »
phrase-was-not-found-add-bare = { $term } est introuvable ; ajoute son jeu dans « Ajouter des jeux »
phrase-was-not-found-in = { $subject } : { $term } est introuvable ; il est dans { $game }, ajoute donc ta copie dans « Ajouter des jeux »
phrase-was-not-found-in-bare = { $term } est introuvable ; il est dans { $game }, ajoute donc ta copie dans « Ajouter des jeux »
phrase-has-title-replays-level = { $id } a le titre du niveau du replay, mais pas son contenu
phrase-played-but-has-same = { $id } est joué, mais { $other } a le même titre
phrase-played-but-fits-replay = { $id } est joué, mais { $other } convient aussi bien au replay
phrase-level-cannot-be-loaded = son niveau ne se charge pas : { $cause }
phrase-was-not-found-did = { $subject } : { $term } est introuvable ; voulais-tu dire `{ $name }` ?
phrase-was-not-found-may = { $subject } : { $term } est introuvable ; il est peut-être dans un fichier illisible : { $cause }

## Invitations

phrase-invitation-damaged-or-was = L'invitation est abîmée ou tronquée. Copie-la en entier et réessaie.
phrase-this-no-servers-address = Ce n'est pas une adresse de serveur, comme example.org ou 192.168.1.7:22934.
phrase-port-must-be-number = Le port doit être un nombre de 1 à 65535.

## Searches and videos

phrase-search-broke-off = la recherche s'est interrompue
phrase-search-broke-off-because = la recherche s'est interrompue : { $cause }
phrase-replay-does-not-win = le replay ne gagne pas
phrase-intended-solution-does-not = la solution prévue ne gagne pas
phrase-work-broke-off = le travail s'est interrompu
phrase-video-needs-program-ffmpeg = une vidéo demande le programme ffmpeg, qui est introuvable. Installe-le avec { $term }
phrase-your-systems-package-manager = ton gestionnaire de paquets, par exemple `sudo apt install ffmpeg`
phrase-ffmpeg-failed = ffmpeg a échoué : { $cause }

## The browser

phrase-this-browser-cannot-record = ce navigateur ne sait pas enregistrer de vidéo
phrase-recording-needs-sound = ce navigateur n'enregistre que s'il peut jouer du son
phrase-browsers-recorder-failed = l'enregistreur du navigateur a échoué
phrase-browser-recorded-nothing = le navigateur n'a rien enregistré
phrase-browser-could-not-start = le navigateur n'a pas pu lancer de tâche de fond
phrase-browsers-storage-for-this = le stockage du navigateur pour ce site est plein
phrase-browser-does-not-let = le navigateur ne laisse rien stocker à ce site
phrase-browsers-storage-was-written = le stockage du navigateur vient d'une version plus récente de Lemmus
phrase-stored-game-damaged-add = Un jeu stocké est abîmé. Ajoute-le à nouveau.
phrase-added-games-cannot-be = Impossible de lire les jeux ajoutés : { $cause }.
phrase-cannot-be-read = Impossible de lire { $name } : { $cause }
phrase-too-large-browser-game = { $name } est trop gros : dans un navigateur, le jeu ouvre des fichiers de { $n } Mo au plus.
phrase-too-large-browser-game-opens = { $name } est trop gros : dans un navigateur, le jeu ouvre des dossiers de { $n } Mo et { $m } fichiers au plus.

## Edits that are refused

phrase-this-cannot-face-way = ce format ne permet pas cette orientation
phrase-group-made-two-or = un groupe compte au moins deux tuiles de terrain
phrase-no-group-selected = aucun groupe n'est sélectionné
phrase-group-needs-piece-does = un groupe a besoin d'une pièce qui n'efface pas
phrase-nothing-solid-left-group = il ne reste rien de solide du groupe
phrase-nothing-was-copied-fits = Rien de ce qui a été copié ne convient à ce format.
phrase-what-was-copied-made = La copie est faite de tuiles que ce niveau n'a pas.
phrase-width-times-height-cannot = la largeur fois la hauteur ne peut pas dépasser { $n } pixels
phrase-level-can-have-imploders = un niveau peut avoir des imploseurs ou des exploseurs, pas les deux
phrase-level-cannot-have-over = un niveau a au plus { $n } sortes de talents, bonus compris
phrase-map-for-teams-cannot = une carte pour équipes ne peut pas avoir de défis
phrase-level-cannot-have-over-too = un niveau ne peut pas en avoir plus ({ $term } : { $n })
phrase-level-cannot-have-position = une position ou une taille ne peut pas dépasser { $n } pixels
phrase-dos-level-has-room = un niveau DOS ne peut pas en avoir plus ({ $term } : { $n })
phrase-dos-level-cannot-have = dans un niveau DOS, rien ne peut être si loin dehors ({ $term })

## Packs

phrase-has-no-levels = il n'a aucun niveau
phrase-game-finds-no-such = son jeu n'y trouve pas ce niveau, ou ne le liste pas
phrase-no-level-in-pack = le pack n'a aucun niveau
phrase-would-not-open-once = il ne s'ouvrirait pas une fois publié : { $cause }
phrase-levels-would-not-be = ses niveaux ne seraient pas les mêmes
phrase-solution-of-challenge = la solution du défi { $n } de { $name } ne le remporte pas
phrase-lists-ranks-before-levels = { $game } liste les rangs avant les niveaux voisins : l'ordre y sera différent
phrase-pack-for-one-game = un pack est pour un seul jeu, or { $first } est pour { $game } et pas { $other } ; convertis-le, ou exclus-le des rangs

## Files, zips and links that a player brings

phrase-this-no-level-any = ce n'est un niveau d'aucun jeu connu de Lemmus
phrase-this-neither-zip-nor = ce n'est ni un zip ni un niveau d'un jeu connu de Lemmus
phrase-this-replay-not-level = c'est un replay, pas un niveau
phrase-this-level-not-replay = c'est un niveau, pas un replay
phrase-no-or-levels-were = aucun niveau de { $games } ou { $game } ici
phrase-no-replays-were-found = aucun replay ici
phrase-this-games-levels-cannot = les niveaux de ce jeu ne sont pas modifiables
phrase-played-by-own-rules = il suit ses propres règles, qui ne sont pas celles de son niveau
phrase-damaged-or-was-cut = il est abîmé ou tronqué ; copie-le en entier et réessaie
phrase-holds-no-replay = il ne contient aucun replay
phrase-was-made-by-newer = il vient d'une version plus récente de Lemmus
phrase-replay-no-longer-there = le replay n'est plus là
phrase-winning-replay-cannot-be = Impossible d'enregistrer le replay gagnant : { $cause }.
phrase-could-not-be-written = écriture impossible : { $cause }
phrase-folder = c'est un dossier
phrase-read-only = le fichier est en lecture seule
phrase-file-larger-than-limit = le fichier dépasse la limite de { $n } Mo
phrase-this-archive-not-zip = c'est une archive { $kind }, pas un zip ; décompresse-la et donne son dossier
phrase-zip-damaged-or-cut = le zip est abîmé ou tronqué ; copie-le ou télécharge-le à nouveau
phrase-zip-has-password-unpack = le zip a un mot de passe ; décompresse-le et donne son dossier

## Hosting

phrase-port-taken-perhaps-by = le port { $protocol } { $n } est pris, peut-être par un serveur déjà lancé
