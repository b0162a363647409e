//! The choices that steer one attempt. No one set of them suits all levels, so each attempt draws its own.

use fastrand::Rng;

use crate::chance::one_of;
use crate::moves::UNREACHABLE;

#[derive(Clone, Copy, Debug)]
pub struct Strategy {
    /// Whether the route may need skills that help only one lemming, though there are too few for all.
    pub counts_on_personal_skills: bool,
    /// How many lemmings look for the route together. With none, the crowd is tackled from the start.
    pub scout_count: usize,
    /// Whether the route must be one that others can follow.
    pub is_followed: bool,
    /// Whether that is asked from the start, and not only once a scout has got home.
    pub is_followed_at_once: bool,
    /// Whether scouts who are followed may use any skill.
    pub frees_leaders: bool,
    /// Whether the crowd must be fitted round a route that has been found, leaving it as it is.
    pub keeps_route: bool,
    pub skews_prices: bool,
    pub avoids_dead_ends: bool,
    /// Whether ideas that lead towards an exit are tried first.
    pub prefers_nearer: bool,
    /// Whether bridges and tunnels count before anyone uses them.
    pub credits_passages: bool,
    /// Whether plans that use different kinds of skill fall in different clusters.
    pub tells_skills_apart: bool,
    /// Whether some turns go to plans that look poor, but are unlike the rest.
    pub roams: bool,
    /// Whether a rollout stops as soon as too many have died.
    pub stops_at_heavy_loss: bool,
    /// So many frames of delay add one to a plan's cost.
    pub frames_per_cost: u32,
    /// How many of a sample of the crowd may be given skills.
    pub assignable: usize,
    /// How many more of it stand in for the rest.
    pub stand_ins: usize,
    /// What using up a skill's whole stock adds to a plan's cost.
    pub scarcity_cost: u32,
    /// What each visit to a cluster adds to the cost of the next. More means broader search.
    pub revisit_cost: u32,
    /// How much the leader's distance counts beside the crowd's, in sixteenths.
    pub leader_weight: u32,
    /// In a relay, whether a way that needs a skill which has run out counts as longer.
    pub minds_stock: bool,
    /// In a relay, whether jobs are made dearer if the shortest way needs too many of them.
    pub fits_prices: bool,
    /// In a relay, whether the worker makes for the far end of a job that must be done from there.
    pub seeks_far_job: bool,
    /// In a relay, how much a plan's own cost counts beside its distance.
    pub thrift: u32,
    /// In a relay, what it costs to bring in another worker where the crowd has been in danger.
    pub handover_cost: u32,
}

impl Strategy {
    /// For comparing plans from different attempts.
    pub const PLAIN: Self = Self {
        counts_on_personal_skills: false,
        scout_count: 1,
        is_followed: false,
        is_followed_at_once: false,
        frees_leaders: false,
        keeps_route: false,
        skews_prices: false,
        avoids_dead_ends: false,
        prefers_nearer: true,
        credits_passages: false,
        tells_skills_apart: false,
        roams: false,
        stops_at_heavy_loss: false,
        frames_per_cost: 32,
        assignable: 3,
        stand_ins: 2,
        scarcity_cost: 100,
        revisit_cost: 90,
        leader_weight: 8,
        minds_stock: false,
        fits_prices: false,
        seeks_far_job: false,
        thrift: 1,
        handover_cost: 0,
    };

    /// For a relay, and for the crowd that then takes its route.
    pub fn for_relay(rng: &mut Rng, tries_unusual: bool) -> Self {
        let usual = Self::draw(rng, tries_unusual);
        let frees_leaders = rng.bool();
        Self {
            frees_leaders,
            counts_on_personal_skills: false,
            credits_passages: frees_leaders,
            is_followed: true,
            avoids_dead_ends: tries_unusual && rng.u32(..3) > 0,
            minds_stock: rng.bool(),
            fits_prices: tries_unusual && rng.u32(..3) == 0,
            skews_prices: tries_unusual && rng.u32(..3) == 0,
            seeks_far_job: rng.u32(..4) > 0,
            scarcity_cost: one_of(rng, [100, 400, 400, 800]),
            handover_cost: one_of(rng, [100, UNREACHABLE, UNREACHABLE]),
            stops_at_heavy_loss: rng.bool(),
            frames_per_cost: one_of(rng, [8, 32, 32]),
            thrift: one_of(rng, [1, 1, 3]),
            leader_weight: one_of(rng, [2, 16, 32, 32, 64]),
            ..usual
        }
    }

    /// `tries_unusual` allows the choices that pay only once the obvious has failed.
    pub fn draw(rng: &mut Rng, tries_unusual: bool) -> Self {
        let mut chance = |in_four: u32| rng.u32(..4) < in_four;
        let switches = Self {
            counts_on_personal_skills: chance(1),
            is_followed: chance(2),
            is_followed_at_once: chance(2),
            frees_leaders: chance(3),
            keeps_route: chance(2),
            skews_prices: tries_unusual && chance(2),
            avoids_dead_ends: tries_unusual && chance(2),
            prefers_nearer: !(tries_unusual && chance(1)),
            tells_skills_apart: chance(1),
            roams: chance(2),
            credits_passages: chance(1),
            stops_at_heavy_loss: chance(2),
            ..Self::PLAIN
        };
        Self {
            is_followed: switches.is_followed || switches.credits_passages,
            is_followed_at_once: switches.is_followed_at_once || switches.credits_passages,
            scout_count: one_of(rng, [0, 1, 1, 1, 1, 1, 1, 1, 3, 4]),
            frames_per_cost: one_of(rng, [8, 16, 32]),
            assignable: one_of(rng, [3, 4, 4, 6]),
            stand_ins: one_of(rng, [1, 1, 2, 3]),
            scarcity_cost: one_of(rng, [25, 100, 400, 400]),
            revisit_cost: one_of(rng, [30, 90, 300, 300]),
            leader_weight: one_of(rng, [2, 8, 16, 32, 32]),
            ..switches
        }
    }
}
