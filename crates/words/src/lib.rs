//! All that a player reads, in each language.
//!
//! The messages are [Fluent](https://projectfluent.org) files in `languages`, a folder for each language.
//!
//! This crate is internal to Lemmus and may change in any release. Programs should use the `lemmus` crate.

mod language;
mod phrases;

pub use fluent_bundle::FluentValue as Argument;
pub use language::Language;
pub use phrases::translate;

/// A message in this thread's language: `say!("result-saved", saved = 3, name = &title)`.
#[macro_export]
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message($id, &[$((stringify!($name), $crate::Argument::from($value))),*])
    };
}

/// What [`say!`] calls. A message that no language has shows as its id.
pub fn message(id: &str, arguments: &[(&str, Argument)]) -> String {
    lookup(id, arguments).unwrap_or_else(|| id.into())
}

/// For ids that are made from data, such as a level's. English stands in for a missing translation.
pub fn lookup(id: &str, arguments: &[(&str, Argument)]) -> Option<String> {
    Language::current().format(id, arguments).or_else(|| Language::ENGLISH.format(id, arguments))
}
