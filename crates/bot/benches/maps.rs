//! How the bot does on a sample of real maps, beside a team that does nothing.
//!
//! `LEMMUS_LIX` names a Lix folder that has its maps for teams. `LEMMUS_MAPS` is the sample's size, and
//! `LEMMUS_MAPS_FROM` shifts it to other maps.

use std::time::{Duration, Instant};

use lemmus_bot::Bot;
use lemmus_engine::{Frame, Game, PlayerId, TeamId};
use lemmus_library::{Library, Lineages};

/// Five minutes.
const LAST_FRAME: Frame = 4500;

#[derive(Default)]
struct Played {
    points: u32,
    /// Those of the best other team.
    rivals: u32,
    commands: u32,
    frames: Frame,
    thinking: Duration,
}

/// The first team is played by the bot if there is one. All others do nothing.
fn play(mut game: Game, mut bot: Option<Bot>) -> Played {
    let (mut played, mut events) = (Played::default(), Vec::new());
    while game.frame() < LAST_FRAME && !game.is_over() {
        let began = Instant::now();
        let command = bot.as_mut().and_then(|bot| bot.command(&game));
        played.thinking += began.elapsed();
        played.commands += u32::from(command.is_some_and(|command| game.give(command, &mut events).is_ok()));
        game.advance(&mut events);
        events.clear();
    }
    let rivals = (1..game.team_count()).map(|team| game.status_of(TeamId(team)).saved).max().unwrap_or(0);
    Played { points: game.status().saved, rivals, frames: game.frame(), ..played }
}

fn main() {
    let Some(folder) = std::env::var_os("LEMMUS_LIX") else { return eprintln!("set LEMMUS_LIX to a Lix folder") };
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let mut library = Library::new(Lineages::new(vec![Box::new(lemmus_lix::Lix)]));
    library.add_path(folder.as_ref()).unwrap();
    let maps: Vec<_> = library.levels().iter().filter(|level| level.rules.is_battle()).collect();
    let count = number("LEMMUS_MAPS", 100);
    let sample = maps.iter().skip(number("LEMMUS_MAPS_FROM", 0)).step_by(maps.len().div_ceil(count));

    let mut rows = Vec::new();
    println!("  LIX  IDLE   BOT  RIVAL  ORDERS  FRAMES  MAP");
    for entry in sample {
        let start = library.load(entry).unwrap().start();
        let (idle, bot) = (play(start.clone(), None), play(start.clone(), Some(Bot::new(&start, PlayerId::FIRST, 1))));
        let is_race = start.battle().is_some_and(|battle| battle.full_overtime == 0);
        let (Played { points, rivals, commands, frames, .. }, race) = (&bot, if is_race { " (race)" } else { "" });
        println!(
            "{:5} {:5} {points:5} {rivals:6} {commands:7} {frames:7}  {}{race}",
            entry.lemmings, idle.points, entry.id
        );
        rows.push((entry.lemmings, is_race, idle, bot));
    }

    let count = |test: fn(&Played, &Played) -> bool| rows.iter().filter(|(.., idle, bot)| test(idle, bot)).count();
    println!(
        "{} maps. The bot scores on {}, doing nothing on {}.",
        rows.len(),
        count(|_, bot| bot.points > 0),
        count(|idle, _| idle.points > 0)
    );
    let (more, fewer) = (count(|idle, bot| bot.points > idle.points), count(|idle, bot| bot.points < idle.points));
    println!(
        "It scores more on {more}, fewer on {fewer}, and beats all idle teams on {}.",
        count(|_, bot| bot.points > bot.rivals)
    );
    let long: Vec<_> = rows.iter().filter(|(_, is_race, ..)| !is_race).collect();
    let share = |points: fn(&Played, &Played) -> u32| {
        let shares = long
            .iter()
            .map(|(lemmings, _, idle, bot)| f64::from(points(idle, bot).min(*lemmings)) / f64::from(*lemmings));
        100.0 * shares.sum::<f64>() / long.len() as f64
    };
    println!(
        "Races apart, its points are {:.0}% of its lix, against {:.0}%.",
        share(|_, bot| bot.points),
        share(|idle, _| idle.points)
    );
    let (thinking, frames) =
        rows.iter().fold((Duration::ZERO, 0), |sum, (.., bot)| (sum.0 + bot.thinking, sum.1 + bot.frames));
    println!("It thinks for {:.2?} a frame.", thinking / frames);
}
