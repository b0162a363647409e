//! A turn inside a teleporter or a portal, and coming out at the other end.

use lemmus_engine::{Observer, Point};

use crate::action::Action;
use crate::lemming::{GadgetJourney, GadgetNumber};
use crate::path::ActTrail;
use crate::trigger_map::Trigger;
use crate::turn::{BRICKS, Turn, because};
use crate::{masks, surroundings};

/// The stages at which a portal moves its lemming, and lets it go.
const ACROSS: u8 = 4;
const OUT: u8 = 7;

/// Says whether the lemming goes on with its turn.
pub fn travel(turn: &mut Turn<impl Observer>, journey: GadgetJourney) -> bool {
    match journey {
        GadgetJourney::Receiver(receiver) if turn.world.gadgets.lets_out(receiver) => {
            because!(turn, "came out of a receiver");
            turn.lemming.journey = None;
            arrive(turn);
            return true;
        }
        GadgetJourney::Teleporter | GadgetJourney::Receiver(_) => because!(turn, "is being teleported"),
        GadgetJourney::Portal { entered, stage } => {
            because!(turn, "is passing through a portal");
            let stage = stage + 1;
            turn.lemming.journey = (stage < OUT).then_some(GadgetJourney::Portal { entered, stage });
            if stage == ACROSS {
                cross_portal(turn, entered);
            }
        }
    }
    false
}

fn cross_portal(turn: &mut Turn<impl Observer>, entered: GadgetNumber) {
    let gadgets = &turn.world.gadgets;
    // NeoLemmix crashes if the lemming has left all portals by now, as a swimmer can by rising.
    let from = gadgets.ready_at(Trigger::Portal, turn.lemming.position(), &mut turn.world.work).unwrap_or(entered);
    let to = gadgets.partner(from);
    let area = gadgets.gadget(to).area;
    turn.lemming.move_to(Point::new(area.x + (area.width + 1) / 2 - 1, area.rows().end - 1));
    turn.lemming.last_portal = Some(to);
    arrive(turn);
}

/// Nothing has emptied the slot of announcements, so it takes up whatever the last lemming to act left there.
fn arrive(turn: &mut Turn<impl Observer>) {
    let at = turn.lemming.position();
    surroundings::check(turn, ActTrail::from(at), Trigger::Portal | Trigger::Teleporter);
    turn.lemming.move_to(at);

    match turn.lemming.action {
        Action::Blocker => {
            if turn.has_room_for_field() {
                turn.gain_field();
            } else {
                because!(turn, "came out too near another blocker, so walked on");
                turn.change_to(Action::Walker);
            }
        }
        action @ (Action::Builder | Action::Platformer) => {
            let has_laid_brick = turn.lemming.pose >= 9;
            turn.lemming.is_stalled |= has_laid_brick;
            if has_laid_brick || turn.lemming.count < BRICKS {
                let footing =
                    if action == Action::Builder { &masks::BUILDER_FOOTING } else { &masks::PLATFORMER_FOOTING };
                turn.build(footing, 0);
            }
        }
        _ => {}
    }
}
