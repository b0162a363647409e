//! Matches: other players' commands, the common clock, and bots.

use std::time::Duration;

use lemmus_engine::{
    Command, Direction, Frame, Game, LemmingId, Lineup, Plane, PlayerId, Rect, Refusal, Skill, Stock, TeamId, Terrain,
    TimedCommand, limits,
};
use lemmus_lix_rules::{Bomb, Effect, Gadget, Setup};
use lemmus_play::{Heard, Intent, MatchLink, Opponents, Playthrough, PointedAt, Said, Session, body_centre};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 15 + 1);
const SKILLS: [Skill; 6] = [Skill::Walker, Skill::Jumper, Skill::Batter, Skill::Builder, Skill::Basher, Skill::Blocker];

/// Each team has a room, with a wall between its hatch and its goal.
fn rooms(teams: u8) -> Game {
    let width = 320 * i32::from(teams);
    let is_steel = |x: i32, y: i32| y >= 160 || x % 320 < 16;
    let solid = Plane::from_fn(width, 200, |x, y| is_steel(x, y) || (160..200).contains(&(x % 320)));
    let gadgets = (0..width).step_by(320).flat_map(|x| {
        let hatch = Gadget { effect: Effect::Hatch(Direction::Right), area: Rect::new(x + 60, 120, 0, 0) };
        [hatch, Gadget { effect: Effect::Goal, area: Rect::new(x + 280, 150, 12, 12) }]
    });
    lemmus_lix_rules::start(&Setup {
        terrain: Terrain::new(solid).with_steel(Plane::from_fn(width, 200, is_steel)),
        lixes: 10,
        required: 10,
        spawn_interval: 20,
        skills: SKILLS.map(|skill| (skill, Stock::Limited(20))).into(),
        bomb: Bomb::Exploder,
        gadgets: gadgets.collect(),
        overtime: 150,
        lineup: Some(Lineup::alone(teams).into()),
    })
}

fn assign(team: u8, number: u16, skill: Skill) -> Command {
    Command::assign(LemmingId::of(TeamId(team), number), skill)
}

fn hash_at(session: &Session, frame: Frame) -> u64 {
    session.timeline().game_at(frame).unwrap().state_hash()
}

fn player(number: u8, frame: Frame) -> Session {
    let mut session = Session::in_match(rooms(2), Some(PlayerId(number)));
    session.seek(frame);
    session
}

#[test]
fn players_agree_however_late_each_others_commands_come() {
    let mut random = fastrand::Rng::with_seed(19);
    let mut sessions: Vec<_> = (0..3).map(|id| Session::in_match(rooms(3), Some(PlayerId(id)))).collect();
    let mut underway = vec![Vec::new(); sessions.len()];
    for frame in 0..600 {
        for (me, session) in sessions.iter_mut().enumerate() {
            if frame < 500 && random.bool() {
                session.give(assign(me as u8, random.u16(..10), SKILLS[random.usize(..SKILLS.len())])).ok();
            }
            for said in session.take_said() {
                let Said::Command(timed) = said else { continue };
                let others = underway.iter_mut().enumerate().filter(|(other, _)| *other != me);
                others.for_each(|(_, queue)| queue.push(Heard::Command(timed)));
            }
            if frame == 599 || random.u8(..20) == 0 {
                session.hear_all(underway[me].drain(..));
            }
            session.pass_time(FRAME);
        }
    }
    assert!(sessions[0].replay().commands().len() > 20);
    for other in &sessions[1..] {
        assert_eq!((other.replay(), hash_at(other, 600)), (sessions[0].replay(), hash_at(&sessions[0], 600)));
    }
}

#[test]
fn a_late_command_makes_no_sound_again_and_changes_only_later_frames() {
    let mut session = player(0, 0);
    (0..150).for_each(|_| session.step());
    let before = [100, 101].map(|frame| hash_at(&session, frame));
    session.take_events();

    session.hear_all([Heard::Command(TimedCommand::new(100, assign(1, 0, Skill::Blocker)).by(PlayerId(1)))]);
    assert_eq!((session.frame(), session.take_events(), hash_at(&session, 100)), (150, vec![], before[0]));
    assert_ne!(hash_at(&session, 101), before[1]);

    session.hear_all([Heard::Replace(Vec::new())]);
    assert_eq!(hash_at(&session, 101), before[1]);
}

#[test]
fn a_game_comes_to_the_common_clock_from_either_side() {
    for (clock_frame, frames_needed) in [(110, 30), (90, 60), (1000, 6)] {
        let mut session = player(0, 100);
        session.hear_all([Heard::Clock(FRAME * clock_frame)]);
        (0..frames_needed).for_each(|_| session.pass_time(FRAME));
        assert!(session.frame().abs_diff(clock_frame + frames_needed) <= 1, "{clock_frame}: {}", session.frame());
    }
}

#[test]
fn a_flood_from_one_player_shuts_out_no_other() {
    let mut session = player(0, 100);
    let from_blue = |frame| Heard::Command(TimedCommand::new(frame, assign(1, 9, Skill::Walker)).by(PlayerId(1)));
    session.hear_all([from_blue(Frame::MAX)]);
    assert!(session.replay().is_empty());
    session.hear_all(std::iter::repeat_n(from_blue(5000), limits::COMMANDS));
    assert_eq!(session.give(assign(0, 0, Skill::Builder)), Ok(()));
}

#[test]
fn nobody_can_pause_wind_or_command_another_team() {
    let mut play = Playthrough::new(player(1, 100));
    for intent in [Intent::TogglePause, Intent::StepBack, Intent::JumpSeconds(5), Intent::StartAfresh, Intent::Hint] {
        play.act(intent);
    }
    assert_eq!((play.session().frame(), play.session().is_paused()), (100, false));
    for team in [0, 1] {
        point_at(&mut play, team);
        play.act(Intent::Press);
    }
    let givers: Vec<_> = play.session().replay().commands().iter().map(|timed| timed.player).collect();
    assert_eq!(givers, [PlayerId(1)]);

    let mut observer = Session::in_match(rooms(2), None);
    observer.seek(100);
    assert_eq!((observer.give(Command::Nuke), observer.take_said()), (Err(Refusal::OtherTeam), vec![]));
}

fn point_at(play: &mut Playthrough, team: u8) {
    let at = body_centre(play.game(), &play.game().lemmings_of(TeamId(team)).next().unwrap());
    play.act(Intent::Point(Some(PointedAt { at, pixel_size: 2.0, device: crate::MOUSE })));
}

#[test]
fn alone_one_plays_for_the_team_that_was_last_pointed_at() {
    let mut play = Playthrough::new(Session::new(rooms(2)));
    play.act(Intent::GoTo(100));
    point_at(&mut play, 1);
    play.act(Intent::Press);
    play.act(Intent::Nuke);
    let status = |team| play.game().status_of(TeamId(team));
    assert_eq!([0, 1].map(|team| (status(team).skills_used, status(team).nuked)), [(0, false), (1, true)]);
    assert!(!play.allows(Intent::Hint) && play.take_wins().is_empty());
}

#[test]
fn bots_get_their_teams_home_even_where_the_screen_skips_frames() {
    let mut session = Session::in_match(rooms(3), Some(Opponents::PERSON));
    let mut opponents = Opponents::new(session.game(), 1);
    while !session.game().is_over() {
        session.pass_time(FRAME * 2);
        let news = opponents.poll(&session);
        session.hear_all(news);
        assert!(session.frame() < 2000);
    }
    let points: Vec<_> = session.game().battle().unwrap().teams.iter().map(|team| team.points).collect();
    assert!(points[0] == 0 && points[1..].iter().all(|&points| points >= 8), "{points:?}");
}
