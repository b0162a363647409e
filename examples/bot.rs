//! A player with one idea: try every skill on the first lemming, at every frame, until one move wins.
//!
//!     cargo run --example bot --no-default-features [LEVEL [GAME'S FOLDER]]

use lemmus::{Library, Replay};

/// About two minutes of play.
const PATIENCE: u32 = 2000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let name = arguments.next().unwrap_or_else(|| "Down to Earth".to_owned());
    let library = arguments.next().map_or_else(|| Ok(Library::built_in()), Library::open)?;
    let level = library.level(&name)?;

    let mut game = level.start();
    while !game.is_over() && game.frame() < PATIENCE {
        if let Some(replay) = winning_move(&game) {
            print!("{replay}");
            return Ok(());
        }
        game.step();
    }
    println!("\"{}\" takes more than that.", level.info().title);
    Ok(())
}

fn winning_move(game: &lemmus::Game) -> Option<Replay> {
    let first = game.lemmings().next()?;
    game.skills().find_map(|(skill, _)| {
        let mut trial = game.clone();
        trial.assign(first.id, skill).ok()?;
        Some(trial.replay()).filter(|replay| replay.verify().won)
    })
}
