//! The tastes of one attempt. No one setting suits all levels, so each attempt draws its own.

use fastrand::Rng;

use crate::distance::Prices;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// Whether the route is kept free of skills that help only one lemming, unless there are enough for all.
    pub shuns_personal_skills: bool,
    /// How many lemmings look for the route together. With none, the crowd is tackled from the start.
    pub team: usize,
    /// Whether the route must be one that others can follow.
    pub is_followed: bool,
    pub is_followed_at_once: bool,
    pub prices: Prices,
    /// Whether a rollout stops as soon as too many have died.
    pub stops_at_doom: bool,
    /// So many frames of delay add one to a plan's cost.
    pub leisure: u32,
    pub actors: usize,
    pub extras: usize,
    /// What using up a skill's whole stock adds to a plan's cost.
    pub thrift: u32,
    /// What each visit to a niche adds to the cost of the next. More means broader search.
    pub restlessness: u32,
    /// How much the leader's distance counts beside the crowd's, in sixteenths.
    pub leader_weight: u32,
}

impl Style {
    pub fn draw(rng: &mut Rng) -> Self {
        let mut one_of = |choices: &[u32]| choices[rng.usize(..choices.len())];
        Self {
            shuns_personal_skills: one_of(&[1, 1, 0]) == 1,
            team: one_of(&[0, 1, 1, 1, 1, 3, 5]) as usize,
            is_followed: one_of(&[0, 1, 2, 3]) < 2,
            is_followed_at_once: one_of(&[0, 1, 2, 3]) < 2,
            prices: Prices { build: 5, tunnel: 4, turn: 100 },
            stops_at_doom: one_of(&[0, 1, 2, 3]) < 3,
            leisure: one_of(&[8, 16, 32]),
            actors: one_of(&[3, 4, 5, 7]) as usize,
            extras: one_of(&[2, 3, 4]) as usize,
            thrift: one_of(&[100, 200, 400, 800]),
            restlessness: one_of(&[30, 90, 300]),
            leader_weight: one_of(&[8, 16, 32]),
        }
    }
}
