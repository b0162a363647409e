rank_encore = Bis
title_a-step-ahead = Um passo à frente
hint_a-step-ahead = A borda termina logo abaixo da parede da torre. Ponha o bloqueador de modo que uma raposa siga outra a uns dois corpos de distância, e faça a primeira explodir na parede bem quando a outra chegar. A lição “Sobre a cratera” mostra por quê, e a lista do replay move uma bomba em um quadro.
