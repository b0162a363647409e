//! The fuse, and the ends that it leads to: a crater or a stone.

use lemmus_engine::{Fate, Observer};

use crate::action::Action::*;
use crate::masks;
use crate::timing::EXPLOSION_FRAMES;
use crate::tool::Tool;
use crate::turn::{Turn, because};

/// Says whether that ends the turn.
pub fn burn_fuse(turn: &mut Turn<impl Observer>) -> bool {
    turn.lemming.fuse -= 1;
    if turn.lemming.fuse > 0 || turn.lemming.action == Sleeper {
        return false;
    }
    let has_no_footing = matches!(
        turn.lemming.action,
        Faller | Floater | Glider | Jumper | Reacher | Shimmier | Swimmer | Drowner | Burner
    );
    because!(turn, "came to the end of its fuse");
    turn.change_to(match (turn.lemming.turns_to_stone, has_no_footing) {
        (false, false) => Ohnoer,
        (false, true) => Exploder,
        (true, false) => Stoner,
        (true, true) => Petrifier,
    });
    true
}

/// A blocker keeps its field meanwhile, for as long as it has a floor.
pub fn say_oh_no(turn: &mut Turn<impl Observer>) {
    if turn.lemming.pose == 0 {
        turn.lose_field();
        turn.change_to(if turn.lemming.action == Ohnoer { Exploder } else { Petrifier });
    } else if !turn.is_grounded() {
        because!(turn, "has no floor, so sank");
        turn.lose_field();
        turn.lemming.y += turn.ground(0).min(turn.falling_speed());
    }
}

pub fn go_off(turn: &mut Turn<impl Observer>) {
    if turn.lemming.action == Exploder {
        because!(turn, "exploded");
        turn.cut(Tool::Bomb, &masks::CRATER);
        turn.leave(Fate::Exploded);
    } else {
        because!(turn, "turned to stone");
        turn.build(&masks::STONE, 0);
        turn.leave(Fate::Petrified);
    }
    turn.world.linger = turn.world.linger.max(EXPLOSION_FRAMES);
}
