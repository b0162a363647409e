//! A short cut for the commonest turns by far: a walker's step to which nothing happens, and a blocker's standing.
//!
//! It is no rule of its own. It does what `actions` would, or nothing; a game that is observed never takes it, and the
//! property tests hold the two against each other.

use lemmus_engine::PlaneReader;

use crate::Action;
use crate::actions::walker::{STEPS, WALL, surface_in};
use crate::lemming::Lemming;
use crate::trigger_map::{Cell, TriggerReader};
use crate::world::World;

/// What a walker sees of the visible terrain and the triggers, in few enough words to stay in registers from one
/// lemming to the next.
#[derive(Clone, Copy)]
pub struct QuickStep<'a> {
    solid: PlaneReader<'a>,
    triggers: TriggerReader<'a>,
}

impl<'a> QuickStep<'a> {
    #[inline(always)]
    pub fn new(world: &'a World) -> Self {
        Self { solid: world.ground.visible.solid().reader(), triggers: world.triggers.reader() }
    }

    /// Takes the lemming's whole turn, or leaves it as it was and gives `None`.
    #[inline(always)]
    pub fn take(self, lemming: &mut Lemming) -> Option<()> {
        if lemming.action != Action::Walker || lemming.fuse == 1 {
            return self.stand(lemming);
        }
        let ahead = lemming.offset(1, 0);
        let surface = surface_in(self.solid.column(ahead.x, ahead.y - WALL)?);
        let (feet, direction) = if STEPS.contains(&surface) {
            (ahead.offset(0, surface), lemming.direction)
        } else if surface == -WALL && !lemming.climbs && !lemming.looks_like_shrugger {
            (ahead, lemming.direction.opposite())
        } else {
            return None;
        };
        if feet.y < Action::Walker.ceiling() {
            return None;
        }
        let (under, face) = self.triggers.at_feet_and_face(feet, direction)?;
        if under.acts_on_feet() && under != Cell::pushing(direction) {
            return None;
        }
        (lemming.x, lemming.y, lemming.direction) = (feet.x, feet.y, direction);
        (lemming.under, lemming.ahead) = (under, face);
        lemming.fuse = lemming.fuse.saturating_sub(1);
        lemming.age += 1;
        Some(())
    }

    #[inline(always)]
    fn stand(self, lemming: &mut Lemming) -> Option<()> {
        if lemming.action != Action::Blocker || lemming.fuse > 0 || self.solid.column(lemming.x, lemming.y)? & 1 == 0 {
            return None;
        }
        lemming.age += 1;
        Some(())
    }
}
