rank_encore = Bis
title_a-step-ahead = Un paso por delante
hint_a-step-ahead = La cornisa acaba justo bajo la pared de la torre. Coloca el bloqueador para que un zorro siga a otro a unos dos cuerpos, y haz que el primero estalle en la pared justo cuando llegue el otro. La lección «Sobre el cráter» explica por qué, y la lista de la repetición mueve una bomba un fotograma.
