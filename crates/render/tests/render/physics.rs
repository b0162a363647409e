use lemmus_engine::{Direction, Plane, Rect, Terrain, Zone, ZoneKind};
use lemmus_render::{Picture, Scene, Style, View, drawn};

use crate::toy::{level, walker};

fn physics(scene: &Scene, area: Rect, zoom: i32) -> Picture {
    drawn(&level(".").0, scene, &View { zoom, style: Style::Physics, ..View::of(area) })
}

fn with_zones(terrain: &Terrain, zones: &[(ZoneKind, Rect)]) -> Picture {
    let zones = zones.iter().map(|&(kind, area)| Zone { kind, area }).collect();
    physics(&Scene { zones, ..Scene::empty(terrain) }, terrain.topology().bounds(), 1)
}

#[test]
fn steel_looks_the_same_as_a_material_and_as_an_area() {
    let ground = Terrain::new(Plane::from_fn(20, 20, |_, _| true));
    let area = with_zones(&ground, &[(ZoneKind::Steel, Rect::new(0, 0, 10, 20))]);
    let material = with_zones(&ground.with_steel(Plane::from_fn(20, 20, |x, _| x < 10)), &[]);
    assert_eq!(area.get(5, 5), material.get(5, 5));
    assert_ne!(area.get(5, 5), area.get(15, 5));
}

#[test]
fn zones_that_touch_or_overlap_are_one_shape() {
    let air = Terrain::new(Plane::new(60, 40));
    let steel = |x, width| (ZoneKind::Steel, Rect::new(x, 20, width, 8));
    assert_eq!(with_zones(&air, &[steel(10, 20), steel(25, 15), steel(40, 4)]), with_zones(&air, &[steel(10, 34)]));
}

#[test]
fn a_zone_covers_exactly_its_pixels_also_across_a_wrap() {
    let air = Terrain::new(Plane::new(40, 20)).with_wrapping(true, false);
    let (plain, marked) =
        (with_zones(&air, &[]), with_zones(&air, &[(ZoneKind::BlockerCentre, Rect::new(37, 5, 6, 4))]));
    let differing: Vec<_> = (0..40).filter(|&x| plain.get(x, 6) != marked.get(x, 6)).collect();
    assert_eq!(differing, [0, 1, 2, 37, 38, 39]);
}

#[test]
fn each_effective_coordinate_is_marked_alike_even_in_a_crowd() {
    let air = Terrain::new(Plane::new(40, 40));
    let lemmings = vec![walker(0, 20, 30, Direction::Left), walker(1, 21, 30, Direction::Right)];
    let picture = physics(&Scene { lemmings, ..Scene::empty(&air) }, Rect::new(10, 10, 30, 30), 4);
    let mark = picture.get(40, 80);
    let marked: Vec<_> =
        (0..120 * 120).map(|at| (at % 120, at / 120)).filter(|&(x, y)| picture.get(x, y) == mark).collect();
    assert_eq!((marked.len(), marked[0], marked[31]), (32, (40, 80), (47, 83)));
}

#[test]
fn the_grid_appears_only_when_zoomed_in() {
    let ground = Terrain::new(Plane::from_fn(8, 8, |_, _| true));
    let is_flat = |zoom| {
        let picture = physics(&Scene::empty(&ground), Rect::new(0, 0, 8, 8), zoom);
        picture.pixels().iter().all(|&pixel| pixel == picture.get(0, 0))
    };
    assert_eq!([2, 8].map(is_flat), [true, false]);
}
