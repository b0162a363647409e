use lemmus_render::export::to_png;
use lemmus_render::{Art, Picture, Scene, View, draw};

use super::error::{Error, Result};

/// A picture of a game, from [`crate::Game::render`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image(Picture);

impl Image {
    pub(super) fn of(game: &lemmus_engine::Game, art: &Art) -> Self {
        let mut picture = Picture::default();
        draw(art, &Scene::of(game, art), &View::of(game.terrain().topology().bounds()), &mut picture);
        Self(picture)
    }

    /// In pixels.
    pub fn width(&self) -> u32 {
        self.0.width().unsigned_abs()
    }

    /// In pixels.
    pub fn height(&self) -> u32 {
        self.0.height().unsigned_abs()
    }

    /// Red, green, blue and alpha for each pixel, in rows from the top.
    pub fn rgba(&self) -> &[u8] {
        self.0.as_bytes()
    }

    /// The contents of a PNG file.
    ///
    /// # Errors
    /// If the format cannot hold a picture of this size.
    pub fn to_png(&self) -> Result<Vec<u8>> {
        to_png(&self.0).map_err(|cause| Error::new("the picture", cause))
    }
}
