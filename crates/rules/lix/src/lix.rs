//! One lix.

use lemmus_engine::{Abilities, Departure, Direction, Lemming, LemmingId, Point, TeamId};

use crate::activity::{Activity, Faller, Speed};
use crate::gadgets::Marks;
use crate::{Bomb, FUSE};

#[derive(Clone, Copy, Debug, Hash)]
pub struct Lix {
    pub id: LemmingId,
    pub team: TeamId,
    /// Inside her foot, two rows above the floor. x is even.
    pub position: Point,
    pub facing: Direction,
    pub activity: Activity,
    /// Which of the activity's pictures shows. It is also the activity's clock, and -1 just after an assignment.
    pub pose: i8,
    pub abilities: Abilities,
    /// The bomb that she will be.
    pub primed: Option<Bomb>,
    /// In how many frames she goes off. It stays 0 where bombs are instant.
    pub fuse: u8,
    pub pending_fling: Option<PendingFling>,
    pub blocked: Blocked,
    /// The gadgets that her foot is in, or has passed through since her last act.
    pub touched: Marks,
    pub departure: Option<Departure>,
}

/// The bats and blasts that have hit her in this frame, and have yet to launch her.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct PendingFling {
    pub speed: Speed,
    has_own_teams: bool,
}

/// What blockers have done to her in this frame.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Blocked {
    pub on_her_left: bool,
    pub on_her_right: bool,
    pub turned: bool,
}

impl Blocked {
    /// Between two blockers she does all that she would do, but on the spot.
    pub fn is_pinned(self) -> bool {
        self.on_her_left && self.on_her_right
    }
}

impl Lix {
    pub fn in_hatch(id: LemmingId, team: TeamId, position: Point, facing: Direction) -> Self {
        Self {
            id,
            team,
            position,
            facing,
            activity: Activity::Faller(Faller::after(0)),
            pose: 4,
            abilities: Abilities::default(),
            primed: None,
            fuse: 0,
            pending_fling: None,
            blocked: Blocked::default(),
            touched: Marks::empty(),
            departure: None,
        }
    }

    pub fn is_in_play(&self) -> bool {
        self.departure.is_none()
    }

    /// In play, and not just acting out her end.
    pub fn is_alive(&self) -> bool {
        self.is_in_play() && !self.activity.is_final()
    }

    pub fn is_swinging_bat(&self) -> bool {
        matches!(self.activity, Activity::Batter) && self.pose == 2
    }

    /// This is before the frame's fuses burn down, so hers is one longer.
    pub fn prime(&mut self, bomb: Bomb, has_fuse: bool) {
        (self.primed, self.fuse) = (Some(bomb), if has_fuse { FUSE + 1 } else { 0 });
    }

    pub fn is_going_off(&self) -> bool {
        self.primed.is_some() && self.fuse == 0 && self.is_alive()
    }

    /// Hits add up, but of those from her own team only the first counts.
    pub fn hit(&mut self, speed: Speed, by: TeamId) {
        let pending = self.pending_fling.get_or_insert_default();
        if by != self.team || !std::mem::replace(&mut pending.has_own_teams, true) {
            pending.speed = pending.speed.plus(speed.x.into(), speed.y.into());
        }
    }

    pub fn as_lemming(&self) -> Lemming {
        Lemming {
            id: self.id,
            team: self.team,
            position: self.position,
            direction: self.facing,
            action: self.activity.action(),
            picture: self.pose.max(0) as u8,
            abilities: self.abilities,
            fuse: (self.primed.is_some() && self.is_alive()).then_some(self.fuse.max(1)),
            bricks: self.activity.bricks().map(|bricks| bricks.total()),
            fallen: self.activity.fallen(),
            extras: lemmus_engine::Extras::default(),
            departure: self.departure,
        }
    }
}
