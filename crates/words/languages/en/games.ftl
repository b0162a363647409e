games-intro = Play your own copy of a Lemmings game, or a pack of levels.
games-for-link = Add this link's game, and its replay will play.

games-how-desktop = Drop its folder or zip on this window, or pick it below. It stays where it is, and is remembered. Levels, replays and saved progress open in the same way, and a link opens when you paste it.
games-how-without-drops = Pick its folder or zip below. It stays where it is, and is remembered. Levels, replays and saved progress open in the same way, and a link opens when you paste it.
games-how-browser = Drop its folder or zip on this page, or pick it below. It never leaves this device, and is remembered. Levels, replays and saved progress open in the same way, and a link opens when you paste it.
games-pick-file = Pick a zip, level or replay
games-pick-folder = Pick a folder
games-finding = Looking for games on this computer…
games-found-none = No games were found in the usual places on this computer.
games-found = Found on this computer
games-add = Add
games-add-with-progress = Add it with your progress
games-yours = Your games
games-forget = Forget
games-bring-back = Bring back
games-lacks = It lacks { $files }.
games-and-more = { $files } and { $count } more
games-to-get = More to play
games-free = Free, with hundreds of levels. Download it from its makers, and add its folder or zip here.
games-free-demos = The full games are not free, so bring your own copy. Their demos were given away, and play here too.
games-page-failed = No browser could be opened ({ $cause }). The address is { $address }
games-unreadable = { $count ->
    [one] { $count } file
   *[other] { $count } files
    } could not be read
games-added = Added { $count ->
    [one] { $count } level
   *[other] { $count } levels
    }.
games-added-lacking = { $name } has { $count ->
    [one] { $count } level
   *[other] { $count } levels
    }, but it lacks { $files }. Add the game that has them.
games-not-remembered = { $name } can be played now, but will not be remembered: { $cause }.
games-not-forgotten = { $name } could not be forgotten, and will be back next time: { $cause }.

# A cause for the two messages above.
games-no-home = this user has no home folder
games-editor-closed = Nothing was saved to { $path }: the editor was closed.
