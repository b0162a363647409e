//! Where the player is, in a form that outlasts a reload of the page.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    /// The level browser, at the game with this id.
    Levels(String),
    /// The level with this fingerprint.
    Level(String),
    /// The records of the game with this id.
    Records(String),
    Lessons,
    Editor,
    Matches,
    Games,
    Settings,
    Help,
}

impl Whereabouts {
    pub fn parse(text: &str) -> Option<Self> {
        let which = text.split_once('/').map_or("", |(_, which)| which).to_owned();
        let places = [
            Self::Levels(which.clone()),
            Self::Records(which.clone()),
            Self::Level(which),
            Self::Lessons,
            Self::Editor,
            Self::Matches,
            Self::Games,
            Self::Settings,
            Self::Help,
        ];
        places.into_iter().find(|place| place.to_string() == text)
    }
}

impl fmt::Display for Whereabouts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Levels(game) => write!(f, "levels/{game}"),
            Self::Level(fingerprint) => write!(f, "level/{fingerprint}"),
            Self::Records(game) => write!(f, "records/{game}"),
            Self::Lessons => f.write_str("lessons"),
            Self::Editor => f.write_str("editor"),
            Self::Matches => f.write_str("matches"),
            Self::Games => f.write_str("games"),
            Self::Settings => f.write_str("settings"),
            Self::Help => f.write_str("help"),
        }
    }
}
