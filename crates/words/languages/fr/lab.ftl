lessons-heading = Leçons
lessons-introduction = Chaque leçon fige une petite scène à l'image où survient une surprise, avec l'inspecteur ouvert. L'inspecteur marche aussi dans toute partie et tout replay.
lessons-needs-lix = Ajoute Lix à tes jeux pour l'ouvrir
lessons-puzzle = Un défi : un bloqueur, une bombe et ce que tu as appris
lab-clear-physics = Vue physique
lab-next-lesson = Leçon suivante

## The inspector. In a frame, each lemming has a turn.

lab-inspector = Inspecteur
lab-back-a-turn = Tour précédent
lab-back-a-turn-short = ‹ Tour
lab-next-turn = Tour suivant
lab-next-turn-short = Tour ›
lab-until-change = Jusqu'au changement
lab-until-change-short = Change
lab-until-death = Jusqu'à une mort
lab-until-death-short = Mort
lab-choose = Clique ou touche un lemming pour voir ce qu'il teste, et pourquoi.
lab-previous-lemming = Lemming précédent
lab-next-lemming = Lemming suivant
lab-turn = tour { $turn }/{ $turns }
lab-tested = Testé
lab-tested-nothing = Rien testé
lab-changed = Modifié
lab-changed-nothing = Aucun terrain modifié
lab-finished = Terminé : { $activity }.
lab-next-picture = Passe seulement à son dessin suivant.
lab-no-turn = N'a pas eu son tour à cette image.
lab-pose-left = { $activity } en x { $x }, y { $y }, vers la gauche
lab-pose-right = { $activity } en x { $x }, y { $y }, vers la droite
lab-was = Avant : { $pose }
lab-now = Maintenant : { $pose }
lab-picture = dessin { $number }
lab-fuse = mèche { $frames }
lab-fallen = chute { $pixels }
lab-span = { $from } à { $to }
lab-held = { $place } : { $held }
lab-added = { $count ->
    [one] { $count } pixel ajouté
   *[other] { $count } pixels ajoutés
    } en { $place }
lab-removed = { $count ->
    [one] { $count } pixel retiré
   *[other] { $count } pixels retirés
    } en { $place }
lab-will-add = Va ajouter { $count ->
    [one] { $count } pixel
   *[other] { $count } pixels
    } en { $place }
lab-will-remove = Va retirer { $count ->
    [one] { $count } pixel
   *[other] { $count } pixels
    } en { $place }

## What a tested pixel holds

lab-air = vide
lab-solid = plein
lab-steel = acier
lab-no-trigger = aucun déclencheur
lab-hatch = une trappe
lab-exit = une sortie
lab-water = de l'eau
lab-fire = du feu
lab-trap = un piège
lab-flinger = une catapulte
lab-steel-area = une zone d'acier
lab-arrows-left = des flèches vers la gauche
lab-arrows-right = des flèches vers la droite
lab-push-left = une poussée vers la gauche
lab-push-right = une poussée vers la droite
lab-blocker-centre = le centre d'un bloqueur
lab-locked-exit = une sortie verrouillée
lab-button = un bouton
lab-pickup = un bonus
lab-teleporter = un téléporteur
lab-receiver = un récepteur
lab-portal = un portail
lab-updraft = un courant ascendant
lab-splitter = un aiguillage
lab-splat-pad = une dalle mortelle
lab-anti-splat-pad = un coussin
lab-neutralizer = un neutraliseur
lab-deneutralizer = un déneutraliseur
lab-skill-adder = un donneur de talent
lab-skill-remover = un voleur de talents

## How a lemming left the level

lab-saved = Rentré à l'image { $frame }.
lab-splatted = Écrasé à l'image { $frame }.
lab-drowned = Noyé à l'image { $frame }.
lab-burned = Brûlé à l'image { $frame }.
lab-trapped = Pris au piège à l'image { $frame }.
lab-exploded = A explosé à l'image { $frame }.
lab-imploded = A implosé à l'image { $frame }.
lab-cubed = Changé en cube à l'image { $frame }.
lab-petrified = Changé en pierre à l'image { $frame }.
lab-left-the-map = Sorti de la carte à l'image { $frame }.

# Drawn into the level, in lettering that has only A to Z.
zone-hatch = TRAPPE
zone-exit = SORTIE
zone-water = EAU
zone-fire = FEU
zone-trap = DANGER
zone-fling = CATAPULTE
zone-locked = VERROU
zone-button = BOUTON
zone-pickup = BONUS
zone-teleport = ENVOI
zone-receiver = CIBLE
zone-portal = PORTAIL
zone-updraft = COURANT
zone-split = AIGUILLAGE
zone-splat = MORTEL
zone-soft = COUSSIN
zone-neutral = NEUTRE
zone-normal = NORMAL
zone-gives = DONNE
zone-takes = PREND
