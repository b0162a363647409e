language-name = English

## Skills

skill-walker = Walker
skill-jumper = Jumper
skill-shimmier = Shimmier
skill-slider = Slider
skill-runner = Runner
skill-climber = Climber
skill-swimmer = Swimmer
skill-floater = Floater
skill-glider = Glider
skill-disarmer = Disarmer
skill-batter = Batter
skill-bomber = Bomber
skill-imploder = Imploder
skill-exploder = Exploder
skill-stoner = Stoner
skill-blocker = Blocker
skill-cuber = Cuber
skill-builder = Builder
skill-platformer = Platformer
skill-stacker = Stacker
skill-laserer = Laserer
skill-basher = Basher
skill-fencer = Fencer
skill-miner = Miner
skill-digger = Digger
skill-cloner = Cloner

## So many of a skill

skills-walker = { $count ->
    [one] { $count } walker
   *[other] { $count } walkers
    }
skills-jumper = { $count ->
    [one] { $count } jumper
   *[other] { $count } jumpers
    }
skills-shimmier = { $count ->
    [one] { $count } shimmier
   *[other] { $count } shimmiers
    }
skills-slider = { $count ->
    [one] { $count } slider
   *[other] { $count } sliders
    }
skills-runner = { $count ->
    [one] { $count } runner
   *[other] { $count } runners
    }
skills-climber = { $count ->
    [one] { $count } climber
   *[other] { $count } climbers
    }
skills-swimmer = { $count ->
    [one] { $count } swimmer
   *[other] { $count } swimmers
    }
skills-floater = { $count ->
    [one] { $count } floater
   *[other] { $count } floaters
    }
skills-glider = { $count ->
    [one] { $count } glider
   *[other] { $count } gliders
    }
skills-disarmer = { $count ->
    [one] { $count } disarmer
   *[other] { $count } disarmers
    }
skills-batter = { $count ->
    [one] { $count } batter
   *[other] { $count } batters
    }
skills-bomber = { $count ->
    [one] { $count } bomber
   *[other] { $count } bombers
    }
skills-imploder = { $count ->
    [one] { $count } imploder
   *[other] { $count } imploders
    }
skills-exploder = { $count ->
    [one] { $count } exploder
   *[other] { $count } exploders
    }
skills-stoner = { $count ->
    [one] { $count } stoner
   *[other] { $count } stoners
    }
skills-blocker = { $count ->
    [one] { $count } blocker
   *[other] { $count } blockers
    }
skills-cuber = { $count ->
    [one] { $count } cuber
   *[other] { $count } cubers
    }
skills-builder = { $count ->
    [one] { $count } builder
   *[other] { $count } builders
    }
skills-platformer = { $count ->
    [one] { $count } platformer
   *[other] { $count } platformers
    }
skills-stacker = { $count ->
    [one] { $count } stacker
   *[other] { $count } stackers
    }
skills-laserer = { $count ->
    [one] { $count } laserer
   *[other] { $count } laserers
    }
skills-basher = { $count ->
    [one] { $count } basher
   *[other] { $count } bashers
    }
skills-fencer = { $count ->
    [one] { $count } fencer
   *[other] { $count } fencers
    }
skills-miner = { $count ->
    [one] { $count } miner
   *[other] { $count } miners
    }
skills-digger = { $count ->
    [one] { $count } digger
   *[other] { $count } diggers
    }
skills-cloner = { $count ->
    [one] { $count } cloner
   *[other] { $count } cloners
    }

## What a lemming is doing, where that is no skill

activity-ascender = Ascender
activity-faller = Faller
activity-hoister = Hoister
activity-dehoister = Dehoister
activity-reacher = Reacher
activity-shrugger = Shrugger
activity-ohnoer = Ohnoer
activity-explosion = Explosion
activity-petrifier = Petrifier
activity-splatter = Splatter
activity-drowner = Drowner
activity-burner = Burner
activity-exiter = Exiter
activity-sleeper = Sleeper
activity-tumbler = Tumbler
activity-stunner = Stunner
activity-lander = Lander

## What sets a lemming apart, for a list

trait-neutral = neutral
trait-zombie = zombie
trait-runs = runs
trait-slides = slides
trait-climbs = climbs
trait-swims = swims
trait-floats = floats
trait-glides = glides
trait-disarms = disarms

## Gadgets and terrain

gadget-terrain = Terrain
gadget-steel = Steel
gadget-steel-area = Steel area
gadget-lemming = Lemming
gadget-hatch = Hatch
gadget-exit = Exit
gadget-locked-exit = Locked exit
gadget-button = Button
gadget-trap = Trap
gadget-single-use-trap = Single-use trap
gadget-water = Water
gadget-fire = Fire
gadget-one-way-arrows = One-way arrows
gadget-force-field = Force field
gadget-teleporter = Teleporter
gadget-receiver = Receiver
gadget-portal = Portal
gadget-pickup = Pickup
gadget-flinger = Flinger
gadget-splitter = Splitter
gadget-updraft = Updraft
gadget-splat-pad = Splat pad
gadget-anti-splat-pad = Anti-splat pad
gadget-neutralizer = Neutralizer
gadget-deneutralizer = Deneutralizer
gadget-skill-adder = Skill adder
gadget-skill-remover = Skill remover
gadget-scenery = Scenery
gadget-object = Object

## Teams' colours

colour-garden = Garden
colour-highlight = Highlight
colour-neutral = Neutral
colour-red = Red
colour-orange = Orange
colour-yellow = Yellow
colour-green = Green
colour-blue = Blue
colour-purple = Purple
colour-grey = Grey
colour-black = Black

## Why a lemming does not take a skill

refusal-not-released = It has not come out yet
refusal-none-left = There are none left
refusal-busy = It cannot take that skill now
refusal-already-has = It has that skill already
refusal-faces-other-way = It faces the other way
refusal-other-team = It belongs to another team
refusal-steel = Steel is in the way
refusal-one-way-wall = The arrows point against it
refusal-near-blocker = Another blocker is too near
refusal-too-high = It is too near the top
refusal-nuked = The nuke has been set off
refusal-second-in-frame = A skill has been given in this frame already
refusal-takes-no-orders = It takes no orders
refusal-in-transit = It is in a teleporter or a portal
refusal-no-room-to-build = There is no room for a platform
refusal-no-ceiling = It has no ceiling within reach
refusal-rate-not-allowed = The level does not allow that rate
refusal-unsupported = These rules have no such command

## Where a replay stops fitting its level

misfit-refused = The replay stops fitting its level at frame { $frame }: lemming { $lemming } refuses the skill { $skill }. { $reason }.
misfit-not-released = The replay stops fitting its level at frame { $frame }: lemming { $lemming } has not come out yet.
misfit-elsewhere = The replay stops fitting its level at frame { $frame }: lemming { $lemming } is at { $found }, not { $expected }.

## Buttons and labels that many screens have

common-ok = OK
common-cancel = Cancel
common-back = Back
common-close = Close
common-save = Save
common-open = Open
common-delete = Delete
common-play = Play
common-edit = Edit
common-search = Search
common-left = Left
common-right = Right
common-hint = Hint
common-level = Level
common-levels = Levels
common-skills = Skills
common-replay = Replay
common-nuke = Nuke
common-settings = Settings
common-records = Records
common-editor = Editor
common-add-games = Add games
common-your-levels = Your levels
common-team-lemming = { $colour } { $number }

## Counts

count-skills = { $count ->
    [one] { $count } skill
   *[other] { $count } skills
    }
count-bricks = { $count ->
    [one] { $count } brick
   *[other] { $count } bricks
    }
count-teams = { $count ->
    [one] { $count } team
   *[other] { $count } teams
    }

## The end of a list: "a, b and c"

list-and = { $others } and { $last }
list-or = { $others } or { $last }
