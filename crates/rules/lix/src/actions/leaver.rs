//! Splatters, burners, drowners and exiters, who only play out their last poses.

use lemmus_engine::{Fate, Observer};

use super::tumbler;
use crate::activity::Activity;
use crate::seats::TeamSet;
use crate::turn::Turn;

pub fn splat(turn: &mut Turn<impl Observer>) {
    begin(turn, Activity::Splatter, Fate::Splatted, if tumbler::is_head_first(turn.lix) { 10 } else { 0 });
}

pub fn burn(turn: &mut Turn<impl Observer>) {
    turn.explain(format_args!("touched fire, so burned"));
    begin(turn, Activity::Burner, Fate::Burned, 0);
}

pub fn drown(turn: &mut Turn<impl Observer>) {
    turn.explain(format_args!("touched water, so drowned"));
    begin(turn, Activity::Drowner, Fate::Drowned, if tumbler::is_head_first(turn.lix) { 6 } else { 0 });
}

/// She counts as saved from this moment.
pub fn exit(turn: &mut Turn<impl Observer>, scorers: TeamSet) {
    turn.explain(format_args!("reached a goal, so is saved"));
    for team in scorers.iter() {
        turn.world.teams.score(team, turn.world.frame);
    }
    begin(turn, Activity::Exiter, Fate::Saved, 0);
}

fn begin(turn: &mut Turn<impl Observer>, activity: Activity, fate: Fate, pose: i8) {
    turn.switch(activity, pose);
    turn.seal(fate);
}

pub fn act(turn: &mut Turn<impl Observer>, fate: Fate) {
    let last_pose = match (fate, turn.lix.pose) {
        (Fate::Splatted, ..=8) => 8,
        (Fate::Splatted, _) => 17,
        (Fate::Drowned, ..=4) => 4,
        (Fate::Saved, _) => 10,
        _ => 9,
    };
    turn.advance_until(last_pose, |turn| turn.leave(fate));
}
