//! The languages, and which one is in use.

use std::cell::Cell;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Message};

/// Each language's tag, and all its files as one text.
const TEXTS: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; TEXTS.len()] = [const { OnceLock::new() }; TEXTS.len()];

thread_local! {
    // One for each thread, so that tests can run side by side.
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// It holds its tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(&'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn all() -> impl Iterator<Item = Self> {
        TEXTS.iter().map(|(tag, _)| Self(tag))
    }

    /// The nearest to a tag such as `de`, `pt-BR` or `fr_CA.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.split(['.', '@']).next()?.replace('_', "-");
        let named = |tag: &str| Self::all().find(|language| language.0.eq_ignore_ascii_case(tag));
        named(&tag).or_else(|| named(tag.split('-').next()?))
    }

    /// The first that there is among a user's tags, or else English.
    pub fn first_of(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        tags.into_iter().find_map(|tag| Self::from_tag(tag.as_ref())).unwrap_or(Self::ENGLISH)
    }

    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Makes it this thread's language.
    pub fn choose(self) {
        CURRENT.set(self);
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

    /// As its own speakers write it.
    pub fn name(self) -> String {
        self.format("language-name", &[]).unwrap_or_else(|| self.0.into())
    }

    /// The ids of its messages.
    pub fn ids(self) -> impl Iterator<Item = &'static str> {
        self.messages().map(|message| message.id.name)
    }

    pub(crate) fn messages(self) -> impl Iterator<Item = Message<&'static str>> {
        let resource = fluent_syntax::parser::parse_runtime(self.text()).unwrap_or_else(|(sound, _)| sound);
        resource.body.into_iter().filter_map(|entry| if let Entry::Message(it) = entry { Some(it) } else { None })
    }

    fn text(self) -> &'static str {
        TEXTS.iter().find(|(tag, _)| *tag == self.0).map_or("", |(_, text)| text)
    }

    /// A message in this language, if it has it.
    pub fn format(self, id: &str, arguments: &[(&str, FluentValue)]) -> Option<String> {
        let index = TEXTS.iter().position(|(tag, _)| *tag == self.0)?;
        let bundle = BUNDLES[index].get_or_init(|| bundle(TEXTS[index]));
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        Some(bundle.format_pattern(bundle.get_message(id)?.value()?, Some(&arguments), &mut Vec::new()).into_owned())
    }
}

/// A faulty message is left out. A test finds those.
fn bundle((tag, text): (&str, &str)) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
    // Our typefaces have no marks for the direction of writing.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(FluentResource::try_new(text.into()).unwrap_or_else(|(sound, _)| sound));
    bundle
}
