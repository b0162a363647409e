//! Random choices.

use fastrand::Rng;

pub fn one_of<T: Copy, const N: usize>(rng: &mut Rng, choices: [T; N]) -> T {
    choices[rng.usize(..N)]
}

/// A number up to `most`, with each order of magnitude equally likely.
pub fn any_size(rng: &mut Rng, most: u32) -> u32 {
    let bits = rng.u32(0..=most.max(1).ilog2() + 1);
    rng.u32(0..(1 << bits).min(most + 1))
}

pub fn weighted<T>(rng: &mut Rng, choices: impl Iterator<Item = (T, u32)> + Clone) -> Option<T> {
    let mut ticket = rng.choice(0..choices.clone().map(|(_, weight)| weight).sum::<u32>())?;
    for (choice, weight) in choices {
        match ticket.checked_sub(weight) {
            Some(rest) => ticket = rest,
            None => return Some(choice),
        }
    }
    None
}
