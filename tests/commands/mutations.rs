//! Damaged files are refused or read as other files, and never cause a panic.

use std::panic;

use fastrand::Rng;

use crate::parsers::PARSERS;

const SEEDS: u64 = 300;
const AWKWARD: [&str; 12] = [
    "-1",
    "0",
    "255",
    "65536",
    "2147483647",
    "-2147483648",
    "4000000000",
    "99999999999999999999",
    "\n",
    "\"",
    "é",
    "\0",
];

fn mutate(bytes: &mut Vec<u8>, random: &mut Rng) {
    // The start of a file, where its headers are, is favoured.
    let reach = random.usize(..=bytes.len()) * 2;
    let start = random.usize(..=reach.min(bytes.len()));
    let end = bytes.len().min(start + random.usize(1..40));
    match random.u8(..8) {
        0 => bytes.truncate(start),
        1 => drop(bytes.drain(start..end)),
        2 => drop(bytes.splice(start..start, bytes[start..end].to_vec())),
        3 | 4 => {
            let start = (start..bytes.len()).find(|&at| bytes[at].is_ascii_digit()).unwrap_or(start);
            let digits = bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            bytes.splice(start..start + digits, AWKWARD[random.usize(..AWKWARD.len())].bytes());
        }
        _ => bytes[start..end].iter_mut().take(2).for_each(|byte| *byte = [0, 0xFF, random.u8(..)][random.usize(..3)]),
    }
}

#[test]
fn no_parser_panics_on_a_damaged_sample() {
    for parser in PARSERS {
        let (name, samples) = (parser.name, (parser.samples)());
        assert!(samples.iter().all(|sample| (parser.try_on)(sample).is_some()), "{name} refuses a sound sample");
        let survives = |&seed: &u64| {
            let mut random = Rng::with_seed(seed);
            let mut bytes = samples[random.usize(..samples.len())].clone();
            (0..random.u8(1..4)).for_each(|_| mutate(&mut bytes, &mut random));
            let tried = panic::catch_unwind(|| (parser.try_on)(&bytes));
            tried.unwrap_or_else(|_| panic!("{name} panics on seed {seed}: {}", bytes.escape_ascii())).is_some()
        };
        let survivors = (0..SEEDS).filter(survives).count() as u64;
        assert!((1..SEEDS).contains(&survivors), "{name}: some should survive and not all, but {survivors} do");
    }
}
