//! The frames in which a lemming at work only gets older, by the rules in `actions`.

use lemmus_engine::Frame;

use crate::Action;
use crate::lemming::Lemming;
use crate::world::World;

/// How many there are before its next turn that does more, as long as no blocker's field changes.
#[inline(always)]
pub fn frames(lemming: &Lemming, world: &World) -> Frame {
    let busy = match lemming.action {
        _ if lemming.fuse > 0 => return 0,
        Action::Builder if is_done_with_triggers(lemming, world) => const { phases(&[0, 9, 10]) },
        Action::Basher => const { phases(&[2, 3, 4, 5, 11, 12, 13, 14, 15, 18, 19, 20, 21, 27, 28, 29, 30, 31]) },
        Action::Miner => const { phases(&[0, 1, 2, 3, 15]) },
        Action::Digger => const { phases(&[1, 9]) },
        Action::Shrugger | Action::Splatter | Action::Burner => const { phases(&[0]) },
        _ => return 0,
    };
    let two_cycles = busy | busy << lemming.action.pictures();
    (two_cycles >> (lemming.phase() + 1)).trailing_zeros()
}

/// Whether another trigger test would change nothing.
#[inline(always)]
fn is_done_with_triggers(lemming: &Lemming, world: &World) -> bool {
    let cells = || world.triggers.reader().at_feet_and_face(lemming.position(), lemming.direction);
    world.bounds().contains(lemming.position())
        && cells() == Some((lemming.under, lemming.ahead))
        && !lemming.under.acts_on_feet()
}

/// A bit for each.
const fn phases(list: &[u32]) -> u64 {
    match list {
        [] => 0,
        [first, rest @ ..] => 1 << *first | phases(rest),
    }
}
