//! The two activities in which others end: on her feet, or on her face.

use lemmus_engine::{Event, Observer};

use crate::activity::{Activity, Stunner};
use crate::turn::Turn;

pub fn walk(turn: &mut Turn<impl Observer>) {
    match turn.lix.activity {
        _ if turn.lix.abilities.runs => turn.switch(Activity::Runner, 0),
        // After the shortest of falls she carries on in mid-stride.
        Activity::Faller(faller) if faller.fallen == 0 || turn.lix.pose < 1 && faller.fallen <= 9 => {
            turn.switch(Activity::Walker, 8);
        }
        _ => turn.switch(Activity::Walker, 0),
    }
}

pub fn stun(turn: &mut Turn<impl Observer>) {
    turn.switch(Activity::Stunner(Stunner { frames_lain: 0 }), 0);
    turn.events.push(Event::Stunned(turn.lix.id));
}
