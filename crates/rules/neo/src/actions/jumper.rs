//! A jumper follows a fixed arc, a pixel at a time. Any announcement ends its act.

use lemmus_engine::{Event, Nature, Observer};

use crate::action::Action;
use crate::path::ActTrail;
use crate::setup::Ability;
use crate::shove;
use crate::trigger_map::Trigger;
use crate::turn::{Turn, WALL, because};
use crate::world::Announcement;

/// The moves of each act: forward, up and down.
const STAGES: [&str; 13] = [
    "uufuuf", "uufuuf", "ufufuf", "ufufuf", "ufuff", "uffuf", "ffff", "fdffd", "ffdfd", "fdfdfd", "fdfdfd", "fddfdd",
    "fddfdd",
];
const FIRST_GLIDING_STAGE: usize = 8;

pub fn update(turn: &mut Turn<impl Observer>, trail: &mut ActTrail) {
    let stage = usize::from(turn.lemming.count);
    let Some(moves) = STAGES.get(stage) else {
        // A gadget halted it in its last act, which lost the announcement.
        return because!(turn, "missed the end of its jump, so hangs in the air");
    };
    for (index, way) in moves.bytes().enumerate() {
        trail.note(turn.lemming.position());
        let is_take_off = stage == 0 && index == 0;
        match way {
            b'f' if turn.is_solid(1, 0) => return meet_wall(turn),
            b'u' if turn.is_any_solid(0, -9..=-1 - i32::from(is_take_off)) => {
                because!(turn, "hit its head, so fell");
                return turn.announce(Action::Faller);
            }
            b'f' => turn.lemming.move_by(1, 0),
            b'u' => turn.lemming.y -= 1,
            _ => turn.lemming.y += 1,
        }
        feel_surroundings(turn);
        if !is_take_off && turn.is_grounded() {
            because!(turn, "landed");
            return turn.announce(Action::Walker);
        }
    }

    turn.lemming.count += 1;
    if stage + 1 >= FIRST_GLIDING_STAGE && turn.lemming.can(Ability::Glide) {
        because!(turn, "is past the top of its jump, so began to glide");
        turn.announce(Action::Glider);
    } else if stage + 1 == STAGES.len() {
        because!(turn, "came to the end of its jump");
        turn.announce(Action::Walker);
    } else {
        because!(turn, "flew on, in stage {} of {}", stage + 1, STAGES.len());
    }
}

/// A turn does not end the jump: its further moves go the new way.
fn feel_surroundings(turn: &mut Turn<impl Observer>) {
    let at = turn.lemming.position();
    if !turn.is_in(Trigger::Splitter) {
        turn.lemming.last_splitter = None;
    } else if shove::obey_splitter(turn, at) {
        return;
    }
    if !turn.lemming.is_zombie && turn.world.is_near_zombie(at) {
        because!(turn, "flew into a zombie, so became one");
        turn.lemming.is_zombie = true;
        turn.events.push(Event::Became(turn.lemming.id, Nature::Zombie));
        turn.world.note_loss_or_rescue(turn.events);
    }
    shove::obey_push(turn);
}

fn meet_wall(turn: &mut Turn<impl Observer>) {
    let (height, climbs) = (-turn.ground(1), turn.lemming.can(Ability::Climb));
    let (below, action, pose) = match height {
        0 | 1 => (-height, Action::Walker, 0),
        2..=4 => (4 - height, Action::Hoister, 2),
        WALL if climbs => (0, Action::Climber, 0),
        _ if climbs => (WALL - height, Action::Hoister, 0),
        _ if turn.lemming.can(Ability::Slide) => (0, Action::Slider, 0),
        _ => {
            because!(turn, "hit a wall at least {height} above its feet, so bounced off");
            turn.lemming.turn();
            return turn.announce(Action::Faller);
        }
    };
    because!(turn, "met ground {height} above its feet, so became a {}", action.name());
    turn.lemming.move_by(1, below);
    turn.world.announced = Some(Announcement { action, pose });
}
