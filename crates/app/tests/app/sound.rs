//! Whose sound is heard, and when.

use std::sync::Arc;

use eframe::egui::Key;
use lemmus_audio::{Cue, Sounds};
use lemmus_engine::{Event, Game, LemmingId, RuleSet, Skill};
use lemmus_library::sound::{Effects, GameSound, Stream};
use lemmus_library::{Error, Level, LoadedLevel, Result};
use lemmus_render::Art;

use crate::driver::Driver;
use crate::yard;

/// The yard, in a game that has a sound file.
#[derive(Debug)]
struct NoisyYard {
    is_damaged: bool,
}

impl LoadedLevel for NoisyYard {
    fn start(&self, _: &RuleSet) -> Game {
        yard().start()
    }

    fn pack(&self, _: &RuleSet) -> Vec<u8> {
        Vec::new()
    }

    fn landscape(&self, _: &RuleSet) -> Result<Art> {
        yard().art()
    }

    fn add_lemmings(&self, _: &mut Art) -> Result<()> {
        Ok(())
    }

    fn sound(&self, _: &RuleSet) -> Result<Option<Arc<dyn GameSound>>> {
        if self.is_damaged { Err(Error::new("NOISE.DAT", "it is cut short")) } else { Ok(Some(Arc::new(Noise))) }
    }
}

struct Noise;

impl GameSound for Noise {
    fn has_tune(&self) -> bool {
        true
    }

    fn tune(&self) -> Option<Box<dyn Stream>> {
        unreachable!("these tests have no device")
    }

    fn effects(&self) -> Box<dyn Effects> {
        unreachable!("these tests have no device")
    }
}

fn noisy_yard(is_damaged: bool) -> Level {
    Level::new(yard().entry, NoisyYard { is_damaged })
}

/// Whether the tune is ours, if there is one.
fn has_our_tune(driver: &Driver) -> Option<bool> {
    driver.memory.0.borrow().tune.as_ref().map(|tune| *tune == Sounds::own(yard().entry.number))
}

#[test]
fn choosing_and_giving_a_skill_are_heard_in_order() {
    let mut driver = Driver::new();
    driver.start(yard(), 70);
    driver.memory.0.borrow_mut().heard.clear();
    driver.click("Floater");
    driver.click_at(driver.position_of(0));
    driver.click_at(driver.position_of(0));
    let heard = driver.memory.0.borrow().heard.clone();
    let assigned = Cue::Event(Event::Assigned(LemmingId(0), Skill::Floater));
    assert_eq!(heard[..3], [Cue::SkillChosen { is_used_up: false }, Cue::Clicked, assigned]);
    assert!(matches!(heard[3..], [Cue::Refused(Skill::Floater, _)]), "{heard:?}");
}

#[test]
fn a_games_tune_starts_on_its_cue_and_outlasts_a_pause_and_ours_waits() {
    let mut driver = Driver::new();
    driver.start(noisy_yard(false), 20);
    assert_eq!(has_our_tune(&driver), None);
    driver.step_to(70);
    assert_eq!(has_our_tune(&driver), Some(false));

    let mut driver = Driver::new();
    driver.click_each(&["Settings", "Lemmus sounds only"]);
    let mut later = Driver::on(&driver.memory);
    later.start(noisy_yard(false), 70);
    assert_eq!(has_our_tune(&later), None);
    later.press(&[Key::Space]);
    assert_eq!(has_our_tune(&later), Some(true));
}

#[test]
fn a_damaged_sound_file_gets_one_message_and_our_tune() {
    let mut driver = Driver::new();
    driver.start(noisy_yard(true), 70);
    driver.expect("NOISE.DAT: it is cut short");
    driver.start(noisy_yard(true), 70);
    assert!(!driver.shows("NOISE.DAT"));
    driver.press(&[Key::Space]);
    assert_eq!(has_our_tune(&driver), Some(true));
}
