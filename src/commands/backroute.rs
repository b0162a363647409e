//! `lemmus backroute`

use std::path::PathBuf;

use anyhow::{Context as _, Result};
use lemmus_engine::Replay;
use lemmus_library::{Level, ReplayFormat, write_atomically};
use lemmus_solver::threads;

use crate::commands::destination::{self, ReplayPaths};
use crate::commands::output::{self, counted, safe};
use crate::commands::solve::effort::{self, EffortArgs};
use crate::commands::{Context, Exit};

#[derive(clap::Args)]
pub struct Args {
    /// A level's file, title or id
    level: String,
    /// The solution that was meant [default: the one that comes with the level]
    #[arg(long, value_name = "REPLAY")]
    intended: Option<PathBuf>,
    /// The folder for the backroutes' replays
    #[arg(short, long, value_name = "DIR", default_value = "backroutes")]
    output: PathBuf,
    #[command(flatten)]
    effort: EffortArgs,
}

pub fn run(args: Args, context: &Context) -> Result<Exit> {
    let (level, intended) = intended_solution(&args, context)?;
    let id = safe(&level.entry.id);
    let path_of = |number: usize| {
        let name = format!("{}-{number}", level.entry.id.replace('/', "-"));
        ReplayPaths::new(&args.output, ReplayFormat::Lemmus.extension()).take(&name)
    };
    destination::check(&path_of(1), args.intended.as_slice())?;
    effort::catch_interrupts();
    let progress = effort::show_progress(id.clone(), |found| format!("{found} found"));
    let (meant, backroutes) = threads::find_backroutes(&level.start(), &intended, args.effort.effort(), &progress)
        .with_context(|| format!("{id}: the intended replay does not win, so there is nothing to compare with"))?;
    drop(progress);

    output::line(format_args!("The intended solution of {id} uses {meant}."))?;
    if backroutes.is_empty() {
        output::line("No backroute was found. A longer search, or another seed, may still find one.")?;
        return Ok(Exit::Success);
    }
    output::line(format_args!("Found {}:", counted(backroutes.len(), "backroute")))?;
    for (number, backroute) in (1..).zip(&backroutes) {
        let path = path_of(number);
        write_atomically(&path, level.replay_text(&backroute.solution.replay).as_bytes())?;
        output::line(format_args!("\n{number}. spares {}\n   uses {}", backroute.spares, backroute.uses))?;
        output::line(format_args!("   {}", safe(&path.display().to_string())))?;
    }
    Ok(Exit::Success)
}

fn intended_solution(args: &Args, context: &Context) -> Result<(Level, Replay)> {
    if let Some(path) = &args.intended {
        let opened = context.open_replay(path, Some(&args.level))?;
        return Ok((opened.level, opened.replay));
    }
    let level = context.library()?.level(&args.level)?;
    let solution = level.solution.clone();
    let solution =
        solution.with_context(|| format!("{}: no solution comes with it; name one with --intended", level.entry.id))?;
    Ok((level, solution))
}
