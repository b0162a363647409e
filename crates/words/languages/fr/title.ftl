title-motto = Ils marchent. Tu réfléchis.
title-help = Aide
title-quit = Quitter
title-parade = Parade
