notice-sound-off = Sound off
notice-sound-on = Sound on
notice-other-sound = { $cause }. Other sound plays in its place.
notice-cannot-go-on = Lemmus cannot go on: { $cause }
notice-no-home = This user has no home folder, so nothing will be kept. Set LEMMUS_HOME to name one.
notice-reloaded = The level's file has changed, and was loaded again.
notice-what-a-pack-is = A pack is a folder of levels. Add the folder under Levels, and choose Pack there.

## Files

file-saved = Saved { $path }.
file-dialog-is-open = A file dialog is open already. It may be behind this window.
file-open-one = Open a zip, a level or a replay
file-choose-folder = Choose a folder

## Links

link-too-large = This level is too large for a link that browsers open. Send its file instead.
link-copied-bare = Link copied. Paste it into Lemmus, or after the address of any Lemmus site.
link-copied = Link copied.
link-cannot-be-opened = The link cannot be opened
link-replay = The link's replay
link-level = The link's level
link-unknown-game = the game that its level is made for has not been added
link-needs-game = its level is made for { $game }, so add your copy of that
