pack-heading = Pack
pack-not-saved = The pack was not saved. { $cause }.
pack-not-remembered = The pack's changes will not be remembered: { $cause }.
pack-unreadable = Cannot be read
pack-checking = Checking…
pack-wins = Its solution wins
pack-unloadable = Cannot be loaded
pack-loses = Its solution loses
pack-loses-detail = { $replay } does not win this level.
pack-won-detail = You have won this level, but no replay of that lies in the pack's folder.
pack-won = Won by you
pack-no-solution = No solution
pack-add-rank = Add a rank
pack-drag = Drag { $title }
pack-rank-name = Name of rank { $number }
pack-rank-up = Move rank { $number } up
pack-rank-down = Move rank { $number } down
pack-rank-remove = Remove rank { $number }, and keep its levels
pack-title = Title
pack-author = Author
pack-solved = Levels with a winning solution: { $solved } of { $count }.
pack-kept-in-folder = Changes are saved in the folder's lemmus-pack.toml as you make them.
pack-kept-in-copy = Changes are kept in Lemmus's own copy of this pack. Publish it to get a file.
pack-put-in = Put in
pack-leave-out = Leave out
pack-left-out = Not in the pack
pack-move-up = Move up
pack-move-down = Move down
pack-publish = Publish
pack-unsolved = there is no winning solution for { $count ->
    [one] { $count } level
   *[other] { $count } levels
    }
pack-summary = { $count ->
    [one] { $count } level
   *[other] { $count } levels
    }, laid out for { $game }.
pack-mend-first = Mend this first
pack-publish-heading = Publish the pack
pack-include-solutions = Include the solutions
pack-save-zip = Save as a zip
pack-save-one = Save as one .{ $extension }
