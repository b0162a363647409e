use lemmus_engine::Direction::{Left, Right};
use lemmus_engine::{
    Change, Departure, Fate, Frame, GadgetState, LemmingId, Mask, Plane, Point, Rect, Terrain, Unobserved, Zone,
    ZoneKind,
};
use lemmus_render::art::{Aftermath, Fuse, Layer, Motion, Sprite};
use lemmus_render::{Picture, Scene, View, drawn, minimap, thumbnail};

use crate::toy::{ink, level, object, picture, shown, walker, whole};

const STILL: Motion = Motion::Looping { pace: 1 };

#[test]
fn dug_terrain_shows_the_backdrop_and_bricks_their_own_colours() {
    let (art, mut terrain) = level("a.. b.. c.d");
    let mut edit = |x, rows, change| {
        terrain.edit(&Mask::rectangle(x, 0, 1, rows), Point::new(0, 0), change, LemmingId(0), &mut Unobserved)
    };
    edit(0, 2, Change::Removed);
    edit(0, 1, Change::Added);
    edit(1, 3, Change::Added);
    assert_eq!(whole(&art, &Scene::empty(&terrain)), "TT. .M. cUd");
}

#[test]
fn any_view_of_a_tall_map_agrees_with_its_pixels() {
    let is_solid = |x: i32, y: i32| (x * 7 + y * y) % 3 == 0;
    let (mut art, _) = level("#");
    art.terrain = Picture::filled(150, 130, ink('#'));
    let terrain = Terrain::new(Plane::from_fn(150, 130, is_solid));
    let seen = drawn(&art, &Scene::empty(&terrain), &View::of(Rect::new(13, 29, 101, 97)));
    assert_eq!(seen, Picture::from_fn(101, 97, |x, y| ink(if is_solid(x + 13, y + 29) { '#' } else { '.' })));
}

#[test]
fn objects_keep_to_their_layers() {
    let (mut art, terrain) = level(".# .# .#");
    let layers = [Layer::BehindTerrain, Layer::OnTerrain, Layer::InFront];
    art.objects = (0..).zip(layers).map(|(y, layer)| object("o", Rect::new(0, y, 2, 1), layer, STILL)).collect();
    assert_eq!(whole(&art, &Scene::empty(&terrain)), "o# .o oo");
}

fn frames_of(motion: Motion, fired_at: Option<Frame>) -> String {
    let (mut art, terrain) = level(".");
    art.objects = vec![object("abcd", Rect::new(0, 0, 1, 1), Layer::InFront, motion)];
    let gadget = |frame| GadgetState { fired_at: fired_at.filter(|&at| at <= frame), ..GadgetState::default() };
    let scene = |frame| Scene { frame, gadgets: vec![gadget(frame)], ..Scene::empty(&terrain) };
    (0..10).map(|frame| whole(&art, &scene(frame))).collect()
}

#[test]
fn objects_move_by_the_frame_alone() {
    assert_eq!(frames_of(Motion::Looping { pace: 2 }, None), "aabbccddaa");
    assert_eq!(frames_of(Motion::Once { start: 3 }, None), "aaaabcdddd");
    assert_eq!(frames_of(Motion::Triggered { object: 0, idle: 1 }, Some(2)), "aabcdaaaaa");
    assert_eq!(frames_of(Motion::Triggered { object: 0, idle: 2 }, Some(3)), "abacdababa");
    let motion = Box::new(Motion::Triggered { object: 0, idle: 1 });
    assert_eq!(frames_of(Motion::Reordered { motion, order: vec![0, 1, 1, 3, 3] }, Some(2)), "aabbddaaaa");
}

#[test]
fn a_wrapping_map_repeats_with_all_that_is_on_it() {
    let (mut art, terrain) = level(".... abcd");
    art.objects = vec![object("o", Rect::new(3, 0, 2, 1), Layer::InFront, STILL)];
    let terrain = terrain.with_wrapping(true, false);
    let scene = Scene { lemmings: vec![walker(0, 1, 1, Right)], ..Scene::empty(&terrain) };
    assert_eq!(shown(&art, &scene, View::of(Rect::new(-3, 0, 9, 3))), "R.ooR.ooR bcdabcdab ?????????");
}

#[test]
fn a_sprite_reaches_over_the_top_of_a_map_that_wraps_there() {
    let (art, terrain) = level("a . .");
    let terrain = terrain.with_wrapping(false, true);
    assert_eq!(whole(&art, &Scene { lemmings: vec![walker(0, 0, 0, Left)], ..Scene::empty(&terrain) }), "a . L");
}

#[test]
fn zoom_makes_squares() {
    let (art, terrain) = level("ab c.");
    let view = View { zoom: 2, ..View::of(Rect::new(0, 0, 2, 2)) };
    assert_eq!(shown(&art, &Scene::empty(&terrain), view), "aabb aabb cc.. cc..");
}

#[test]
fn a_highlighted_lemming_is_outlined_and_in_front() {
    let (art, terrain) = level("... ... ...");
    let scene = Scene { lemmings: vec![walker(0, 1, 2, Right), walker(1, 1, 2, Left)], ..Scene::empty(&terrain) };
    assert_eq!(whole(&art, &scene), "... .L. ...");
    let view = View { highlight: Some(LemmingId(0)), ..View::of(Rect::new(0, 0, 3, 3)) };
    assert_eq!(shown(&art, &scene, view), ".?. ?R? .?.");
}

#[test]
fn a_fuse_counts_down_overhead() {
    let (mut art, terrain) = level(". . #");
    let sprites = ["1", "2"].map(|digit| Sprite::new(&picture(digit), Point::new(0, -1))).into();
    art.lemmings.fuse = Fuse { sprites, frames_each: 16 };
    let with_fuse = |fuse| {
        let lemmings = vec![lemmus_engine::Lemming { fuse, ..walker(0, 0, 2, Right) }];
        whole(&art, &Scene { lemmings, ..Scene::empty(&terrain) })
    };
    assert_eq!([Some(17), Some(16), None].map(with_fuse), ["2 R #", "1 R #", ". R #"]);
}

#[test]
fn confetti_flies_for_a_while_and_only_after_a_blast() {
    let (mut art, _) = level(".");
    art.lemmings.aftermaths = vec![(Fate::Exploded, Aftermath::Confetti { colours: vec![ink('*')], size: 1 })];
    let terrain = Terrain::new(Plane::new(200, 200));
    let specks = |fate, frame| {
        let gone =
            lemmus_engine::Lemming { departure: Some(Departure { frame: 100, fate }), ..walker(0, 100, 100, Left) };
        whole(&art, &Scene { frame, lemmings: vec![gone], ..Scene::empty(&terrain) }).matches('*').count()
    };
    assert!(specks(Fate::Exploded, 110) > 50);
    assert_eq!([specks(Fate::Exploded, 99), specks(Fate::Exploded, 152), specks(Fate::Drowned, 110)], [0; 3]);
}

#[test]
fn a_minimap_shows_where_the_exit_is() {
    let (art, _) = level(".");
    let terrain = Terrain::new(Plane::new(1000, 100));
    let exit = Zone { kind: ZoneKind::Exit, area: Rect::new(753, 48, 4, 4) };
    let map = minimap(&art, &Scene { zones: vec![exit], ..Scene::empty(&terrain) }, 100, 10);
    let marked: Vec<_> = (0..100).filter(|&x| map.get(x, 5) != map.get(0, 0)).collect();
    assert_eq!(marked, [74, 75, 76]);
}

#[test]
fn a_thumbnail_leaves_out_empty_sides_and_keeps_its_shape() {
    let (art, _) = level(".");
    let terrain = Terrain::new(Plane::from_fn(1600, 160, |x, y| (600..888).contains(&x) && y > 100));
    let small = thumbnail(&art, &Scene::empty(&terrain), 80, 80);
    assert_eq!((small.width(), small.height()), (80, 40));
}
