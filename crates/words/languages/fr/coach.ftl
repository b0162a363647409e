## Why a control is of use

coach-give-skill = Donne le talent { $skill } à un lemming.
coach-choose-skill = Ici, tu as plusieurs talents. Choisis-en un autre.
coach-pause = Besoin de réfléchir ? Fais une pause quand tu veux.
coach-rewind = Aucune erreur n'est définitive. Remonte le temps.
coach-speed-up = Pas envie d'attendre ? Accélère.
coach-scroll = La sortie est hors de vue. Fais un tour.
coach-release-rate = La voie est sûre ? Fais sortir les autres plus vite.

## How to use it

coach-click-lemming = Clique dessus.
coach-tap-lemming = Touche-le.
coach-mark-lemming = Marque-le avec { $mark }, puis appuie sur { $key }.
coach-aim-at-lemming = Vise avec le stick gauche, puis appuie sur { $key }.
coach-click = Clique sur ce bouton ou appuie sur { $key }.
coach-tap = Touche ce bouton.
coach-press = Appuie sur { $key }.
coach-use-button = Utilise ce bouton.
coach-hold-button-or-key = Maintiens ce bouton ou { $key }.
coach-hold-button = Maintiens ce bouton.
coach-hold = Maintiens { $key }.
coach-drag-with-mouse = Fais glisser le niveau ou clique sur cette carte.
coach-drag-with-finger = Fais glisser le niveau ou touche cette carte.
coach-scroll-with-stick = Pousse le stick droit.

## What each skill does

coach-about-walker = Le marcheur cesse son travail ou fait demi-tour.
coach-about-jumper = Le sauteur bondit en avant.
coach-about-shimmier = L'acrobate saute au plafond et avance suspendu.
coach-about-slider = Le glisseur descend désormais tous les murs en glissant.
coach-about-runner = Le coureur va désormais plus vite et saute plus loin.
coach-about-climber = Le grimpeur escalade désormais tous les murs.
coach-about-swimmer = Le nageur traverse désormais l'eau à la nage.
coach-about-floater = Le parachutiste survit désormais à toutes les chutes.
coach-about-glider = Le planeur vole désormais vers l'avant au lieu de tomber.
coach-about-disarmer = Le démineur désamorce désormais chaque piège qu'il croise.
coach-about-batter = Le batteur envoie les autres dans les airs.
coach-about-bomber = La bombe ouvre un trou, au prix de sa vie.
coach-about-imploder = L'imploseur ouvre un trou, au prix de sa vie.
coach-about-exploder = L'exploseur ouvre un trou et projette les autres, au prix de sa vie.
coach-about-stoner = La statue se change en pilier de pierre, même en l'air.
coach-about-blocker = Le bloqueur reste sur place et renvoie les autres.
coach-about-cuber = Le cube se change en bloc de terrain.
coach-about-builder = Le bâtisseur pose un escalier.
coach-about-platformer = Le pontonnier pose un pont plat.
coach-about-stacker = L'empileur monte un mur.
coach-about-laserer = Le laser perce de loin un tunnel vers le haut.
coach-about-basher = Le perceur creuse droit devant lui.
coach-about-fencer = L'escrimeur creuse en montant.
coach-about-miner = Le mineur creuse en descendant.
coach-about-digger = Le creuseur creuse droit vers le bas.
coach-about-cloner = Le cloneur crée son double, qui part dans l'autre sens.

## What each gadget does

coach-about-exit = La sortie, c'est la maison. Qui l'atteint est sauvé.
coach-about-water = L'eau noie ceux qui ne savent pas nager.
coach-about-fire = Le feu n'épargne personne.
coach-about-trap = Un piège en prend un à la fois. Les autres passent tant qu'il est occupé.
coach-about-flinger = Une catapulte lance les lemmings dans les airs.
coach-about-steel = On ne creuse pas l'acier.
coach-about-one-way-arrows = Un terrain fléché ne se perce que dans le sens des flèches.
coach-about-force-field = Un champ de force tourne tout le monde dans son sens.
coach-about-locked-exit = Une sortie verrouillée s'ouvre quand tous les boutons sont pressés.
coach-about-button = On presse un bouton en marchant dessus.
coach-about-pickup = Un bonus t'offre un talent dès qu'un lemming l'atteint.
coach-about-teleporter = Un téléporteur envoie un lemming à la fois vers son récepteur.
coach-about-portal = Un portail mène à son jumeau, dans les deux sens.
coach-about-updraft = Un courant ascendant amortit les chutes et soulève les planeurs.
coach-about-splitter = Un aiguillage envoie les lemmings tour à tour à gauche et à droite.
coach-about-splat-pad = Sur une dalle mortelle, même une petite chute tue.
coach-about-anti-splat-pad = Sur un coussin, aucune chute ne fait mal.
coach-about-neutralizer = Qui passe un neutraliseur ne t'obéit plus.
coach-about-deneutralizer = Un déneutraliseur rend les lemmings neutres obéissants.
coach-about-skill-adder = Un donneur de talent l'offre à tous ceux qui passent.
coach-about-skill-remover = Un voleur de talents ôte tous leurs talents durables à ceux qui passent.
coach-about-zombie = Un zombie ne peut être sauvé et contamine tous ceux qu'il touche.
coach-about-neutral = Un lemming neutre n'obéit pas, mais compte s'il rentre.
