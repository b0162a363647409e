//! Games of several teams.

use lemmus_engine::{
    Command, Fate, Fraction, Frame, Handicap, Lemming, LemmingId, Lineup, Player, PlayerId, Point, Pointer, Rect,
    Refusal, Skill, Stock, TeamColour, TeamId, ZoneKind,
};
use lemmus_lix_rules::{Effect, Setup, surplus_gadgets};

use crate::scene::{Scene, drawn, with_gadget};

const RED: u8 = 0;
const BLUE: u8 = 1;
const PEN: &str = "#.........# #.........# #.........# #.>.....<.# SSSSSSSSSSS";

fn for_teams(setup: Setup, lineup: Lineup, lixes: u16, overtime: Frame) -> Scene {
    let setup = Setup { lixes, overtime, spawn_interval: 20, lineup: Some(lineup.into()), ..setup };
    Scene { game: lemmus_lix_rules::start(&setup), events: Vec::new() }
}

fn duel(drawing: &str, lixes: u16, overtime: Frame) -> Scene {
    for_teams(drawn(drawing), Lineup::alone(2), lixes, overtime)
}

/// Red walks into its goal. Blue is shut in.
fn red_scores(lixes: u16, overtime: Frame) -> Scene {
    duel("#.......#...#.. #.......#...#.. #.>...G.#.>.#.G ###############", lixes, overtime)
}

impl Scene {
    fn run_to(&mut self, frame: Frame) -> &mut Self {
        self.run(frame - self.game.frame())
    }

    fn run_until_point(&mut self) -> Frame {
        while self.points().iter().all(|&points| points == 0) {
            assert!(self.run(1).game.frame() < 1000);
        }
        self.game.frame()
    }

    fn of(&self, team: u8, number: u16) -> Lemming {
        self.game.lemming(LemmingId::of(TeamId(team), number)).unwrap()
    }

    fn order(&mut self, team: u8, number: u16, skill: Skill) -> Result<(), Refusal> {
        let player = self.game.lineup().unwrap().players_of(TeamId(team)).next().unwrap().id;
        self.game.give_as(player, Command::assign(LemmingId::of(TeamId(team), number), skill), &mut self.events)
    }

    fn vote(&mut self, team: u8) -> &mut Self {
        self.game.give_as(PlayerId(team), Command::Nuke, &mut self.events).unwrap();
        self
    }

    fn points(&self) -> Vec<u32> {
        self.game.battle().unwrap().teams.iter().map(|team| team.points).collect()
    }

    fn overtime(&self) -> Option<Frame> {
        self.game.battle().unwrap().overtime
    }
}

#[test]
fn hatches_and_goals_are_dealt_by_seat_and_the_surplus_goes() {
    let setup = drawn(">>>>>>>GG #########");
    assert_eq!(surplus_gadgets(&setup.gadgets, 3), [6, 8]);
    let colours = [TeamColour::Black, TeamColour::Red, TeamColour::Green];
    let players = (0..).zip(colours).map(|(id, colour)| Player::new(PlayerId(id), "", colour)).collect();
    let zones = for_teams(setup, Lineup::new(players, vec![2, 0, 1]), 1, 0).game.owned_zones();
    let cells = |team| zones.iter().filter(|it| it.1 == TeamId(team)).map(|it| it.0.area.x / 8).collect::<Vec<_>>();
    assert_eq!([0, 1, 2].map(cells), [[2, 5, 7], [0, 3, 7], [1, 4, 7]]);
    assert_eq!(zones.iter().filter(|(zone, _)| zone.kind == ZoneKind::Exit).count(), 3);
}

#[test]
fn a_handicap_takes_lix_and_skills_delays_the_hatch_and_scales_the_score() {
    let half = Fraction::new(1, 2);
    let handicap = Handicap { lemmings: half, skills: half, score: half, delay: 75, extra: 2 };
    let red = Player { handicap, ..Player::new(PlayerId(0), "", TeamColour::Red) };
    let lineup = Lineup::new(vec![red, Player::new(PlayerId(1), "", TeamColour::Blue)], Vec::new());
    let mut scene = for_teams(drawn("#.......#...#.. #.>...G.#.>.#.G ###############"), lineup, 5, 900);
    assert_eq!((scene.game.status().total, scene.game.stock(Skill::Digger)), (3, Stock::Limited(7)));
    assert_eq!([134, 135].map(|frame| scene.run_to(frame).game.status().released), [0, 1]);
    assert_eq!(scene.run_to(400).game.battle().unwrap().ranking()[0].score().to_string(), "3/2");
}

#[test]
fn a_player_commands_and_points_at_only_one_team() {
    let mut scene = duel(PEN, 1, 900);
    let (blue, at) = (scene.run_to(62).of(BLUE, 0).id, scene.of(BLUE, 0).position);
    assert_eq!(scene.give(Command::assign(blue, Skill::Climber)), Err(Refusal::OtherTeam));
    assert_eq!(scene.game.give_as(PlayerId(7), Command::Nuke, &mut Vec::new()), Err(Refusal::OtherTeam));
    assert_eq!(scene.order(BLUE, 0, Skill::Climber), Ok(()));
    assert_eq!([RED, BLUE].map(|it| scene.game.panel_of(TeamId(it)).stock(Skill::Climber)), [9, 8].map(Stock::Limited));
    let chosen = |team| scene.game.choose(Pointer { team, ..Pointer::at(at) }, None).map(|choice| choice.lemming);
    assert_eq!([None, Some(TeamId(RED))].map(chosen), [Some(blue), None]);
}

#[test]
fn a_bomb_goes_off_74_frames_after_it_is_primed_and_she_works_meanwhile() {
    let mut scene = duel(PEN, 1, 900);
    scene.run_to(69).order(RED, 0, Skill::Exploder).unwrap();
    assert_eq!(scene.run(1).order(RED, 0, Skill::Exploder), Err(Refusal::AlreadyHas));
    assert_eq!(scene.order(RED, 0, Skill::Blocker), Ok(()));
    assert_eq!(scene.run_to(143).of(RED, 0).fuse, Some(1));
    assert_eq!(scene.run(1).of(RED, 0).departure.map(|it| (it.frame, it.fate)), Some((144, Fate::Exploded)));
}

#[test]
fn a_lix_in_another_teams_goal_scores_for_that_team() {
    let mut scene = red_scores(1, 900);
    scene.run_until_point();
    let mut stray = duel("#G#.......#...# ###.......#...# ..#.>...G.#.>.# ###############", 1, 900);
    stray.run_until_point();
    assert_eq!([scene.points(), stray.points()], [[1, 0], [0, 1]]);
}

#[test]
fn a_vote_calls_time_once_the_team_has_a_point() {
    let mut scene = red_scores(30, 150);
    assert_eq!(scene.vote(RED).run(30).overtime(), None);
    let called = scene.run_until_point();
    assert_eq!((scene.overtime(), scene.order(RED, 0, Skill::Climber)), (Some(150), Err(Refusal::Nuked)));
    assert_eq!(scene.run_to(called + 148).order(BLUE, 0, Skill::Floater), Ok(()));
    assert_eq!(scene.run(1).order(BLUE, 1, Skill::Floater), Err(Refusal::Nuked));
    let points = scene.points();
    assert_eq!((scene.of(BLUE, 0).fuse, scene.run(1).of(BLUE, 0).fuse), (None, Some(74)));
    assert!(scene.run(200).game.is_over() && scene.points() == points);
}

#[test]
fn the_last_vote_and_a_races_first_point_start_the_nuke_at_once() {
    assert_eq!(red_scores(30, 150).run_to(70).vote(BLUE).vote(RED).run(1).overtime(), Some(0));
    let mut race = red_scores(30, 0);
    race.run_until_point();
    assert_eq!((race.overtime(), race.run(300).points()), (Some(0), vec![1, 0]));
}

#[test]
fn a_trap_takes_one_lix_of_each_team_at_a_time() {
    let setup =
        with_gadget(drawn("#.......# #.>.....# #########"), Effect::Trap { busy: 500 }, Rect::new(40, 0, 8, 16));
    let mut scene = for_teams(setup, Lineup::alone(2), 2, 900);
    let in_play = |scene: &Scene, team| [0, 1].map(|number| scene.of(team, number).is_in_play());
    scene.run_to(200);
    assert_eq!([in_play(&scene, RED), in_play(&scene, BLUE)], [[false, true]; 2]);
}

#[test]
fn bats_of_different_teams_add_up() {
    // All teams share the hatch, so their first lix stand on one spot.
    let flight = |batters: &[u8]| {
        let room = format!("{} ..>................. SSSSSSSSSSSSSSSSSSSS", "....................\n".repeat(12));
        let mut scene = for_teams(drawn(&room), Lineup::alone(3), 1, 900);
        scene.run_to(64);
        batters.iter().for_each(|&team| scene.order(team, 0, Skill::Batter).unwrap());
        let before = scene.run(3).of(2, 0).position;
        let after = scene.run(1).of(2, 0).position;
        Point::new(after.x - before.x, after.y - before.y)
    };
    assert_eq!([flight(&[0]), flight(&[0, 1])], [Point::new(10, -12), Point::new(20, -24)]);
}

#[test]
fn one_team_of_several_players_has_the_rules_of_single_play() {
    let players = [3, 8].map(|id| Player::new(PlayerId(id), "", TeamColour::Green));
    let mut scene = for_teams(drawn(PEN), Lineup::new(players.into(), Vec::new()), 2, 900);
    assert_eq!((scene.game.frame(), scene.game.battle()), (45, None));
    assert!(scene.vote(8).run(1).game.is_over());
}
