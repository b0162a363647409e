## A win

result-everyone-home = Everyone is home!
result-won = Level won!
result-saved = Saved { $saved } of { $total }, needed { $required }
result-praise-all = Not one was left behind. Beautifully done.
result-praise-exact = Just enough, and that is all it takes.
result-praise-more = Well done! That is { $count } more than you needed.
result-rank-progress = { $rank }: { $won } of { $levels } won
result-rank-complete = { $rank } complete!
result-rank-praise = You have won all { $levels } levels, and brought { $saved ->
    [one] { $saved } lemming
   *[other] { $saved } lemmings
    } home.
result-next-rank = Next stop: { $rank }
result-game-complete = Journey's end!
result-thanks = They will never forget you. Thank you for playing.
result-your-best = Your best
result-best = Best: { $figure }
result-last-rescue = The last rescue was in frame { $frame }.

## A loss

result-out-of-time = Out of time
result-nobody = Nobody got home
result-one-short = Just one short
result-not-enough = Not enough got home
result-missing = { $count ->
    [one] One more has
   *[other] { $count } more have
    } to get home.
result-fell = { $count } fell too far
result-drowned = { $count } drowned
result-burned = { $count ->
    [one] { $count } was
   *[other] { $count } were
    } burned
result-caught = { $count ->
    [one] { $count } was
   *[other] { $count } were
    } caught in a trap
result-left-the-level = { $count } went over the level's edge
result-turned-zombie = { $count ->
    [one] { $count } turned into a zombie
   *[other] { $count } turned into zombies
    }
result-sacrificed = { $count ->
    [one] { $count } gave its life
   *[other] { $count } gave their lives
    } for the others
result-nuked = { $count ->
    [one] { $count } was
   *[other] { $count } were
    } lost to the nuke
result-too-late = { $count } ran out of time
result-left-behind = { $count ->
    [one] { $count } was
   *[other] { $count } were
    } left behind
result-rewind-to-mishap = It went wrong at { $time }. Rewind to just before, and it never happened.
result-rewind-to-last = No harm done. Rewind, and try another way.

## Whose game it was

result-solvers = This is the solver's game, and does not count as yours.
result-borrowed = This replay used { $count ->
    [one] { $count } skill
   *[other] { $count } skills
    }. Take over to make a win your own.
result-rules = It was played by the rules of { $rules }.

## Ways on

result-next-level = Next level
result-done = Done
result-play-again = Play again
result-try-again = Try again
result-rewind = Rewind
result-improve = Improve this
result-watch-again = Watch again
result-leave = Leave

## Battles and matches

result-you-win = You win!
result-team-wins = { $colour } wins
result-draw = A draw
result-cut-off = The match was cut off
result-cut-off-cause = { $cause }.
result-place = Place { $place }: { $team }, score { $score }
result-kept-as = The replay is kept as { $name }.
result-watch = Watch
result-back-to-room = Back to the room

## A win's figures

result-most-saved = Most saved
result-fewest-skills = Fewest skills
result-least-time = Least time
result-figure-saved = { $count } saved
result-figures = { $saved } saved with { $skills ->
    [one] { $skills } skill
   *[other] { $skills } skills
    }
result-figures-with-time = { $saved } saved with { $skills ->
    [one] { $skills } skill
   *[other] { $skills } skills
    } in { $time }
