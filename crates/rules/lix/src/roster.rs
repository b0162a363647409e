//! Who acts when.

use std::cmp::Ordering;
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

/// The lixes in play, but for any in the [crowd](crate::crowd), in the order in which they act. It serves for many frames
/// on end.
#[derive(Clone)]
pub struct Roster {
    /// It has room for every lix.
    entries: Box<[Entry]>,
    /// Where each pass starts among the entries, and where the last one ends.
    starts: [usize; Pass::COUNT + 1],
}

/// It is aligned so that it moves as one word.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct Entry {
    pass: Pass,
    id: LemmingId,
    /// Among the game's lixes.
    place: u16,
}

impl Roster {
    pub fn with_room_for(lixes: usize) -> Self {
        Self { entries: vec![Entry { pass: Pass::Others, id: LemmingId(0), place: 0 }; lixes].into(), starts: [0; _] }
    }

    /// Puts a lix at the end of the last pass, until the roster is sorted or renewed.
    #[inline]
    pub fn add(&mut self, id: LemmingId, place: u16) {
        self.entries[self.starts[Pass::COUNT]] = Entry { pass: Pass::Others, id, place };
        self.starts[Pass::COUNT] += 1;
    }

    /// Takes out of the last pass those whose places pass a test.
    #[inline]
    pub fn remove_others(&mut self, mut goes: impl FnMut(u16) -> bool) {
        self.keep(self.span(Pass::Others), |entry| !goes(entry.place));
    }

    pub fn sort_others(&mut self) {
        let others = self.span(Pass::Others);
        self.entries[others].sort_unstable_by_key(|entry| entry.id);
    }

    /// Drops those who have left play, and gives the others the pass for what they are now.
    pub fn renew(&mut self, lixes: &[Lix]) {
        self.keep(0..self.starts[Pass::COUNT], |entry| lixes[usize::from(entry.place)].is_in_play());
        self.revise_from(0, lixes);
    }

    /// Moves those who have been flung, and have yet to act, to the pass for what they have become.
    pub fn revise_after_flingers(&mut self, lixes: &[Lix]) {
        self.revise_from(self.span(Pass::Flingers).end, lixes);
    }

    #[inline]
    pub fn has_anybody_in(&self, pass: Pass) -> bool {
        !self.span(pass).is_empty()
    }

    #[inline]
    pub fn has_anybody_before(&self, pass: Pass) -> bool {
        self.span(pass).start > 0
    }

    #[inline]
    pub fn count(&self, pass: Pass) -> usize {
        self.span(pass).end - self.span(pass).start
    }

    /// Their places.
    #[inline]
    pub fn members(&self, pass: Pass) -> impl Iterator<Item = usize> {
        self.entries[self.span(pass)].iter().map(|entry| entry.place.into())
    }

    #[inline]
    pub fn everybody(&self) -> impl Iterator<Item = usize> {
        self.entries[..self.starts[Pass::COUNT]].iter().map(|entry| entry.place.into())
    }

    /// The lix at a place, and the others on the roster.
    #[inline]
    pub fn split<'a>(&'a self, lixes: &'a mut [Lix], place: usize) -> (&'a mut Lix, Others<'a>) {
        let (earlier, rest) = lixes.split_at_mut(place);
        let (lix, later) = rest.split_first_mut().expect("the place is that of a lix");
        (lix, Others { entries: &self.entries[..self.starts[Pass::COUNT]], earlier, later })
    }

    #[inline]
    fn span(&self, pass: Pass) -> Range<usize> {
        self.starts[pass as usize]..self.starts[pass as usize + 1]
    }

    /// The span must reach to the roster's end.
    #[inline]
    fn keep(&mut self, span: Range<usize>, mut stays: impl FnMut(Entry) -> bool) {
        let mut end = span.start;
        for index in span {
            let entry = self.entries[index];
            if stays(entry) {
                self.entries[end] = entry;
                end += 1;
            }
        }
        self.starts[Pass::COUNT] = end;
    }

    fn revise_from(&mut self, first: usize, lixes: &[Lix]) {
        let entries = &mut self.entries[..self.starts[Pass::COUNT]];
        // Few are out of order, which a general sort would gain nothing from.
        for index in first..entries.len() {
            let entry = Entry { pass: Pass::of(&lixes[usize::from(entries[index].place)]), ..entries[index] };
            let is_earlier = |other: &Entry| (other.pass, other.id) < (entry.pass, entry.id);
            entries[index] = entry;
            if !entries[..index].last().is_none_or(is_earlier) {
                let earlier = entries[..index].partition_point(is_earlier);
                entries[earlier..=index].rotate_right(1);
            }
        }
        self.starts = std::array::from_fn(|start| entries.partition_point(|entry| (entry.pass as usize) < start));
    }
}

/// Every lix on the roster, but for the one whose turn it is.
#[derive(Default)]
pub struct Others<'a> {
    entries: &'a [Entry],
    earlier: &'a mut [Lix],
    later: &'a mut [Lix],
}

impl Others<'_> {
    #[inline]
    pub fn each(self, mut visit: impl FnMut(&mut Lix)) {
        for place in self.entries.iter().map(|entry| usize::from(entry.place)) {
            match place.cmp(&self.earlier.len()) {
                Ordering::Less => visit(&mut self.earlier[place]),
                Ordering::Equal => {}
                Ordering::Greater => visit(&mut self.later[place - self.earlier.len() - 1]),
            }
        }
    }
}
