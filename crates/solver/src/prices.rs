//! What each kind of move adds to a distance, beside the time that it takes.

use fastrand::Rng;
use lemmus_engine::Skill;

use crate::Allowance;
use crate::chance::one_of;
use crate::distance::{Distance, UNREACHABLE};
use crate::ways::{Means, Way};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prices {
    by_means: [Distance; Means::Climb as usize + 1],
    fatal_fall: Distance,
}

impl Prices {
    /// Scarce skills are dear. `pace` is the frames that a walker takes to cross a cell.
    pub fn new(allowance: &Allowance, pace: u32) -> Self {
        const BRIDGE: u32 = 5;
        const TUNNEL: u32 = 4;
        const MAKESHIFT: u32 = 10;
        let has = |skill| allowance.stock(skill) > 0;
        // A skill that is missing is dear rather than forbidden, since tricks often stand in for it.
        let price = |skill, base: u32| match allowance.stock(skill) {
            0 => 8 * base,
            stock => base + 2 * base / stock,
        };
        let bomb = |least: u32, skill| least.min(price(skill, MAKESHIFT));
        let tunnel = |skill| {
            pace * [Skill::Bomber, Skill::Imploder, Skill::Exploder].into_iter().fold(price(skill, TUNNEL), bomb)
        };
        let turn = match (has(Skill::Walker), has(Skill::Blocker)) {
            (true, _) => 30,
            (false, true) => 100,
            (false, false) => 150,
        };

        let mut prices = Self { by_means: Default::default(), fatal_fall: if has(Skill::Floater) { 40 } else { 1200 } };
        for (means, price) in [
            (Means::Turn, turn),
            (Means::Build, 2 * pace * price(Skill::Builder, BRIDGE).min(price(Skill::Cuber, MAKESHIFT))),
            (Means::Platform, pace * price(Skill::Platformer, BRIDGE)),
            (Means::Jump, if has(Skill::Jumper) { price(Skill::Jumper, 50) } else { UNREACHABLE }),
            (Means::Bash, tunnel(Skill::Basher)),
            (Means::Mine, 2 * pace * price(Skill::Miner, TUNNEL)),
            (Means::Dig, tunnel(Skill::Digger)),
            (Means::MineBack, UNREACHABLE),
            (Means::BuildBack, UNREACHABLE),
            (Means::Climb, if has(Skill::Climber) { 30 } else { UNREACHABLE }),
        ] {
            prices.by_means[means as usize] = price;
        }
        prices
    }

    /// Counts on someone getting ahead and working back to the others.
    pub fn with_work_from_beyond(mut self) -> Self {
        for (back, forth) in [(Means::MineBack, Means::Mine), (Means::BuildBack, Means::Build)] {
            self.by_means[back as usize] = self.by_means[forth as usize] * 3 / 2;
        }
        self
    }

    /// Makes some kinds of move several times dearer, so that another route looks best.
    pub fn skewed(mut self, rng: &mut Rng) -> Self {
        for price in self.by_means.iter_mut().chain([&mut self.fatal_fall]) {
            *price *= one_of(rng, [1, 1, 1, 2, 4]);
        }
        self
    }

    #[inline]
    pub fn of(&self, way: &Way) -> Distance {
        let fall = if way.ends_in_fatal_fall { self.fatal_fall } else { 0 };
        Distance::from(way.frames) + self.by_means[way.means as usize] + fall
    }
}
