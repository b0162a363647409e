matches-you = You
matches-heading = Matches
matches-invited = You are invited to a match. Give your name, and join.
matches-introduction = Two to eight teams share a map. Get the most lemmings into your own exit, whoever they belong to.
matches-your-name = Your name
matches-name = Name
matches-guest = Guest
matches-server-or-invitation = Server or invitation
matches-server = Server
matches-join = Join
matches-host = Host
matches-host-detail = a server on this computer
matches-bot = Play a bot
matches-bot-detail = with no network
matches-who-may-connect = Who may connect?
matches-this-computer = This computer only
matches-network = Network of { $address }
matches-reach-computer = Only programs on this computer can connect.
matches-reach-network = Anybody on the same network as { $address } can connect. Others can only if its router passes them on.
matches-reach-all = Anybody who can reach this computer can connect, perhaps from the whole internet.

## A server's lobby and rooms

lobby-heading = Lobby
lobby-room = Room { $number }
lobby-private = Private
lobby-private-room = Private room
lobby-chat = Chat
lobby-invite = Invite
lobby-invitation-for-browsers = Invitation copied. It opens in a browser, or pasted into Lemmus.
lobby-invitation = Invitation copied. Your friends paste it into Lemmus.
lobby-stop-question = Stop your server?
lobby-stop-warning = That ends the matches of everybody who is on it.
lobby-stay = Stay
lobby-stop = Stop
lobby-advice-browser = A browser can join only a Lemmus server, by its web port. Ask your host for an invitation.
lobby-advice = Check the address, and that the server is running. It listens only to its own computer unless told otherwise.
lobby-no-answer = No server answers at { $server }
lobby-returning = The connection is lost. Trying to get back in...
lobby-give-up = Give up
lobby-connecting = Connecting to { $server }
lobby-message = Message
lobby-say-something = Say something
lobby-send = Send
lobby-remove = Remove { $name }
lobby-is-not-ready = not ready
lobby-is-ready = ready
lobby-is-observing = observing
lobby-choose-map = Choose a map
lobby-map-unplayable = The map that was chosen cannot be played here: { $cause }.
lobby-map-detail = for { $teams ->
    [one] { $teams } team
   *[other] { $teams } teams
    }  ·  change
lobby-maps = Maps
lobby-no-maps = No map for teams was found. Lix has 990: add your copy under Add games.
lobby-hosting = You are hosting at { $address }. { $reach }
lobby-new-room = New room
lobby-new-room-detail = open to all here
lobby-new-private-room = New private room
lobby-new-private-room-detail = by invitation
lobby-open-rooms = Open rooms
lobby-no-rooms = There are none yet. Make one, and invite your friends.
lobby-players = { $count ->
    [one] { $count } player
   *[other] { $count } players
    }
lobby-other-version = another version of Lix
lobby-room-of = Room { $number }: { $owner }
lobby-people = In the lobby
lobby-observe = Observe
lobby-add-bot = Add a bot
lobby-will-watch = You will watch the next match.
lobby-alone = Invite somebody, or add a bot.
lobby-needs-map = Somebody must choose a map.
lobby-cannot-play = You cannot play this map.
lobby-waiting = It starts when everybody is ready.
lobby-one-team = With one colour, you are all one team.
lobby-other-team-count = The map is for another number of teams.
lobby-teams = Players of one colour are a team.
lobby-back-to-match = Back to the match
lobby-ready = Ready
lobby-match-unplayable = The match cannot be shown: { $cause }.
lobby-no-match-level = This level cannot be played in a match.
lobby-only-lix-maps = This is Lix's server, which takes only Lix's maps.

## Handicaps

handicap-heading = Handicap
handicap-explanation = A stronger player gives something away, so that the match is close.
handicap-all = all
handicap-lemmings = Lemmings
handicap-score = Score
handicap-delay = Delay
handicap-seconds = { $seconds } s
handicap-none = No handicap
handicap-done = Done
handicap-less = { $name } less
handicap-more = { $name } more
handicap-of-lemmings = { $share } lemmings
handicap-of-skills = { $share } skills
handicap-of-score = { $share } score
handicap-late = { $seconds } s late

## News from the server

server-lost = The connection to the server is lost.
server-older = This server is for an older version of Lix than 0.10.
server-newer = This server is for a newer version of Lix than 0.10.
server-came = { $name } has come in.
server-went = { $name } has gone to another room.
server-left = { $name } has left.
server-resumed = You are back in the match.
server-out-of-step = Out of step: { $name } sees another game than you do. Your copies of the tiles may differ.
server-no-private-rooms = This server has no private rooms.
server-room-went-on = The room has gone on without this match.
server-full = The server is full.
server-crowded-address = The server has too many players from your network already.
server-too-fast = You sent too much at once, and the server has closed the connection.
server-stopped = The server has stopped.
server-map-too-large = That map is too large to send. The most is { $megabytes } MB.
server-room-needs-tiles = That room plays one of Lix's maps. Add your copy of Lix under Add games to join it.
server-room-needs-lemmus = That room plays a map that only Lemmus can read.
server-room-is-private = That room is private. Ask its players for an invitation.
server-somebody-lacks-tiles = Somebody here has no copy of Lix, and could not play that map.
server-somebody-lacks-lemmus = Somebody here plays with Lix, which could not read that map.
server-out-of-time = Your game was too far from everybody else's in time.
server-too-many-commands = You have given more commands than one match can hold.
server-no-match = The match that you were in has ended.
