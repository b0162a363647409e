//! No command destroys a file: neither an input, nor one that the user made or changed.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::desk::{Desk, zip};
use crate::fixtures::{dos_game, png};

const RECORD: &str = ".written-by-lemmus";

/// A level with several backroutes, and a solution that wastes skills.
const LEDGE: &str = "version = 1
    title = 'Ledge'
    width = 320
    lemmings = 5
    required = 1
    skills = { digger = 5, basher = 5, miner = 5, climber = 5 }
    terrain = [{ rect = [0, 80, 320, 8] }, { rect = [0, 120, 320, 40] }, { rect = [300, 0, 20, 160], material = 'steel' }]
    objects = [{ hatch = [60, 50] }, { exit = [200, 120] }]";
const LEDGE_SOLUTION: &str = "lemmus replay 1\nlevel Ledge\n70 climber 0\n80 digger 0\n";

/// A command, what it calls its output (below `out/`, if it writes a folder), and its inputs.
const WRITERS: &[(&str, &str, &str)] = &[
    ("render own/drop.toml", "x.png", "own/drop.toml own/floor.png"),
    ("render own/drop.toml --solution", "x.gif", "own/drop.lemmus"),
    ("render own/drop.lemmus --frames ..9", "x.wav", "own/drop.lemmus"),
    ("render own/drop.lemmus --frames ..9", "x.mp4", "own/drop.lemmus"),
    ("render own/drop.lemmus", "x.gif", "own/drop.lemmus own/drop.toml own/floor.png"),
    ("render amble --data lix", "x.png", "lix/levels/easy/amble.txt lix/images/slab.png lix/images/door.H.png"),
    ("render 1 --data dos", "x.png", "dos/LEVEL000.DAT dos/GROUND2O.DAT dos/VGAGR2.DAT"),
    ("render 1 --data dos.zip", "x.png", "dos.zip"),
    ("sound --tune 1 --data dos", "x.wav", "dos/ADLIB.DAT"),
    ("convert own/drop.lemmus", "x.lemmus", "own/drop.lemmus own/drop.toml own/floor.png"),
    ("convert own/drop.toml", "x.toml", "own/drop.toml own/floor.png"),
    ("convert own --format toml", "out/drop.toml", "own/drop.toml own/floor.png"),
    ("convert jingle.lrb --data dos", "x.lrb", "jingle.lrb dos/LEVEL000.DAT"),
    ("solve amble --data lix", "x.txt", "lix/levels/easy/amble.txt lix/levels/easy/_order.X.txt lix/images/slab.png"),
    ("solve --all --data lix --format txt --steps 1", "out/lix/easy/amble.txt", "lix/levels/easy/Stroll.txt"),
    ("backroute own/drop.toml", "out/own-drop-2.lemmus", "own/drop.toml own/drop.lemmus own/floor.png"),
    ("pack own", "x.zip", "own/drop.toml own/floor.png own/drop.lemmus"),
    ("sprites build art/a.png --preview --colours table.toml", "out/contact-sheet.png", "art/a.png table.toml"),
    ("sprites build art/a.png art/b.png --colours table.toml", "out/a/metadata.json", "art/a.png art/b.png table.toml"),
    ("sprites cells art/a.png --frame 8 --background 1,2,3", "x.png", "art/a.png"),
    ("parade --sprites built", "x.gif", "built/a/regular.json.gz built/a/metadata.json"),
    ("parade --sprites built", "out/lemmus-parade.js", "built/a/regular.json.gz built/a/metadata.json"),
    ("agon map art/a.png", "x.dat", "art/a.png"),
    ("agon bitmaps art/a.png --cell 8", "out/a1.spr", "art/a.png"),
    ("agon basic game.txt", "x.bas", "game.txt"),
    ("agon export own/drop.toml", "out/game.txt", "own/drop.toml own/floor.png"),
    ("agon export own/drop.toml --walker", "out/walker.txt", "own/drop.toml own/floor.png"),
];

fn desk_with_inputs() -> Desk {
    let desk = Desk::with_games_and_level();
    desk.write("dos.zip", zip(dos_game(), 1));
    desk.write("jingle.lemmus", "lemmus replay 1\nlevel Jingle Lemming\n");
    desk.succeed("convert jingle.lemmus -o jingle.lrb --data dos");
    desk.write("art/a.png", png(16, 4));
    desk.write("art/b.png", png(32, 4));
    desk.write("table.toml", "[colours]\nbg = '#000000'\nhr = [90, 60, 30]\n");
    desk.succeed("sprites build art/a.png --colours table.toml -o built");
    desk.write("dos/ADLIB.DAT", crate::sound::adlib_file(|_| ()));
    desk.write("game.txt", "cls");
    desk
}

/// Every file below a folder.
fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(files(&path));
        } else {
            found.insert(path.clone(), fs::read(path).unwrap());
        }
    }
    found
}

fn build_sprites(desk: &Desk, arguments: &str) -> String {
    desk.expect(&format!("sprites build --colours table.toml {arguments}"), 0, "").stderr
}

#[test]
fn every_command_refuses_each_of_its_inputs_as_its_output() {
    let desk = desk_with_inputs();
    let before = files(&desk.path(""));
    let mut links: Vec<fn(PathBuf, PathBuf) -> std::io::Result<()>> = vec![fs::hard_link];
    #[cfg(unix)]
    links.push(std::os::unix::fs::symlink);
    for &(command, output, inputs) in WRITERS {
        let is_folder = output.starts_with("out/");
        for input in inputs.split(' ') {
            for link in &links {
                fs::create_dir_all(desk.path(output).parent().unwrap()).unwrap();
                link(desk.path(input), desk.path(output)).unwrap();
                for way in ["", "./", "missing/../"] {
                    let target = if is_folder { "out" } else { output };
                    desk.refuse(&format!("{command} -o {way}{target}"), "is an input too");
                }
                desk.remove(output);
            }
            if !is_folder {
                assert_eq!(desk.run(&format!("{command} -o {input}")).status, 2, "{command} -o {input}");
            }
            fs::remove_dir_all(desk.path("out")).ok();
            assert!(files(&desk.path("")) == before, "{command} changed a file when its output was {input}");
        }
    }
}

#[test]
fn every_command_with_an_output_is_in_the_table() {
    let desk = Desk::new();
    let (mut pending, mut writers) = (vec![String::new()], 0);
    while let Some(command) = pending.pop() {
        let help = desk.succeed(&format!("{command} --help"));
        let inner =
            help.lines().skip_while(|&line| line != "Commands:").skip(1).map_while(|it| it.split_whitespace().next());
        pending.extend(inner.filter(|&name| name != "help").map(|name| format!("{command}{name} ")));
        if help.contains("--output") {
            assert!(WRITERS.iter().any(|(line, ..)| line.starts_with(&command)), "add `{command}` to WRITERS");
            writers += 1;
        }
    }
    assert!(writers >= 10);
}

#[test]
fn only_the_writer_changes_the_disk() {
    let desk = Desk::new();
    desk.copy("src/commands", "source");
    for (path, source) in files(&desk.path("source")) {
        // The records are the game's own files, which its store looks after.
        let source = String::from_utf8(source).unwrap().replace("records.save()", "");
        let ways = ["write_atomically", "PendingFile", "File::create", "File::options", "OpenOptions", ".save("];
        let calls = ["write", "copy", "rename", "remove_", "create_dir"].map(|call| format!("fs::{call}"));
        let found = ways.into_iter().chain(calls.iter().map(String::as_str)).find(|way| source.contains(way));
        assert!(found.is_none() || path.starts_with(desk.path("source/writer")), "{path:?} uses {found:?}");
    }
}

#[test]
fn a_changed_source_stays_and_so_does_the_rest_of_the_card() {
    let desk = Desk::new();
    desk.succeed("agon export stroll/1 -o card");
    desk.succeed("agon export stroll/2 -o card");
    assert_eq!(files(&desk.path("card")).len(), 10);
    desk.write("card/game.txt", "rem mine");
    let before = files(&desk.path("card"));
    desk.refuse("agon export stroll/1 -o card", "game.txt was changed");
    assert!(files(&desk.path("card")) == before);
}

#[test]
fn in_a_folder_with_no_record_whatever_differs_is_moved_aside() {
    let desk = Desk::new();
    desk.succeed("agon export stroll/1 -o card");
    desk.remove(&format!("card/{RECORD}"));
    desk.write("card/game.txt", "rem mine");
    desk.write("card/game.txt.old", "rem older");
    let outcome = desk.run("agon export stroll/1 -o card");
    assert_eq!((outcome.status, outcome.stderr.matches("is kept as").count()), (0, 1));
    assert_eq!(["old", "old-2"].map(|end| desk.text(&format!("card/game.txt.{end}"))), ["rem older", "rem mine"]);
    assert!(!desk.run("agon export stroll/2 -o card").stderr.contains("warning"));
}

#[test]
fn a_damaged_record_is_ignored_and_a_newer_one_is_refused() {
    let desk = desk_with_inputs();
    desk.write("out/a.spr", "mine");
    desk.write(&format!("out/{RECORD}"), r#"{"version": 2, "files": 7}"#);
    desk.refuse("agon bitmaps art/a.png -o out", "from a newer Lemmus");
    desk.write(&format!("out/{RECORD}"), "{");
    desk.succeed("agon bitmaps art/a.png -o out");
    assert_eq!(desk.text("out/a.spr.old"), "mine");
}

#[test]
fn an_artists_files_in_a_sprites_folder_stay() {
    let desk = desk_with_inputs();
    let own = ["art/a/preview.gif", "art/a/bitmaps/1.png", "art/a/crops/00.png"];
    own.iter().for_each(|name| desk.write(name, "mine"));
    for _ in 0..2 {
        assert!(!build_sprites(&desk, "art/a.png -o art").contains("kept"));
        assert_eq!(own.map(|name| desk.text(name)), ["mine"; 3]);
    }
}

#[test]
fn a_stage_that_is_changed_or_read_only_or_an_input_is_not_removed() {
    let desk = desk_with_inputs();
    build_sprites(&desk, "art/b.png -o out --stages");
    desk.write("out/b/bitmaps/00.json", "mine");
    let mut permissions = fs::metadata(desk.path("out/b/trimmed/01.json")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path("out/b/trimmed/01.json"), permissions).unwrap();
    build_sprites(&desk, "out/b/crops/00.png --name b -o out");
    let left = ["bitmaps", "crops", "trimmed"]
        .map(|stage| Vec::from_iter(files(&desk.path(&format!("out/b/{stage}"))).into_keys()));
    assert_eq!(left, ["bitmaps/00.json", "crops/00.png", "trimmed/01.json"].map(|it| [desk.path("out/b").join(it)]));
}

#[test]
fn the_stages_of_a_build_that_kept_no_record_are_moved_aside() {
    let desk = desk_with_inputs();
    build_sprites(&desk, "art/b.png -o out --stages");
    desk.remove(&format!("out/b/{RECORD}"));
    assert!(build_sprites(&desk, "art/a.png --name b -o out --stages").contains("01.png.old"));
    assert!(desk.read("out/b/crops/01.png").is_none() && desk.read("out/b/crops/01.png.old").is_some());
}

#[test]
fn earlier_outputs_among_the_inputs_are_not_taken_for_inputs() {
    let desk = desk_with_inputs();
    for round in 1..=2 {
        build_sprites(&desk, "art -o art --preview");
        desk.succeed(&format!("agon export drop --data own --corner 0,{round} -o own/card"));
        desk.succeed("solve amble --data lix --steps 20000000 -o lix/levels/easy/win.txt");
        desk.succeed("solve own/drop.toml --steps 20000000 -o own/drop.lemmus");
    }
    assert!(!desk.path("art/contact-sheet").exists());
    desk.remove(&format!("own/card/{RECORD}"));
    desk.succeed("agon export drop --data own -o own/card");
}

#[test]
fn no_backroute_replaces_the_intended_solution_or_a_replay_of_the_users() {
    let desk = Desk::new();
    desk.write("my/ledge.toml", LEDGE);
    desk.write("found/my-ledge-2.lemmus", LEDGE_SOLUTION);
    let search = "backroute my/ledge.toml -o found --steps 3000000 --intended";
    desk.refuse(&format!("{search} found/my-ledge-2.lemmus"), "is an input too");
    assert_eq!(files(&desk.path("found")).len(), 1);

    desk.write("meant.lemmus", LEDGE_SOLUTION);
    desk.write("found/my-ledge-1.lemmus", "mine");
    desk.succeed(&format!("{search} meant.lemmus"));
    assert_eq!(desk.text("found/my-ledge-1.lemmus.old"), "mine");
    desk.succeed("verify found/my-ledge-1.lemmus --data my");
}

#[test]
fn solving_all_keeps_a_replay_of_the_users_that_loses() {
    let desk = desk_with_inputs();
    let attempt = "lemmus replay 1\nlevel Drop\n# so far\n";
    desk.write("wins/own/drop.lemmus", attempt);
    desk.succeed("solve --all --data own --steps 20000000 -o wins");
    assert_eq!(desk.text("wins/own/drop.lemmus.old"), attempt);

    desk.write("wins/own/drop.lemmus", attempt);
    desk.refuse("solve --all --data own --steps 20000000 -o wins", "was changed");
    assert_eq!(desk.text("wins/own/drop.lemmus"), attempt);
}
