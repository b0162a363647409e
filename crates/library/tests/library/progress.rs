//! Reading the progress that Lix and NeoLemmix keep, and taking it in.

use std::rc::Rc;

use lemmus_library::records::{ImportedWin, Records};
use lemmus_library::store::{MemoryStore, Store};
use lemmus_library::{Library, ProgressFile, Result, SavedProgress};

use crate::fixtures::{lix_game, lix_level};
use crate::neo_fixtures::{LEVEL, MORE_OF_A_LEVEL, installation};
use crate::{assert_fails, file, library_of, lineages};

fn read(library: &Library, name: &str, bytes: impl AsRef<[u8]>) -> Result<SavedProgress> {
    ProgressFile::of(lineages().progress_formats(), name, bytes.as_ref()).unwrap().read(library.levels())
}

fn figures(saved: &SavedProgress) -> Vec<(&str, Option<u32>, Option<u32>)> {
    saved.wins.iter().map(|(_, win)| (&*win.title, win.saved, win.skills)).collect()
}

fn trophy(file: &str, title: &str, saved: u32, skills: u32) -> String {
    let rest = "built=\"2016-03-19 20:30:00\" lastDir=\"some/where/\"";
    format!("trophy file=\"{file}\" title=\"{title}\" author=\"\" lixSaved={saved} skillsUsed={skills} {rest}\n")
}

fn neo_level() -> String {
    [LEVEL, MORE_OF_A_LEVEL].concat()
}

fn user_data(path: &str, lines: &str) -> String {
    format!("$LEVELS\n  ${path}\n{lines}\n  $END\n$END\n")
}

fn checksum(text: &str) -> u32 {
    let mut sum = flate2::Crc::new();
    sum.update(text.as_bytes());
    sum.sum()
}

#[test]
fn a_trophy_wins_the_level_with_its_file_title_and_author_if_it_saves_enough() {
    let more = [("quoted", r#"Say "a\b" = ü"#), ("bare", ""), ("shrunk", "Shrunk"), ("theirs", "T\n$AUTHOR Them")];
    let more = more.map(|(name, title)| file(&format!("levels/more/{name}.txt"), lix_level(title, "floor")));
    let library = library_of([("lix", [lix_game(), more.concat()].concat())]);
    let text = [
        trophy("amble", "An amble", 2, 4),
        trophy("Stroll", "A stroll", 0, 0),
        trophy("amble", "Another title", 2, 0),
        trophy("quoted", r#"Say \"a\\b\" = ü"#, 1, 1),
        trophy("bare", "", 1, 2),
        trophy("shrunk", "Shrunk", 50, 3),
        trophy("theirs", "T", 2, 0),
    ]
    .concat();
    let saved = read(&library, "trophies.sdl", &text).unwrap();
    let expected = [
        ("An amble", Some(2), Some(4)),
        ("bare", Some(1), Some(2)),
        (r#"Say "a\b" = ü"#, Some(1), Some(1)),
        ("Shrunk", None, Some(3)),
    ];
    assert_eq!((figures(&saved), saved.not_won, saved.absent), (expected.into(), 1, 2));

    let utf16: Vec<_> = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.replace('\n', " \r\n\r\n  ").into(), text.replace('\n', " // mine\r").into(), utf16] {
        assert_eq!(read(&library, "copy.txt", bytes).unwrap(), saved);
    }
}

#[test]
fn damaged_progress_is_named_with_its_line() {
    let library = library_of([("lix", lix_game()), ("neo", installation(LEVEL))]);
    let cut_short = trophy("amble", "An amble", 2, 4) + "trophy file=\"Stro";
    let saved = read(&library, "trophies.sdl", cut_short).unwrap();
    assert_eq!((saved.wins.len(), &*saved.damage[0].to_string()), (1, "line 2: a text has no closing quote"));
    assert_fails(read(&library, "trophies.sdl", "trophy a\n".repeat(21)), &["trophies.sdl", "line 1", "no value"]);
    assert_fails(read(&library, "options.sdl", "userName \"Me\""), &["no `trophy` line"]);
    let many: String = (0..100_001).map(|number| format!("trophy file={number} lixSaved=1\n")).collect();
    assert_fails(read(&library, "trophies.sdl", many), &["line 100001", "limit"]);

    assert_fails(read(&library, "userdata.nxsv", "TITLE Other"), &["no $LEVELS"]);
    let saved = read(&library, "userdata.nxsv", user_data("A", "STATUS completed\nTALISMAN gold")).unwrap();
    assert_eq!(saved.damage[0].to_string(), "line 4: TALISMAN: `gold` is not a number");
    for name in ["trophies.sdl", "userdata.nxsv"] {
        assert_eq!(read(&library, name, "\r\n"), Ok(SavedProgress::default()));
    }
}

#[test]
fn neolemmixs_own_records_and_talismans_are_taken_and_those_of_others_are_not() {
    let library = library_of([("neo", installation(neo_level()))]);
    let record = |name, user| format!("${name}\n USER {user}\n WORLD 1\n WORLD_USERNAME Them\n$END\n");
    let records = [record("LEMMING_RECORD", 3), record("TIME_RECORD", 100), record("FEWEST_SKILLS", -1)].concat();
    let milliseconds = Some(library.level("Across").unwrap().start().profile().frame_time.as_millis() as u64 * 100);
    let (title, program, talismans) = ("Across".into(), "NeoLemmix".into(), [7].into());
    let expected = ImportedWin { title, program, saved: Some(3), skills: None, milliseconds, talismans };
    for records in [&records, "LEMMING_RECORD 3\nTIME_RECORD 100"] {
        let text =
            user_data(r"LEVELS\PACK\LEVEL.NXLV", &format!("STATUS completed\nTALISMAN 7\nTALISMAN 8\n{records}"));
        for text in [text.to_lowercase().replace('\n', "\r\n"), text] {
            let saved = read(&library, "userdata.nxsv", text).unwrap();
            assert_eq!(saved.wins, [(library.levels()[0].fingerprint, expected.clone())]);
        }
    }
}

#[test]
fn a_neolemmix_level_is_won_only_as_it_was_then_but_wherever_it_lies() {
    let library = library_of([("neo", installation(neo_level()))]);
    let (same, other) = (checksum(&neo_level()), checksum(LEVEL));
    for (path, status, checksum, expected) in [
        (r"LEVELS\PACK\LEVEL.NXLV", "completed", same, [1, 0, 0]),
        (r"LEVELS\PACK\LEVEL.NXLV", "completed", other, [0, 1, 0]),
        (r"LEVELS\PACK\LEVEL.NXLV", "outdated", same, [0, 1, 0]),
        (r"LEVELS\PACK\LEVEL.NXLV", "attempted", same, [0, 1, 0]),
        (r"LEVELS\OLD PLACE\LEVEL.NXLV", "completed", same, [1, 0, 0]),
        (r"LEVELS\OTHER PACK\LEVEL.NXLV", "completed", other, [0, 0, 1]),
    ] {
        let text = user_data(path, &format!("STATUS {status}\nCRC {checksum}"));
        let saved = read(&library, "userdata.nxsv", &text).unwrap();
        assert_eq!([saved.wins.len(), saved.not_won, saved.absent], expected, "{text}");
    }
}

#[test]
fn importing_lowers_nothing_and_two_copies_keep_the_best_of_both() {
    let (library, store) = (library_of([("lix", lix_game())]), Rc::new(MemoryStore::default()));
    let saved = |saved, skills| read(&library, "trophies.sdl", trophy("amble", "An amble", saved, skills)).unwrap();
    let (mut one, mut other) = (Records::load(store.clone()), Records::load(store.clone()));
    assert_eq!([one.import_progress(&saved(2, 5)), other.import_progress(&saved(1, 3))], [1, 1]);

    let (mut later, file) = (Records::load(store.clone()), store.read("progress.toml").unwrap());
    assert_eq!([saved(2, 5), saved(1, 3), saved(1, 9)].map(|saved| later.import_progress(&saved)), [0; 3]);
    assert_eq!(store.read("progress.toml").unwrap(), file);
    let level = library.levels()[0].fingerprint;
    let win = later.imported(level).unwrap();
    assert_eq!((win.saved, win.skills, later.is_won(level), later.best(level)), (Some(2), Some(3), true, None));
}
