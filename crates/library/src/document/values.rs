//! Flags and settings, by key.

use std::collections::BTreeMap;
use std::sync::Arc;

use lemmus_engine::{Rect, Skill, Stock};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Value {
    /// A number that is left out, such as a time limit.
    #[default]
    Unset,
    Switch(bool),
    Number(i64),
    /// Words, or the name of a choice.
    Text(Arc<str>),
    Stock(Stock),
    Skills(Vec<Skill>),
    Area(Rect),
}

impl Value {
    pub fn is_on(&self) -> bool {
        *self == Self::Switch(true)
    }

    pub fn number(&self) -> Option<i64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// Empty if it is no text.
    pub fn text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    /// Empty if it is no list of skills.
    pub fn skills(&self) -> &[Skill] {
        if let Self::Skills(skills) = self { skills } else { &[] }
    }
}

impl From<bool> for Value {
    fn from(is_on: bool) -> Self {
        Self::Switch(is_on)
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<Option<i64>> for Value {
    fn from(number: Option<i64>) -> Self {
        number.map_or(Self::Unset, Self::Number)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

/// What is off, empty or unset is not held, so equal settings are equal values. A format may keep what it does
/// not understand under keys that none of its properties has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Values(Option<Arc<BTreeMap<&'static str, Value>>>);

impl Values {
    pub fn get(&self, key: &str) -> &Value {
        static UNSET: Value = Value::Unset;
        self.0.as_ref().and_then(|values| values.get(key)).unwrap_or(&UNSET)
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.get(key).is_on()
    }

    pub fn number(&self, key: &str) -> Option<i64> {
        self.get(key).number()
    }

    pub fn text(&self, key: &str) -> &str {
        self.get(key).text()
    }

    pub fn skills(&self, key: &str) -> &[Skill] {
        self.get(key).skills()
    }

    pub fn set(&mut self, key: &'static str, value: impl Into<Value>) {
        let value = value.into();
        let is_nothing = match &value {
            Value::Unset | Value::Switch(false) => true,
            Value::Text(text) => text.is_empty(),
            Value::Skills(skills) => skills.is_empty(),
            _ => false,
        };
        if !is_nothing {
            Arc::make_mut(self.0.get_or_insert_default()).insert(key, value);
        } else if let Some(values) = self.0.as_mut().filter(|values| values.contains_key(key)) {
            Arc::make_mut(values).remove(key);
            self.0.take_if(|values| values.is_empty());
        }
    }

    pub fn with(mut self, key: &'static str, value: impl Into<Value>) -> Self {
        self.set(key, value);
        self
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &Value)> {
        self.0.iter().flat_map(|values| values.iter()).map(|(&key, value)| (key, value))
    }
}
