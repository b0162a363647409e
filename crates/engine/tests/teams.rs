//! A made-up match, for what the engine offers beyond DOS and Lix: two teams, a pickup, and lemmings that multiply.
//!
//! Each team starts with one lemming, who stands until it is made a walker. The first to reach the pickup earns its
//! team a jumper, which in these rules makes a copy of the lemming.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::time::Duration;

use lemmus_engine::*;

const PICKUP: i32 = 3;
const RED: (PlayerId, LemmingId) = (PlayerId(0), LemmingId(0));
const BLUE: (PlayerId, LemmingId) = (PlayerId(1), LemmingId(4096));

#[derive(Clone)]
struct Match {
    frame: Frame,
    terrain: Terrain,
    panels: [Panel; 2],
    lineup: Lineup,
    /// Each one's x.
    lemmings: BTreeMap<LemmingId, i32>,
    /// In the order in which they were told to.
    walking: Vec<LemmingId>,
    pickup: GadgetState,
}

fn start() -> Game {
    let panel = Panel::new([(Skill::Jumper, Stock::NONE), (Skill::Walker, Stock::Limited(1))]);
    Game::new(Match {
        frame: 0,
        terrain: Terrain::new(Plane::from_drawing("####")),
        panels: [panel.clone(), panel],
        lineup: Lineup::alone(2),
        lemmings: [(RED.1, 0), (BLUE.1, 0)].into(),
        walking: Vec::new(),
        pickup: GadgetState::default(),
    })
}

impl Playable for Match {
    fn advance(&mut self, _events: &mut Vec<Event>) {
        self.frame += 1;
        for id in &self.walking {
            let (team, x) = (id.team(), self.lemmings.get_mut(id).unwrap());
            *x = PICKUP.min(*x + 1);
            if *x == PICKUP && !self.pickup.is_spent {
                self.panels[usize::from(team.0)].add(Skill::Jumper, 1);
                self.pickup = GadgetState { is_spent: true, owners: vec![team], ..GadgetState::default() };
            }
        }
    }

    fn advance_observed(&mut self, events: &mut Vec<Event>, _observer: &mut dyn Observer) {
        self.advance(events);
    }

    fn give_as(&mut self, player: PlayerId, command: Command, _events: &mut Vec<Event>) -> Result<(), Refusal> {
        let Command::Assign { lemming, skill, .. } = command else { return Err(Refusal::Unsupported) };
        let (team, &x) = (lemming.team(), self.lemmings.get(&lemming).ok_or(Refusal::NotReleased)?);
        if Some(team) != self.lineup.team_of(player) {
            return Err(Refusal::OtherTeam);
        }
        self.panels[usize::from(team.0)].spend(skill)?;
        if skill == Skill::Walker {
            self.walking.push(lemming);
        } else {
            self.lemmings.insert(LemmingId::of(team, self.status_of(team).total as u16), x);
        }
        Ok(())
    }

    fn can_assign(&self, id: LemmingId, skill: Skill) -> Result<(), Refusal> {
        let team = self.lemming(id).ok_or(Refusal::NotReleased)?.team;
        self.panel_of(team).clone().spend(skill)
    }

    fn choose(&self, _pointer: Pointer, _skill: Option<Skill>) -> Option<Choice> {
        None
    }

    fn frame(&self) -> Frame {
        self.frame
    }

    fn lineup(&self) -> Option<&Lineup> {
        Some(&self.lineup)
    }

    fn status_of(&self, team: TeamId) -> Status {
        let count = self.lemmings.keys().filter(|id| id.team() == team).count() as u32;
        Status { total: count, released: count, in_play: count, ..Status::default() }
    }

    fn panel_of(&self, team: TeamId) -> &Panel {
        &self.panels[usize::from(team.0)]
    }

    fn lemming(&self, id: LemmingId) -> Option<Lemming> {
        self.lemmings.get(&id).map(|&x| Lemming {
            id,
            team: id.team(),
            position: Point::new(x, 0),
            direction: Direction::Right,
            action: Action { number: 0, name: "walker", trace_name: "walking", kind: ActionKind::Walking },
            picture: 0,
            abilities: Abilities::default(),
            fuse: None,
            bricks: None,
            fallen: None,
            extras: lemmus_engine::Extras::default(),
            departure: None,
        })
    }

    fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    fn zones(&self) -> Vec<Zone> {
        Vec::new()
    }

    fn gadget(&self, _number: usize) -> GadgetState {
        self.pickup.clone()
    }

    fn profile(&self) -> Profile {
        let frame_time = Duration::from_millis(100);
        Profile { frame_time, body_height: 1, floor_below: 0, stride: 1, step_up: 0, step_down: 0, safe_fall: 0 }
    }

    fn is_won(&self) -> bool {
        false
    }

    fn is_over(&self) -> bool {
        false
    }
}

impl Checkable for Match {
    fn deadline(&self, _last_command: Option<Frame>) -> Frame {
        10
    }

    fn hash_world(&self, mut hasher: &mut dyn Hasher) {
        (&self.panels, &self.walking, self.pickup.is_spent).hash(&mut hasher);
    }

    fn hash_lemming(&self, id: LemmingId, mut hasher: &mut dyn Hasher) {
        self.lemmings.get(&id).hash(&mut hasher);
    }
}

impl Searchable for Match {
    fn skill_table(&self) -> &'static [(Skill, SkillEffect)] {
        &[]
    }

    fn dismiss(&mut self, _lemming: LemmingId) {}

    fn delay_hatches(&mut self, _frames: Frame) {}
}

fn assign((player, lemming): (PlayerId, LemmingId), frame: Frame, skill: Skill) -> TimedCommand {
    TimedCommand::new(frame, Command::assign(lemming, skill)).by(player)
}

fn at_frame_8(arrivals: &[TimedCommand]) -> Timeline {
    let mut timeline = Timeline::new(start(), Replay::default());
    timeline.seek(8);
    for &timed in arrivals {
        timeline.receive(&[timed]);
    }
    timeline
}

#[test]
fn commands_of_one_frame_go_by_player_however_they_arrive() {
    let (red, blue) = (assign(RED, 1, Skill::Walker), assign(BLUE, 1, Skill::Walker));
    let (one, other) = (at_frame_8(&[red, blue]), at_frame_8(&[blue, red]));
    assert_eq!(other.replay(), &[blue, red].into_iter().collect());
    assert_eq!(other.game().gadget(0).owners, [TeamId(0)]);
    assert_eq!(one.game().state_hash(), other.game().state_hash());
    assert_ne!(one.game().state_hash(), at_frame_8(&[blue]).game().state_hash());
}

#[test]
fn a_late_command_makes_a_refused_one_good() {
    let mut timeline = at_frame_8(&[assign(BLUE, 6, Skill::Jumper)]);
    let headcounts = |game: &Game| [0, 1].map(|team| game.status_of(TeamId(team)).total);
    assert_eq!(headcounts(timeline.game()), [1, 1]);
    timeline.receive(&[assign(BLUE, 1, Skill::Walker)]);
    assert_eq!((timeline.frame(), headcounts(timeline.game())), (8, [1, 2]));
}

#[test]
fn a_timeline_gives_commands_for_its_own_player() {
    let mut timeline = Timeline::new(start(), Replay::default());
    timeline.set_player(BLUE.0);
    let mut walk = |lemming| timeline.give(Command::assign(lemming, Skill::Walker), Recording::Insert, &mut Vec::new());
    assert_eq!([walk(RED.1), walk(BLUE.1)], [Err(Refusal::OtherTeam), Ok(())]);
    assert_eq!(timeline.replay().commands(), [assign(BLUE, 0, Skill::Walker)]);
}

#[test]
fn a_trace_follows_a_rising_headcount() {
    let replay = [assign(BLUE, 1, Skill::Walker), assign(BLUE, 6, Skill::Jumper)].into_iter().collect();
    let mut trace = Vec::new();
    write_trace(start(), &replay, &mut trace).unwrap();
    assert!(String::from_utf8(trace).unwrap().contains("\n6 lemming 1 walking 3 0 right\n"));
}
