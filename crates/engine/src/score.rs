//! A result's figures. They follow from the replay alone, however it was played or wound through.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};

use crate::{Frame, Timeline};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub saved: u32,
    /// The assignments that were accepted. In a win, those after the last rescue do not count.
    pub skills: u32,
    /// The frame in which the last lemming was saved.
    pub frames: Frame,
}

/// What a record counts.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Category {
    /// The most saved.
    Saved,
    /// The fewest skills.
    Skills,
    /// The earliest last rescue.
    Time,
}

impl Category {
    pub const ALL: [Self; 3] = [Self::Saved, Self::Skills, Self::Time];
}

impl Score {
    /// Of a timeline's present frame. This winds it back and forth.
    pub fn of(timeline: &mut Timeline) -> Self {
        let (now, status) = (timeline.frame(), timeline.game().status());
        let frames = status.last_rescue.unwrap_or(timeline.start().frame());
        let mut skills = status.skills_used;
        if timeline.game().is_won() {
            timeline.seek(frames.saturating_sub(1).max(timeline.start().frame()));
            skills = timeline.game().status().skills_used;
            timeline.seek(now);
        }
        Self { saved: status.saved, skills, frames }
    }

    /// More saved is better, then fewer skills, then less time.
    pub fn beats(self, other: Self) -> bool {
        let merit = |score: Self| (score.saved, Reverse(score.skills), Reverse(score.frames));
        merit(self) > merit(other)
    }

    /// Better in this category, or as good in it and better by [`Score::beats`].
    pub fn beats_in(self, other: Self, category: Category) -> bool {
        match category {
            Category::Skills if self.skills != other.skills => self.skills < other.skills,
            Category::Time if self.frames != other.frames => self.frames < other.frames,
            _ => self.beats(other),
        }
    }
}
