//! English from the crates that know no language: the rules' reasons, a format's settings, the causes of errors.
//!
//! Such a text is recognised by the English of its message, and the parts that vary are carried over.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::LazyLock;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

use crate::{Argument, Language};

/// The messages whose ids begin so are recognised.
const PREFIXES: [&str; 5] = ["phrase-", "term-", "skill-", "activity-", "gadget-"];
/// What stands in these gaps is translated in its turn. Other gaps hold names and numbers.
const NESTED: [&str; 2] = ["cause", "term"];
/// No phrase is longer, and a file's name must not make the work grow.
const MOST_BYTES: usize = 1000;

static PHRASES: LazyLock<Phrases> = LazyLock::new(Phrases::new);

/// The text in this thread's language, or as it is if no message has it.
pub fn translate(english: impl Display) -> String {
    let (english, language) = (english.to_string(), Language::current());
    if language == Language::ENGLISH || english.len() > MOST_BYTES {
        return english;
    }
    PHRASES.find(&english).and_then(|(id, arguments)| language.format(id, &arguments)).unwrap_or(english)
}

struct Phrases {
    /// The ids of those without gaps, by their [`key`].
    fixed: HashMap<String, &'static str>,
    /// Those with the most words come first.
    with_gaps: Vec<Phrase>,
}

struct Phrase {
    id: &'static str,
    start: String,
    /// Each gap's name, and the words that follow it.
    gaps: Vec<(&'static str, String)>,
}

type Arguments<'text> = Vec<(&'static str, Argument<'text>)>;

impl Phrases {
    fn new() -> Self {
        let (mut fixed, mut with_gaps) = (HashMap::new(), Vec::new());
        for message in Language::ENGLISH.messages() {
            if PREFIXES.iter().any(|prefix| message.id.name.starts_with(prefix))
                && let Some(phrase) = message.value.and_then(|pattern| Phrase::new(message.id.name, pattern))
            {
                if phrase.gaps.is_empty() {
                    fixed.insert(key(&phrase.start), phrase.id);
                } else {
                    with_gaps.push(phrase);
                }
            }
        }
        with_gaps.sort_by_key(|phrase| std::cmp::Reverse(phrase.length()));
        Self { fixed, with_gaps }
    }

    fn find<'text>(&self, text: &'text str) -> Option<(&'static str, Arguments<'text>)> {
        let fixed = self.fixed.get(&key(text)).map(|&id| (id, Vec::new()));
        fixed.or_else(|| self.with_gaps.iter().find_map(|phrase| Some((phrase.id, phrase.fill(text)?))))
    }
}

/// A file's word `splat-pad` is the term "Splat pad".
fn key(text: &str) -> String {
    text.to_lowercase().replace('-', " ")
}

impl Phrase {
    fn new(id: &'static str, pattern: Pattern<&'static str>) -> Option<Self> {
        let mut phrase = Self { id, start: String::new(), gaps: Vec::new() };
        for element in pattern.elements {
            match element {
                PatternElement::TextElement { value } => {
                    phrase.gaps.last_mut().map_or(&mut phrase.start, |(_, words)| words).push_str(value);
                }
                PatternElement::Placeable {
                    expression: Expression::Inline(InlineExpression::VariableReference { id }),
                } => {
                    phrase.gaps.push((id.name, String::new()));
                }
                PatternElement::Placeable { .. } => return None,
            }
        }
        Some(phrase)
    }

    fn length(&self) -> usize {
        self.start.len() + self.gaps.iter().map(|(_, words)| words.len()).sum::<usize>()
    }

    /// What the text has in each gap, if it is this phrase. A gap that is named by one letter takes only a number.
    fn fill<'text>(&self, text: &'text str) -> Option<Arguments<'text>> {
        let (mut rest, mut arguments) = (text.strip_prefix(&self.start)?, Vec::new());
        for (place, (name, words)) in self.gaps.iter().enumerate() {
            let is_last = place + 1 == self.gaps.len();
            let held;
            (held, rest) = if is_last { (rest.strip_suffix(words)?, "") } else { rest.split_once(words)? };
            let argument = match name.len() {
                1 => held.parse::<i64>().ok()?.into(),
                _ if NESTED.contains(name) => translate(held).into(),
                _ => held.into(),
            };
            arguments.push((*name, argument));
        }
        Some(arguments)
    }
}
