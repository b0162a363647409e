use lemmus_engine::{Command, Fate, LemmingId, Playback, Point, Replay, Skill, Stop, TimedCommand};

use crate::{examples, level};

const FLOOR: &str = "terrain = [{ rect = [0, 100, 200, 20] }]\n";

#[test]
fn the_manuals_level_can_be_won() {
    let level = lemmus_own::parse(examples().next().unwrap().as_bytes()).unwrap();
    let give = |frame, lemming, skill| TimedCommand::new(frame, Command::assign(LemmingId(lemming), skill));
    let replay = Replay::from_iter([give(181, 0, Skill::Builder)]);
    let outcome = Playback::new(lemmus_own::start(&level)).run(&replay, Stop::AtEnd);
    assert!(outcome.won, "{outcome:?}");
}

#[test]
fn each_object_acts_on_a_walker_where_it_stands() {
    for (object, fate, x) in [
        ("exit = [60, 100]", Fate::Saved, 60),
        ("exit = [60, 100], trigger = [20, 0, 1, 1]", Fate::Saved, 80),
        ("crusher = [60, 100]", Fate::Trapped, 60),
        ("fire = [60, 84, 16, 16]", Fate::Burned, 60),
        ("water = [60, 96, 16, 16]", Fate::Drowned, 60),
    ] {
        let mut game =
            lemmus_own::start(&level(&format!("{FLOOR}placed = [{{ at = [40, 100] }}]\nobjects = [{{ {object} }}]")));
        (0..100).for_each(|_| game.advance(&mut Vec::new()));
        let lemming = game.lemming(LemmingId(0)).unwrap();
        assert_eq!((lemming.departure.map(|gone| gone.fate), lemming.position.x), (Some(fate), x), "{object}");
    }
}

#[test]
fn placed_lemmings_keep_their_order_and_obey_the_quirks() {
    let walker_in_frame_9 = |workers_first| {
        let placed = "placed = [{ at = [92, 100] }, { at = [100, 100], skills = ['digger'] }]";
        let mut game =
            lemmus_own::start(&level(&format!("{FLOOR}{placed}\nquirks = {{ workers-first = {workers_first} }}")));
        (0..9).for_each(|_| game.advance(&mut Vec::new()));
        game.lemming(LemmingId(0)).unwrap().position
    };
    assert_eq!([false, true].map(walker_in_frame_9), [Point::new(101, 101), Point::new(101, 102)]);
}

#[test]
fn the_fingerprint_follows_play_and_nothing_else() {
    let plain = fingerprint(&level(FLOOR));
    let restyled = "title = 'New' # words\ntheme = 'forge'\nview = 9\nterrain = [
        { rect = [0, 100, 90, 20], material = 'ice' }, { rect = [90, 100, 110, 20] },
        { ellipse = [0, 0, 50, 50], mode = 'behind' }]";
    assert_eq!(fingerprint(&level(restyled)), plain);
    assert_ne!(fingerprint(&level(&FLOOR.replace("20]", "21]"))), plain);
    assert_ne!(fingerprint(&level(&FLOOR.replace("20]", "20], material = 'steel'"))), plain);
    for change in [
        "lemmings = 1",
        "required = 2",
        "release-rate = 2",
        "seconds = 9",
        "skills = { miner = 1 }",
        "quirks = { abba = true }",
        "objects = [{ exit = [1, 1] }]",
        "placed = [{ at = [1, 1] }]",
    ] {
        assert_ne!(fingerprint(&level(&format!("{FLOOR}{change}"))), plain, "{change}");
    }
}

#[test]
fn a_big_crowd_is_scored_by_number_and_not_in_whole_percentages() {
    let one_saved =
        "lemmings = 499\nplaced = [{ at = [40, 100] }]\nobjects = [{ exit = [60, 100] }, { hatch = [300, 20] }]";
    for (required, won) in [(1, true), (2, false)] {
        let start = lemmus_own::start(&level(&format!("{FLOOR}required = {required}\n{one_saved}")));
        assert!(!start.is_won());
        let outcome = Playback::new(start).run(&Replay::default(), Stop::AtEnd);
        assert_eq!((outcome.saved, outcome.won), (1, won));
    }
}

fn fingerprint(level: &lemmus_library::document::Document) -> u64 {
    lemmus_own::level(level).entry.fingerprint.0
}
