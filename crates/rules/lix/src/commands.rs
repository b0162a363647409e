//! Which lix takes which skill, and what it makes of her.

use lemmus_engine::{Observer, Refusal, Skill};

use crate::Bomb;
use crate::actions::{basher, blocker, builder, cuber, digger, fallback, jumper, miner, platformer};
use crate::activity::Activity;
use crate::lix::Lix;
use crate::profile::has_skill;
use crate::turn::Turn;

/// The pose that an assignment leaves her in, so that her next act brings her to the first.
const JUST_ASSIGNED: i8 = -1;

/// How free her activity leaves her.
#[derive(Clone, Copy, PartialEq)]
enum Occupation {
    Idle,
    /// In the air, on a wall or on her face.
    Helpless,
    Blocking,
    Working,
}

impl Occupation {
    fn of(lix: &Lix) -> Self {
        match lix.activity {
            Activity::Walker | Activity::Runner | Activity::Lander => Self::Idle,
            Activity::Stunner(_) if lix.pose >= 16 => Self::Idle,
            Activity::Ascender if lix.pose >= 5 => Self::Idle,
            Activity::Blocker => Self::Blocking,
            Activity::Shrugger | Activity::PlatformShrugger => Self::Working,
            activity if activity.skill().is_some() => Self::Working,
            _ => Self::Helpless,
        }
    }
}

/// Whether she has her feet on the ground and her hands free. A goal asks the same.
pub fn can_take_up_work(lix: &Lix) -> bool {
    matches!(Occupation::of(lix), Occupation::Idle | Occupation::Working)
}

/// Why she refuses a skill, or else how strongly the cursor prefers her for it.
pub fn priority(lix: &Lix, skill: Skill) -> Result<u32, Refusal> {
    let is_bomb = Bomb::of(skill).is_some();
    let has_it = match skill {
        Skill::Runner => Some(lix.abilities.runs),
        Skill::Climber => Some(lix.abilities.climbs),
        Skill::Floater => Some(lix.abilities.floats),
        _ => is_bomb.then_some(lix.primed.is_some()),
    };
    match Occupation::of(lix) {
        _ if !has_skill(skill) && !is_bomb => Err(Refusal::Unsupported),
        _ if !lix.is_alive() => Err(Refusal::Busy),
        _ if has_it == Some(true) => Err(Refusal::AlreadyHas),
        Occupation::Idle => Ok(3000),
        Occupation::Helpless if has_it.is_some() => Ok(2000),
        Occupation::Blocking if is_bomb || skill == Skill::Walker => Ok(6000),
        Occupation::Blocking if has_it.is_some() => Ok(1000),
        Occupation::Working if lix.activity.skill() != Some(skill) => Ok(5000),
        Occupation::Working if lix.activity.bricks().is_some() => Ok(1000),
        _ => Err(Refusal::Busy),
    }
}

/// She must be one who accepts the skill.
pub fn assign(turn: &mut Turn<impl Observer>, skill: Skill) {
    match (skill, &mut turn.lix.activity) {
        (Skill::Climber, _) => turn.lix.abilities.climbs = true,
        (Skill::Floater, _) => turn.lix.abilities.floats = true,
        (Skill::Runner, Activity::Walker) => {
            turn.lix.abilities.runs = true;
            turn.switch(Activity::Runner, 2);
        }
        (Skill::Runner, _) => turn.lix.abilities.runs = true,
        _ if let Some(bomb) = Bomb::of(skill) => turn.lix.prime(bomb, turn.world.teams.is_battle()),
        (Skill::Builder, Activity::Builder(builder)) => builder.bricks.queue(),
        (Skill::Platformer, Activity::Platformer(platformer)) => platformer.bricks.queue(),
        (Skill::Walker, _) => assign_walker(turn),
        (Skill::Jumper, _) => take_up(turn, jumper::begin),
        (Skill::Batter, _) => take_up(turn, |turn| turn.switch(Activity::Batter, 0)),
        (Skill::Blocker, _) => take_up(turn, |turn| turn.switch(Activity::Blocker, 0)),
        (Skill::Cuber, _) => take_up(turn, cuber::begin),
        (Skill::Builder, _) => take_up(turn, builder::begin),
        (Skill::Platformer, _) => take_up(turn, platformer::begin),
        (Skill::Basher, _) => take_up(turn, basher::begin),
        (Skill::Miner, _) => take_up(turn, miner::begin),
        (Skill::Digger, _) => take_up(turn, digger::begin),
        _ => {}
    }
}

/// Her act in the coming frame will move the pose on again.
fn take_up<'a, O>(turn: &mut Turn<'a, O>, begin: impl FnOnce(&mut Turn<'a, O>)) {
    begin(turn);
    turn.lix.pose -= 1;
}

/// The walker skill stops any work, and turns a lix who has none.
fn assign_walker(turn: &mut Turn<impl Observer>) {
    match turn.lix.activity {
        Activity::Blocker => return blocker::dismiss(turn),
        Activity::Platformer(_) if platformer::is_kneeling(turn.lix) => return platformer::stand_up(turn),
        Activity::Walker | Activity::Runner | Activity::Lander => turn.turn_round(),
        Activity::Stunner(_) | Activity::Ascender | Activity::Shrugger | Activity::PlatformShrugger => {
            fallback::walk(turn);
            turn.turn_round();
        }
        _ => fallback::walk(turn),
    }
    turn.lix.pose = JUST_ASSIGNED;
}
