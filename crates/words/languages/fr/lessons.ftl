lesson-inside-the-wall-title = Dans le mur
lesson-inside-the-wall-summary = Un marcheur avance d'abord et regarde ensuite
lesson-inside-the-wall-explanation = Pour les règles, un lemming est un seul pixel, le rose : le sol sous ses pieds. Un marcheur avance d'abord, puis regarde en haut et en bas de sa colonne. Il ne découvre donc ce mur que de l'intérieur, et s'y retourne. Avance et recule d'une image pour le voir entrer et sortir.
lesson-one-pixel-of-room-title = Un pixel de place
lesson-one-pixel-of-room-summary = Faire les cent pas dans une fente d'un pixel
lesson-one-pixel-of-room-explanation = Un marcheur ne regarde jamais la colonne devant ou derrière lui : son corps n'a pas besoin de place. Celui-ci entre dans le mur de gauche, se retourne, traverse la fente, entre dans le mur de droite et se retourne encore : quatre images, sans fin. La moitié du temps, il est dans un mur, et c'est de là que partirait un talent.
lesson-who-moves-first-title = Qui bouge en premier ?
lesson-who-moves-first-summary = Pourquoi un marcheur flotte au-dessus d'un creuseur
lesson-who-moves-first-explanation = Les lemmings bougent un par un, dans l'ordre de sortie, et chacun voit ce qu'ont fait les précédents. Le marcheur est sorti le premier : il a trouvé un sol, puis le creuseur l'a enlevé, et l'image s'achève avec le marcheur dans le vide. Recule d'un tour pour le voir. Inverse l'ordre, ou fais passer les ouvriers d'abord comme Lix, et il suit le sol aussitôt.
lesson-holding-on-title = Tenir bon
lesson-holding-on-summary = Un grimpeur changé en bombe ne tombe pas
lesson-holding-on-explanation = Le pixel d'un grimpeur est dans le mur, car c'était un marcheur qui y est entré. Au bout de sa mèche, il s'arrête pour dire « oh non » et cherche un sol à ce pixel. Il trouve du mur, et cela suffit. Il reste donc là-haut, et le cratère est haut dans la falaise. Avance jusqu'à une mort pour le voir.
lesson-over-the-crater-title = Par-dessus le cratère
lesson-over-the-crater-summary = Un pas de plus, sur un sol disparu
lesson-over-the-crater-explanation = À l'image 96, le marcheur a bougé, puis la bombe a soufflé son sol. Un marcheur ne teste jamais le pixel qu'il quitte : il fait donc un pas de plus et tombe dans la colonne 110, là où était le mur. Avec l'ordre inversé, ou les ouvriers d'abord, le cratère arrive un pas plus tôt, et il tombe dans la colonne 109.
lesson-uneven-bridges-title = Ponts inégaux
lesson-uneven-bridges-summary = Un pont va plus loin vers la droite
lesson-uneven-bridges-explanation = Les deux bâtisseurs sont partis du poteau, colonne 100. Une brique mesure six pixels. Vers la droite, elle commence au pixel du bâtisseur et avance de 5 ; vers la gauche, elle commence un pixel derrière et n'avance que de 4. Les ponts finissent donc aux colonnes 127 et 74 : celui de gauche tombe déjà, celui de droite a une dernière marche.
lesson-where-it-stands-title = Où il se tient
lesson-where-it-stands-summary = Les dessins, la vraie position et le petit bond
lesson-where-it-stands-explanation = Tous deux viennent d'atterrir, sans bouger de côté. Nos dessins sont symétriques par rapport à la colonne du pixel rose, donc placés pareil dans les deux sens. Dans l'original, le marcheur était retourné un demi-pixel plus à droite que celui qui tombe. Active les dessins décalés, puis avance et recule d'une image : celui qui regarde à droite semble bondir en atterrissant.
lesson-three-pixels-apart-title = À trois pixels près
lesson-three-pixels-apart-summary = Une chute mortelle dans Lemmix, pas sous DOS
lesson-three-pixels-apart-explanation = Celui-ci a quitté un rebord haut de 66 pixels. Dans les niveaux Oh No, le clone Lemmix compte une chute à partir de 3 : le compte atteint 63, au-delà de la limite de 60. Passe au programme DOS, qui compte à partir de 0, et il survit. Une nouvelle partie des jeux DOS suit les règles du programme. Un replay garde celles de sa création.
lesson-wide-pixels-title = Pixels larges
lesson-wide-pixels-summary = Comment se tient une lix, et ce qu'elle teste
lesson-wide-pixels-explanation = Le pixel d'une lix est dans son pied, deux rangées au-dessus du sol, toujours dans une colonne paire. Elle teste des pixels larges : des paires qui sont pleines si une moitié l'est. Ce mur commence dans une colonne impaire : chaque paire est à moitié vide, et l'arrête quand même. Contrairement à un lemming, elle regarde avant d'avancer et se retourne hors du mur.

## The switches of lessons

lesson-switch-swap-order = Inverser
lesson-switch-workers-first = Ouvriers d'abord
lesson-switch-lopsided-art = Dessins décalés
lesson-switch-dos-program = Programme DOS
