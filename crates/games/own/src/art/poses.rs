//! Which frame of the creature's strips shows in each pose of each action.

use lemmus_engine::Point;
use lemmus_neo_rules::Action as NeoAction;
use lemmus_render::art::{Nudge, Sequence};

use crate::physics::Physics;

/// The pictures of one action.
#[derive(Default)]
pub struct Poses {
    pub parts: Vec<StripPart>,
    pub sequence: Sequence,
    pub nudge: Nudge,
}

/// Some frames of one strip.
pub struct StripPart {
    pub strip: &'static str,
    /// `None` is all of them.
    pub frames: Option<&'static [usize]>,
    /// In the strip's own pixels, for rules that move a lemming at other moments than it was drawn for.
    pub shift: Point,
}

/// By the number of the action.
pub fn of(physics: Physics) -> Vec<Poses> {
    match physics {
        Physics::Dos => lemmus_dos_rules::Action::ALL.map(|action| whole(action.name())).into(),
        Physics::Lix => (0..=26).map(lix).collect(),
        Physics::Neo => NeoAction::ALL.map(neo).into(),
    }
}

fn neo(action: NeoAction) -> Poses {
    use NeoAction::*;
    let by_age = |poses: Poses, again_from| Poses { sequence: Sequence::ByAge { again_from }, ..poses };
    match action {
        Walker | Slider | Basher | Laserer | Disarmer => by_age(whole(action.name()), 0),
        Floater => some("floater", &[0, 0, 1, 1, 2, 2, 3, 3, 3, 4, 5, 6, 7, 7, 6, 5, 4]),
        Glider => some("glider", &[0, 0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7]),
        Dehoister => some("hoister", &[5, 5, 3, 2, 1, 0]).then("slider", &[0]),
        Swimmer => whole("swimmer").shifted(0, 2),
        Reacher => some("reacher", &[0, 1, 1, 2]),
        Shimmier => some("shimmier", &[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9]),
        Jumper => some("jumper", &[0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 4]),
        Exploder => whole("explosion"),
        Petrifier => some("stoner", &[15]),
        Sleeper => by_age(some("sleeper", &[0, 0, 0, 1, 1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6]), 7),
        _ => whole(action.name()),
    }
}

/// An action's number is its row in Lix's sprite sheet.
fn lix(number: u8) -> Poses {
    match number {
        1 => some("faller", &[0, 1, 2, 3, 0, 2]),
        2 => some("tumbler", &[0, 1, 0, 1, 0, 1, 2, 3, 2, 4, 5, 4, 5, 6, 7]),
        3 => some("stunner", &[0, 0, 1, 1, 2, 2, 3, 3, 2, 3, 4, 4, 5, 5, 4, 5]).then("lander", &[0, 1]),
        4 => whole("lander"),
        // These two have a second, shorter ending for one who comes down head first.
        5 => some("splatter", &[0, 1, 2, 3, 5, 7, 9, 12, 14, 15, 1, 2, 3, 5, 7, 9, 12, 14]),
        7 => some("drowner", &[0, 6, 10, 11, 13, 15, 10, 11, 12, 13]),
        6 => some("burner", &[0, 1, 3, 4, 5, 7, 8, 9, 11, 13]),
        8 => Poses { nudge: Nudge::TowardsExit, ..some("exiter", &[0, 0, 1, 1, 2, 3, 4, 4, 5, 6, 7]) },
        9 => some("walker", &[6, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7]),
        10 => some("runner", &[5, 0, 1, 2, 3, 4, 5]),
        // She climbs in the column beside the wall, and not inside it.
        11 => Poses {
            nudge: Nudge::TowardsWall { right: Point::new(2, -6), left: Point::new(-1, -6) },
            ..some("climber", &[0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 6, 7, 0, 0, 1, 2, 3, 4, 6, 7]).shifted(1, 0)
        },
        12 => some("hoister", &[1])
            .shifted(0, 1)
            .then("hoister", &[2])
            .then("hoister", &[3])
            .shifted(0, -1)
            .then("hoister", &[3])
            .then("hoister", &[4])
            .shifted(0, -1)
            .then("hoister", &[6]),
        13 => some("floater", &[0, 0, 1, 1, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 7, 6, 5, 4]),
        14 | 15 => some("ohnoer", &[13]),
        16 => some("blocker", &[12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15])
            .then("shrugger", &[7, 7, 7, 0]),
        // She rises as soon as her brick is laid, and steps onto it only later.
        17 => some("builder", &[1, 2, 3, 4, 5, 6, 8, 9])
            .then("builder", &[10, 11, 12, 13, 14])
            .shifted(0, 1)
            .then("platformer", &[15, 14])
            .then("builder", &[0]),
        18 | 20 => some("shrugger", &[0, 1, 2, 3, 4, 5, 6, 3, 4, 5, 6, 7]),
        // Her first brick lies on the floor, as a builder's does.
        19 => some("builder", &[7, 8, 9, 10, 11, 12, 14])
            .then("platformer", &[14, 15, 15, 0, 1, 2, 3, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15, 14, 15]),
        21 => some("basher", &[0, 0, 1, 1, 2, 3, 4, 5, 6, 8, 10, 11, 12, 13, 14, 15]),
        22 => some("miner", &[0, 1, 2, 2])
            .then("miner", &[4, 5, 6])
            .shifted(2, 1)
            .then("miner", &[7])
            .shifted(1, 1)
            .then("miner", &[8, 9])
            .shifted(0, 1)
            .then("miner", &[10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23]),
        23 => some("digger", &[4, 5, 6, 7, 4, 5, 6, 7, 10, 11, 12, 13, 14, 14, 15, 15, 0, 1, 2, 3]),
        24 => some("jumper", &[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 4, 2, 1, 2, 2]),
        25 => some("batter", &[1, 2, 3, 4, 5, 6, 7, 7, 0]),
        26 => whole("cuber"),
        _ => Poses::default(),
    }
}

fn whole(strip: &'static str) -> Poses {
    Poses { parts: vec![StripPart { strip, frames: None, shift: Point::default() }], ..Poses::default() }
}

fn some(strip: &'static str, frames: &'static [usize]) -> Poses {
    Poses::default().then(strip, frames)
}

impl Poses {
    fn then(mut self, strip: &'static str, frames: &'static [usize]) -> Self {
        self.parts.push(StripPart { strip, frames: Some(frames), shift: Point::default() });
        self
    }

    /// Moves the last part.
    fn shifted(mut self, x: i32, y: i32) -> Self {
        if let Some(part) = self.parts.last_mut() {
            part.shift = Point::new(x, y);
        }
        self
    }
}
