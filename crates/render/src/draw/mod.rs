//! The renderer.

mod aftermath;
mod battle;
mod canvas;
mod ground;
mod lemmings;
mod physics;

use self::canvas::{Canvas, untinted};
use crate::art::Layer;
use crate::{Art, Picture, Scene, Style, View};

/// Draws into `picture`, which takes the size of the view times its zoom and is opaque all over.
/// Passing the same picture each time saves allocating it.
pub fn draw(art: &Art, scene: &Scene, view: &View, picture: &mut Picture) {
    match view.style {
        Style::Art => draw_art(art, scene, view, picture),
        Style::Physics => physics::draw(art, scene, view, picture),
    }
}

/// The same, into a new picture.
pub fn drawn(art: &Art, scene: &Scene, view: &View) -> Picture {
    let mut picture = Picture::default();
    draw(art, scene, view, &mut picture);
    picture
}

fn draw_art(art: &Art, scene: &Scene, view: &View, picture: &mut Picture) {
    let mut canvas = Canvas::new(picture, view.area, scene.terrain.topology());
    ground::draw_backdrop(&mut canvas, &art.backdrop);
    ground::draw_objects(&mut canvas, art, scene, Layer::BehindTerrain, untinted);
    ground::draw_terrain(&mut canvas, art, scene.terrain);
    for layer in [Layer::OnTerrain, Layer::OnFirstTerrain, Layer::OnMarks, Layer::InFront] {
        ground::draw_objects(&mut canvas, art, scene, layer, untinted);
    }
    ground::draw_counters(&mut canvas, art, scene);
    battle::draw_markers(&mut canvas, scene, view.team);
    aftermath::draw_all(&mut canvas, &art.lemmings, scene);
    lemmings::draw_all(&mut canvas, art, scene, view);
    if let Some(battle) = scene.battle.as_ref().filter(|_| view.shows_scores) {
        battle::draw_scores(picture, battle);
    }
    picture.enlarge(view.zoom);
}
