## Why something failed. The English must be the program's own words: see docs/languages.md.

phrase-subject-and-cause = { $subject }: { $cause }
phrase-there-no-such-file = diese Datei oder diesen Ordner gibt es nicht
phrase-there-no-such-file-too = diese Datei gibt es nicht
phrase-holds-no-level-can = darin ist kein spielbares Level
phrase-holds-no-level = darin ist kein Level
phrase-not-won = es ist nicht gewonnen
phrase-damaged = die Datei ist beschädigt
phrase-no-longer-there = die Datei ist nicht mehr da
phrase-from-newer-version-lemmus = die Datei stammt aus einer neueren Lemmus-Version
phrase-game-made-for-has = das zugehörige Spiel wurde nicht hinzugefügt
phrase-was-not-saved = nicht gespeichert: { $cause }
phrase-cannot-be-saved-changes = { $name } lässt sich nicht speichern: { $cause }. Änderungen gelten, bis du das Spiel schließt.
phrase-damaged-was-set-aside = { $name } ist beschädigt ({ $cause }) und wurde als { $copy } beiseitegelegt.

## Replays whose level is in doubt

phrase-level = sein Level { $name }
phrase-was-not-found-copy = { $term } wurde nicht gefunden, daher läuft die Kopie aus dem Replay
phrase-was-not-found-played = { $term } wurde nicht gefunden, daher läuft { $id } wegen seines Namens
phrase-was-not-found-add = { $subject }: { $term } wurde nicht gefunden; ergänze sein Spiel unter „Spiele hinzufügen“
phrase-was-not-found-add-bare = { $term } wurde nicht gefunden; ergänze sein Spiel unter „Spiele hinzufügen“
phrase-was-not-found-in = { $subject }: { $term } wurde nicht gefunden; es gehört zu { $game }, ergänze also deine Kopie unter „Spiele hinzufügen“
phrase-was-not-found-in-bare = { $term } wurde nicht gefunden; es gehört zu { $game }, ergänze also deine Kopie unter „Spiele hinzufügen“
phrase-has-title-replays-level = { $id } hat den Titel des Levels im Replay, aber nicht seinen Inhalt
phrase-played-but-has-same = { $id } wird gespielt, aber { $other } hat denselben Titel
phrase-played-but-fits-replay = { $id } wird gespielt, aber { $other } passt ebenso gut zum Replay
phrase-level-cannot-be-loaded = sein Level lässt sich nicht laden: { $cause }
phrase-was-not-found-did = { $subject }: { $term } wurde nicht gefunden; meinst du `{ $name }`?
phrase-was-not-found-may = { $subject }: { $term } wurde nicht gefunden; vielleicht steckt es in einer unlesbaren Datei: { $cause }

## Invitations

phrase-invitation-damaged-or-was = Die Einladung ist beschädigt oder abgeschnitten. Kopiere sie ganz und versuche es erneut.
phrase-this-no-servers-address = Das ist keine Serveradresse. Eine sieht aus wie example.org oder 192.168.1.7:22934.
phrase-port-must-be-number = Der Port muss eine Zahl von 1 bis 65535 sein.

## Searches and videos

phrase-search-broke-off = die Suche brach ab
phrase-search-broke-off-because = die Suche brach ab: { $cause }
phrase-replay-does-not-win = das Replay gewinnt nicht
phrase-intended-solution-does-not = die gedachte Lösung gewinnt nicht
phrase-work-broke-off = die Arbeit brach ab
phrase-video-needs-program-ffmpeg = ein Video braucht das Programm ffmpeg, das nicht gefunden wurde. Installiere es mit { $term }
phrase-your-systems-package-manager = der Paketverwaltung deines Systems, etwa `sudo apt install ffmpeg`
phrase-ffmpeg-failed = ffmpeg schlug fehl: { $cause }

## The browser

phrase-this-browser-cannot-record = dieser Browser kann kein Video aufnehmen
phrase-recording-needs-sound = dieser Browser nimmt nur auf, wenn er Ton abspielen kann
phrase-browsers-recorder-failed = die Aufnahme des Browsers schlug fehl
phrase-browser-recorded-nothing = der Browser hat nichts aufgenommen
phrase-browser-could-not-start = der Browser konnte keinen Hintergrundprozess starten
phrase-browsers-storage-for-this = der Browserspeicher dieser Seite ist voll
phrase-browser-does-not-let = der Browser lässt diese Seite nichts speichern
phrase-browsers-storage-was-written = der Browserspeicher stammt von einer neueren Lemmus-Version
phrase-stored-game-damaged-add = Ein gespeichertes Spiel ist beschädigt. Füge es erneut hinzu.
phrase-added-games-cannot-be = Hinzugefügte Spiele lassen sich nicht lesen: { $cause }.
phrase-cannot-be-read = { $name } lässt sich nicht lesen: { $cause }
phrase-too-large-browser-game = { $name } ist zu groß: Im Browser öffnet das Spiel Dateien bis { $n } MB.
phrase-too-large-browser-game-opens = { $name } ist zu groß: Im Browser öffnet das Spiel Ordner bis { $n } MB und { $m } Dateien.

## Edits that are refused

phrase-this-cannot-face-way = so lässt sich das in diesem Format nicht drehen
phrase-group-made-two-or = eine Gruppe besteht aus mindestens zwei Geländekacheln
phrase-no-group-selected = keine Gruppe ist ausgewählt
phrase-group-needs-piece-does = eine Gruppe braucht ein Teil, das nicht radiert
phrase-nothing-solid-left-group = von der Gruppe bleibt nichts Festes
phrase-nothing-was-copied-fits = Nichts vom Kopierten passt in ein Level dieses Formats.
phrase-what-was-copied-made = Das Kopierte besteht aus Kacheln, die dieses Level nicht hat.
phrase-width-times-height-cannot = Breite mal Höhe darf { $n } Pixel nicht überschreiten
phrase-level-can-have-imploders = ein Level kann Implodierer oder Explodierer haben, aber nicht beide
phrase-level-cannot-have-over = ein Level kann höchstens { $n } Arten von Fähigkeiten haben, Fundstücke mitgezählt
phrase-map-for-teams-cannot = eine Karte für Teams kann keine Herausforderungen haben
phrase-level-cannot-have-over-too = mehr passt nicht in ein Level ({ $term }: { $n })
phrase-level-cannot-have-position = Position und Größe dürfen { $n } Pixel nicht überschreiten
phrase-dos-level-has-room = mehr passt nicht in ein DOS-Level ({ $term }: { $n })
phrase-dos-level-cannot-have = in einem DOS-Level können { $term } nicht so weit außerhalb liegen

## Packs

phrase-has-no-levels = darin sind keine Level
phrase-game-finds-no-such = sein Spiel findet darin kein solches Level oder listet es nicht
phrase-no-level-in-pack = im Paket ist kein Level
phrase-would-not-open-once = es ließe sich veröffentlicht nicht öffnen: { $cause }
phrase-levels-would-not-be = seine Level wären nicht dieselben
phrase-solution-of-challenge = die Lösung von Herausforderung { $n } in { $name } erfüllt sie nicht
phrase-lists-ranks-before-levels = { $game } listet Stufen vor den Leveln daneben, die Reihenfolge ist dort also anders
phrase-pack-for-one-game = ein Paket ist für ein Spiel, aber { $first } ist für { $game } und { $other } nicht; wandle es um oder lass es weg

## Files, zips and links that a player brings

phrase-this-no-level-any = das ist kein Level eines Spiels, das Lemmus kennt
phrase-this-neither-zip-nor = das ist weder ein Zip noch ein Level eines Spiels, das Lemmus kennt
phrase-this-replay-not-level = das ist ein Replay, kein Level
phrase-this-level-not-replay = das ist ein Level, kein Replay
phrase-no-or-levels-were = hier gibt es keine Level von { $games } oder { $game }
phrase-no-replays-were-found = hier gibt es keine Replays
phrase-this-games-levels-cannot = die Level dieses Spiels lassen sich nicht bearbeiten
phrase-played-by-own-rules = es läuft nach seinen eigenen Regeln, nicht nach denen seines Levels
phrase-damaged-or-was-cut = er ist beschädigt oder abgeschnitten; kopiere ihn ganz und versuche es erneut
phrase-holds-no-replay = darin ist kein Replay
phrase-was-made-by-newer = er stammt aus einer neueren Lemmus-Version
phrase-replay-no-longer-there = das Replay ist nicht mehr da
phrase-winning-replay-cannot-be = Das siegreiche Replay lässt sich nicht speichern: { $cause }.
phrase-could-not-be-written = ließ sich nicht schreiben: { $cause }
phrase-folder = das ist ein Ordner
phrase-read-only = die Datei ist schreibgeschützt
phrase-file-larger-than-limit = die Datei ist größer als die Grenze von { $n } MB
phrase-this-archive-not-zip = das ist ein { $kind }-Archiv, kein Zip; entpacke es und nimm den Ordner
phrase-zip-damaged-or-cut = das Zip ist beschädigt oder abgeschnitten; kopiere oder lade es erneut
phrase-zip-has-password-unpack = das Zip hat ein Passwort; entpacke es und nimm den Ordner

## Hosting

phrase-port-taken-perhaps-by = der { $protocol }-Port { $n } ist belegt, vielleicht von einem Server, der schon läuft
