//! Keys, focus and clicks on the screens round the game.

use eframe::egui::{Event, Key, Modifiers, MouseWheelUnit, vec2};
use lemmus_app::bindings::KeyAction;
use lemmus_app::screens::Browser;
use lemmus_engine::Skill;

use crate::driver::Driver;
use crate::events::wheel;
use crate::{campaign, yard};

fn key(typed: Key, place: Key, pressed: bool, modifiers: Modifiers) -> Event {
    Event::Key { key: typed, physical_key: Some(place), pressed, repeat: false, modifiers }
}

/// The actions that come of some events.
fn actions(driver: &mut Driver, events: Vec<Event>) -> Vec<KeyAction> {
    driver.frame(events);
    driver.app.shell.settings.value.keys.pressed(&driver.context)
}

fn focus_is_in_sight(driver: &mut Driver) -> bool {
    driver.settle();
    let focused = driver.context.memory(|memory| memory.focused()).and_then(|id| driver.context.read_response(id));
    focused.is_some_and(|it| driver.window().contains_rect(it.rect) && it.interact_rect == it.rect)
}

#[test]
fn the_row_of_digits_chooses_skills_whatever_it_types() {
    let mut driver = Driver::new();
    let none = Modifiers::NONE;
    // French: these keys type ' and -.
    for (typed, place, skill) in [(Key::Quote, Key::Num4, Skill::Blocker), (Key::Minus, Key::Num6, Skill::Basher)] {
        let events = vec![key(typed, place, true, none), key(typed, place, false, none)];
        assert_eq!(actions(&mut driver, events), [KeyAction::Skill(skill)]);
    }
    // German: Shift+7 types /, and AltGr+8 types [.
    assert_eq!(actions(&mut driver, vec![key(Key::Slash, Key::Num7, true, Modifiers::SHIFT)]), [KeyAction::Hint]);
    let events = vec![key(Key::AltRight, Key::AltRight, true, none), key(Key::OpenBracket, Key::Num8, true, none)];
    assert_eq!(actions(&mut driver, events), [KeyAction::SecondBack]);

    driver.frame(vec![key(Key::Num8, Key::Num8, false, none)]);
    assert!(!driver.app.shell.settings.value.keys.is_held(&driver.context, KeyAction::SecondBack));
}

#[test]
fn ctrl_can_be_bound_and_works_but_a_shortcut_is_refused() {
    let ctrl = |pressed| key(Key::ControlLeft, Key::ControlLeft, pressed, Modifiers::COMMAND);
    let mut driver = Driver::new();
    driver.click_each(&["Help", "Fast forward"]);
    driver.frame(vec![ctrl(true), key(Key::K, Key::K, true, Modifiers::COMMAND)]);
    driver.frame(vec![key(Key::K, Key::K, false, Modifiers::COMMAND), ctrl(false)]);
    driver.settle();
    driver.expect("A shortcut of two keys cannot be chosen.");
    assert_eq!(driver.app.shell.settings.value.keys.keys(KeyAction::Fast), [Key::F]);

    driver.frame(vec![ctrl(true)]);
    driver.frame(vec![ctrl(false)]);
    assert_eq!(driver.app.shell.settings.value.keys.label(KeyAction::Fast), "Left Ctrl");
    driver.start(yard(), 20);
    assert_eq!(actions(&mut driver, vec![ctrl(true)]), [KeyAction::Fast]);
}

#[test]
fn the_browser_is_told_which_keys_the_game_takes() {
    let claimed = Driver::new().memory.0.borrow().claimed_keys.clone();
    assert!(claimed.contains(&Key::F1) && !claimed.contains(&Key::F5) && !claimed.contains(&Key::F11));
}

#[test]
fn a_list_follows_the_arrow_keys() {
    for screen in ["Levels", "Help", "Settings"] {
        let mut driver = Driver::of_size(vec2(960.0, 400.0));
        driver.click(screen);
        let before = driver.widgets.clone();
        for arrow in [[Key::ArrowDown; 12], [Key::ArrowUp; 12]] {
            for step in arrow {
                driver.press(&[step]);
                assert!(focus_is_in_sight(&mut driver), "in {screen}");
            }
            assert!(arrow[0] == Key::ArrowUp || driver.widgets != before, "{screen} has not scrolled");
        }
    }
}

#[test]
fn enter_opens_no_level_that_was_scrolled_out_of_sight() {
    let mut driver = Driver::of_size(vec2(960.0, 540.0));
    driver.click("Levels");
    let over_cards = Event::PointerMoved(driver.rect_of(&campaign()[0].entry.title).center());
    driver.frame(vec![over_cards, wheel(MouseWheelUnit::Point, -230.0)]);
    driver.wait(1.0);
    assert!(!focus_is_in_sight(&mut driver));
    driver.press(&[Key::Enter]);
    assert!(driver.app.screen::<Browser>().is_some() && focus_is_in_sight(&mut driver));
}

#[test]
fn a_double_click_does_not_press_what_appears_under_it() {
    let mut driver = Driver::of_size(vec2(960.0, 540.0));
    let at = driver.rect_of("Levels").right_center() - vec2(10.0, 0.0);
    driver.click_at(at);
    driver.click_at(at);
    assert!(driver.app.screen::<Browser>().is_some());
    driver.wait(0.5);
    driver.click_at(at);
    assert!(driver.app.screen::<Browser>().is_none());
}

#[test]
fn settings_open_at_the_top_on_a_sideways_phone_and_the_volume_bars_slide() {
    let mut driver = Driver::of_size(vec2(740.0, 300.0));
    driver.click("Settings");
    driver.wait(1.0);
    assert!(driver.rect_of("Sound").top() > driver.rect_of("Back").bottom());

    let (effects, music) = (driver.rect_of("Effects volume"), driver.rect_of("Music volume"));
    driver.click_at(effects.lerp_inside(vec2(0.26, 0.5)));
    driver.swipe(&[[music.center(), music.right_center() + vec2(30.0, 0.0)]]);
    assert_eq!(driver.memory.0.borrow().volumes, [0.3, 1.0]);
}
