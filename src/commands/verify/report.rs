//! What `lemmus verify` prints.

use std::io;

use clap::builder::styling::AnsiColor;
use lemmus_engine::{Outcome, Talisman};
use lemmus_library::{Error, Fingerprint, LevelEntry};

use crate::commands::Exit;
use crate::commands::output::{self, ResultRow, TeamRow, column_width, counted, safe};

pub struct Report {
    pub replay: String,
    pub played: Result<Played, Error>,
}

pub struct Played {
    pub level: String,
    pub fingerprint: Fingerprint,
    pub outcome: Outcome,
    /// All that the level has.
    pub talismans: Vec<Talisman>,
    /// Only a battle has any. It is neither won nor lost.
    pub teams: Vec<TeamRow>,
    pub warnings: Vec<String>,
}

impl Report {
    pub fn exit(&self) -> Exit {
        match &self.played {
            Ok(played) if played.outcome.won || self.is_battle() => Exit::Success,
            Ok(_) => Exit::Lost,
            Err(_) => Exit::BadInput,
        }
    }

    fn is_battle(&self) -> bool {
        self.played.as_ref().is_ok_and(|played| !played.teams.is_empty())
    }

    fn verdict(&self) -> (&'static str, AnsiColor) {
        match self.exit() {
            _ if self.is_battle() => ("played", AnsiColor::Cyan),
            Exit::Success => ("won", AnsiColor::Green),
            Exit::Lost => ("lost", AnsiColor::Yellow),
            Exit::BadInput => ("error", AnsiColor::Red),
        }
    }

    fn row(&self) -> ResultRow<'_> {
        let row = ResultRow { replay: Some(&self.replay), result: self.verdict().0, ..ResultRow::default() };
        match &self.played {
            Ok(Played { level, outcome, teams, warnings, .. }) if self.is_battle() => {
                ResultRow { level: Some(level), frames: Some(outcome.frames), teams, warnings, ..row }
            }
            Ok(Played { level, outcome, talismans, warnings, .. }) => ResultRow {
                level: Some(level),
                saved: Some(outcome.saved),
                required: Some(outcome.required),
                frames: Some(outcome.frames),
                skills: Some(outcome.skills),
                last_rescue: outcome.last_rescue,
                talismans: output::talisman_ids(outcome.talismans, talismans),
                warnings,
                ..row
            },
            Err(error) => ResultRow { error: Some(error.to_string()), ..row },
        }
    }

    fn print_remarks(&self) {
        match &self.played {
            Ok(played) => played.warnings.iter().for_each(|it| output::warn(format_args!("{}: {it}", self.replay))),
            Err(error) => output::error(error),
        }
    }
}

pub fn print_json(reports: &[Report], unwon: Option<&[&LevelEntry]>) -> io::Result<()> {
    for report in reports {
        output::json(&report.row())?;
        report.print_remarks();
    }
    unwon.into_iter().flatten().try_for_each(|level| {
        let (required, level) = (Some(level.required), Some(&*level.id));
        output::json(&ResultRow { level, result: "unsolved", required, ..ResultRow::default() })
    })
}

pub fn print_table(reports: &[Report], unwon: Option<&[&LevelEntry]>) -> io::Result<()> {
    let width = column_width("LEVEL", reports.iter().flat_map(|report| &report.played).map(|played| &*played.level));
    output::line(format_args!("RESULT  SAVED  NEEDED  FRAMES  {:width$}  REPLAY", "LEVEL"))?;
    for report in reports {
        let (row, style) = (report.row(), output::colour(report.verdict().1));
        let [saved, required, frames] =
            [row.saved, row.required, row.frames].map(|number| number.map_or("-".to_owned(), |it| it.to_string()));
        let (result, level, replay) = (row.result, safe(row.level.unwrap_or("-")), safe(&report.replay));
        output::line(format_args!(
            "{style}{result:6}{style:#}  {saved:>5}  {required:>6}  {frames:>6}  {level:width$}  {replay}"
        ))?;
        for talisman in report.played.iter().flat_map(|played| played.outcome.talismans.among(&played.talismans)) {
            output::line(format!("        earns talisman {}  {}", talisman.id, safe(&talisman.title)).trim_end())?;
        }
        for team in row.teams {
            let names: Vec<_> = team.players.iter().filter(|name| !name.is_empty()).map(|name| safe(name)).collect();
            output::line(format!("        {}. {team}  {}", team.place, names.join(", ")).trim_end())?;
        }
        report.print_remarks();
    }
    let battles = reports.iter().filter(|report| report.is_battle()).count();
    let battles = if battles > 0 { format!("{} played, ", counted(battles, "battle")) } else { String::new() };
    let count = |exit| reports.iter().filter(|report| report.exit() == exit && !report.is_battle()).count();
    let (won, lost, errors) = (count(Exit::Success), count(Exit::Lost), counted(count(Exit::BadInput), "error"));
    output::line(format_args!("\n{}: {won} won, {lost} lost, {battles}{errors}", counted(reports.len(), "replay")))?;
    unwon.map_or(Ok(()), print_unwon)
}

fn print_unwon(levels: &[&LevelEntry]) -> io::Result<()> {
    if levels.is_empty() {
        return output::line("Every level has a winning replay.");
    }
    output::line(format_args!("\nNo replay wins {}:", counted(levels.len(), "level")))?;
    let width = column_width("", levels.iter().map(|level| &*level.id));
    levels.iter().try_for_each(|level| output::line(format_args!("{:width$}  {}", safe(&level.id), safe(&level.title))))
}
