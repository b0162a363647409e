//! Small pictures of a whole level.

use lemmus_engine::{Point, Rect, Zone, ZoneKind};

use crate::art::Backdrop;
use crate::colour::{BLACK, Colour, WHITE, mix, rgb};
use crate::{Art, Picture, Scene, View, drawn};

const HATCH_DOT: Colour = rgb(0x5AB8FF);
const EXIT_DOT: Colour = rgb(0x58F08A);
/// A minimap's pixel is the mean of this many map pixels across and down.
const SAMPLES: i32 = 2;

/// The whole map as it is now, stretched to the given size, with dots for hatches and exits.
/// It looks at few enough pixels to be drawn in every frame.
pub fn minimap(art: &Art, scene: &Scene, width: i32, height: i32) -> Picture {
    let topology = scene.terrain.topology();
    let mut picture = Picture::from_fn(width, height, |x, y| {
        mean((0..SAMPLES * SAMPLES).map(|sample| {
            let along = |pixel: i32, sample: i32, pixels: i32, size: i32| {
                (2 * (pixel * SAMPLES + sample) + 1) * size / (2 * SAMPLES * pixels)
            };
            let x = along(x, sample % SAMPLES, width, topology.width);
            minimap_colour(art, scene, x, along(y, sample / SAMPLES, height, topology.height))
        }))
    });
    let dot = |zone: &Zone, radius: i32| {
        let Point { x, y } = topology.wrap(zone.area.centre());
        Rect::new(x * width / topology.width, y * height / topology.height, 1, 1).grown(radius)
    };
    for zone in &scene.zones {
        let colour = match zone.kind {
            ZoneKind::Hatch(_) => HATCH_DOT,
            ZoneKind::Exit | ZoneKind::LockedExit => EXIT_DOT,
            _ => continue,
        };
        picture.fill(dot(zone, 1), colour);
    }
    for (zone, team) in scene.owned_zones.iter().filter(|(zone, _)| zone.kind == ZoneKind::Exit) {
        picture.fill(dot(zone, 2), WHITE);
        picture.fill(dot(zone, 1), art.brick_colours(team.0).middle);
    }
    picture
}

/// Terrain is lightened and the backdrop darkened, so that the shape of any level reads at a glance.
fn minimap_colour(art: &Art, scene: &Scene, x: i32, y: i32) -> Colour {
    match (scene.terrain.solid().get(x, y), &art.backdrop) {
        (true, _) if scene.terrain.built().get(x, y) => art.bricks.top,
        (true, _) => mix(art.terrain.get(x, y), rgb(0xC8C8C8), 48),
        (false, Backdrop::Plain(colour)) => mix(*colour, BLACK, 128),
        (false, Backdrop::Painted(picture)) => mix(picture.get(x, y), BLACK, 150),
    }
}

/// The part of the level that has anything in it, shrunk to fit the given size. It keeps its shape, and is never
/// enlarged.
pub fn thumbnail(art: &Art, scene: &Scene, most_width: i32, most_height: i32) -> Picture {
    let area = occupied_area(art, scene);
    let whole = drawn(art, scene, &View::of(area));
    let (width, height) = if area.width * most_height > area.height * most_width {
        (most_width, area.height * most_width / area.width.max(1))
    } else {
        (area.width * most_height / area.height.max(1), most_height)
    };
    if width >= area.width { whole } else { shrunk(&whole, width.max(1), height.max(1)) }
}

/// The map without the empty stretches at its sides, which in many DOS levels are most of it.
pub(crate) fn occupied_area(art: &Art, scene: &Scene) -> Rect {
    const MARGIN: i32 = 16;
    let (topology, solid) = (scene.terrain.topology(), scene.terrain.solid());
    if topology.wraps_x || matches!(art.backdrop, Backdrop::Painted(_)) {
        return topology.bounds();
    }
    let bands = (0..topology.height).step_by(lemmus_engine::Plane::WINDOW as usize);
    let terrain = (0..topology.width).filter(|&x| bands.clone().any(|top| solid.column(x, top) != 0));
    let objects = art.objects.iter().map(|object| object.area.intersection(topology.bounds()));
    let object_edges = objects.filter(|area| !area.is_empty()).flat_map(|area| [area.x, area.columns().end - 1]);
    let columns = terrain.chain(object_edges).chain(scene.lemmings_in_play().map(|lemming| lemming.position.x));
    let (left, right) = columns.fold((i32::MAX, i32::MIN), |(left, right), x| (left.min(x), right.max(x)));
    if left > right {
        return topology.bounds();
    }
    Rect::new(left - MARGIN, 0, right - left + 1 + 2 * MARGIN, topology.height).intersection(topology.bounds())
}

fn shrunk(picture: &Picture, width: i32, height: i32) -> Picture {
    let covered =
        |pixel: i32, pixels: i32, size: i32| pixel * size / pixels..((pixel + 1) * size + pixels - 1) / pixels;
    Picture::from_fn(width, height, |x, y| {
        let columns = covered(x, width, picture.width());
        let columns = columns.start as usize..columns.end as usize;
        mean(covered(y, height, picture.height()).flat_map(|y| &picture.row(y)[columns.clone()]).copied())
    })
}

/// An opaque mean of one or more colours.
fn mean(colours: impl Iterator<Item = Colour>) -> Colour {
    let ([red, green, blue], count) = colours.fold(([0; 3], 0), |([red, green, blue], count): ([u32; 3], u32), c| {
        ([red + u32::from(c[0]), green + u32::from(c[1]), blue + u32::from(c[2])], count + 1)
    });
    [(red / count) as u8, (green / count) as u8, (blue / count) as u8, u8::MAX]
}
