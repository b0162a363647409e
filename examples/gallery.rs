//! Draws the first levels of a game, solves those that it can, and films the solutions.
//!
//!     cargo run --release --example gallery --no-default-features FOLDER [GAME'S FOLDER]

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use lemmus::{Effort, Library};

const LEVELS: usize = 3;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let folder = PathBuf::from(arguments.next().ok_or("name a folder to write to")?);
    let library = arguments.next().map_or_else(|| Ok(Library::built_in()), Library::open)?;
    fs::create_dir_all(&folder)?;

    for (number, info) in (1..=LEVELS).zip(library.levels()) {
        let file = |extension| folder.join(format!("{number}.{extension}"));
        let level = library.level(&info.id)?;
        fs::write(file("png"), level.start().render()?.to_png()?)?;

        let Some(replay) = level.solve(Effort::time(Duration::from_secs(10))) else {
            println!("{number}. {}: unsolved", info.title);
            continue;
        };
        replay.save(file("lemmus"))?;
        fs::write(file("gif"), replay.to_gif()?)?;
        println!("{number}. {}: {} of {} saved", info.title, replay.verify().saved, info.lemmings);
    }
    Ok(())
}
