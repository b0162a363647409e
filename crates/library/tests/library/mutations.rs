//! Damaged files give errors or other levels, and never a panic.

use fastrand::Rng;
use lemmus_engine::{Playback, Replay, Stop};
use lemmus_library::{Library, ReplayFormat, Source};

use crate::fixtures::{dos_game, dos_graphics, dos_level};
use crate::replays::written;
use crate::{file, in_memory, library_of, open, play};

/// `LEMMUS_MUTATIONS` asks for a longer run.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("LEMMUS_MUTATIONS").map_or(300, |count| count.parse().unwrap())
}

/// Favours the start of a file, where its headers are.
fn mutate(bytes: &mut Vec<u8>, random: &mut Rng) {
    for _ in 0..random.usize(1..6) {
        let reach = random.usize(1..=bytes.len());
        bytes[random.usize(..reach)] = [0, 0xFF, b' ', b'9', random.u8(..)][random.usize(..5)];
    }
    if random.u8(..10) == 0 {
        bytes.truncate(random.usize(..bytes.len()));
    }
}

#[test]
fn damaged_dos_games() {
    let mut played = 0;
    for seed in seeds() {
        let mut random = Rng::with_seed(seed);
        let mut tree = [dos_game(), file("loose.lvl", dos_level("Loose", 0)), dos_graphics(0, 4)].concat();
        let victim = random.usize(..tree.len());
        mutate(&mut tree[victim].1, &mut random);
        let mut library = Library::new();
        library.add_files(&in_memory("game", tree)).unwrap();
        let ends = [library.levels().first(), library.levels().last()];
        for level in ends.into_iter().flatten().filter_map(|entry| library.load(entry).ok()) {
            Playback::new(level.start()).run(&Replay::default(), Stop::AtEnd);
            let Source::Dos(source) = level.source else { panic!("it is a DOS level") };
            played += usize::from(source.terrain_picture().is_ok() && source.object_pictures().is_ok());
        }
    }
    assert!((seeds().count()..2 * seeds().count()).contains(&played), "some should survive, and not all");
}

#[test]
fn damaged_replays() {
    let library = library_of([("game", dos_game())]);
    for format in [ReplayFormat::Lemmus, ReplayFormat::Lemmix] {
        let whole = written(&library, "xmas/1", format);
        let survives = |&seed: &u64| {
            let mut bytes = whole.clone();
            mutate(&mut bytes, &mut Rng::with_seed(seed));
            open(&library, &format!("r.{}", format.extension()), bytes).map(|opened| play(&opened)).is_ok()
        };
        assert!((1..seeds().count()).contains(&seeds().filter(survives).count()), "some should survive, and not all");
    }
}
