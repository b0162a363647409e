//! The cost of drawing one frame: `cargo bench -p lemmus-render`.

use divan::Bencher;
use lemmus_dos_rules::{Effect, Object, PlacedLemming, Quirks, Setup};
use lemmus_engine::{Direction, Game, Plane, Point, Rect, Skill};
use lemmus_render::{Art, Picture, Scene, Style, View, draw};

const WIDTH: i32 = 1600;
const HEIGHT: i32 = 800;

fn main() {
    divan::main();
}

/// A map that fills the window at a zoom of 1: five floors with steel, water, bridges and two hundred lemmings.
fn crowded_level() -> (Art, Game) {
    let placed = (0..200).map(|n| PlacedLemming {
        position: Point::new(20 + n * 37 % 1200, 100 + n % 5 * 160),
        direction: Direction::Right,
        skills: if n % 8 == 0 { vec![Skill::Builder] } else { Vec::new() },
    });
    let water = |n: i32| Object {
        slot: n as usize,
        position: Point::default(),
        is_hatch: false,
        effect: Effect::Water,
        trigger: Rect::new(n * 100, 20 + n % 5 * 160, 64, 16),
        pictures: 1,
    };
    let setup = Setup {
        placed: placed.collect(),
        steel: (0..24).map(|n| Rect::new(n * 50, 120 + n % 5 * 160, 64, 32)).collect(),
        objects: (0..12).map(water).collect(),
        ..Setup::new(Plane::from_fn(WIDTH, HEIGHT, |x, y| y % 160 >= 100 + x / 40 % 3))
    };
    let mut game = lemmus_dos_rules::start(&setup, Quirks::ORIGINAL);
    (0..150).for_each(|_| game.advance(&mut Vec::new()));

    let mut art = fixture_art()();
    let wallpaper = art.terrain.cropped(Rect::new(0, 120, 64, 40));
    art.terrain = Picture::from_fn(WIDTH, HEIGHT, |x, y| wallpaper.repeated(x, y));
    art.backdrop = lemmus_render::art::Backdrop::Painted(art.terrain.upside_down());
    (art, game)
}

/// What makes the art of a level with one of everything.
fn fixture_art() -> impl Fn() -> Art {
    let file = lemmus_own::parse(include_bytes!("../tests/render/fixtures/everything.toml"));
    let level = lemmus_own::level(&file.expect("the fixture is a valid level"));
    move || level.art().expect("our art is built in")
}

fn window(bencher: Bencher, style: Style, zoom: i32) {
    let (art, game) = crowded_level();
    let view = View { zoom, style, ..View::of(Rect::new(7, 3, 1280 / zoom, 720 / zoom)) };
    let mut picture = Picture::default();
    bencher.bench_local(|| draw(&art, &Scene::of(&game, &art), &view, &mut picture));
}

#[divan::bench(args = [1, 4])]
fn art_1280_by_720_at_zoom(bencher: Bencher, zoom: i32) {
    window(bencher, Style::Art, zoom);
}

#[divan::bench(args = [1, 4, 8])]
fn physics_1280_by_720_at_zoom(bencher: Bencher, zoom: i32) {
    window(bencher, Style::Physics, zoom);
}

#[divan::bench]
fn minimap_200_by_50(bencher: Bencher) {
    let (art, game) = crowded_level();
    let scene = Scene::of(&game, &art);
    bencher.bench_local(|| lemmus_render::minimap(&art, &scene, 200, 50));
}

#[divan::bench]
fn making_the_art_of_one_of_our_levels(bencher: Bencher) {
    bencher.bench_local(fixture_art());
}
