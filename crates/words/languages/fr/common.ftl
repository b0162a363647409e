language-name = Français

## Skills

skill-walker = Marcheur
skill-jumper = Sauteur
skill-shimmier = Acrobate
skill-slider = Glisseur
skill-runner = Coureur
skill-climber = Grimpeur
skill-swimmer = Nageur
skill-floater = Parachutiste
skill-glider = Planeur
skill-disarmer = Démineur
skill-batter = Batteur
skill-bomber = Bombe
skill-imploder = Imploseur
skill-exploder = Exploseur
skill-stoner = Statue
skill-blocker = Bloqueur
skill-cuber = Cube
skill-builder = Bâtisseur
skill-platformer = Pontonnier
skill-stacker = Empileur
skill-laserer = Laser
skill-basher = Perceur
skill-fencer = Escrimeur
skill-miner = Mineur
skill-digger = Creuseur
skill-cloner = Cloneur

## So many of a skill

skills-walker = { $count ->
    [one] { $count } marcheur
   *[other] { $count } marcheurs
    }
skills-jumper = { $count ->
    [one] { $count } sauteur
   *[other] { $count } sauteurs
    }
skills-shimmier = { $count ->
    [one] { $count } acrobate
   *[other] { $count } acrobates
    }
skills-slider = { $count ->
    [one] { $count } glisseur
   *[other] { $count } glisseurs
    }
skills-runner = { $count ->
    [one] { $count } coureur
   *[other] { $count } coureurs
    }
skills-climber = { $count ->
    [one] { $count } grimpeur
   *[other] { $count } grimpeurs
    }
skills-swimmer = { $count ->
    [one] { $count } nageur
   *[other] { $count } nageurs
    }
skills-floater = { $count ->
    [one] { $count } parachutiste
   *[other] { $count } parachutistes
    }
skills-glider = { $count ->
    [one] { $count } planeur
   *[other] { $count } planeurs
    }
skills-disarmer = { $count ->
    [one] { $count } démineur
   *[other] { $count } démineurs
    }
skills-batter = { $count ->
    [one] { $count } batteur
   *[other] { $count } batteurs
    }
skills-bomber = { $count ->
    [one] { $count } bombe
   *[other] { $count } bombes
    }
skills-imploder = { $count ->
    [one] { $count } imploseur
   *[other] { $count } imploseurs
    }
skills-exploder = { $count ->
    [one] { $count } exploseur
   *[other] { $count } exploseurs
    }
skills-stoner = { $count ->
    [one] { $count } statue
   *[other] { $count } statues
    }
skills-blocker = { $count ->
    [one] { $count } bloqueur
   *[other] { $count } bloqueurs
    }
skills-cuber = { $count ->
    [one] { $count } cube
   *[other] { $count } cubes
    }
skills-builder = { $count ->
    [one] { $count } bâtisseur
   *[other] { $count } bâtisseurs
    }
skills-platformer = { $count ->
    [one] { $count } pontonnier
   *[other] { $count } pontonniers
    }
skills-stacker = { $count ->
    [one] { $count } empileur
   *[other] { $count } empileurs
    }
skills-laserer = { $count ->
    [one] { $count } laser
   *[other] { $count } lasers
    }
skills-basher = { $count ->
    [one] { $count } perceur
   *[other] { $count } perceurs
    }
skills-fencer = { $count ->
    [one] { $count } escrimeur
   *[other] { $count } escrimeurs
    }
skills-miner = { $count ->
    [one] { $count } mineur
   *[other] { $count } mineurs
    }
skills-digger = { $count ->
    [one] { $count } creuseur
   *[other] { $count } creuseurs
    }
skills-cloner = { $count ->
    [one] { $count } cloneur
   *[other] { $count } cloneurs
    }

## What a lemming is doing, where that is no skill

activity-ascender = Monte
activity-faller = Tombe
activity-hoister = Se hisse
activity-dehoister = Se suspend
activity-reacher = S'étire
activity-shrugger = Perplexe
activity-ohnoer = Oh non
activity-explosion = Explosion
activity-petrifier = Se pétrifie
activity-splatter = S'écrase
activity-drowner = Se noie
activity-burner = Brûle
activity-exiter = Rentre
activity-sleeper = Dort
activity-tumbler = Culbute
activity-stunner = Sonné
activity-lander = Atterrit

## What sets a lemming apart, for a list

trait-neutral = neutre
trait-zombie = zombie
trait-runs = court
trait-slides = glisse
trait-climbs = grimpe
trait-swims = nage
trait-floats = a un parapluie
trait-glides = plane
trait-disarms = désamorce

## Gadgets and terrain

gadget-terrain = Terrain
gadget-steel = Acier
gadget-steel-area = Zone d'acier
gadget-lemming = Lemming
gadget-hatch = Trappe
gadget-exit = Sortie
gadget-locked-exit = Sortie verrouillée
gadget-button = Bouton
gadget-trap = Piège
gadget-single-use-trap = Piège à usage unique
gadget-water = Eau
gadget-fire = Feu
gadget-one-way-arrows = Flèches à sens unique
gadget-force-field = Champ de force
gadget-teleporter = Téléporteur
gadget-receiver = Récepteur
gadget-portal = Portail
gadget-pickup = Bonus
gadget-flinger = Catapulte
gadget-splitter = Aiguillage
gadget-updraft = Courant ascendant
gadget-splat-pad = Dalle mortelle
gadget-anti-splat-pad = Coussin
gadget-neutralizer = Neutraliseur
gadget-deneutralizer = Déneutraliseur
gadget-skill-adder = Donneur de talent
gadget-skill-remover = Voleur de talents
gadget-scenery = Décor
gadget-object = Objet

## Teams' colours

colour-garden = Jardin
colour-highlight = Clair
colour-neutral = Neutre
colour-red = Rouge
colour-orange = Orange
colour-yellow = Jaune
colour-green = Vert
colour-blue = Bleu
colour-purple = Violet
colour-grey = Gris
colour-black = Noir

## Why a lemming does not take a skill

refusal-not-released = Il n'est pas encore sorti
refusal-none-left = Il n'en reste plus
refusal-busy = Il ne peut pas le faire maintenant
refusal-already-has = Il a déjà ce talent
refusal-faces-other-way = Il regarde de l'autre côté
refusal-other-team = Il est d'une autre équipe
refusal-steel = De l'acier barre le passage
refusal-one-way-wall = Les flèches vont à contresens
refusal-near-blocker = Un autre bloqueur est trop près
refusal-too-high = Il est trop près du haut
refusal-nuked = L'apocalypse est lancée
refusal-second-in-frame = Un talent a déjà été donné à cette image
refusal-takes-no-orders = Il n'obéit à personne
refusal-in-transit = Il est dans un téléporteur ou un portail
refusal-no-room-to-build = Pas de place pour une passerelle
refusal-no-ceiling = Aucun plafond à sa portée
refusal-rate-not-allowed = Le niveau n'autorise pas ce débit
refusal-unsupported = Ces règles n'ont pas cette commande

## Where a replay stops fitting its level

misfit-refused = Le replay ne colle plus au niveau à l'image { $frame } : le lemming { $lemming } refuse le talent { $skill }. { $reason }.
misfit-not-released = Le replay ne colle plus au niveau à l'image { $frame } : le lemming { $lemming } n'est pas encore sorti.
misfit-elsewhere = Le replay ne colle plus au niveau à l'image { $frame } : le lemming { $lemming } est en { $found } et non en { $expected }.

## Buttons and labels that many screens have

common-ok = OK
common-cancel = Annuler
common-back = Retour
common-close = Fermer
common-save = Enregistrer
common-open = Ouvrir
common-delete = Supprimer
common-play = Jouer
common-edit = Modifier
common-search = Chercher
common-left = Gauche
common-right = Droite
common-hint = Indice
common-level = Niveau
common-levels = Niveaux
common-skills = Talents
common-replay = Replay
common-nuke = Apocalypse
common-settings = Réglages
common-records = Records
common-editor = Éditeur
common-add-games = Ajouter des jeux
common-your-levels = Tes niveaux
common-team-lemming = { $colour } { $number }

## Counts

count-skills = { $count ->
    [one] { $count } talent
   *[other] { $count } talents
    }
count-bricks = { $count ->
    [one] { $count } brique
   *[other] { $count } briques
    }
count-teams = { $count ->
    [one] { $count } équipe
   *[other] { $count } équipes
    }

## The end of a list: "a, b and c"

list-and = { $others } et { $last }
list-or = { $others } ou { $last }
