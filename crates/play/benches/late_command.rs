//! What a command costs that comes two seconds late, among eight teams of 100 lix: `cargo bench -p lemmus-play`.
//! It counts the processor's time, so the machine need not be idle.

use cpu_time::ThreadTime;
use lemmus_engine::{
    Command, Direction, Frame, LemmingId, Lineup, Plane, PlayerId, Rect, Skill, Stock, TeamId, Terrain, TimedCommand,
};
use lemmus_lix_rules::{Bomb, Effect, Gadget, Setup};
use lemmus_play::{Heard, Session};

const SAMPLES: usize = 21;
const TEAMS: u8 = 8;
const LIXES: u16 = 100;
const LATENESS: Frame = 30;
/// All are out by then. The late command's frame is the last before a snapshot, which makes the longest way back.
const NOW: Frame = 32 * 20 - 1 + LATENESS;
const JOBS: [Skill; 8] = [
    Skill::Builder,
    Skill::Blocker,
    Skill::Jumper,
    Skill::Miner,
    Skill::Batter,
    Skill::Platformer,
    Skill::Exploder,
    Skill::Basher,
];

fn main() {
    measure("In play", None);
    // Each team loses a lix a frame, and each blast throws dozens.
    measure("During the nuke", Some(NOW - 74 - 40));
}

/// Hills on a steel bed, round a map that wraps sideways. Each team has given a skill every second.
fn busy_match(nuke_at: Option<Frame>) -> Session {
    let ground = |x: i32| 440 + (x % 320 - 160).abs() / 3 + x / 80 % 2 * 8;
    let hatch = |team| Gadget { effect: Effect::Hatch(Direction::Right), area: Rect::new(40 + 320 * team, 400, 0, 0) };
    let terrain = Terrain::new(Plane::from_fn(2560, 640, |x, y| y >= ground(x)));
    let start = lemmus_lix_rules::start(&Setup {
        terrain: terrain.with_steel(Plane::from_fn(2560, 640, |_, y| y >= 530)).with_wrapping(true, false),
        lixes: LIXES,
        required: 1,
        spawn_interval: 4,
        skills: JOBS.map(|skill| (skill, Stock::Unlimited)).into(),
        bomb: Bomb::Exploder,
        gadgets: (0..TEAMS.into()).map(hatch).collect(),
        overtime: 900,
        lineup: Some(Lineup::alone(TEAMS).into()),
    });
    let mut session = Session::in_match(start, Some(PlayerId(0)));
    for team in 0..TEAMS {
        let jobs = (0..40).zip(JOBS.into_iter().cycle()).map(|(round, skill)| {
            let frame = 80 + 15 * Frame::from(round) + Frame::from(team);
            TimedCommand::new(frame, Command::assign(LemmingId::of(TeamId(team), 2 * round), skill))
        });
        let vote = nuke_at.map(|frame| TimedCommand::new(frame, Command::Nuke));
        session.hear_all(jobs.chain(vote).map(|timed| Heard::Command(timed.by(PlayerId(team)))));
    }
    session.seek(NOW);
    assert!(session.frame() == NOW && session.game().lemmings_in_play().count() > 400);
    session
}

/// Each sample takes back the command of the one before, untimed.
fn measure(name: &str, nuke_at: Option<Frame>) {
    let mut session = busy_match(nuke_at);
    let commands = session.replay().commands().to_vec();
    let command = Command::assign(LemmingId::of(TeamId(3), 99), Skill::Builder);
    let late = TimedCommand::new(NOW - LATENESS, command).by(PlayerId(3));
    let sample = |_| {
        session.hear_all([Heard::Replace(commands.clone())]);
        let began = ThreadTime::now();
        session.hear_all([Heard::Command(late)]);
        began.elapsed()
    };
    let mut times: Vec<_> = (0..SAMPLES).map(sample).collect();
    times.sort();
    let lixes = session.timeline().game_at(NOW - LATENESS).unwrap().lemmings_in_play().count();
    println!("{name}, {lixes} lix out: median {:.1?}, slowest {:.1?}", times[SAMPLES / 2], times[SAMPLES - 1]);
}
