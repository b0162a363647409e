backup-not-exported = Impossible d'exporter tes données : { $cause }.
backup-game-too-large = { $name } est trop gros pour y entrer. Garde son fichier.
backup-file-unused = { $name } est conservé, mais pas utilisé : il est abîmé, ou vient d'un Lemmus plus récent.
backup-imported = { $count ->
    [one] { $count } nouveau fichier importé
   *[other] { $count } nouveaux fichiers importés
    }, sans meilleur résultat.
backup-imported-better = { $count ->
    [one] { $count } nouveau fichier importé
   *[other] { $count } nouveaux fichiers importés
    }, avec de meilleurs résultats.
backup-game-absent = Le jeu de { $path } n'est pas sur cet appareil. Ajoute-le de nouveau.
backup-partly-imported = tout n'a pas été importé : { $cause }
backup-wins-not-saved = les victoires n'ont pas pu être enregistrées
