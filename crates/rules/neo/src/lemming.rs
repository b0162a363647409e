//! All that the rules know of one lemming.

use enumset::EnumSet;
use lemmus_engine::{Abilities, Beam, Departure, Direction, Extras, LemmingId, Nature, Point, TeamId, Transit};

use crate::action::Action;
use crate::setup::{Ability, Traits};

/// The most pixels that a faller can count and live.
pub const SAFE_FALL: i16 = 62;
/// The acts after which a sleeper no longer keeps play going.
const FALLING_ASLEEP: u32 = 19;

/// A gadget's place in the level's list.
pub type GadgetNumber = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lemming {
    pub id: LemmingId,
    /// When it stands, the top pixel of the floor.
    pub x: i32,
    pub y: i32,
    pub direction: Direction,
    pub action: Action,
    pub pose: u8,
    /// As the pose, but it never starts again.
    pub age: u32,
    /// Set on taking up an action. Climbers, hoisters, fencers and diggers start differently than they go on.
    pub is_fresh: bool,
    /// What it was at the start of its last act.
    pub began_as: Action,
    pub abilities: EnumSet<Ability>,
    pub is_zombie: bool,
    pub is_neutral: bool,
    pub has_said_oh_no: bool,
    /// 0 if none is lit.
    pub fuse: u8,
    pub turns_to_stone: bool,
    pub has_field: bool,
    pub journey: Option<GadgetJourney>,
    /// These do not act on it again until it has left them.
    pub last_portal: Option<GadgetNumber>,
    pub last_splitter: Option<GadgetNumber>,
    pub departure: Option<Departure>,

    /// An ascender's height, a jumper's stage, a worker's bricks, a laserer's patience or a disarmer's acts to go.
    pub count: u8,
    /// Decides whether a fall kills.
    pub fallen: i16,
    /// Opens umbrellas. Unlike `fallen`, an updraft does not reset it.
    pub fallen_in_all: i16,
    pub is_on_first_fall: bool,
    /// A walker that was turned against a push, and has been set back a pixel to make up for it.
    pub is_held: bool,
    /// A builder or platformer that came out of a teleporter or portal in mid-brick.
    pub is_stalled: bool,
    /// Whether a platformer's or stacker's last brick was of any use.
    pub has_laid: bool,
    pub has_low_stack: bool,
    /// What a disarmer goes on as.
    pub resumes_as: Action,
    /// The row of the edge that a dehoister hangs from.
    pub grip: Option<i32>,
    /// How many places a laser's tip has gone, and whether it hit.
    pub laser: Option<(u8, bool)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GadgetJourney {
    Teleporter,
    Receiver(GadgetNumber),
    Portal { entered: GadgetNumber, stage: u8 },
}

impl Lemming {
    /// It starts as a faller.
    pub fn new(id: LemmingId, at: Point, traits: Traits) -> Self {
        Self {
            id,
            x: at.x,
            y: at.y,
            direction: traits.direction,
            action: Action::Faller,
            pose: 0,
            age: 0,
            is_fresh: true,
            began_as: Action::Faller,
            abilities: traits.abilities,
            is_zombie: traits.is_zombie,
            is_neutral: traits.is_neutral,
            has_said_oh_no: false,
            fuse: 0,
            turns_to_stone: false,
            has_field: false,
            journey: None,
            last_portal: None,
            last_splitter: None,
            departure: None,
            count: 0,
            fallen: 1,
            fallen_in_all: 1,
            is_on_first_fall: true,
            is_held: false,
            is_stalled: false,
            has_laid: false,
            has_low_stack: false,
            resumes_as: Action::Walker,
            grip: None,
            laser: None,
        }
    }

    #[inline]
    pub fn position(&self) -> Point {
        Point::new(self.x, self.y)
    }

    #[inline]
    pub fn offset(&self, ahead: i32, below: i32) -> Point {
        Point::new(self.x + ahead * self.direction.sign(), self.y + below)
    }

    #[inline]
    pub fn move_to(&mut self, at: Point) {
        (self.x, self.y) = (at.x, at.y);
    }

    #[inline]
    pub fn move_by(&mut self, ahead: i32, below: i32) {
        self.move_to(self.offset(ahead, below));
    }

    #[inline]
    pub fn turn(&mut self) {
        self.direction = self.direction.opposite();
    }

    #[inline]
    pub fn set_pose(&mut self, pose: u8) {
        (self.pose, self.age) = (pose, pose.into());
    }

    #[inline]
    pub fn set_fallen(&mut self, pixels: i16) {
        (self.fallen, self.fallen_in_all) = (pixels, pixels);
    }

    #[inline]
    pub fn count_fall(&mut self, pixels: i16) {
        self.fallen = self.fallen.saturating_add(pixels);
        self.fallen_in_all = self.fallen_in_all.saturating_add(pixels);
    }

    #[inline]
    pub fn can(&self, ability: Ability) -> bool {
        self.abilities.contains(ability)
    }

    #[inline]
    pub fn survives_falls(&self) -> bool {
        !self.abilities.is_disjoint(Ability::Float | Ability::Glide)
    }

    /// A lemming cannot be given both ways of falling slowly.
    pub fn can_gain(&self, ability: Ability) -> bool {
        match ability {
            Ability::Float | Ability::Glide => !self.survives_falls(),
            _ => !self.can(ability),
        }
    }

    #[inline]
    pub fn is_in_play(&self) -> bool {
        self.departure.is_none()
    }

    pub fn takes_orders(&self) -> bool {
        !(self.is_zombie || self.is_neutral || self.has_said_oh_no)
    }

    pub fn is_in_headcount(&self) -> bool {
        !(self.is_zombie || self.action == Action::Sleeper && self.age >= FALLING_ASLEEP)
    }

    pub fn nature(&self) -> Nature {
        match (self.is_zombie, self.is_neutral) {
            (true, _) => Nature::Zombie,
            (false, true) => Nature::Neutral,
            (false, false) => Nature::Normal,
        }
    }

    /// Where a laser's tip is after going so many places.
    #[inline]
    pub fn laser_tip(&self, places: u8) -> Point {
        self.offset(2 + i32::from(places), -5 - i32::from(places))
    }

    /// With its counters cut to what the future depends on, so that a lemming that goes round and round compares equal.
    pub fn for_hashing(&self) -> Self {
        let is_falling = self.action == Action::Faller;
        let capped = |pixels: i16| if is_falling { pixels.min(SAFE_FALL + 1) } else { 0 };
        Self {
            age: if self.action == Action::Sleeper { self.age.min(FALLING_ASLEEP) } else { 0 },
            fallen: capped(self.fallen),
            fallen_in_all: capped(self.fallen_in_all),
            began_as: if self.journey.is_some() { self.began_as } else { self.action },
            ..*self
        }
    }

    pub fn view(&self) -> lemmus_engine::Lemming {
        let lays_bricks = matches!(self.action, Action::Builder | Action::Platformer | Action::Stacker);
        lemmus_engine::Lemming {
            id: self.id,
            team: TeamId::FIRST,
            position: self.position(),
            direction: self.direction,
            action: self.action.view(),
            picture: if self.action == Action::Jumper { self.count } else { self.pose },
            abilities: Abilities {
                climbs: self.can(Ability::Climb),
                floats: self.can(Ability::Float),
                runs: false,
                slides: self.can(Ability::Slide),
                swims: self.can(Ability::Swim),
                glides: self.can(Ability::Glide),
                disarms: self.can(Ability::Disarm),
            },
            fuse: (self.fuse > 0).then_some(self.fuse),
            bricks: lays_bricks.then_some(self.count.into()),
            fallen: (self.action == Action::Faller).then_some(self.fallen.max(0) as u16),
            extras: Extras {
                nature: self.nature(),
                transit: self.journey.map(|journey| match journey {
                    GadgetJourney::Teleporter | GadgetJourney::Receiver(_) => Transit::Teleporter,
                    GadgetJourney::Portal { stage, .. } => Transit::Portal(stage),
                }),
                beam: self.laser.map(|(places, has_hit)| Beam { tip: self.laser_tip(places), has_hit }),
                age: self.age,
            },
            departure: self.departure,
        }
    }
}
