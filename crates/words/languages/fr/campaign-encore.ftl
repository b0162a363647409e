rank_encore = Rappel
title_a-step-ahead = Un pas d'avance
hint_a-step-ahead = La corniche s'arrête juste sous le mur de la tour. Place le bloqueur pour qu'un renard en suive un autre à environ deux hauteurs de corps, et fais exploser le premier au mur juste quand l'autre arrive. La leçon « Par-dessus le cratère » explique pourquoi, et la liste du replay décale une bombe d'une image.
