//! The trap is harmless from the start. A disarmer only takes its time.

use lemmus_engine::{Event, Observer};

use crate::turn::{Turn, because};

pub fn update(turn: &mut Turn<impl Observer>) {
    turn.lemming.count -= 1;
    if turn.lemming.count == 0 {
        because!(turn, "finished disarming the trap");
        turn.change_to(turn.lemming.resumes_as);
    } else if turn.lemming.pose.is_multiple_of(8) {
        turn.events.push(Event::Disarming(turn.lemming.id));
    }
}
