//! Reading a setting as its description says.

use lemmus_engine::{Skill, Stock};
use lemmus_files::FormatResult;
use lemmus_library::document::{Property, PropertyKind, Value, Values, keys, tidy_words};

use super::node::{Node, Table, plain};
use crate::settings::{MOST_PAIRING, Setting};

/// More than any lemming has use for.
const MOST_GIVEN_SKILLS: usize = 8;

/// Those that the table leaves out have their usual values.
pub fn values(table: &Table, settings: &[Setting]) -> FormatResult<Values> {
    let mut values = Values::default();
    for Setting { property, usual } in settings {
        values.set(property.key, table.read(property.key, |node| value(node, property))?.unwrap_or(usual.clone()));
    }
    Ok(values)
}

pub fn value(node: Node, property: &Property) -> FormatResult<Value> {
    let number = |least: i64, most: i64| Ok(Value::Number(node.integer(least as i32..=most as i32)?.into()));
    Ok(match &property.kind {
        PropertyKind::Switch => node.switch()?.into(),
        PropertyKind::Number(range) | PropertyKind::OptionalNumber(range) => number(*range.start(), *range.end())?,
        PropertyKind::Link(_) => number(0, MOST_PAIRING)?,
        PropertyKind::Colour => number(0, 0xFF_FFFF)?,
        PropertyKind::Area => Value::Area(node.rect()?),
        PropertyKind::Choice(choices) => node.word(&Vec::from_iter(choices), |(name, _)| name)?.0.as_str().into(),
        PropertyKind::Skills(offered) => {
            let skills = node.list(MOST_GIVEN_SKILLS)?.into_iter().map(|node| node.word(offered, Skill::name));
            Value::Skills(skills.collect::<FormatResult<_>>()?)
        }
        &PropertyKind::Stock { most, may_be_unlimited } => Value::Stock(match node.string().map(plain) {
            Ok(word) if word == "unlimited" && may_be_unlimited => Stock::Unlimited,
            Ok(word) if may_be_unlimited && word.parse::<i64>().is_err() => {
                return Err(node.expected(&format!("a whole number from 0 to {most}, or \"unlimited\"")));
            }
            _ => Stock::Limited(node.integer(0..=most as i32)? as u32),
        }),
        &PropertyKind::Text { columns, lines } => {
            let (text, most) = (node.string()?, if property.key == keys::HINT { columns } else { columns * lines });
            if text.chars().count() > most {
                return Err(node.expected(&format!("at most {most} characters long")));
            }
            tidy_words(&text.replace("\r\n", "\n"), lines > 1).as_str().into()
        }
    })
}
