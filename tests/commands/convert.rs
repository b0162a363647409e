//! `convert`, for levels and folders.

use serde_json::json;

use crate::desk::Desk;
use crate::fixtures::{dos_graphics, dos_level, lix_level, pack};
use crate::neo_fixtures::{LEVEL, installation};

#[test]
fn a_level_goes_to_another_game_with_its_art_and_can_be_won_there() {
    let desk = Desk::with_games_and_level();
    desk.write_all("neo", installation(LEVEL));
    for (output, game) in [("out/walk.txt", "lix"), ("out/walk.nxlv", "neo"), ("lix/levels/walk.txt", "lix")] {
        desk.expect(
            &format!("convert xmas92/xmas/1 -o {output} --data dos --data {game}"),
            0,
            "The terrain is a picture now",
        );
        desk.succeed(&format!("solve {output} -o won.lemmus --data {game}"));
    }
    assert!(desk.path("lix/images/lemmus-converted").is_dir() && desk.path("out/styles/lemmus_converted").is_dir());
    desk.refuse("convert own/drop.toml -o drop.lvl --data dos", "only have that game's own pieces");
    desk.refuse("convert own/drop.toml -o drop.gif", "can be written as");
    desk.refuse("convert own/drop.toml -o own/drop.toml", "is an input too");
    desk.refuse("convert own -o all.toml", "add --format");
    assert_eq!(desk.read("drop.lvl"), None);
}

#[test]
fn a_dos_level_keeps_its_bytes_and_its_meaning_in_another_folder() {
    let desk = Desk::with_games();
    desk.succeed("convert xmas92/xmas/1 -o out/one.lvl --data dos");
    assert_eq!(desk.read("out/one.lvl").unwrap(), dos_level("Jingle Lemming", 2));
    desk.succeed("solve out/one.lvl -o won.lemmus --data dos");
    assert!(desk.run("convert xmas92/xmas/2 -o out/two.lvl --data dos").stderr.contains("[files.\"two.lvl\"]"));
}

#[test]
fn a_level_with_a_missing_tile_is_copied_but_not_converted() {
    let desk = Desk::with_games();
    desk.write("gone.txt", lix_level("Gone", "lost/floor"));
    desk.succeed_quietly("convert gone.txt -o copy.txt --data lix");
    assert_eq!(desk.read("copy.txt"), desk.read("gone.txt"));
    desk.refuse("convert gone.txt -o gone.toml --data lix", "lost/floor");
}

#[test]
fn a_folder_keeps_its_order_and_its_graphics_and_outlasts_a_bad_file() {
    let desk = Desk::new();
    desk.write_all("pack", dos_graphics(3, 8));
    desk.write("pack/LEVEL000.DAT", pack(&[dos_level("Zebra", 3), dos_level("Ant", 3)]));
    desk.write("pack/broken.lvl", "no");
    for format in ["lvl", "lvl", "toml"] {
        desk.expect(&format!("convert pack -o as-{format} --format {format}"), 2, "broken.lvl");
        assert_eq!(desk.run(&format!("levels --json --data as-{format}")).column("title"), json!(["Zebra", "Ant"]));
        desk.succeed(&format!("solve ant -o won.lemmus --data as-{format}"));
    }
    assert_eq!(desk.read("as-lvl/LEVEL000/02-ant.lvl").unwrap(), dos_level("Ant", 3));
    desk.refuse("convert pack -o pack/new --format toml", "lies in what is converted");
}

#[test]
fn a_solution_follows_its_level_into_a_folder() {
    let desk = Desk::with_games_and_level();
    desk.succeed_quietly("convert own -o copy --format toml");
    assert_eq!(desk.run("verify copy --json").column("result"), json!(["won"]));
}
