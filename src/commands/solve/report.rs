//! What `lemmus solve` prints.

use std::io;
use std::path::Path;

use clap::builder::styling::AnsiColor;
use lemmus_engine::{Outcome, Score};
use lemmus_library::LevelEntry;

use crate::commands::Exit;
use crate::commands::output::{self, ResultRow, column_width, counted, safe};

pub enum SolveResult {
    Won(Outcome),
    /// No solution was found in the time, which is not to say that there is none.
    Unsolved,
    Failed(anyhow::Error),
}

/// With JSON, standard output has one object a level and nothing else. A closed pipe does not stop the search.
pub fn print_improvement(as_json: bool, level: &LevelEntry, Score { saved, skills, frames }: Score) -> io::Result<()> {
    let (id, skills) = (safe(&level.id), counted(skills as usize, "skill"));
    let line = format!("{:8}  {id}  saves {saved} with {skills}, the last at frame {frames}", "best");
    if as_json {
        output::note(line);
        return Ok(());
    }
    output::unless_closed(output::line(line)).map(drop)
}

/// Prints each level's result as it comes, and keeps count by rank.
pub struct Printer {
    as_json: bool,
    id_width: usize,
    ranks: Vec<RankTally>,
    exit: Exit,
}

struct RankTally {
    name: String,
    solved: usize,
    tried: usize,
}

impl Printer {
    pub fn new<'a>(as_json: bool, levels: impl Iterator<Item = &'a LevelEntry>) -> Self {
        let id_width = column_width("", levels.map(|level| &*level.id));
        Self { as_json, id_width, ranks: Vec::new(), exit: Exit::Success }
    }

    pub fn exit(&self) -> Exit {
        self.exit
    }

    pub fn print(&mut self, level: &LevelEntry, path: &Path, result: &SolveResult) -> io::Result<()> {
        let path = path.display().to_string();
        let blank = ResultRow { level: Some(&level.id), required: Some(level.required), ..ResultRow::default() };
        let (row, colour, exit) = match result {
            SolveResult::Won(Outcome { saved, frames, skills, last_rescue, talismans, .. }) => {
                let row = ResultRow {
                    result: "won",
                    replay: Some(&path),
                    saved: Some(*saved),
                    frames: Some(*frames),
                    skills: Some(*skills),
                    last_rescue: *last_rescue,
                    talismans: output::talisman_ids(*talismans, level.source.talismans()),
                    ..blank
                };
                (row, AnsiColor::Green, Exit::Success)
            }
            SolveResult::Unsolved => (ResultRow { result: "unsolved", ..blank }, AnsiColor::Yellow, Exit::Lost),
            SolveResult::Failed(error) => {
                output::error(error);
                let row = ResultRow { result: "error", error: Some(format!("{error:#}")), ..blank };
                (row, AnsiColor::Red, Exit::BadInput)
            }
        };
        self.count(level, exit);
        if self.as_json {
            return output::json(&row);
        }
        let (style, width, id) = (output::colour(colour), self.id_width, safe(&level.id));
        let detail = row.saved.map(|saved| format!("saves {saved}, needs {}  {}", level.required, safe(&path)));
        let line = format!("{style}{:8}{style:#}  {id:width$}  {}", row.result, detail.unwrap_or_default());
        output::line(line.trim_end())
    }

    fn count(&mut self, level: &LevelEntry, exit: Exit) {
        self.exit = self.exit.max(exit);
        let name = safe(level.id.rsplit_once('/').map_or(&level.game, |(rank, _)| rank));
        let solved = usize::from(exit == Exit::Success);
        match self.ranks.last_mut().filter(|rank| rank.name == name) {
            Some(rank) => (rank.solved, rank.tried) = (rank.solved + solved, rank.tried + 1),
            None => self.ranks.push(RankTally { name, solved, tried: 1 }),
        }
    }

    pub fn print_summary(&self) -> io::Result<()> {
        if self.as_json {
            return Ok(());
        }
        let sum = |count: fn(&RankTally) -> usize| self.ranks.iter().map(count).sum();
        let all = RankTally { name: "all".to_owned(), solved: sum(|rank| rank.solved), tried: sum(|rank| rank.tried) };
        let width = column_width("RANK", self.ranks.iter().map(|rank| &*rank.name));
        output::line(format_args!("\n{:width$}  SOLVED  TRIED", "RANK"))?;
        for rank in self.ranks.iter().chain([&all]) {
            output::line(format_args!("{:width$}  {:>6}  {:>5}", rank.name, rank.solved, rank.tried))?;
        }
        Ok(())
    }
}
