//! Which hatch releases each lemming, and what that does to the level's numbers.

use lemmus_engine::{Skill, Stock};

use crate::lemming::GadgetNumber;
use crate::setup::{GadgetKind, MOST_LEMMINGS, Setup};

/// What an unlimited stock of cloners counts as.
const MOST_CLONERS: u32 = 99;

/// A level's numbers, lowered to what its hatches and exits allow. The terrain has no part in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbers {
    /// Zombies included.
    pub lemmings: u32,
    pub zombies: u32,
    /// Those in stock and those in pickups.
    pub cloners: u32,
    pub required: u32,
}

impl Numbers {
    pub fn of(setup: &Setup) -> Self {
        Self::with_releases(setup, &order_of_release(setup))
    }

    pub(crate) fn with_releases(setup: &Setup, releases: &[GadgetNumber]) -> Self {
        let placed = setup.placed.iter().take(MOST_LEMMINGS.into());
        let lemmings = (placed.len() + releases.len()) as u32;
        let gives_zombies = |hatch: &&GadgetNumber| match setup.gadgets[**hatch as usize].kind {
            GadgetKind::Hatch { gives, .. } => gives.is_zombie,
            _ => false,
        };
        let zombies = placed.filter(|it| it.traits.is_zombie).count() + releases.iter().filter(gives_zombies).count();

        let mut cloners = match setup.skills.iter().find(|(skill, _)| *skill == Skill::Cloner) {
            Some((_, Stock::Limited(count))) => *count,
            Some((_, Stock::Unlimited)) => MOST_CLONERS,
            None => 0,
        };
        let mut room_in_exits = 0u32;
        for gadget in &setup.gadgets {
            match gadget.kind {
                GadgetKind::Pickup { skill: Skill::Cloner, count } => cloners = cloners.saturating_add(count),
                GadgetKind::Exit { limit, .. } => {
                    room_in_exits = room_in_exits.saturating_add(limit.unwrap_or(u32::MAX))
                }
                _ => {}
            }
        }
        let zombies = zombies as u32;
        let required = setup.required.min((lemmings - zombies).saturating_add(cloners)).min(room_in_exits);
        Self { lemmings, zombies, cloners, required }
    }
}

/// The hatches take turns in file order, and one with a limit drops out when it has had that many.
pub fn order_of_release(setup: &Setup) -> Vec<GadgetNumber> {
    let wanted = usize::from(setup.lemmings.min(MOST_LEMMINGS)).saturating_sub(setup.placed.len());
    let mut hatches = Vec::new();
    for (number, gadget) in (0..).zip(&setup.gadgets) {
        if let GadgetKind::Hatch { limit, .. } = gadget.kind {
            hatches.push((number, limit.unwrap_or(u32::MAX)));
        }
    }
    let mut order = Vec::with_capacity(wanted);
    for round in 0.. {
        hatches.retain(|&(_, limit)| round < limit);
        if hatches.is_empty() || order.len() == wanted {
            break;
        }
        order.extend(hatches.iter().map(|&(number, _)| number).take(wanted - order.len()));
    }
    order
}
