//! One of a gadget's animations, as its `.nxmo` defines it.

use lemmus_engine::Point;
use lemmus_files::FormatResult;
use lemmus_render::art::{Condition, Pace, Step};

use crate::limits;
use crate::resizing::SliceMargins;
use crate::syntax::Section;

/// The size of a frame of `*PICKUP`.
pub const PICKUP_SIDE: i32 = 24;

#[derive(Clone, Debug)]
pub struct GadgetAnimation {
    pub name: String,
    pub source: Source,
    pub frames: u16,
    /// `None` is any.
    pub first_frame: Option<u16>,
    pub offset: Point,
    /// Higher is in front.
    pub depth: i64,
    pub margins: SliceMargins,
    /// The name of a colour of the theme, or empty.
    pub colour: String,
    /// The last whose condition holds is the one that counts. The first always holds.
    pub triggers: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    File { is_horizontal: bool },
    Blank { size: [i32; 2] },
    SkillIcons,
}

impl GadgetAnimation {
    pub fn read(section: Section, default_depth: i64) -> FormatResult<Self> {
        let name = section.text("NAME");
        let frames = section.clamped("FRAMES", 1, u32::MAX)?;
        if frames > limits::FRAMES {
            return Err(section.error(format!("the limit is {} frames", limits::FRAMES)));
        }
        let (source, frames) = match name.to_ascii_uppercase().as_str() {
            "*PICKUP" => (Source::SkillIcons, 42),
            "*BLANK" => {
                (Source::Blank { size: [section.pixels("WIDTH")?.max(1), section.pixels("HEIGHT")?.max(1)] }, frames)
            }
            _ if name.starts_with('*') => (Source::Blank { size: [1, 1] }, 1),
            _ => (Source::File { is_horizontal: section.has("HORIZONTAL_STRIP") }, frames),
        };
        let is_random = section.text("INITIAL_FRAME").eq_ignore_ascii_case("random");
        let first_frame = if is_random { -1 } else { section.number("INITIAL_FRAME")?.unwrap_or(0) };
        let mut triggers = vec![Step { condition: Condition::Always, ..trigger(section) }];
        triggers.extend(section.sections("TRIGGER").take(limits::ANIMATIONS).map(trigger));
        Ok(Self {
            name: name.to_owned(),
            source,
            frames: frames as u16,
            first_frame: (first_frame >= 0).then_some(if first_frame < frames.into() { first_frame as u16 } else { 0 }),
            offset: Point::new(section.pixels("OFFSET_X")?, section.pixels("OFFSET_Y")?),
            depth: section.number("Z_INDEX")?.unwrap_or(default_depth),
            margins: SliceMargins::read(section)?,
            colour: section.text("COLOR").to_owned(),
            triggers,
        })
    }

    /// The name of its picture, without the extension.
    pub fn file(&self, piece: &str) -> String {
        if self.name.is_empty() { piece.to_owned() } else { format!("{piece}_{}", self.name) }
    }

    /// `strip` is the size of its picture, if it has one.
    pub fn frame_size(&self, [width, height]: [i32; 2]) -> [i32; 2] {
        match self.source {
            Source::File { is_horizontal: true } => [width / i32::from(self.frames), height],
            Source::File { is_horizontal: false } => [width, height / i32::from(self.frames)],
            Source::Blank { size } => size,
            Source::SkillIcons => [PICKUP_SIDE; 2],
        }
    }
}

fn trigger(section: Section) -> Step {
    let hides = section.has("HIDE");
    let condition = match section.text("CONDITION").to_ascii_uppercase().as_str() {
        "READY" => Condition::Ready,
        "BUSY" => Condition::Busy,
        "DISABLED" => Condition::Disabled,
        "EXHAUSTED" => Condition::Spent,
        _ => Condition::Always,
    };
    let pace = match section.text("STATE").to_ascii_uppercase().as_str() {
        "PAUSE" => Pace::Pause,
        "STOP" => Pace::Stop,
        "LOOPTOZERO" => Pace::FinishRound,
        "MATCHPHYSICS" => Pace::FollowRules,
        "" if hides => Pace::Pause,
        _ => Pace::Play,
    };
    Step { condition, pace, hides }
}
