title-motto = They walk. You think.
title-help = Help
title-quit = Quit
title-parade = Parade
