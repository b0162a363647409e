//! The pictures of a replay, one after another.

use lemmus_engine::{Playback, Point, Rect, Replay};

use super::shots::Shots;
use crate::{Art, Picture, Scene, View, draw};

/// It draws each picture when asked, so that a long film takes no more memory than a short one.
pub struct Film {
    shots: Shots,
    playback: Playback,
    replay: Replay,
    view: View,
    /// The view's top left corner in each picture that is still to come.
    corners: std::vec::IntoIter<Point>,
    picture: Picture,
}

impl Film {
    pub(super) fn new(shots: Shots, playback: Playback, replay: Replay, view: View, corners: Vec<Point>) -> Self {
        Self { shots, playback, replay, view, corners: corners.into_iter(), picture: Picture::default() }
    }

    pub fn shots(&self) -> Shots {
        self.shots
    }

    /// A picture's width and height in pixels.
    pub fn size(&self) -> (i32, i32) {
        (self.view.area.width * self.view.zoom, self.view.area.height * self.view.zoom)
    }

    /// Draws the next picture, unless there is none.
    pub fn advance(&mut self, art: &Art) {
        let frame = self.shots.frame_of(self.shots.count - self.corners.len());
        let Some(corner) = self.corners.next() else { return };
        let mut events = Vec::new();
        for _ in self.playback.game().frame()..frame {
            events.clear();
            self.playback.advance(&self.replay, &mut events);
            if self.playback.game().commands_close_frame() {
                self.playback.give_due(&self.replay, &mut events);
            }
        }
        self.view.area = Rect { x: corner.x, y: corner.y, ..self.view.area };
        draw(art, &Scene::of(self.playback.game(), art), &self.view, &mut self.picture);
    }

    /// The picture that was drawn last.
    pub fn picture(&self) -> &Picture {
        &self.picture
    }
}
