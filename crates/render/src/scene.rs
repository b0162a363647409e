//! The part of a game's state that can be seen.

use lemmus_engine::{Battle, Frame, GadgetState, Game, Lemming, TeamId, Terrain, Zone};

use crate::Art;
use crate::art::ObjectArt;

/// Usually made by [`Scene::of`]. Change its fields to show what no game holds, such as a half-finished frame.
#[derive(Clone, Debug)]
pub struct Scene<'a> {
    pub frame: Frame,
    pub terrain: &'a Terrain,
    /// By team, and then in order of release. Those that have left play belong here too, for their explosions.
    pub lemmings: Vec<Lemming>,
    /// By their numbers, as far as the art shows any.
    pub gadgets: Vec<GadgetState>,
    pub zones: Vec<Zone>,
    pub battle: Option<Battle>,
    /// A battle's hatches and exits, once for each of their owners.
    pub owned_zones: Vec<(Zone, TeamId)>,
    /// Puts a label of the physics view, such as `EXIT`, into another language. The lettering has only A to Z.
    pub translate: fn(&str) -> String,
}

impl<'a> Scene<'a> {
    pub fn of(game: &'a Game, art: &Art) -> Self {
        let shown = art.objects.iter().filter_map(ObjectArt::gadget).chain(art.counters.iter().map(|it| it.gadget));
        Self {
            frame: game.frame(),
            terrain: game.terrain(),
            lemmings: game.lemmings().collect(),
            gadgets: (0..shown.max().map_or(0, |last| last + 1)).map(|number| game.gadget(number)).collect(),
            zones: game.zones(),
            battle: game.battle(),
            owned_zones: game.owned_zones(),
            translate: str::to_owned,
        }
    }

    /// Terrain with nobody on it, before the first frame.
    pub fn empty(terrain: &'a Terrain) -> Self {
        Self {
            frame: 0,
            terrain,
            lemmings: Vec::new(),
            gadgets: Vec::new(),
            zones: Vec::new(),
            battle: None,
            owned_zones: Vec::new(),
            translate: str::to_owned,
        }
    }

    pub fn lemmings_in_play(&self) -> impl DoubleEndedIterator<Item = &Lemming> {
        self.lemmings.iter().filter(|lemming| lemming.is_in_play())
    }
}
