//! Real levels, drawn with their real graphics.

use std::path::PathBuf;

use lemmus_engine::Material;
use lemmus_library::{Level, Library, PackChoices, PackSettings};
use lemmus_render::colour::is_clear;
use lemmus_render::{Art, Picture, Scene, Style, View, draw};

fn corpus(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("LEMMUS_CORPUS").expect("LEMMUS_CORPUS must name the corpus")).join(path)
}

fn library(folders: &[&str], settings: PackSettings) -> Library {
    let mut library = Library::new();
    library.set_pack_settings(settings);
    for folder in folders {
        library.add_path(&corpus(folder)).unwrap();
    }
    assert_eq!(library.problems(), []);
    library
}

/// Plays until lemmings are out, and draws the whole map in both styles.
fn check(level: &Level) {
    let (id, art, mut game) = (&level.entry.id, Art::of(level).unwrap(), level.start());
    let map = game.terrain().topology().bounds();
    for (x, y) in map.columns().step_by(3).flat_map(|x| map.rows().step_by(3).map(move |y| (x, y))) {
        let is_air = game.terrain().material(lemmus_engine::Point::new(x, y)) == Material::Air;
        assert!(is_air || !is_clear(art.terrain.get(x, y)), "{id}: solid terrain at {x},{y} has no colour");
    }
    assert!(art.objects.iter().all(|object| !object.pictures.is_empty()), "{id}: an object has no picture");
    assert!(game.panel().skills().iter().all(|&skill| art.icon(skill).is_some()), "{id}: a skill has no icon");
    (0..100).for_each(|_| game.advance(&mut Vec::new()));
    assert!(game.lemmings().all(|lemming| art.lemmings.sprite(&lemming).is_some()), "{id}: a lemming has no sprite");
    let mut picture = Picture::default();
    for style in [Style::Art, Style::Physics] {
        draw(&art, &Scene::of(&game, &art), &View { style, ..View::of(map) }, &mut picture);
        assert!(picture.pixels().iter().all(|pixel| pixel[3] == u8::MAX), "{id}: the picture has holes");
    }
}

#[test]
fn every_level_of_the_campaign_is_drawn() {
    let library = Library::built_in();
    assert!(library.levels().len() >= 24);
    library.levels().iter().for_each(|entry| check(&library.load(entry).unwrap()));
}

#[test]
#[ignore = "needs the corpus"]
fn every_community_level_is_drawn() {
    // The first four files of `extra` come from the Genesis, and are made for graphic sets 10 to 14.
    let genesis = |file| (format!("level00{file}.dat"), PackChoices { set_offset: Some(10), ..PackChoices::default() });
    let offsets = PackSettings { files: (0..4).map(genesis).collect(), ..PackSettings::default() };
    let libraries = [
        library(&["community/extra"], offsets),
        library(&["community/covox", "community/bare-pack", "dos/games/original"], PackSettings::default()),
    ];
    let mut drawn = 0;
    for library in &libraries {
        for entry in library.levels().iter().filter(|entry| entry.game != "original") {
            check(&library.load(entry).unwrap());
            drawn += 1;
        }
    }
    assert_eq!(drawn, 217);
}

#[test]
#[ignore = "needs the corpus"]
fn lix_levels_are_drawn() {
    let library = library(&["lix/game"], PackSettings::default());
    assert_eq!(library.levels().len(), 874);
    library.levels().iter().step_by(20).for_each(|entry| check(&library.load(entry).unwrap()));
}
