//! The share of a core that each AdLib tune takes: `LEMMUS_CORPUS=path/to/corpus cargo bench -p lemmus-dos --bench tune`.

use std::hint::black_box;
use std::path::PathBuf;
use std::sync::Arc;

use cpu_time::ProcessTime;
use lemmus_dos::sound::{ADLIB_DAT, Adlib, Piece};
use lemmus_library::sound::SAMPLE_RATE;

fn main() {
    let corpus = PathBuf::from(std::env::var_os("LEMMUS_CORPUS").expect("LEMMUS_CORPUS names the corpus"));
    for game in ["original", "ohno", "xmas91"] {
        let file = std::fs::read(corpus.join("dos/games").join(game).join(ADLIB_DAT)).unwrap();
        let start = ProcessTime::now();
        let adlib = Arc::new(Adlib::read(&file).unwrap());
        println!("{game}: read in {:.1?}", start.elapsed());
        for number in 1..=adlib.tune_count() {
            let start = ProcessTime::now();
            let samples = black_box(Piece::tune(Arc::clone(&adlib), number.into()).unwrap().samples());
            let seconds = samples.len() as f64 / f64::from(SAMPLE_RATE);
            let share = 100.0 * start.elapsed().as_secs_f64() / seconds;
            println!("  tune {number:2}: {seconds:5.1} s, {share:.2}% of a core");
        }
    }
}
