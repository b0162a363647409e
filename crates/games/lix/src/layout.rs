//! A level put together from its tiles.

use std::fmt;
use std::sync::Arc;

use image::RgbaImage;
use lemmus_engine::{Direction, Terrain};
use lemmus_files::{FormatError, FormatResult};
use lemmus_lix_rules::{Effect, FRAMES_A_SECOND, Setup};

use crate::group::{self, Cost};
use crate::level::{Placement, TileOrGroup};
use crate::piece::{LandPiece, Placed, Silhouette};
use crate::tiles::Tile;
use crate::{LevelHeader, LixLevel, PlacedGadget, Tiles, paint};

/// A playable level with every tile found and in its place.
#[derive(Clone)]
pub struct Layout {
    header: LevelHeader,
    gadgets: Vec<PlacedGadget>,
    pieces: Vec<Placed>,
}

impl Layout {
    /// Fails if a tile is missing or damaged, naming it and its line, or if there is no hatch.
    pub fn of(level: &LixLevel, tiles: &Tiles) -> FormatResult<Self> {
        let layout = Self::unfinished(level, tiles)?;
        if !layout.gadgets.iter().any(|gadget| matches!(gadget.tile.effect, Effect::Hatch(_))) {
            return Err(FormatError::new("the level has no hatch"));
        }
        Ok(layout)
    }

    /// The same for a level that is being made, which may have no hatch yet.
    pub(crate) fn unfinished(level: &LixLevel, tiles: &Tiles) -> FormatResult<Self> {
        let mut cost = Cost::default();
        let parts = Parts::load(level, tiles, &mut cost)?;
        let gadgets: Vec<_> = level.gadgets.iter().filter_map(|placement| parts.gadget(placement)).collect();
        let mut pieces = Vec::with_capacity(level.terrain.len());
        for placement in &level.terrain {
            let Some(placed) = parts.terrain(placement) else { continue };
            cost.draw(placed.piece.pixels())?;
            if placement.flags.goes_behind {
                group::put_behind(&mut pieces, placed, level.header.topology, &mut cost)?;
            } else {
                pieces.push(placed);
            }
        }
        Ok(Self { header: level.header.clone(), gadgets, pieces })
    }

    pub fn header(&self) -> &LevelHeader {
        &self.header
    }

    /// In the order by which the rules number objects.
    pub fn gadgets(&self) -> &[PlacedGadget] {
        &self.gadgets
    }

    /// What the rules need for single play. No colour is read for it.
    pub fn setup(&self) -> Setup {
        let LevelHeader { topology, lixes, required, spawn_interval, bomb, .. } = self.header;
        let Silhouette { solid, steel, .. } = Silhouette::of(&self.pieces, topology);
        let terrain = Terrain::new(solid).with_wrapping(topology.wraps_x, topology.wraps_y);
        Setup {
            terrain: steel.into_iter().fold(terrain, Terrain::with_steel),
            lixes,
            required,
            spawn_interval,
            skills: self.header.skills().collect(),
            bomb,
            gadgets: self.gadgets.iter().map(PlacedGadget::for_rules).collect(),
            overtime: self.header.seconds.saturating_mul(FRAMES_A_SECOND),
            lineup: None,
        }
    }

    /// The terrain in colour, as large as the map. Exactly the pixels of air have an alpha of 0.
    pub fn paint(&self, tiles: &Tiles) -> FormatResult<RgbaImage> {
        paint::paint(&self.pieces, self.header.topology, tiles)
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Layout").field("header", &self.header).finish_non_exhaustive()
    }
}

/// What each [`TileOrGroup`] of a level stands for.
struct Parts {
    tiles: Vec<Tile>,
    groups: Vec<Option<Arc<LandPiece>>>,
}

impl Parts {
    fn load(level: &LixLevel, tiles: &Tiles, cost: &mut Cost) -> FormatResult<Self> {
        let mut parts = Self { tiles: Vec::new(), groups: Vec::new() };
        for named in &level.tiles {
            let tile = tiles.tile(&named.name).map_err(|error| named.blame(error))?;
            cost.keep(tile.pixels())?;
            parts.tiles.push(tile);
        }
        for members in &level.groups {
            let group = group::merge(members.iter().filter_map(|member| parts.terrain(member)).collect(), cost)?;
            parts.groups.push(group.map(|group| group.piece));
        }
        Ok(parts)
    }

    fn terrain(&self, &Placement { what, at, flags }: &Placement) -> Option<Placed> {
        let piece = match what {
            TileOrGroup::Group(group) => self.groups[group].clone()?,
            TileOrGroup::Tile(tile) => match &self.tiles[tile] {
                Tile::Terrain(piece) => piece.clone(),
                Tile::Gadget(_) => return None,
            },
        };
        Some(Placed { piece, at, orientation: flags.orientation, erases: flags.erases })
    }

    fn gadget(&self, placement: &Placement) -> Option<PlacedGadget> {
        let TileOrGroup::Tile(tile) = placement.what else { return None };
        let Tile::Gadget(tile) = &self.tiles[tile] else { return None };
        let facing = if placement.flags.orientation.turns % 2 == 1 { Direction::Left } else { Direction::Right };
        Some(PlacedGadget { tile: tile.clone(), at: placement.at, facing })
    }
}
