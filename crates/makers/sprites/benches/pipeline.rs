//! The time from a strip's bytes to its gzipped files, on one thread.

use std::path::PathBuf;

use divan::Bencher;
use lemmus_sprites::{ColourTable, SourceImage, SpriteSettings, build, creature, stored};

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

fn files(png: &[u8], table: &ColourTable) -> [stored::SpriteFile; 3] {
    let picture = SourceImage::decode(png).unwrap();
    stored::files(&build("strip", &picture, table, &SpriteSettings::default()).unwrap().sprite)
}
