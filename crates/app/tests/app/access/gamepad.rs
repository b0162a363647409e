//! A gamepad, by made-up states.

use eframe::egui::{Vec2, vec2};
use lemmus_app::platform::PadButton::{self, *};
use lemmus_app::platform::PadState;
use lemmus_app::screens::Title;
use lemmus_engine::Skill;
use lemmus_play::Speed;

use super::tour::visitor;
use crate::driver::Driver;
use crate::memory::Memory;

impl Driver {
    fn set_pad(&mut self, state: PadState) {
        self.memory.0.borrow_mut().pad_states.push(state);
        self.frame(Vec::new());
    }

    /// Holds them all for some seconds.
    fn hold_buttons(&mut self, buttons: &[PadButton], seconds: f64) {
        self.set_pad(PadState { buttons: buttons.iter().copied().collect(), ..PadState::default() });
        self.wait(seconds);
        self.set_pad(PadState::default());
        self.settle();
    }

    /// Each in turn.
    fn push(&mut self, buttons: &[PadButton]) {
        for &button in buttons {
            self.hold_buttons(&[button], 0.0);
        }
    }

    #[track_caller]
    fn push_until(&mut self, button: PadButton, name: &str) {
        for _ in 0..40 {
            if self.focused_name() != name {
                self.push(&[button]);
            }
        }
        assert_eq!(self.focused_name(), name);
    }

    fn lean(&mut self, left_stick: Vec2, right_stick: Vec2, seconds: f64) {
        self.set_pad(PadState { left_stick, right_stick, ..PadState::default() });
        self.wait(seconds);
        self.set_pad(PadState::default());
    }

    fn skill_in_hand(&self) -> Option<Skill> {
        self.play().playthrough().hand().aim().skill
    }
}

#[test]
fn the_first_level_is_won_from_the_title_with_a_gamepad_alone() {
    let mut driver = visitor(&Memory::default());
    driver.push(&[Right, A, A, A]);
    driver.wait(5.0);
    driver.push(&[X, RightBumper, Right, A, X, RightTrigger]);
    assert_eq!((driver.assigned().len(), driver.session().speed()), (1, Speed::Fast));
    driver.hold_buttons(&[Y, RightTrigger], 6.0);
    assert!(driver.session().game().is_won());
    assert_eq!(driver.focused_name(), "Next level");
    driver.push(&[A, B, B]);
    assert!(driver.app.screen::<Title>().is_some());
}

#[test]
fn the_buttons_choose_skills_and_set_the_rate_and_the_time() {
    let mut driver = Driver::in_the_yard();
    let before = driver.skill_in_hand();
    driver.push(&[LeftBumper]);
    assert_eq!(driver.skill_in_hand(), Some(Skill::Digger));
    driver.push(&[RightBumper]);
    assert_eq!(driver.skill_in_hand(), before);

    driver.hold_buttons(&[Y, Right], 0.0);
    assert_eq!(driver.session().frame(), 201);
    driver.hold_buttons(&[LeftTrigger], 1.0);
    assert!((140..160).contains(&driver.session().frame()) && driver.session().is_paused());

    let least = driver.rate();
    driver.push(&[X]);
    driver.hold_buttons(&[Up], 1.0);
    assert!((least + 6..least + 10).contains(&driver.rate()), "{least} to {}", driver.rate());
}

#[test]
fn a_nuke_takes_two_presses_and_the_loss_can_be_rewound() {
    let mut driver = Driver::in_the_yard();
    for is_nuked in [false, true] {
        driver.hold_buttons(&[Y, X], 0.5);
        assert_eq!(driver.session().game().status().nuked, is_nuked);
    }
    driver.play_out();
    driver.expect("Try again");
    driver.hold_buttons(&[LeftTrigger], 1.0);
    assert!(!driver.session().game().is_over() && !driver.shows("Try again"));
}

#[test]
fn the_sticks_aim_and_scroll_and_a_pad_at_rest_lets_the_game_sleep() {
    let mut driver = Driver::in_the_yard();
    for _ in 0..200 {
        let (camera, pointed) = (driver.play().camera(), driver.play().playthrough().hand().last_pointed());
        let at = pointed.map_or(camera.view().center(), |at| camera.to_screen(at));
        if driver.play().playthrough().target().is_none() {
            driver.lean((driver.position_of(0) - at).normalized(), Vec2::ZERO, 0.0);
        }
    }
    driver.push(&[A]);
    assert_eq!(driver.assigned().len(), 1);

    driver.push(&[RightStick; 3]);
    let before = driver.play().camera().visible();
    driver.lean(Vec2::ZERO, vec2(0.1, -0.1), 0.3);
    assert_eq!(driver.play().camera().visible(), before);
    driver.lean(Vec2::ZERO, Vec2::RIGHT, 0.3);
    assert!(driver.play().camera().visible().x > before.x);
    driver.wait(2.0);
    assert!(driver.sleep.as_secs() > 1);
}

#[test]
fn select_reaches_the_panel_and_start_the_menu() {
    let mut driver = Driver::in_the_yard();
    driver.push(&[Select]);
    driver.push_until(RightBumper, "Clear physics");
    driver.push(&[A, B, X]);
    assert!(driver.play().playthrough().shows_physics() && !driver.session().is_paused());

    driver.push(&[Start]);
    driver.lean(Vec2::DOWN, Vec2::ZERO, 0.0);
    assert_ne!(driver.focused_name(), "Play on");
    driver.push_until(RightBumper, "Help");
    driver.push(&[A]);
    assert_eq!(driver.node("Next skill").1.description(), Some("RB"));
}

#[test]
fn a_gamepad_binds_no_key_and_finds_its_way_out_of_the_editor() {
    let mut driver = visitor(&Memory::default());
    driver.click_each(&["Help", "Pause"]);
    driver.push(&[A]);
    assert!(!driver.shows("Press a key") && driver.app.shell.settings.value.keys == Default::default());
    driver.push(&[B]);
    driver.push_until(RightBumper, "Editor");
    driver.push(&[A, B]);
    driver.push_until(Down, "Leave the editor");
    driver.push(&[A]);
    assert!(driver.app.screen::<Title>().is_some());
}
