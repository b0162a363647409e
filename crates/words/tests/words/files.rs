//! Reads a language's files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use lemmus_words::Language;

#[derive(Default)]
pub struct Message {
    pub variables: BTreeSet<String>,
    /// With `{}` for each part that varies.
    pub outline: String,
}

/// Its messages by their ids, and what is wrong with the files.
pub fn read(language: Language) -> (BTreeMap<String, Message>, Vec<String>) {
    let (mut messages, mut faults) = (BTreeMap::new(), Vec::new());
    for file in fs::read_dir(Path::new("languages").join(language.tag())).unwrap() {
        let path = file.unwrap().path();
        let whole = fs::read_to_string(&path).unwrap();
        let (text, name) = (whole.trim_start_matches('\u{feff}'), path.display());
        let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(resource, errors)| {
            let line = |at: usize| text.bytes().take(at).filter(|&byte| byte == b'\n').count() + 1;
            faults.extend(errors.iter().map(|error| format!("{name}, line {}: {error}", line(error.pos.start))));
            resource
        });
        for entry in resource.body {
            let Entry::Message(found) = entry else { continue };
            let (id, mut message) = (found.id.name, Message::default());
            if !found.value.is_some_and(|pattern| take_in(&pattern, &mut message)) {
                faults.push(format!("{name}: {id} must be made of text, variables and choices by a variable"));
            }
            if messages.insert(id.to_owned(), message).is_some() {
                faults.push(format!("{name}: there is another {id}"));
            }
        }
    }
    (messages, faults)
}

pub fn english() -> BTreeMap<String, Message> {
    read(Language::ENGLISH).0
}

/// Returns whether it holds only what the game can fill in. `{ name }` for `{ $name }` is the usual slip.
fn take_in(pattern: &Pattern<&str>, message: &mut Message) -> bool {
    pattern.elements.iter().all(|element| {
        let (inline, variants) = match element {
            PatternElement::TextElement { value } => {
                message.outline += value;
                return true;
            }
            PatternElement::Placeable { expression: Expression::Inline(inline) } => (inline, &[][..]),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                (selector, &variants[..])
            }
        };
        message.outline += "{}";
        match inline {
            InlineExpression::VariableReference { id } => _ = message.variables.insert(id.name.into()),
            InlineExpression::StringLiteral { .. } => {}
            _ => return false,
        }
        variants.iter().all(|variant| take_in(&variant.value, message))
    })
}
