backup-not-exported = Your data cannot be exported: { $cause }.
backup-game-too-large = { $name } is too large to go in. Keep its own file.
backup-file-unused = { $name } was kept, but not used: it is damaged, or from a newer Lemmus.
backup-imported = Imported { $count ->
    [one] { $count } new file
   *[other] { $count } new files
    }, and no better results.
backup-imported-better = Imported { $count ->
    [one] { $count } new file
   *[other] { $count } new files
    }, and better results.
backup-game-absent = The game in { $path } is not on this device. Add it again.

# This follows the backup's name, and the next message can be its cause.
backup-partly-imported = it was not all imported: { $cause }
backup-wins-not-saved = the wins could not be saved
