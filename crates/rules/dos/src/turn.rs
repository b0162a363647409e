//! One lemming's turn: how it senses and changes the world. Every test passes through here to the observer.

use lemmus_engine::{Change, Departure, Event, Fate, Mask, Material, Observer, Point, Rect};

use crate::lemming::{BRICKS, Lemming};
use crate::trigger_map::{BLOCKER_FIELD, Cell, Field};
use crate::world::World;
use crate::{Action, Quirk};

/// Tells the observer why, in a clause that follows the lemming's name.
macro_rules! because {
    ($turn:expr, $($reason:tt)*) => {
        if $turn.observer.is_listening() {
            $turn.observer.reason(format_args!($($reason)*));
        }
    };
}
pub(crate) use because;

pub struct Turn<'a, O> {
    pub lemming: &'a mut Lemming,
    pub world: &'a mut World,
    pub events: &'a mut Vec<Event>,
    pub observer: &'a mut O,
}

impl<O: Observer> Turn<'_, O> {
    /// The new action's rule first runs in the next frame.
    #[inline]
    pub fn change_to(&mut self, action: Action) {
        let lemming = &mut *self.lemming;
        lemming.action = action;
        lemming.age = 0;
        lemming.looks_like_shrugger = false;
        match action {
            Action::Faller => lemming.fallen = if self.world.quirks.has(Quirk::FallFrom3) { 3 } else { 0 },
            Action::Builder => lemming.bricks = BRICKS,
            Action::Miner => lemming.y += 1,
            Action::Blocker => {
                lemming.field = Some(self.world.triggers.field(lemming.position()));
                self.set_field(BLOCKER_FIELD);
            }
            Action::Splatter => {
                lemming.direction = Default::default();
                lemming.is_flat = true;
                lemming.fuse = 0;
            }
            _ => {}
        }
    }

    pub fn turn_and_walk(&mut self) {
        self.lemming.turn();
        self.change_to(Action::Walker);
    }

    /// The cells go back around where the lemming is now, so a blocker that has sunk leaves part of its field behind.
    pub fn give_field_back(&mut self) {
        if let Some(field) = self.lemming.field.take() {
            self.set_field(field);
        }
    }

    fn set_field(&mut self, field: Field) {
        let at = self.lemming.position();
        self.world.triggers.set_field(at, field);
        // The cells reach 9 from the blocker, and others test one that is up to 10 from where their turn starts.
        self.world.disturb(at, Rect::new(at.x, at.y, 1, 1).grown(19), true);
    }

    pub fn keep_below_ceiling(&mut self) {
        if self.lemming.is_too_high() {
            because!(self, "was too near the top of the level, so was pushed down and turned");
            self.lemming.y = self.lemming.action.height() - 7;
            self.lemming.turn();
            if self.lemming.action == Action::Ascender {
                self.change_to(Action::Walker);
            }
        }
    }

    /// Loses the lemming if it is off the bottom, and says whether it was.
    #[inline]
    pub fn falls_off_bottom(&mut self) -> bool {
        let is_off = self.lemming.y > self.world.bottom();
        if is_off {
            because!(self, "passed the bottom of the level");
            self.announce(Fate::LeftTheMap);
            self.leave(Fate::LeftTheMap);
        }
        is_off
    }

    /// Tells of the steel or arrows that have stopped its work.
    pub fn strike(&mut self, obstacle: Cell) {
        if obstacle == Cell::STEEL || !self.world.quirks.has(Quirk::ProgramSounds) {
            self.events.push(Event::HitSteel(self.lemming.id));
        }
    }

    pub fn announce(&mut self, fate: Fate) {
        self.events.push(Event::Fated(self.lemming.id, fate));
    }

    pub fn leave(&mut self, fate: Fate) {
        self.lemming.departure = Some(Departure { frame: self.world.frame, fate });
        self.world.somebody_left = true;
        if fate == Fate::Saved {
            self.world.saved += 1;
            self.world.last_rescue = Some(self.world.frame);
        }
    }

    #[inline]
    pub fn is_solid(&mut self, at: Point) -> bool {
        let is_solid = self.world.ground.is_solid(at);
        self.observer.probe(at, if is_solid { Material::Earth } else { Material::Air });
        is_solid
    }

    /// Where tests of the floor start. Above the top of the level, that is row 0.
    #[inline]
    pub fn feet(&self) -> Point {
        Point::new(self.lemming.x, self.lemming.y.max(0))
    }

    pub fn has_floor(&mut self) -> bool {
        self.is_solid(self.feet())
    }

    /// Tells the observer of the tests that one read of a column stood for. Rows count down from the feet.
    #[inline(always)]
    pub fn report_probes(&mut self, rows: impl Iterator<Item = i32>) {
        if self.observer.is_listening() {
            for row in rows {
                self.is_solid(self.feet().offset(0, row));
            }
        }
    }

    /// Moves down while there is no floor, at most so many pixels. Returns how many it moved; if that is all of them,
    /// the pixel that it reached has not been looked at.
    #[inline(always)]
    pub fn sink(&mut self, most: i32) -> i32 {
        let feet = self.feet();
        let depth = (self.world.ground.column(feet.x, feet.y) | 1 << most).trailing_zeros() as i32;
        self.report_probes(0..most.min(depth + 1));
        self.lemming.y += depth;
        depth
    }

    #[inline]
    pub fn cell(&mut self, at: Point) -> Cell {
        let cell = self.world.triggers.get(at);
        self.observer.trigger_probe(at, cell.kind());
        cell
    }

    /// Steel protects nothing from a cut: it only stops the lemming that finds it.
    pub fn edit(&mut self, mask: &Mask, at: Point, change: Change) {
        let before = self.world.ground.fingerprint();
        self.world.ground.edit(mask, at, change, self.lemming.id, self.observer);
        if self.world.ground.fingerprint() != before {
            // Others feel a pixel to each side, 3 below their feet and, as climbers, 10 above them.
            let Rect { x, y, width, height } = mask.area_for(at);
            self.world.disturb(at, Rect::new(x - 1, y - 3, width + 2, height + 13), false);
        }
    }
}
