use lemmus_engine::{Abilities, Skill, TeamColour};
use lemmus_files::names::slug;
use lemmus_words::{Language, translate};

use crate::code::{CODE, Literal, letters};
use crate::{assert_none, campaign, files, phrases, translations};

#[test]
fn every_file_is_sound() {
    assert_none(Language::all().flat_map(|language| files::read(language).1));
}

#[test]
fn every_language_has_the_english_messages_with_their_variables_and_no_others() {
    let (english, mut faults) = (files::english(), Vec::new());
    for language in translations() {
        let (messages, tag) = (files::read(language).0, language.tag());
        for (id, wanted) in &english {
            match messages.get(id) {
                None => faults.push(format!("{tag} lacks {id}")),
                Some(found) if found.variables != wanted.variables => {
                    faults.push(format!("{tag}: {id} has {:?}, not {:?}", found.variables, wanted.variables));
                }
                Some(_) => {}
            }
        }
        let surplus = messages.keys().filter(|id| !english.contains_key(*id) && !campaign::is_its_kind(id));
        faults.extend(surplus.map(|id| format!("{tag} has {id}, which English has not")));
    }
    assert_none(faults);
}

#[test]
fn the_code_gives_each_message_its_variables() {
    let english = files::english();
    let said = Vec::from_iter(CODE.literals.iter().filter(|it| it.is_given_to(&["say"]) && it.is_first_argument));
    assert!(said.len() > 500, "the source was not found");
    assert_none(said.iter().filter_map(|Literal { file, outline: id, named, .. }| match english.get(id) {
        None => Some(format!("{file}: there is no message {id}")),
        Some(it) => (it.variables != *named).then(|| format!("{file}: {id} takes {:?}, not {named:?}", it.variables)),
    }));
}

#[test]
fn every_message_is_used() {
    let is_looked_up =
        |it: &&Literal| it.callers.iter().take(2).any(|caller| caller == "message" || caller == "lookup");
    let families = Vec::from_iter(CODE.literals.iter().filter(is_looked_up));
    let is_of_a_family = |id: &str| {
        let is_named = |gap: &&str| CODE.letters.contains(&letters(gap));
        families.iter().any(|family| family.gaps_in(id).is_some_and(|gaps| gaps.iter().all(is_named)))
    };
    let is_used = |id: &str| {
        CODE.literals.iter().any(|literal| literal.outline == id)
            || CODE.web.contains(&format!("\"{id}\""))
            || is_of_a_family(id)
    };
    let ids = Language::ENGLISH.ids().filter(|id| *id != "language-name" && !phrases::is_its_kind(id));
    assert_none(ids.filter(|id| !is_used(id)).map(|id| format!("nothing uses {id}")));
}

#[test]
fn everything_that_the_rules_name_has_a_message() {
    let all =
        Abilities { climbs: true, floats: true, runs: true, slides: true, swims: true, glides: true, disarms: true };
    let mut ids = Vec::from_iter(all.verbs().map(|verb| format!("trait-{verb}")));
    ids.extend(Skill::ALL.into_iter().flat_map(|skill| [format!("skill-{skill}"), format!("skills-{skill}")]));
    ids.extend(TeamColour::ALL.map(|colour| format!("colour-{}", colour.name())));
    let actions = lemmus_dos_rules::Action::ALL.map(|it| it.name()).into_iter();
    let actions = actions.chain(lemmus_neo_rules::Action::ALL.map(|it| it.name()));
    ids.extend(actions.filter(|name| Skill::from_name(name).is_none()).map(|name| format!("activity-{}", slug(name))));
    let english = files::english();
    assert_none(ids.into_iter().filter(|id| !english.contains_key(id)));
}

#[test]
fn the_screens_hold_no_english_of_their_own() {
    const NAMES: [&str; 8] = ["Lemmus", "Lix", "NeoLemmix", "Jersey", "Bot", "Ctrl", "Shift", "Alt"];
    Language::from_tag("de").unwrap().choose();
    let is_prose = |text: &str| {
        let first = text.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
        let mut letters = first.chars();
        letters.next().is_some_and(char::is_uppercase) && letters.any(char::is_lowercase) && !NAMES.contains(&first)
    };
    let of_screens = CODE.literals.iter().filter(|it| it.file.starts_with("../app/src/screens/"));
    let english = of_screens.filter(|it| is_prose(&it.outline) && translate(&it.outline) == it.outline);
    assert_none(english.map(|it| format!("{}: \"{}\" should be a message", it.file, it.outline)));
}
