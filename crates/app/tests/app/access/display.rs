//! Larger text, less motion, signs, and the settings that keep them.

use std::time::Duration;

use eframe::egui::accessibility::is_input;
use eframe::egui::accesskit::Action;
use eframe::egui::{Key, Rect, vec2};
use lemmus_app::screens::Play;
use lemmus_library::store::Store;

use super::tour::{tour, visitor};
use super::tree::name_of;
use crate::driver::{Driver, MONITOR};
use crate::memory::Memory;
use crate::seen::Seen;
use crate::{YARD, level_of, yard};

/// What every later version must open.
const SETTINGS: &str = include_str!("../../../../../tests/kept/version-2/game/settings.toml");

/// Controls that the window's edge cuts, that overlap, or whose labels are cut short. A list may cut its own.
/// In play, the level must have room too.
fn misfits(driver: &Driver) -> Vec<String> {
    let (screen, nodes) = (driver.context.content_rect().expand(1.0), driver.read());
    let widgets = driver.context.viewport(|viewport| viewport.prev_pass.widgets.clone());
    let (mut faults, mut placed) = (Vec::new(), Vec::<(&str, Rect)>::new());
    for widget in widgets.layers().flat_map(|(_, widgets)| widgets) {
        let node = nodes.iter().find(|(id, node)| *id == widget.id.accesskit_id() && is_input(node.role()));
        let Some(name) = node.map(|(_, node)| name_of(node)) else { continue };
        let (rect, shown) = (widget.rect, widget.interact_rect);
        let inside = screen.shrink(2.0);
        let fits = (0..2).all(|axis| {
            let is_in_list = shown.min[axis] > inside.min[axis] && shown.max[axis] < inside.max[axis];
            is_in_list || rect.min[axis] >= screen.min[axis] && rect.max[axis] <= screen.max[axis]
        });
        if !fits || rect.size().min_elem() < 16.0 {
            faults.push(format!("{name:?} is at {rect}"));
        }
        let overlapped = placed.iter().filter(|(_, other)| other.shrink(1.0).intersect(shown).is_positive());
        faults.extend(overlapped.map(|(other, _)| format!("{name:?} overlaps {other:?}")));
        if driver.cut_short.iter().any(|text| text == name) {
            faults.push(format!("{name:?} is cut short"));
        }
        placed.push((name, shown));
    }
    let field = driver.app.screen::<Play>().map(|play| play.camera().view());
    faults.extend(field.filter(|it| it.size().min_elem() < 140.0).map(|field| format!("the level has only {field}")));
    faults
}

#[test]
fn every_screen_fits_with_the_largest_text() {
    let mut driver = visitor(&Memory::holding("settings.toml", "version = 2\ntext-size = 300"));
    let faults = tour(&mut driver, |driver| {
        let mut faults = Vec::new();
        for window in [vec2(640.0, 1136.0), vec2(1280.0, 640.0)] {
            driver.size = window;
            (0..2).for_each(|_| driver.settle());
            assert_eq!(driver.context.zoom_factor(), 2.0);
            faults.extend(misfits(driver).into_iter().map(|fault| format!("in {window}, {fault}")));
        }
        faults
    });
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn text_grows_as_far_as_the_window_allows_and_stays_so() {
    let mut driver = visitor(&Memory::default());
    driver.click_each(&["Settings", "Larger text"]);
    driver.press(&[Key::Enter; 6]);
    driver.settle();
    assert!(driver.focused_name() == "Larger text" && driver.node("Larger text").1.is_disabled());
    assert!(driver.context.content_rect().contains_rect(driver.rect_of("Larger text")));
    let mut later = Driver::on(&driver.memory);
    for (window, zoom) in [(MONITOR, 2.0), (vec2(390.0, 844.0), 1.2), (vec2(300.0, 300.0), 1.0), (MONITOR * 3.0, 2.0)] {
        later.resize(window);
        assert_eq!(later.context.zoom_factor(), zoom);
    }
}

#[test]
fn the_title_stands_still_if_the_browser_asks_until_the_player_says_otherwise() {
    let mut driver = visitor(&Memory::default());
    driver.wait(1.0);
    assert_eq!(driver.sleep, Duration::MAX);
    for name in ["Settings", "Less motion and flashing", "Back"] {
        driver.ask(name, Action::Click);
    }
    driver.wait(1.0);
    assert!(driver.sleep < Duration::from_millis(200));
}

#[test]
fn less_motion_takes_away_a_bombers_debris_and_nothing_else() {
    let mut driver = visitor(&Memory::default());
    driver.context.add_plugin(Seen::default());
    driver.start(yard(), 107);
    driver.press(&[Key::Num3, Key::K, Key::Enter]);
    let differs = [120, 215].map(|frame| {
        driver.step_to(frame);
        driver.settle();
        let [full, calm] = [false, true].map(|reduces| {
            driver.app.shell.settings.value.reduced_motion = Some(reduces);
            driver.settle();
            driver.context.with_plugin(|seen: &mut Seen| seen.picture.take()).flatten().unwrap()
        });
        full != calm
    });
    assert_eq!(differs, [false, true]);
}

#[test]
fn zombies_and_the_minimaps_exits_have_signs_and_plain_lemmings_have_none() {
    let with_exit = YARD.replace("version = 1", "version = 2\nphysics = \"neo\"").replace("release-rate = 50\n", "");
    let plain = with_exit.replace(", { exit = [250, 120] }", "");
    let haunted = plain.replace("objects = [", "objects = [{ hatch = [200, 50], zombie = true, lemmings = 1 }, ");
    let has_signs = [plain, haunted, with_exit].map(|level| {
        let mut driver = visitor(&Memory::default());
        driver.context.add_plugin(Seen::default());
        driver.start(level_of(&level), 100);
        driver.wait(0.5);
        let [with, without] = [true, false].map(|signs| {
            driver.app.shell.settings.value.signs = signs;
            driver.settle();
            driver.context.with_plugin(|seen: &mut Seen| seen.shapes)
        });
        with > without
    });
    assert_eq!(has_signs, [false, true, true]);
}

#[test]
fn settings_of_the_second_version_open_whole() {
    let driver = Driver::on(&Memory::holding("settings.toml", SETTINGS));
    let settings = &driver.app.shell.settings.value;
    assert_eq!((settings.language.as_deref(), settings.reduced_motion), (Some("de"), Some(true)));
    assert_eq!((driver.context.zoom_factor(), settings.own_sounds, settings.signs), (1.5, true, false));
    assert_eq!(driver.memory.disk().read("settings.toml").unwrap().unwrap(), SETTINGS.as_bytes());
}
