//! The clear-physics view: what the rules see.

use super::canvas::Canvas;
use super::{View, ground, lemmings};
use crate::art::BrickColours;
use crate::colour::{Colour, rgb};
use crate::{Art, Picture, Scene};

const AIR: Colour = rgb(0x141824);
const EARTH: Colour = rgb(0x6E6252);
const STEEL: Colour = rgb(0x93A7C4);
const BRICK: Colour = rgb(0xB09A6E);

pub fn draw(art: &Art, scene: &Scene, view: &View, picture: &mut Picture) {
    let (terrain, topology) = (scene.terrain, scene.terrain.topology());
    let mut canvas = Canvas::new(picture, view.area, topology);
    canvas.fill(topology.bounds(), AIR);
    for patch in canvas.window.patches(topology.bounds()) {
        for (plane, colour) in [(Some(terrain.solid()), EARTH), (terrain.steel(), STEEL)] {
            let Some(plane) = plane else { continue };
            let row = vec![colour; patch.part.width as usize];
            ground::draw_plane(&mut canvas, patch, plane, |_| &row);
        }
        ground::draw_bricks(&mut canvas, patch, terrain, BrickColours::flat(BRICK));
    }
    lemmings::draw_all(&mut canvas, &art.lemmings, scene, view.highlight);
    picture.enlarge(view.zoom);
}
