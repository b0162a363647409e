//! How far a lemming may fall from a ledge.

use lemmus_engine::{Game, Material, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ruler {
    /// In the pointer's column, and level with the nearest ledge if one is close.
    pub top: Point,
    pub safe_fall: i32,
    /// How far it is down to the ground, if there is any.
    pub drop: Option<i32>,
}

impl Ruler {
    pub fn at(game: &Game, pointer: Point) -> Self {
        let (terrain, profile) = (game.terrain(), game.profile());
        let is_solid = |at: Point| terrain.material(terrain.topology().wrap(at)) != Material::Air;
        let is_surface = |at: Point| is_solid(at) && !is_solid(at.offset(0, -1));
        let near = -profile.body_height..=profile.body_height;
        let ledge = (near.clone().flat_map(|dx| near.clone().map(move |dy| (dx, dy))))
            .filter(|&(dx, dy)| is_surface(pointer.offset(dx, dy)))
            .min_by_key(|(dx, dy)| dx * dx + dy * dy);
        let top = pointer.offset(0, ledge.map_or(0, |(_, dy)| dy));
        let drop = (1..terrain.topology().height).find(|&depth| is_surface(top.offset(0, depth)));
        Self { top, safe_fall: profile.safe_fall, drop }
    }

    pub fn is_fatal(&self) -> bool {
        self.drop.is_none_or(|drop| drop > self.safe_fall)
    }
}
