## Why something failed. The English must be the program's own words: see docs/languages.md.

phrase-subject-and-cause = { $subject }: { $cause }
phrase-there-no-such-file = there is no such file or folder
phrase-there-no-such-file-too = there is no such file
phrase-holds-no-level-can = it holds no level that can be played
phrase-holds-no-level = it holds no level
phrase-not-won = it is not won
phrase-damaged = it is damaged
phrase-no-longer-there = it is no longer there
phrase-from-newer-version-lemmus = it is from a newer version of Lemmus
phrase-game-made-for-has = the game that it is made for has not been added
phrase-was-not-saved = it was not saved: { $cause }
phrase-cannot-be-saved-changes = { $name } cannot be saved: { $cause }. Changes last until you close the game.
phrase-damaged-was-set-aside = { $name } is damaged ({ $cause }). It was set aside as { $copy }.

## Replays whose level is in doubt

phrase-level = its level { $name }
phrase-was-not-found-copy = { $term } was not found, so the copy in the replay is played
phrase-was-not-found-played = { $term } was not found, so { $id } is played for its name
phrase-was-not-found-add = { $subject }: { $term } was not found; add the game that has it under Add games
phrase-was-not-found-add-bare = { $term } was not found; add the game that has it under Add games
phrase-was-not-found-in = { $subject }: { $term } was not found; it is in { $game }, so add your copy of that game under Add games
phrase-was-not-found-in-bare = { $term } was not found; it is in { $game }, so add your copy of that game under Add games
phrase-has-title-replays-level = { $id } has the title of the replay's level, but not its content
phrase-played-but-has-same = { $id } is played, but { $other } has the same title
phrase-played-but-fits-replay = { $id } is played, but { $other } fits the replay just as well
phrase-level-cannot-be-loaded = its level cannot be loaded: { $cause }
phrase-was-not-found-did = { $subject }: { $term } was not found; did you mean `{ $name }`?
phrase-was-not-found-may = { $subject }: { $term } was not found; it may be in a file that could not be read: { $cause }

## Invitations

phrase-invitation-damaged-or-was = The invitation is damaged or was cut short. Copy all of it and try again.
phrase-this-no-servers-address = This is no server's address. One looks like example.org or 192.168.1.7:22934.
phrase-port-must-be-number = The port must be a number from 1 to 65535.

## Searches and videos

phrase-search-broke-off = the search broke off
phrase-search-broke-off-because = the search broke off: { $cause }
phrase-replay-does-not-win = the replay does not win
phrase-intended-solution-does-not = the intended solution does not win
phrase-work-broke-off = the work broke off
phrase-video-needs-program-ffmpeg = a video needs the program ffmpeg, which was not found. Install it with { $term }
phrase-your-systems-package-manager = your system's package manager, as in `sudo apt install ffmpeg`
phrase-ffmpeg-failed = ffmpeg failed: { $cause }

## The browser

phrase-this-browser-cannot-record = this browser cannot record a video
phrase-recording-needs-sound = this browser records only while it can play sound
phrase-browsers-recorder-failed = the browser's recorder failed
phrase-browser-recorded-nothing = the browser recorded nothing
phrase-browser-could-not-start = the browser could not start a worker
phrase-browsers-storage-for-this = the browser's storage for this site is full
phrase-browser-does-not-let = the browser does not let this site store anything
phrase-browsers-storage-was-written = the browser's storage was written by a newer version of Lemmus
phrase-stored-game-damaged-add = A stored game is damaged. Add it again.
phrase-added-games-cannot-be = Added games cannot be read: { $cause }.
phrase-cannot-be-read = { $name } cannot be read: { $cause }
phrase-too-large-browser-game = { $name } is too large: the browser game opens files of up to { $n } MB.
phrase-too-large-browser-game-opens = { $name } is too large: the browser game opens folders of up to { $n } MB and { $m } files.

## Edits that are refused

phrase-this-cannot-face-way = this cannot face that way in this format
phrase-group-made-two-or = a group is made of two or more tiles of terrain
phrase-no-group-selected = no group is selected
phrase-group-needs-piece-does = a group needs a piece that does not erase
phrase-nothing-solid-left-group = nothing solid is left of the group
phrase-nothing-was-copied-fits = Nothing that was copied fits a level of this format.
phrase-what-was-copied-made = What was copied is made of tiles that this level does not have.
phrase-width-times-height-cannot = the width times the height cannot be over { $n } pixels
phrase-level-can-have-imploders = a level can have imploders or exploders, but not both
phrase-level-cannot-have-over = a level cannot have over { $n } kinds of skill, counting those in pickups
phrase-map-for-teams-cannot = a map for teams cannot have challenges
phrase-level-cannot-have-over-too = a level cannot have over { $n } { $term }
phrase-level-cannot-have-position = a level cannot have a position or a size of over { $n } pixels
phrase-dos-level-has-room = a DOS level has room for only { $n } { $term }
phrase-dos-level-cannot-have = a DOS level cannot have { $term } that lie so far outside it

## Packs

phrase-has-no-levels = it has no levels
phrase-game-finds-no-such = its game finds no such level in it, or does not list it
phrase-no-level-in-pack = no level is in the pack
phrase-would-not-open-once = it would not open once published: { $cause }
phrase-levels-would-not-be = its levels would not be the same
phrase-solution-of-challenge = the solution of challenge { $n } of { $name } does not earn it
phrase-lists-ranks-before-levels = { $game } lists ranks before the levels that lie beside them, so the order will differ there
phrase-pack-for-one-game = a pack is for one game, but { $first } is for { $game } and { $other } is not; convert it, or leave it out of the ranks

## Files, zips and links that a player brings

phrase-this-no-level-any = this is no level of any game that Lemmus plays
phrase-this-neither-zip-nor = this is neither a zip nor a level of any game that Lemmus plays
phrase-this-replay-not-level = this is a replay, not a level
phrase-this-level-not-replay = this is a level, not a replay
phrase-no-or-levels-were = no { $games } or { $game } levels were found here
phrase-no-replays-were-found = no replays were found here
phrase-this-games-levels-cannot = this game's levels cannot be edited
phrase-played-by-own-rules = it is played by its own rules, which are not its level's
phrase-damaged-or-was-cut = it is damaged or was cut short; copy all of it and try again
phrase-holds-no-replay = it holds no replay
phrase-was-made-by-newer = it was made by a newer version of Lemmus
phrase-replay-no-longer-there = the replay is no longer there
phrase-winning-replay-cannot-be = The winning replay cannot be saved: { $cause }.
phrase-could-not-be-written = could not be written: { $cause }
phrase-folder = it is a folder
phrase-read-only = it is read-only
phrase-file-larger-than-limit = the file is larger than the limit of { $n } MB
phrase-this-archive-not-zip = this is an archive of { $kind }, not a zip; unpack it, and give its folder
phrase-zip-damaged-or-cut = the zip is damaged or cut short; copy or download it again
phrase-zip-has-password-unpack = the zip has a password; unpack it, and give its folder

## Hosting

phrase-port-taken-perhaps-by = { $protocol } port { $n } is taken, perhaps by a server that is running already
