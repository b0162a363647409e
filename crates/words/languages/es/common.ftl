language-name = Español

## Skills

skill-walker = Caminante
skill-jumper = Saltador
skill-shimmier = Acróbata
skill-slider = Deslizador
skill-runner = Corredor
skill-climber = Escalador
skill-swimmer = Nadador
skill-floater = Paracaidista
skill-glider = Planeador
skill-disarmer = Artificiero
skill-batter = Bateador
skill-bomber = Bomba
skill-imploder = Implosivo
skill-exploder = Explosivo
skill-stoner = Estatua
skill-blocker = Bloqueador
skill-cuber = Cubo
skill-builder = Constructor
skill-platformer = Pontonero
skill-stacker = Apilador
skill-laserer = Láser
skill-basher = Tunelador
skill-fencer = Esgrimista
skill-miner = Minero
skill-digger = Excavador
skill-cloner = Clonador

## So many of a skill

skills-walker = { $count ->
    [one] { $count } caminante
   *[other] { $count } caminantes
    }
skills-jumper = { $count ->
    [one] { $count } saltador
   *[other] { $count } saltadores
    }
skills-shimmier = { $count ->
    [one] { $count } acróbata
   *[other] { $count } acróbatas
    }
skills-slider = { $count ->
    [one] { $count } deslizador
   *[other] { $count } deslizadores
    }
skills-runner = { $count ->
    [one] { $count } corredor
   *[other] { $count } corredores
    }
skills-climber = { $count ->
    [one] { $count } escalador
   *[other] { $count } escaladores
    }
skills-swimmer = { $count ->
    [one] { $count } nadador
   *[other] { $count } nadadores
    }
skills-floater = { $count ->
    [one] { $count } paracaidista
   *[other] { $count } paracaidistas
    }
skills-glider = { $count ->
    [one] { $count } planeador
   *[other] { $count } planeadores
    }
skills-disarmer = { $count ->
    [one] { $count } artificiero
   *[other] { $count } artificieros
    }
skills-batter = { $count ->
    [one] { $count } bateador
   *[other] { $count } bateadores
    }
skills-bomber = { $count ->
    [one] { $count } bomba
   *[other] { $count } bombas
    }
skills-imploder = { $count ->
    [one] { $count } implosivo
   *[other] { $count } implosivos
    }
skills-exploder = { $count ->
    [one] { $count } explosivo
   *[other] { $count } explosivos
    }
skills-stoner = { $count ->
    [one] { $count } estatua
   *[other] { $count } estatuas
    }
skills-blocker = { $count ->
    [one] { $count } bloqueador
   *[other] { $count } bloqueadores
    }
skills-cuber = { $count ->
    [one] { $count } cubo
   *[other] { $count } cubos
    }
skills-builder = { $count ->
    [one] { $count } constructor
   *[other] { $count } constructores
    }
skills-platformer = { $count ->
    [one] { $count } pontonero
   *[other] { $count } pontoneros
    }
skills-stacker = { $count ->
    [one] { $count } apilador
   *[other] { $count } apiladores
    }
skills-laserer = { $count ->
    [one] { $count } láser
   *[other] { $count } láseres
    }
skills-basher = { $count ->
    [one] { $count } tunelador
   *[other] { $count } tuneladores
    }
skills-fencer = { $count ->
    [one] { $count } esgrimista
   *[other] { $count } esgrimistas
    }
skills-miner = { $count ->
    [one] { $count } minero
   *[other] { $count } mineros
    }
skills-digger = { $count ->
    [one] { $count } excavador
   *[other] { $count } excavadores
    }
skills-cloner = { $count ->
    [one] { $count } clonador
   *[other] { $count } clonadores
    }

## What a lemming is doing, where that is no skill

activity-ascender = Subiendo
activity-faller = Cayendo
activity-hoister = Aupándose
activity-dehoister = Descolgándose
activity-reacher = Estirándose
activity-shrugger = Perplejo
activity-ohnoer = Oh, no
activity-explosion = Explosión
activity-petrifier = Petrificándose
activity-splatter = Estrellándose
activity-drowner = Ahogándose
activity-burner = Ardiendo
activity-exiter = Saliendo
activity-sleeper = Durmiendo
activity-tumbler = Rodando
activity-stunner = Aturdido
activity-lander = Aterrizando

## What sets a lemming apart, for a list

trait-neutral = neutral
trait-zombie = zombi
trait-runs = corre
trait-slides = se desliza
trait-climbs = escala
trait-swims = nada
trait-floats = lleva paraguas
trait-glides = planea
trait-disarms = desactiva trampas

## Gadgets and terrain

gadget-terrain = Terreno
gadget-steel = Acero
gadget-steel-area = Zona de acero
gadget-lemming = Lemming
gadget-hatch = Trampilla
gadget-exit = Salida
gadget-locked-exit = Salida cerrada
gadget-button = Botón
gadget-trap = Trampa
gadget-single-use-trap = Trampa de un uso
gadget-water = Agua
gadget-fire = Fuego
gadget-one-way-arrows = Flechas de un sentido
gadget-force-field = Campo de fuerza
gadget-teleporter = Teletransportador
gadget-receiver = Receptor
gadget-portal = Portal
gadget-pickup = Premio
gadget-flinger = Catapulta
gadget-splitter = Desviador
gadget-updraft = Corriente ascendente
gadget-splat-pad = Placa mortal
gadget-anti-splat-pad = Colchoneta
gadget-neutralizer = Neutralizador
gadget-deneutralizer = Desneutralizador
gadget-skill-adder = Dador de habilidad
gadget-skill-remover = Ladrón de habilidades
gadget-scenery = Decorado
gadget-object = Objeto

## Teams' colours

colour-garden = Jardín
colour-highlight = Claro
colour-neutral = Neutral
colour-red = Rojo
colour-orange = Naranja
colour-yellow = Amarillo
colour-green = Verde
colour-blue = Azul
colour-purple = Morado
colour-grey = Gris
colour-black = Negro

## Why a lemming does not take a skill

refusal-not-released = Aún no ha salido
refusal-none-left = No quedan más
refusal-busy = Ahora no puede hacer eso
refusal-already-has = Ya tiene esa habilidad
refusal-faces-other-way = Mira hacia el otro lado
refusal-other-team = Es de otro equipo
refusal-steel = Hay acero en medio
refusal-one-way-wall = Las flechas van en contra
refusal-near-blocker = Hay otro bloqueador muy cerca
refusal-too-high = Está demasiado arriba
refusal-nuked = El apocalipsis ya ha empezado
refusal-second-in-frame = Ya se ha dado una habilidad en este fotograma
refusal-takes-no-orders = No acepta órdenes
refusal-in-transit = Está en un teletransportador o un portal
refusal-no-room-to-build = No cabe una pasarela
refusal-no-ceiling = No tiene un techo a su alcance
refusal-rate-not-allowed = El nivel no permite ese ritmo
refusal-unsupported = Estas reglas no tienen esa orden

## Where a replay stops fitting its level

misfit-refused = La repetición deja de encajar en el fotograma { $frame }: el lemming { $lemming } rechaza la habilidad { $skill }. { $reason }.
misfit-not-released = La repetición deja de encajar en el fotograma { $frame }: el lemming { $lemming } aún no ha salido.
misfit-elsewhere = La repetición deja de encajar en el fotograma { $frame }: el lemming { $lemming } está en { $found } y no en { $expected }.

## Buttons and labels that many screens have

common-ok = Aceptar
common-cancel = Cancelar
common-back = Atrás
common-close = Cerrar
common-save = Guardar
common-open = Abrir
common-delete = Borrar
common-play = Jugar
common-edit = Editar
common-search = Buscar
common-left = Izquierda
common-right = Derecha
common-hint = Pista
common-level = Nivel
common-levels = Niveles
common-skills = Habilidades
common-replay = Repetición
common-nuke = Apocalipsis
common-settings = Ajustes
common-records = Récords
common-editor = Editor
common-add-games = Añadir juegos
common-your-levels = Tus niveles
common-team-lemming = { $colour } { $number }

## Counts

count-skills = { $count ->
    [one] { $count } habilidad
   *[other] { $count } habilidades
    }
count-bricks = { $count ->
    [one] { $count } ladrillo
   *[other] { $count } ladrillos
    }
count-teams = { $count ->
    [one] { $count } equipo
   *[other] { $count } equipos
    }

## The end of a list: "a, b and c"

list-and = { $others } y { $last }
list-or = { $others } o { $last }
