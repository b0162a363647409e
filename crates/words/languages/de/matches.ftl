matches-you = Du
matches-heading = Partien
matches-invited = Du bist zu einer Partie eingeladen. Gib deinen Namen an und tritt bei.
matches-introduction = Zwei bis acht Teams teilen sich eine Karte. Bring die meisten Lemminge in deinen Ausgang, egal wem sie gehören.
matches-your-name = Dein Name
matches-name = Name
matches-guest = Gast
matches-server-or-invitation = Server oder Einladung
matches-server = Server
matches-join = Beitreten
matches-host = Hosten
matches-host-detail = Server auf diesem Rechner
matches-bot = Gegen Bot
matches-bot-detail = ohne Netzwerk
matches-who-may-connect = Wer darf sich verbinden?
matches-this-computer = Nur dieser Rechner
matches-network = Netz von { $address }
matches-reach-computer = Nur Programme auf diesem Rechner können sich verbinden.
matches-reach-network = Alle im selben Netz wie { $address } können sich verbinden. Andere nur, wenn der Router sie weiterleitet.
matches-reach-all = Alle, die diesen Rechner erreichen, können sich verbinden, womöglich aus dem ganzen Internet.

## A server's lobby and rooms

lobby-heading = Lobby
lobby-room = Raum { $number }
lobby-private = Privat
lobby-private-room = Privater Raum
lobby-chat = Chat
lobby-invite = Einladen
lobby-invitation-for-browsers = Einladung kopiert. Sie öffnet sich im Browser oder eingefügt in Lemmus.
lobby-invitation = Einladung kopiert. Deine Freunde fügen sie in Lemmus ein.
lobby-stop-question = Deinen Server stoppen?
lobby-stop-warning = Das beendet die Partien aller, die darauf spielen.
lobby-stay = Bleiben
lobby-stop = Stoppen
lobby-advice-browser = Ein Browser erreicht nur Lemmus-Server, über deren Web-Port. Bitte deinen Host um eine Einladung.
lobby-advice = Prüfe die Adresse und ob der Server läuft. Ohne andere Anweisung hört er nur auf den eigenen Rechner.
lobby-no-answer = Unter { $server } antwortet kein Server
lobby-returning = Die Verbindung ist weg. Neuer Versuch läuft...
lobby-give-up = Aufgeben
lobby-connecting = Verbinde mit { $server }
lobby-message = Nachricht
lobby-say-something = Sag etwas
lobby-send = Senden
lobby-remove = { $name } entfernen
lobby-is-not-ready = nicht bereit
lobby-is-ready = bereit
lobby-is-observing = schaut zu
lobby-choose-map = Karte wählen
lobby-map-unplayable = Die gewählte Karte ist hier nicht spielbar: { $cause }.
lobby-map-detail = { $teams ->
    [one] { $teams } Team
   *[other] { $teams } Teams
    }  ·  ändern
lobby-maps = Karten
lobby-no-maps = Keine Karte für Teams gefunden. Lix hat 990: Ergänze deine Kopie unter „Spiele hinzufügen“.
lobby-hosting = Du hostest unter { $address }. { $reach }
lobby-new-room = Neuer Raum
lobby-new-room-detail = offen für alle
lobby-new-private-room = Neuer Privatraum
lobby-new-private-room-detail = auf Einladung
lobby-open-rooms = Offene Räume
lobby-no-rooms = Noch keine. Öffne einen und lade deine Freunde ein.
lobby-players = { $count } Spieler
lobby-other-version = andere Lix-Version
lobby-room-of = Raum { $number }: { $owner }
lobby-people = In der Lobby
lobby-observe = Zuschauen
lobby-add-bot = Bot dazu
lobby-will-watch = Du schaust bei der nächsten Partie zu.
lobby-alone = Lade jemanden ein oder nimm einen Bot.
lobby-needs-map = Jemand muss eine Karte wählen.
lobby-cannot-play = Diese Karte kannst du nicht spielen.
lobby-waiting = Es geht los, wenn alle bereit sind.
lobby-one-team = Mit einer Farbe seid ihr ein Team.
lobby-other-team-count = Die Karte ist für eine andere Teamzahl.
lobby-teams = Gleiche Farbe, gleiches Team.
lobby-back-to-match = Zur Partie
lobby-ready = Bereit
lobby-match-unplayable = Die Partie lässt sich nicht zeigen: { $cause }.
lobby-no-match-level = Dieses Level taugt nicht für eine Partie.
lobby-only-lix-maps = Das ist ein Lix-Server, der nur Lix-Karten annimmt.

## Handicaps

handicap-heading = Handicap
handicap-explanation = Wer stärker ist, gibt etwas ab, damit die Partie knapp wird.
handicap-all = alle
handicap-lemmings = Lemminge
handicap-score = Punkte
handicap-delay = Wartezeit
handicap-seconds = { $seconds } s
handicap-none = Keins
handicap-done = Fertig
handicap-less = { $name }: weniger
handicap-more = { $name }: mehr
handicap-of-lemmings = { $share } Lemminge
handicap-of-skills = { $share } Fähigkeiten
handicap-of-score = { $share } Punkte
handicap-late = { $seconds } s später

## News from the server

server-lost = Die Verbindung zum Server ist abgerissen.
server-older = Dieser Server ist für eine ältere Lix-Version als 0.10.
server-newer = Dieser Server ist für eine neuere Lix-Version als 0.10.
server-came = { $name } ist da.
server-went = { $name } ist in einen anderen Raum gegangen.
server-left = { $name } ist gegangen.
server-resumed = Du bist zurück in der Partie.
server-out-of-step = Nicht synchron: { $name } sieht ein anderes Spiel als du. Vielleicht habt ihr verschiedene Kacheln.
server-no-private-rooms = Dieser Server hat keine privaten Räume.
server-room-went-on = Der Raum hat ohne diese Partie weitergemacht.
server-full = Der Server ist voll.
server-crowded-address = Auf dem Server sind schon zu viele Spieler aus deinem Netz.
server-too-fast = Du hast zu viel auf einmal gesendet, und der Server hat die Verbindung getrennt.
server-stopped = Der Server wurde gestoppt.
server-map-too-large = Diese Karte ist zu groß zum Senden. Erlaubt sind { $megabytes } MB.
server-room-needs-tiles = Dieser Raum spielt eine Lix-Karte. Ergänze zum Mitspielen dein Lix unter „Spiele hinzufügen“.
server-room-needs-lemmus = Dieser Raum spielt eine Karte, die nur Lemmus lesen kann.
server-room-is-private = Dieser Raum ist privat. Bitte seine Spieler um eine Einladung.
server-somebody-lacks-tiles = Jemand hier hat kein Lix und könnte diese Karte nicht spielen.
server-somebody-lacks-lemmus = Jemand hier spielt mit Lix, das diese Karte nicht lesen könnte.
server-out-of-time = Dein Spiel lag zeitlich zu weit neben dem der anderen.
server-too-many-commands = Du hast mehr Befehle gegeben, als eine Partie fasst.
server-no-match = Deine Partie ist zu Ende.
