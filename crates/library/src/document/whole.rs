//! A level as a plain value.

use std::ops::{Index, IndexMut};

use lemmus_engine::{Rect, RuleSet, Skill, Stock, Topology};
use lemmus_files::{FormatError, FormatResult};
use strum::{EnumCount, IntoStaticStr, VariantArray};

use super::cost::TerrainCost;
use super::limits::{self, COORDINATE, FILE_BYTES, HEIGHT, POINTS};
use super::{Piece, PieceMaterial, PlacedTile, Shape, Stack, Subject, Value, Values, keys};

/// All that a level file says, its pictures included. A format leaves what it cannot hold as it is in a blank level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub title: String,
    pub author: String,
    pub hint: String,
    pub theme: LevelTheme,
    pub width: i32,
    pub height: i32,
    pub wraps_x: bool,
    pub wraps_y: bool,
    /// The x in the middle of the first view, if not the first hatch's.
    pub view: Option<i32>,
    /// How many come out of the hatches, besides those that are in place.
    pub lemmings: u16,
    pub required: u16,
    pub release_rate: u8,
    /// The time limit, if there is one.
    pub seconds: Option<u32>,
    /// Whether it runs at the speed of a "superlemming" level.
    pub fast: bool,
    pub rules: RuleSet,
    /// Every skill that the format has, in the panel's order, with how many the level gives.
    pub skills: Vec<(Skill, Stock)>,
    /// Whatever else its format has.
    pub values: Values,
    pub talismans: Vec<Values>,
    /// The document is indexed by a [`Stack`] to reach one.
    pub stacks: [Vec<PlacedTile>; Stack::COUNT],
    /// The groups that its file defines. Tidying keeps this in step with the terrain.
    pub groups: Vec<PlacedTile>,
    /// In a format that draws its terrain as shapes.
    pub terrain: Vec<Piece>,
    /// The text of a replay's file, if the level's file holds its own solution.
    pub solution: Option<String>,
}

/// The look of a level. It has no bearing on play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum LevelTheme {
    Meadow,
    Cavern,
    Glacier,
    Desert,
    Forge,
    Coast,
    Autumn,
    Marsh,
    City,
    Clouds,
    Moon,
}

impl LevelTheme {
    /// Its word in a file.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The material of a piece that names none.
    pub const fn ground(self) -> PieceMaterial {
        match self {
            Self::Meadow | Self::Autumn | Self::Marsh | Self::Clouds => PieceMaterial::Earth,
            Self::Cavern | Self::Glacier | Self::Forge | Self::Moon => PieceMaterial::Rock,
            Self::Desert | Self::Coast => PieceMaterial::Sand,
            Self::City => PieceMaterial::Brick,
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
            theme: LevelTheme::Meadow,
            width: 400,
            height: HEIGHT,
            wraps_x: false,
            wraps_y: false,
            view: None,
            lemmings: 0,
            required: 1,
            release_rate: 50,
            seconds: None,
            fast: false,
            rules,
            skills: skills.iter().map(|&skill| (skill, Stock::NONE)).collect(),
            values: Values::default(),
            talismans: Vec::new(),
            stacks: Default::default(),
            groups: Vec::new(),
            terrain: Vec::new(),
            solution: None,
        }
    }

    pub const fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    pub const fn topology(&self) -> Topology {
        Topology { width: self.width, height: self.height, wraps_x: self.wraps_x, wraps_y: self.wraps_y }
    }

    /// Every tile but the members of groups, each with its stack and its place there.
    pub fn tiles(&self) -> impl Iterator<Item = (Stack, usize, &PlacedTile)> {
        let of = |&stack: &Stack| self[stack].iter().enumerate().map(move |(index, tile)| (stack, index, tile));
        Stack::VARIANTS.iter().flat_map(of)
    }

    /// What is off or empty may come as [`Value::Unset`].
    pub fn get(&self, subject: Subject, key: &str) -> Value {
        match (subject, key) {
            (Subject::Tile(stack, index), _) => self[stack][index].values.get(key).clone(),
            (Subject::Talisman(index), _) => self.talismans[index].get(key).clone(),
            (_, keys::TITLE) => self.title.as_str().into(),
            (_, keys::AUTHOR) => self.author.as_str().into(),
            (_, keys::HINT) => self.hint.as_str().into(),
            (_, keys::THEME) => self.theme.name().into(),
            (_, keys::WIDTH) => i64::from(self.width).into(),
            (_, keys::HEIGHT) => i64::from(self.height).into(),
            (_, keys::WRAPS_X) => self.wraps_x.into(),
            (_, keys::WRAPS_Y) => self.wraps_y.into(),
            (_, keys::VIEW) => self.view.map(i64::from).into(),
            (_, keys::LEMMINGS) => i64::from(self.lemmings).into(),
            (_, keys::REQUIRED) => i64::from(self.required).into(),
            (_, keys::RELEASE_RATE) => i64::from(self.release_rate).into(),
            (_, keys::SECONDS) => self.seconds.map(i64::from).into(),
            (_, keys::FAST) => self.fast.into(),
            _ => match Skill::from_name(key) {
                Some(skill) => Value::Stock(self.stock(skill)),
                None => self.values.get(key).clone(),
            },
        }
    }

    /// The value must fit its property. An editor goes through [`crate::DocumentFormat::set`].
    pub fn set(&mut self, subject: Subject, key: &'static str, value: Value) {
        let number = value.number().unwrap_or(0);
        match (subject, key) {
            (Subject::Tile(stack, index), _) => self[stack][index].values.set(key, value),
            (Subject::Talisman(index), _) => self.talismans[index].set(key, value),
            (_, keys::TITLE) => self.title = value.text().into(),
            (_, keys::AUTHOR) => self.author = value.text().into(),
            (_, keys::HINT) => self.hint = value.text().into(),
            (_, keys::THEME) => {
                self.theme = *LevelTheme::VARIANTS.iter().find(|it| it.name() == value.text()).unwrap_or(&self.theme);
            }
            (_, keys::WIDTH) => self.width = number as i32,
            (_, keys::HEIGHT) => self.height = number as i32,
            (_, keys::WRAPS_X) => self.wraps_x = value.is_on(),
            (_, keys::WRAPS_Y) => self.wraps_y = value.is_on(),
            (_, keys::VIEW) => self.view = value.number().map(|x| x as i32),
            (_, keys::LEMMINGS) => self.lemmings = number as u16,
            (_, keys::REQUIRED) => self.required = number as u16,
            (_, keys::RELEASE_RATE) => self.release_rate = number as u8,
            (_, keys::SECONDS) => self.seconds = value.number().map(|seconds| seconds as u32),
            (_, keys::FAST) => self.fast = value.is_on(),
            _ => match (self.skills.iter_mut().find(|(skill, _)| skill.name() == key), value) {
                (Some((_, stock)), Value::Stock(new)) => *stock = new,
                (_, value) => self.values.set(key, value),
            },
        }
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

    pub fn stock(&self, skill: Skill) -> Stock {
        self.skills.iter().find(|(offered, _)| *offered == skill).map_or(Stock::NONE, |&(_, stock)| stock)
    }

    /// Those from the hatches and those in place.
    pub fn total_lemmings(&self) -> u32 {
        u32::from(self.lemmings) + self[Stack::Lemmings].len() as u32
    }

    /// Checks the limits on how many shapes a level has, and where. Single numbers, such as its width, are not checked.
    pub fn check_limits(&self) -> FormatResult<()> {
        let refuse = |excess: String| Err(FormatError::new(format!("a level cannot have {excess}")));
        let mut cost = TerrainCost::default();
        for piece in &self.terrain {
            cost.add(piece, self.bounds()).or_else(refuse)?;
        }
        let pieces_fit = self.terrain.iter().all(|piece| {
            limits::allow_point(piece.step)
                && match &piece.shape {
                    Shape::Rect(area) | Shape::Ellipse(area) => limits::allow_area(*area),
                    Shape::Picture { at, .. } => limits::allow_point(*at),
                    shape => shape.points().iter().copied().all(limits::allow_point),
                }
        });
        let embedded = self.terrain.iter().map(|piece| match &piece.shape {
            Shape::Picture { picture, .. } if picture.file.is_none() => picture.png().len() * 4 / 3,
            _ => 0,
        });
        if embedded.sum::<usize>() > FILE_BYTES {
            refuse(format!("pictures that take over {} MB of its file", FILE_BYTES >> 20))
        } else if self.terrain.iter().any(|piece| piece.shape.points().len() > POINTS) {
            refuse(format!("over {POINTS} points in a shape"))
        } else if !pieces_fit {
            refuse(format!("a position or a size of over {} pixels", COORDINATE.end()))
        } else {
            Ok(())
        }
    }
}

impl Index<Stack> for Document {
    type Output = Vec<PlacedTile>;

    fn index(&self, stack: Stack) -> &Self::Output {
        &self.stacks[stack as usize]
    }
}

impl IndexMut<Stack> for Document {
    fn index_mut(&mut self, stack: Stack) -> &mut Self::Output {
        &mut self.stacks[stack as usize]
    }
}
