//! Everything that a lemming can sense or change.

use lemmus_engine::{Frame, Point, Rect};

use crate::ground::{Ground, RIGHT_MARGIN};
use crate::nuke::Nuke;
use crate::trigger_map::{Cell, TriggerMap};
use crate::{Effect, Quirk, Quirks, Setup};

#[derive(Clone, Debug)]
pub struct World {
    pub quirks: Quirks,
    pub frame: Frame,
    pub ground: Ground,
    pub triggers: TriggerMap,
    pub traps: Vec<Trap>,
    pub nuke: Option<Nuke>,
    pub somebody_left: bool,
    pub saved: u32,
    pub last_rescue: Option<Frame>,
    pub last_explosion: Option<Frame>,
    /// Since this was last taken.
    pub disturbance: Option<Disturbance>,
}

/// What lemmings have changed.
#[derive(Clone, Copy, Debug)]
pub struct Disturbance {
    /// A turn that starts with the feet anywhere else is as it was before, unless the lemming is drowning or at work.
    pub area: Rect,
    pub has_changed_triggers: bool,
}

#[derive(Clone, Debug)]
pub struct Trap {
    pub object: usize,
    busy_frames: Frame,
    pub fired_at: Option<Frame>,
}

impl Trap {
    pub fn frames_until_ready(&self, now: Frame) -> Frame {
        self.fired_at.map_or(0, |fired_at| (fired_at + self.busy_frames).saturating_sub(now))
    }
}

impl World {
    pub fn new(setup: &Setup, quirks: Quirks) -> Self {
        let mut world = Self {
            quirks,
            frame: 0,
            ground: Ground::new(setup, quirks),
            triggers: TriggerMap::new(setup.terrain.width(), setup.terrain.height(), quirks.has(Quirk::WrappingMap)),
            traps: Vec::new(),
            nuke: None,
            somebody_left: false,
            saved: 0,
            last_rescue: None,
            last_explosion: None,
            disturbance: None,
        };
        for &area in &setup.steel {
            world.triggers.fill(area, Cell::STEEL);
        }
        world.place_objects(setup);
        world
    }

    fn place_objects(&mut self, setup: &Setup) {
        let quirks = self.quirks;
        for (index, (object, has_trigger)) in setup.objects_under(quirks).enumerate() {
            if !has_trigger {
                continue;
            }
            if object.effect != Effect::Trap {
                self.triggers.fill(object.trigger, Cell::of(object.effect));
            } else if let Some(cell) = Cell::of_trap(self.traps.len()) {
                let busy_frames = object.pictures.saturating_sub(u8::from(!quirks.has(Quirk::FullTrapTime))).max(1);
                self.traps.push(Trap { object: index, busy_frames: busy_frames.into(), fired_at: None });
                self.triggers.fill(object.trigger, cell);
            }
        }
    }

    #[inline]
    pub fn bounds(&self) -> Rect {
        self.ground.visible.solid().bounds()
    }

    /// What is done beyond the sides may wrap round to anywhere.
    #[inline]
    pub fn disturb(&mut self, from: Point, area: Rect, has_changed_triggers: bool) {
        let area = if self.bounds().columns().contains(&from.x) { area } else { self.bounds() };
        let so_far = self.disturbance.get_or_insert(Disturbance { area, has_changed_triggers });
        so_far.area = Rect::enclosing([so_far.area, area]);
        so_far.has_changed_triggers |= has_changed_triggers;
    }

    /// The right limit lies well past the terrain, so lemmings turn at the left edge but fall off the right one.
    #[inline]
    pub fn is_within_sides(&self, x: i32) -> bool {
        (x as u32) < (self.bounds().width + RIGHT_MARGIN) as u32
    }

    /// The lowest row on which a lemming is still in play.
    #[inline]
    pub fn bottom(&self) -> i32 {
        self.bounds().height + 3
    }

    #[inline]
    pub fn has_triggers_in_row(&self, y: i32) -> bool {
        y < self.bounds().height || !self.quirks.has(Quirk::NoLowTriggers)
    }
}
