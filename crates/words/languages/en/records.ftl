records-heading = Records: { $game }

# Three very narrow columns.
records-saved = Saved
records-skills = Skills
records-time = Time
records-won = { $won } of { $levels } won
records-imported-note = { $count ->
    [one] { $count } win is
   *[other] { $count } wins are
    } imported, with no replay. Such figures are in brackets, and not in the sums.
records-import = Import
records-import-title = Import replays
records-import-how = Each is played, and a win that beats your record is kept. They can be of any game that you have added. You can also drop them on this screen.
records-import-progress = For a game's own saved progress, pick { $files }.
records-pick-files = Pick replays or a zip
records-playing = Playing the replays…
records-replays-won = { $wins } of { $count ->
    [one] { $count } replay
   *[other] { $count } replays
    } won.
records-none-new = You have no new record.
records-new = You have new records on { $count ->
    [one] { $count } level
   *[other] { $count } levels
    }.
records-solvers-apart = The solver's wins, { $count } more, are kept apart.
records-more-problems = { $count } more could not be played.
records-this-win = This win: { $figures }
records-imported = You won this in { $program }. That win is imported, and has no replay.
records-figure-in = In { $program }: { $figure }
records-choose = Choose what the solver should do better. What it finds is its own, and never counts as yours.
records-solver-can-try = The solver can try to beat a record. What it finds is its own, and never counts as yours.
records-win-here = Win it here to set records.
records-not-won = You have not won this level yet.
records-no-win = You have no win yet.
records-searching = The solver is searching…
records-no-better = The solver found no better.
records-ask = Ask the solver for better.
records-save-more = Save more
records-fewer-skills = Use fewer skills
records-quicker = Be quicker
records-stop = Stop
records-with-frame = { $time }, frame { $frame }
records-yours = You: { $figure }
records-solvers = Solver: { $figure }
records-watch-yours = Watch yours: { $category }
records-watch-solvers = Watch the solver's: { $category }
