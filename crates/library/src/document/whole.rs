//! A level as a plain value.

use lemmus_engine::{Point, Rect, RuleSet, Skill};
use lemmus_files::{FormatError, FormatResult};
use strum::{IntoStaticStr, VariantArray};

use super::cost::TerrainCost;
use super::limits::{COORDINATE, FILE_BYTES, HEIGHT, LEMMINGS, OBJECTS, POINTS, SIZE};
use super::{Material, Object, ObjectKind, Piece, PlacedLemming, Shape};

/// All that a level file says, its pictures included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub title: String,
    pub author: String,
    pub hint: String,
    pub theme: Theme,
    pub width: i32,
    /// The x in the middle of the first view, if not the first hatch's.
    pub view: Option<i32>,
    /// How many come out of the hatches, besides those that are `placed`.
    pub lemmings: u16,
    pub required: u16,
    pub release_rate: u8,
    /// The time limit, if there is one.
    pub seconds: Option<u32>,
    /// Whether it runs at the speed of a "superlemming" level.
    pub fast: bool,
    pub rules: RuleSet,
    /// Every skill that the format has, in the panel's order, with how many the level gives.
    pub skills: Vec<(Skill, u16)>,
    pub terrain: Vec<Piece>,
    /// Numbered as the rules number them.
    pub objects: Vec<Object>,
    pub placed: Vec<PlacedLemming>,
    /// The text of a replay's file, if the level's file holds its own solution.
    pub solution: Option<String>,
}

/// The look of a level. It has no bearing on play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    Meadow,
    Cavern,
    Glacier,
    Desert,
    Forge,
}

impl Theme {
    /// Its word in a file.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The material of a piece that names none.
    pub const fn ground(self) -> Material {
        match self {
            Self::Meadow => Material::Earth,
            Self::Cavern | Self::Glacier | Self::Forge => Material::Rock,
            Self::Desert => Material::Sand,
        }
    }
}

impl Document {
    /// A level with nothing in it.
    pub fn blank(rules: RuleSet, skills: &[Skill]) -> Self {
        Self {
            title: "Untitled".into(),
            author: String::new(),
            hint: String::new(),
            theme: Theme::Meadow,
            width: 400,
            view: None,
            lemmings: 0,
            required: 1,
            release_rate: 50,
            seconds: None,
            fast: false,
            rules,
            skills: skills.iter().map(|&skill| (skill, 0)).collect(),
            terrain: Vec::new(),
            objects: Vec::new(),
            placed: Vec::new(),
            solution: None,
        }
    }

    pub const fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, HEIGHT)
    }

    /// The same level as one file, with its pictures inside it.
    pub fn self_contained(mut self) -> Self {
        for piece in &mut self.terrain {
            if let Shape::Picture { picture, .. } = &mut piece.shape {
                picture.file = None;
            }
        }
        self
    }

    pub fn stock(&self, skill: Skill) -> u16 {
        self.skills.iter().find(|(offered, _)| *offered == skill).map_or(0, |&(_, count)| count)
    }

    /// Those from the hatches and those in place.
    pub fn total_lemmings(&self) -> u32 {
        u32::from(self.lemmings) + self.placed.len() as u32
    }

    /// The x that is in the middle of the window when the level opens.
    pub fn start_x(&self) -> i32 {
        let hatch = self.objects.iter().find(|object| object.kind == ObjectKind::Hatch).map(|hatch| hatch.area.x);
        self.view.or(hatch).or(self.placed.first().map(|placed| placed.position.x)).unwrap_or(self.width / 2)
    }

    /// Checks the limits on how much a level has, and where. Single numbers, such as its width, are not checked.
    pub fn check_limits(&self) -> FormatResult<()> {
        let refuse = |excess: String| Err(FormatError::new(format!("a level cannot have {excess}")));
        let mut cost = TerrainCost::default();
        for piece in &self.terrain {
            cost.add(piece, self.bounds()).or_else(refuse)?;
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

/// Text as a level holds it: trimmed, and with no control characters.
pub fn tidy_words(text: &str, keeps_lines: bool) -> String {
    let printable = |letter: char| letter == '\n' && keeps_lines || !letter.is_control();
    text.replace(|letter| !printable(letter), " ").trim().into()
}
