//! The game in other languages than English.

use std::collections::BTreeSet;
use std::fs;
use std::sync::Arc;

use eframe::egui::{self, FontData, FontDefinitions, FontFamily, Key};
use lemmus_app::Opening;
use lemmus_words::{Language, say};

use crate::driver::{Driver, PHONES};
use crate::memory::{LocalServer, Memory};
use crate::seen::Seen;
use crate::{YARD, level_of};

fn language(tag: &str) -> Language {
    Language::from_tag(tag).unwrap()
}

fn visitor() -> Driver {
    Driver::on(&Memory::default().with_server(&LocalServer::new(1)))
}

#[test]
fn the_setting_goes_before_the_system_and_is_there_next_time() {
    language("es").choose();
    let mut driver = Driver::new();
    driver.click_each(&["Ajustes", &say!("settings-language"), "Deutsch"]);
    assert!(driver.paints("Optionen"));

    language("es").choose();
    let mut later = Driver::on(&driver.memory);
    later.click("Optionen");
    later.click(&say!("settings-language"));
    later.click(&say!("settings-system-language"));
    assert!(later.paints("Ajustes"));
}

#[test]
fn the_command_line_holds_until_another_language_is_chosen_and_is_not_stored() {
    let mut driver = Driver::new();
    driver.click_each(&["Settings", "Language", "Deutsch"]);
    driver.app.speak(language("fr"));
    driver.settle();
    assert!(driver.paints("Réglages"));
    assert_eq!(driver.app.shell.settings.value.language.as_deref(), Some("de"));
    driver.click_each(&[&say!("settings-language"), "Português"]);
    assert!(driver.paints("Opções"));
}

#[test]
fn the_campaign_is_translated_but_not_another_level_of_the_same_title() {
    language("de").choose();
    let mut driver = Driver::new();
    driver.click("Spielen");
    assert!(driver.paints("Auf den Grund gehen"));
    driver.click("Tipp");
    driver.expect("Der Heimweg liegt unter ihren Pfoten.");

    let mut namesake = level_of(YARD);
    namesake.entry.title = "Down to Earth".into();
    driver.open(Opening::Level(namesake, None));
    assert!(driver.paints("Down to Earth"));
}

#[test]
fn a_map_keeps_its_translation_when_the_server_sends_it_back() {
    language("de").choose();
    let mut driver = visitor();
    driver.click_each(&["Partien", "Beitreten", "Neuer Raum", "Karte wählen", "Tauschbörse"]);
    driver.expect("Bereit");
    driver.expect("Tauschbörse");
}

#[test]
fn the_inspector_gives_the_rules_reasons_in_the_players_language() {
    language("de").choose();
    let mut driver = Driver::new();
    driver.click_each(&["Lektionen", "In der Wand"]);
    driver.expect("Lief in eine Wand der Höhe");
}

#[test]
fn clear_physics_is_drawn_again_with_its_labels_in_each_language() {
    let mut driver = Driver::in_the_yard();
    driver.context.add_plugin(Seen::default());
    driver.press(&[Key::V]);
    let mut pictures = Vec::new();
    for language in Language::all() {
        driver.app.speak(language);
        driver.settle();
        let picture = driver.context.with_plugin(|seen: &mut Seen| seen.picture.clone()).flatten().unwrap();
        assert!(!pictures.contains(&picture), "{}", language.tag());
        pictures.push(picture);
        for label in language.ids().filter(|id| id.starts_with("zone-")).map(|id| lemmus_words::message(id, &[])) {
            assert!(label.chars().all(|letter| letter.is_ascii_uppercase()), "the lettering cannot spell {label}");
        }
    }
}

#[test]
fn tiles_are_named_and_found_in_the_players_language() {
    language("de").choose();
    let mut driver = Driver::new();
    driver.click_each(&["Editor", &say!("editor-other-objects")]);
    driver.type_into(&say!("editor-search-tiles"), "WASS");
    assert!(driver.paints("Wasser") && !driver.paints("water") && !driver.paints("Feuer"));
}

#[test]
fn no_words_are_cut_short_on_a_phone_in_any_translation() {
    let mut faults = BTreeSet::new();
    for language in Language::all().filter(|&language| language != Language::ENGLISH) {
        language.choose();
        let tours = [
            vec![say!("common-levels")],
            vec![say!("common-play"), say!("common-hint")],
            vec![say!("common-add-games")],
            vec![say!("common-settings"), say!("settings-language")],
            vec![say!("title-help")],
            vec![say!("lessons-heading"), say!("lesson-who-moves-first-title")],
            vec![say!("matches-heading"), say!("matches-join"), say!("lobby-new-room"), say!("handicap-heading")],
            vec![say!("common-play"), say!("briefing-solution"), say!("action-replay-list")],
            vec![say!("common-editor"), say!("editor-menu"), say!("draft-others")],
            vec![say!("common-editor"), say!("editor-tab-check"), say!("editor-menu"), say!("editor-new-level")],
        ];
        // The editor's line of status is cut short in English too. Its Item tab has the whole of it.
        let status = say!("editor-advice-draw");
        let mut look = |driver: &Driver| {
            let cut_short = driver.cut_short.iter().filter(|text| **text != status);
            faults.extend(cut_short.map(|text| format!("{}: {text}", language.tag())));
        };
        for tour in tours {
            let mut driver = visitor();
            driver.resize(PHONES[2]);
            for label in tour {
                look(&driver);
                driver.click(&label);
            }
            look(&driver);
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_typeface_has_every_letter_of_every_language() {
    let files = fs::read_dir("../words/languages").unwrap().flat_map(|it| fs::read_dir(it.unwrap().path()).unwrap());
    let text = String::from_iter(files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()));
    // Any of them may come to stand at the start of a sentence.
    let letters = BTreeSet::from_iter(text.chars().chain(text.to_uppercase().chars()).filter(|it| !it.is_whitespace()));
    for face in ["assets/Jersey10.ttf", "assets/Jersey15.ttf"] {
        let (context, mut fonts) = (egui::Context::default(), FontDefinitions::empty());
        fonts.font_data.insert(face.into(), Arc::new(FontData::from_owned(fs::read(face).unwrap())));
        fonts.families.insert(FontFamily::Proportional, vec![face.into()]);
        context.set_fonts(fonts);
        context.run_ui(Default::default(), |_| {}).textures_delta.clear();
        let has =
            |letter: char| context.fonts_mut(|fonts| fonts.characters(&FontFamily::Proportional).contains_key(&letter));
        assert!(!has('崖'));
        assert_eq!(String::from_iter(letters.iter().filter(|&&letter| !has(letter))), "", "{face}");
    }
}
