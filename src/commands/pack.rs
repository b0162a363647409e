//! `lemmus pack`

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::builder::styling::AnsiColor;
use lemmus_files::real_path;
use lemmus_library::{Error, Files, ManifestRank, PackLayout, PackLevel, PackManifest, has_extension};
use lemmus_pack::{Container, PackFolder, PackTrial, Publication, Verdict, Verdicts};
use rayon::prelude::*;

use crate::commands::output::{self, column_width, counted, safe};
use crate::commands::writer::Writer;
use crate::commands::{Context, Exit};

#[derive(clap::Args)]
pub struct Args {
    /// A folder of levels for one game; its lemmus-pack.toml may give a title, an author, ranks and an order
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The .zip to write, or for DOS levels a .DAT [default: only check the folder]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write nothing, and exit with 1, unless every level is won by a replay in the folder, and no challenge's solution fails
    #[arg(long)]
    require_solutions: bool,
    /// Leave the solutions out of a pack of our own levels. No other game's packs have any
    #[arg(long)]
    no_solutions: bool,
}

pub fn run(args: Args, context: &Context, writer: &Writer) -> Result<Exit> {
    let about = args.folder.metadata().map_err(|error| Error::io(&args.folder, &error))?;
    ensure!(about.is_dir(), "{} is a file; give the folder that holds the levels", args.folder.display());
    if let Some(path) = &args.output {
        check_output(path, &args.folder, writer)?;
    }

    let folder = PackFolder::open(&context.library()?, &Files::folder(&args.folder))?;
    let (manifest, verdicts) = (folder.manifest(), check(&folder));
    // With no ranks to say otherwise, a file that cannot be read was meant to be in the pack.
    let unread = if folder.names_its_levels() { &[] } else { folder.library().problems() };
    let mut publication = match Publication::new(&folder, &manifest, &verdicts) {
        Ok(publication) if unread.is_empty() => publication,
        other => {
            let faults = other.err().unwrap_or_default();
            for fault in unread.iter().filter(|fault| !faults.contains(fault)).chain(&faults) {
                output::error(fault);
            }
            return Ok(Exit::BadInput);
        }
    };
    if args.no_solutions {
        publication.leave_out_solutions();
    }
    let container = args.output.as_deref().map_or(Ok(Container::Zip), |path| container_of(path, publication.layout))?;
    let (bytes, warnings) = publication.write(container)?;

    output::unless_closed(print_table(&publication, &verdicts))?;
    warn_of_left_out(&folder, &manifest);
    warnings.iter().for_each(output::warn);
    let unsolved = publication.unsolved(&verdicts);
    if unsolved > 0 {
        output::warn(format_args!("there is no winning solution for {}", counted(unsolved, "level")));
    }
    if args.require_solutions && (unsolved > 0 || !publication.failed_challenges.is_empty()) {
        output::error("a solution is missing or fails, so nothing was written");
        return Ok(Exit::Lost);
    }
    if let Some(path) = &args.output {
        writer.write(path, &bytes)?;
        let solutions = publication.solutions();
        let with = if solutions > 0 { format!(", with {}", counted(solutions, "solution")) } else { String::new() };
        let game = publication.layout.game();
        output::unless_closed(output::line(format_args!("Wrote {} for {game}{with}.", path.display())))?;
    }
    Ok(Exit::Success)
}

/// Only a zip can lie among the levels without being taken for more of them.
fn check_output(path: &Path, folder: &Path, writer: &Writer) -> Result<()> {
    let is_inside = real_path(path).starts_with(real_path(folder));
    if is_inside && !has_extension(&path.to_string_lossy(), "zip") {
        bail!("{} would lie among the pack's own levels; write it outside their folder", path.display());
    }
    writer.check(path)
}

fn container_of(path: &Path, layout: &dyn PackLayout) -> Result<Container> {
    let (name, own) = (path.to_string_lossy(), layout.file_extension());
    if has_extension(&name, "zip") {
        Ok(Container::Zip)
    } else if own.is_some_and(|own| has_extension(&name, own)) {
        Ok(Container::GameFile)
    } else {
        let other = own.map(|own| format!(" or a .{own}")).unwrap_or_default();
        bail!("{name}: a pack for {} must be a .zip{other}", layout.game())
    }
}

fn check(folder: &PackFolder) -> Verdicts {
    let trials = PackTrial::all_of(folder);
    let progress = output::progress(trials.len(), "Checking");
    let run = |trial: &PackTrial| {
        progress.inc(1);
        trial.run(folder)
    };
    let mut verdicts = Verdicts::default();
    verdicts.extend(trials.par_iter().filter_map(run).collect::<Vec<_>>());
    verdicts
}

fn print_table(Publication { contents, .. }: &Publication, verdicts: &Verdicts) -> io::Result<()> {
    let by = if contents.author.is_empty() { String::new() } else { format!(", by {}", contents.author) };
    let size = counted(contents.levels().count(), "level");
    output::line(safe(&format!("{}{by}: {size}", contents.title)))?;
    let ranks = column_width("RANK", contents.ranks.iter().map(|rank| &*rank.name));
    let files = column_width("FILE", contents.levels().map(|level| &*level.name));
    output::line(format_args!("\nSOLUTION  {:ranks$}  NO.  {:files$}  TITLE", "RANK", "FILE"))?;
    for rank in &contents.ranks {
        for (number, PackLevel { entry, name, .. }) in (1..).zip(&rank.levels) {
            let (word, colour) = match verdicts.of(entry) {
                Some(Verdict::Solved { .. }) => ("wins", AnsiColor::Green),
                Some(Verdict::ForTeams) => ("teams", AnsiColor::Green),
                Some(Verdict::Loses { .. }) => ("loses", AnsiColor::Red),
                _ => ("none", AnsiColor::Yellow),
            };
            let (style, [rank, name, title]) =
                (output::colour(colour), [&rank.name, name, &entry.title].map(|it| safe(it)));
            output::line(format_args!("{style}{word:8}{style:#}  {rank:ranks$}  {number:3}  {name:files$}  {title}"))?;
            if let Some(Verdict::Loses { replay }) = verdicts.of(entry) {
                output::warn(format_args!("{replay} does not win {name}"));
            }
        }
    }
    output::line("")
}

fn warn_of_left_out(folder: &PackFolder, manifest: &PackManifest) {
    let ranked = manifest.positions();
    for name in folder.names().iter().filter(|name| !ranked.contains_key(&ManifestRank::key(name))) {
        output::warn(format_args!("{name} is in no rank, and is left out"));
    }
}
