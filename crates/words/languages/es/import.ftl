import-offer = { $program } guarda tu progreso en { $count ->
    [one] { $count } nivel
   *[other] { $count } niveles
    }. ¿Lo traemos?
import-accept = Importar
import-decline = Ahora no
import-later = Puedes importarlo más tarde, en «Añadir juegos».
import-done = Se importó de { $program } tu progreso en { $count ->
    [one] { $count } nivel
   *[other] { $count } niveles
    }.
import-nothing-new = Ese progreso no trae victorias nuevas.
import-absent = También menciona { $count ->
    [one] { $count } nivel que no está
   *[other] { $count } niveles que no están
    } en tus juegos.
import-needs-game = Este progreso es de { $program }. Añade ahora ese juego y podrás importarlo.
