//! The renderer's pictures, handed to the GPU.

use eframe::egui::emath::GuiRounding;
use eframe::egui::{self, Color32, ColorImage, Painter, Rect, TextureHandle, TextureOptions, pos2};
use lemmus_engine::{Game, Point};
use lemmus_library::Level;
use lemmus_render::{Art, Picture, Scene, View};

use crate::words::zone_label;

/// A picture on the GPU that is drawn again only when its key changes.
pub struct Cached<Key> {
    shown: Option<(Key, Texture)>,
    /// Kept for its memory. Asking the system for more in every frame takes longer than drawing.
    picture: Picture,
}

impl<Key> Default for Cached<Key> {
    fn default() -> Self {
        Self { shown: None, picture: Picture::default() }
    }
}

impl<Key: PartialEq> Cached<Key> {
    /// `draw` is given the last picture to draw over.
    pub fn get(&mut self, context: &egui::Context, key: Key, draw: impl FnOnce(&mut Picture)) -> &Texture {
        let texture = match self.shown.take() {
            Some((old, texture)) if old == key => texture,
            Some((_, mut texture)) => {
                draw(&mut self.picture);
                texture.0.set(image(&self.picture), SHARP);
                texture
            }
            None => {
                draw(&mut self.picture);
                Texture::new(context, &self.picture)
            }
        };
        &self.shown.insert((key, texture)).1
    }
}

const SHARP: TextureOptions = TextureOptions { minification: egui::TextureFilter::Linear, ..TextureOptions::NEAREST };

pub struct Texture(TextureHandle);

impl Texture {
    pub fn new(context: &egui::Context, picture: &Picture) -> Self {
        Self(context.load_texture("picture", image(picture), SHARP))
    }

    /// Replaces the part that has this top left corner.
    pub fn patch(&mut self, corner: Point, picture: &Picture) {
        self.0.set_partial([corner.x as usize, corner.y as usize], image(picture), SHARP);
    }

    pub fn paint(&self, painter: &Painter, rect: Rect, tint: Color32) {
        painter.image(self.0.id(), rect, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), tint);
    }

    /// Fills an area, cutting off the picture's edges, though never most of it.
    pub fn paint_over(&self, painter: &Painter, room: Rect) {
        let fit = room.size() / self.0.resolution_vec2();
        let size = self.0.resolution_vec2() * fit.max_elem().min(2.0 * fit.min_elem());
        self.paint(&painter.with_clip_rect(room), Rect::from_center_size(room.center(), size), Color32::WHITE);
    }

    /// Paints as large as fits, enlarging only by a whole number of display pixels.
    pub fn paint_within(&self, painter: &Painter, room: Rect, tint: Color32) {
        let fit = self.fit(painter, room);
        self.paint_scaled(painter, room, if fit >= 1.0 { fit.floor() } else { fit }, tint);
    }

    /// As [`Texture::paint_within`], but gives up even pixels rather than leave much of the room empty.
    pub fn paint_large(&self, painter: &Painter, room: Rect) {
        let fit = self.fit(painter, room);
        self.paint_scaled(painter, room, if fit.floor() >= 0.8 * fit { fit.floor() } else { fit }, Color32::WHITE);
    }

    /// The most display pixels that one of the picture's can cover.
    fn fit(&self, painter: &Painter, room: Rect) -> f32 {
        (room.size() * painter.pixels_per_point() / self.0.resolution_vec2()).min_elem()
    }

    fn paint_scaled(&self, painter: &Painter, room: Rect, scale: f32, tint: Color32) {
        let size = self.0.resolution_vec2() * scale / painter.pixels_per_point();
        let corner = (room.center() - size / 2.0).round_to_pixels(painter.pixels_per_point());
        self.paint(painter, Rect::from_min_size(corner, size), tint);
    }
}

pub fn scene_of<'a>(game: &'a Game, art: &Art) -> Scene<'a> {
    Scene { translate: zone_label, ..Scene::of(game, art) }
}

pub fn draw_game(game: &Game, art: &Art, view: &View, picture: &mut Picture) {
    lemmus_render::draw(art, &scene_of(game, art), view, picture);
}

/// A small picture of a level with no lemmings, whose sprites need not be read for it.
pub fn thumbnail(level: &Level, most_width: i32, most_height: i32) -> Option<Picture> {
    let art = level.landscape().ok()?;
    Some(lemmus_render::thumbnail(&art, &Scene::of(&level.start(), &art), most_width, most_height))
}

fn image(picture: &Picture) -> ColorImage {
    let size = [picture.width() as usize, picture.height() as usize];
    // Most pictures are opaque, and then a plain copy will do.
    if picture.is_opaque() {
        ColorImage::from_rgba_premultiplied(size, picture.as_bytes())
    } else {
        ColorImage::from_rgba_unmultiplied(size, picture.as_bytes())
    }
}
