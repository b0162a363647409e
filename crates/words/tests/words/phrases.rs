//! The messages that are recognised by their English.

use lemmus_words::{Language, translate};

use crate::code::{CODE, Literal, letters};
use crate::{assert_none, files};

/// A literal with less text than this could make almost any phrase.
const TELLING_LETTERS: usize = 8;

pub fn is_its_kind(id: &str) -> bool {
    id.starts_with("phrase-") || id.starts_with("term-")
}

fn is_reason(literal: &Literal) -> bool {
    let is_in = |name| literal.callers.iter().take(2).any(|caller| caller == name);
    literal.is_given_to(&["because"]) || literal.is_given_to(&["format_args"]) && is_in("explain")
}

fn is_of_a_setting(literal: &Literal) -> bool {
    let makers = ["new", "switch", "number", "optional", "text", "choice", "help", "limit", "under", "quota"];
    let is_of_a_format =
        ["own/src/settings.rs", "own/src/checks.rs", "editing/properties.rs", "dos/src/editing/format.rs"];
    is_of_a_format.iter().any(|file| literal.file.ends_with(file))
        && literal.is_given_to(&makers)
        && literal.outline.starts_with(char::is_uppercase)
}

#[test]
fn every_reason_and_every_setting_has_a_phrase() {
    let english = files::english();
    let known = |id: &str| is_its_kind(id) || id.starts_with("gadget-");
    let phrases = Vec::from_iter(english.iter().filter(|(id, _)| known(id)).map(|(_, it)| &it.outline));
    let has_phrase = |literal: &Literal| {
        let fits = |text: &&String| literal.gaps_in(text).is_some() || literal.outline.eq_ignore_ascii_case(text);
        phrases.iter().any(fits)
    };
    let wanted = Vec::from_iter(CODE.literals.iter().filter(|it| is_reason(it) || is_of_a_setting(it)));
    assert!(wanted.len() > 300, "the source was not found");
    let lacking = wanted.iter().filter(|it| it.outline != "Lix" && !has_phrase(it));
    assert_none(lacking.map(|it| format!("{}: no phrase has \"{}\"", it.file, it.outline)));
}

#[test]
fn the_program_still_says_every_phrase() {
    let is_telling = |literal: &Literal| is_reason(literal) || letters(&literal.outline).len() >= TELLING_LETTERS;
    let is_said = |id: &str, text: &str| {
        let makes_it = |it: &Literal| it.outline == text || is_telling(it) && it.gaps_in(text).is_some();
        let are_parts_in = |code: &str| text.split(['{', '(', ':']).all(|part| code.contains(&letters(part)));
        CODE.literals.iter().any(makes_it)
            || id.starts_with("term-") && are_parts_in(&CODE.letters)
            || text.split("{}").all(|part| CODE.web.contains(part))
    };
    let stale = files::english().into_iter().filter(|(id, it)| is_its_kind(id) && !is_said(id, &it.outline));
    assert_none(stale.map(|(id, it)| format!("{id}: nothing says \"{}\"", it.outline)));
}

#[test]
fn a_phrase_keeps_its_names_and_numbers_and_translates_its_terms() {
    let reason = "picked up 3 of the skill builder";
    assert_eq!(translate(reason), reason);
    Language::from_tag("de").unwrap().choose();
    assert_eq!(translate(reason), "sammelte 3 × Treppenbauer ein");
    assert_eq!(translate("exit: there is no such file"), "exit: diese Datei gibt es nicht");
    assert_eq!(translate("a.toml: line 3: unknown key"), "a.toml: line 3: unknown key");
    assert_eq!(translate("piece of cake"), "piece of cake");
    assert_eq!(
        translate("a.lemmus: its level \"Up: Down\" was not found; add the game that has it under Add games"),
        "a.lemmus: sein Level \"Up: Down\" wurde nicht gefunden; ergänze sein Spiel unter „Spiele hinzufügen“"
    );
}

#[test]
fn a_number_in_a_phrase_chooses_its_plural() {
    Language::from_tag("es").unwrap().choose();
    assert_eq!(translate("laid a brick, and has 1 left"), "puso un ladrillo y le queda 1");
    assert_eq!(translate("laid a brick, and has 2 left"), "puso un ladrillo y le quedan 2");
}
