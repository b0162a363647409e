//! A level as a plain value.

use lemmus_dos_rules::{HEIGHT, PlacedLemming, Quirks};
use lemmus_engine::Rect;

use super::{Material, Object, ObjectKind, Piece, Shape};

/// The sets of quirks that a level can start from, by name. The first is the default.
pub const RULES: [(&str, Quirks); 4] = [
    ("lemmus", Quirks::LEMMUS),
    ("original", Quirks::ORIGINAL),
    ("oh-no", Quirks::OH_NO),
    ("custlemm", Quirks::CUSTLEMM),
];

/// All that a level file says, its pictures included. [`Level::default`] is a file that gives nothing but its version.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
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
    pub quirks: Quirks,
    /// How many of each of [`super::SKILLS`].
    pub skills: [u16; 8],
    pub terrain: Vec<Piece>,
    /// Numbered as the rules number them.
    pub objects: Vec<Object>,
    pub placed: Vec<PlacedLemming>,
    /// The text of a replay's file, if the level's file holds its own solution.
    pub solution: Option<String>,
}

words! {
    /// The look of a level. It has no bearing on play.
    Theme {
        Meadow = "meadow",
        Cavern = "cavern",
        Glacier = "glacier",
        Desert = "desert",
        Forge = "forge",
    }
}

impl Theme {
    /// The material of a piece that names none.
    pub const fn ground(self) -> Material {
        match self {
            Self::Meadow => Material::Earth,
            Self::Cavern | Self::Glacier | Self::Forge => Material::Rock,
            Self::Desert => Material::Sand,
        }
    }
}

impl Default for Level {
    fn default() -> Self {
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
            quirks: Quirks::LEMMUS,
            skills: [0; 8],
            terrain: Vec::new(),
            objects: Vec::new(),
            placed: Vec::new(),
            solution: None,
        }
    }
}

impl Level {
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

    /// Those from the hatches and those in place.
    pub fn total_lemmings(&self) -> u32 {
        u32::from(self.lemmings) + self.placed.len() as u32
    }

    /// The x that is in the middle of the window when the level opens.
    pub fn start_x(&self) -> i32 {
        let hatch = self.objects.iter().find(|object| object.kind == ObjectKind::Hatch).map(|hatch| hatch.area.x);
        self.view.or(hatch).or(self.placed.first().map(|placed| placed.position.x)).unwrap_or(self.width / 2)
    }
}
