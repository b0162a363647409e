//! Following the hints to the end of every campaign level, as a hand does it. Four hands share the levels out.

use eframe::egui::{Key, Vec2, vec2};
use lemmus_library::Level;
use lemmus_play::hint::Tip;

use crate::campaign;
use crate::driver::{Driver, PHONES};

/// A phone held sideways, with the browser's bars showing.
const LOW_PHONE: Vec2 = vec2(740.0, 300.0);

#[derive(Clone, Copy, PartialEq)]
enum Hand {
    Mouse,
    Finger,
    Keys,
}

impl Hand {
    fn press(self, driver: &mut Driver, label: &str, key: Key) {
        match self {
            Self::Mouse => driver.click(label),
            Self::Finger => {
                // Any sooner, this could be the second half of a double tap.
                driver.wait(0.5);
                driver.tap(label);
            }
            Self::Keys => driver.press(&[key]),
        }
    }

    fn give_skill(self, driver: &mut Driver, lemming: u16) {
        let at = driver.position_of(lemming);
        assert!(driver.rect_of("Level").contains(at), "the lemming is out of sight");
        match self {
            Self::Mouse => driver.click_at(at),
            Self::Finger => driver.tap_at(at),
            Self::Keys => driver.press(&[Key::Enter]),
        }
    }

    /// Holds the button for long enough to go through every rate.
    fn move_rate(self, driver: &mut Driver, wanted: u8) {
        let is_up = driver.rate() < wanted;
        let (label, key) = if is_up { ("Release faster", Key::Plus) } else { ("Release more slowly", Key::Minus) };
        match self {
            Self::Keys => driver.press(&[key; 99]),
            _ => driver.hold_at(driver.rect_of(label).center(), Vec2::ZERO, 11.0, self == Self::Finger),
        }
    }
}

fn win_every_fourth_level(first: usize, hand: Hand, size: Vec2) {
    let (mut driver, levels) = (Driver::new(), Vec::from_iter(campaign().into_iter().skip(first).step_by(4)));
    driver.size = size;
    for level in &levels {
        follow_the_hints(&mut driver, level, hand);
    }
    let later = Driver::on(&driver.memory);
    for entry in levels.iter().map(|level| &level.entry) {
        let best = later.app.shell.records.best(entry.fingerprint);
        assert!(best.is_some_and(|best| best.score.saved >= entry.required), "{}", entry.id);
    }
}

fn follow_the_hints(driver: &mut Driver, level: &Level, hand: Hand) {
    let place = &level.entry.id;
    driver.start(level.clone(), level.start().frame() + 5);
    hand.press(driver, "Hint from here", Key::Slash);
    driver.settle();
    for _ in 0..40 {
        assert!(driver.cut_short.iter().all(|text| *text == level.entry.title), "{:?}: {place}", driver.cut_short);
        match driver.play().playthrough().tip() {
            Some(Tip::Skill(_)) => hand.press(driver, "Show where", Key::Slash),
            Some(Tip::Assign { lemming, .. }) => {
                hand.press(driver, "Go there", Key::Slash);
                hand.give_skill(driver, lemming.id.0);
                assert_eq!(driver.assigned().last(), Some(&lemming.id.0), "{place}");
            }
            Some(Tip::Rate { rate, .. }) => hand.move_rate(driver, rate),
            Some(Tip::Nuke { .. }) => (0..2).for_each(|_| hand.press(driver, "Nuke", Key::N)),
            Some(Tip::NothingMore) => break,
            other => panic!("{other:?}: {place}"),
        }
    }
    hand.press(driver, "Play on", Key::Slash);
    assert!(!driver.session().is_paused(), "{place}");
    for _ in 0..60 {
        if !driver.session().game().is_won() {
            driver.press(&[Key::PageDown]);
        }
    }
}

#[test]
fn by_mouse() {
    win_every_fourth_level(0, Hand::Mouse, vec2(960.0, 540.0));
}

#[test]
fn by_touch_on_a_phone_held_sideways() {
    win_every_fourth_level(1, Hand::Finger, LOW_PHONE);
}

#[test]
fn by_touch_on_a_phone_held_upright() {
    win_every_fourth_level(2, Hand::Finger, PHONES[2]);
}

#[test]
fn by_keyboard() {
    win_every_fourth_level(3, Hand::Keys, vec2(960.0, 540.0));
}
