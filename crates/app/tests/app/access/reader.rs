//! Screen readers, and keys alone.

use eframe::egui::accessibility::is_input;
use eframe::egui::accesskit::{Action, Node, Role, Toggled};
use eframe::egui::{Key, Modifiers, vec2};
use lemmus_engine::Skill;

use super::tour::{tour, visitor};
use super::tree::name_of;
use crate::driver::Driver;
use crate::events::stroke;
use crate::memory::Memory;
use crate::storage::win_by_digging;
use crate::yard;

fn unnamed(driver: &Driver) -> Vec<String> {
    // A screen reader passes over a container, unless the focus can land on it.
    let is_control = |node: &Node| is_input(node.role()) || node.supports_action(Action::Focus);
    let is_named = |node: &Node| !name_of(node).trim().is_empty() && node.role() != Role::Unknown;
    let faulty = driver.read().into_iter().filter(|(_, node)| is_control(node) && !is_named(node));
    faulty.map(|(_, node)| format!("{:?} at {:?} has no name or role", node.role(), node.bounds())).collect()
}

/// A slider has buttons or keys that do the same.
fn out_of_reach(driver: &mut Driver) -> Vec<String> {
    let mut left = driver.read();
    left.retain(|(_, node)| is_input(node.role()) && node.role() != Role::Slider && !node.is_disabled());

    for _ in 0..3 * left.len() + 150 {
        left.retain(|(id, _)| *id != driver.focus());
        if left.is_empty() {
            break;
        }
        driver.frame(stroke(Key::Tab, Modifiers::NONE));
    }
    left.iter().map(|(_, node)| format!("Tab never comes to {:?}", name_of(node))).collect()
}

#[test]
fn every_control_has_a_name_and_is_reached_by_tab() {
    let mut driver = visitor(&Memory::default());
    driver.size = vec2(700.0, 400.0);
    let faults = tour(&mut driver, |driver| [unnamed(driver), out_of_reach(driver)].concat());
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_screen_reader_changes_settings_and_starts_a_level() {
    let mut driver = visitor(&Memory::default());
    assert_eq!((&*driver.focused_name(), driver.node("Play").1.toggled()), ("Play", None));
    driver.ask("Settings", Action::Click);
    assert_eq!(driver.announced(), "Settings");
    driver.ask("Music volume", Action::Increment);
    assert_eq!(driver.node("Music volume").1.numeric_value(), Some(6.0));
    for state in [Toggled::True, Toggled::False] {
        driver.ask("Mute", Action::Click);
        let (_, switch) = driver.node("Mute");
        assert_eq!((switch.role(), switch.toggled()), (Role::Switch, Some(state)));
    }
    assert_eq!(driver.node("Language").1.description(), Some("English"));
    let names: Vec<_> = driver.read().iter().map(|(_, node)| name_of(node).to_owned()).collect();
    assert!(names.windows(2).any(|pair| pair == ["Music", "Music quieter"]), "{names:?}");

    driver.ask("Back", Action::Click);
    driver.ask("Levels", Action::Click);
    let first = driver.app.shell.catalogue.levels().next().unwrap().clone();
    driver.ask(&first.title, Action::Focus);
    let (_, card) = driver.node(&driver.focused_name());
    assert!(card.description().unwrap().contains(&format!("Save {} of {}", first.required, first.lemmings)));
    for name in [&first.title, "Start", "Pause"] {
        driver.ask(name, Action::Click);
    }
    assert!(driver.session().is_paused());
}

#[test]
fn notices_and_results_are_announced_and_a_dialog_hides_what_it_covers() {
    let mut driver = visitor(&Memory::default());
    driver.press(&[Key::M]);
    assert!(driver.announced().contains("Sound off"));
    win_by_digging(&mut driver, yard());
    assert!(driver.announced().contains("Saved 4 of 4"), "{}", driver.announced());
    assert!(driver.read().iter().any(|(_, node)| node.role() == Role::Dialog && node.is_modal()));
    assert!(driver.shows("Fast forward") && !driver.read().iter().any(|(_, node)| name_of(node) == "Fast forward"));
}

#[test]
fn tab_lends_the_keys_to_the_panel_until_escape() {
    let mut driver = visitor(&Memory::default());
    driver.start(yard(), 107);
    driver.press(&[Key::K]);
    for _ in 0..40 {
        if driver.focused_name() != "Digger" {
            driver.press(&[Key::Tab]);
        }
    }
    driver.press(&[Key::Space, Key::Enter]);
    assert_eq!(driver.play().playthrough().hand().aim().skill, Some(Skill::Digger));
    assert!(driver.session().is_paused() && driver.assigned().is_empty());
    driver.press(&[Key::Escape, Key::Enter]);
    assert_eq!(driver.assigned(), [0]);
}
