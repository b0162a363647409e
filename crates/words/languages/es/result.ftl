## A win

result-everyone-home = ¡Todos en casa!
result-won = ¡Nivel superado!
result-saved = A salvo: { $saved } de { $total }, objetivo: { $required }
result-praise-all = No quedó nadie atrás. Precioso.
result-praise-exact = Los justos, y con eso basta.
result-praise-more = ¡Bien hecho! { $count ->
    [one] Es uno
   *[other] Son { $count }
    } más de lo necesario.
result-rank-progress = { $rank }: { $won } de { $levels }
result-rank-complete = ¡{ $rank }: completado!
result-rank-praise = Has superado los { $levels } niveles y llevado a casa a { $saved ->
    [one] { $saved } lemming
   *[other] { $saved } lemmings
    }.
result-next-rank = Próxima parada: { $rank }
result-game-complete = ¡Fin del viaje!
result-thanks = Nunca te olvidarán. Gracias por jugar.
result-your-best = Tu récord
result-best = Récord: { $figure }
result-last-rescue = El último rescate fue en el fotograma { $frame }.

## A loss

result-out-of-time = Se acabó el tiempo
result-nobody = Nadie llegó a casa
result-one-short = Solo faltó uno
result-not-enough = Llegaron muy pocos
result-missing = { $count ->
    [one] Tiene que llegar uno
   *[other] Tienen que llegar { $count }
    } más.
result-fell = { $count ->
    [one] { $count } cayó
   *[other] { $count } cayeron
    } de muy alto
result-drowned = { $count ->
    [one] { $count } se ahogó
   *[other] { $count } se ahogaron
    }
result-burned = { $count ->
    [one] { $count } se quemó
   *[other] { $count } se quemaron
    }
result-caught = { $count ->
    [one] { $count } cayó
   *[other] { $count } cayeron
    } en una trampa
result-left-the-level = { $count ->
    [one] { $count } se salió
   *[other] { $count } se salieron
    } del nivel
result-turned-zombie = { $count ->
    [one] { $count } se volvió zombi
   *[other] { $count } se volvieron zombis
    }
result-sacrificed = { $count ->
    [one] { $count } se sacrificó
   *[other] { $count } se sacrificaron
    } por los demás
result-nuked = { $count ->
    [one] { $count } se perdió
   *[other] { $count } se perdieron
    } en el apocalipsis
result-too-late = { $count ->
    [one] { $count } se quedó
   *[other] { $count } se quedaron
    } sin tiempo
result-left-behind = { $count ->
    [one] { $count } se quedó
   *[other] { $count } se quedaron
    } atrás
result-rewind-to-mishap = Se torció en { $time }. Rebobina hasta justo antes y no habrá pasado nada.
result-rewind-to-last = No pasa nada. Rebobina y prueba de otra forma.

## Whose game it was

result-solvers = Esta partida es del solucionador y no cuenta como tuya.
result-borrowed = Esta repetición usó { $count ->
    [one] { $count } habilidad
   *[other] { $count } habilidades
    }. Toma el control para que la victoria sea tuya.
result-rules = Se jugó con estas reglas: { $rules }.

## Ways on

result-next-level = Siguiente
result-done = Listo
result-play-again = Otra vez
result-try-again = Reintentar
result-rewind = Rebobinar
result-improve = Mejorar
result-watch-again = Volver a ver
result-leave = Salir

## Battles and matches

result-you-win = ¡Has ganado!
result-team-wins = Gana: { $colour }
result-draw = Empate
result-cut-off = La partida se ha cortado
result-cut-off-cause = { $cause }.
result-place = Puesto { $place }: { $team }, puntos { $score }
result-kept-as = La repetición se guarda como { $name }.
result-watch = Ver
result-back-to-room = Volver a la sala

## A win's figures

result-most-saved = Más salvados
result-fewest-skills = Menos habilidades
result-least-time = Mejor tiempo
result-figure-saved = { $count } a salvo
result-figures = { $saved } a salvo con { $skills ->
    [one] { $skills } habilidad
   *[other] { $skills } habilidades
    }
result-figures-with-time = { $saved } a salvo con { $skills ->
    [one] { $skills } habilidad
   *[other] { $skills } habilidades
    } en { $time }
