//! All that a lemming's turn can see or change.

use std::sync::Arc;

use enumset::EnumSet;
use lemmus_engine::{Event, Frame, LemmingId, Nature, Panel, Point, Rect, Talisman, TalismanSet, Terrain};

use crate::action::Action;
use crate::effort::{Operation, WorkCount};
use crate::fields::Fields;
use crate::gadgets::Gadgets;
use crate::lemming::Lemming;
use crate::setup::Setup;
use crate::timing::FRAMES_PER_SECOND;
use crate::trigger_map::Trigger;
use crate::zombie_areas::ZombieAreas;

/// An action that a lemming takes up at the end of its path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Announcement {
    pub action: Action,
    pub pose: u8,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Nuke {
    /// The lemmings with lower numbers have been passed.
    pub next: u16,
    pub is_sweeping: bool,
}

#[derive(Clone, Debug)]
pub struct World {
    pub frame: Frame,
    pub terrain: Terrain,
    pub gadgets: Gadgets,
    pub fields: Fields,
    pub zombie_areas: ZombieAreas,
    /// All that have been created. The entry of the one whose turn it is dates from before that turn.
    pub lemmings: Vec<Lemming>,
    /// A lemming has come, gone, or changed in a way that the headcount may notice.
    pub needs_recount: bool,
    /// All lemmings share this one slot, so one that comes out of a teleporter can take up another's.
    pub announced: Option<Announcement>,
    pub panel: Panel,
    pub nuke: Option<Nuke>,
    /// Frames for which play goes on with nobody left.
    pub linger: Frame,
    /// The first frame in which time is up.
    pub time_up: Option<Frame>,
    pub saved: u32,
    pub required: u32,
    pub last_rescue: Option<Frame>,
    pub talismans: Arc<[Talisman]>,
    pub earned: TalismanSet,
    pub work: WorkCount,
}

impl World {
    pub fn new(setup: &Setup, required: u32) -> Self {
        let map = setup.terrain.topology().bounds();
        Self {
            frame: 0,
            terrain: setup.terrain.clone(),
            gadgets: Gadgets::new(&setup.gadgets, map),
            fields: Fields::new(map),
            zombie_areas: ZombieAreas::default(),
            lemmings: Vec::new(),
            needs_recount: false,
            announced: None,
            panel: Panel::new(setup.skills.iter().copied()),
            nuke: None,
            linger: 0,
            time_up: setup.seconds.map(|seconds| seconds.saturating_mul(FRAMES_PER_SECOND).saturating_add(1)),
            saved: 0,
            required,
            last_rescue: None,
            talismans: setup.talismans.iter().take(TalismanSet::CAPACITY).cloned().collect(),
            earned: TalismanSet::default(),
            work: WorkCount::default(),
        }
    }

    /// A cheap copy in which to try something out.
    pub fn without_lemmings(&self) -> Self {
        Self {
            terrain: self.terrain.clone(),
            gadgets: self.gadgets.clone(),
            fields: self.fields.clone(),
            zombie_areas: ZombieAreas::default(),
            lemmings: Vec::new(),
            panel: self.panel.clone(),
            talismans: self.talismans.clone(),
            ..*self
        }
    }

    #[inline]
    pub fn map(&self) -> Rect {
        self.terrain.topology().bounds()
    }

    #[inline]
    pub fn is_time_up(&self) -> bool {
        self.time_up.is_some_and(|first| self.frame >= first)
    }

    #[inline]
    pub fn triggers_at(&mut self, at: Point) -> EnumSet<Trigger> {
        self.gadgets.triggers().at(at, &mut self.work)
    }

    #[inline]
    pub fn is_near_zombie(&mut self, at: Point) -> bool {
        self.map().contains(at) && self.zombie_areas.cover(at, &mut self.work)
    }

    /// For any lemming but the one whose turn it is.
    pub fn infect(&mut self, id: LemmingId, events: &mut Vec<Event>) {
        let lemming = &mut self.lemmings[id.index()];
        if lemming.is_in_play() && !std::mem::replace(&mut lemming.is_zombie, true) {
            events.push(Event::Became(id, Nature::Zombie));
            self.note_loss_or_rescue(events);
        }
    }

    /// These are the only moments at which talismans are judged.
    pub fn note_loss_or_rescue(&mut self, events: &mut Vec<Event>) {
        self.needs_recount = true;
        if self.saved < self.required {
            return;
        }
        self.work.spend(Operation::Turn, self.talismans.len());
        for (place, talisman) in self.talismans.iter().enumerate() {
            if !self.earned.contains(place)
                && self.saved >= talisman.save.unwrap_or(0)
                && talisman.is_within_limits(self.frame, &self.panel)
            {
                self.earned.insert(place);
                events.push(Event::TalismanEarned(place));
            }
        }
    }
}
