//! The engine, on a rule set that is neither DOS nor Lix.

mod rules;

use lemmus_engine::*;
use rules::ID;

fn start() -> Game {
    rules::start("#...#...# #########")
}

fn bash_at(frame: Frame) -> Replay {
    [TimedCommand::new(frame, Command::assign(ID, Skill::Basher))].into_iter().collect()
}

#[test]
fn its_replays_are_checked() {
    let outcomes = [bash_at(1), Replay::default()].map(|replay| Playback::new(start()).run(&replay, Stop::AtEnd));
    assert_eq!(outcomes.map(|outcome| (outcome.won, outcome.frames)), [(true, 8), (false, 50)]);
}

#[test]
fn it_is_traced() {
    let mut trace = Vec::new();
    write_trace(start(), &bash_at(1), &mut trace).unwrap();
    let trace = String::from_utf8(trace).unwrap();
    assert!(trace.contains("3 terrain 11\n") && trace.ends_with("end 8 saved 1 required 1 won\n"), "{trace}");
}

#[test]
fn it_is_rewound() {
    let mut timeline = Timeline::new(start(), bash_at(1));
    timeline.seek(8);
    timeline.seek(2);
    assert_eq!(timeline.game().terrain().solid(), start().terrain().solid());
    assert_eq!(timeline.game().lemming(ID).map(|lemming| lemming.position.x), Some(3));
}
