lesson-inside-the-wall-title = Dentro de la pared
lesson-inside-the-wall-summary = Un caminante avanza primero y mira después
lesson-inside-the-wall-explanation = Para las reglas, un lemming es un solo píxel, el rosa: el suelo bajo sus pies. Un caminante avanza primero y luego mira arriba y abajo en su columna. Así que solo descubre esta pared desde dentro, y allí gira. Avanza y retrocede un fotograma para verlo entrar y salir.
lesson-one-pixel-of-room-title = Un píxel de sitio
lesson-one-pixel-of-room-summary = Ir y venir en un hueco de un píxel
lesson-one-pixel-of-room-explanation = Un caminante nunca mira la columna de delante ni la de detrás, así que su cuerpo no necesita sitio. Este entra en la pared izquierda, gira, cruza el hueco, entra en la derecha y vuelve a girar: cuatro fotogramas, para siempre. La mitad del tiempo está dentro de una pared, y ahí empezaría una habilidad.
lesson-who-moves-first-title = Quién se mueve primero
lesson-who-moves-first-summary = Por qué un caminante flota sobre un excavador
lesson-who-moves-first-explanation = Los lemmings se mueven de uno en uno, por orden de salida, y cada uno ve lo que hicieron los anteriores. El caminante salió primero: encontró suelo, luego el excavador se lo quitó, y el fotograma acaba con el caminante en el aire. Retrocede un turno para verlo. Invierte el orden, o deja que los obreros vayan primero como en Lix, y seguirá el suelo al instante.
lesson-holding-on-title = Sin soltarse
lesson-holding-on-summary = Un escalador convertido en bomba no se cae
lesson-holding-on-explanation = El píxel de un escalador está dentro de la pared, porque empezó como un caminante que entró en ella. Al acabarse la mecha se para a decir «oh, no» y busca suelo en ese píxel. Encuentra pared, y le sirve. Así que se queda arriba, y el cráter queda en lo alto del risco. Avanza hasta una muerte para verlo.
lesson-over-the-crater-title = Sobre el cráter
lesson-over-the-crater-summary = Un paso más, sobre un suelo que ya no está
lesson-over-the-crater-explanation = En el fotograma 96 el caminante se movió, y luego la bomba le voló el suelo. Un caminante nunca comprueba el píxel que deja, así que da un paso más y cae en la columna 110, donde estaba la pared. Con el orden invertido, o los obreros primero, el cráter llega un paso antes y cae en la columna 109.
lesson-uneven-bridges-title = Puentes desiguales
lesson-uneven-bridges-summary = Un puente llega más lejos hacia la derecha
lesson-uneven-bridges-explanation = Los dos constructores empezaron en el poste, en la columna 100. Un ladrillo mide seis píxeles. Hacia la derecha empieza en el píxel del constructor y avanza 5; hacia la izquierda empieza uno detrás y solo avanza 4. Los puentes acaban en las columnas 127 y 74: el de la izquierda ya cae, y al de la derecha le queda un último escalón.
lesson-where-it-stands-title = Dónde está
lesson-where-it-stands-summary = Los dibujos, la posición real y el saltito
lesson-where-it-stands-explanation = Los dos acaban de aterrizar y ninguno se ha movido de lado. Nuestros dibujos se reflejan sobre la columna del píxel rosa, así que quedan igual en ambos sentidos. En el original, el caminante se reflejaba medio píxel más a la derecha que el que cae. Activa el dibujo torcido y avanza y retrocede un fotograma: el que mira a la derecha parece dar un saltito al aterrizar.
lesson-three-pixels-apart-title = Por tres píxeles
lesson-three-pixels-apart-summary = Una caída que mata en Lemmix y no en DOS
lesson-three-pixels-apart-explanation = Este cayó de un saliente de 66 píxeles. En los niveles de Oh No, el clon Lemmix cuenta la caída desde 3, así que la cuenta llega a 63, sobre el límite de 60. Cambia al programa de DOS, que cuenta desde 0, y sobrevive. Las partidas nuevas de los juegos de DOS siguen las reglas del programa. Una repetición conserva aquellas con las que se hizo.
lesson-wide-pixels-title = Píxeles anchos
lesson-wide-pixels-summary = Cómo se apoya una lix y qué comprueba
lesson-wide-pixels-explanation = El píxel de una lix está en su pie, dos filas sobre el suelo, y siempre en una columna par. Comprueba píxeles anchos: parejas que cuentan como sólidas si una mitad lo es. Esta pared empieza en una columna impar, así que cada pareja es medio aire, y aun así la detiene. A diferencia de un lemming, mira antes de avanzar y gira fuera de la pared.

## The switches of lessons

lesson-switch-swap-order = Invertir
lesson-switch-workers-first = Obreros primero
lesson-switch-lopsided-art = Dibujo torcido
lesson-switch-dos-program = Programa de DOS
