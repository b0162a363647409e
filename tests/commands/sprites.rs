//! `lemmus sprites`, run on copies of our creature's strips.

use std::fs;

use lemmus_sprites::{Sprite, creature, stored};

use crate::desk::{Desk, corpus};

const CREATURE: &str = "crates/makers/sprites/assets/creature";
const BUILD: &str = "sprites build in -o out --colours table.toml";

/// A folder with the creature's manifest as `table.toml`, and some of its strips under new names in `in`.
fn desk_with(strips: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    desk.copy(format!("{CREATURE}/sprites.toml"), "table.toml");
    for (strip, name) in strips {
        desk.copy(format!("{CREATURE}/{strip}.png"), &format!("in/{name}"));
    }
    desk
}

fn built(desk: &Desk, name: &str) -> Sprite {
    let read = |file| desk.read(&format!("out/{name}/{file}")).unwrap();
    stored::read(name, &read("regular.json.gz"), Some(&read("metadata.json"))).unwrap()
}

#[test]
fn the_creatures_folder_builds_the_creature_without_a_warning() {
    let desk = Desk::new();
    desk.copy(CREATURE, "creature");
    desk.succeed_quietly("sprites build creature -o out --preview");
    for sprite in &creature().sprites {
        assert_eq!(&built(&desk, &sprite.name), sprite);
    }
    assert!(desk.path("out/contact-sheet.png").is_file() && desk.path("out/miner/preview.gif").is_file());
}

#[test]
fn a_shorter_strip_leaves_no_old_frames_and_no_other_file_is_touched() {
    let desk = desk_with(&[("walker", "a.png")]);
    desk.succeed(&format!("{BUILD} --stages --preview"));
    desk.write("out/a/crops/notes.txt", "mine");
    desk.copy(format!("{CREATURE}/faller.png"), "in/a.png");
    desk.succeed(&format!("{BUILD} --stages"));
    assert_eq!(built(&desk, "a").frames.len(), 4);
    assert_eq!(fs::read_dir(desk.path("out/a/bitmaps")).unwrap().count(), 4);
    assert!(desk.path("out/a/crops/notes.txt").exists() && !desk.path("out/a/preview.gif").exists());
}

#[test]
fn a_build_without_stages_removes_their_folders_unless_they_hold_something_else() {
    let desk = desk_with(&[("walker", "a.png")]);
    desk.succeed(&format!("{BUILD} --stages"));
    desk.write("out/a/crops/notes.txt", "mine");
    desk.succeed(BUILD);
    assert!(!desk.path("out/a/bitmaps").exists() && !desk.path("out/a/trimmed").exists());
    assert!(desk.path("out/a/crops/notes.txt").exists());
}

#[test]
fn only_the_last_extension_is_dropped_and_no_sprite_overwrites_another() {
    let desk = desk_with(&[("walker", "a.bmp"), ("faller", "a.v2.png"), ("miner", "a.png")]);
    desk.refuse(BUILD, "a.png: the name \"a\" is already taken");
    assert_eq!((built(&desk, "a").frames.len(), built(&desk, "a.v2").frames.len()), (8, 4));
}

#[test]
fn other_files_are_skipped_and_a_bad_one_spoils_nothing_else() {
    let desk = desk_with(&[("faller", "z.PNG")]);
    desk.write("in/notes.txt", "words");
    desk.succeed(BUILD);
    desk.write("in/bad.png", "words");
    let outcome = desk.expect(BUILD, 2, "bad.png: not a PNG, GIF or BMP image");
    assert!(outcome.stdout.starts_with("z: 4 frames"), "{outcome:?}");
}

#[test]
fn an_unknown_colour_leads_to_a_table_that_works() {
    let desk = desk_with(&[("walker", "fox.png")]);
    let refusal = desk.run("sprites build in/fox.png -o out").stderr;
    assert!(refusal.contains("in/fox.png: colour ") && refusal.contains("lemmus sprites colours"), "{refusal}");
    desk.write("table.toml", desk.run("sprites colours in/fox.png").stdout);
    desk.succeed(&format!("{BUILD} --name step --cells 3"));
    assert_eq!(built(&desk, "step").colours.len(), creature().sprite("walker").unwrap().colours.len());
}

#[test]
fn an_animated_png_gives_all_its_frames() {
    let desk = Desk::new();
    desk.copy("tests/commands/fixtures", ".");
    desk.succeed_quietly("sprites build animated.png strip.png -o out");
    let (animated, strip) = (built(&desk, "animated"), built(&desk, "strip"));
    assert_eq!((animated.frames.len(), animated.width, animated.height), (4, 7, 10));
    assert_eq!(animated.frames, strip.frames);
}

#[test]
fn a_sheet_is_read_once_and_its_sprites_keep_their_order() {
    let desk = desk_with(&[("walker", "z.png"), ("faller", "a.png")]);
    desk.write("in/bad.png", "words");
    let sprites = [("a", "z"), ("b", "bad"), ("c", "a"), ("d", "bad"), ("e", "z")];
    let manifest = sprites.map(|(name, image)| format!("sprites.{name} = {{ image = '{image}.png', cells = '0' }}"));
    desk.write("in/sprites.toml", manifest.join("\n"));
    let outcome = desk.run(BUILD);
    assert_eq!(Vec::from_iter(outcome.stdout.lines().map(|line| &line[..1])), ["a", "c", "e"]);
    assert_eq!(outcome.stderr.matches("not a PNG").count(), 1);
}

#[test]
fn flags_overrule_a_manifest_saved_by_notepad() {
    let desk = desk_with(&[("walker", "a.png")]);
    let text = "\u{FEFF}[sprites.b]\r\nimage = 'in\\a.png'\r\ncells = '0-1'\r\nsteps = [3, 4, 5]\r\n";
    desk.write("set.TOML", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let outcome = desk.run("sprites build set.TOML -o out --colours table.toml --cells 2-4");
    assert_eq!((outcome.status, built(&desk, "b").steps), (0, vec![3, 4, 5]));
}

#[test]
fn an_enlarged_strip_is_cut_by_looking_and_its_atlas_can_be_built_from_again() {
    let desk = desk_with(&[("walker", "fox.png")]);
    let strip = image::open(desk.path("in/fox.png")).unwrap();
    let enlarged = strip.resize(3 * strip.width(), 3 * strip.height(), image::imageops::FilterType::Nearest);
    enlarged.save(desk.path("in/fox.png")).unwrap();
    assert_eq!(desk.run("sprites cells in/fox.png -o cells.png").stdout, "8 cells, cut by --scale 3\n");
    desk.refuse("sprites cells in/fox.png -o in/fox.png", "is an input too");

    desk.succeed("sprites build in -o packed --own-colours --atlas");
    desk.succeed_quietly("sprites build packed/atlas.json -o out --colours table.toml");
    assert_eq!(built(&desk, "fox").frames, creature().sprite("walker").unwrap().frames);
}

#[test]
#[ignore = "needs the corpus"]
fn the_lemming_of_a_dos_game_is_the_one_in_sam_pikesleys_strips() {
    let desk = Desk::new();
    desk.copy(corpus("dos/games/original/MAIN.DAT"), "main.dat");
    assert_eq!(desk.run("sprites build main.dat -o out").stdout.lines().count(), 18);
    let answer = fs::read_to_string(corpus("sprites/answers/walker/regular.json")).unwrap();
    assert_eq!(stored::runs_json(&built(&desk, "walker")), answer);
}
