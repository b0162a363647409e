//! One lix.

use lemmus_engine::{Abilities, Departure, Direction, Lemming, LemmingId, Point, TeamId};

use crate::Bomb;
use crate::activity::{Activity, Faller, Speed};
use crate::gadgets::Marks;

#[derive(Clone, Copy, Debug, Hash)]
pub struct Lix {
    pub id: LemmingId,
    /// Inside her foot, two rows above the floor. x is even.
    pub position: Point,
    pub facing: Direction,
    pub activity: Activity,
    /// Which of the activity's pictures shows. It is also the activity's clock, and -1 just after an assignment.
    pub pose: i8,
    pub abilities: Abilities,
    /// The bomb that she will be in the coming frame.
    pub primed: Option<Bomb>,
    /// A bat or blast that has hit her in this frame, and has yet to launch her.
    pub pending_fling: Option<Speed>,
    pub blocked: Blocked,
    /// The gadgets that her foot is in, or has passed through since her last act.
    pub touched: Marks,
    pub departure: Option<Departure>,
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
    pub fn in_hatch(id: LemmingId, position: Point, facing: Direction) -> Self {
        Self {
            id,
            position,
            facing,
            activity: Activity::Faller(Faller::after(0)),
            pose: 4,
            abilities: Abilities::default(),
            primed: None,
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

    /// Only the first hit of a frame counts.
    pub fn hit(&mut self, speed: Speed) {
        self.pending_fling.get_or_insert(speed);
    }

    pub fn as_lemming(&self) -> Lemming {
        Lemming {
            id: self.id,
            team: TeamId::FIRST,
            position: self.position,
            direction: self.facing,
            action: self.activity.action(),
            picture: self.pose.max(0) as u8,
            abilities: self.abilities,
            fuse: (self.primed.is_some() && self.is_alive()).then_some(1),
            bricks: self.activity.bricks().map(|bricks| bricks.total()),
            fallen: self.activity.fallen(),
            extras: lemmus_engine::Extras::default(),
            departure: self.departure,
        }
    }
}

/// Every lix who is out, but for the one whose turn it is.
#[derive(Default)]
pub struct Others<'a> {
    earlier: &'a mut [Lix],
    later: &'a mut [Lix],
}

impl<'a> Others<'a> {
    #[inline]
    pub fn split(lixes: &'a mut [Lix], index: usize) -> (&'a mut Lix, Self) {
        let (earlier, rest) = lixes.split_at_mut(index);
        let (lix, later) = rest.split_first_mut().expect("the index is that of a lix");
        (lix, Self { earlier, later })
    }

    /// Visits the living ones for whom `reaches` gives something.
    #[inline]
    pub fn each_within<T>(self, reaches: impl Fn(&Lix) -> Option<T>, mut visit: impl FnMut(&mut Lix, T)) {
        for lixes in [self.earlier, self.later] {
            for lix in lixes {
                if let Some(found) = reaches(lix).filter(|_| lix.is_alive()) {
                    visit(lix, found);
                }
            }
        }
    }
}
