//! `lemmus levels`

use lemmus_library::LevelEntry;

use crate::commands::output::{self, column_width, safe};
use crate::commands::{Context, Exit};

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct LevelRow<'a> {
    id: &'a str,
    title: &'a str,
    rules: &'a str,
    lemmings: u32,
    required: u32,
    /// Only on a map for several.
    #[serde(skip_serializing_if = "Option::is_none")]
    teams: Option<u8>,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<Exit> {
    let library = context.library()?;
    if args.json {
        library.levels().iter().try_for_each(|level| output::json(&row(level)))?;
    } else if !library.levels().is_empty() {
        print_table(library.levels())?;
    }
    library.problems().iter().for_each(output::error);
    Ok(if library.problems().is_empty() { Exit::Success } else { Exit::BadInput })
}

fn row(level: &LevelEntry) -> LevelRow<'_> {
    let LevelEntry { id, title, rules, lemmings, required, source, .. } = level;
    // Lists in the window name a level that has no title after its file.
    let title = source.details().map_or(title, |details| &details.title);
    let teams = rules.is_battle().then(|| rules.team_count());
    LevelRow { id, title, rules: rules.name, lemmings: *lemmings, required: *required, teams }
}

fn print_table(levels: &[LevelEntry]) -> std::io::Result<()> {
    let width = column_width("ID", levels.iter().map(|level| &*level.id));
    output::line(format_args!("{:width$}  RULES     SAVE  TITLE", "ID"))?;
    for LevelRow { id, title, rules, lemmings, required, teams } in levels.iter().map(row) {
        let save = teams.map_or(format!("{required}/{lemmings}"), |teams| format!("{teams} teams"));
        output::line(format_args!("{:width$}  {rules:5}  {save:>7}  {}", safe(id), safe(title)))?;
    }
    Ok(())
}
