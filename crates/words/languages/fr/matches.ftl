matches-you = Toi
matches-heading = Matchs
matches-invited = On t'invite à un match. Donne ton nom et rejoins-le.
matches-introduction = De deux à huit équipes se partagent une carte. Fais entrer le plus de lemmings dans ta sortie, à qui qu'ils soient.
matches-your-name = Ton nom
matches-name = Nom
matches-guest = Invité
matches-server-or-invitation = Serveur ou invitation
matches-server = Serveur
matches-join = Rejoindre
matches-host = Héberger
matches-host-detail = un serveur sur cet ordinateur
matches-bot = Contre un bot
matches-bot-detail = sans réseau
matches-who-may-connect = Qui peut se connecter ?
matches-this-computer = Cet ordinateur seulement
matches-network = Réseau de { $address }
matches-reach-computer = Seuls les programmes de cet ordinateur peuvent se connecter.
matches-reach-network = Tout le monde sur le même réseau que { $address } peut se connecter. Les autres, seulement si le routeur les laisse passer.
matches-reach-all = Quiconque peut joindre cet ordinateur peut se connecter, peut-être depuis tout Internet.

## A server's lobby and rooms

lobby-heading = Hall
lobby-room = Salon { $number }
lobby-private = Privé
lobby-private-room = Salon privé
lobby-chat = Chat
lobby-invite = Inviter
lobby-invitation-for-browsers = Invitation copiée. Elle s'ouvre dans un navigateur, ou collée dans Lemmus.
lobby-invitation = Invitation copiée. Tes amis la collent dans Lemmus.
lobby-stop-question = Arrêter ton serveur ?
lobby-stop-warning = Cela met fin aux matchs de tous ceux qui y sont.
lobby-stay = Rester
lobby-stop = Arrêter
lobby-advice-browser = Un navigateur ne peut rejoindre qu'un serveur Lemmus, par son port web. Demande une invitation à ton hôte.
lobby-advice = Vérifie l'adresse, et que le serveur tourne. Sauf indication contraire, il n'écoute que son propre ordinateur.
lobby-no-answer = Aucun serveur ne répond à { $server }
lobby-returning = Connexion perdue. Tentative de retour...
lobby-give-up = Abandonner
lobby-connecting = Connexion à { $server }
lobby-message = Message
lobby-say-something = Dis quelque chose
lobby-send = Envoyer
lobby-remove = Retirer { $name }
lobby-is-not-ready = pas prêt
lobby-is-ready = prêt
lobby-is-observing = spectateur
lobby-choose-map = Choisir une carte
lobby-map-unplayable = La carte choisie n'est pas jouable ici : { $cause }.
lobby-map-detail = { $teams ->
    [one] { $teams } équipe
   *[other] { $teams } équipes
    }  ·  changer
lobby-maps = Cartes
lobby-no-maps = Aucune carte pour équipes. Lix en a 990 : ajoute ta copie dans « Ajouter des jeux ».
lobby-hosting = Tu héberges à { $address }. { $reach }
lobby-new-room = Nouveau salon
lobby-new-room-detail = ouvert à tous
lobby-new-private-room = Nouveau salon privé
lobby-new-private-room-detail = sur invitation
lobby-open-rooms = Salons ouverts
lobby-no-rooms = Aucun pour l'instant. Crées-en un et invite tes amis.
lobby-players = { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
    }
lobby-other-version = autre version de Lix
lobby-room-of = Salon { $number } : { $owner }
lobby-people = Dans le hall
lobby-observe = Regarder
lobby-add-bot = Ajouter un bot
lobby-will-watch = Tu regarderas le prochain match.
lobby-alone = Invite quelqu'un, ou ajoute un bot.
lobby-needs-map = Quelqu'un doit choisir une carte.
lobby-cannot-play = Tu ne peux pas jouer cette carte.
lobby-waiting = Ça commence quand tous sont prêts.
lobby-one-team = Une seule couleur : une seule équipe.
lobby-other-team-count = Carte pour un autre nombre d'équipes.
lobby-teams = Même couleur, même équipe.
lobby-back-to-match = Retour au match
lobby-ready = Prêt
lobby-match-unplayable = Impossible d'afficher le match : { $cause }.
lobby-no-match-level = Ce niveau n'est pas jouable en match.
lobby-only-lix-maps = C'est un serveur Lix, qui n'accepte que les cartes de Lix.

## Handicaps

handicap-heading = Handicap
handicap-explanation = Le plus fort cède quelque chose, pour un match serré.
handicap-all = tout
handicap-lemmings = Lemmings
handicap-score = Score
handicap-delay = Retard
handicap-seconds = { $seconds } s
handicap-none = Aucun
handicap-done = Terminé
handicap-less = { $name } : moins
handicap-more = { $name } : plus
handicap-of-lemmings = { $share } lemmings
handicap-of-skills = { $share } talents
handicap-of-score = { $share } score
handicap-late = { $seconds } s de retard

## News from the server

server-lost = La connexion au serveur est perdue.
server-older = Ce serveur est pour une version de Lix antérieure à 0.10.
server-newer = Ce serveur est pour une version de Lix postérieure à 0.10.
server-came = { $name } est là.
server-went = { $name } a changé de salon.
server-left = { $name } a quitté le serveur.
server-resumed = Te voilà de retour dans le match.
server-out-of-step = Désynchronisation : { $name } voit une autre partie que toi. Vos tuiles diffèrent peut-être.
server-no-private-rooms = Ce serveur n'a pas de salons privés.
server-room-went-on = Le salon a continué sans ce match.
server-full = Le serveur est plein.
server-crowded-address = Le serveur a déjà trop de joueurs de ton réseau.
server-too-fast = Tu as trop envoyé d'un coup, et le serveur a fermé la connexion.
server-stopped = Le serveur s'est arrêté.
server-map-too-large = Cette carte est trop lourde à envoyer. Le maximum est de { $megabytes } Mo.
server-room-needs-tiles = Ce salon joue une carte de Lix. Pour y entrer, ajoute ta copie de Lix dans « Ajouter des jeux ».
server-room-needs-lemmus = Ce salon joue une carte que seul Lemmus sait lire.
server-room-is-private = Ce salon est privé. Demande une invitation à ses joueurs.
server-somebody-lacks-tiles = Quelqu'un ici n'a pas Lix et ne pourrait pas jouer cette carte.
server-somebody-lacks-lemmus = Quelqu'un ici joue avec Lix, qui ne saurait pas lire cette carte.
server-out-of-time = Ta partie était trop décalée par rapport aux autres.
server-too-many-commands = Tu as donné plus d'ordres qu'un match ne peut en contenir.
server-no-match = Le match où tu étais est terminé.
