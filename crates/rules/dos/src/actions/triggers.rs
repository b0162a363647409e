//! The trigger test, which follows most updates.

use lemmus_engine::{Direction, Event, Fate, Observer};

use crate::Action;
use crate::trigger_map::{Cell, FACE};
use crate::turn::{Turn, because};

/// Whether an update is followed by the trigger test. Each action has its own moments for it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Triggers {
    Test,
    Skip,
}

#[inline]
pub fn test(turn: &mut Turn<impl Observer>) {
    if !turn.world.has_triggers_in_row(turn.lemming.y) {
        return;
    }
    let (feet, face) = (turn.lemming.position(), turn.lemming.offset(FACE, -FACE));
    (turn.lemming.under, turn.lemming.ahead) = (turn.cell(feet), turn.cell(face));
    if turn.lemming.under.acts_on_feet() {
        react(turn);
    }
}

fn react(turn: &mut Turn<impl Observer>) {
    match turn.lemming.under {
        Cell::EXIT if turn.lemming.action == Action::Faller => because!(turn, "was in an exit, which ignores fallers"),
        Cell::EXIT => meet(turn, "an exit", Action::Exiter, Fate::Saved),
        Cell::WATER => meet(turn, "water", Action::Drowner, Fate::Drowned),
        Cell::FIRE => meet(turn, "fire", Action::Burner, Fate::Burned),
        Cell::PUSH_LEFT => push(turn, Direction::Left),
        Cell::PUSH_RIGHT => push(turn, Direction::Right),
        cell => {
            if let Some(trap) = cell.trap() {
                spring(turn, trap);
            }
        }
    }
}

fn meet(turn: &mut Turn<impl Observer>, what: &str, action: Action, fate: Fate) {
    because!(turn, "had its feet in {what}");
    turn.change_to(action);
    turn.announce(fate);
}

/// Whatever the lemming is doing goes on in the new direction.
fn push(turn: &mut Turn<impl Observer>, direction: Direction) {
    if turn.lemming.direction != direction && !turn.lemming.is_flat {
        because!(turn, "met a blocker's field, so turned {}", direction.name());
        turn.lemming.turn();
    }
}

fn spring(turn: &mut Turn<impl Observer>, trap: usize) {
    let (frame, trap) = (turn.world.frame, &mut turn.world.traps[trap]);
    if trap.frames_until_ready(frame) > 0 {
        because!(turn, "passed a trap that was still busy");
        return;
    }
    trap.fired_at = Some(frame);
    let gadget = trap.object;
    because!(turn, "sprang a trap");
    turn.announce(Fate::Trapped);
    turn.events.push(Event::GadgetFired(gadget));
    turn.leave(Fate::Trapped);
}
