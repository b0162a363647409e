//! Who acts when.

use std::ops::Range;

use lemmus_engine::LemmingId;
use strum::EnumCount;

use crate::activity::Activity;
use crate::lix::Lix;

/// Each lix acts once a frame, in the pass for her activity. Within a pass, lixes go by team, and then in order of release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumCount)]
pub enum Pass {
    Flingers,
    Blockers,
    Removers,
    Adders,
    Others,
}

impl Pass {
    pub fn of(lix: &Lix) -> Self {
        match lix.activity {
            _ if lix.is_going_off() => Self::Flingers,
            _ if lix.is_swinging_bat() => Self::Flingers,
            Activity::Blocker => Self::Blockers,
            Activity::Basher(_) | Activity::Miner(_) | Activity::Digger(_) => Self::Removers,
            Activity::Builder(_) | Activity::Platformer(_) | Activity::Cuber => Self::Adders,
            _ => Self::Others,
        }
    }
}

/// The lixes in play, in the order in which they act. It serves for many frames on end.
#[derive(Clone)]
pub struct Roster {
    /// Each with her place among the game's lixes.
    turns: Box<[(Pass, LemmingId, u16)]>,
    /// Where each pass starts among the turns, and where the last one ends.
    starts: [usize; Pass::COUNT + 1],
}

impl Roster {
    pub fn with_room_for(lixes: usize) -> Self {
        Self { turns: vec![(Pass::Others, LemmingId(0), 0); lixes].into(), starts: [0; _] }
    }

    pub fn draw_up(&mut self, lixes: &[Lix], out: Range<usize>) {
        let mut count = 0;
        for (lix, place) in lixes[out.clone()].iter().zip(out).filter(|(lix, _)| lix.is_in_play()) {
            self.turns[count] = (Pass::of(lix), lix.id, place as u16);
            count += 1;
        }
        self.sort(count);
    }

    /// Moves those who have been flung, and have yet to act, to the pass for what they have become.
    pub fn revise_after_flingers(&mut self, lixes: &[Lix]) {
        let waiting = self.span(Pass::Flingers).end..self.starts[Pass::COUNT];
        for (pass, _, place) in &mut self.turns[waiting.clone()] {
            *pass = Pass::of(&lixes[usize::from(*place)]);
        }
        self.sort(waiting.end);
    }

    #[inline]
    pub fn has_anybody_in(&self, pass: Pass) -> bool {
        !self.span(pass).is_empty()
    }

    /// Their places.
    #[inline]
    pub fn members(&self, pass: Pass) -> impl ExactSizeIterator<Item = usize> {
        self.turns[self.span(pass)].iter().map(|&(.., place)| place.into())
    }

    #[inline]
    fn span(&self, pass: Pass) -> Range<usize> {
        self.starts[pass as usize]..self.starts[pass as usize + 1]
    }

    fn sort(&mut self, count: usize) {
        let turns = &mut self.turns[..count];
        turns.sort_unstable_by_key(|&(pass, id, _)| (pass as u32) << u16::BITS | u32::from(id.0));
        self.starts = std::array::from_fn(|start| turns.partition_point(|&(pass, ..)| (pass as usize) < start));
    }
}
