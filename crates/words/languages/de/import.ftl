import-offer = { $program } kennt deinen Spielstand für { $count } Level. Übernehmen?
import-accept = Übernehmen
import-decline = Nicht jetzt
import-later = Das geht auch später, unter „Spiele hinzufügen“.
import-done = Spielstand für { $count } Level aus { $program } übernommen.
import-nothing-new = Dieser Spielstand enthält keine neuen Siege.
import-absent = Er nennt auch { $count } Level außerhalb deiner Spiele.
import-needs-game = Das ist ein Spielstand aus { $program }. Füge jetzt das Spiel hinzu, dann kannst du ihn übernehmen.
