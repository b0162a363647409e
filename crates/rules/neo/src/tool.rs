//! What stops each way of removing terrain.

use std::fmt;

use enumset::EnumSet;
use lemmus_engine::{Arrow, Direction, Point, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Bomb,
    Digger,
    Miner,
    Basher,
    /// The fencer's and the laserer's.
    Rising,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Steel,
    Arrows,
}

impl Tool {
    /// The one-way marks that it cannot cut.
    pub fn stopped_by(self, facing: Direction) -> EnumSet<Arrow> {
        let against = if facing == Direction::Right { Arrow::Left } else { Arrow::Right };
        match self {
            Self::Bomb => EnumSet::empty(),
            Self::Digger => Arrow::Up.into(),
            Self::Miner => against | Arrow::Up,
            Self::Basher => against | Arrow::Up | Arrow::Down,
            Self::Rising => against | Arrow::Down,
        }
    }

    #[inline]
    pub fn obstacle(self, terrain: &Terrain, at: Point, facing: Direction) -> Option<Obstacle> {
        if terrain.steel().is_some_and(|steel| steel.get(at.x, at.y)) {
            return Some(Obstacle::Steel);
        }
        terrain.arrow(at).filter(|&arrow| self.stopped_by(facing).contains(arrow)).map(|_| Obstacle::Arrows)
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Steel => "steel",
            Self::Arrows => "arrows that point against it",
        })
    }
}
