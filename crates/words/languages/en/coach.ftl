## Why a control is of use

coach-give-skill = Give a lemming the { $skill } skill.
coach-choose-skill = You have more than one skill here. Pick another.
coach-pause = Need time to think? Pause whenever you like.
coach-rewind = No mistake is final. You can turn back time.
coach-speed-up = Rather not wait? Speed things up.
coach-scroll = Home is out of sight. Have a look around.
coach-release-rate = Is the way safe? Let the others out faster.

## How to use it

coach-click-lemming = Click on it.
coach-tap-lemming = Tap it.
coach-mark-lemming = Mark it with { $mark }, then press { $key }.
coach-aim-at-lemming = Aim with the left stick, then press { $key }.
coach-click = Click this button, or press { $key }.
coach-tap = Tap this button.
coach-press = Press { $key }.
coach-use-button = Use this button.
coach-hold-button-or-key = Hold this button, or { $key }.
coach-hold-button = Hold this button.
coach-hold = Hold { $key }.
coach-drag-with-mouse = Drag the level, or click on this map.
coach-drag-with-finger = Drag the level, or tap this map.
coach-scroll-with-stick = Push the right stick.

## What each skill does

coach-about-walker = The walker stops its work, or turns round.
coach-about-jumper = The jumper leaps forward.
coach-about-shimmier = The shimmier jumps for the ceiling and swings along it.
coach-about-slider = The slider slides down every wall, for good.
coach-about-runner = The runner moves faster and jumps further, for good.
coach-about-climber = The climber goes up every wall, for good.
coach-about-swimmer = The swimmer swims across water, for good.
coach-about-floater = The floater survives every fall, for good.
coach-about-glider = The glider glides forward instead of falling, for good.
coach-about-disarmer = The disarmer disarms every trap that it walks into, for good.
coach-about-batter = The batter knocks others into the air.
coach-about-bomber = The bomber blows a hole, and is lost.
coach-about-imploder = The imploder blows a hole, and is lost.
coach-about-exploder = The exploder blows a hole, flings others away, and is lost.
coach-about-stoner = The stoner turns into a pillar of stone, even in the air.
coach-about-blocker = The blocker stands still and turns the others round.
coach-about-cuber = The cuber turns into a block of ground.
coach-about-builder = The builder lays a staircase.
coach-about-platformer = The platformer lays a flat bridge.
coach-about-stacker = The stacker piles up a wall.
coach-about-laserer = The laserer burns a tunnel upwards from afar.
coach-about-basher = The basher tunnels straight ahead.
coach-about-fencer = The fencer tunnels up a slope.
coach-about-miner = The miner tunnels down a slope.
coach-about-digger = The digger digs straight down.
coach-about-cloner = The cloner makes a copy of itself that goes the other way.

## What each gadget does

coach-about-exit = The exit is home. Whoever reaches it is safe.
coach-about-water = Water drowns all who cannot swim.
coach-about-fire = Fire spares nobody who touches it.
coach-about-trap = A trap takes one at a time. Others slip by while it is busy.
coach-about-flinger = A flinger throws lemmings through the air.
coach-about-steel = Steel cannot be dug through.
coach-about-one-way-arrows = Ground with arrows can be tunnelled only the way that they point.
coach-about-force-field = A force field turns everyone to face its way.
coach-about-locked-exit = A locked exit opens once every button has been pressed.
coach-about-button = A button is pressed by walking over it.
coach-about-pickup = A pickup gives you more of a skill when a lemming reaches it.
coach-about-teleporter = A teleporter sends one lemming at a time to its receiver.
coach-about-portal = A portal leads to its twin, and works both ways.
coach-about-updraft = An updraft breaks a fall, and lifts gliders.
coach-about-splitter = A splitter sends lemmings left and right by turns.
coach-about-splat-pad = On a splat pad, even a short fall is fatal.
coach-about-anti-splat-pad = On an anti-splat pad, any fall is safe.
coach-about-neutralizer = Whoever passes a neutralizer takes no more orders.
coach-about-deneutralizer = A deneutralizer makes neutral lemmings take orders.
coach-about-skill-adder = A skill adder gives its skill to all who pass.
coach-about-skill-remover = A skill remover takes every lasting skill from all who pass.
coach-about-zombie = A zombie cannot be saved, and makes a zombie of all that it touches.
coach-about-neutral = A neutral lemming takes no orders, but counts if it gets home.
