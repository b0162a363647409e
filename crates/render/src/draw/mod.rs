//! The renderer.

mod aftermath;
mod canvas;
mod ground;
mod lemmings;
mod physics;

use lemmus_engine::{LemmingId, Rect};

use self::canvas::{Canvas, untinted};
use crate::art::Layer;
use crate::{Art, Picture, Scene};

/// What to draw, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// In map pixels. It may reach past the map's edges, where a wrapping map repeats and any other is dark.
    pub area: Rect,
    /// Picture pixels to a map pixel. [`Style::Art`] gains no detail from it, so a caller that can scale a picture
    /// itself may leave it at 1. [`Style::Physics`] draws its lines and lettering at the picture's resolution.
    pub zoom: i32,
    pub style: Style,
    /// A lemming to outline and bring to the front.
    pub highlight: Option<LemmingId>,
}

impl View {
    pub const fn of(area: Rect) -> Self {
        Self { area, zoom: 1, style: Style::Art, highlight: None }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Art,
    /// What the rules see: materials, trigger areas and effective coordinates.
    Physics,
}

/// Draws into `picture`, which takes the size of the view times its zoom and is opaque all over.
/// Passing the same picture each time saves allocating it.
pub fn draw(art: &Art, scene: &Scene, view: &View, picture: &mut Picture) {
    match view.style {
        Style::Art => draw_art(art, scene, view, picture),
        Style::Physics => physics::draw(art, scene, view, picture),
    }
}

fn draw_art(art: &Art, scene: &Scene, view: &View, picture: &mut Picture) {
    let mut canvas = Canvas::new(picture, view.area, scene.terrain.topology());
    ground::draw_backdrop(&mut canvas, &art.backdrop);
    ground::draw_objects(&mut canvas, art, scene, Layer::BehindTerrain, untinted);
    ground::draw_terrain(&mut canvas, art, scene.terrain);
    ground::draw_objects(&mut canvas, art, scene, Layer::OnTerrain, untinted);
    ground::draw_objects(&mut canvas, art, scene, Layer::InFront, untinted);
    aftermath::draw_all(&mut canvas, &art.lemmings, scene);
    lemmings::draw_all(&mut canvas, &art.lemmings, scene, view.highlight);
    picture.enlarge(view.zoom);
}
