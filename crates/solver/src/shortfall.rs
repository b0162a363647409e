//! How far one of an explorer's plans leaves the crowd from home.

use std::sync::Arc;

use lemmus_engine::ZoneKind;

use crate::config::StageConfig;
use crate::context::SearchContext;
use crate::distance::{Distances, Journey};
use crate::errands::errands;
use crate::graph::beginnings;
use crate::group::Member;
use crate::moves::{Distance, UNREACHABLE};
use crate::passages::Shortcuts;
use crate::population::Population;
use crate::prices::Prices;
use crate::progress::{MemberProgress, MemberState};
use crate::rating::mean_of_best;
use crate::rollout::Rollout;

/// The shortfall of a whole journey. Finer differences would make every plan the best at something.
pub const WHOLE_JOURNEY: u32 = 32;
/// Lemmings from any further hatches go by the first one's distances.
const MOST_HATCHES: usize = 4;

pub struct Yardstick {
    /// A bridge or a tunnel may be a shortcut for one hatch, and none for another.
    by_hatch: Vec<Arc<Distances>>,
    journey: Distance,
}

impl Yardstick {
    pub fn new(prices: Prices, context: &mut SearchContext) -> Self {
        let SearchContext { crowd, problem, atlas, steps, .. } = context;
        let mut starts: Vec<_> = crowd.hatches.iter().take(MOST_HATCHES).map(|hatch| vec![hatch.place]).collect();
        if starts.is_empty() {
            starts.push(beginnings(&problem.start).collect());
        }
        let measure = |entrances| {
            atlas
                .get(problem)
                .distances(Journey { entrances, values_passages: true, ..Journey::to_exit(prices) }, steps)
        };
        let by_hatch: Vec<_> = starts.into_iter().map(measure).collect();
        Self { journey: by_hatch[0].journey(&problem.start), by_hatch }
    }

    /// A death counts for little, since the next step may well prevent it.
    pub fn shortfall(&self, rollout: &Rollout, config: &StageConfig, crowd: &Population) -> u32 {
        let way_left = |(member, progress): (&Member, &MemberProgress)| {
            if progress.state == MemberState::Saved {
                return (0, member.weight);
            }
            let hatch = crowd.hatches.iter().take(MOST_HATCHES).position(|hatch| hatch.has(member.id));
            let distances = &self.by_hatch[hatch.unwrap_or(0)];
            let (at, facing) = (progress.nearest_at, progress.nearest_facing);
            let played_by = if member.is_assignable { &config.assignable_distances } else { &config.distances };
            let for_fatal_fall = progress.nearest.saturating_sub(played_by.from(at, facing));
            let nearest = match progress.nearest {
                UNREACHABLE.. => UNREACHABLE,
                _ => distances.from(at, facing) + for_fatal_fall,
            };
            let way = Shortcuts::of(&rollout.passages, distances).shorten(nearest.min(distances.shortest_journey()));
            let is_doomed =
                rollout.is_cut_short(config) && matches!(progress.state, MemberState::Lost | MemberState::Waiting);
            (50 + way + if is_doomed { self.journey / 4 } else { 0 }, member.weight)
        };
        let way = mean_of_best(rollout.counted(config).map(way_left).collect(), config.group.needed);
        let errands = if config.has_errands { errands(&rollout.game) } else { Vec::new() };
        let for_errands = errands.iter().map(|zone| if zone.kind == ZoneKind::Button { WHOLE_JOURNEY / 4 } else { 2 });
        way * WHOLE_JOURNEY / self.journey + for_errands.sum::<u32>()
    }
}
