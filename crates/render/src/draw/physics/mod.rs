//! The clear-physics view: what the rules see.
//!
//! Materials, tints and sprites are drawn in map pixels. The picture is then enlarged, and lines and lettering are
//! added at its own resolution, so that they stay thin however far one zooms in.

mod arrows;
mod marks;
mod overlay;
mod palette;
mod zones;

use lemmus_engine::Terrain;

use self::overlay::Overlay;
use self::zones::ZoneMap;
use super::canvas::Canvas;
use super::{ground, lemmings};
use crate::art::{BrickColours, Layer};
use crate::colour::{CLEAR, Colour};
use crate::{Art, Picture, Scene, View};

pub fn draw(art: &Art, scene: &Scene, view: &View, picture: &mut Picture) {
    let topology = scene.terrain.topology();
    let mut canvas = Canvas::new(picture, view.area, topology);
    canvas.fill(topology.bounds(), palette::AIR);
    ground::draw_objects(&mut canvas, art, scene, Layer::BehindTerrain, palette::faded_object);
    ground::draw_objects(&mut canvas, art, scene, Layer::InFront, palette::faded_object);
    draw_materials(&mut canvas, scene.terrain);
    let zone_map = ZoneMap::paint(&mut canvas, view.area, scene);
    for lemming in scene.lemmings_in_play() {
        let is_lit = Some(lemming.id) == view.highlight;
        // A sprite's soft edge would only blur its ghost.
        let tint = |colour: Colour| match colour {
            _ if colour[3] < u8::MAX => CLEAR,
            _ if is_lit => palette::lit_ghost(colour),
            _ => palette::ghost(colour),
        };
        lemmings::draw_one(&mut canvas, art, scene, lemming, false, tint);
    }

    let window = canvas.window;
    picture.enlarge(view.zoom);
    let mut overlay = Overlay::new(picture, window, view.zoom);
    marks::hatch_steel(&mut overlay);
    marks::draw_grid(&mut overlay);
    marks::draw_seams(&mut overlay);
    arrows::draw(&mut overlay, scene.terrain);
    zone_map.draw_outlines(&mut overlay, scene);
    zone_map.draw_names(&mut overlay, scene);
    marks::draw_numbers(&mut overlay, &art.lemmings, scene, view.highlight);
    marks::draw_crosses(&mut overlay, scene, view.highlight);
}

fn draw_materials(canvas: &mut Canvas, terrain: &Terrain) {
    for patch in canvas.window.patches(terrain.topology().bounds()) {
        for (plane, colour) in [(Some(terrain.solid()), palette::EARTH), (terrain.steel(), palette::STEEL)] {
            let Some(plane) = plane else { continue };
            let row = vec![colour; patch.part.width as usize];
            ground::draw_plane(canvas, patch, plane, |_| &row);
        }
        arrows::tint_marked(canvas, patch, terrain);
        ground::draw_bricks(canvas, patch, terrain, |_| BrickColours::flat(palette::BRICK));
    }
}
