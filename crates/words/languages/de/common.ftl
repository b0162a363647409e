language-name = Deutsch

## Skills

skill-walker = Geher
skill-jumper = Springer
skill-shimmier = Hangler
skill-slider = Rutscher
skill-runner = Läufer
skill-climber = Kletterer
skill-swimmer = Schwimmer
skill-floater = Schweber
skill-glider = Gleiter
skill-disarmer = Entschärfer
skill-batter = Schläger
skill-bomber = Sprenger
skill-imploder = Implodierer
skill-exploder = Explodierer
skill-stoner = Versteinerer
skill-blocker = Blocker
skill-cuber = Würfel
skill-builder = Treppenbauer
skill-platformer = Stegbauer
skill-stacker = Stapler
skill-laserer = Laser
skill-basher = Rammer
skill-fencer = Fechter
skill-miner = Bergmann
skill-digger = Buddler
skill-cloner = Kloner

## So many of a skill

skills-walker = { $count } Geher
skills-jumper = { $count } Springer
skills-shimmier = { $count } Hangler
skills-slider = { $count } Rutscher
skills-runner = { $count } Läufer
skills-climber = { $count } Kletterer
skills-swimmer = { $count } Schwimmer
skills-floater = { $count } Schweber
skills-glider = { $count } Gleiter
skills-disarmer = { $count } Entschärfer
skills-batter = { $count } Schläger
skills-bomber = { $count } Sprenger
skills-imploder = { $count } Implodierer
skills-exploder = { $count } Explodierer
skills-stoner = { $count } Versteinerer
skills-blocker = { $count } Blocker
skills-cuber = { $count } Würfel
skills-builder = { $count } Treppenbauer
skills-platformer = { $count } Stegbauer
skills-stacker = { $count } Stapler
skills-laserer = { $count } Laser
skills-basher = { $count } Rammer
skills-fencer = { $count } Fechter
skills-miner = { $count ->
    [one] { $count } Bergmann
   *[other] { $count } Bergleute
    }
skills-digger = { $count } Buddler
skills-cloner = { $count } Kloner

## What a lemming is doing, where that is no skill

activity-ascender = Steigt
activity-faller = Fällt
activity-hoister = Zieht sich hoch
activity-dehoister = Lässt sich ab
activity-reacher = Streckt sich
activity-shrugger = Ratlos
activity-ohnoer = Oh nein
activity-explosion = Explosion
activity-petrifier = Versteinert
activity-splatter = Zerschellt
activity-drowner = Ertrinkt
activity-burner = Verbrennt
activity-exiter = Geht heim
activity-sleeper = Schläft
activity-tumbler = Purzelt
activity-stunner = Benommen
activity-lander = Landet

## What sets a lemming apart, for a list

trait-neutral = neutral
trait-zombie = Zombie
trait-runs = rennt
trait-slides = rutscht
trait-climbs = klettert
trait-swims = schwimmt
trait-floats = schwebt
trait-glides = gleitet
trait-disarms = entschärft

## Gadgets and terrain

gadget-terrain = Gelände
gadget-steel = Stahl
gadget-steel-area = Stahlbereich
gadget-lemming = Lemming
gadget-hatch = Luke
gadget-exit = Ausgang
gadget-locked-exit = Verschlossener Ausgang
gadget-button = Schalter
gadget-trap = Falle
gadget-single-use-trap = Einmalfalle
gadget-water = Wasser
gadget-fire = Feuer
gadget-one-way-arrows = Einbahnpfeile
gadget-force-field = Kraftfeld
gadget-teleporter = Teleporter
gadget-receiver = Empfänger
gadget-portal = Portal
gadget-pickup = Fundstück
gadget-flinger = Katapult
gadget-splitter = Weiche
gadget-updraft = Aufwind
gadget-splat-pad = Prallplatte
gadget-anti-splat-pad = Landekissen
gadget-neutralizer = Neutralisierer
gadget-deneutralizer = Entneutralisierer
gadget-skill-adder = Fähigkeitsgeber
gadget-skill-remover = Fähigkeitsräuber
gadget-scenery = Kulisse
gadget-object = Objekt

## Teams' colours

colour-garden = Garten
colour-highlight = Hell
colour-neutral = Neutral
colour-red = Rot
colour-orange = Orange
colour-yellow = Gelb
colour-green = Grün
colour-blue = Blau
colour-purple = Lila
colour-grey = Grau
colour-black = Schwarz

## Why a lemming does not take a skill

refusal-not-released = Er ist noch nicht draußen
refusal-none-left = Keine mehr übrig
refusal-busy = Das kann er gerade nicht
refusal-already-has = Das kann er schon
refusal-faces-other-way = Er schaut in die andere Richtung
refusal-other-team = Er gehört zu einem anderen Team
refusal-steel = Stahl ist im Weg
refusal-one-way-wall = Die Pfeile zeigen dagegen
refusal-near-blocker = Ein anderer Blocker steht zu nah
refusal-too-high = Er ist zu nah am oberen Rand
refusal-nuked = Die Sprengung läuft schon
refusal-second-in-frame = In diesem Frame wurde schon eine Fähigkeit vergeben
refusal-takes-no-orders = Er hört auf niemanden
refusal-in-transit = Er steckt in einem Teleporter oder Portal
refusal-no-room-to-build = Kein Platz für einen Steg
refusal-no-ceiling = Keine Decke in Reichweite
refusal-rate-not-allowed = Diese Rate erlaubt das Level nicht
refusal-unsupported = Diesen Befehl kennen diese Regeln nicht

## Where a replay stops fitting its level

misfit-refused = Ab Frame { $frame } passt das Replay nicht mehr zum Level: Lemming { $lemming } lehnt die Fähigkeit { $skill } ab. { $reason }.
misfit-not-released = Ab Frame { $frame } passt das Replay nicht mehr zum Level: Lemming { $lemming } ist noch nicht draußen.
misfit-elsewhere = Ab Frame { $frame } passt das Replay nicht mehr zum Level: Lemming { $lemming } ist bei { $found } statt bei { $expected }.

## Buttons and labels that many screens have

common-ok = OK
common-cancel = Abbrechen
common-back = Zurück
common-close = Schließen
common-save = Speichern
common-open = Öffnen
common-delete = Löschen
common-play = Spielen
common-edit = Bearbeiten
common-search = Suchen
common-left = Links
common-right = Rechts
common-hint = Tipp
common-level = Level
common-levels = Level
common-skills = Fähigkeiten
common-replay = Replay
common-nuke = Alle sprengen
common-settings = Optionen
common-records = Rekorde
common-editor = Editor
common-add-games = Spiele hinzufügen
common-your-levels = Deine Level
common-team-lemming = { $colour } { $number }

## Counts

count-skills = { $count ->
    [one] { $count } Fähigkeit
   *[other] { $count } Fähigkeiten
    }
count-bricks = { $count ->
    [one] { $count } Stein
   *[other] { $count } Steine
    }
count-teams = { $count ->
    [one] { $count } Team
   *[other] { $count } Teams
    }

## The end of a list: "a, b and c"

list-and = { $others } und { $last }
list-or = { $others } oder { $last }
