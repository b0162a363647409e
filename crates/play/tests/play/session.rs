//! The state of play, with no screen.

use std::time::Duration;

use lemmus_engine::{Change, Command, Fate, Game, LemmingId, Playback, Point, Recording, Skill, Stop};
use lemmus_library::{Level, Library};
use lemmus_play::{Aim, Ruler, Session, Shadow, Speed, entries};

use crate::{assign, built_in, levels_of, lineages, real_game, yard};

/// The first lemming has landed by now.
const LANDED: u32 = 100;

fn yard_at(frame: u32) -> Session {
    let mut session = Session::new(yard().start());
    session.seek(frame);
    session
}

fn fresh_run(level: &Level, session: &Session) -> Game {
    let mut playback = Playback::new(level.start());
    while playback.game().frame() < session.frame() {
        playback.advance(session.replay(), &mut Vec::new());
    }
    playback.give_due(session.replay(), &mut Vec::new());
    playback.into_game()
}

/// Does one thing that a player might. Returns whether it was live play, which may be heard.
fn act_at_random(session: &mut Session, random: &mut fastrand::Rng) -> bool {
    let entry = random.choice(entries(session.replay()).collect::<Vec<_>>());
    let choice = random.u8(..16);
    match (choice, entry) {
        (0..4, _) => {
            let skill = *random.choice(session.game().panel().skills()).unwrap();
            let lemming = random.u16(..=session.game().status().released as u16);
            session.give(assign(lemming, skill)).ok();
        }
        (4..7, _) => {
            session.run_at(Speed::Turbo);
            session.pass_time(Duration::from_millis(random.u64(..250)));
            session.set_paused(random.bool());
        }
        (7, _) if random.u8(..10) == 0 => _ = session.give(Command::Nuke),
        (7, _) => session.change_rate(random.i8(-20..20)),
        (8, _) => session.recording = if random.bool() { Recording::Insert } else { Recording::Overwrite },
        (9, Some(entry)) => entry.delete(session),
        (10, Some(mut entry)) => entry.shift(random.i32(-40..40), session),
        (11, _) => session.take_over(),
        (12, Some(entry)) => session.pause_at(entry.frame().saturating_sub(1)),
        (13, _) => {
            session.hold_rewind(true);
            session.pass_time(Duration::from_millis(200));
            session.hold_rewind(false);
        }
        _ => session.jump(random.i32(-150..200)),
    }
    choice < 8
}

fn check_random_play(level: &Level, seed: u64) {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut session = Session::watch(level.start(), level.solution.clone().unwrap_or_default());
    for turn in 0..120 {
        let place = format!("{}, seed {seed}, turn {turn}", level.entry.id);
        let is_live = act_at_random(&mut session, &mut random);
        assert!(session.take_events().is_empty() || is_live, "re-simulation was heard: {place}");
        let (game, fresh) = (session.game(), fresh_run(level, &session));
        assert_eq!((game.state_hash(), game.status()), (fresh.state_hash(), fresh.status()), "{place}");
        assert_eq!(game.terrain().solid().crc32(), fresh.terrain().solid().crc32(), "{place}");
        for win in session.take_wins() {
            assert!(Playback::new(level.start()).run(&win.replay, Stop::AtEnd).saved >= win.score.saved, "{place}");
        }
    }
}

#[test]
fn any_mix_of_play_and_edits_equals_a_fresh_run_and_only_live_play_is_heard() {
    let campaign = levels_of(&Library::built_in(lineages()), 1);
    for (seed, level) in (0..).zip(campaign.into_iter().chain(std::iter::repeat_n(yard(), 16))) {
        check_random_play(&level, seed);
    }
}

#[test]
#[ignore = "needs LEMMUS_CORPUS"]
fn random_play_equals_a_fresh_run_in_the_real_games() {
    let (lix, dos) = (levels_of(&real_game("lix/game"), 90), levels_of(&real_game("dos/games/original"), 30));
    for (seed, level) in (0..).zip(lix.iter().chain(&dos)) {
        check_random_play(level, seed);
    }
}

#[test]
fn time_passes_at_the_rules_own_speed_however_it_is_cut() {
    for (speed, frames) in [(Speed::Slow, 10), (Speed::Normal, 40), (Speed::Fast, 160)] {
        let mut session = yard_at(0);
        session.run_at(speed);
        let slice = session.game().profile().frame_time * 40 / 1000 + Duration::from_nanos(1);
        (0..1000).for_each(|_| session.pass_time(slice));
        assert_eq!(session.frame(), frames);
    }
}

#[test]
fn an_assignment_drops_later_ones_unless_inserting() {
    for (recording, skills) in [(Recording::Overwrite, 1), (Recording::Insert, 2)] {
        let mut session = yard_at(200);
        session.give(assign(1, Skill::Floater)).unwrap();
        session.seek(LANDED);
        session.recording = recording;
        session.give(assign(0, Skill::Climber)).unwrap();
        assert_eq!(session.replay().skills().count(), skills);
    }
}

#[test]
fn a_win_is_kept_though_the_player_winds_back_and_plays_otherwise() {
    let mut session = yard_at(LANDED);
    session.give(assign(0, Skill::Digger)).unwrap();
    session.seek(5000);
    session.seek(50);
    session.take_over();
    let win = session.take_wins().pop().unwrap();
    assert_eq!((win.score.saved, win.score.skills), (4, 1));
    assert!(Playback::new(yard().start()).run(&win.replay, Stop::AtEnd).won);
    assert_eq!(session.take_wins(), []);
}

#[test]
fn a_watched_replay_is_the_players_win_only_once_taken_over() {
    let level = built_in("stroll/1");
    let mut session = Session::watch(level.start(), level.solution.clone().unwrap());
    session.seek(5000);
    assert!(session.game().is_won() && session.take_wins().is_empty());
    session.seek(level.solution.as_ref().unwrap().last_frame().unwrap());
    session.take_over();
    session.seek(5000);
    assert_eq!(session.take_wins().len(), 1);
}

#[test]
fn a_shadow_is_what_then_happens() {
    for (skill, change) in
        [(Skill::Builder, Change::Added), (Skill::Miner, Change::Removed), (Skill::Bomber, Change::Removed)]
    {
        let mut session = yard_at(LANDED);
        let shadow = Shadow::cast(session.game(), assign(0, skill), &[]).unwrap();
        let before = session.game().terrain().solid().count() as i32;
        session.give(assign(0, skill)).unwrap();
        for &point in &shadow.path {
            session.step();
            assert_eq!(session.game().lemming(LemmingId(0)).unwrap().position, point);
        }
        let changed = (session.game().terrain().solid().count() as i32 - before).abs();
        assert!(changed > 0 && shadow.changes.iter().all(|&(_, kind)| kind == change));
        assert_eq!(shadow.changes.iter().map(|(strip, _)| strip.height).sum::<i32>(), changed);
        assert_eq!(shadow.fate, (skill == Skill::Bomber).then_some(Fate::Exploded));
    }
}

#[test]
fn the_ruler_starts_at_a_near_ledge_and_tells_a_fatal_drop() {
    let session = yard_at(0);
    let from_wall = Ruler::at(session.game(), Point::new(22, 17));
    assert_eq!((from_wall.top.y, from_wall.drop, from_wall.is_fatal()), (20, Some(60), false));
    assert!(Ruler::at(session.game(), Point::new(150, 5)).is_fatal());
}

#[test]
fn a_finger_prefers_a_lemming_that_can_take_the_skill() {
    let mut session = yard_at(200);
    session.give(assign(0, Skill::Floater)).unwrap();
    let at = session.game().lemming(LemmingId(0)).unwrap().position;
    let meant =
        |skill| Aim { skill: Some(skill), ..Aim::default() }.nearest(session.game(), at, 60).unwrap().lemming.id.0;
    assert_eq!((meant(Skill::Climber), meant(Skill::Floater)), (0, 1));
}
