//! Good sources with random damage: each is refused at one of its lines, or becomes a program that hangs together.

use fastrand::Rng;
use lemmus_agon::basic::convert;

use crate::{SAMPLE, every_option};

const WALKER: &str = include_str!("../../assets/walker.txt");
const ROUNDS: u64 = 4000;
#[rustfmt::skip]
const STRAYS: &[&str] = &[
    "\"", "é", "\r", "\0", "\u{A0}", "\u{2028}", "\n:", "&", "1e", ".", "[", "]", "*", "$", "def", "proc", "FN", "rem ",
    "data ", " then\n", "\nelse\n", "\nendif\n", " goto ", "on ",
];

/// Replaces, repeats, swaps or drops a few words or lines.
fn damaged(source: &str, random: &mut Rng) -> String {
    let by_lines = random.u8(..4) == 0;
    let ends_piece = |character: char| if by_lines { character == '\n' } else { !character.is_alphanumeric() };
    let mut pieces: Vec<&str> = source.split_inclusive(ends_piece).collect();
    for _ in 0..random.usize(1..4) {
        let (here, there) = (random.usize(..pieces.len()), random.usize(..pieces.len()));
        match random.u8(..5) {
            0 => pieces[here] = pieces[there],
            1 => pieces.swap(here, there),
            2 => pieces[here] = "",
            3 => drop(pieces.splice(here..here, vec![pieces[here]; random.usize(..100)])),
            _ => pieces.insert(here, STRAYS[random.usize(..STRAYS.len())]),
        }
    }
    pieces.concat()
}

/// The lines are whole, short enough and in order, and each `GOTO` with a number has a line to land on.
fn hangs_together(program: &str) -> bool {
    let lines: Vec<&str> = program.split_terminator("\r\n").collect();
    let is_in_place = |(index, line): (usize, &&str)| {
        let body = line.strip_prefix(&format!("{} ", 10 * (index + 1)));
        line.len() <= 254 && body.is_some_and(|body| !body.trim().is_empty() && !body.contains(['\r', '\n', '\0']))
    };
    let mut targets = lines.iter().filter_map(|line| line.rsplit_once("GOTO ")?.1.parse::<usize>().ok());
    program.ends_with("\r\n")
        && lines.iter().enumerate().all(is_in_place)
        && targets.all(|target| target % 10 == 0 && (1..=lines.len()).contains(&(target / 10)))
}

#[test]
fn damaged_sources_are_refused_or_give_whole_programs() {
    let mut converted = 0;
    for seed in 0..ROUNDS {
        let mut random = Rng::with_seed(seed);
        let source = damaged(if random.bool() { SAMPLE } else { WALKER }, &mut random);
        match convert(&source, every_option()[random.usize(..4)]) {
            Ok(program) => {
                assert!(hangs_together(&program.text), "seed {seed}:\n{}", program.text);
                converted += 1;
            }
            Err(error) => assert!((1..=source.lines().count()).contains(&error.line), "seed {seed}: {error}"),
        }
    }
    assert!(
        (ROUNDS / 5..ROUNDS * 4 / 5).contains(&converted),
        "{converted} converted, so one outcome is barely tested"
    );
}
