//! Which lix comes out when.

use lemmus_engine::{Frame, LemmingId, TeamId};

use crate::Setup;
use crate::gadgets::Gadgets;
use crate::lix::Lix;

/// A lix's *place* is her number in the order of release through all teams.
pub struct Schedule {
    /// By place: how long after the game's first release she comes.
    waits: Vec<Frame>,
    /// By team, and then by her number in it.
    places: Vec<Vec<usize>>,
}

impl Schedule {
    /// With the lixes, by place.
    pub fn draw_up(setup: &Setup, gadgets: &Gadgets) -> (Self, Box<[Lix]>) {
        let mut lixes = Vec::new();
        for team in setup.teams() {
            let (delay, first) = (setup.handicap_of(team).delay.max(0) as Frame, LemmingId::of(team, 0).0);
            let hatches: Vec<_> = gadgets.hatches_of(team).collect();
            for (number, &(at, facing)) in (0..setup.lixes_of(team)).zip(hatches.iter().cycle()) {
                let wait = setup.spawn_interval.max(1).saturating_mul(number.into()).saturating_add(delay);
                lixes.push((wait, Lix::in_hatch(LemmingId(first + number), team, at, facing)));
            }
        }
        lixes.sort_by_key(|&(wait, _)| wait);
        let mut places = vec![Vec::new(); setup.teams().count()];
        for (place, (_, lix)) in lixes.iter().enumerate() {
            places[lix.team.index()].push(place);
        }
        let (waits, lixes): (_, Vec<_>) = lixes.into_iter().unzip();
        (Self { waits, places }, lixes.into())
    }

    #[inline]
    pub fn wait(&self, place: usize) -> Option<Frame> {
        self.waits.get(place).copied()
    }

    #[inline]
    pub fn place_of(&self, id: LemmingId) -> Option<usize> {
        match &self.places[..] {
            [_] => Some(id.index()),
            teams => teams.get(id.team().index())?.get(usize::from(id.number())).copied(),
        }
    }

    pub fn total_of(&self, team: TeamId) -> u32 {
        self.places[team.index()].len() as u32
    }

    /// How many of the first so many places are a team's.
    pub fn share_of(&self, team: TeamId, count: usize) -> u32 {
        self.places[team.index()].partition_point(|&place| place < count) as u32
    }
}
