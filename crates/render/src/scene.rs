//! The part of a game's state that can be seen.

use lemmus_engine::{Frame, Game, Lemming, Terrain, Zone};

use crate::Art;
use crate::art::Motion;

/// Usually made by [`Scene::of`]. Change its fields to show what no game holds, such as a half-finished frame.
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    pub frame: Frame,
    pub terrain: &'a Terrain,
    /// In order of release. Those that have left play belong here too, for their explosions.
    pub lemmings: Vec<Lemming>,
    /// When each of the rules' objects last went off.
    pub fired_at: Vec<Option<Frame>>,
    pub zones: Vec<Zone>,
}

impl<'a> Scene<'a> {
    pub fn of(game: &'a Game, art: &Art) -> Self {
        let triggered = art.objects.iter().filter_map(|object| match object.motion {
            Motion::Triggered { object, .. } => Some(object + 1),
            _ => None,
        });
        Self {
            frame: game.frame(),
            terrain: game.terrain(),
            lemmings: game.lemmings().collect(),
            fired_at: (0..triggered.max().unwrap_or(0)).map(|object| game.gadget(object).fired_at).collect(),
            zones: game.zones(),
        }
    }

    /// Terrain with nobody on it, before the first frame.
    pub fn empty(terrain: &'a Terrain) -> Self {
        Self { frame: 0, terrain, lemmings: Vec::new(), fired_at: Vec::new(), zones: Vec::new() }
    }

    pub fn lemmings_in_play(&self) -> impl DoubleEndedIterator<Item = &Lemming> {
        self.lemmings.iter().filter(|lemming| lemming.is_in_play())
    }
}
