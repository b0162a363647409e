//! Our own format for replays.

use lemmus_dos_rules::{Quirk, Quirks};
use lemmus_engine::{Check, Command, Direction, LemmingId, Point, Skill};
use lemmus_files::FormatResult;
use lemmus_library::replay_text::{ReplayText, is_replay, parse};

fn read(bytes: &[u8]) -> FormatResult<ReplayText> {
    parse(bytes, &crate::lineages().rules())
}

/// Every later version must read this.
const VERSION_1: &str = "\
lemmus replay 1
level Room #9
id pack/rooms/9
content 00000000000000ab
rules dos
quirks abba pause-glitch
pause-credit 12

0 rate 60
5 hold faster
9 hold none
70 digger 0 at 120,-3
70 builder 1 left released
99 nuke
";

#[test]
fn version_1_reads_and_is_written_back_unchanged() {
    let file = read(VERSION_1.as_bytes()).unwrap();
    let quirks = Quirks::NONE.with(Quirk::Abba).with(Quirk::PauseGlitch).with_pause_credit(12);
    assert_eq!((&*file.title, file.content, file.rules.clone()), ("Room #9", Some(0xAB), Some(quirks.into())));
    assert_eq!(file.replay.commands()[3].check, Some(Check::At(Point::new(120, -3))));
    let builder = Command::Assign { lemming: LemmingId(1), skill: Skill::Builder, facing: Some(Direction::Left) };
    assert_eq!(file.replay.commands()[4].command, builder);
    assert_eq!(file.to_string(), VERSION_1);
}

#[test]
fn the_way_it_is_typed_and_saved_makes_no_difference() {
    let typed = format!("\u{FEFF}# Mine\n\n{VERSION_1}")
        .replace("lemmus replay", " Lemmus  REPLAY")
        .replace("70 digger 0 at 120,-3", "70\tDigger 0 AT 120, -3  # go down")
        .replace('\n', " \r\n");
    let utf16: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [typed.as_bytes(), &utf16] {
        assert!(is_replay(bytes));
        assert_eq!(read(bytes), read(VERSION_1.as_bytes()));
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (right, wrong, message) in [
        ("replay 1", "replay 3", "line 1: this is version 3, from a newer Lemmus"),
        ("digger", "diger", "found `diger`; did you mean `digger`?"),
        ("abba", "abab", "line 6: expected a quirk"),
        ("99 nuke", "4000000000 nuke", "line 14: expected a frame, from 0 to 250000"),
        ("99 nuke", "99 nuke now", "line 14: expected the end of the line"),
        (",-3", "", "line 12: expected a position"),
        ("id pack", "level pack", "line 3: there is a `level` line already"),
        ("rules dos", "rules lix", "go together"),
        ("level Room #9", "", "does not name its level"),
    ] {
        let error = read(VERSION_1.replace(right, wrong).as_bytes()).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_title_cannot_add_lines() {
    let file = ReplayText { title: "A\n5 nuke".into(), ..ReplayText::default() };
    assert!(read(file.to_string().as_bytes()).unwrap().replay.is_empty());
}
