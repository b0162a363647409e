notice-sound-off = Ton aus
notice-sound-on = Ton an
notice-other-sound = { $cause }. Stattdessen erklingt ein anderer Ton.
notice-cannot-go-on = Lemmus kann nicht fortfahren: { $cause }
notice-no-home = Dieser Benutzer hat keinen Heimordner, daher wird nichts gespeichert. Gib mit LEMMUS_HOME einen an.
notice-reloaded = Die Leveldatei hat sich geändert und wurde neu geladen.
notice-what-a-pack-is = Ein Paket ist ein Ordner mit Leveln. Füge den Ordner unter „Level“ hinzu und wähle dort „Paket“.

## Files

file-saved = { $path } gespeichert.
file-dialog-is-open = Ein Dateidialog ist schon offen. Vielleicht liegt er hinter diesem Fenster.
file-open-one = Zip, Level oder Replay öffnen
file-choose-folder = Ordner wählen

## Links

link-too-large = Dieses Level ist zu groß für einen Link, den Browser öffnen. Schicke lieber die Datei.
link-copied-bare = Link kopiert. Füge ihn in Lemmus ein oder hinter der Adresse einer Lemmus-Seite.
link-copied = Link kopiert.
link-cannot-be-opened = Der Link lässt sich nicht öffnen
link-replay = Das Replay im Link
link-level = Das Level im Link
link-unknown-game = das Spiel, zu dem sein Level gehört, wurde nicht hinzugefügt
link-needs-game = sein Level gehört zu { $game }, füge also deine Kopie davon hinzu
