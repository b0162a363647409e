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
    /// Another motion goes through `order`, which numbers the pictures, so that one may show many times.
    Reordered { motion: Box<Self>, order: Vec<u8> },
}

impl Motion {
    fn gadget(&self) -> Option<usize> {
        match self {
            Self::Triggered { object, .. } => Some(*object),
            Self::Scripted(script) => Some(script.gadget),
            Self::Reordered { motion, .. } => motion.gadget(),
            Self::Looping { .. } | Self::Once { .. } => None,
        }
    }

    /// Which of `count` pictures shows, if any.
    fn index(&self, frame: Frame, gadget: Option<&GadgetState>, count: usize) -> Option<usize> {
        let last = count.checked_sub(1)?;
        let index = match *self {
            Self::Looping { pace } => (frame / pace.max(1)) as usize % count,
            Self::Once { start } => frame.saturating_sub(start) as usize,
            Self::Triggered { idle, .. } => match gadget.and_then(|gadget| gadget.fired_at) {
                None => frame as usize % idle.max(1),
                Some(fired) => {
                    let playing = idle + frame.saturating_sub(fired) as usize;
                    playing.checked_sub(count).map_or(playing, |rested| rested % idle.max(1))
                }
            },
            Self::Scripted(ref script) => script.picture(frame, gadget, count as u32)? as usize,
            Self::Reordered { ref motion, ref order } => order[motion.index(frame, gadget, order.len())?].into(),
        };
        Some(index.min(last))
    }
}

impl ObjectArt {
    /// The number of the rules' gadget that it shows.
    pub fn gadget(&self) -> Option<usize> {
        self.motion.gadget()
    }

    /// `gadget` is the state of its [`ObjectArt::gadget`], if that is known. `None` if nothing shows.
    pub fn picture(&self, frame: Frame, gadget: Option<&GadgetState>) -> Option<&Picture> {
        self.pictures.get(self.motion.index(frame, gadget, self.pictures.len())?)
    }

    /// Where it is in a frame.
    pub fn area_in(&self, frame: Frame, map: Rect) -> Rect {
        let Motion::Scripted(script) = &self.motion else { return self.area };
        let Point { x, y } = script.drift.map_or(Point::default(), |drift| drift.offset(frame, map));
        self.area.offset(x, y)
    }
}
