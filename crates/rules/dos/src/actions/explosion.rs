//! An explosion lasts one frame, and leaves a crater.

use lemmus_engine::{Change, Fate, Observer};

use super::triggers::Triggers;
use crate::masks;
use crate::trigger_map::Cell;
use crate::turn::{Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) -> Triggers {
    turn.give_field_back();
    match turn.cell(turn.lemming.position()) {
        Cell::STEEL => because!(turn, "exploded on steel, so left no crater"),
        Cell::WATER => because!(turn, "exploded in water, so left no crater"),
        _ => {
            because!(turn, "exploded");
            turn.edit(&masks::BLAST, turn.lemming.position(), Change::Removed);
        }
    }
    turn.world.last_explosion = Some(turn.world.frame);
    turn.announce(Fate::Exploded);
    turn.leave(Fate::Exploded);
    Triggers::Skip
}
