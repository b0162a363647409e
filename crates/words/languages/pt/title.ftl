title-motto = Eles andam. Você pensa.
title-help = Ajuda
title-quit = Sair
title-parade = Desfile
