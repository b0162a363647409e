import-offer = { $program } a gardé ta progression sur { $count ->
    [one] { $count } niveau
   *[other] { $count } niveaux
    }. La reprendre ici ?
import-accept = Importer
import-decline = Plus tard
import-later = Tu pourras l'importer plus tard, dans « Ajouter des jeux ».
import-done = Ta progression sur { $count ->
    [one] { $count } niveau
   *[other] { $count } niveaux
    } est importée de { $program }.
import-nothing-new = Cette sauvegarde n'a aucune nouvelle victoire.
import-absent = Elle cite aussi { $count ->
    [one] { $count } niveau absent
   *[other] { $count } niveaux absents
    } de tes jeux.
import-needs-game = C'est une sauvegarde de { $program }. Ajoute ce jeu maintenant, et tu pourras l'importer.
