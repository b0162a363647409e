//! Whose a win is, and what its figures are.

use lemmus_engine::{Command, Score, Skill};
use lemmus_play::{Intent, RowEdit, Session};

use crate::{Player, assign, built_in, level_of, replay, yard};

/// Two walk straight home, while a blocker keeps the game from ending.
const WALK: &str = "version = 1\nwidth = 320\nlemmings = 2\nrequired = 2\nrelease-rate = 99\n\
    skills = { climber = 1, builder = 1 }\nterrain = [{ rect = [0, 120, 320, 40] }]\n\
    objects = [{ hatch = [60, 90] }, { exit = [130, 120] }]\nplaced = [{ at = [280, 120], skills = ['blocker'] }]";

fn scores(player: &mut Player) -> Vec<Score> {
    player.play.take_wins().iter().map(|win| win.score).collect()
}

/// Watches a friend dig through the yard's floor in frame 100, from a moment later.
fn watching_a_friend() -> Player {
    let mut player = Player::of(Session::watch(yard().start(), replay(&[(100, assign(0, Skill::Digger))])), &yard());
    player.act(&[Intent::GoTo(120)]);
    player
}

#[test]
fn the_figures_are_the_same_whether_the_game_runs_or_jumps() {
    let level = level_of(WALK);
    let (mut running, mut jumping) = (Player::new(&level), Player::new(&level));
    running.wait(20);
    jumping.act(&[Intent::JumpSeconds(20)]);
    for mut player in [running, jumping] {
        assert_eq!(scores(&mut player), [Score { saved: 2, skills: 0, frames: 144 }]);
    }
}

#[test]
fn neither_a_refused_skill_nor_one_after_the_last_rescue_counts() {
    let climbers = [(70, assign(1, Skill::Climber)), (71, assign(1, Skill::Climber)), (73, assign(1, Skill::Digger))];
    let late = [(150, assign(0, Skill::Builder))];
    let mut session = Session::review(level_of(WALK).start(), replay(&[&climbers[..], &late].concat()));
    assert_eq!(session.take_wins()[0].score, Score { saved: 2, skills: 1, frames: 144 });
}

#[test]
fn each_rescue_after_the_win_is_handed_over_at_once() {
    let level = built_in("stroll/6");
    let mut session = Session::new(level.start());
    for timed in &level.solution.as_ref().unwrap().commands()[..2] {
        session.seek(timed.frame);
        session.give(timed.command).unwrap();
    }
    let mut handed = Vec::new();
    for _ in 0..1000 {
        session.step();
        for win in session.take_wins() {
            assert_eq!((win.score.saved, win.score.frames), (session.game().status().saved, session.frame()));
            handed.push((win.score.saved, win.carries_on));
        }
    }
    assert_eq!(handed, [(10, false), (11, true), (12, true), (13, true)]);
}

#[test]
fn nothing_that_a_friends_win_did_not_need_makes_it_the_players() {
    let fiddles: [&dyn Fn(&mut Player); 7] = [
        &|_| {},
        &|player| player.act(&[Intent::ChangeRate(1)]),
        &|player| player.act(&[Intent::ChangeRate(49)]),
        &|player| player.give(0, Skill::Floater),
        &|player| player.act(&[Intent::ShiftLast(1)]),
        &|player| player.act(&[Intent::EditRow(0, RowEdit::Shift(-1))]),
        &|player| player.act(&[Intent::GoTo(20), Intent::ToggleInsert, Intent::ChangeRate(5)]),
    ];
    for (index, fiddle) in fiddles.iter().enumerate() {
        let mut player = watching_a_friend();
        fiddle(&mut player);
        assert_eq!(player.play.session().can_restore_replay(), index > 0, "{index}");
        player.act(&[Intent::Finish]);
        assert!(player.play.game().is_won() && !player.play.standing().is_own, "{index}");
        assert_eq!(scores(&mut player), [], "{index}");
    }
}

#[test]
fn a_win_is_the_players_once_they_take_over_or_make_its_move_themselves() {
    let ways: [&dyn Fn(&mut Player); 3] = [
        &|player| player.act(&[Intent::TakeOver]),
        &|player| {
            player.act(&[Intent::GoTo(99)]);
            player.give(0, Skill::Digger);
        },
        &|player| {
            player.act(&[Intent::StartAfresh, Intent::GoTo(100)]);
            player.give(0, Skill::Digger);
        },
    ];
    for way in ways {
        let mut player = watching_a_friend();
        way(&mut player);
        player.act(&[Intent::Finish]);
        assert!(
            matches!(scores(&mut player)[..], [Score { saved: 4, skills: 1, .. }]) && player.play.standing().is_own
        );
    }
}

#[test]
fn a_friends_lost_game_that_the_player_mends_is_the_players_win() {
    let mut player = Player::of(Session::watch(yard().start(), replay(&[(90, assign(0, Skill::Floater))])), &yard());
    player.act(&[Intent::GoTo(100)]);
    player.give(0, Skill::Digger);
    player.act(&[Intent::Finish]);
    assert!(matches!(scores(&mut player)[..], [Score { saved: 4, skills: 2, .. }]));
}

#[test]
fn an_opened_replay_outlasts_a_click_on_nothing_and_a_classic_restart_and_can_be_restored() {
    let commands = [(100, assign(0, Skill::Digger))];
    for open in [Session::watch, Session::review] {
        let mut player = Player::of(open(yard().start(), replay(&commands)), &yard());
        player.play.set_classic(true);
        player.act(&[Intent::ClickOnNothing, Intent::Restart]);
        assert_eq!(player.commands(), commands);
        player.act(&[Intent::Nuke]);
        assert_eq!(player.commands(), [(0, Command::Nuke)]);
        player.act(&[Intent::Restart]);
        assert_eq!(player.commands(), []);
        player.act(&[Intent::RestoreReplay]);
        assert_eq!(player.commands(), commands);
    }
}

#[test]
fn a_restored_replay_is_its_authors_again() {
    let mut player = watching_a_friend();
    player.act(&[Intent::TakeOver, Intent::StartAfresh, Intent::RestoreReplay, Intent::Finish]);
    assert!(player.play.game().is_won() && scores(&mut player).is_empty());
}
