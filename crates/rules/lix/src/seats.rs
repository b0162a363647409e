//! Dealing a level's hatches and goals to the teams.

use lemmus_engine::TeamId;

use crate::{Effect, Gadget};

/// Some of a game's teams.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TeamSet(u16);

impl TeamSet {
    pub fn only(team: TeamId) -> Self {
        Self(1 << team.0)
    }

    pub fn contains(self, team: TeamId) -> bool {
        self.0 >> team.0 & 1 != 0
    }

    pub fn add(&mut self, more: Self) {
        self.0 |= more.0;
    }

    pub fn iter(self) -> impl Iterator<Item = TeamId> {
        (0..(u16::BITS - self.0.leading_zeros()) as u8).map(TeamId).filter(move |&team| self.contains(team))
    }
}

/// The numbers of the hatches and goals that cannot be shared out evenly among so many teams. They are not in the game,
/// and are not to be drawn.
pub fn surplus_gadgets(gadgets: &[Gadget], teams: u8) -> Vec<usize> {
    let surplus = |mut numbers: Vec<usize>| numbers.split_off(count_kept(numbers.len(), teams.into()));
    hatches_and_goals(gadgets).into_iter().flat_map(surplus).collect()
}

/// For each gadget. `seats` are by team.
pub fn owners(gadgets: &[Gadget], seats: &[u8]) -> Vec<TeamSet> {
    let mut owners = vec![TeamSet::default(); gadgets.len()];
    for numbers in hatches_and_goals(gadgets).into_iter().filter(|numbers| !numbers.is_empty()) {
        let kept = &numbers[..count_kept(numbers.len(), seats.len())];
        for (team, &seat) in (0..).zip(seats) {
            for &number in kept.iter().skip(usize::from(seat) % kept.len()).step_by(seats.len()) {
                owners[number].add(TeamSet::only(TeamId(team)));
            }
        }
    }
    owners
}

fn hatches_and_goals(gadgets: &[Gadget]) -> [Vec<usize>; 2] {
    let numbers =
        |is_wanted: fn(Effect) -> bool| (0..gadgets.len()).filter(|&it| is_wanted(gadgets[it].effect)).collect();
    [numbers(|effect| matches!(effect, Effect::Hatch(_))), numbers(|effect| effect == Effect::Goal)]
}

/// Either each team has as many to itself, or each is shared by as many teams.
fn count_kept(count: usize, teams: usize) -> usize {
    (1..=count).rfind(|&kept| kept.is_multiple_of(teams) || teams.is_multiple_of(kept)).unwrap_or(0)
}
