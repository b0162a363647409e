use image::{Rgba, RgbaImage};

use crate::desk::Desk;

#[test]
fn basic_reads_what_notepad_saves_and_writes_nothing_after_an_error() {
    let desk = Desk::new();
    desk.write("good.txt", "\u{FEFF}:Again\r\n\tcounter = 1 : rem note\r\ngoto Again");
    desk.succeed("agon basic good.txt -o good.bas --drop-comments --shorten-names");
    assert_eq!(desk.text("good.bas"), "10 aa = 1\r\n20 GOTO 10\r\n");
    desk.refuse("agon basic good.txt -o ./good.txt", "is an input too");

    desk.write("bad.txt", "cls\nendif\n");
    desk.refuse("agon basic bad.txt -o bad.bas", "bad.txt: line 2:");
    assert_eq!(desk.read("bad.bas"), None);
}

#[test]
fn a_sheet_becomes_a_map_and_numbered_bitmaps() {
    let desk = Desk::new();
    RgbaImage::from_fn(3, 1, |x, _| Rgba([x as u8 * 64, 0, 0, 255])).save(desk.path("sheet.png")).unwrap();
    desk.succeed("agon map sheet.png -o map.dat");
    desk.succeed("agon bitmaps sheet.png -o out --cell 1x1 --count 2");
    let files = ["map.dat", "out/sheet0.spr", "out/sheet1.spr", "out/sheet2.spr"].map(|name| desk.read(name));
    assert_eq!(files, [Some(vec![0b110]), Some(vec![0xC0]), Some(vec![0xC1]), None]);
    desk.refuse("agon map map.dat -o again.dat", "map.dat: not a PNG");
}

#[test]
fn the_walker_has_its_levels_title_and_ground() {
    let desk = Desk::new();
    let level = desk.run("levels --json").rows().remove(0);
    desk.succeed(&format!("agon export {} -o card --walker", level["id"].as_str().unwrap()));
    assert!(desk.text("card/walker.bas").contains(level["title"].as_str().unwrap()));
    let map = desk.read("card/map.dat").unwrap();
    let background: Vec<u8> = (0..5).flat_map(|strip| desk.read(&format!("card/back{strip}.spr")).unwrap()).collect();
    assert!(map.contains(&0) && map.contains(&0xFF));
    assert_eq!(8 * map.len(), background.len());
}

#[test]
fn a_card_takes_the_levels_that_fit_and_its_source_rebuilds_its_program() {
    let desk = Desk::new();
    desk.write("crowd.toml", "version = 1\ntitle = 'Crowd'\nlemmings = 101");
    desk.write("quick.toml", "version = 1\ntitle = 'Quick'\nfast = true");
    desk.refuse("agon export crowd.toml -o card", "Crowd: it has 101 lemmings");
    assert_eq!(desk.read("card/game.bbc"), None);

    desk.refuse("agon export crowd.toml quick.toml lemmus/stroll -o card", "Quick: it plays at the ordinary speed");
    assert!(desk.read("card/levels.dat").unwrap().starts_with(b"\x09Quick\rDown to Earth\r"));
    desk.succeed("agon basic card/game.txt -o again.BBC --drop-comments --shorten-names");
    assert_eq!(desk.read("again.BBC"), desk.read("card/game.bbc"));
    desk.refuse("agon export lemmus/stroll -o card --walker", "takes one level");
}
