## The panels

play-field = Level
play-minimap = Minimap
play-timeline = Timeline
play-timeline-moment = { $time }, frame { $frame }
play-restart = Restart
play-with-keys = { $text }  [{ $keys }]
play-rate = Rate { $rate }

# It must fit on a small button.
play-nuke = Nuke
play-nuke-sure = Sure?

# In place of a skill's number, where it has no limit. Three or four letters fit.
play-unlimited = Any
play-waiting = Still to come { $count }
play-out = Out { $count }
play-points = Points { $count }
play-saved = Saved { $saved }/{ $required }
play-time = Time { $time }
play-time-left = Time left { $time }
play-overtime-left = Overtime left { $time }

## Over the level

play-take-over = Replay: take over
play-finish = Finish
play-what-went-wrong = What went wrong?
play-has-ended = Play has ended
play-time-is-up = Time is up
play-paused = Paused
play-slow-motion = Slow motion
play-inserting = Inserting
play-within-frame = Within frame { $frame }: { $taken } of { $turns } turns taken
play-enough-home = Enough are home. You did it!
play-too-few-left = Oh dear. Too few are left to win.
play-classic-paused = A classic game takes no skills while paused.
play-rules = Rules of { $rules }
play-rules-of-replay = this replay
play-rules-named-the-dos-program = the DOS program
play-rules-named-lemmix-3-with-extra-quirks = Lemmix 3 with extra quirks
play-never-changes = It does nothing else in the next { $minutes } minutes.
play-nobody-dies = Nobody dies in the next { $minutes } minutes.

## Aiming

play-lemming = { $activity } { $name }
play-lemming-with-traits = { $activity } { $name } ({ $traits })
play-can-wait = { $reason }, but the skill can wait
play-used-up = That skill is used up
play-queued = Next: { $skill }
play-here = Here
play-drop-safe = { $pixels } down: safe
play-drop-fatal = { $pixels } down: fatal
play-no-ground = No ground below
play-safe-to = Safe to { $pixels }

## The menu

play-on = Play on
play-restore-replay = Restore replay
play-start-afresh = Start afresh
play-help = Help
play-leave-level = Leave the level
play-copy-link = Copy link
play-save-replay = Save replay
play-save-video = Save video

## The replay list

play-list-empty = Your assignments will be listed here.
play-list-earlier = A frame earlier
play-list-later = A frame later
play-list-assignment = { $skill } for { $lemming }
play-list-vote = Nuke by { $colour }
play-list-rate-change = Rate change

## Hints

play-hint-search-longer = Search longer
play-hint-go-back = Go back there
play-hint-show-where = Show where
play-hint-go-there = Go there
play-hint-watch = Watch it
play-hint-searching = Looking for a way to win from here...
play-hint-none-at-all = No win was found, from here or earlier.
play-hint-none-from-here = No win was found from here.
play-hint-known-from-start = One is known from the start.
play-hint-known-just-before = One is known from a moment ago.
play-hint-known-before = One is known from { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
    } ago.
play-hint-failed = The search failed: { $cause }.
play-hint-skill = This can be won. The next skill is the { $skill }.

# $when is one of the three messages after these.
play-hint-assign-left = Give the { $skill } skill to lemming { $lemming } at the mark, facing left, { $when }.
play-hint-assign-right = Give the { $skill } skill to lemming { $lemming } at the mark, facing right, { $when }.
play-hint-rate = This can be won. Set the release rate to { $rate } { $when }.
play-hint-nuke = This can be won. Set off the nuke { $when }.
play-hint-now = now
play-hint-in-frames = in { $count ->
    [one] { $count } frame
   *[other] { $count } frames
    }
play-hint-in-seconds = in { $count ->
    [one] { $count } second
   *[other] { $count } seconds
    }
play-hint-nothing-more = Nothing more is needed. Let them walk!

## Battles and matches

play-overtime = Overtime: the nuke is coming.
play-you-voted = You have voted to end the match.
play-you-are-done = You have no lemmings left. The others play on.
play-others-are-done = The others are done. Press Nuke twice when you are too.
play-aim-of-race = You are { $colour }. The first team to get a lemming into its exit wins.
play-aim-of-battle = You are { $colour }. Each lemming that enters your exit is a point, whoever it belongs to.
play-every-team = You play every team. Point at a lemming to take its side.
play-team-score = { $team }: score { $score }, { $left } left
play-team-score-done = { $team }: score { $score }, { $left } left, done
play-match-goes-on = The match goes on meanwhile.
play-leave-match = Leave the match
play-match-not-stored = The match's replay could not be stored: { $cause }
play-chat-prompt = Say something
play-chat-send = Send
play-chat-line = { $name }: { $text }
