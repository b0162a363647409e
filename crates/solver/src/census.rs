//! Who will come out of which hatch, learnt by letting them all out.

use lemmus_engine::{Abilities, Direction, Frame, Game, Lemming, LemmingId, Nature, Point};

use crate::halt::Halt;

/// Those who come out later than this are taken to follow the pattern of the first.
const LONGEST_WATCH: Frame = 20_000;

/// The lemmings that come out at one place and alike.
#[derive(Clone, Debug)]
pub struct Hatch {
    pub place: (Point, Direction),
    pub abilities: Abilities,
    pub nature: Nature,
    /// With the frame in which each comes out, unless the release rate is changed.
    pub lemmings: Vec<(LemmingId, Frame)>,
}

impl Hatch {
    pub fn ids(&self) -> impl Iterator<Item = LemmingId> {
        self.lemmings.iter().map(|&(id, _)| id)
    }

    pub fn has(&self, id: LemmingId) -> bool {
        self.lemmings.binary_search_by_key(&id, |&(id, _)| id).is_ok()
    }

    fn is_of(&self, lemming: &Lemming) -> bool {
        (self.place, self.abilities, self.nature)
            == ((lemming.position, lemming.direction), lemming.abilities, lemming.extras.nature)
    }
}

/// In the order of their first lemmings.
pub fn hatches(start: &Game, halt: &Halt) -> Vec<Hatch> {
    let (status, mut game, mut events) = (start.status(), start.clone(), Vec::new());
    start.lemmings_in_play().for_each(|lemming| game.dismiss(lemming.id));
    let (mut hatches, mut pattern) = (Vec::<Hatch>::new(), Vec::new());
    for (turn, id) in (status.released..status.released + status.waiting).map(|id| LemmingId(id as u16)).enumerate() {
        while game.lemming(id).is_none() && game.frame() < start.frame() + LONGEST_WATCH && !halt.is_set() {
            events.clear();
            game.advance(&mut events);
        }
        if let Some(lemming) = game.lemming(id) {
            game.dismiss(id);
            pattern.push(hatches.iter().position(|hatch| hatch.is_of(&lemming)).unwrap_or_else(|| {
                let (place, nature) = ((lemming.position, lemming.direction), lemming.extras.nature);
                hatches.push(Hatch { place, abilities: lemming.abilities, nature, lemmings: Vec::new() });
                hatches.len() - 1
            }));
        }
        let Some(turn) = turn.checked_rem(pattern.len()) else { break };
        hatches[pattern[turn]].lemmings.push((id, game.frame()));
    }
    hatches
}
