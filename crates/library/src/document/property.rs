//! What a format can hold, described so that the editor needs to know no format.

use std::ops::RangeInclusive;

use lemmus_engine::{Skill, Stock};

use super::{Stack, TileRole, Value};

/// What a property belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Subject {
    Level,
    Tile(Stack, usize),
    Talisman(usize),
}

/// A flag, a setting or a number that can be changed.
#[derive(Clone, Debug, PartialEq)]
pub struct Property {
    pub key: &'static str,
    pub label: &'static str,
    /// Whole sentences on what it does, or why it is limited as it is. It may be empty.
    pub help: &'static str,
    /// The heading that it stands under. It may be empty.
    pub section: &'static str,
    pub kind: PropertyKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PropertyKind {
    Switch,
    Number(RangeInclusive<i64>),
    /// A number that may be [unset](Value::Unset).
    OptionalNumber(RangeInclusive<i64>),
    /// A number, as `0xRRGGBB`.
    Colour,
    /// The most characters on a line, and the most lines.
    Text {
        columns: usize,
        lines: usize,
    },
    /// The text that is held, and its label. A file may hold another.
    Choice(Vec<(String, String)>),
    /// How many of the skill that the key names.
    Stock {
        most: u32,
        may_be_unlimited: bool,
    },
    /// Any of these, in the order in which they are given.
    Skills(Vec<Skill>),
    /// A number that it shares with its partner, which has this role.
    Link(TileRole),
    /// Measured from the tile's position. It may be unset.
    Area,
}

impl Property {
    pub const fn new(key: &'static str, label: &'static str, kind: PropertyKind) -> Self {
        Self { key, label, help: "", section: "", kind }
    }

    pub const fn switch(key: &'static str, label: &'static str) -> Self {
        Self::new(key, label, PropertyKind::Switch)
    }

    pub const fn number(key: &'static str, label: &'static str, range: RangeInclusive<i64>) -> Self {
        Self::new(key, label, PropertyKind::Number(range))
    }

    pub const fn optional(key: &'static str, label: &'static str, range: RangeInclusive<i64>) -> Self {
        Self::new(key, label, PropertyKind::OptionalNumber(range))
    }

    pub const fn text(key: &'static str, label: &'static str, columns: usize, lines: usize) -> Self {
        Self::new(key, label, PropertyKind::Text { columns, lines })
    }

    /// Each choice is its own label.
    pub fn choice(key: &'static str, label: &'static str, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let choices = names.into_iter().map(|name| (name.as_ref().into(), name.as_ref().into()));
        Self::new(key, label, PropertyKind::Choice(choices.collect()))
    }

    pub const fn stock(skill: Skill, most: u32, may_be_unlimited: bool) -> Self {
        let kind = PropertyKind::Stock { most, may_be_unlimited };
        Self { key: skill.name(), label: skill.name(), help: "", section: "Skills", kind }
    }

    pub fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    pub fn under(self, section: &'static str) -> Self {
        Self { section, ..self }
    }

    /// The nearest value that it can have.
    pub fn fit(&self, value: &Value) -> Value {
        let within = |range: &RangeInclusive<i64>, number: i64| number.clamp(*range.start(), *range.end());
        match (&self.kind, value) {
            (PropertyKind::Switch, _) => value.is_on().into(),
            (PropertyKind::Number(range), _) => within(range, value.number().unwrap_or(0)).into(),
            (PropertyKind::OptionalNumber(range), _) => value.number().map(|number| within(range, number)).into(),
            (PropertyKind::Colour, _) => (value.number().unwrap_or(0) & 0xFF_FFFF).into(),
            (PropertyKind::Link(_), _) => value.number().unwrap_or(0).into(),
            (&PropertyKind::Text { columns, lines }, _) => {
                let text = tidy_words(value.text(), lines > 1);
                let cut = |line: &str| line.chars().take(columns).collect::<String>().trim_end().to_owned();
                text.lines().take(lines).map(cut).collect::<Vec<_>>().join("\n").trim_end().into()
            }
            (PropertyKind::Choice(_), _) => value.text().into(),
            (&PropertyKind::Stock { most, may_be_unlimited }, Value::Stock(stock)) => Value::Stock(match *stock {
                Stock::Unlimited if may_be_unlimited => Stock::Unlimited,
                stock => stock.min(Stock::Limited(most)),
            }),
            (PropertyKind::Stock { .. }, _) => Value::Stock(Stock::NONE),
            (PropertyKind::Skills(offered), Value::Skills(skills)) => {
                Value::Skills(skills.iter().copied().filter(|skill| offered.contains(skill)).collect())
            }
            (PropertyKind::Area, Value::Area(_)) => value.clone(),
            (PropertyKind::Skills(_) | PropertyKind::Area, _) => Value::Unset,
        }
    }
}

/// How much of something a level has, and may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quota {
    /// Such as "Pieces".
    pub what: &'static str,
    pub used: usize,
    pub most: usize,
    /// A whole sentence.
    pub reason: &'static str,
}

/// Text as a level holds it: trimmed, and with no control characters.
pub fn tidy_words(text: &str, keeps_lines: bool) -> String {
    let printable = |letter: char| letter == '\n' && keeps_lines || !letter.is_control();
    text.replace(|letter| !printable(letter), " ").trim().into()
}
