## Why something failed. The English must be the program's own words: see docs/languages.md.

phrase-subject-and-cause = { $subject }: { $cause }
phrase-there-no-such-file = no existe ese archivo o carpeta
phrase-there-no-such-file-too = no existe ese archivo
phrase-holds-no-level-can = no contiene ningún nivel jugable
phrase-holds-no-level = no contiene ningún nivel
phrase-not-won = no está ganado
phrase-damaged = el archivo está dañado
phrase-no-longer-there = el archivo ya no está
phrase-from-newer-version-lemmus = el archivo es de una versión más nueva de Lemmus
phrase-game-made-for-has = no se ha añadido su juego
phrase-was-not-saved = no se guardó: { $cause }
phrase-cannot-be-saved-changes = No se puede guardar { $name }: { $cause }. Los cambios duran hasta que cierres el juego.
phrase-damaged-was-set-aside = { $name } está dañado ({ $cause }). Se apartó como { $copy }.

## Replays whose level is in doubt

phrase-level = su nivel { $name }
phrase-was-not-found-copy = no se encontró { $term }, así que se juega la copia de la repetición
phrase-was-not-found-played = no se encontró { $term }, así que se juega { $id } por su nombre
phrase-was-not-found-add = { $subject }: no se encontró { $term }; añade su juego en «Añadir juegos»
phrase-was-not-found-add-bare = no se encontró { $term }; añade su juego en «Añadir juegos»
phrase-was-not-found-in = { $subject }: no se encontró { $term }; está en { $game }, así que añade tu copia en «Añadir juegos»
phrase-was-not-found-in-bare = no se encontró { $term }; está en { $game }, así que añade tu copia en «Añadir juegos»
phrase-has-title-replays-level = { $id } tiene el título del nivel de la repetición, pero no su contenido
phrase-played-but-has-same = se juega { $id }, pero { $other } tiene el mismo título
phrase-played-but-fits-replay = se juega { $id }, pero { $other } encaja igual con la repetición
phrase-level-cannot-be-loaded = su nivel no se puede cargar: { $cause }
phrase-was-not-found-did = { $subject }: no se encontró { $term }; ¿querías decir `{ $name }`?
phrase-was-not-found-may = { $subject }: no se encontró { $term }; puede estar en un archivo ilegible: { $cause }

## Invitations

phrase-invitation-damaged-or-was = La invitación está dañada o cortada. Cópiala entera y vuelve a intentarlo.
phrase-this-no-servers-address = Esto no es la dirección de un servidor, como example.org o 192.168.1.7:22934.
phrase-port-must-be-number = El puerto debe ser un número del 1 al 65535.

## Searches and videos

phrase-search-broke-off = la búsqueda se interrumpió
phrase-search-broke-off-because = la búsqueda se interrumpió: { $cause }
phrase-replay-does-not-win = la repetición no gana
phrase-intended-solution-does-not = la solución prevista no gana
phrase-work-broke-off = el trabajo se interrumpió
phrase-video-needs-program-ffmpeg = un vídeo necesita el programa ffmpeg, que no se encontró. Instálalo con { $term }
phrase-your-systems-package-manager = tu gestor de paquetes, por ejemplo `sudo apt install ffmpeg`
phrase-ffmpeg-failed = ffmpeg falló: { $cause }

## The browser

phrase-this-browser-cannot-record = este navegador no puede grabar vídeo
phrase-recording-needs-sound = este navegador solo graba si puede reproducir sonido
phrase-browsers-recorder-failed = la grabadora del navegador falló
phrase-browser-recorded-nothing = el navegador no grabó nada
phrase-browser-could-not-start = el navegador no pudo iniciar una tarea en segundo plano
phrase-browsers-storage-for-this = el almacenamiento del navegador para este sitio está lleno
phrase-browser-does-not-let = el navegador no deja que este sitio guarde nada
phrase-browsers-storage-was-written = el almacenamiento del navegador es de una versión más nueva de Lemmus
phrase-stored-game-damaged-add = Un juego guardado está dañado. Añádelo otra vez.
phrase-added-games-cannot-be = No se pueden leer los juegos añadidos: { $cause }.
phrase-cannot-be-read = No se puede leer { $name }: { $cause }
phrase-too-large-browser-game = { $name } es demasiado grande: en el navegador, el juego abre archivos de hasta { $n } MB.
phrase-too-large-browser-game-opens = { $name } es demasiado grande: en el navegador, el juego abre carpetas de hasta { $n } MB y { $m } archivos.

## Edits that are refused

phrase-this-cannot-face-way = este formato no permite esa orientación
phrase-group-made-two-or = un grupo se hace con dos o más piezas de terreno
phrase-no-group-selected = no hay ningún grupo seleccionado
phrase-group-needs-piece-does = un grupo necesita una pieza que no borre
phrase-nothing-solid-left-group = no queda nada sólido del grupo
phrase-nothing-was-copied-fits = Nada de lo copiado sirve en un nivel de este formato.
phrase-what-was-copied-made = Lo copiado está hecho de piezas que este nivel no tiene.
phrase-width-times-height-cannot = el ancho por el alto no puede pasar de { $n } píxeles
phrase-level-can-have-imploders = un nivel puede tener implosivos o explosivos, pero no ambos
phrase-level-cannot-have-over = un nivel no puede tener más de { $n } tipos de habilidad, contando los premios
phrase-map-for-teams-cannot = un mapa por equipos no puede tener retos
phrase-level-cannot-have-over-too = no caben más en un nivel ({ $term }: { $n })
phrase-level-cannot-have-position = una posición o un tamaño no puede pasar de { $n } píxeles
phrase-dos-level-has-room = no caben más en un nivel de DOS ({ $term }: { $n })
phrase-dos-level-cannot-have = en un nivel de DOS nada puede quedar tan fuera ({ $term })

## Packs

phrase-has-no-levels = no tiene niveles
phrase-game-finds-no-such = su juego no encuentra ahí ese nivel, o no lo lista
phrase-no-level-in-pack = no hay ningún nivel en el paquete
phrase-would-not-open-once = no se abriría una vez publicado: { $cause }
phrase-levels-would-not-be = sus niveles no serían los mismos
phrase-solution-of-challenge = la solución del reto { $n } de { $name } no lo consigue
phrase-lists-ranks-before-levels = { $game } lista los rangos antes que los niveles sueltos, así que allí el orden será otro
phrase-pack-for-one-game = un paquete es para un solo juego, pero { $first } es para { $game } y { $other } no; conviértelo o exclúyelo de los rangos

## Files, zips and links that a player brings

phrase-this-no-level-any = no es un nivel de ningún juego que Lemmus conozca
phrase-this-neither-zip-nor = no es un zip ni un nivel de ningún juego que Lemmus conozca
phrase-this-replay-not-level = es una repetición, no un nivel
phrase-this-level-not-replay = es un nivel, no una repetición
phrase-no-or-levels-were = aquí no hay niveles de { $games } ni de { $game }
phrase-no-replays-were-found = aquí no hay repeticiones
phrase-this-games-levels-cannot = los niveles de este juego no se pueden editar
phrase-played-by-own-rules = se juega con sus propias reglas, que no son las de su nivel
phrase-damaged-or-was-cut = está dañado o cortado; cópialo entero y vuelve a intentarlo
phrase-holds-no-replay = no contiene ninguna repetición
phrase-was-made-by-newer = es de una versión más nueva de Lemmus
phrase-replay-no-longer-there = la repetición ya no está
phrase-winning-replay-cannot-be = No se puede guardar la repetición ganadora: { $cause }.
phrase-could-not-be-written = no se pudo escribir: { $cause }
phrase-folder = es una carpeta
phrase-read-only = el archivo es de solo lectura
phrase-file-larger-than-limit = el archivo supera el límite de { $n } MB
phrase-this-archive-not-zip = es un archivo { $kind }, no un zip; descomprímelo y usa su carpeta
phrase-zip-damaged-or-cut = el zip está dañado o cortado; cópialo o descárgalo otra vez
phrase-zip-has-password-unpack = el zip tiene contraseña; descomprímelo y usa su carpeta

## Hosting

phrase-port-taken-perhaps-by = el puerto { $protocol } { $n } está ocupado, quizá por un servidor ya en marcha
