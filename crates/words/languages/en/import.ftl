import-offer = { $program } has progress of yours on { $count ->
    [one] { $count } level
   *[other] { $count } levels
    }. Bring it here?
import-accept = Import progress
import-decline = Not now
import-later = You can import it later, under Add games.
import-done = Imported your progress on { $count ->
    [one] { $count } level
   *[other] { $count } levels
    } from { $program }.
import-nothing-new = That progress has no new wins.
import-absent = It also names { $count ->
    [one] { $count } level that is
   *[other] { $count } levels that are
    } not in your games.
import-needs-game = This is progress from { $program }. Add that game now, and you can import it.
