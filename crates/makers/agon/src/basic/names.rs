//! Which words are procedures and functions, and what variables are called in the output.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::token::SourceLine;
use super::token::Token::{Keyword, Name, Routine, Symbol};
use super::{assembler, keywords};

/// Splits `PROC` or `FN`, in any case, from the start of a word.
pub fn split_routine(word: &str) -> Option<(&'static str, &str)> {
    ["PROC", "FN"].into_iter().find_map(|kind| {
        let (start, name) = word.split_at_checked(kind.len())?;
        (start.eq_ignore_ascii_case(kind) && !name.is_empty()).then_some((kind, name))
    })
}

/// A word is a routine if its `PROC` or `FN` is in capitals or it has a `DEF`, and it is not where a label goes.
pub fn mark_routines(lines: &mut [SourceLine]) {
    let pairs = lines.iter().flat_map(|line| line.tokens.array_windows());
    let defined: HashSet<_> = pairs
        .filter_map(|pair| if let [Keyword("DEF"), Name(word)] = *pair { split_routine(word) } else { None })
        .collect();
    for line in lines {
        for index in 0..line.tokens.len() {
            if let Name(word) = line.tokens[index]
                && let Some((kind, name)) = split_routine(word)
                && (word.starts_with(kind) || defined.contains(&(kind, name)))
                && !is_place_of_label(line, index)
            {
                line.tokens[index] = Routine(kind, name);
            }
        }
    }
}

fn is_place_of_label(line: &SourceLine, index: usize) -> bool {
    line.is_destination(index) || line.tokens[..index] == [Symbol(':')] && !line.spaced[1]
}

/// New names for variables, without their `%` or `$`.
pub struct Renames<'a>(HashMap<&'a str, String>);

impl<'a> Renames<'a> {
    pub fn choose(lines: &[SourceLine<'a>], shorten: bool) -> Self {
        let tokens = lines.iter().flat_map(|line| &line.tokens);
        let names: BTreeSet<_> =
            tokens.filter_map(|&token| if let Name(name) = token { Some(name) } else { None }).collect();
        let is_shortened = |stem: &str| shorten && stem.len() > 1 && !assembler::is_register(stem);
        let must_change = |name: &&str| keywords::starts(name) || is_shortened(stem(name));
        let changing: BTreeSet<&str> = names.iter().copied().filter(must_change).map(stem).collect();

        let mut taken: HashSet<String> =
            names.into_iter().map(stem).filter(|stem| !changing.contains(stem)).map(String::from).collect();
        let mut claim = |stem: &String| !is_reserved(stem) && taken.insert(stem.clone());
        let mut short_names = (0..).map(short_name);
        let renames = changing.into_iter().filter_map(|old| {
            let lower = old.to_ascii_lowercase();
            let mut readable = (0..).map(|copy| if copy == 0 { lower.clone() } else { format!("{lower}_{copy}") });
            Some((old, if is_shortened(old) { short_names.find(&mut claim) } else { readable.find(&mut claim) }?))
        });
        Self(renames.collect())
    }

    pub fn apply(&self, name: &str) -> String {
        let old = stem(name);
        [self.0.get(old).map_or(old, String::as_str), &name[old.len()..]].concat()
    }
}

fn stem(name: &str) -> &str {
    name.trim_end_matches(['%', '$'])
}

fn is_reserved(stem: &str) -> bool {
    keywords::find(stem).or_else(|| keywords::find(&format!("{stem}$"))).is_some() || assembler::is_register(stem)
}

/// `aa`, `ba`, ... `z9`, and then three characters. None has a capital, so none starts with a keyword.
fn short_name(index: usize) -> String {
    const CHARACTERS: &[u8; 36] = b"abcdefghijklmnopqrstuvwxyz0123456789";
    let mut name = String::from(char::from(CHARACTERS[index % 26]));
    let mut rest = Some(index / 26);
    while let Some(number) = rest {
        name.push(CHARACTERS[number % 36].into());
        rest = (number / 36).checked_sub(1);
    }
    name
}
