//! A best-first search for a way home for the first lemming, in the hope that the others can follow it.
//!
//!     cargo run --release --example search --no-default-features [LEVEL [GAME'S FOLDER]]

use std::collections::{BTreeMap, HashSet};

use lemmus::{Event, Gadget, Game, Lemming, Library, Replay};

const SCOUT: u32 = 0;
/// How many pixels of distance from the exit one skill is worth.
const SKILL_COST: i32 = 20;
/// How many frames the scout may stand still.
const PATIENCE: u32 = 100;
const MOST_GAMES: usize = 100_000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let name = arguments.next().unwrap_or_else(|| "Mine, All Mine".to_owned());
    let library = arguments.next().map_or_else(|| Ok(Library::built_in()), Library::open)?;
    let level = library.level(&name)?;
    match search(level.start()) {
        Some(replay) => print!("{replay}"),
        None => println!("\"{}\" takes more than a scout.", level.info().title),
    }
    Ok(())
}

pub fn search(mut start: Game) -> Option<Replay> {
    let exit = start.areas().into_iter().find(|area| area.gadget == Gadget::Exit)?;
    while scout(&start).is_none() && !start.is_over() {
        start.step();
    }
    // The games still to try, the most promising first. The hash tells apart those that promise the same.
    let mut open = BTreeMap::from([((0, start.state_hash()), (start, 0))]);
    let mut seen = HashSet::new();
    while let Some((_, (game, spent))) = open.pop_first().filter(|_| seen.len() < MOST_GAMES) {
        let skills = game.skills().map(|(skill, _)| skill).filter(|&skill| game.can_assign(SCOUT, skill));
        for skill in skills.map(Some).chain([None]) {
            let (mut next, spent) = (game.clone(), spent + i32::from(skill.is_some()));
            skill.map_or(Ok(()), |skill| next.assign(SCOUT, skill)).ok()?;
            move_on(&mut next);
            if next.events().contains(&Event::Saved(SCOUT)) && next.replay().verify().won {
                return Some(next.replay());
            }
            // A game is worth going on with only if the scout has never been just so before.
            if let Some(Lemming { x, y, direction, action, abilities, .. }) = scout(&next)
                && seen.insert((x, y, direction, action, abilities, spent))
            {
                let cost = (x - exit.x).abs() + (y - exit.y).abs() + SKILL_COST * spent;
                open.insert((cost, next.state_hash()), (next, spent));
            }
        }
    }
    None
}

fn scout(game: &Game) -> Option<Lemming> {
    game.lemmings().find(|lemming| lemming.id == SCOUT)
}

/// Steps until the scout is somewhere else, does something else, or is gone.
fn move_on(game: &mut Game) {
    let before = scout(game);
    for _ in 0..PATIENCE {
        game.step();
        if scout(game) != before {
            return;
        }
    }
}
