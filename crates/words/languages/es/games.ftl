games-intro = Juega a tu propia copia de un Lemmings o a un paquete de niveles.
games-for-link = Añade el juego de este enlace y verás su repetición.
games-how-desktop = Suelta su carpeta o su zip en esta ventana, o elígelo abajo. Se queda donde está y Lemmus lo recuerda. Los niveles, las repeticiones y el progreso se abren igual; un enlace, al pegarlo.
games-how-without-drops = Elige abajo su carpeta o su zip. Se queda donde está y Lemmus lo recuerda. Los niveles, las repeticiones y el progreso se abren igual; un enlace, al pegarlo.
games-how-browser = Suelta su carpeta o su zip en esta página, o elígelo abajo. Nunca sale de tu dispositivo y Lemmus lo recuerda. Los niveles, las repeticiones y el progreso se abren igual; un enlace, al pegarlo.
games-pick-file = Elegir zip, nivel o repetición
games-pick-folder = Elegir una carpeta
games-finding = Buscando juegos en este equipo…
games-found-none = No hay juegos en los lugares habituales de este equipo.
games-found = Encontrados en este equipo
games-add = Añadir
games-add-with-progress = Añadir con tu progreso
games-yours = Tus juegos
games-forget = Olvidar
games-bring-back = Recuperar
games-lacks = Falta: { $files }.
games-and-more = { $files } y { $count } más
games-to-get = Más para jugar
games-free = Gratis, con cientos de niveles. Descárgalo de sus autores y añade aquí su carpeta o su zip.
games-free-demos = Los juegos completos no son gratis: necesitas tu copia. Sus demos se regalaban y también funcionan aquí.
games-page-failed = No se pudo abrir un navegador ({ $cause }). La dirección es { $address }
games-unreadable = { $count ->
    [one] No se pudo leer { $count } archivo
   *[other] No se pudieron leer { $count } archivos
    }
games-added = { $count ->
    [one] { $count } nivel añadido
   *[other] { $count } niveles añadidos
    }.
games-added-lacking = { $name } tiene { $count ->
    [one] { $count } nivel
   *[other] { $count } niveles
    }, pero falta: { $files }. Añade el juego que tenga esos archivos.
games-not-remembered = Ya puedes jugar a { $name }, pero no se recordará: { $cause }.
games-not-forgotten = No se pudo olvidar { $name }, y volverá la próxima vez: { $cause }.
games-no-home = este usuario no tiene carpeta personal
games-editor-closed = No se guardó nada en { $path }: el editor estaba cerrado.
