matches-you = Tú
matches-heading = Partidas
matches-invited = Te han invitado a una partida. Pon tu nombre y únete.
matches-introduction = De dos a ocho equipos comparten un mapa. Lleva más lemmings que nadie a tu salida, sean de quien sean.
matches-your-name = Tu nombre
matches-name = Nombre
matches-guest = Invitado
matches-server-or-invitation = Servidor o invitación
matches-server = Servidor
matches-join = Unirse
matches-host = Alojar
matches-host-detail = un servidor en este equipo
matches-bot = Contra un bot
matches-bot-detail = sin red
matches-who-may-connect = ¿Quién puede conectarse?
matches-this-computer = Solo este equipo
matches-network = Red de { $address }
matches-reach-computer = Solo pueden conectarse programas de este equipo.
matches-reach-network = Puede conectarse cualquiera en la misma red que { $address }. Los demás, solo si su router los deja pasar.
matches-reach-all = Puede conectarse cualquiera que llegue a este equipo, quizá desde todo internet.

## A server's lobby and rooms

lobby-heading = Vestíbulo
lobby-room = Sala { $number }
lobby-private = Privada
lobby-private-room = Sala privada
lobby-chat = Chat
lobby-invite = Invitar
lobby-invitation-for-browsers = Invitación copiada. Se abre en un navegador, o pegándola en Lemmus.
lobby-invitation = Invitación copiada. Tus amigos la pegan en Lemmus.
lobby-stop-question = ¿Parar tu servidor?
lobby-stop-warning = Eso termina las partidas de todos los que están en él.
lobby-stay = Quedarse
lobby-stop = Parar
lobby-advice-browser = Un navegador solo puede unirse a un servidor de Lemmus, por su puerto web. Pide una invitación a tu anfitrión.
lobby-advice = Comprueba la dirección y que el servidor esté en marcha. Si no se le indica otra cosa, solo escucha a su propio equipo.
lobby-no-answer = Ningún servidor responde en { $server }
lobby-returning = Se perdió la conexión. Intentando volver...
lobby-give-up = Desistir
lobby-connecting = Conectando con { $server }
lobby-message = Mensaje
lobby-say-something = Di algo
lobby-send = Enviar
lobby-remove = Quitar a { $name }
lobby-is-not-ready = no listo
lobby-is-ready = listo
lobby-is-observing = mirando
lobby-choose-map = Elegir un mapa
lobby-map-unplayable = El mapa elegido no se puede jugar aquí: { $cause }.
lobby-map-detail = { $teams ->
    [one] { $teams } equipo
   *[other] { $teams } equipos
    }  ·  cambiar
lobby-maps = Mapas
lobby-no-maps = No se encontró ningún mapa por equipos. Lix tiene 990: añade tu copia en «Añadir juegos».
lobby-hosting = Estás alojando en { $address }. { $reach }
lobby-new-room = Nueva sala
lobby-new-room-detail = abierta a todos
lobby-new-private-room = Nueva sala privada
lobby-new-private-room-detail = con invitación
lobby-open-rooms = Salas abiertas
lobby-no-rooms = Aún no hay ninguna. Crea una e invita a tus amigos.
lobby-players = { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
    }
lobby-other-version = otra versión de Lix
lobby-room-of = Sala { $number }: { $owner }
lobby-people = En el vestíbulo
lobby-observe = Mirar
lobby-add-bot = Añadir bot
lobby-will-watch = Verás la próxima partida.
lobby-alone = Invita a alguien o añade un bot.
lobby-needs-map = Alguien debe elegir un mapa.
lobby-cannot-play = No puedes jugar este mapa.
lobby-waiting = Empieza cuando todos estén listos.
lobby-one-team = Un solo color: un solo equipo.
lobby-other-team-count = El mapa es para otro número de equipos.
lobby-teams = Mismo color, mismo equipo.
lobby-back-to-match = Volver a la partida
lobby-ready = Listo
lobby-match-unplayable = No se puede mostrar la partida: { $cause }.
lobby-no-match-level = Este nivel no se puede jugar en una partida.
lobby-only-lix-maps = Este es un servidor de Lix, que solo acepta mapas de Lix.

## Handicaps

handicap-heading = Hándicap
handicap-explanation = Quien es más fuerte cede algo, para que la partida esté reñida.
handicap-all = todo
handicap-lemmings = Lemmings
handicap-score = Puntos
handicap-delay = Retraso
handicap-seconds = { $seconds } s
handicap-none = Ninguno
handicap-done = Hecho
handicap-less = { $name }: menos
handicap-more = { $name }: más
handicap-of-lemmings = { $share } lemmings
handicap-of-skills = { $share } habilidades
handicap-of-score = { $share } puntos
handicap-late = { $seconds } s tarde

## News from the server

server-lost = Se perdió la conexión con el servidor.
server-older = Este servidor es para una versión de Lix anterior a la 0.10.
server-newer = Este servidor es para una versión de Lix posterior a la 0.10.
server-came = { $name } ha entrado.
server-went = { $name } se ha ido a otra sala.
server-left = { $name } se ha ido.
server-resumed = Has vuelto a la partida.
server-out-of-step = Desincronización: { $name } ve otra partida que tú. Puede que las piezas de cada uno sean distintas.
server-no-private-rooms = Este servidor no tiene salas privadas.
server-room-went-on = La sala ha seguido sin esta partida.
server-full = El servidor está lleno.
server-crowded-address = El servidor ya tiene demasiados jugadores de tu red.
server-too-fast = Enviaste demasiado de golpe y el servidor cerró la conexión.
server-stopped = El servidor se ha parado.
server-map-too-large = Ese mapa es demasiado grande para enviarlo. El máximo es { $megabytes } MB.
server-room-needs-tiles = Esa sala juega un mapa de Lix. Para entrar, añade tu copia de Lix en «Añadir juegos».
server-room-needs-lemmus = Esa sala juega un mapa que solo Lemmus puede leer.
server-room-is-private = Esa sala es privada. Pide una invitación a sus jugadores.
server-somebody-lacks-tiles = Alguien aquí no tiene Lix y no podría jugar ese mapa.
server-somebody-lacks-lemmus = Alguien aquí juega con Lix, que no podría leer ese mapa.
server-out-of-time = Tu partida iba demasiado desfasada respecto a las demás.
server-too-many-commands = Has dado más órdenes de las que caben en una partida.
server-no-match = La partida en la que estabas ha terminado.
