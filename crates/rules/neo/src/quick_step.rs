//! Short cuts for the commonest turns by far: walking, falling and blocking where nothing happens.
//!
//! They are no rules of their own. Each does what `actions` would, or nothing; a game that is observed never takes
//! them, and the property tests hold the two against each other.

use lemmus_engine::{Direction, LemmingId, PlaneReader, Point};

use crate::action::Action;
use crate::effort::WorkCount;
use crate::fields::Fields;
use crate::lemming::Lemming;
use crate::setup::Ability;
use crate::turn::{DROP, WALL, ground_in};
use crate::world::World;

const FALLING_SPEED: i32 = 3;

/// Takes these lemmings' turns until one needs the full rules, and says how many it took.
#[inline]
pub fn take_turns(world: &mut World, ids: &[LemmingId]) -> usize {
    let view = QuickView {
        solid: world.terrain.solid().reader(),
        near_triggers: world.gadgets.triggers().near(),
        fields: &world.fields,
    };
    let mut taken = 0;
    for id in ids {
        let lemming = &mut world.lemmings[id.index()];
        if view.take_turn(lemming, &mut world.work).is_none() {
            break;
        } else if lemming.is_zombie {
            world.zombie_areas.leave(lemming);
        }
        taken += 1;
    }
    if taken > 0 {
        world.announced = None;
    }
    taken
}

/// What a lemming sees of the world, in few enough words to stay in registers from one to the next.
#[derive(Clone, Copy)]
struct QuickView<'a> {
    solid: PlaneReader<'a>,
    near_triggers: PlaneReader<'a>,
    fields: &'a Fields,
}

impl QuickView<'_> {
    /// Takes the whole turn, or leaves the lemming as it was and gives `None`.
    #[inline(always)]
    fn take_turn(self, lemming: &mut Lemming, work: &mut WorkCount) -> Option<()> {
        if lemming.fuse == 1 || lemming.journey.is_some() {
            return None;
        }
        let (end, direction, poses) = match lemming.action {
            Action::Walker => self.walk(lemming).map(|(end, direction)| (end, direction, Action::Walker.poses()))?,
            Action::Faller => (self.fall(lemming)?, lemming.direction, Action::Faller.poses()),
            Action::Blocker => (self.stand(lemming)?, lemming.direction, Action::Blocker.poses()),
            _ => return None,
        };
        let is_pushed = self.fields.at(end, work).is_some_and(|field| field.push(end) == Some(direction.opposite()));
        if end.y <= 0 || is_pushed || self.near_triggers.column(end.x, end.y)? & 1 != 0 {
            return None;
        }
        if lemming.action == Action::Faller {
            lemming.count_fall(FALLING_SPEED as i16);
        }
        lemming.move_to(end);
        (lemming.direction, lemming.began_as) = (direction, lemming.action);
        // Each of these actions has a power of two of poses.
        (lemming.pose, lemming.age) = ((lemming.pose + 1) & (poses - 1), lemming.age + 1);
        lemming.fuse = lemming.fuse.saturating_sub(1);
        (lemming.last_portal, lemming.last_splitter) = (None, None);
        Some(())
    }

    #[inline(always)]
    fn walk(self, lemming: &Lemming) -> Option<(Point, Direction)> {
        let ahead = lemming.offset(1, 0);
        let ground = ground_in(self.solid.column(ahead.x, ahead.y - WALL)?);
        if lemming.is_held || lemming.can(Ability::Slide) && ground > 0 {
            None
        } else if (-2..DROP).contains(&ground) {
            Some((ahead.offset(0, ground), lemming.direction))
        } else if ground == -WALL && !lemming.can(Ability::Climb) {
            Some((self.stand(lemming)?, lemming.direction.opposite()))
        } else {
            None
        }
    }

    #[inline(always)]
    fn fall(self, lemming: &Lemming) -> Option<Point> {
        let end = lemming.offset(0, FALLING_SPEED);
        let is_clear = self.solid.column(lemming.x, lemming.y)? & ((1 << FALLING_SPEED) - 1) == 0;
        (is_clear && self.fields.map().contains(end) && !lemming.survives_falls()).then_some(end)
    }

    #[inline(always)]
    fn stand(self, lemming: &Lemming) -> Option<Point> {
        (self.solid.column(lemming.x, lemming.y)? & 1 != 0).then_some(lemming.position())
    }
}
