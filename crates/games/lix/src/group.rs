//! Groups of tiles: those that a level defines, and those that Lix makes up so as to put a tile behind others.

use std::sync::Arc;

use lemmus_engine::{Point, Rect, Topology};

use crate::limits;
use crate::piece::{LandPiece, Makeup, Orientation, Placed, Silhouette, joint_bounds};
use lemmus_files::{FormatError, FormatResult};

/// The memory and time that a level has asked for so far.
#[derive(Default)]
pub(crate) struct Cost {
    distinct_pixels: u64,
    drawn_pixels: u64,
}

impl Cost {
    pub fn keep(&mut self, pixels: u64) -> FormatResult<()> {
        charge(&mut self.distinct_pixels, pixels, limits::DISTINCT_PIXELS, "its tiles and groups have")
    }

    pub fn draw(&mut self, pixels: u64) -> FormatResult<()> {
        charge(&mut self.drawn_pixels, pixels, limits::DRAWN_PIXELS, "putting it together would draw")
    }
}

fn charge(spent: &mut u64, pixels: u64, limit: u64, what: &str) -> FormatResult<()> {
    *spent += pixels;
    if *spent > limit {
        return Err(FormatError::new(format!("the level is too large: {what} more than {limit} pixels")));
    }
    Ok(())
}

/// Makes one piece of several, cropped and lying where they lay. `None` if no solid pixel is left.
pub(crate) fn merge(mut members: Vec<Placed>, cost: &mut Cost) -> FormatResult<Option<Placed>> {
    let depth = 1 + members.iter().map(|member| member.piece.depth).max().unwrap_or(0);
    if depth > limits::GROUP_DEPTH {
        return Err(FormatError::new(format!("groups lie more than {} deep within each other", limits::GROUP_DEPTH)));
    }
    let sheet = joint_bounds(members.iter().filter(|member| !member.erases).map(Placed::bounds));
    cost.keep(sheet.pixel_count())?;
    cost.draw(members.iter().map(|member| member.piece.pixels()).sum())?;

    move_origin(&mut members, sheet.corner());
    let shape = Silhouette::of(&members, Topology::flat(sheet.width, sheet.height));
    let solid = shape.solid_bounds();
    move_origin(&mut members, solid.corner());
    Ok((!solid.is_empty()).then(|| Placed {
        piece: Arc::new(LandPiece::new(Makeup::Group(members), depth, shape.cropped(solid))),
        at: sheet.corner().offset(solid.x, solid.y),
        orientation: Orientation::default(),
        erases: false,
    }))
}

fn move_origin(members: &mut [Placed], origin: Point) {
    for member in members {
        member.at = member.at.offset(-origin.x, -origin.y);
    }
}

/// Puts a piece behind all others by drawing it first. The erasers that would then cut into it are shut into a group,
/// along with whatever they were meant to cut.
pub(crate) fn put_behind(pieces: &mut Vec<Placed>, piece: Placed, map: Topology, cost: &mut Cost) -> FormatResult<()> {
    let area = piece.solid_bounds();
    let mut chosen: Vec<(usize, Rect)> = Vec::new();
    for (index, earlier) in pieces.iter().enumerate().rev() {
        /// Comparing two rectangles takes about as long as drawing this many pixels.
        const PIXELS_PER_COMPARISON: u64 = 8;
        cost.draw(PIXELS_PER_COMPARISON * (1 + chosen.len() as u64))?;
        if chosen.is_empty() && !earlier.erases {
            continue;
        }
        let bounds = earlier.solid_bounds();
        if earlier.erases && meet(bounds, area, map) || chosen.iter().any(|&(_, later)| meet(bounds, later, map)) {
            chosen.push((index, bounds));
        }
    }
    if let Some(&(first, _)) = chosen.last() {
        let mut members: Vec<Placed> = chosen.iter().map(|&(index, _)| pieces.remove(index)).collect();
        members.reverse();
        // Lix measures from the solid pixels here but from the pictures within the group, so margins shift the group.
        let solid = joint_bounds(members.iter().map(Placed::solid_bounds));
        let pictures = joint_bounds(members.iter().map(Placed::bounds));
        if let Some(group) = merge(members, cost)? {
            pieces.insert(first, Placed { at: group.at.offset(solid.x - pictures.x, solid.y - pictures.y), ..group });
        }
    }
    pieces.insert(0, piece);
    Ok(())
}

fn meet(a: Rect, b: Rect, map: Topology) -> bool {
    let starts_in = |a: i32, b: i32, length: i32, size: i32, wraps: bool| {
        (0..length).contains(&if wraps { (a - b).rem_euclid(size) } else { a - b })
    };
    let across = |a: Rect, b: Rect| starts_in(a.x, b.x, b.width, map.width, map.wraps_x);
    let down = |a: Rect, b: Rect| starts_in(a.y, b.y, b.height, map.height, map.wraps_y);
    !a.is_empty() && !b.is_empty() && (across(a, b) || across(b, a)) && (down(a, b) || down(b, a))
}
