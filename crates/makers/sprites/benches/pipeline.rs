//! The time from a strip's bytes to its gzipped files, on one thread.

use std::path::PathBuf;

use divan::Bencher;
use lemmus_sprites::{ColourTable, File, Picture, Settings, build, creature};

fn main() {
    divan::main();
}

/// The six strips on which Sam Pikesley's scripts were timed. Set `LEMMUS_CORPUS` and pass `--include-ignored`.
#[divan::bench(ignore)]
fn six_reference_strips(bencher: Bencher) {
    let corpus = PathBuf::from(std::env::var_os("LEMMUS_CORPUS").expect("LEMMUS_CORPUS names the corpus"));
    let strips = ["walker", "faller", "umbrella", "digger", "basher", "pickaxe"]
        .map(|name| std::fs::read(corpus.join(format!("sprites/strips/{name}.png"))).unwrap());
    bencher.bench(|| strips.each_ref().map(|png| files(png, &ColourTable::default())));
}

/// What the game pays at start-up. It happens only once in a process.
#[divan::bench(sample_count = 1, sample_size = 1)]
fn our_creature() -> usize {
    creature().sprites.len()
}

fn files(png: &[u8], table: &ColourTable) -> [File; 3] {
    let picture = Picture::decode(png).unwrap();
    build("strip", &picture, table, &Settings::default()).unwrap().sprite.files()
}
