//! Whether a level that was made in memory is one that a file can hold.

use lemmus_engine::{Point, Rect};

use super::limits::{COORDINATE, FILE_BYTES, LEMMINGS, OBJECTS, POINTS, SIZE};
use super::read::Work;
use super::{Level, Shape};
use crate::{Error, Result};

impl Level {
    /// Checks the limits on how much a level has, and where. Single numbers, such as its width, are not checked.
    pub fn check_limits(&self) -> Result<()> {
        let refuse = |excess: String| Err(Error::new(format!("a level cannot have {excess}")));
        let mut work = Work::default();
        for piece in &self.terrain {
            work.add(piece, self.bounds()).or_else(refuse)?;
        }
        let pieces_fit = self.terrain.iter().all(|piece| {
            is_near(piece.step)
                && match &piece.shape {
                    Shape::Rect(area) | Shape::Ellipse(area) => fits(*area),
                    Shape::Picture { at, .. } => is_near(*at),
                    shape => shape.points().iter().copied().all(is_near),
                }
        });
        let objects_fit = self.objects.iter().all(|object| {
            let area_fits = if object.kind.is_area() { fits(object.area) } else { is_near(object.area.corner()) };
            area_fits && object.trigger.is_none_or(fits)
        });
        let embedded = self.terrain.iter().map(|piece| match &piece.shape {
            Shape::Picture { picture, .. } if picture.file.is_none() => picture.png().len() * 4 / 3,
            _ => 0,
        });
        if embedded.sum::<usize>() > FILE_BYTES {
            refuse(format!("pictures that take over {} MB of its file", FILE_BYTES >> 20))
        } else if self.objects.len() > OBJECTS {
            refuse(format!("over {OBJECTS} objects"))
        } else if self.placed.len() > LEMMINGS as usize {
            refuse(format!("over {LEMMINGS} lemmings in place"))
        } else if self.terrain.iter().any(|piece| piece.shape.points().len() > POINTS) {
            refuse(format!("over {POINTS} points in a shape"))
        } else if !pieces_fit || !objects_fit || !self.placed.iter().all(|placed| is_near(placed.position)) {
            refuse(format!("a position or a size of over {} pixels", COORDINATE.end()))
        } else {
            Ok(())
        }
    }
}

fn is_near(at: Point) -> bool {
    COORDINATE.contains(&at.x) && COORDINATE.contains(&at.y)
}

fn fits(area: Rect) -> bool {
    is_near(area.corner()) && SIZE.contains(&area.width) && SIZE.contains(&area.height)
}
