//! Hatches, exits, hazards and decorations.

use std::sync::Arc;

use lemmus_engine::{Frame, Rect};

use crate::{Picture, Scene};

#[derive(Clone, Debug)]
pub struct ObjectArt {
    /// The picture repeats from the top left corner to fill this.
    pub area: Rect,
    pub layer: Layer,
    /// In the order in which they play.
    pub pictures: Arc<[Picture]>,
    pub motion: Motion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    BehindTerrain,
    /// Shows only where there is terrain, as one-way arrows do.
    OnTerrain,
    InFront,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Goes round for ever, showing each picture for `pace` frames.
    Looping { pace: Frame },
    /// Shows the first picture until frame `start` is over, runs through the rest, and stays at the last.
    Once { start: Frame },
    /// Goes round the first `idle` pictures. From the frame in which the rules' object of this number fires, it runs
    /// through the rest.
    Triggered { object: usize, idle: usize },
}

impl ObjectArt {
    /// `None` only if it has no pictures.
    pub fn picture(&self, scene: &Scene) -> Option<&Picture> {
        let last = self.pictures.len().checked_sub(1)?;
        let frame = scene.frame as usize;
        let index = match self.motion {
            Motion::Looping { pace } => frame / pace.max(1) as usize % (last + 1),
            Motion::Once { start } => scene.frame.saturating_sub(start) as usize,
            Motion::Triggered { object, idle } => match scene.fired_at.get(object).copied().flatten() {
                None => frame % idle.max(1),
                Some(fired) => {
                    let playing = idle + frame.saturating_sub(fired as usize);
                    playing.checked_sub(last + 1).map_or(playing, |rested| rested % idle.max(1))
                }
            },
        };
        self.pictures.get(index.min(last))
    }
}
