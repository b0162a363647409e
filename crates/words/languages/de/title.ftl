title-motto = Sie laufen. Du denkst.
title-help = Hilfe
title-quit = Beenden
title-parade = Parade
