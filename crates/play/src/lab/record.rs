//! One frame, turn by turn.

use std::fmt;

use lemmus_engine::{
    Change, Game, Lemming, LemmingId, Mask, Material, Observer, Point, Terrain, Unobserved, Zone, ZoneKind,
};

use super::probes::TestedPixel;

pub struct FrameRecord {
    before: Game,
    after: Game,
    /// In update order. A lemming may have more than one.
    pub turns: Vec<TurnRecord>,
    edits: Vec<PixelChange>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnRecord {
    pub before: Lemming,
    pub after: Lemming,
    /// In the order in which they were tested.
    pub probes: Vec<TestedPixel>,
    pub triggers: Vec<(Point, Option<ZoneKind>)>,
    pub reasons: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelChange {
    pub by: LemmingId,
    pub at: Point,
    pub change: Change,
    /// How many turns had begun by then.
    turns_begun: usize,
}

impl FrameRecord {
    /// Runs the frame that follows `before`, and listens.
    pub fn of(before: Game) -> Self {
        let mut after = before.clone();
        let mut record = Self { after: before.clone(), before, turns: Vec::new(), edits: Vec::new() };
        after.advance_observed(&mut Vec::new(), &mut record);
        Self { after, ..record }
    }

    pub fn edits_by(&self, lemming: LemmingId) -> impl Iterator<Item = &PixelChange> {
        self.edits.iter().filter(move |edit| edit.by == lemming)
    }

    /// Whether an edit is there for the turn after this one to find. Some rules hold theirs back for a while.
    pub fn is_made_by(&self, edit: &PixelChange, turn: usize) -> bool {
        edit.turns_begun <= turn + 1
    }

    pub fn terrain_after(&self, turn: usize) -> Terrain {
        let (mut terrain, pixel) = (self.before.terrain().clone(), Mask::rectangle(0, 0, 1, 1));
        for edit in self.edits.iter().filter(|edit| self.is_made_by(edit, turn)) {
            if edit.change == Change::Added {
                terrain.shade_air(&pixel, edit.at, self.after.terrain().shade(edit.at));
            }
            terrain.edit(&pixel, edit.at, edit.change, edit.by, &mut Unobserved);
        }
        terrain
    }

    pub fn lemmings_after(&self, turn: usize) -> Vec<Lemming> {
        let mut lemmings: Vec<_> = self.after.lemmings().collect();
        let (taken, waiting) = self.turns.split_at(turn + 1);
        for state in waiting.iter().rev().map(|turn| turn.before).chain(taken.iter().map(|turn| turn.after)) {
            if let Ok(place) = lemmings.binary_search_by_key(&state.id, |lemming| lemming.id) {
                lemmings[place] = state;
            }
        }
        lemmings
    }

    /// Within a frame only a blocker's field changes, and it goes in the turn in which its blocker stops.
    pub fn zones_after(&self, turn: usize) -> Vec<Zone> {
        let (topology, reach) = (self.before.terrain().topology(), self.before.profile().body_height);
        let is_near = |zone: &Zone, lemming: &Lemming| {
            let way = topology.offset(lemming.position, zone.area.centre());
            way.x.abs().max(way.y.abs()) <= reach
        };
        let has_stopped = |turn: &&TurnRecord| turn.after.action != turn.before.action || !turn.after.is_in_play();
        let stopped: Vec<_> = self.turns[..=turn].iter().filter(has_stopped).map(|turn| turn.before).collect();
        let lasting = self.after.zones();
        let mut zones = self.before.zones();
        zones.retain(|zone| !stopped.iter().any(|lemming| is_near(zone, lemming)) || lasting.contains(zone));
        zones
    }

    fn note(&mut self, write: impl FnOnce(&mut TurnRecord)) {
        if let Some(turn) = self.turns.last_mut() {
            write(turn);
        }
    }
}

impl Observer for FrameRecord {
    fn turn_begins(&mut self, &lemming: &Lemming) {
        self.turns.push(TurnRecord {
            before: lemming,
            after: lemming,
            probes: vec![],
            triggers: vec![],
            reasons: vec![],
        });
    }

    fn probe(&mut self, at: Point, held: Material) {
        self.note(|turn| turn.probes.push(TestedPixel { at, held }));
    }

    fn trigger_probe(&mut self, at: Point, held: Option<ZoneKind>) {
        self.note(|turn| turn.triggers.push((at, held)));
    }

    fn reason(&mut self, reason: fmt::Arguments) {
        self.note(|turn| turn.reasons.push(reason.to_string()));
    }

    fn edit(&mut self, by: LemmingId, at: Point, change: Change) {
        self.edits.push(PixelChange { by, at, change, turns_begun: self.turns.len() });
    }

    fn turn_ends(&mut self, &lemming: &Lemming) {
        self.note(|turn| turn.after = lemming);
    }
}
