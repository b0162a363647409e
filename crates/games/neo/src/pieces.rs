//! A level's pieces of terrain and its groups, as pictures of alpha or of colour.

use std::sync::Arc;

use lemmus_engine::{Point, Rect};
use lemmus_files::{FormatError, FormatResult};
use lemmus_library::document::Facing;
use lemmus_render::Raster;
use rustc_hash::FxHashMap;

use crate::aliases::{Named, PieceName};
use crate::level::{NeoLevel, PieceOrGroup, TerrainGroup, TerrainUse};
use crate::limits;
use crate::pixel::Pixel;
use crate::resizing::SliceMargins;
use crate::styles::{self, Styles, TerrainPiece};
use crate::syntax::quoted;

/// Keeps a level from taking minutes or gigabytes.
#[derive(Default)]
pub struct PixelBudget {
    kept: u64,
    drawn: u64,
}

impl PixelBudget {
    pub fn keep(&mut self, pixels: u64) -> FormatResult<()> {
        spend(&mut self.kept, pixels, limits::DISTINCT_PIXELS, "its different pictures have")
    }

    pub fn draw(&mut self, pixels: u64) -> FormatResult<()> {
        spend(&mut self.drawn, pixels, limits::DRAWN_PIXELS, "its pieces cover")
    }
}

fn spend(spent: &mut u64, pixels: u64, limit: u64, what: &str) -> FormatResult<()> {
    *spent = spent.saturating_add(pixels);
    if *spent > limit { Err(FormatError::new(format!("{what} more than the limit of {limit} pixels"))) } else { Ok(()) }
}

/// One use of a piece or group, ready to be drawn.
pub struct Stamp<T> {
    pub picture: Arc<Raster<T>>,
    pub corner: Point,
    pub is_steel: bool,
}

struct PiecePixels<T> {
    picture: Arc<Raster<T>>,
    is_steel: bool,
    origin: Point,
    /// A group has none.
    piece: Option<Arc<TerrainPiece>>,
}

pub struct Pieces<T> {
    shapes: FxHashMap<PieceOrGroup, PiecePixels<T>>,
    oriented: FxHashMap<(PieceOrGroup, Facing), Arc<Raster<T>>>,
    budget: PixelBudget,
}

impl<T: Pixel> Pieces<T> {
    /// Reads the pieces that the level really uses, and puts its groups together.
    pub fn of(
        level: &NeoLevel,
        styles: &Styles,
        picture_of: impl Fn(&TerrainPiece) -> FormatResult<Arc<Raster<T>>>,
    ) -> FormatResult<Self> {
        let mut pieces =
            Self { shapes: FxHashMap::default(), oriented: FxHashMap::default(), budget: PixelBudget::default() };
        let (piece_uses, group_uses) = uses(level);
        for (place, (name, usage)) in level.pieces.iter().zip(piece_uses).enumerate() {
            if usage != Usage::Unused {
                let piece = find(styles, name, usage)?;
                let (picture, is_steel) = (picture_of(&piece)?, piece.is_steel);
                let shape = PiecePixels { picture, is_steel, origin: Point::default(), piece: Some(piece) };
                pieces.budget.keep(shape.picture.bounds().pixel_count())?;
                pieces.shapes.insert(PieceOrGroup::Piece(place), shape);
            }
        }
        for (place, (group, usage)) in level.groups.iter().zip(group_uses).enumerate() {
            if usage != Usage::Unused {
                let shape = pieces.put_together(group)?;
                pieces.shapes.insert(PieceOrGroup::Group(place), shape);
            }
        }
        Ok(pieces)
    }

    /// `None` if no part of it is within `bounds`.
    pub fn stamp(&mut self, used: &TerrainUse, bounds: Rect) -> FormatResult<Option<Stamp<T>>> {
        let (area, facing) = (self.area(used), used.placement.facing);
        let seen = area.intersection(bounds);
        if seen.is_empty() {
            return Ok(None);
        }
        self.budget.draw(seen.pixel_count())?;
        let PiecePixels { picture, is_steel, piece, .. } = &self.shapes[&used.what];
        let mut stamp = Stamp { picture: picture.clone(), corner: area.corner(), is_steel: *is_steel };
        if let Some(known) = self.oriented.get(&(used.what, facing)) {
            stamp.picture = known.clone();
        } else if facing != Facing::default() {
            self.budget.keep(picture.bounds().pixel_count())?;
            stamp.picture = Arc::new(facing.apply(picture));
            self.oriented.insert((used.what, facing), stamp.picture.clone());
        }
        if stamp.picture.size() != [area.width, area.height] {
            let margins = piece.as_ref().map_or(SliceMargins::default(), |it| it.margins.oriented_as_terrain(facing));
            let part = seen.offset(-area.x, -area.y);
            stamp.picture = Arc::new(margins.resize(&stamp.picture, [area.width, area.height], part));
            stamp.corner = seen.corner();
        }
        Ok(Some(stamp))
    }

    /// Where a group's picture starts, among its members.
    pub fn origin(&self, used: &TerrainUse) -> Point {
        self.shapes[&used.what].origin
    }

    pub fn area(&self, TerrainUse { what, placement, .. }: &TerrainUse) -> Rect {
        let (shape, facing) = (&self.shapes[what], placement.facing);
        let [width, height] = match &shape.piece {
            Some(piece) => piece.resizing.size(shape.picture.size(), facing, piece.resolved.size(placement.size)),
            None => facing.size(shape.picture.size()),
        };
        Rect::new(placement.corner.x, placement.corner.y, width, height)
    }

    fn put_together(&mut self, group: &TerrainGroup) -> FormatResult<PiecePixels<T>> {
        let fault = |cause: &str| FormatError::new(format!("the group {} {cause}", quoted(&group.name)));
        let solid_members = || group.members.iter().filter(|member| !member.erases);
        let is_steel = solid_members().any(|member| self.shapes[&member.what].is_steel);
        if solid_members().any(|member| self.shapes[&member.what].is_steel != is_steel) {
            return Err(fault("mixes steel with earth"));
        }
        let bounds = Rect::enclosing(solid_members().map(|member| self.area(member)));
        if bounds.pixel_count() > limits::MAP_PIXELS {
            return Err(fault(&format!("has more than the limit of {} pixels", limits::MAP_PIXELS)));
        }
        self.budget.keep(bounds.pixel_count())?;
        let mut sheet = Raster::new(bounds.width, bounds.height);
        for member in &group.members {
            let Some(Stamp { picture, corner, .. }) = self.stamp(member, bounds)? else { continue };
            let corner = corner.offset(-bounds.x, -bounds.y);
            // Unlike on the map, a member that goes behind never erases.
            match (member.placement.goes_behind, member.erases) {
                (true, _) => sheet.blend(&picture, corner, T::over),
                (false, true) => sheet.blend(&picture, corner, T::erased_by),
                (false, false) => sheet.blend(&picture, corner, |old, new: T| new.over(old)),
            }
        }
        let shown = sheet.bounds_where(|pixel| pixel.alpha() != 0).unwrap_or(Rect::new(0, 0, 1, 1));
        let origin = shown.corner().offset(bounds.x, bounds.y);
        Ok(PiecePixels { picture: Arc::new(sheet.cropped(shown)), is_steel, origin, piece: None })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Usage {
    Unused,
    InGroup,
    OnMap,
}

/// For each piece, and for each group.
fn uses(level: &NeoLevel) -> (Vec<Usage>, Vec<Usage>) {
    let mut uses = (vec![Usage::Unused; level.pieces.len()], vec![Usage::Unused; level.groups.len()]);
    let note = |uses: &mut (Vec<Usage>, Vec<Usage>), members: &[TerrainUse], usage| {
        for member in members {
            let known = match member.what {
                PieceOrGroup::Piece(place) => &mut uses.0[place],
                PieceOrGroup::Group(place) => &mut uses.1[place],
            };
            *known = Usage::max(*known, usage);
        }
    };
    note(&mut uses, &level.terrain, Usage::OnMap);
    for (place, group) in level.groups.iter().enumerate().rev() {
        if uses.1[place] != Usage::Unused {
            note(&mut uses, &group.members, Usage::InGroup);
        }
    }
    uses
}

/// NeoLemmix plays a level whose group names a piece that its style lacks, with a stand-in for that piece.
fn find(styles: &Styles, name: &PieceName, usage: Usage) -> FormatResult<Arc<TerrainPiece>> {
    if let Some(piece) = styles.terrain(name)? {
        return Ok(piece);
    }
    let name = styles.resolve(Named::Terrain, name)?.name;
    let is_overlooked = usage == Usage::InGroup && styles.has_style(&name.style);
    let stand_in = if is_overlooked { styles.terrain(&PieceName::new("default", "fallback"))? } else { None };
    stand_in.ok_or_else(|| styles::missing(&name))
}
