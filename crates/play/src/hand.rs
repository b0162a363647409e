//! What the player holds and points at.

use lemmus_engine::{Direction, Game, LemmingId, Point, Pointer, Skill, TeamId};

use crate::aim::{Aim, Target, body_centre, frame_radius, neighbour};

/// How many points from a lemming a finger may land.
const FINGER_REACH: f32 = 36.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PointedAt {
    pub at: Point,
    /// Points of the screen to a map pixel.
    pub pixel_size: f32,
    pub device: Device,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Mouse { holds_right_button: bool },
    Finger,
}

#[derive(Clone, Debug, Default)]
pub struct Hand {
    /// What the panel's buttons have set.
    pub(crate) chosen: Aim,
    /// Keys that are held narrow the aim further.
    pub(crate) held: Aim,
    /// What was in hand when the inspector opened.
    skill_put_down: Option<Skill>,
    pub(crate) pointing: Option<PointedAt>,
    /// Where the player last pointed, so that the ruler stays when a finger lifts.
    last_pointed: Option<Point>,
    /// The lemming chosen by keys, until the pointer moves.
    pub(crate) marked: Option<LemmingId>,
    /// The lemming that a hint asks for in this very frame. It goes before any other at its place.
    hinted: Option<LemmingId>,
    /// The last idle lemming that the mouse was over, which the right-click glitch of DOS picks from afar.
    last_walker: Option<LemmingId>,
}

impl Hand {
    pub(crate) fn holding(skill: Option<Skill>, team: Option<TeamId>) -> Self {
        Self { chosen: Aim { skill, team, ..Aim::default() }, ..Self::default() }
    }

    pub fn aim(&self) -> Aim {
        let walkers_only = self.chosen.walkers_only || self.held.walkers_only || self.holds_right_button();
        let unskilled_only = self.chosen.unskilled_only || self.held.unskilled_only;
        Aim { facing: self.held.facing.or(self.chosen.facing), walkers_only, unskilled_only, ..self.chosen }
    }

    pub fn marked(&self) -> Option<LemmingId> {
        self.marked
    }

    pub fn hinted(&self) -> Option<LemmingId> {
        self.hinted
    }

    pub fn last_pointed(&self) -> Option<Point> {
        self.last_pointed
    }

    /// The lemming that is marked, or else pointed at.
    pub fn target(&self, game: &Game) -> Option<Target> {
        let aim = self.aim();
        if let Some(lemming) = self.marked {
            return aim.on(game, lemming);
        }
        let PointedAt { at, pixel_size, device } = self.pointing?;
        let reach = match device {
            Device::Finger => ((FINGER_REACH / pixel_size) as i32).max(game.profile().body_height),
            Device::Mouse { .. } => frame_radius(game) + 1,
        };
        let hinted = self.hinted.and_then(|lemming| aim.on(game, lemming));
        if hinted.is_some_and(|hinted| is_within(game, at, body_centre(game, &hinted.lemming), reach)) {
            return hinted;
        }
        match device {
            Device::Finger => aim.nearest(game, at, reach),
            Device::Mouse { holds_right_button } => {
                let last_walker = self.last_walker.filter(|_| holds_right_button);
                aim.under_cursor(game, at, (pixel_size as i32).max(1), last_walker)
            }
        }
    }

    /// The lemming that the key for assigning means.
    pub(crate) fn target_of_key(&self, game: &Game) -> Option<Target> {
        self.target(game).or_else(|| self.aim().on(game, self.hinted?))
    }

    /// Remembers what is under the pointer now.
    pub(crate) fn look(&mut self, game: &Game) {
        if let Some(PointedAt { at, device: Device::Mouse { .. }, .. }) = self.pointing
            && let Some(idle) = game.choose(Pointer { prefer_walkers: true, ..Pointer::at(at) }, None)
        {
            self.last_walker = Some(idle.lemming);
        }
        let feet = self.marked.and_then(|_| self.target(game)).map(|target| target.lemming.position);
        self.last_pointed = feet.or(self.pointing.map(|pointing| pointing.at)).or(self.last_pointed);
    }

    pub(crate) fn mark_neighbour(&mut self, game: &Game, side: Direction) {
        self.marked = neighbour(game, &self.aim(), self.marked, side);
    }

    /// A lemming is marked as its moment comes.
    pub(crate) fn set_hinted(&mut self, lemming: Option<LemmingId>) {
        if lemming.is_some() && lemming != self.hinted {
            self.marked = lemming;
        }
        self.hinted = lemming;
    }

    pub(crate) fn put_skill_down(&mut self) {
        self.skill_put_down = self.chosen.skill.take();
    }

    pub(crate) fn take_skill_up_again(&mut self) {
        self.chosen.skill = self.chosen.skill.or(self.skill_put_down);
    }

    pub(crate) fn toggle_facing(&mut self, facing: Direction) {
        self.chosen.facing = if self.chosen.facing == Some(facing) { None } else { Some(facing) };
    }

    pub(crate) fn face_any_way(&mut self) {
        (self.chosen.facing, self.held.facing) = (None, None);
    }

    /// It takes the place of walkers only.
    pub(crate) fn toggle_unskilled_only(&mut self) {
        self.chosen.unskilled_only ^= true;
        self.chosen.walkers_only = false;
    }

    fn holds_right_button(&self) -> bool {
        self.pointing.is_some_and(|pointing| pointing.device == Device::Mouse { holds_right_button: true })
    }
}

/// A place that is off the map, and so out of sight, counts as at the nearest edge.
fn is_within(game: &Game, pointer: Point, place: Point, reach: i32) -> bool {
    let topology = game.terrain().topology();
    let place = topology.wrap(place);
    let place = Point::new(place.x.clamp(0, topology.width - 1), place.y.clamp(0, topology.height - 1));
    let offset = topology.offset(pointer, place);
    offset.x.abs().max(offset.y.abs()) <= reach
}
