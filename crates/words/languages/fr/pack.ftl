pack-heading = Pack
pack-not-saved = Le pack n'a pas été enregistré. { $cause }.
pack-not-remembered = Les modifications du pack ne seront pas retenues : { $cause }.
pack-unreadable = Illisible
pack-checking = Vérification…
pack-wins = Sa solution gagne
pack-unloadable = Ne se charge pas
pack-loses = Sa solution perd
pack-loses-detail = { $replay } ne gagne pas ce niveau.
pack-won-detail = Tu as gagné ce niveau, mais le dossier du pack n'en contient aucun replay.
pack-won = Gagné par toi
pack-no-solution = Sans solution
pack-add-rank = Ajouter un rang
pack-drag = Glisser { $title }
pack-rank-name = Nom du rang { $number }
pack-rank-up = Monter le rang { $number }
pack-rank-down = Descendre le rang { $number }
pack-rank-remove = Retirer le rang { $number }, en gardant ses niveaux
pack-title = Titre
pack-author = Auteur
pack-solved = Niveaux avec une solution gagnante : { $solved } sur { $count }.
pack-kept-in-folder = Les modifications vont aussitôt dans le lemmus-pack.toml du dossier.
pack-kept-in-copy = Les modifications restent dans la copie du pack que garde Lemmus. Publie-le pour obtenir un fichier.
pack-put-in = Inclure
pack-leave-out = Exclure
pack-left-out = Hors du pack
pack-move-up = Monter
pack-move-down = Descendre
pack-publish = Publier
pack-unsolved = il n'y a pas de solution gagnante pour { $count ->
    [one] { $count } niveau
   *[other] { $count } niveaux
    }
pack-summary = { $count ->
    [one] { $count } niveau
   *[other] { $count } niveaux
    }, au format de { $game }.
pack-mend-first = À corriger d'abord
pack-publish-heading = Publier le pack
pack-include-solutions = Inclure les solutions
pack-save-zip = Enregistrer en zip
pack-save-one = Enregistrer en un .{ $extension }
