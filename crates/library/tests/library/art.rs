//! Each game's levels, drawn with that game's own graphics.

use lemmus_dos::{PackChoices, PackSettings};
use lemmus_engine::{Abilities, ActionKind, Game, Nature, Point};
use lemmus_library::{Level, Library};
use lemmus_render::colour::is_clear;
use lemmus_render::{Art, Picture, Scene, Style, View, drawn};
use rayon::prelude::*;

use crate::conformance::{library_at, library_with};
use crate::lineages;

fn whole(art: &Art, scene: &Scene, style: Style) -> Picture {
    drawn(art, scene, &View { style, ..View::of(scene.terrain.topology().bounds()) })
}

fn points(game: &Game) -> impl Iterator<Item = Point> + use<> {
    let map = game.terrain().topology().bounds();
    map.columns().step_by(3).flat_map(move |x| map.rows().step_by(3).map(move |y| Point::new(x, y)))
}

/// Plays until lemmings are out, and then looks for the terrain and for each lemming in the picture.
fn check(level: &Level) {
    let (id, art, mut game) = (&level.entry.id, level.art().unwrap(), level.start());
    assert!(art.objects.iter().all(|object| !object.pictures.is_empty()), "{id}: an object has no picture");
    assert!(game.panel().skills().iter().all(|&skill| art.icon(skill).is_some()), "{id}: a skill has no icon");

    let bare = whole(&Art { objects: Vec::new(), ..art.clone() }, &Scene::empty(game.terrain()), Style::Art);
    for Point { x, y } in points(&game).filter(|at| game.terrain().solid().get(at.x, at.y)) {
        assert!(!is_clear(art.terrain.get(x, y)), "{id}: solid terrain at {x},{y} has no colour");
        assert_eq!(bare.get(x, y), art.terrain.get(x, y), "{id}: the terrain at {x},{y}");
    }

    (0..75).for_each(|_| game.advance(&mut Vec::new()));
    let scene = Scene::of(&game, &art);
    // Zombies and neutrals are recoloured, and lasting skills are worn over the sprite.
    let plain = scene
        .lemmings_in_play()
        .filter(|it| it.extras.nature == Nature::Normal && it.abilities == Abilities::default());
    for lemming in plain.filter(|lemming| lemming.action.kind != ActionKind::Dying).take(2) {
        let sprite = art.animation(lemming).and_then(|animation| animation.sprite_of(lemming));
        let sprite = sprite.unwrap_or_else(|| panic!("{id}: a lemming has no sprite"));
        let (area, alone) = (sprite.area(lemming.position), Scene { lemmings: vec![*lemming], ..scene.clone() });
        let seen = whole(&art, &alone, Style::Art).cropped(area);
        let opaque = sprite.picture.pixels().iter().zip(seen.pixels()).filter(|(wanted, _)| wanted[3] == u8::MAX);
        if area.intersection(game.terrain().topology().bounds()) == area {
            assert!(opaque.clone().count() > 10 && opaque.into_iter().all(|(a, b)| a == b), "{id}: {lemming:?}");
        }
    }
    for style in [Style::Art, Style::Physics] {
        assert!(whole(&art, &scene, style).is_opaque(), "{id}: the picture has holes");
    }
}

/// Every nth level, but for those of a game that only lends graphics. Returns how many there were.
fn check_every(step: usize, library: &Library, lender: &str) -> usize {
    let levels: Vec<_> = library.levels().iter().filter(|entry| entry.game != lender).step_by(step).collect();
    levels.par_iter().for_each(|entry| check(&library.load(entry).unwrap()));
    levels.len()
}

#[test]
fn every_level_of_the_campaign_is_drawn() {
    assert!(check_every(1, &Library::built_in(lineages()), "") >= 67);
}

#[test]
#[ignore = "needs the corpus that LEMMUS_CORPUS names"]
fn dos_levels_are_drawn_in_their_own_colours() {
    let library = library_at(&["dos/games"]);
    assert!(check_every(1, &library, "") > 300);
    let colours = |query| {
        let art = library.level(query).unwrap().art().unwrap();
        let sprites = art.lemmings.actions.iter().flat_map(|it| &it.right);
        sprites.flat_map(|it| it.picture.pixels().to_vec()).collect::<Vec<_>>()
    };
    let (blue, red) = ([64, 64, 226, 255], [242, 32, 32, 255]);
    let most_of =
        |colours: Vec<_>| [blue, red].into_iter().max_by_key(|it| colours.iter().filter(|c| *c == it).count());
    assert_eq!([most_of(colours("original/fun/1")), most_of(colours("xmas92/xmas/1"))], [Some(blue), Some(red)]);
}

#[test]
#[ignore = "needs the corpus that LEMMUS_CORPUS names"]
fn every_community_level_is_drawn() {
    // The first four files of `extra` come from the Genesis, and are made for graphic sets 10 to 14.
    let genesis = |file| (format!("level00{file}.dat"), PackChoices { set_offset: Some(10), ..PackChoices::default() });
    let offsets = PackSettings { files: (0..4).map(genesis).collect(), ..PackSettings::default() };
    let extra = library_with(offsets, &["community/extra"]);
    let others = library_at(&["community/covox", "community/bare-pack", "dos/games/original"]);
    assert_eq!(check_every(1, &extra, "") + check_every(1, &others, "original"), 217);
}

#[test]
#[ignore = "needs the corpus that LEMMUS_CORPUS names"]
fn lix_levels_are_drawn() {
    assert_eq!(check_every(20, &library_at(&["lix/game"]), ""), 44);
}
