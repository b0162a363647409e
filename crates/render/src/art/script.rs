//! Animations that start, stop and hide as their gadget's state changes.

use lemmus_engine::{Frame, GadgetState, Point, Rect};

use super::recolouring::Recolouring;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// Its number among the rules' gadgets.
    pub gadget: usize,
    /// The last whose condition holds is followed.
    pub steps: Vec<Step>,
    pub first_picture: u32,
    /// The gadget's state before the first frame.
    pub at_start: GadgetState,
    /// How long the gadget is busy each time that it fires.
    pub busy_frames: Frame,
    pub drift: Option<Drift>,
    /// For the kind of lemming that the gadget holds.
    pub recolourings: Vec<Recolouring>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step {
    pub condition: Condition,
    pub pace: Pace,
    /// It is hidden once it stands still.
    pub hides: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Condition {
    #[default]
    Always,
    Ready,
    Busy,
    Disabled,
    Spent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// A picture a frame, round and round.
    #[default]
    Play,
    Pause,
    /// Stands at the first picture.
    Stop,
    /// Plays until it comes round to the first picture.
    FinishRound,
    /// Shows the picture that the rules give.
    FollowRules,
}

impl Script {
    /// Which of `count` pictures shows, if any. A scene has no past, so the picture is worked out as if the gadget had
    /// fired only once, at its latest time.
    pub(super) fn picture(&self, frame: Frame, now: Option<&GadgetState>, count: u32) -> Option<u32> {
        let now = now.unwrap_or(&self.at_start);
        let (mut picture, mut played) = (self.first_picture, 0);
        if let Some(fired_at) = now.fired_at.filter(|&fired_at| fired_at <= frame) {
            played = fired_at.saturating_sub(1);
            picture = self.step(&self.at_start).pace.after(picture, played, count);
            if !now.is_busy {
                let busy = GadgetState { is_busy: true, ..GadgetState::default() };
                let frames = self.busy_frames.min(frame - played - u32::from(frame > played));
                picture = self.step(&busy).pace.after(picture, frames, count);
                played += frames;
            }
        }
        let Step { pace, hides, .. } = self.step(now);
        picture = match pace {
            Pace::FollowRules => u32::from(now.picture.unwrap_or(0)) % count,
            _ => pace.after(picture, frame - played, count),
        };
        let is_still = matches!(pace, Pace::Pause | Pace::Stop) || pace == Pace::FinishRound && picture == 0;
        (!hides || !is_still).then_some(picture)
    }

    fn step(&self, gadget: &GadgetState) -> Step {
        let holds = |step: &&Step| match step.condition {
            Condition::Always => true,
            Condition::Ready => gadget.is_ready,
            Condition::Busy => gadget.is_busy,
            Condition::Disabled => gadget.is_disabled,
            Condition::Spent => gadget.is_spent,
        };
        self.steps.iter().rfind(holds).copied().unwrap_or_default()
    }
}

impl Pace {
    fn after(self, picture: u32, frames: Frame, count: u32) -> u32 {
        match self {
            Self::Play => (picture + frames) % count,
            Self::Pause => picture,
            Self::FinishRound if picture > 0 && picture + frames < count => picture + frames,
            Self::FinishRound | Self::Stop | Self::FollowRules => 0,
        }
    }
}

/// A steady movement, as of a cloud. What has wholly left the map comes in at the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drift {
    /// Where all that moves together lies at the start.
    pub from: Rect,
    /// How far it goes in [`Drift::FRAMES`].
    pub way: Point,
}

impl Drift {
    pub const FRAMES: Frame = 1024;

    pub(super) fn offset(self, frame: Frame, map: Rect) -> Point {
        let along = |start: i32, size: i32, way: i32, room: i32| {
            let moved = i64::from(way) * i64::from(frame) / i64::from(Self::FRAMES);
            let place = (i64::from(start + size) + moved).rem_euclid(i64::from(room + size).max(1)) as i32 - size;
            if way == 0 { 0 } else { place - start }
        };
        let Self { from, way } = self;
        Point::new(along(from.x, from.width, way.x, map.width), along(from.y, from.height, way.y, map.height))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hidden_animation_finishes_its_round_after_the_gadget_rests() {
        let resting = Step { pace: Pace::FinishRound, hides: true, ..Step::default() };
        let steps = vec![resting, Step { condition: Condition::Busy, ..Step::default() }];
        let script = Script { steps, busy_frames: 2, ..Script::default() };
        let shown = [9, 10, 11, 12, 13, 14].map(|frame| {
            let (fired_at, is_busy) = ((frame >= 10).then_some(10), (10..12).contains(&frame));
            script.picture(frame, Some(&GadgetState { fired_at, is_busy, ..GadgetState::default() }), 5)
        });
        assert_eq!(shown, [None, Some(1), Some(2), Some(3), Some(4), None]);
    }

    #[test]
    fn what_drifts_off_one_side_comes_in_at_the_other() {
        let drift = Drift { from: Rect::new(90, 5, 20, 8), way: Point::new(Drift::FRAMES as i32, 0) };
        assert_eq!([0, 9, 10].map(|frame| drift.offset(frame, Rect::new(0, 0, 100, 50)).x), [0, 9, -110]);
    }
}
