use lemmus_engine::{Skill, Stock};
use lemmus_lix_rules::Bomb;
use proptest::prelude::*;

use super::{layout, tiles};
use crate::folder::{is_hidden, sort_folder};
use crate::{Layout, LixLevel, LixReplay};

pub const LEVEL: &str = "\
$BUILT 2020-01-02 03:04:05
$AUTHOR Someone
$GERMAN Hinauf
#SIZE_X 99999
#TORUS_Y 1
#REQUIRED 50
#INITIAL 7
#RATE 90
#EXPLODER2 3
#exploder -1
#BUILDER 2
#MINER -5
 #DIGGER 4
:in.H: 10 20 r
$BEGIN_TILE_GROUP steps
:ell: 0 0 fr
:bar: 1 1 d
$END_TILE_GROUP
:Group-steps: 30 40
:plate.S: 31 41 n
";

fn error(level: &[u8]) -> String {
    LixLevel::read(level).and_then(|level| Layout::of(&level, &tiles(&[]))).unwrap_err().to_string()
}

#[test]
fn the_header_is_read_as_lix_reads_it() {
    let read = |text: &str| LixLevel::read(text.as_bytes()).unwrap().header;
    let header = read(LEVEL);
    assert_eq!((header.title(), header.topology.width, header.topology.wraps_y), ("Hinauf", 3200, true));
    assert_eq!((header.lixes, header.required, header.spawn_interval, header.bomb), (7, 7, 8, Bomb::Imploder));
    let skills: Vec<_> = header.skills().collect();
    assert_eq!(skills, [(Skill::Imploder, Stock::Unlimited), (Skill::Builder, Stock::Limited(2))]);
    assert_eq!(read(&LEVEL.replace('\n', "\r")), header);
    let from_windows = format!("\u{FEFF}{}", LEVEL.replace('\n', " \r\n"));
    assert_eq!(read(&from_windows), header);
}

#[test]
fn the_fingerprint_follows_play_alone() {
    let fingerprint = |text: &str| crate::fingerprint(&LixLevel::read(text.as_bytes()).unwrap());
    assert_eq!(fingerprint(&LEVEL.replace("Hinauf", "Up").replace("steps", "1")), fingerprint(LEVEL));
    assert_ne!(fingerprint(&LEVEL.replace("30 40", "30 41")), fingerprint(LEVEL));
}

#[test]
fn faults_are_reported_with_their_line() {
    assert_eq!(error(b":in.H: 0 0\n\n:gone/rock: 0 0"), "line 3: the tile \"gone/rock\" is missing");
    assert!(error(b"#INITIAL 1\n$AUTHOR J\xF6rg").starts_with("line 2: the text is not valid UTF-8"));
    assert_eq!(error(b":bar: 0 0"), "the level has no hatch");
    let checked = LixLevel::read(LEVEL.as_bytes()).unwrap().check_tiles(|path| !path.contains("bar"));
    assert_eq!(checked.unwrap_err().to_string(), "line 17: the tile \"bar\" is missing");
}

#[test]
fn no_path_leads_out_of_the_folder() {
    for path in ["../bar", "a/../../bar", "/../bar", "\\bar", "a\\..\\..\\bar", ".. /bar"] {
        assert!(layout(&format!(":{path}: 0 0"), &tiles(&[])).unwrap_err().cause.contains("leads out"), "{path}");
    }
    for path in ["../a.txt", "/a.txt", "C:a.txt", "a\\..\\..\\a.txt", ".\t./a.txt"] {
        assert!(LixReplay::read(format!("$FILENAME {path}").as_bytes()).unwrap_err().cause.contains("leads out"));
    }
    assert!(LixReplay::read(b"$FILENAME \0 /a").unwrap_err().cause.contains("leads out"));
}

#[test]
fn folders_come_first_and_then_the_order_file_decides() {
    let mut entries = [("a.txt", false), ("Z.txt", false), ("c.txt", false), ("x", true), ("y", true)];
    sort_folder(&mut entries, b"c.txt\r\nnothing.txt\r\ny/\r\n", |&entry| entry);
    assert_eq!(entries.map(|(name, _)| name), ["y", "x", "c.txt", "Z.txt", "a.txt"]);
    assert_eq!(["_order.X.txt", ".git", "X.txt"].map(is_hidden), [true, true, false]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: prop::test_runner::RngSeed::Fixed(4), ..Default::default() })]

    #[test]
    fn a_damaged_level_is_refused_or_survives_being_written(
        damage in prop::collection::vec((0..LEVEL.len(), prop::sample::select(&b"0123456789-\n :#$dnrf."[..])), 1..6),
    ) {
        let (mut bytes, tiles) = (LEVEL.as_bytes().to_vec(), tiles(&[]));
        damage.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        let terrain = |level: &LixLevel| Layout::of(level, &tiles).map(|layout| layout.setup().terrain);
        if let Ok((level, before)) = LixLevel::read(&bytes).and_then(|level| terrain(&level).map(|it| (level, it))) {
            let again = LixLevel::read(level.to_string().as_bytes()).unwrap();
            prop_assert_eq!(&again.header, &level.header);
            prop_assert_eq!(terrain(&again), Ok(before));
        }
    }
}

#[test]
fn numbers_and_names_are_read_as_leniently_as_in_lix() {
    let level = |text: &str| LixLevel::read(text.as_bytes()).unwrap();
    assert_eq!(level("#SECONDS 2Sich im Kreis").header.seconds, 61266);
    assert_eq!(level("#INITIAL 4294967302").header.lixes, 6);
    assert_eq!(level(":/bar: 1-2 3"), level(":bar: -12 3"));
}
