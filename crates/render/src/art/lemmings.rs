//! The sprites of the lemmings themselves.

use lemmus_engine::{Direction, Fate, Lemming, Point, Rect};

use crate::colour::is_clear;
use crate::{Colour, Picture};

#[derive(Clone, Debug, Default)]
pub struct LemmingArt {
    /// By [`lemmus_engine::Action::number`].
    pub actions: Vec<Animation>,
    pub fuse: Fuse,
    /// What is seen where a lemming has met this fate.
    pub aftermaths: Vec<(Fate, Aftermath)>,
    /// Whether earlier lemmings cover later ones.
    pub first_in_front: bool,
}

impl LemmingArt {
    pub fn animation(&self, lemming: &Lemming) -> Option<&Animation> {
        self.actions.get(usize::from(lemming.action.number))
    }

    /// The sprite that shows a lemming as it is now.
    pub fn sprite(&self, lemming: &Lemming) -> Option<&Sprite> {
        self.animation(lemming)?.sprite(lemming.direction, lemming.picture)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Animation {
    pub right: Vec<Sprite>,
    pub left: Vec<Sprite>,
    /// How far above the effective coordinate a fuse hangs.
    pub height: i32,
    pub nudge: Nudge,
}

impl Animation {
    /// A picture past the end is taken as the last.
    pub fn sprite(&self, direction: Direction, picture: u8) -> Option<&Sprite> {
        let sprites = match direction {
            Direction::Left => &self.left,
            Direction::Right => &self.right,
        };
        sprites.get(usize::from(picture)).or(sprites.last())
    }
}

/// A sideways shift that makes a sprite fit its surroundings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Nudge {
    #[default]
    None,
    /// One pixel ahead, if there is air where its hands would hold the wall. These are the offsets of that pixel.
    TowardsWall { right: Point, left: Point },
    /// One pixel a picture towards the middle of the exit that it stands in.
    TowardsExit,
}

/// A picture, and where its top left corner lies from the point that it is drawn at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sprite {
    pub picture: Picture,
    pub offset: Point,
}

impl Sprite {
    /// Drops the picture's clear margins, which would only cost time.
    pub fn new(picture: &Picture, offset: Point) -> Self {
        let shows = |x, y| !is_clear(picture.get(x, y));
        let columns = span((0..picture.width()).filter(|&x| (0..picture.height()).any(|y| shows(x, y))));
        let rows = span((0..picture.height()).filter(|&y| (0..picture.width()).any(|x| shows(x, y))));
        let area = Rect::new(columns.0, rows.0, columns.1, rows.1);
        Self { picture: picture.cropped(area), offset: offset.offset(area.x, area.y) }
    }

    /// Its reflection in an upright line that lies half of `twice_the_axis` to the right of the point's left edge.
    pub fn mirrored(&self, twice_the_axis: i32) -> Self {
        let offset = Point::new(twice_the_axis - self.offset.x - self.picture.width(), self.offset.y);
        Self { picture: self.picture.mirrored(), offset }
    }

    /// What it covers when drawn at a point.
    pub fn area(&self, at: Point) -> Rect {
        self.picture.bounds().offset(at.x + self.offset.x, at.y + self.offset.y)
    }
}

/// The start and length of a rising run of numbers.
fn span(mut numbers: impl DoubleEndedIterator<Item = i32>) -> (i32, i32) {
    numbers.next().map_or((0, 0), |first| (first, numbers.next_back().unwrap_or(first) - first + 1))
}

/// The countdown over a lemming's head.
#[derive(Clone, Debug, Default)]
pub struct Fuse {
    /// From the last to show to the first.
    pub sprites: Vec<Sprite>,
    pub frames_each: u8,
}

impl Fuse {
    pub fn sprite(&self, frames_left: u8) -> Option<&Sprite> {
        let index = frames_left.saturating_sub(1) / self.frames_each.max(1);
        self.sprites.get(usize::from(index)).or(self.sprites.last())
    }
}

#[derive(Clone, Debug)]
pub enum Aftermath {
    /// Specks of these colours, and of this size, that fly up and rain down.
    Confetti { colours: Vec<Colour>, size: i32 },
    /// One sprite a frame.
    Sprites(Vec<Sprite>),
}
