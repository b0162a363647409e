lessons-heading = Lessons
lessons-introduction = Each lesson stops a small scene at the frame where something surprising happens, with the inspector open on it. The inspector works in every game and replay too.
lessons-needs-lix = Add Lix to your games to open this one
lessons-puzzle = A puzzle: one blocker, one bomber, and what you have learnt
lab-clear-physics = Clear physics
lab-next-lesson = Next lesson

## The inspector. In a frame, each lemming has a turn.

lab-inspector = Inspector
lab-back-a-turn = Back a turn
lab-back-a-turn-short = ‹ Turn
lab-next-turn = Next turn
lab-next-turn-short = Turn ›
lab-until-change = Until it changes
lab-until-change-short = To change
lab-until-death = Until a death
lab-until-death-short = To death
lab-choose = Click or tap a lemming to see what it tests, and why.
lab-previous-lemming = Previous lemming
lab-next-lemming = Next lemming
lab-turn = turn { $turn } of { $turns }
lab-tested = Tested
lab-tested-nothing = Tested nothing
lab-changed = Changed
lab-changed-nothing = Changed no terrain
lab-finished = Finished as: { $activity }.
lab-next-picture = Only went on to its next picture.
lab-no-turn = Has not had a turn in this frame.
lab-pose-left = { $activity } at x { $x }, y { $y }, facing left
lab-pose-right = { $activity } at x { $x }, y { $y }, facing right
lab-was = Was: { $pose }
lab-now = Now: { $pose }
lab-picture = picture { $number }
lab-fuse = fuse { $frames }
lab-fallen = fallen { $pixels }
lab-span = { $from } to { $to }
lab-held = { $place }: { $held }
lab-added = Added { $count ->
    [one] { $count } pixel
   *[other] { $count } pixels
    } in { $place }
lab-removed = Removed { $count ->
    [one] { $count } pixel
   *[other] { $count } pixels
    } in { $place }
lab-will-add = Is about to add { $count ->
    [one] { $count } pixel
   *[other] { $count } pixels
    } in { $place }
lab-will-remove = Is about to remove { $count ->
    [one] { $count } pixel
   *[other] { $count } pixels
    } in { $place }

## What a tested pixel holds

lab-air = air
lab-solid = solid
lab-steel = steel
lab-no-trigger = no trigger
lab-hatch = a hatch
lab-exit = an exit
lab-water = water
lab-fire = fire
lab-trap = a trap
lab-flinger = a flinger
lab-steel-area = a steel area
lab-arrows-left = arrows to the left
lab-arrows-right = arrows to the right
lab-push-left = a push to the left
lab-push-right = a push to the right
lab-blocker-centre = a blocker's middle
lab-locked-exit = a locked exit
lab-button = a button
lab-pickup = a pickup
lab-teleporter = a teleporter
lab-receiver = a receiver
lab-portal = a portal
lab-updraft = an updraft
lab-splitter = a splitter
lab-splat-pad = a splat pad
lab-anti-splat-pad = an anti-splat pad
lab-neutralizer = a neutralizer
lab-deneutralizer = a deneutralizer
lab-skill-adder = a skill adder
lab-skill-remover = a skill remover

## How a lemming left the level

lab-saved = Got home in frame { $frame }.
lab-splatted = Was lost to a fall in frame { $frame }.
lab-drowned = Drowned in frame { $frame }.
lab-burned = Burned in frame { $frame }.
lab-trapped = Was caught by a trap in frame { $frame }.
lab-exploded = Exploded in frame { $frame }.
lab-imploded = Imploded in frame { $frame }.
lab-cubed = Became a cube in frame { $frame }.
lab-petrified = Turned to stone in frame { $frame }.
lab-left-the-map = Left the map in frame { $frame }.

# Drawn into the level, in lettering that has only A to Z.
zone-hatch = HATCH
zone-exit = EXIT
zone-water = WATER
zone-fire = FIRE
zone-trap = TRAP
zone-fling = FLING
zone-locked = LOCKED
zone-button = BUTTON
zone-pickup = PICKUP
zone-teleport = TELEPORT
zone-receiver = RECEIVER
zone-portal = PORTAL
zone-updraft = UPDRAFT
zone-split = SPLIT
zone-splat = SPLAT
zone-soft = SOFT
zone-neutral = NEUTRAL
zone-normal = NORMAL
zone-gives = GIVES
zone-takes = TAKES
