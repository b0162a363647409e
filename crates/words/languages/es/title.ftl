title-motto = Ellos caminan. Tú piensas.
title-help = Ayuda
title-quit = Salir
title-parade = Desfile
