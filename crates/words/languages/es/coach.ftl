## Why a control is of use

coach-give-skill = Dale a un lemming la habilidad { $skill }.
coach-choose-skill = Aquí tienes varias habilidades. Elige otra.
coach-pause = ¿Necesitas pensar? Pausa cuando quieras.
coach-rewind = Ningún error es definitivo. Puedes volver atrás.
coach-speed-up = ¿No quieres esperar? Acelera.
coach-scroll = La salida no se ve. Echa un vistazo.
coach-release-rate = ¿El camino es seguro? Haz salir antes a los demás.

## How to use it

coach-click-lemming = Haz clic en él.
coach-tap-lemming = Tócalo.
coach-mark-lemming = Márcalo con { $mark } y pulsa { $key }.
coach-aim-at-lemming = Apunta con el stick izquierdo y pulsa { $key }.
coach-click = Haz clic en este botón o pulsa { $key }.
coach-tap = Toca este botón.
coach-press = Pulsa { $key }.
coach-use-button = Usa este botón.
coach-hold-button-or-key = Mantén este botón o { $key }.
coach-hold-button = Mantén este botón.
coach-hold = Mantén { $key }.
coach-drag-with-mouse = Arrastra el nivel o haz clic en este mapa.
coach-drag-with-finger = Arrastra el nivel o toca este mapa.
coach-scroll-with-stick = Mueve el stick derecho.

## What each skill does

coach-about-walker = El caminante deja su trabajo o da media vuelta.
coach-about-jumper = El saltador salta hacia delante.
coach-about-shimmier = El acróbata salta al techo y avanza colgado.
coach-about-slider = El deslizador baja resbalando por toda pared, para siempre.
coach-about-runner = El corredor va más rápido y salta más lejos, para siempre.
coach-about-climber = El escalador sube por toda pared, para siempre.
coach-about-swimmer = El nadador cruza el agua a nado, para siempre.
coach-about-floater = El paracaidista sobrevive a toda caída, para siempre.
coach-about-glider = El planeador vuela hacia delante en vez de caer, para siempre.
coach-about-disarmer = El artificiero desactiva cada trampa que pisa, para siempre.
coach-about-batter = El bateador lanza a los demás por los aires.
coach-about-bomber = La bomba abre un agujero, a costa de su vida.
coach-about-imploder = El implosivo abre un agujero, a costa de su vida.
coach-about-exploder = El explosivo abre un agujero y lanza a los demás, a costa de su vida.
coach-about-stoner = La estatua se vuelve un pilar de piedra, incluso en el aire.
coach-about-blocker = El bloqueador se queda quieto y hace volver a los demás.
coach-about-cuber = El cubo se convierte en un bloque de terreno.
coach-about-builder = El constructor levanta una escalera.
coach-about-platformer = El pontonero tiende un puente llano.
coach-about-stacker = El apilador levanta un muro.
coach-about-laserer = El láser abre desde lejos un túnel hacia arriba.
coach-about-basher = El tunelador cava hacia delante.
coach-about-fencer = El esgrimista cava cuesta arriba.
coach-about-miner = El minero cava cuesta abajo.
coach-about-digger = El excavador cava recto hacia abajo.
coach-about-cloner = El clonador crea una copia suya que va en sentido contrario.

## What each gadget does

coach-about-exit = La salida es su casa. Quien llega está a salvo.
coach-about-water = En el agua se ahoga quien no sabe nadar.
coach-about-fire = El fuego no perdona a nadie.
coach-about-trap = Una trampa atrapa de uno en uno. Los demás pasan mientras está ocupada.
coach-about-flinger = Una catapulta lanza a los lemmings por los aires.
coach-about-steel = El acero no se puede excavar.
coach-about-one-way-arrows = El terreno con flechas solo se cava hacia donde apuntan.
coach-about-force-field = Un campo de fuerza gira a todos en su sentido.
coach-about-locked-exit = Una salida cerrada se abre al pulsar todos los botones.
coach-about-button = Un botón se pulsa al pasar por encima.
coach-about-pickup = Un premio te da una habilidad cuando un lemming lo alcanza.
coach-about-teleporter = Un teletransportador envía a los lemmings de uno en uno a su receptor.
coach-about-portal = Un portal lleva a su gemelo, en ambos sentidos.
coach-about-updraft = Una corriente ascendente frena las caídas y eleva a los planeadores.
coach-about-splitter = Un desviador manda a los lemmings por turnos a izquierda y derecha.
coach-about-splat-pad = Sobre una placa mortal, hasta una caída corta mata.
coach-about-anti-splat-pad = Sobre una colchoneta, toda caída es segura.
coach-about-neutralizer = Quien pasa por un neutralizador deja de obedecerte.
coach-about-deneutralizer = Un desneutralizador hace que los neutrales te obedezcan.
coach-about-skill-adder = Un dador de habilidad se la da a todo el que pasa.
coach-about-skill-remover = Un ladrón de habilidades quita las permanentes a todo el que pasa.
coach-about-zombie = Un zombi no puede salvarse y contagia a todo el que toca.
coach-about-neutral = Un lemming neutral no obedece, pero cuenta si llega a casa.
