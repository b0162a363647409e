//! Which lemming a press means.

use lemmus_engine::{LemmingId, Skill};
use lemmus_play::{Device, Intent};

use crate::{MOUSE, Player, assign, level_of};

const RIGHT_BUTTON: Device = Device::Mouse { holds_right_button: true };

/// A walker, and far from it a blocker.
fn apart(has_glitch: bool) -> Player {
    let mut player = Player::new(&level_of(&format!(
        "version = 1\nquirks = {{ right-click-glitch = {has_glitch} }}\nskills = {{ builder = 1 }}\n\
        terrain = [{{ rect = [0, 100, 300, 20] }}]\nplaced = [{{ at = [20, 100] }}, {{ at = [200, 100], skills = ['blocker'] }}]"
    )));
    player.act(&[Intent::GoTo(5)]);
    player
}

#[test]
fn under_the_right_click_glitch_a_press_on_a_busy_lemming_goes_to_the_last_walker_pointed_at() {
    for (has_glitch, commands) in [(true, vec![(5, assign(0, Skill::Builder))]), (false, vec![])] {
        let mut player = apart(has_glitch);
        player.point_at(0, MOUSE);
        player.point_at(1, RIGHT_BUTTON);
        player.act(&[Intent::Press]);
        assert_eq!(player.commands(), commands);
    }
}

#[test]
fn the_glitch_needs_a_walker_to_have_been_pointed_at_and_the_right_button_itself() {
    let mut player = apart(true);
    player.point_at(1, RIGHT_BUTTON);
    assert_eq!(player.play.target(), None);
    player.point_at(0, MOUSE);
    player.point_at(1, MOUSE);
    assert_eq!(player.play.target().unwrap().lemming.id, LemmingId(1));
    player.act(&[Intent::ToggleWalkersOnly]);
    assert_eq!(player.play.target(), None);
}
