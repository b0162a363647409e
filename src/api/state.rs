use lemmus_engine as engine;

/// The numbers on the panel.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// How many lemmings have come out so far.
    pub released: u32,
    /// How many are on the map.
    pub in_play: u32,
    /// How many are home.
    pub saved: u32,
    /// `None` where the rules have no release rate.
    pub release_rate: Option<u32>,
    /// By the game's own clock. `None` where there is no time limit.
    pub seconds_left: Option<u32>,
}

impl Status {
    pub(super) fn of(status: engine::Status) -> Self {
        let engine::Status { released, in_play, saved, release_rate, seconds_left, .. } = status;
        Self { released, in_play, saved, release_rate: release_rate.map(|rate| rate.now.into()), seconds_left }
    }
}

/// A lemming at one frame.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lemming {
    /// Counts from 0 in order of release.
    pub id: u32,
    /// The column that it stands in.
    pub x: i32,
    /// The row of the floor that it stands on. Under Lix's rules, two rows above that.
    pub y: i32,
    /// The way that it faces.
    pub direction: Direction,
    /// What players call a lemming that does what this one is doing: `walker`, `faller`, `builder` and so on.
    pub action: &'static str,
    /// What it can do from now on.
    pub abilities: Abilities,
    /// How many frames it has until it goes off, if a fuse is burning.
    pub fuse: Option<u32>,
}

/// The skills that last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is what the skill of that name gives")]
pub struct Abilities {
    pub climbs: bool,
    pub floats: bool,
    pub runs: bool,
    pub slides: bool,
    pub swims: bool,
    pub glides: bool,
    pub disarms: bool,
}

impl Lemming {
    pub(super) fn of(lemming: engine::Lemming) -> Self {
        let engine::Abilities { climbs, floats, runs, slides, swims, glides, disarms } = lemming.abilities;
        let abilities = Abilities { climbs, floats, runs, slides, swims, glides, disarms };
        let (direction, fuse) = (Direction::of(lemming.direction), lemming.fuse.map(u32::from));
        let engine::Point { x, y } = lemming.position;
        Self { id: lemming.id.0.into(), x, y, direction, action: lemming.action.name, abilities, fuse }
    }
}

/// The way that a lemming faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards smaller x.
    Left,
    /// Towards larger x.
    Right,
}

impl Direction {
    pub(super) fn of(direction: engine::Direction) -> Self {
        match direction {
            engine::Direction::Left => Self::Left,
            engine::Direction::Right => Self::Right,
        }
    }
}
