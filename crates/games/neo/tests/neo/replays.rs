use lemmus_engine::{Playback, Stop};

use crate::fixtures::{LEVEL, REPLAY, installation, styles, tree};
use crate::{assert_fails, library_of, open};

#[test]
fn labels_count_instead_of_numbers() {
    let opened = open(&library_of([installation(LEVEL)]), "r.nxrp", REPLAY).unwrap();
    let outcome = Playback::new(opened.level.start()).run(&opened.replay, Stop::WhenDecided);
    assert_eq!((outcome.skills, outcome.misfit, outcome.won, &opened.warnings[..]), (2, None, true, &[][..]));
}

#[test]
fn the_pack_the_title_and_the_version_choose_among_levels_with_one_id() {
    let variant = |more: &str| format!("{LEVEL}{more}");
    let levels = tree([
        ("levels/One/a.nxlv", &variant("LEMMINGS 4\nTITLE Other")),
        ("levels/One/b.nxlv", &variant("LEMMINGS 5\nVERSION 1")),
        ("levels/One/c.nxlv", &variant("LEMMINGS 6")),
        ("levels/Pack_Two/d.nxlv", &variant("LEMMINGS 7\nVERSION 1")),
    ]);
    let library = library_of([[styles(), levels].concat()]);
    let found = |more: &str| open(&library, "r.nxrp", format!("{REPLAY}{more}")).unwrap();
    let ids = ["", "TITLE other", "GAME Pack Two"].map(|more| found(more).level.entry.id);
    assert_eq!(ids, ["neo/One/c", "neo/One/a", "neo/Pack_Two/d"]);
    assert!(found("GAME Pack Two").warnings[0].contains("another version"));
    assert!(found("VERSION 1").warnings.concat().contains("neo/Pack_Two/d fits"));
    assert_fails(open(&library, "r.nxrp", format!("{REPLAY}ID 5")), &["\"Across\"", "not found"]);
}

#[test]
fn what_is_written_follows_the_rules_for_writers_and_plays_the_same() {
    let library = library_of([installation(format!("{LEVEL}TITLE Café"))]);
    let refused = "$ASSIGNMENT\nFRAME 72\nLEM_INDEX 0\nACTION DIGGER\n$END";
    let opened = open(&library, "r.nxrp", format!("{REPLAY}{refused}")).unwrap();
    let text = String::from_utf8(opened.level.write_replay(&opened.replay, "nxrp").unwrap()).unwrap();
    assert!(text.starts_with('\u{FEFF}') && text.lines().all(|line| line == line.trim_end()), "{text}");
    for part in
        ["\nID x00000000000000AB\n", "\nCOMPLETION_FRAME ", "RATE 10\n", "LEM_IDENTIFIER C70\n", "LEM_DIR left\n"]
    {
        assert!(text.contains(part), "{part} is not in {text}");
    }
    assert_eq!(text.matches("$ASSIGNMENT").count(), 2);
    let again = open(&library, "r.nxrp", text).unwrap();
    let [before, after] = [opened, again].map(|it| Playback::new(it.level.start()).run(&it.replay, Stop::WhenDecided));
    assert_eq!((before.saved, before.frames), (after.saved, after.frames));
}

#[test]
fn other_files_are_refused_for_what_they_are() {
    let library = library_of([installation(LEVEL)]);
    for (name, text, cause) in [
        ("r.nxrp", format!("CLASSIC_MODE 0\n{REPLAY}"), "SuperLemmix"),
        ("r.nxrp", REPLAY.replace("BUILDER", "LADDERER"), "SuperLemmix"),
        ("r.sxrp", REPLAY.into(), "SuperLemmix"),
        ("r.nxrp", "ID xAB\nACTIONS\nASSIGNMENT".into(), "old NeoLemmix"),
        ("r.nxrp", REPLAY.replace("FRAME 280", "FRAME 9999999"), "limit"),
        ("r.nxrp", LEVEL.into(), "a level"),
        ("r.nxrp", String::new(), "no NeoLemmix replay"),
    ] {
        assert_fails(open(&library, name, text), &[name, cause]);
    }
}
