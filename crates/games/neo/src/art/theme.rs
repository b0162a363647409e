//! A style's colours, and which sprites go with it.

use lemmus_files::FormatResult;
use lemmus_render::{Colour, colour};
use rustc_hash::FxHashMap;

use crate::aliases::{Named, PieceName};
use crate::styles::Styles;
use crate::syntax::{self, Section};

#[derive(Debug, Default)]
pub struct Theme {
    /// The style whose sprites are used.
    pub lemmings: String,
    /// By name in capitals.
    colours: FxHashMap<String, Colour>,
}

impl Theme {
    /// A theme that is missing has no colours of its own.
    pub fn read(name: &str, styles: &Styles) -> FormatResult<Self> {
        let renamed = |kind, style: &str| styles.resolve(kind, &PieceName::new(style, "")).map(|it| it.name.style);
        let path = format!("styles/{}/theme.nxtm", renamed(Named::Style, name)?);
        let theme = styles.parse(&path, |bytes| syntax::parse(bytes, |top| Ok(Self::of(top))))?.unwrap_or_default();
        Ok(Self { lemmings: renamed(Named::Lemmings, &theme.lemmings)?, ..theme })
    }

    fn of(top: Section) -> Self {
        let mut colours = FxHashMap::default();
        for line in top.section("COLORS").unwrap_or_default().keys() {
            if let Ok(colour) = line.colour() {
                colours.entry(line.key.to_uppercase()).or_insert(colour);
            }
        }
        Self { lemmings: top.text("LEMMINGS").to_owned(), colours }
    }

    pub fn own_colour(&self, name: &str) -> Option<Colour> {
        self.colours.get(&name.to_uppercase()).copied()
    }

    pub fn colour(&self, name: &str) -> Colour {
        match self.own_colour(name) {
            Some(colour) => colour,
            None if name.eq_ignore_ascii_case("BACKGROUND") => colour::BLACK,
            None => self.own_colour("MASK").unwrap_or(colour::rgb(0x808080)),
        }
    }
}
