//! A memory of turns that changed nothing but the lemming itself. For another in the same state they are a look-up.

use lemmus_engine::{Frame, Point, Rect};

use crate::state::State;

/// The size of the two hash tables.
const SLOTS: usize = 4096;
/// The terrain is cut into tiles, in each of which all turns are forgotten at once.
const TILE_WIDTH: i32 = 4;
const TILE_HEIGHT: i32 = 16;
/// A longer wait is taken in parts.
const LONGEST_WAIT: u16 = 16;

/// A [`State`] that has been met. The lowest numbers are instead a count down of frames in which a lemming only ages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateId(u16);

impl StateId {
    /// No turn from it is ever known.
    pub const NONE: Self = Self(0);

    /// So many turns are known from it, and then none.
    #[inline]
    pub fn waiting(frames: Frame) -> Self {
        Self(frames.min(LONGEST_WAIT.into()) as u16 + 1)
    }

    #[inline]
    pub fn is_state(self) -> bool {
        self.0 > LONGEST_WAIT + 1
    }

    fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct KnownTurn {
    pub leads_to: StateId,
    pub begins_action: bool,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    state: State,
    turn: KnownTurn,
    next_in_tile: StateId,
}

#[derive(Debug)]
pub struct KnownTurns {
    /// By [`StateId`].
    entries: Vec<Entry>,
    /// The last state with each hash. One that is pushed out gets a second id when it is met again.
    by_hash: [StateId; SLOTS],
    /// The first in a list of the states from which a turn is known.
    by_tile: [StateId; SLOTS],
}

impl KnownTurns {
    pub fn new() -> Self {
        let mut entries = Vec::with_capacity(SLOTS / 2);
        entries.extend((0..=LONGEST_WAIT + 1).map(|id| Entry::new(State::NONE, StateId(id.saturating_sub(1)))));
        Self { entries, by_hash: [StateId::NONE; _], by_tile: [StateId::NONE; _] }
    }

    pub fn is_full(&self) -> bool {
        self.entries.len() > u16::MAX.into()
    }

    #[inline(always)]
    pub fn state(&self, id: StateId) -> State {
        self.entries[id.index()].state
    }

    #[inline(always)]
    pub fn turn_from(&self, id: StateId) -> Option<KnownTurn> {
        self.entries.get(id.index()).map(|entry| entry.turn).filter(|turn| turn.leads_to != StateId::NONE)
    }

    /// A new state gets [`StateId::NONE`] if the memory is full.
    #[inline(always)]
    pub fn id_of(&mut self, state: State) -> StateId {
        let slot = &mut self.by_hash[(state.hash() >> (u64::BITS - SLOTS.ilog2())) as usize];
        if self.entries[slot.index()].state != state {
            *slot = StateId(self.entries.len().try_into().unwrap_or(0));
            if *slot != StateId::NONE {
                self.entries.push(Entry::new(state, StateId::NONE));
            }
        }
        *slot
    }

    /// No turn may be known from that state yet.
    #[inline(always)]
    pub fn learn(&mut self, from: StateId, leads_to: StateId, begins_action: bool) {
        if from.is_state() && leads_to.is_state() {
            let entry = &mut self.entries[from.index()];
            let feet = entry.state.feet();
            entry.turn = KnownTurn { leads_to, begins_action };
            let tile = Point::new(feet.x / TILE_WIDTH, feet.y / TILE_HEIGHT);
            entry.next_in_tile = std::mem::replace(&mut self.by_tile[slot_of(tile)], from);
        }
    }

    /// Forgets at least the turns that start with the feet in an area of the terrain.
    #[inline(never)]
    pub fn forget(&mut self, area: Rect) {
        for y in area.y / TILE_HEIGHT..(area.rows().end - 1) / TILE_HEIGHT + 1 {
            for x in area.x / TILE_WIDTH..(area.columns().end - 1) / TILE_WIDTH + 1 {
                let mut id = std::mem::replace(&mut self.by_tile[slot_of(Point::new(x, y))], StateId::NONE);
                while id != StateId::NONE {
                    let entry = &mut self.entries[id.index()];
                    entry.turn.leads_to = StateId::NONE;
                    id = entry.next_in_tile;
                }
            }
        }
    }
}

impl Entry {
    #[inline(always)]
    fn new(state: State, leads_to: StateId) -> Self {
        Self { state, turn: KnownTurn { leads_to, begins_action: false }, next_in_tile: StateId::NONE }
    }
}

/// No two tiles of a DOS level share one.
#[inline(always)]
fn slot_of(tile: Point) -> usize {
    (tile.x + 401 * tile.y) as usize % SLOTS
}
