lessons-heading = Lecciones
lessons-introduction = Cada lección detiene una pequeña escena en el fotograma en que pasa algo sorprendente, con el inspector abierto. El inspector funciona también en cualquier partida o repetición.
lessons-needs-lix = Añade Lix a tus juegos para abrirla
lessons-puzzle = Un reto: un bloqueador, una bomba y lo aprendido
lab-clear-physics = Vista física
lab-next-lesson = Siguiente lección

## The inspector. In a frame, each lemming has a turn.

lab-inspector = Inspector
lab-back-a-turn = Turno anterior
lab-back-a-turn-short = ‹ Turno
lab-next-turn = Turno siguiente
lab-next-turn-short = Turno ›
lab-until-change = Hasta un cambio
lab-until-change-short = Cambio
lab-until-death = Hasta una muerte
lab-until-death-short = Muerte
lab-choose = Haz clic o toca un lemming para ver qué comprueba y por qué.
lab-previous-lemming = Lemming anterior
lab-next-lemming = Lemming siguiente
lab-turn = turno { $turn }/{ $turns }
lab-tested = Comprobó
lab-tested-nothing = No comprobó nada
lab-changed = Cambió
lab-changed-nothing = No cambió el terreno
lab-finished = Terminó: { $activity }.
lab-next-picture = Solo pasó a su siguiente dibujo.
lab-no-turn = No ha tenido turno en este fotograma.
lab-pose-left = { $activity } en x { $x }, y { $y }, hacia la izquierda
lab-pose-right = { $activity } en x { $x }, y { $y }, hacia la derecha
lab-was = Antes: { $pose }
lab-now = Ahora: { $pose }
lab-picture = dibujo { $number }
lab-fuse = mecha { $frames }
lab-fallen = caída { $pixels }
lab-span = { $from } a { $to }
lab-held = { $place }: { $held }
lab-added = Añadió { $count ->
    [one] { $count } píxel
   *[other] { $count } píxeles
    } en { $place }
lab-removed = Quitó { $count ->
    [one] { $count } píxel
   *[other] { $count } píxeles
    } en { $place }
lab-will-add = Va a añadir { $count ->
    [one] { $count } píxel
   *[other] { $count } píxeles
    } en { $place }
lab-will-remove = Va a quitar { $count ->
    [one] { $count } píxel
   *[other] { $count } píxeles
    } en { $place }

## What a tested pixel holds

lab-air = aire
lab-solid = sólido
lab-steel = acero
lab-no-trigger = ningún activador
lab-hatch = una trampilla
lab-exit = una salida
lab-water = agua
lab-fire = fuego
lab-trap = una trampa
lab-flinger = una catapulta
lab-steel-area = una zona de acero
lab-arrows-left = flechas a la izquierda
lab-arrows-right = flechas a la derecha
lab-push-left = un empujón a la izquierda
lab-push-right = un empujón a la derecha
lab-blocker-centre = el centro de un bloqueador
lab-locked-exit = una salida cerrada
lab-button = un botón
lab-pickup = un premio
lab-teleporter = un teletransportador
lab-receiver = un receptor
lab-portal = un portal
lab-updraft = una corriente ascendente
lab-splitter = un desviador
lab-splat-pad = una placa mortal
lab-anti-splat-pad = una colchoneta
lab-neutralizer = un neutralizador
lab-deneutralizer = un desneutralizador
lab-skill-adder = un dador de habilidad
lab-skill-remover = un ladrón de habilidades

## How a lemming left the level

lab-saved = Llegó a casa en el fotograma { $frame }.
lab-splatted = Se estrelló en el fotograma { $frame }.
lab-drowned = Se ahogó en el fotograma { $frame }.
lab-burned = Ardió en el fotograma { $frame }.
lab-trapped = Cayó en una trampa en el fotograma { $frame }.
lab-exploded = Estalló en el fotograma { $frame }.
lab-imploded = Implosionó en el fotograma { $frame }.
lab-cubed = Se hizo cubo en el fotograma { $frame }.
lab-petrified = Se hizo piedra en el fotograma { $frame }.
lab-left-the-map = Salió del mapa en el fotograma { $frame }.

# Drawn into the level, in lettering that has only A to Z.
zone-hatch = TRAMPILLA
zone-exit = SALIDA
zone-water = AGUA
zone-fire = FUEGO
zone-trap = TRAMPA
zone-fling = CATAPULTA
zone-locked = CERRADA
zone-button = PULSADOR
zone-pickup = PREMIO
zone-teleport = EMISOR
zone-receiver = RECEPTOR
zone-portal = PORTAL
zone-updraft = CORRIENTE
zone-split = DESVIADOR
zone-splat = MORTAL
zone-soft = BLANDO
zone-neutral = NEUTRAL
zone-normal = NORMAL
zone-gives = DA
zone-takes = QUITA
