//! Finds the texts in the program's source, leaving out its tests.

use std::collections::BTreeSet;
use std::fs;
use std::sync::LazyLock;

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use walkdir::WalkDir;

pub static CODE: LazyLock<Code> = LazyLock::new(Code::read);

#[derive(Default)]
pub struct Code {
    pub literals: Vec<Literal>,
    /// The page and its scripts.
    pub web: String,
    /// All the Rust, as [`letters`].
    pub letters: String,
}

pub struct Literal {
    pub file: String,
    /// With `{}` for each part that is filled in.
    pub outline: String,
    /// The functions and macros that it is given to, from the inside out.
    pub callers: Vec<String>,
    /// The names before `=` in the innermost call.
    pub named: BTreeSet<String>,
    pub is_first_argument: bool,
}

impl Literal {
    pub fn is_given_to(&self, callers: &[&str]) -> bool {
        self.callers.first().is_some_and(|caller| callers.contains(&caller.as_str()))
    }

    /// What the text has in the literal's gaps, if it could have come of it.
    pub fn gaps_in<'text>(&self, text: &'text str) -> Option<Vec<&'text str>> {
        let Some((start, others)) = self.outline.split_once("{}") else {
            return (self.outline == text).then(Vec::new);
        };
        let mut parts = Vec::from_iter(others.split("{}"));
        let (mut rest, mut gaps) = (text.strip_prefix(start)?.strip_suffix(parts.pop()?)?, Vec::new());
        for part in parts.into_iter().rev() {
            let gap;
            (rest, gap) = rest.rsplit_once(part)?;
            gaps.insert(0, gap);
        }
        gaps.insert(0, rest);
        Some(gaps)
    }
}

/// So `splat-pad` is found in `SplatPad`.
pub fn letters(text: &str) -> String {
    text.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "")
}

impl Code {
    fn read() -> Self {
        let mut code = Self::default();
        for entry in ["..", "../../web/game", "../../web/site"].into_iter().flat_map(WalkDir::new) {
            let path = entry.unwrap().into_path();
            let file = path.to_string_lossy().replace('\\', "/");
            if file.ends_with(".rs") && file.contains("/src/") && !file.starts_with("../words/") {
                let whole = fs::read_to_string(&path).unwrap();
                let text = whole.split("#[cfg(test)]\nmod tests").next().unwrap();
                code.letters += &letters(text);
                code.take_in(text.parse().unwrap(), &file, &[]);
            } else if file.starts_with("../../web") && (file.ends_with(".js") || file.ends_with(".html")) {
                code.web += &fs::read_to_string(&path).unwrap();
            }
        }
        code
    }

    fn take_in(&mut self, tokens: TokenStream, file: &str, callers: &[String]) {
        let tokens = Vec::from_iter(tokens);
        let is = |token: &TokenTree, mark| matches!(token, TokenTree::Punct(it) if it.as_char() == mark);
        let names = tokens.windows(3).filter(|three| is(&three[0], ',') && is(&three[2], '='));
        let named = BTreeSet::from_iter(names.map(|three| three[1].to_string()));
        for (place, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Group(group) => {
                    let before = tokens[..place].iter().rev().find(|token| !is(token, '!'));
                    let caller =
                        before.filter(|_| group.delimiter() == Delimiter::Parenthesis).map(|it| it.to_string());
                    let is_comment = group.stream().into_iter().next().is_some_and(|first| first.to_string() == "doc");
                    if !is_comment {
                        self.take_in(group.stream(), file, &[&[caller.unwrap_or_default()], callers].concat());
                    }
                }
                TokenTree::Literal(literal) => {
                    if let syn::Lit::Str(text) = syn::Lit::new(literal.clone()) {
                        self.literals.push(Literal {
                            file: file.into(),
                            outline: outline(&text.value()),
                            callers: callers.into(),
                            named: named.clone(),
                            is_first_argument: place == 0,
                        });
                    }
                }
                _ => {}
            }
        }
    }
}

fn outline(text: &str) -> String {
    Vec::from_iter(text.split('{').map(|part| part.split_once('}').map_or(part, |(_, rest)| rest))).join("{}")
}
