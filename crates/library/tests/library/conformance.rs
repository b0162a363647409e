//! The real games, held against what their own programs, Lemmix 3 and Lix make of them. `LEMMUS_CORPUS` names their folder.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use lemmus_dos::codes::lemmix_code;
use lemmus_dos::{LoadedDos, PackSettings};
use lemmus_dos_rules::SKILLS;
use lemmus_engine::{Lineup, Outcome, Playback, Stock, Stop, limits, write_trace};
use lemmus_library::{Library, OpenedReplay, replay_extension};
use rayon::prelude::*;

use crate::support::{check_row, corpus, open_path, table};
use crate::{lineages, open, play};

pub fn library_at(paths: &[&str]) -> Library {
    library_with(PackSettings::default(), paths)
}

pub fn library_with(settings: PackSettings, paths: &[&str]) -> Library {
    let mut library = Library::new(crate::lineages_with(settings));
    paths.iter().for_each(|path| drop(library.add_path(&corpus(path)).unwrap()));
    assert_eq!(library.problems(), []);
    library
}

fn check_trace(opened: &OpenedReplay, path: &Path) -> Outcome {
    let (mut trace, mut expected) = (Vec::new(), Vec::new());
    lzma_rs::xz_decompress(&mut &fs::read(path.with_extension("trace.xz")).unwrap()[..], &mut expected).unwrap();
    let outcome = write_trace(opened.level.start(), &opened.replay, &mut trace).unwrap();
    let [trace, expected] = [trace, expected].map(|text| String::from_utf8(text).unwrap());
    assert!(trace == expected, "{path:?}: {:?}", trace.lines().zip(expected.lines()).find(|(got, want)| got != want));
    outcome
}

/// Each case must give its reference trace, and the same outcome once it has been through every format.
fn check_cases(rules: &str, library: &Library) {
    table(&format!("{rules}/cases.tsv")).par_iter().for_each(|row| {
        let (name, path) = (&row["replay"], corpus(rules).join(&row["replay"]));
        let mut opened = open_path(library, &path);
        let outcome = check_trace(&opened, &path);
        for format in ["lemmus", replay_extension(&lineages(), &path).unwrap()] {
            opened = open(library, name, opened.level.write_replay(&opened.replay, format).unwrap()).unwrap();
            assert_eq!(opened.warnings, [""; 0], "{name}");
        }
        assert_eq!(play(&opened), outcome, "{name}");
    });
}

#[test]
#[ignore = "needs the corpus that LEMMUS_CORPUS names"]
fn dos_traces() {
    check_cases("dos", &library_at(&["dos/games"]));
}

#[test]
#[ignore = "needs the corpus that LEMMUS_CORPUS names"]
fn dos_program_traces() {
    let library = library_at(&["dos/games", "dos-program/games/probes"]);
    table("dos-program/cases.tsv").par_iter().for_each(|row| {
        let path = corpus("dos-program").join(&row["replay"]);
        let mut opened = open_path(&library, &path);
        opened.level = opened.level.as_in("dos-program").unwrap();
        let outcome = check_trace(&opened, &path);
        let ours = open(&library, "ours", opened.level.replay_text(&opened.replay)).unwrap();
        assert_eq!(play(&ours), outcome, "{path:?}");
    });
}

#[test]
#[ignore = "needs the corpus that LEMMUS_CORPUS names"]
fn lix_traces() {
    check_cases("lix", &library_at(&["lix/game"]));
}

#[test]
#[ignore = "needs the corpus that LEMMUS_CORPUS names"]
fn neolemmix_traces() {
    // A written `.nxrp` leaves out refused commands, so `games/neo` tests the way there and back.
    let library = library_at(&["neo/game"]);
    table("neo/cases.tsv").par_iter().for_each(|row| {
        let path = corpus("neo").join(&row["replay"]);
        check_trace(&open_path(&library, &path), &path);
    });
}

#[test]
#[ignore = "needs the corpus that LEMMUS_CORPUS names"]
fn lix_multiplayer_traces() {
    check_cases("lix-multiplayer", &library_at(&["lix/game"]));
}

#[test]
#[ignore = "needs the corpus that LEMMUS_CORPUS names, and tar"]
fn lix_maps_for_teams() {
    let (mut library, rows) = (library_at(&["lix/game"]), table("lix-multiplayer/maps.tsv"));
    let (folder, archive) = (tempfile::tempdir().unwrap(), corpus("lix-multiplayer/maps.tar.xz"));
    let unpacked = std::process::Command::new("tar").arg("-xf").arg(archive).current_dir(&folder).status().unwrap();
    assert!(unpacked.success());
    library.add_path(&folder.path().join("levels/network")).unwrap();
    assert_eq!(library.problems(), []);
    let maps: HashMap<_, _> =
        library.levels().iter().map(|entry| (format!("levels/{}.txt", entry.id), entry)).collect();
    rows.par_iter().for_each(|row| {
        let level = library.load(maps[&row["level"]]).unwrap();
        let game = level.clone().for_lineup(Lineup::alone(2)).unwrap().start();
        let (solid, seconds) = (game.terrain().solid(), game.battle().unwrap().full_overtime / 15);
        let crc = format!("{:08x}", solid.crc32());
        check_row(row, &level.entry.id, &[("solid", &solid.count()), ("crc", &crc), ("seconds", &seconds)]);
    });
}

#[test]
#[ignore = "needs the corpus that LEMMUS_CORPUS names"]
fn real_replays_stay_far_below_the_limit_on_work() {
    let (library, rows) = (library_at(&["lix/game"]), table("lix/cases.tsv"));
    let efforts = rows.par_iter().map(|row| {
        let opened = open_path(&library, &corpus("lix").join(&row["replay"]));
        let mut playback = Playback::new(opened.level.start());
        playback.run(&opened.replay, Stop::AtEnd);
        playback.game().effort()
    });
    let most = efforts.max().unwrap();
    assert!((1..limits::EFFORT / 20).contains(&most), "{most}");
}

#[test]
#[ignore = "needs the corpus that LEMMUS_CORPUS names"]
fn dos_levels() {
    let (library, rows) = (library_at(&["dos/games"]), table("dos/levels.tsv"));
    assert_eq!(library.levels().len(), rows.len());
    rows.par_iter().for_each(|row| {
        let level = library.level(&format!("{}/{}/{}", row["game"], row["rank"], row["number"])).unwrap();
        let level = level.as_in("lemmix").unwrap();
        let (entry, file, game) = (&level.entry, &level.loaded::<LoadedDos>().unwrap().map.level, level.start());
        assert_eq!(entry.title, row["title"].replace('`', "'"));
        for skill in SKILLS {
            assert_eq!(game.stock(skill), Stock::Limited(row[&format!("{skill}s")].parse().unwrap()));
        }
        let columns: [(&str, &dyn ToString); _] = [
            ("lemmings", &game.status().total),
            ("required", &game.status().required),
            ("minutes", &(game.status().seconds_left.unwrap() / 60)),
            ("release_rate", &game.status().release_rate.unwrap().now),
            ("graphic_set", &file.graphic_set()),
            ("special_graphic", &file.special_picture().map_or(0, |number| number + 1)),
            ("solid_pixels", &game.terrain().solid().count()),
            ("terrain_crc", &format!("{:08x}", game.terrain().solid().crc32())),
            ("level_hash", &entry.fingerprint),
            ("level_code", &lemmix_code(entry.fingerprint.0)),
        ];
        check_row(row, &entry.id, &columns);
    });
}

#[test]
#[ignore = "needs the corpus that LEMMUS_CORPUS names"]
fn lix_levels() {
    let (library, rows) = (library_at(&["lix/game"]), table("lix/levels.tsv"));
    assert_eq!(library.levels().len(), rows.len());
    rows.par_iter().for_each(|row| {
        let level = library.level(row["level"].replacen("levels", "lix", 1).trim_end_matches(".txt")).unwrap();
        let (entry, game) = (&level.entry, level.start());
        let solid = game.terrain().solid();
        let columns: [(&str, &dyn ToString); _] = [
            ("title", &entry.title),
            ("width", &solid.width()),
            ("height", &solid.height()),
            ("lixes", &entry.lemmings),
            ("required", &entry.required),
            ("solid", &solid.count()),
            ("steel", &game.terrain().steel().map_or(0, |steel| steel.count())),
            ("crc", &format!("{:08x}", solid.crc32())),
        ];
        check_row(row, &entry.id, &columns);
    });
}

/// Wins and replays store fingerprints, so these may never change. Those of DOS levels are in `dos_levels`.
#[test]
#[ignore = "needs the corpus that LEMMUS_CORPUS names"]
fn lix_fingerprints_are_those_of_the_first_release() {
    let library = library_at(&["lix/game"]);
    let sum = library.levels().iter().fold(0u64, |sum, level| sum.wrapping_add(level.fingerprint.0));
    assert_eq!((library.levels().len(), sum), (874, 0xac0b76677e061160));
}
