//! One lemming's turn: how it senses and changes the world. Every test passes through here to the observer.
//!
//! A probe `(ahead, below)` is relative to the lemming's position and facing of that moment.

use std::ops::RangeInclusive;

use enumset::EnumSet;
use lemmus_engine::{Change, Departure, Direction, Event, Fate, Mask, Observer, Point, TwoWay};

use crate::action::Action;
use crate::effort::Operation;
use crate::fields::Field;
use crate::gadget_views::zone_kind;
use crate::lemming::Lemming;
use crate::setup::Ability;
use crate::tool::{Obstacle, Tool};
use crate::trigger_map::Trigger;
use crate::world::{Announcement, World};

/// The [`lemmus_engine::Terrain::shade`] of a stone. That of a brick is how many its layer had left, from 12 down.
pub const STONE_SHADE: u8 = 15;

/// Tells the observer why, in a clause that follows the lemming's name.
macro_rules! because {
    ($turn:expr, $($reason:tt)*) => {
        if $turn.observer.is_listening() {
            $turn.observer.reason(format_args!($($reason)*));
        }
    };
}
pub(crate) use because;

/// The lowest wall that cannot be stepped up, and the furthest up that [`Turn::ground`] looks.
pub const WALL: i32 = 7;
/// The shallowest drop that starts a fall, and what [`Turn::ground`] gives for any deeper one.
pub const DROP: i32 = 4;

pub const BRICKS: u8 = 12;
pub const STACKER_BRICKS: u8 = 8;
/// For how many acts a laserer goes on with nothing to cut.
pub const LASER_PATIENCE: u8 = 10;
const DISARMING_ACTS: u8 = 42;
/// How far a new swimmer bobs up.
const SURFACING: i32 = 4;

/// How far below the feet the ground is, in a column that starts [`WALL`] above them.
#[inline(always)]
pub fn ground_in(column: u64) -> i32 {
    let drop = (column >> WALL | 1 << DROP).trailing_zeros() as i32;
    let rise = ((column as u32) << (32 - WALL)).leading_ones() as i32;
    if drop > 0 { drop } else { -rise }
}

/// It works on a copy of the lemming, which [`Turn::finish`] puts back. A turn that is not finished is a rehearsal.
pub struct Turn<'a, O> {
    pub lemming: Lemming,
    pub world: &'a mut World,
    pub events: &'a mut Vec<Event>,
    pub observer: &'a mut O,
}

impl<O: Observer> Turn<'_, O> {
    #[inline]
    pub fn finish(self) {
        self.world.lemmings[self.lemming.id.index()] = self.lemming;
    }

    /// The new action's rule first runs in the next act. A walker with no floor is a faller instead.
    pub fn change_to(&mut self, mut action: Action) {
        if self.lemming.has_field && !matches!(action, Action::Ohnoer | Action::Stoner) {
            self.lose_field();
        }
        if action == Action::Walker && !self.is_grounded() {
            action = Action::Faller;
        }
        let lemming = &mut self.lemming;
        let before = std::mem::replace(&mut lemming.action, action);
        if before != action {
            lemming.set_pose(0);
            lemming.is_fresh |= action != Action::Hoister;
            (lemming.is_on_first_fall, lemming.is_stalled, lemming.count) = (false, false, 0);
            (lemming.grip, lemming.laser) = (None, None);
            self.enter(before);
        }
    }

    fn enter(&mut self, before: Action) {
        use Action::*;
        let lemming = &mut self.lemming;
        match lemming.action {
            Faller => lemming.set_fallen(match before {
                Walker | Basher => 3,
                Miner | Digger | Swimmer => 0,
                Blocker | Jumper | Laserer => -1,
                _ => 1,
            }),
            Dehoister => lemming.grip = Some(lemming.y),
            Builder | Platformer => lemming.count = BRICKS,
            Stacker => lemming.count = STACKER_BRICKS,
            Laserer => lemming.count = LASER_PATIENCE,
            Disarmer => lemming.count = DISARMING_ACTS,
            Blocker => self.gain_field(),
            Swimmer => {
                self.events.push(Event::StartedSwimming(lemming.id));
                for _ in 0..SURFACING {
                    if self.has_open_water_above() {
                        self.lemming.y -= 1;
                    }
                }
            }
            Ohnoer | Stoner => {
                (lemming.abilities, lemming.has_said_oh_no) = (EnumSet::empty(), true);
                self.events.push(Event::OhNo(lemming.id));
            }
            Exploder => self.report_fate(Fate::Exploded),
            Petrifier => self.report_fate(Fate::Petrified),
            Drowner => self.report_fate(Fate::Drowned),
            Splatter => self.put_out_fuse_and_report(Fate::Splatted),
            Burner => self.put_out_fuse_and_report(Fate::Burned),
            Exiter => self.put_out_fuse_and_report(Fate::Saved),
            _ => {}
        }
    }

    pub fn turn_and_change_to(&mut self, action: Action) {
        self.lemming.turn();
        self.change_to(action);
    }

    pub fn give_up(&mut self) {
        self.turn_and_change_to(Action::Walker);
    }

    pub fn announce(&mut self, action: Action) {
        self.world.announced = Some(Announcement { action, pose: 0 });
    }

    fn report_fate(&mut self, fate: Fate) {
        self.events.push(Event::Fated(self.lemming.id, fate));
    }

    fn put_out_fuse_and_report(&mut self, fate: Fate) {
        self.lemming.fuse = 0;
        self.report_fate(fate);
    }

    /// For a fate that no animation leads up to.
    pub fn die(&mut self, fate: Fate) {
        if self.lemming.is_in_play() {
            self.report_fate(fate);
        }
        self.leave(fate);
    }

    /// What is left of the turn still happens to it.
    pub fn leave(&mut self, fate: Fate) {
        if self.lemming.is_in_play() {
            self.lemming.departure = Some(Departure { frame: self.world.frame, fate });
            if fate == Fate::Saved {
                self.world.saved += 1;
                self.world.last_rescue = Some(self.world.frame);
            }
            self.world.note_loss_or_rescue(self.events);
        }
    }

    pub fn gain_field(&mut self) {
        self.lemming.has_field = true;
        self.lay_out_fields();
    }

    /// Everybody's fields are laid out anew, even if it had none.
    pub fn lose_field(&mut self) {
        self.lemming.has_field = false;
        self.lay_out_fields();
    }

    fn lay_out_fields(&mut self) {
        self.world.fields.lay_out(&self.lemming, &self.world.lemmings, &mut self.world.work);
    }

    pub fn has_room_for_field(&mut self) -> bool {
        let World { fields, work, .. } = self.world;
        Field::of(&self.lemming).corners().into_iter().all(|corner| fields.at(corner, work).is_none())
    }

    #[inline]
    pub fn is_solid(&mut self, ahead: i32, below: i32) -> bool {
        let at = self.lemming.offset(ahead, below);
        self.report_probe(at);
        self.world.terrain.solid().get(at.x, at.y)
    }

    #[inline]
    pub fn report_probe(&mut self, at: Point) {
        if self.observer.is_listening() {
            self.observer.probe(at, self.world.terrain.material(at));
        }
    }

    #[inline]
    pub fn is_grounded(&mut self) -> bool {
        self.is_solid(0, 0)
    }

    #[inline]
    pub fn is_any_solid(&mut self, ahead: i32, mut rows: RangeInclusive<i32>) -> bool {
        rows.any(|below| self.is_solid(ahead, below))
    }

    #[inline]
    pub fn is_any_air(&mut self, mut columns: RangeInclusive<i32>, below: i32) -> bool {
        columns.any(|ahead| !self.is_solid(ahead, below))
    }

    /// How far below the feet the ground is in a column, from -[`WALL`] to [`DROP`].
    #[inline]
    pub fn ground(&mut self, ahead: i32) -> i32 {
        let feet = self.lemming.offset(ahead, 0);
        let ground = ground_in(self.world.terrain.solid().column(feet.x, feet.y - WALL));
        if self.observer.is_listening() {
            let (step, pixels) = if ground > 0 { (1, DROP.min(ground + 1)) } else { (-1, (2 - ground).min(WALL + 1)) };
            for pixel in 0..pixels {
                self.report_probe(feet.offset(0, step * pixel));
            }
        }
        ground
    }

    /// Whether it can slide, and a pixel is the top of a wall that it would go down.
    #[inline]
    pub fn can_slide_off(&mut self, ahead: i32, below: i32) -> bool {
        if !self.lemming.can(Ability::Slide)
            || !self.world.map().columns().contains(&self.lemming.offset(ahead + 1, 0).x)
            || !self.is_solid(ahead, below)
        {
            return false;
        }
        for row in below..below + DROP {
            if self.is_solid(ahead + 1, row) {
                return false;
            } else if !self.is_solid(ahead, row) {
                break;
            }
        }
        true
    }

    pub fn let_itself_down(&mut self) {
        because!(self, "came to an edge and can slide, so let itself down");
        self.turn_and_change_to(Action::Dehoister);
    }

    pub fn is_facing_out(&self) -> bool {
        match self.lemming.direction {
            Direction::Left => self.lemming.x <= 0,
            Direction::Right => self.lemming.x >= self.world.map().width - 1,
        }
    }

    #[inline]
    pub fn obstacle(&mut self, tool: Tool, ahead: i32, below: i32) -> Option<Obstacle> {
        let at = self.lemming.offset(ahead, below);
        self.report_probe(at);
        tool.obstacle(&self.world.terrain, at, self.lemming.direction)
    }

    #[inline]
    pub fn can_cut(&mut self, tool: Tool, ahead: i32, below: i32) -> bool {
        let at = self.lemming.offset(ahead, below);
        self.is_solid(ahead, below) && tool.obstacle(&self.world.terrain, at, self.lemming.direction).is_none()
    }

    pub fn strike(&mut self, obstacle: Obstacle) {
        because!(self, "met {obstacle}, so stopped");
        if obstacle == Obstacle::Steel {
            self.events.push(Event::HitSteel(self.lemming.id));
        }
    }

    #[inline]
    pub fn triggers(&mut self, at: Point) -> EnumSet<Trigger> {
        if self.observer.is_listening() {
            let gadgets = &self.world.gadgets;
            let mut areas = gadgets.triggers().areas_at(at, &mut Default::default());
            self.observer.trigger_probe(at, areas.find_map(|area| zone_kind(gadgets, area.gadget)));
        }
        self.world.triggers_at(at)
    }

    #[inline]
    pub fn is_in(&mut self, trigger: Trigger) -> bool {
        self.triggers(self.lemming.position()).contains(trigger)
    }

    #[inline]
    pub fn is_water(&mut self, ahead: i32, below: i32) -> bool {
        self.triggers(self.lemming.offset(ahead, below)).contains(Trigger::Water)
    }

    pub fn has_open_water_above(&mut self) -> bool {
        self.is_water(0, -1) && !self.is_solid(0, -1)
    }

    /// The most pixels that it drops in an act.
    #[inline]
    pub fn falling_speed(&mut self) -> i32 {
        if self.is_in(Trigger::Updraft) { 2 } else { 3 }
    }

    pub fn build(&mut self, shape: &TwoWay, below: i32) {
        let Lemming { id, direction, .. } = self.lemming;
        self.world.work.spend(Operation::Edit, 1);
        let (mask, at) = (shape.facing(direction), self.lemming.offset(0, below));
        let shade = if self.lemming.action == Action::Petrifier { STONE_SHADE } else { self.lemming.count };
        self.world.terrain.shade_air(mask, at, shade);
        self.world.terrain.edit(mask, at, Change::Added, id, self.observer);
    }

    pub fn cut(&mut self, tool: Tool, shape: &TwoWay) {
        self.cut_at(tool, shape.facing(self.lemming.direction), self.lemming.position());
    }

    pub fn cut_at(&mut self, tool: Tool, mask: &Mask, at: Point) {
        let spared = tool.stopped_by(self.lemming.direction);
        self.world.work.spend(Operation::Edit, 1);
        self.world.terrain.edit_sparing(spared, mask, at, Change::Removed, self.lemming.id, self.observer);
    }
}
