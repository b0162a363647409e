//! `lemmus backroute`

use std::fs;
use std::path::PathBuf;

use anyhow::{Context as _, Result};
use lemmus_engine::Replay;
use lemmus_library::Level;
use lemmus_solver::threads;

use crate::commands::output::{self, counted, safe};
use crate::commands::solve::effort::{self, EffortArgs};
use crate::commands::solve::names::plain_name;
use crate::commands::writer::{OutputFolder, Writer};
use crate::commands::{Context, Exit, interrupt};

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

pub fn run(args: Args, context: &Context, writer: &Writer) -> Result<Exit> {
    writer.in_folder(&args.output, |folder| search(&args, context, folder))
}

fn search(args: &Args, context: &Context, folder: &mut OutputFolder) -> Result<Exit> {
    let (level, intended) = intended_solution(args, context)?;
    let (id, stem) = (safe(&level.entry.id), plain_name(&level.entry.id.replace('/', "-")));
    let name_of = |number: usize| format!("{stem}-{number}.lemmus");
    // Nobody knows yet how many will be found, so every such name that is taken must be fit to write.
    folder.check(&name_of(1))?;
    for entry in fs::read_dir(folder.path_of(".")).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let number = name.rsplit(['-', '.']).nth(1).and_then(|number| number.parse().ok());
        if number.is_some_and(|number| name_of(number) == name) {
            folder.check(&name)?;
        }
    }

    interrupt::catch();
    let progress = effort::show_progress(id.clone(), |found| format!("{found} found"));
    let (meant, backroutes) = threads::find_backroutes(&level.start(), &intended, args.effort.effort(), &progress)
        .with_context(|| format!("{id}: the intended replay does not win, so there is nothing to compare with"))?;
    drop(progress);
    let replays = backroutes.iter().map(|backroute| level.replay_text(&backroute.solution.replay));
    folder.write(&Vec::from_iter((1..).map(name_of).zip(replays)))?;

    output::line(format_args!("The intended solution of {id} uses {meant}."))?;
    if backroutes.is_empty() {
        output::line("No backroute was found. A longer search, or another seed, may still find one.")?;
        return Ok(Exit::Success);
    }
    output::line(format_args!("Found {}:", counted(backroutes.len(), "backroute")))?;
    for (number, backroute) in (1..).zip(&backroutes) {
        output::line(format_args!("\n{number}. spares {}\n   uses {}", backroute.spares, backroute.uses))?;
        output::line(format_args!("   {}", safe(&folder.path_of(&name_of(number)).display().to_string())))?;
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
