//! Everything that decides how a level looks, as plain data.

mod counter;
mod lemmings;
mod object;
mod recolouring;
mod script;
mod team;

use lemmus_engine::{Lemming, Skill};

pub use self::counter::Counter;
pub use self::lemmings::{Aftermath, Animation, Fuse, Gear, LemmingArt, Nudge, Sequence, Sprite};
pub use self::object::{Layer, Motion, ObjectArt};
pub use self::recolouring::{Recolouring, Wearer};
pub use self::script::{Condition, Drift, Pace, Script, Step};
pub use self::team::{BADGE_SIDE, TeamArt, team_badge, team_colour};
use crate::{Colour, Picture};

#[derive(Clone, Debug, Default)]
pub struct Art {
    pub backdrop: Backdrop,
    /// The size of the map. A pixel shows wherever the terrain is solid and is not a brick.
    pub terrain: Picture,
    /// Whether what is behind the terrain shows through any of it. That is slower to draw.
    pub is_terrain_translucent: bool,
    pub bricks: BrickColours,
    /// By [`lemmus_engine::Terrain::shade`]. A brick with a shade that is not here takes [`Art::bricks`].
    pub brick_shades: Vec<Colour>,
    /// Those of one layer are drawn in this order.
    pub objects: Vec<ObjectArt>,
    pub counters: Vec<Counter>,
    pub lemmings: LemmingArt,
    /// By team. Single play has none.
    pub teams: Vec<TeamArt>,
    pub icons: Vec<(Skill, Picture)>,
}

impl Art {
    /// In its team's colours.
    pub fn animation(&self, lemming: &Lemming) -> Option<&Animation> {
        let own =
            self.teams.get(lemming.team.index()).and_then(|it| it.actions.get(usize::from(lemming.action.number)));
        own.or_else(|| self.lemmings.animation(lemming))
    }

    /// Where there are teams, a brick's shade is its builder's team.
    pub fn brick_colours(&self, shade: u8) -> BrickColours {
        let (team, flat) = (self.teams.get(usize::from(shade)), self.brick_shades.get(usize::from(shade)));
        team.map(|team| team.bricks).or(flat.copied().map(BrickColours::flat)).unwrap_or(self.bricks)
    }

    /// The picture for a skill's button.
    pub fn icon(&self, skill: Skill) -> Option<&Picture> {
        self.icons.iter().find(|(own, _)| *own == skill).map(|(_, icon)| icon)
    }
}

#[derive(Clone, Debug)]
pub enum Backdrop {
    Plain(Colour),
    /// The size of the map, and opaque.
    Painted(Picture),
}

impl Default for Backdrop {
    fn default() -> Self {
        Self::Plain(crate::colour::BLACK)
    }
}

/// The colours of whatever lemmings add to the terrain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BrickColours {
    pub top: Colour,
    pub middle: Colour,
    pub underside: Colour,
}

impl BrickColours {
    pub const fn flat(colour: Colour) -> Self {
        Self { top: colour, middle: colour, underside: colour }
    }
}
