//! The tastes of one attempt. No one setting suits all levels, so each attempt draws its own.

use fastrand::Rng;

use crate::chance::one_of;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// Whether the route may need skills that help only one lemming, though there are too few for all.
    pub counts_on_personal_skills: bool,
    /// How many lemmings look for the route together. With none, the crowd is tackled from the start.
    pub team: usize,
    /// Whether the route must be one that others can follow.
    pub is_followed: bool,
    /// Whether that is asked from the start, and not only once a scout has got home.
    pub is_followed_at_once: bool,
    /// Whether scouts who are followed may use any skill.
    pub frees_leaders: bool,
    /// Whether the crowd must be fitted round a route that has been found, leaving it as it is.
    pub keeps_route: bool,
    pub skews_prices: bool,
    pub avoids_snags: bool,
    /// How many ideas of earlier attempts it must do without.
    pub taboos: usize,
    /// Whether ideas that lead towards an exit are tried first.
    pub heeds_promise: bool,
    /// Whether bridges and tunnels count before anyone uses them.
    pub credits_works: bool,
    /// Whether a route must suit followers from every hatch, and not just from the scouts' own.
    pub serves_all_hatches: bool,
    /// Whether plans that use different kinds of skill fall in different niches.
    pub tells_skills_apart: bool,
    /// Whether a rollout stops as soon as too many have died.
    pub stops_at_doom: bool,
    /// So many frames of delay add one to a plan's cost.
    pub leisure: u32,
    /// How many of a sample of the crowd may be given skills.
    pub actors: usize,
    /// How many of it stand for the rest.
    pub extras: usize,
    /// What using up a skill's whole stock adds to a plan's cost.
    pub thrift: u32,
    /// What each visit to a niche adds to the cost of the next. More means broader search.
    pub restlessness: u32,
    /// How much the leader's distance counts beside the crowd's, in sixteenths.
    pub leader_weight: u32,
}

impl Style {
    /// For comparing plans from different attempts.
    pub const PLAIN: Self = Self {
        counts_on_personal_skills: false,
        team: 1,
        is_followed: false,
        is_followed_at_once: false,
        frees_leaders: false,
        keeps_route: false,
        skews_prices: false,
        avoids_snags: false,
        taboos: 0,
        heeds_promise: true,
        credits_works: false,
        serves_all_hatches: false,
        tells_skills_apart: false,
        stops_at_doom: false,
        leisure: 32,
        actors: 3,
        extras: 2,
        thrift: 100,
        restlessness: 90,
        leader_weight: 8,
    };

    /// `is_wayward` allows the tastes that pay only once the obvious has failed.
    pub fn draw(rng: &mut Rng, is_wayward: bool) -> Self {
        let mut chance = |in_four: u32| rng.u32(..4) < in_four;
        let plain_numbers = Self {
            counts_on_personal_skills: chance(1),
            is_followed: chance(1),
            is_followed_at_once: chance(2),
            frees_leaders: chance(3),
            keeps_route: chance(2),
            skews_prices: is_wayward && chance(2),
            avoids_snags: is_wayward && chance(2),
            heeds_promise: !(is_wayward && chance(1)),
            tells_skills_apart: chance(2),
            credits_works: chance(1),
            serves_all_hatches: chance(1),
            stops_at_doom: chance(1),
            ..Self::PLAIN
        };
        Self {
            is_followed: plain_numbers.is_followed || plain_numbers.credits_works,
            team: one_of(rng, [0, 1, 1, 1, 1, 1, 3, 5]),
            taboos: if is_wayward { one_of(rng, [0, 0, 0, 0, 0, 1, 2, 3]) } else { 0 },
            leisure: one_of(rng, [8, 32, 64]),
            actors: one_of(rng, [3, 3, 4, 6]),
            extras: one_of(rng, [1, 2, 3]),
            thrift: one_of(rng, [25, 100, 400, 400]),
            restlessness: one_of(rng, [30, 90, 300]),
            leader_weight: one_of(rng, [2, 8, 16, 32]),
            ..plain_numbers
        }
    }
}
