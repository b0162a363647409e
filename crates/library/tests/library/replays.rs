//! Our replays and Lemmix's.

use lemmus_engine::{Check, Command, LemmingId, Point, RateButton, Replay, Skill, TimedCommand};
use lemmus_library::Library;

use crate::fixtures::{dos_game, lix_game};
use crate::{assert_fails, library_of, open, play};

const FIRST_RECORD: usize = 64;
const RECORD: usize = 32;

fn library() -> Library {
    library_of([("game", dos_game()), ("lix", lix_game())])
}

fn commands() -> Replay {
    let commands = [
        (60, Command::assign(LemmingId(0), Skill::Climber)),
        (61, Command::HoldRate(Some(RateButton::Faster))),
        (71, Command::HoldRate(None)),
        (100, Command::assign(LemmingId(1), Skill::Digger)),
        (101, Command::SetRate(99)),
        (300, Command::Nuke),
    ];
    commands.into_iter().map(|(frame, command)| TimedCommand::new(frame, command)).collect()
}

pub fn written(library: &Library, level: &str, format: &str) -> Vec<u8> {
    library.level(level).unwrap().write_replay(&commands(), format).unwrap()
}

#[test]
fn a_replay_plays_alike_in_both_formats_and_tells_twins_apart() {
    let library = library();
    let [ours, lemmix] =
        ["lemmus", "lrb"].map(|format| open(&library, "nameless", written(&library, "xmas/3", format)).unwrap());
    assert_eq!([&ours.level.entry.id, &lemmix.level.entry.id], ["xmas92/xmas/3"; 2]);
    assert_eq!(ours.replay, commands());
    let figures = [&ours, &lemmix].map(play).map(|it| (it.won, it.saved, it.skills, it.last_rescue, it.misfit));
    assert_eq!(figures[0], figures[1]);
    assert_eq!([ours.level.rules_title(), lemmix.level.rules_title()], [Some("the DOS program"), Some("Lemmix 3")]);
    assert_eq!(lemmix.replay.commands()[0].check, Some(Check::At(Point::new(65, 95))));
}

#[test]
fn new_play_is_as_in_dos_and_an_lrb_as_in_lemmix() {
    let library = library();
    let level = library.level("false exit").unwrap();
    let wins = ["lemmus", "lrb"]
        .map(|format| play(&open(&library, "r", level.write_replay(&Replay::default(), format).unwrap()).unwrap()).won);
    assert_eq!(wins, [false, true]);
}

#[test]
fn a_title_serves_when_the_content_does_not() {
    let library = library();
    let mut lrb = written(&library, "xmas/4", "lrb");
    lrb[20] ^= 1;
    let opened = open(&library, "r.lrb", &lrb).unwrap();
    assert_eq!((opened.level.entry.number, opened.warnings.len()), (4, 1));

    // Version 1 has rubbish where the hash now is.
    lrb[3] = 1;
    let opened = open(&library, "r.lrb", &lrb).unwrap();
    assert_eq!((opened.level.entry.number, opened.warnings.len()), (4, 0));

    let typed = open(&library, "r.lemmus", "lemmus replay 1\nlevel twin\nid xmas92/xmas/3").unwrap();
    assert_eq!((typed.level.entry.number, typed.warnings.len()), (3, 0));
}

#[test]
fn lemmix_plays_nothing_after_a_record_that_it_cannot_take() {
    let library = library();
    let fourth = FIRST_RECORD + 3 * RECORD;
    for (at, value, why) in [(fourth + 1, 5, "gone by"), (fourth + 7, 0, "no skill"), (fourth + 16, 0xFF, "no lemming")]
    {
        let mut lrb = written(&library, "xmas/1", "lrb");
        lrb[at] = value;
        let opened = open(&library, "r.lrb", lrb).unwrap();
        assert_eq!(opened.replay.last_frame(), Some(71));
        assert!(opened.warnings[0].contains(why), "{:?}", opened.warnings);
    }
}

#[test]
fn a_damaged_lrb_is_refused_with_the_cause() {
    let library = library();
    let lrb = written(&library, "xmas/1", "lrb");
    assert_fails(open(&library, "r.lrb", &lrb[..100]), &["r.lrb: byte 100", "cut short"]);
    for (at, value, cause) in
        [(0, 0, "not a Lemmix replay"), (3, 103, "NeoLemmix"), (FIRST_RECORD, 0, "record"), (68, 0x7F, "the limit")]
    {
        let mut lrb = lrb.clone();
        lrb[at] = value;
        assert_fails(open(&library, "r.lrb", lrb), &[cause]);
    }
}

#[test]
fn a_format_takes_only_its_own_games_replays() {
    let library = library();
    let write = |level, format| library.level(level).unwrap().write_replay(&Replay::default(), format);
    assert_fails(write("xmas/1", "txt"), &["use .lemmus or .lrb"]);
    assert_fails(write("amble", "lrb"), &["use .lemmus or .txt"]);
    assert_fails(open(&library, "r", "lemmus replay 1\nlevel Twin\nrules lix"), &["was not found"]);
}
