//! What each kind of move adds to a distance, beside the time that it takes.

use fastrand::Rng;
use lemmus_engine::Abilities;
use strum::EnumCount;

use crate::allowance::Allowance;
use crate::chance::one_of;
use crate::moves::{Distance, Move, MoveKind, UNREACHABLE};
use crate::skills::{Role, SkillTable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Prices {
    by_kind: [Distance; MoveKind::COUNT],
    /// What beginning a job adds, however short the job is.
    to_begin: [Distance; MoveKind::COUNT],
    fatal_fall: Distance,
    /// For each cell of a trap.
    pub trap: u16,
}

impl Prices {
    /// Scarce skills are dear. `pace` is the frames that a walker takes to cross a cell.
    pub fn new(allowance: &Allowance, born_with: Abilities, skills: &SkillTable, pace: u32) -> Self {
        const BRIDGE: u32 = 5;
        const TUNNEL: u32 = 4;
        const MAKESHIFT: u32 = 14;
        let has = |role| allowance.stock_for(role, skills) > 0;
        // A skill that is missing is dear rather than forbidden, since tricks often stand in for it.
        let price = |role, base: u32| match allowance.stock_for(role, skills) {
            0 => 8 * base,
            stock => base + 2 * base / stock,
        };
        let tunnel = |role| pace * price(role, TUNNEL).min(price(Role::Bomb, MAKESHIFT));
        let (turn, turn_at_work) =
            match (has(Role::Turning), has(Role::Blocking) || has(Role::Wall) || has(Role::Cloning)) {
                (true, _) => (30, 30),
                (false, true) => (100, 300),
                (false, false) => (150, 900),
            };

        let falls_safely = has(Role::SafeFalling) || born_with.floats || born_with.glides;
        let mut prices = Self {
            by_kind: Default::default(),
            to_begin: Default::default(),
            fatal_fall: if falls_safely { 40 } else { 1200 },
            trap: if has(Role::Disarming) || born_with.disarms { 4 } else { 80 },
        };
        let makeshift_step = price(Role::SteppingStone, MAKESHIFT).min(price(Role::Wall, MAKESHIFT));
        for (kind, price) in [
            (MoveKind::Turn, turn),
            (MoveKind::TurnAtWork, turn_at_work),
            (MoveKind::Build, 2 * pace * price(Role::RisingBridge, BRIDGE).min(makeshift_step)),
            (MoveKind::Platform, pace * price(Role::LevelBridge, BRIDGE)),
            (MoveKind::Jump, if has(Role::Leap) { price(Role::Leap, 50) } else { UNREACHABLE }),
            (MoveKind::Bash, tunnel(Role::LevelTunnel)),
            (MoveKind::Mine, 2 * pace * price(Role::SlopingTunnel, TUNNEL)),
            (MoveKind::Dig, tunnel(Role::Shaft)),
            (MoveKind::MineBack, UNREACHABLE),
            (MoveKind::BuildBack, UNREACHABLE),
            (MoveKind::BashBack, UNREACHABLE),
            (MoveKind::Climb, if has(Role::Climbing) || born_with.climbs { 30 } else { UNREACHABLE }),
            (MoveKind::Fence, 2 * pace * price(Role::RisingTunnel, TUNNEL)),
            (MoveKind::Hang, if has(Role::Hanging) { pace } else { UNREACHABLE }),
            (MoveKind::Swim, if has(Role::Swimming) || born_with.swims { 0 } else { UNREACHABLE }),
        ] {
            prices.by_kind[kind as usize] = price;
        }
        for (kind, role) in MoveKind::JOBS {
            let makeshift = match role {
                Role::RisingBridge => has(Role::SteppingStone) || has(Role::Wall),
                Role::LevelBridge => has(Role::SteppingStone),
                Role::RisingTunnel => false,
                _ => has(Role::Bomb),
            };
            prices.to_begin[kind as usize] = match allowance.stock_for(role, skills) {
                0 if makeshift => 100,
                0 => 400,
                stock => 15 + 45 / stock,
            };
        }
        prices
    }

    /// Counts on someone getting ahead and working back to the others.
    pub fn with_work_from_far_side(mut self) -> Self {
        for back in MoveKind::BACKWARDS {
            self.by_kind[back as usize] = self.by_kind[back.forwards() as usize] * 3 / 2;
        }
        self
    }

    /// Makes these kinds of job dearer, once for each time that they are listed.
    pub fn with_surcharges(mut self, kinds: &[MoveKind]) -> Self {
        for &kind in kinds {
            self.by_kind[kind as usize] = self.by_kind[kind as usize] * 7 / 4;
            self.to_begin[kind as usize] *= 2;
        }
        self
    }

    /// Makes some kinds of move several times dearer, so that another route looks best.
    pub fn skewed(mut self, rng: &mut Rng) -> Self {
        for price in self.by_kind.iter_mut().chain([&mut self.fatal_fall]) {
            *price *= one_of(rng, [1, 1, 1, 2, 4]);
        }
        self
    }

    #[inline]
    pub fn of(&self, edge: &Move) -> Distance {
        let fall = if edge.ends_in_fatal_fall { self.fatal_fall } else { 0 };
        let beginning = if edge.begins { self.to_begin[edge.kind as usize] } else { 0 };
        Distance::from(edge.frames) + self.by_kind[edge.kind as usize] + beginning + fall
    }
}
