//! A hint asks only for what a hand can do.

use lemmus_engine::{Command, Playback, RateButton, Score, Skill, Stop};
use lemmus_play::hint::{HintStep, Tip};
use lemmus_play::{Intent, Speed};

use crate::{MOUSE, Player, assign, built_in, level_of, real_game, replay};

fn rate(player: &Player) -> u8 {
    player.play.game().status().release_rate.unwrap().now
}

/// Goes to the next move, and makes it with the key.
fn make_the_move(player: &mut Player) {
    player.act(&[Intent::Hint, Intent::Hint, Intent::Assign]);
}

fn before_a_rate_of_98() -> Player {
    let mut level = built_in("scramble/7");
    let moves = [(167, assign(0, Skill::Digger)), (200, Command::SetRate(98)), (928, assign(0, Skill::Basher))];
    level.solution = Some(replay(&moves));
    let mut player = Player::new(&level);
    player.act(&[Intent::Hint]);
    make_the_move(&mut player);
    player
}

#[test]
fn a_running_game_waits_at_the_move_that_has_been_shown() {
    let mut player = Player::new(&built_in("stroll/1"));
    player.act(&[Intent::Hint, Intent::Hint, Intent::ToggleSpeed(Speed::Turbo)]);
    player.wait(2);
    assert!(player.frame() == 107 && player.play.session().is_paused());
    player.act(&[Intent::Assign]);
    assert_eq!(player.play.tip(), Some(Tip::NothingMore));
}

#[test]
fn the_hints_key_never_gives_the_whole_win_away() {
    for (id, frame) in [("stroll/1", 107), ("scramble/4", 20)] {
        let mut player = Player::new(&built_in(id));
        player.act(&[Intent::Hint; 8]);
        assert_eq!(
            (player.frame(), player.commands(), player.play.tip().unwrap().moment()),
            (frame, vec![], Some(frame))
        );
    }
}

#[test]
fn a_rate_takes_many_presses_which_may_begin_early_and_go_on_too_long() {
    let mut player = before_a_rate_of_98();
    assert_eq!(player.play.tip(), Some(Tip::Rate { rate: 98, frame: 200 }));
    player.act(&[Intent::ChangeRate(1), Intent::ChangeRate(1), Intent::ChangeRate(-1)]);
    assert_eq!((player.frame(), player.play.tip()), (200, Some(Tip::Rate { rate: 98, frame: 200 })));
    player.act(&[Intent::ChangeRate(1); 120]);
    assert_eq!((rate(&player), player.play.tip()), (98, Some(Tip::Skill(Skill::Basher))));
}

#[test]
fn a_jump_goes_to_the_end_of_the_rates_or_to_the_one_that_a_hint_asks_for() {
    let mut player = Player::new(&built_in("scramble/4"));
    for (jump, end) in [(i8::MAX, 99), (i8::MIN, 10)] {
        player.act(&[Intent::ChangeRate(jump)]);
        assert_eq!(rate(&player), end);
    }
    let mut player = before_a_rate_of_98();
    player.act(&[Intent::ChangeRate(i8::MAX)]);
    assert_eq!((rate(&player), player.play.tip()), (98, Some(Tip::Skill(Skill::Basher))));
}

#[test]
fn a_held_rate_button_in_a_known_win_becomes_rates_that_can_be_set() {
    let mut level = built_in("scramble/4");
    let hold = Command::HoldRate(Some(RateButton::Faster));
    let least = level.start().status().release_rate.unwrap().least;
    level.solution = Some(replay(&[(0, Command::SetRate(least.max(90))), (2, hold), (301, assign(1, Skill::Basher))]));
    let mut player = Player::new(&level);
    player.act(&[Intent::Hint]);
    let mut presses = 0;
    while let Some(Tip::Rate { .. }) = player.play.tip() {
        player.act(&[Intent::ChangeRate(1)]);
        presses += 1;
        assert!(presses < 100);
    }
    make_the_move(&mut player);
    player.act(&[Intent::HintStep(HintStep::PlayOn), Intent::Finish]);
    assert!(presses > 0 && !player.play.take_wins().is_empty());
}

#[test]
fn two_moves_are_made_in_one_frame_even_if_the_hint_is_asked_for_again_between_them() {
    for is_asked_again in [false, true] {
        let mut player = Player::new(&built_in("scramble/1"));
        player.act(&[Intent::Hint]);
        for _ in 0..4 {
            make_the_move(&mut player);
        }
        if is_asked_again {
            player.act(&[Intent::HintStep(HintStep::Close), Intent::Hint]);
        }
        assert_eq!((player.frame(), player.play.tip()), (631, Some(Tip::Skill(Skill::Bomber))));
        make_the_move(&mut player);
        assert_eq!((player.frame(), player.play.tip()), (632, Some(Tip::NothingMore)));
    }
}

#[test]
fn a_win_that_a_hint_plays_is_not_the_players_whatever_they_press_afterwards() {
    let mut player = Player::new(&built_in("stroll/1"));
    player.act(&[Intent::Hint, Intent::Hint, Intent::HintStep(HintStep::Watch), Intent::ClickOnNothing]);
    player.act(&[Intent::GoTo(120), Intent::ChangeRate(1), Intent::Finish]);
    assert!(player.play.game().is_won() && player.play.take_wins().is_empty());
}

#[test]
#[ignore = "needs LEMMUS_CORPUS"]
fn the_solvers_hints_are_followed_by_mouse_in_the_real_games_and_the_figures_are_those_of_a_check() {
    let games = [("dos/games/original", "fun/1"), ("dos/games/original", "fun/3"), ("lix/game", "Lovely/anyway")];
    for (game, id) in games {
        let library = real_game(game);
        let level = library.load(&library.find(id).unwrap()).unwrap();
        let mut player = Player::new(&level);
        player.act(&[Intent::Hint]);
        loop {
            match player.play.tip() {
                Some(Tip::Searching { .. }) => player.wait(1),
                Some(Tip::Skill(_)) => player.act(&[Intent::Hint]),
                Some(Tip::Assign { lemming, .. }) => {
                    player.act(&[Intent::Hint]);
                    player.point_at(lemming.id.0, MOUSE);
                    let before = player.commands().len();
                    player.act(&[Intent::Press]);
                    assert_eq!(player.commands().len(), before + 1);
                }
                Some(Tip::Rate { rate: wanted, .. }) => {
                    player.act(&[Intent::ChangeRate(if wanted > rate(&player) { 1 } else { -1 })]);
                }
                Some(Tip::Nuke { .. }) => player.act(&[Intent::Nuke]),
                Some(Tip::NothingMore) => break,
                other => panic!("{other:?} in {}", level.entry.id),
            }
        }
        player.act(&[Intent::Hint, Intent::Finish, Intent::Finish]);
        let win = player.play.take_wins().pop().unwrap();
        let outcome = Playback::new(level.start()).run(&win.replay, Stop::AtEnd);
        let checked = Score { saved: outcome.saved, skills: outcome.skills, frames: outcome.last_rescue.unwrap() };
        assert_eq!(win.score, checked, "{}", level.entry.id);
    }
}

#[test]
fn a_nuke_that_is_pressed_early_goes_off_in_its_frame_and_the_win_that_it_makes_is_kept_with_it() {
    let mut level = level_of(
        "version = 1\nlemmings = 20\nrequired = 20\nrelease-rate = 1\nseconds = 20\nquirks = { nuke-glitch = true }\n\
        terrain = [{ rect = [0, 120, 320, 40] }]\nobjects = [{ hatch = [60, 90] }, { exit = [130, 120] }]",
    );
    level.solution = Some(replay(&[(100, Command::Nuke)]));
    let mut player = Player::new(&level);
    player.act(&[Intent::Hint]);
    assert_eq!(player.play.tip(), Some(Tip::Nuke { frame: 100 }));
    player.act(&[Intent::Nuke, Intent::Finish]);
    let win = player.play.take_wins().pop().unwrap();
    assert_eq!((win.score.saved, Some(win.replay)), (1, level.solution));
}
