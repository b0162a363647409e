## The panels

play-field = Nivel
play-minimap = Minimapa
play-timeline = Línea de tiempo
play-timeline-moment = { $time }, fotograma { $frame }
play-restart = Reiniciar
play-with-keys = { $text }  [{ $keys }]
play-rate = Ritmo { $rate }
play-nuke = Bum
play-nuke-sure = ¿Seguro?
play-unlimited = Libre
play-waiting = Por salir: { $count }
play-out = En camino: { $count }
play-points = Puntos: { $count }
play-saved = A salvo: { $saved }/{ $required }
play-time = Tiempo: { $time }
play-time-left = Tiempo restante: { $time }
play-overtime-left = Prórroga: queda { $time }

## Over the level

play-take-over = Repetición: tomar el control
play-finish = Terminar
play-what-went-wrong = ¿Qué ha fallado?
play-has-ended = Fin del juego
play-time-is-up = Se acabó el tiempo
play-paused = En pausa
play-slow-motion = Cámara lenta
play-inserting = Insertando
play-within-frame = Dentro del fotograma { $frame }: { $taken } de { $turns } turnos
play-enough-home = Ya han llegado bastantes. ¡Lo lograste!
play-too-few-left = Vaya. Quedan muy pocos para ganar.
play-classic-paused = En el juego clásico no se dan habilidades en pausa.
play-rules = Reglas: { $rules }
play-rules-of-replay = esta repetición
play-rules-named-the-dos-program = programa de DOS
play-rules-named-lemmix-3-with-extra-quirks = Lemmix 3 con más rarezas
play-never-changes = No hace nada más en los próximos { $minutes } minutos.
play-nobody-dies = Nadie muere en los próximos { $minutes } minutos.

## Aiming

play-lemming = { $activity } { $name }
play-lemming-with-traits = { $activity } { $name } ({ $traits })
play-can-wait = { $reason }, pero la habilidad puede esperar
play-used-up = Esa habilidad se ha agotado
play-queued = Luego: { $skill }
play-here = Aquí
play-drop-safe = Caída de { $pixels }: segura
play-drop-fatal = Caída de { $pixels }: mortal
play-no-ground = No hay suelo debajo
play-safe-to = Seguro hasta { $pixels }

## The menu

play-on = Seguir jugando
play-restore-replay = Restaurar repetición
play-start-afresh = Empezar de cero
play-help = Ayuda
play-leave-level = Salir del nivel
play-copy-link = Copiar enlace
play-save-replay = Guardar repetición
play-save-video = Guardar vídeo

## The replay list

play-list-empty = Aquí aparecerán las habilidades que des.
play-list-earlier = Un fotograma antes
play-list-later = Un fotograma después
play-list-assignment = { $skill } para { $lemming }
play-list-vote = Apocalipsis: { $colour }
play-list-rate-change = Cambio de ritmo

## Hints

play-hint-search-longer = Buscar más
play-hint-go-back = Volver allí
play-hint-show-where = Ver dónde
play-hint-go-there = Ir allí
play-hint-watch = Verlo
play-hint-searching = Buscando cómo ganar desde aquí...
play-hint-none-at-all = No se encontró cómo ganar, ni desde aquí ni desde antes.
play-hint-none-from-here = No se encontró cómo ganar desde aquí.
play-hint-known-from-start = Se conoce una forma desde el principio.
play-hint-known-just-before = Se conoce una forma desde hace un momento.
play-hint-known-before = Se conoce una forma desde hace { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
    }.
play-hint-failed = La búsqueda falló: { $cause }.
play-hint-skill = Aún puedes ganar. La siguiente habilidad: { $skill }.
play-hint-assign-left = Da la habilidad { $skill } al lemming { $lemming } { $when }, en la marca y mirando a la izquierda.
play-hint-assign-right = Da la habilidad { $skill } al lemming { $lemming } { $when }, en la marca y mirando a la derecha.
play-hint-rate = Aún puedes ganar. Pon el ritmo de salida a { $rate } { $when }.
play-hint-nuke = Aún puedes ganar. Desata el apocalipsis { $when }.
play-hint-now = ahora
play-hint-in-frames = dentro de { $count ->
    [one] { $count } fotograma
   *[other] { $count } fotogramas
    }
play-hint-in-seconds = dentro de { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
    }
play-hint-nothing-more = No hace falta nada más. ¡Déjalos andar!

## Battles and matches

play-overtime = Prórroga: se acerca el apocalipsis.
play-you-voted = Has votado terminar la partida.
play-you-are-done = No te quedan lemmings. Los demás siguen jugando.
play-others-are-done = Los demás han terminado. ¿Tú también? Pulsa «Bum» dos veces.
play-aim-of-race = Tu equipo: { $colour }. Gana el primero que lleve un lemming a su salida.
play-aim-of-battle = Tu equipo: { $colour }. Cada lemming que entre en tu salida es un punto, sea de quien sea.
play-every-team = Juegas con todos los equipos. Apunta a un lemming para ponerte de su lado.
play-team-score = { $team }: puntos { $score }, quedan { $left }
play-team-score-done = { $team }: puntos { $score }, quedan { $left }, ha terminado
play-match-goes-on = La partida sigue mientras tanto.
play-leave-match = Salir de la partida
play-match-not-stored = No se pudo guardar la repetición de la partida: { $cause }
play-chat-prompt = Di algo
play-chat-send = Enviar
play-chat-line = { $name }: { $text }
