## The editor's warnings

warning-quota = { $what } : { $used } sur { $most }. { $reason }
warning-unplayable = Injouable : { $cause }.
warning-missing-tile = Une tuile reste dans le fichier, mais hors du jeu : { $cause }.
warning-no-hatch = Il n'y a pas de trappe.
warning-no-exit = Il n'y a pas de sortie.
warning-impossible = Objectif impossible : il faut en sauver { $required } sur { $total }.
warning-no-target = Il n'y a personne à sauver.
warning-time = Le temps s'écoule avant qu'assez de lemmings soient sortis.
warning-hatch-outside = Une trappe est hors du niveau.
warning-hatch-buried = Une trappe est enfouie dans le terrain.
warning-hatch-over-nothing = Il n'y a pas de sol sous une trappe.
warning-hatch-too-high = La chute d'une trappe est mortelle, et il n'y a pas de parachutiste.
warning-exit-outside = La zone active d'une sortie est hors du niveau.
warning-exit-buried = La zone active d'une sortie est enfouie dans le terrain.
warning-exit-floating = La zone active d'une sortie ne touche aucun sol.

## What a level is made of

item-group = groupe de { $count }
item-missing = { $name } (absent)
item-added = { $shape } ({ $material })
item-erasing = { $shape } (gomme)
item-hollow = { $shape } (creux)
item-inlay = incrustation ({ $material })
item-behind = { $shape } ({ $material }) au fond

## Drafts

draft-of = Le brouillon de « { $title } »
draft-cannot-be-opened = Impossible d'ouvrir le brouillon
draft-others = Autres brouillons
draft-none = Il n'y en a aucun.
draft-discarded = Jeté
draft-keep = Garder
draft-for-good = Pour de bon ?
draft-cannot-be-discarded = Impossible de jeter le brouillon : { $cause }.
draft-save-copy = Copier
draft-cannot-be-read = Impossible de lire le brouillon : { $cause }.
draft-discard = Jeter
draft-downloaded = Téléchargé
draft-not-saved = Non enregistré
draft-old = D'une version antérieure
draft-changes-to = Modifications de { $file }
draft-broken = Un brouillon illisible
draft-changes-are-back = Tes modifications de « { $title } » sont de retour. « Rétablir », dans le menu, les abandonne.
draft-work-is-back = Ton travail non enregistré sur « { $title } » est de retour.
draft-cannot-be-kept = Impossible de garder un brouillon de « { $title } » : { $cause }. Enregistre avant de partir.
draft-list-cannot-be-read = Impossible de lire les brouillons : { $cause }.
draft-is-kept = « { $title } » est gardé dans les brouillons de l'éditeur.
draft-none-is-kept = Aucun brouillon gardé : { $cause }.

## The bars

editor-playtest = Tester
editor-playtest-tip = Tester (T)
editor-leave = Quitter l'éditeur
editor-menu = Menu
editor-menu-tip = Nouveau, ouvrir, enregistrer et partager (Échap)
editor-save-tip = Enregistrer (Ctrl+S)
editor-redo = Refaire
editor-redo-tip = Refaire (Ctrl+Y)
editor-undo = Défaire
editor-undo-tip = Défaire (Ctrl+Z)
editor-grid = Grille de { $size }
editor-no-grid = Sans grille
editor-snap = Aimanter aux bords
editor-physics-view = Vue physique
editor-paths = Trajets des lemmings
editor-zoom-out = Dézoomer
editor-zoom-in = Zoomer
editor-fit = Tout le niveau
editor-canvas = Zone de dessin
editor-select = Sélectionner
editor-other-objects = Autres objets
editor-tiles = Tuiles
editor-advice-size = Clique pour le poser, ou étire-le à sa taille.
editor-advice-row = Clique pour le poser, ou glisse pour une rangée. Échap le lâche.
editor-advice-place = Clique pour le poser.
editor-advice-palette = Choisis dans la palette.
editor-advice-draw = Choisis un outil en bas et dessine, ou clique sur un élément pour le modifier.
editor-advice-tiles = Choisis une tuile et pose-la, ou clique sur un élément pour le modifier.
editor-advice-points = Clique sur chaque point puis encore sur le dernier, ou glisse à main levée.
editor-advice-box = Trace un cadre.
editor-mark-missing = absent
editor-mark-hatch = les lemmings arrivent ici
editor-mark-steel = zone d'acier
editor-mark-trigger = zone active
editor-no-such-tile = Absent des tuiles de ce niveau : { $role }.

## The menu, and files

editor-save-as = Enregistrer sous
editor-download = Télécharger
editor-keep-editing = Continuer
editor-new-level = Nouveau niveau
editor-copy-link = Copier le lien
editor-revert = Rétablir
editor-export-solution = Exporter la solution
editor-packs = Packs
editor-new-heading = Un nouveau niveau
editor-for-game = Pour { $game }
editor-save-heading = Enregistrer le niveau sous
editor-file = Fichier
editor-save-here = Enregistrer
editor-browse = Parcourir
editor-conflict-level = Ce fichier contient un autre niveau
editor-conflict-changed = Le fichier a été modifié ailleurs
editor-conflict-replay = Le fichier de la solution contient le replay d'un autre niveau
editor-conflict-solution = Le fichier de la solution en contient une autre
editor-needs-other-name = Rien n'a été enregistré. Donne un autre nom au niveau.
editor-another-name = Autre nom
editor-replace = Remplacer
editor-would-be-lost = Tes modifications de « { $title } » seraient perdues
editor-no-draft-can-be-kept = Impossible de garder un brouillon : { $cause }.
editor-save-it = Enregistrer
editor-lose-them = Les perdre
editor-reverted = Tes modifications sont abandonnées. « Défaire » les ramène.
editor-sent-without-solution = { $file } est dans tes téléchargements. Il ne peut pas contenir sa solution, que le menu exporte.
editor-sent = { $file } est dans tes téléchargements.
editor-sent-with-solution = { $file } est dans tes téléchargements, avec sa solution.
editor-sent-without-last-win = { $file } est dans tes téléchargements, avec sa solution. Pour garder plutôt ta dernière victoire, choisis-la dans l'onglet « Test ».
editor-saved-with-solution = { $file } enregistré, avec sa solution.
editor-saved-without-last-win = { $file } enregistré, avec sa solution. Pour garder plutôt ta dernière victoire, choisis-la dans l'onglet « Test ».
editor-other-folder-settings = Non enregistré : les niveaux de ce dossier ont d'autres graphismes ou règles. Choisis-en un autre, ou utilise lemmus convert.
editor-would-replace-unreadable = Non enregistré, car cela remplacerait un fichier illisible. Répare-le, ou enregistre ailleurs. { $cause }
editor-holds-no-picture = un niveau de ce format est fait des tuiles de son jeu, sans image
editor-solution-reloaded = Le fichier de la solution a changé et a été rechargé.
editor-changed-elsewhere = Le niveau ou sa solution a été modifié ailleurs. En enregistrant, tu choisiras la version à garder.

## The palette

editor-paste = Coller
editor-clear-search = Effacer la recherche
editor-search-tiles = Chercher des tuiles
editor-shelf-before = Rayon précédent
editor-next-shelf = Rayon suivant
editor-choose-shelf = Choisir un style ou un dossier
editor-no-recent = Tes tuiles récentes vont ici.
editor-recent = Récent : { $name }
editor-searching = Recherche...
editor-no-tile = Aucune tuile trouvée.

## The panel

editor-tab-item = Objet
editor-tab-list = Liste
editor-tab-check = Test
editor-list-order = Chacun recouvre ceux du dessous.
editor-on = oui
editor-off = non
editor-less = { $name } : moins
editor-more = { $name } : plus
editor-stock = { $skill }
editor-make-unlimited = { $name } : illimité
editor-unlimited = illimité
editor-items = { $count } objets
editor-line-up = Aligner
editor-centre = Centre
editor-row = Ligne
editor-top = Haut
editor-middle = Milieu
editor-bottom = Bas
editor-stack = Pile
editor-duplicate = Dupliquer
editor-duplicate-tip = Dupliquer (Ctrl+D)
editor-copy = Copier
editor-copy-tip = Copier, pour tout niveau de ce format (Ctrl+C)
editor-delete-tip = Supprimer (Suppr)
editor-raise = Monter
editor-raise-tip = Sur le suivant (Page préc.)
editor-lower = Baisser
editor-lower-tip = Sous le suivant (Page suiv.)
editor-front = Devant
editor-front-tip = Sur tous les autres (Début)
editor-rear = Fond
editor-rear-tip = Sous tous les autres (Fin)
editor-group = Grouper
editor-group-tip = En faire une seule tuile (Ctrl+G)
editor-ungroup = Dégrouper
editor-ungroup-tip = Défaire le groupe (Ctrl+Maj+G)
editor-place-more = En poser d'autres
editor-place-more-tip = En prendre un pareil (I)
editor-mirror = Miroir
editor-mirror-tip = Inverser gauche et droite (F)
editor-flip = Renverser
editor-flip-tip = Mettre à l'envers (Maj+F)
editor-rotate = Pivoter
editor-rotate-tip = Un quart de tour à droite (Maj+R)
editor-stays-in-file = Elle reste dans le fichier du niveau, sauf si tu la supprimes.
editor-width = Largeur
editor-height = Hauteur
editor-trigger-explanation = Il agit sur un lemming dans sa zone active. Fais glisser celle-ci, ou ses poignées vertes.
editor-drag-trigger = Glisser la zone active
editor-trigger-x = Zone, x
editor-trigger-y = Zone, y
editor-trigger-width = Zone, largeur
editor-trigger-height = Zone, hauteur
editor-usual-trigger = Zone active habituelle
editor-place-partner = Pose un partenaire à lui relier : { $role }.
editor-linked-to = Relié à
editor-roughness = Rugosité
editor-finish-shape = Finir la forme
editor-mode-add = Ajoute du terrain solide
editor-mode-erase = Efface tout ce qui est dessous
editor-mode-hollow = Efface, et laisse une paroi de grotte
editor-mode-inlay = Change la matière dessous
editor-mode-behind = Ajoute un décor traversable
editor-material = Matière
editor-shape = Forme
editor-variation = Variante
editor-round-corners = Arrondi
editor-thickness = Épaisseur
editor-repeats = Répétitions
editor-step-across = Pas en x
editor-step-down = Pas en y
editor-talismans = Talismans
editor-talisman = Talisman { $number }
editor-talisman-unproved = Un essai qui le remporte est gardé comme preuve.
editor-talisman-proved = Une victoire qui le remporte est gardée avec lui.
editor-remove-talisman = Retirer le talisman
editor-add-talisman = Ajouter un talisman
editor-rules = Règles
editor-quirks = Bizarreries

## Checking a level

check-no-solution = Pas de solution
check-unplayable = Injouable
check-for-teams = Carte pour équipes
check-replaying = Solution en cours
check-wins = Solution : { $saved ->
    [one] { $saved } sauvé
   *[other] { $saved } sauvés
    }
check-fails = La solution échoue : { $saved } sur { $required }
check-undecided = Solution trop longue
check-other-win = Une victoire ({ $skills }). Elle ne devient la solution que si tu la choisis.
check-solve = Résoudre
check-find-backroutes = Chercher des raccourcis
check-what-a-backroute-is = Un raccourci est une victoire avec moins de talents que la solution, ou par un autre chemin.
check-stop = Arrêter la recherche
check-solved = Résolu : { $skills }.
check-other-way = Un raccourci utilise { $used }, par un autre chemin.
check-spares = Un raccourci utilise { $used } et économise { $spared }.
check-search-failed = La recherche a échoué : { $cause }.
check-no-backroute = Aucun raccourci trouvé. Il peut quand même y en avoir.
check-unsolved = Non résolu : le meilleur essai en a sauvé { $saved }. Relance pour tenter d'autres voies.
check-watch = Regarder
check-use = Adopter
check-no-warnings = Aucun avertissement
check-how-to-solve = Gagne un essai, et il sera rejoué après chaque modification.
check-watch-solution = Regarder la solution
check-no-skills = aucun talent
editor-quota = { $what } : { $used } sur { $most }
