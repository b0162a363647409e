games-intro = Joue à ton propre exemplaire d'un jeu Lemmings, ou à un pack de niveaux.
games-for-link = Ajoute le jeu de ce lien, et son replay se lancera.
games-how-desktop = Dépose son dossier ou son zip sur cette fenêtre, ou choisis-le ci-dessous. Il reste où il est, et Lemmus s'en souvient. Niveaux, replays et sauvegardes s'ouvrent de même ; pour un lien, colle-le.
games-how-without-drops = Choisis son dossier ou son zip ci-dessous. Il reste où il est, et Lemmus s'en souvient. Niveaux, replays et sauvegardes s'ouvrent de même ; pour un lien, colle-le.
games-how-browser = Dépose son dossier ou son zip sur cette page, ou choisis-le ci-dessous. Il ne quitte pas ton appareil, et Lemmus s'en souvient. Niveaux, replays et sauvegardes s'ouvrent de même ; pour un lien, colle-le.
games-pick-file = Choisir zip, niveau ou replay
games-pick-folder = Choisir un dossier
games-finding = Recherche de jeux sur cet ordinateur…
games-found-none = Aucun jeu aux endroits habituels de cet ordinateur.
games-found = Trouvés sur cet ordinateur
games-add = Ajouter
games-add-with-progress = Ajouter avec ta progression
games-yours = Tes jeux
games-forget = Oublier
games-bring-back = Rétablir
games-lacks = Il lui manque { $files }.
games-and-more = { $files } et { $count } de plus
games-to-get = Pour jouer encore
games-free = Gratuit, avec des centaines de niveaux. Télécharge-le chez ses auteurs, puis ajoute ici son dossier ou son zip.
games-free-demos = Les jeux complets ne sont pas gratuits : il te faut ton exemplaire. Leurs démos étaient offertes, et marchent aussi ici.
games-page-failed = Impossible d'ouvrir un navigateur ({ $cause }). L'adresse est { $address }
games-unreadable = { $count ->
    [one] { $count } fichier illisible
   *[other] { $count } fichiers illisibles
    }
games-added = { $count ->
    [one] { $count } niveau ajouté
   *[other] { $count } niveaux ajoutés
    }.
games-added-lacking = { $name } a { $count ->
    [one] { $count } niveau
   *[other] { $count } niveaux
    }, mais il lui manque { $files }. Ajoute le jeu qui a ces fichiers.
games-not-remembered = Tu peux jouer à { $name }, mais il ne sera pas mémorisé : { $cause }.
games-not-forgotten = { $name } n'a pas pu être oublié, et reviendra la prochaine fois : { $cause }.
games-no-home = cet utilisateur n'a pas de dossier personnel
games-editor-closed = Rien n'a été enregistré dans { $path } : l'éditeur était fermé.
