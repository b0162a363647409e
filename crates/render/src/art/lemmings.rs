//! The sprites of the lemmings themselves.

use lemmus_engine::{Abilities, Direction, Fate, Lemming, Point, Rect};

use super::recolouring::Recolouring;
use crate::colour::{CLEAR, is_clear, rgb};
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
    /// Whether, before that, they go by kind. From the back: exiters, zombies, neutrals, the rest, and athletes.
    pub sorts_by_kind: bool,
    pub recolourings: Vec<Recolouring>,
    pub gear: Vec<Gear>,
}

/// What a lemming wears to show an ability. It is drawn at the [`Sprite::face`].
#[derive(Clone, Debug)]
pub struct Gear {
    pub is_worn: fn(Abilities) -> bool,
    pub right: Sprite,
    pub left: Sprite,
}

impl LemmingArt {
    pub fn animation(&self, lemming: &Lemming) -> Option<&Animation> {
        self.actions.get(usize::from(lemming.action.number))
    }

    /// The sprite that shows a lemming as it is now.
    pub fn sprite(&self, lemming: &Lemming) -> Option<&Sprite> {
        self.animation(lemming)?.sprite_of(lemming)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Animation {
    pub right: Vec<Sprite>,
    pub left: Vec<Sprite>,
    /// How far above the effective coordinate a fuse hangs.
    pub height: i32,
    pub nudge: Nudge,
    pub sequence: Sequence,
}

/// How a lemming's picture is chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sequence {
    /// The rules say which.
    #[default]
    Given,
    /// One for each act, and after the last, round again from this one.
    ByAge { again_from: u32 },
    /// The rules give a stage. Before the peak's stage it goes round the pictures before the peak's, and after it those after.
    Leap { peak_stage: u8, peak_picture: u32 },
}

impl Sequence {
    fn picture(self, lemming: &Lemming, count: u32) -> u8 {
        let round = |from: u32, to: u32, steps: u32| from + steps % to.saturating_sub(from).max(1);
        let age = lemming.extras.age;
        let picture = match self {
            Self::Given => return lemming.picture,
            Self::ByAge { again_from } => age.checked_sub(count).map_or(age, |over| round(again_from, count, over)),
            Self::Leap { peak_stage, peak_picture } => match lemming.picture.checked_sub(peak_stage) {
                None => round(0, peak_picture, age),
                Some(0) => peak_picture,
                Some(past) => round(peak_picture + 1, count, u32::from(past) - 1),
            },
        };
        picture.try_into().unwrap_or(u8::MAX)
    }
}

impl Animation {
    pub fn sprite_of(&self, lemming: &Lemming) -> Option<&Sprite> {
        self.sprite(lemming.direction, self.sequence.picture(lemming, self.right.len() as u32))
    }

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
    /// Where [`Gear`] goes, from the same point, if the pose can wear any.
    pub face: Option<Point>,
}

impl Sprite {
    /// Drops the picture's clear margins, which would only cost time.
    pub fn new(picture: &Picture, offset: Point) -> Self {
        let area = picture.bounds_where(|colour| !is_clear(colour)).unwrap_or_default();
        Self { picture: picture.cropped(area), offset: offset.offset(area.x, area.y), face: None }
    }

    /// Its reflection in an upright line that lies half of `twice_the_axis` to the right of the point's left edge.
    pub fn mirrored(&self, twice_the_axis: i32) -> Self {
        let offset = Point::new(twice_the_axis - self.offset.x - self.picture.width(), self.offset.y);
        Self { picture: self.picture.mirrored(), offset, face: self.face.map(|face| Point::new(-face.x, face.y)) }
    }

    /// What it covers when drawn at a point.
    pub fn area(&self, at: Point) -> Rect {
        self.picture.bounds().offset(at.x + self.offset.x, at.y + self.offset.y)
    }
}

/// The countdown over a lemming's head.
#[derive(Clone, Debug, Default)]
pub struct Fuse {
    /// From the last to show to the first.
    pub sprites: Vec<Sprite>,
    pub frames_each: u8,
}

impl Fuse {
    /// A cord that burns down for so many frames, with a spark at its end.
    pub fn burning(frames: u8) -> Self {
        const LENGTH: i32 = 14;
        let sprite = |left: u8| {
            let tip = 3 + LENGTH - LENGTH * i32::from(left) / i32::from(frames);
            let picture = Picture::from_fn(7, LENGTH + 7, |x, y| match ((x - 3).abs(), (y - tip).abs(), left % 2) {
                (0..=1, 0, _) | (0, 1, _) => rgb(0xFFFBD0),
                (1, 1, _) | (0, 2..=3, 0) | (2..=3, 0, 0) | (2, 2, 1) => rgb(0xFFB020),
                (0, ..) if y > tip => rgb(0xD8D0C0),
                _ if x == 4 && y > tip => rgb(0x504840),
                _ => CLEAR,
            });
            Sprite::new(&picture, Point::new(-3, -LENGTH - 4))
        };
        Self { sprites: (1..=frames).map(sprite).collect(), frames_each: 1 }
    }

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
