//! The camera, with places on the screen as egui has them.

use std::ops::{Deref, DerefMut};

use eframe::egui::{Pos2, Rect};
use lemmus_engine::Point;
use lemmus_render::Camera;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScreenCamera(pub Camera);

impl ScreenCamera {
    pub fn place(&mut self, view: Rect, display_scale: f32) {
        self.0.place([view.min.into(), view.max.into()], display_scale);
    }

    pub fn view(&self) -> Rect {
        rect(self.0.view())
    }

    pub fn to_screen(self, point: Point) -> Pos2 {
        self.0.to_screen(point).into()
    }

    pub fn area_to_screen(&self, area: lemmus_engine::Rect) -> Rect {
        on_screen(&self.0, area)
    }

    pub fn visible_on_screen(&self) -> Rect {
        rect(self.0.visible_on_screen())
    }
}

impl Deref for ScreenCamera {
    type Target = Camera;

    fn deref(&self) -> &Camera {
        &self.0
    }
}

impl DerefMut for ScreenCamera {
    fn deref_mut(&mut self) -> &mut Camera {
        &mut self.0
    }
}

pub fn on_screen(camera: &Camera, area: lemmus_engine::Rect) -> Rect {
    rect(camera.area_to_screen(area))
}

fn rect([min, max]: [[f32; 2]; 2]) -> Rect {
    Rect::from_min_max(min.into(), max.into())
}
