## The editor's warnings

warning-quota = { $what }: { $used } of { $most }. { $reason }
warning-unplayable = It cannot be played: { $cause }.
warning-missing-tile = A tile stays in the file but is left out of play, as { $cause }.
warning-no-hatch = There is no hatch.
warning-no-exit = There is no exit.
warning-impossible = The target is impossible: { $required } must be saved, out of { $total }.
warning-no-target = Nobody needs to be saved.
warning-time = The time runs out before enough lemmings are out.
warning-hatch-outside = A hatch is outside the level.
warning-hatch-buried = A hatch is buried in terrain.
warning-hatch-over-nothing = There is no ground under a hatch.
warning-hatch-too-high = The drop from a hatch is deadly, and there are no floaters.
warning-exit-outside = An exit's trigger area is outside the level.
warning-exit-buried = An exit's trigger area is buried in terrain.
warning-exit-floating = An exit's trigger area touches no floor.

## What a level is made of

item-group = group of { $count }
item-missing = { $name } (missing)
item-added = { $material } { $shape }
item-erasing = erasing { $shape }
item-hollow = hollow { $shape }
item-inlay = { $material } inlay
item-behind = { $material } { $shape } behind

## Drafts

draft-of = The draft of "{ $title }"
draft-cannot-be-opened = The draft cannot be opened
draft-others = Other drafts
draft-none = There are none.
draft-discarded = Discarded
draft-keep = Keep
draft-for-good = For good?
draft-cannot-be-discarded = The draft cannot be discarded: { $cause }.
draft-save-copy = Save a copy
draft-cannot-be-read = The draft cannot be read: { $cause }.
draft-discard = Discard
draft-downloaded = Downloaded
draft-not-saved = Not saved
draft-old = From an earlier version
draft-changes-to = Changes to { $file }
draft-broken = A draft that cannot be opened
draft-changes-are-back = Your changes to "{ $title }" are back. Revert, in the menu, drops them.
draft-work-is-back = Your unsaved work on "{ $title }" is back.
draft-cannot-be-kept = No draft of "{ $title }" can be kept: { $cause }. Save it before you leave.
draft-list-cannot-be-read = The drafts cannot be read: { $cause }.
draft-is-kept = "{ $title }" is kept among the editor's drafts.
draft-none-is-kept = No draft is kept: { $cause }.

## The bars

editor-playtest = Playtest
editor-playtest-tip = Playtest (T)
editor-leave = Leave the editor
editor-menu = Menu
editor-menu-tip = New, open, save and share (Esc)
editor-save-tip = Save (Ctrl+S)
editor-redo = Redo
editor-redo-tip = Redo (Ctrl+Y)
editor-undo = Undo
editor-undo-tip = Undo (Ctrl+Z)
editor-grid = Grid of { $size }
editor-no-grid = No grid
editor-snap = Snap to edges
editor-physics-view = Physics view
editor-paths = Where lemmings go
editor-zoom-out = Zoom out
editor-zoom-in = Zoom in
editor-fit = Whole level
editor-canvas = Canvas
editor-select = Select
editor-other-objects = Other objects
editor-tiles = Tiles
editor-advice-size = Click where it goes, or drag out its size.
editor-advice-row = Click where it goes, or drag to lay a row. Esc puts it down.
editor-advice-place = Click where it goes.
editor-advice-palette = Pick one from the palette.
editor-advice-draw = Pick a tool below and draw, or click something to change it.
editor-advice-tiles = Pick a tile and place it, or click something to change it.
editor-advice-points = Click each point and the last one again, or drag to draw freely.
editor-advice-box = Drag out a box.
editor-mark-missing = missing
editor-mark-hatch = lemmings appear here
editor-mark-steel = steel area
editor-mark-trigger = trigger area
editor-no-such-tile = There is no { $role } among this level's tiles.

## The menu, and files

editor-save-as = Save as
editor-download = Download
editor-keep-editing = Keep editing
editor-new-level = New level
editor-copy-link = Copy link
editor-revert = Revert
editor-export-solution = Export solution
editor-packs = Packs
editor-new-heading = A new level
editor-for-game = For { $game }
editor-save-heading = Save the level as
editor-file = File
editor-save-here = Save here
editor-browse = Browse
editor-conflict-level = Another level is in this file
editor-conflict-changed = The file was changed elsewhere
editor-conflict-replay = Another level's replay is in the solution's file
editor-conflict-solution = Another solution is in the solution's file
editor-needs-other-name = Nothing was saved. Give the level another name.
editor-another-name = Another name
editor-replace = Replace
editor-would-be-lost = Your changes to "{ $title }" would be lost
editor-no-draft-can-be-kept = No draft can be kept: { $cause }.
editor-save-it = Save it
editor-lose-them = Lose them
editor-reverted = Your changes were dropped. Undo brings them back.
editor-sent-without-solution = Sent { $file } to your downloads. It cannot hold its solution, which the menu exports.
editor-sent = Sent { $file } to your downloads.
editor-sent-with-solution = Sent { $file } to your downloads, with its solution.
editor-sent-without-last-win = Sent { $file } to your downloads, with its solution. To save your last win instead, choose it on the Check tab.
editor-saved-with-solution = Saved { $file }, with its solution.
editor-saved-without-last-win = Saved { $file }, with its solution. To save your last win instead, choose it on the Check tab.
editor-other-folder-settings = Not saved, as that folder's levels have other graphics or rules. Choose another, or use lemmus convert.
editor-would-replace-unreadable = Not saved, as that would replace a file that cannot be read. Mend it, or save elsewhere. { $cause }
editor-holds-no-picture = a level of this format is made of its game's tiles, and holds no picture
editor-solution-reloaded = The solution's file has changed, and was loaded again.
editor-changed-elsewhere = The level or its solution was changed elsewhere. Saving will ask which version to keep.

## The palette

editor-paste = Paste
editor-clear-search = Clear the search
editor-search-tiles = Search tiles
editor-shelf-before = Shelf before
editor-next-shelf = Next shelf
editor-choose-shelf = Choose a style or a folder
editor-no-recent = Tiles that you use show here.
editor-recent = Recent: { $name }
editor-searching = Searching...
editor-no-tile = No tile was found.

## The panel

editor-tab-item = Item
editor-tab-list = List
editor-tab-check = Check
editor-list-order = Each lies over those below it.
editor-on = on
editor-off = off
editor-less = { $name }: less
editor-more = { $name }: more

# Beside the number of a skill that a level gives.
editor-stock = { $skill }s
editor-make-unlimited = { $name }: unlimited
editor-unlimited = unlimited
editor-items = { $count } items
editor-line-up = Line up
editor-centre = Centre
editor-row = Row
editor-top = Top
editor-middle = Middle
editor-bottom = Bottom
editor-stack = Stack
editor-duplicate = Duplicate
editor-duplicate-tip = Duplicate (Ctrl+D)
editor-copy = Copy
editor-copy-tip = Copy, for any level of this format (Ctrl+C)
editor-delete-tip = Delete (Delete)
editor-raise = Raise
editor-raise-tip = Over the next one (Page Up)
editor-lower = Lower
editor-lower-tip = Under the next one (Page Down)
editor-front = Front
editor-front-tip = Over all the others (Home)
editor-rear = Rear
editor-rear-tip = Under all the others (End)
editor-group = Group
editor-group-tip = Make one tile of these (Ctrl+G)
editor-ungroup = Ungroup
editor-ungroup-tip = Take the group apart (Ctrl+Shift+G)
editor-place-more = Place more
editor-place-more-tip = Take one like it in hand (I)
editor-mirror = Mirror
editor-mirror-tip = Swap left and right (F)
editor-flip = Flip
editor-flip-tip = Turn upside down (Shift+F)
editor-rotate = Rotate
editor-rotate-tip = A quarter turn clockwise (Shift+R)
editor-stays-in-file = It stays in the level's file unless you delete it.
editor-width = Width
editor-height = Height
editor-trigger-explanation = It acts on a lemming that stands in its trigger area. Drag that, or its green handles.
editor-drag-trigger = Drag the trigger area
editor-trigger-x = Trigger x
editor-trigger-y = Trigger y
editor-trigger-width = Trigger width
editor-trigger-height = Trigger height
editor-usual-trigger = Usual trigger area
editor-place-partner = Place a { $role } to link it to.
editor-linked-to = Linked to
editor-roughness = Roughness
editor-finish-shape = Finish the shape
editor-mode-add = Adds solid ground
editor-mode-erase = Erases all that is under it
editor-mode-hollow = Erases, and leaves a cave wall
editor-mode-inlay = Changes the material under it
editor-mode-behind = Adds scenery that is not solid
editor-material = Material
editor-shape = Shape
editor-variation = Variation
editor-round-corners = Round corners
editor-thickness = Thickness
editor-repeats = Repeats
editor-step-across = Step across
editor-step-down = Step down
editor-talismans = Talismans
editor-talisman = Talisman { $number }
editor-talisman-unproved = A playtest that earns it is kept as proof.
editor-talisman-proved = A win that has earned it is kept with it.
editor-remove-talisman = Remove the talisman
editor-add-talisman = Add a talisman
editor-rules = Rules
editor-quirks = Quirks

## Checking a level

check-no-solution = No solution yet
check-unplayable = It cannot be played
check-for-teams = A map for teams
check-replaying = Replaying the solution
check-wins = Solution wins: { $saved } saved
check-fails = Solution fails: { $saved } of { $required } needed
check-undecided = Solution too long to check
check-other-win = A win with { $skills }. It is not the solution until you choose it.
check-solve = Solve
check-find-backroutes = Find backroutes
check-what-a-backroute-is = A backroute is a win with fewer skills than the solution, or by another way.
check-stop = Stop searching
check-solved = Solved with { $skills }.
check-other-way = A backroute uses { $used }, and goes another way.
check-spares = A backroute uses { $used }, and spares { $spared }.
check-search-failed = The search failed: { $cause }.
check-no-backroute = No backroute was found. There may still be one.
check-unsolved = Unsolved: the best try saved { $saved }. Solve again to try other ways.
check-watch = Watch
check-use = Use as solution
check-no-warnings = No warnings
check-how-to-solve = Win a playtest, and it is played again after every edit.
check-watch-solution = Watch the solution
check-no-skills = no skills
editor-quota = { $what }: { $used } of { $most }
