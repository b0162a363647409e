//! The program on files at and past the limits of `docs/limits.md`, and on a disk that fails it.

use std::fs;

use crate::desk::{Desk, Outcome, PROGRAM, zip};
use crate::fixtures::{dos_level, lix_level, png};

/// The system stops a program that takes more than 1 GB, or 10 seconds of a processor.
const CAP: &str = "ulimit -d 1048576 && ulimit -t 10";

/// With the games, and these files.
fn desk_with<const N: usize>(files: [(&str, Vec<u8>); N]) -> Desk {
    let desk = Desk::with_games();
    desk.write_all("", files.map(|(path, bytes)| (path.into(), bytes)).into());
    desk
}

fn run_under(desk: &Desk, limits: &str, args: &str) -> Outcome {
    Outcome::of(desk.command("sh").args(["-c", &format!("{limits} && exec \"$0\" {args}"), PROGRAM]))
}

/// Under the [`CAP`]. The message may be a result or an error.
#[track_caller]
fn expect(desk: &Desk, args: &str, status: i32, message: &str) {
    let outcome = run_under(desk, CAP, args);
    let said = outcome.stderr + &outcome.stdout;
    assert!(outcome.status == status && said.contains(message), "{}: {said:.600}", outcome.status);
}

/// A sound picture whose header is then made to claim another size.
fn png_claiming(side: u32) -> Vec<u8> {
    let mut file = png(1, 1);
    file[16..24].copy_from_slice([side.to_be_bytes(); 2].as_flattened());
    let checksum = crc32fast::hash(&file[12..29]);
    file[29..33].copy_from_slice(&checksum.to_be_bytes());
    file
}

fn lix_level_with(more: &str) -> Vec<u8> {
    [lix_level("Level", "floor"), more.into()].concat()
}

#[test]
fn a_command_at_frame_four_billion_is_refused() {
    let mut lemmix = crate::samples::lemmix_replay().remove(0);
    let desk = desk_with([
        ("far.lemmus", "lemmus replay 1\nlevel Twin\n4000000000 nuke".into()),
        // Lix's numbers wrap at 32 bits with a sign.
        ("far.txt", "$FILENAME easy/amble.txt\n! 2000000000 0 NUKE 0".into()),
    ]);
    expect(&desk, "verify far.lemmus --data dos", 2, "line 3: expected a frame, from 0 to 250000");
    expect(&desk, "verify far.txt --data lix", 2, "line 2: a command comes after frame 250000");
    // Lemmix's frames have a sign, so it takes four billion for a frame that has gone by.
    for (frame, status, message) in [(2_000_000_000u32, 2, "the limit is 250000"), (4_000_000_000, 0, "gone by")] {
        lemmix[65..69].copy_from_slice(&frame.to_le_bytes());
        desk.write("far.lrb", &lemmix);
        expect(&desk, "verify far.lrb --data dos", status, message);
    }
}

#[test]
fn a_command_at_the_last_frame_is_reached() {
    let pen = "version = 1\ntitle = \"Pen\"\nlemmings = 10\nrequired = 1\nwidth = 320\n\
        terrain = [{ rect = [0, 100, 320, 9] }, { rect = [0, 0, 9, 100] }, { rect = [200, 0, 9, 100] }]\n\
        objects = [{ hatch = [60, 60] }, { exit = [300, 100] }]";
    let desk = desk_with([
        ("pen.toml", pen.into()),
        ("pen.lemmus", "lemmus replay 1\nlevel Pen\n250000 nuke".into()),
        ("lix/levels/ring.txt", "#SIZE_X 320\n#TORUS_X 1\n#INITIAL 10\n:door.H: 20 50\n:floor: 0 100".into()),
        ("ring.txt", "$FILENAME ring.txt\n! 250000 0 NUKE 0".into()),
    ]);
    expect(&desk, "verify --json pen.lemmus", 1, "\"frames\":25");
    expect(&desk, "verify --json ring.txt --data lix", 1, "\"frames\":25");
}

#[test]
fn a_crowd_among_too_many_gadgets_is_given_up() {
    // They fall for ever. Walkers on known ground would cost too little.
    let ring = "#SIZE_X 320\n#TORUS_Y 1\n#INITIAL 999\n#SPAWN_INTERVAL 1\n:door.H: 20 50\n";
    let desk = desk_with([
        ("lix/levels/ring.txt", [ring, &":goal.G: 200 0\n".repeat(1990)].concat().into()),
        ("ring.txt", "$FILENAME ring.txt\n! 250000 0 NUKE 0".into()),
    ]);
    expect(&desk, "verify ring.txt --data lix", 2, "ring.txt: the check gave up at frame");
}

#[test]
fn too_many_commands_or_lemmings_are_refused() {
    let desk = desk_with([
        ("long.lemmus", format!("lemmus replay 1\nlevel Twin\n{}", "9 nuke\n".repeat(100_001)).into()),
        ("long.txt", "! 99 0 NUKE 0\n".repeat(100_001).into()),
        ("crowd.toml", "version = 1\nlemmings = 2000000000".into()),
    ]);
    expect(&desk, "trace long.lemmus", 2, "more than 100000 commands");
    expect(&desk, "trace long.txt", 2, "more than 100000 commands");
    expect(&desk, "levels --data crowd.toml", 2, "500");
}

#[test]
fn huge_files_are_refused_unread() {
    let desk = desk_with([]);
    for (name, args, limit) in [
        ("huge.lrb", "verify", "16 MB"),
        ("huge.toml", "levels --data", "16 MB"),
        ("huge.zip", "levels --data", "256 MB"),
        ("huge.png", "sprites build -o out", "MB"),
        ("huge.txt", "agon basic -o out.bas", "MB"),
    ] {
        fs::File::create(desk.path(name)).unwrap().set_len(2 << 30).unwrap();
        expect(&desk, &format!("{args} {name}"), 2, limit);
    }
    expect(&desk, "trace /dev/zero", 2, "a device, not a file");
}

#[test]
fn a_huge_title_is_no_candidate_for_a_mistyped_one() {
    let desk = desk_with([("lix/levels/long.txt", lix_level(&"a".repeat(4 << 20), "floor"))]);
    expect(&desk, &format!("render --data lix {} -o out.png", "b".repeat(60)), 2, "no file, level id or title");
}

#[test]
fn a_zip_cannot_unpack_without_limit() {
    let desk = desk_with([("bomb.zip", zip(vec![("a.dat".into(), vec![0; 16 << 20])], 1000))]);
    expect(&desk, "levels --data bomb.zip", 2, "bomb.zip: the zip unpacks to more than the limit of 512 MB");
}

#[test]
fn huge_pictures_are_refused_undecoded() {
    let desk = desk_with([
        ("huge.png", png_claiming(60_000)),
        ("huge.toml", "version = 1\nlemmings = 1\nterrain = [{ picture = \"huge.png\", at = [0, 0] }]".into()),
        ("lix/images/floor.png", png_claiming(60_000)),
    ]);
    expect(&desk, "levels --data huge.toml", 2, "crop it to 2048 by 512");
    expect(&desk, "render easy/Stroll --data lix -o out.png", 2, "more than 4096 pixels");
    expect(&desk, "sprites build huge.png -o out", 2, "huge.png");
    expect(&desk, "agon map huge.png -o out.map", 2, "huge.png");
}

#[test]
fn groups_cannot_nest_or_double_without_limit() {
    let nested = |offset: fn(u32) -> i32| {
        let group = |n| format!("$BEGIN_TILE_GROUP {n}\n:Group-{0}: 0 0\n:Group-{0}: {1} {1}\n", n - 1, offset(n));
        let groups: String = (1..200).map(|n| group(n) + "$END_TILE_GROUP\n").collect();
        lix_level_with(&format!("$BEGIN_TILE_GROUP 0\n:slab: 0 0\n$END_TILE_GROUP\n{groups}"))
    };
    let desk = desk_with([
        ("lix/levels/deep.txt", nested(|_| 0)),
        ("lix/levels/wide.txt", nested(|n| 1 << n.min(19))),
        ("lix/levels/full.txt", lix_level_with(&":slab: 0 0\n".repeat(50_000))),
    ]);
    for (level, message) in [("deep", "more than 100 deep"), ("wide", "too large"), ("full", "at most 50000 tiles")] {
        expect(&desk, &format!("render lix/levels/{level}.txt -o out.png"), 2, message);
    }
}

#[test]
fn toml_cannot_nest_or_swell_without_limit() {
    let swollen = |start: &str, bytes: usize| format!("{start} = [{}]", "{a=1},".repeat(bytes / 6 - 20)).into_bytes();
    let desk = desk_with([
        ("deep.toml", format!("version = 1\nterrain = {}", "[".repeat(100_000)).into()),
        ("long.toml", swollen("version = 1\nterrain", 4 << 20)),
        ("pack/a.lvl", dos_level("Level", 0)),
        ("pack/lemmus-pack.toml", swollen("version = 1\nrules", 4 << 20)),
        ("strips/sprites.toml", swollen("version = 1\nsprites", 1 << 20)),
    ]);
    expect(&desk, "levels --data deep.toml", 2, "deep.toml: line 2");
    expect(&desk, "levels --data long.toml", 2, "long.toml: the file has more than 200000 brackets");
    expect(&desk, "levels --data pack", 2, "lemmus-pack.toml: the file has more than 200000 brackets");
    expect(&desk, "sprites build strips -o out", 2, "sprites.toml: ");
}

#[test]
fn too_many_levels_or_packs_stop_the_search() {
    let level = vec![("a.lvl".to_owned(), dos_level("Level", 0))];
    let pack = vec![("a/a.lvl".to_owned(), dos_level("Level", 0))];
    let desk = desk_with([("levels.zip", zip(level, 21_000)), ("packs.zip", zip(pack, 1100))]);
    expect(&desk, "levels --data levels.zip", 2, "only 20000 levels are read");
    expect(&desk, "levels --data packs.zip", 2, "after 1000 games and packs");
}

#[test]
fn a_folder_that_links_to_itself_is_searched_once() {
    let desk = desk_with([("tries/one.lemmus", "lemmus replay 1\nlevel An amble".into())]);
    for link in ["tries/again", "tries/and-again", "lix/levels/again", "lix/levels/easy/again"] {
        std::os::unix::fs::symlink(".", desk.path(link)).unwrap();
    }
    expect(&desk, "verify tries --data lix", 0, "1 replay: 1 won");
}

#[test]
fn being_killed_or_out_of_room_while_writing_leaves_the_old_file() {
    let replay = format!("lemmus replay 1\nlevel Jingle Lemming\n{}", "9 rate 60\n".repeat(1000));
    let desk = desk_with([("new.lemmus", replay.into()), ("kept.lemmus", "old".into())]);
    let convert = "convert new.lemmus -o kept.lemmus --data dos";
    // A write past the first block kills the program, or fails if that signal is ignored.
    assert_eq!(run_under(&desk, "ulimit -c 0 && ulimit -f 1", convert).status, -1);
    let out_of_room = run_under(&desk, "trap '' XFSZ && ulimit -f 1", convert);
    assert!(out_of_room.stderr.contains("kept.lemmus: could not be written"));
    assert_eq!(desk.text("kept.lemmus"), "old");
}

#[test]
fn a_win_long_after_the_last_command_is_a_win() {
    let level = "version = 1\ntitle = 'Tunnel'\nwidth = 1584\nlemmings = 1\nrequired = 1\nskills = { basher = 1 }
        terrain = [{ rect = [0, 80, 1540, 8] }, { rect = [80, 40, 1440, 40] }, { rect = [0, 120, 1584, 40] },
            { rect = [1572, 0, 12, 160] }]
        objects = [{ hatch = [40, 50] }, { exit = [40, 120] }]";
    let replay = "lemmus replay 1\nlevel Tunnel\n100 basher 0";
    let desk = desk_with([("tunnel.toml", level.into()), ("tunnel.lemmus", replay.into())]);
    expect(&desk, "verify tunnel.lemmus", 0, "6319");
    expect(&desk, "verify tunnel.lemmus --to-end", 0, "6319");
    expect(&desk, "trace tunnel.lemmus", 0, "1 are saved by frame 6319");
}
