//! Hatches, exits, hazards and decorations.

use std::sync::Arc;

use lemmus_engine::{Frame, GadgetState, Point, Rect};

use super::script::Script;
use crate::Picture;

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
    /// Shows only on terrain that has been there from the start.
    OnFirstTerrain,
    /// Shows only on pixels that have a one-way mark.
    OnMarks,
    InFront,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Goes round for ever, showing each picture for `pace` frames.
    Looping { pace: Frame },
    /// Shows the first picture until frame `start` is over, runs through the rest, and stays at the last.
    Once { start: Frame },
    /// Goes round the first `idle` pictures. From the frame in which the rules' object of this number fires, it runs
    /// through the rest.
    Triggered { object: usize, idle: usize },
    /// Follows the state of one of the rules' gadgets.
    Scripted(Arc<Script>),
}

impl ObjectArt {
    /// The number of the rules' gadget that it shows.
    pub fn gadget(&self) -> Option<usize> {
        match &self.motion {
            Motion::Triggered { object, .. } => Some(*object),
            Motion::Scripted(script) => Some(script.gadget),
            Motion::Looping { .. } | Motion::Once { .. } => None,
        }
    }

    /// `gadget` is the state of its [`ObjectArt::gadget`], if that is known. `None` if nothing shows.
    pub fn picture(&self, frame: Frame, gadget: Option<&GadgetState>) -> Option<&Picture> {
        let last = self.pictures.len().checked_sub(1)?;
        let index = match self.motion {
            Motion::Looping { pace } => (frame / pace.max(1)) as usize % (last + 1),
            Motion::Once { start } => frame.saturating_sub(start) as usize,
            Motion::Triggered { idle, .. } => match gadget.and_then(|gadget| gadget.fired_at) {
                None => frame as usize % idle.max(1),
                Some(fired) => {
                    let playing = idle + frame.saturating_sub(fired) as usize;
                    playing.checked_sub(last + 1).map_or(playing, |rested| rested % idle.max(1))
                }
            },
            Motion::Scripted(ref script) => script.picture(frame, gadget, last as u32 + 1)? as usize,
        };
        self.pictures.get(index.min(last))
    }

    /// Where it is in a frame.
    pub fn area_in(&self, frame: Frame, map: Rect) -> Rect {
        let Motion::Scripted(script) = &self.motion else { return self.area };
        let Point { x, y } = script.drift.map_or(Point::default(), |drift| drift.offset(frame, map));
        self.area.offset(x, y)
    }
}
