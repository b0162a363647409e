//! How every command writes: results to standard output, and all else to standard error.

use std::fmt::Display;
use std::io::{self, Write};

use clap::builder::styling::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use lemmus_engine::{Frame, Game, Talisman, TalismanSet, TeamScore};
pub use lemmus_files::text::one_line as safe;

/// A line of `verify --json` or `solve --json`.
#[derive(Default, serde::Serialize)]
pub struct ResultRow<'a> {
    pub replay: Option<&'a str>,
    pub level: Option<&'a str>,
    pub result: &'a str,
    pub saved: Option<u32>,
    pub required: Option<u32>,
    pub frames: Option<Frame>,
    pub skills: Option<u32>,
    pub last_rescue: Option<Frame>,
    /// The ids of those that were earned, if the level has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub talismans: Option<Vec<u64>>,
    /// Those of a battle, the best first.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    pub teams: &'a [TeamRow],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    pub warnings: &'a [String],
}

#[derive(serde::Serialize)]
pub struct TeamRow {
    pub place: usize,
    pub colour: &'static str,
    pub players: Vec<String>,
    pub points: u32,
    pub score: f64,
}

impl TeamRow {
    /// The best first. Single play has none.
    pub fn all_of(game: &Game) -> Vec<Self> {
        let Some((battle, lineup)) = game.battle().zip(game.lineup()) else { return Vec::new() };
        let row = |team: &TeamScore| Self {
            place: battle.place_of(team),
            colour: team.colour.name(),
            players: lineup.players_of(team.team).map(|player| player.name.clone()).collect(),
            points: team.points,
            score: team.score().as_f64(),
        };
        battle.ranking().iter().map(row).collect()
    }
}

impl Display for TeamRow {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} {}", self.colour, (self.score * 100.0).round() / 100.0)
    }
}

pub fn talisman_ids(earned: TalismanSet, all: &[Talisman]) -> Option<Vec<u64>> {
    (!all.is_empty()).then(|| earned.among(all).map(|talisman| talisman.id).collect())
}

/// Prints a line of results. Unlike `println!`, it lets a closed pipe end the program quietly.
pub fn line(text: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{text}")
}

/// Prints a value as one line of JSON.
pub fn json(value: &impl serde::Serialize) -> io::Result<()> {
    line(serde_json::to_string(value)?)
}

pub fn warn(message: impl Display) {
    report("warning", AnsiColor::Yellow, message);
}

/// A warning about a file or a level.
pub fn warn_of(subject: impl Display, message: impl Display) {
    warn(format_args!("{subject}: {message}"));
}

pub fn error(message: impl Display) {
    report("error", AnsiColor::Red, message);
}

/// Prints to standard error. If that fails too, there is nobody left to tell.
pub fn note(message: impl Display) {
    let lines: Vec<_> = message.to_string().lines().map(safe).collect();
    writeln!(io::stderr(), "{}", lines.join("\n")).ok();
}

fn report(label: &str, colour: AnsiColor, message: impl Display) {
    let style = if console::colors_enabled_stderr() { colour.on_default().bold() } else { Style::new() };
    write!(io::stderr(), "{style}{label}{style:#}: ").ok();
    // With `#`, an error shows its causes too.
    note(format_args!("{message:#}"));
}

/// A colour for standard output, or no style where that is not a terminal. Asking also switches colours on in Windows's console.
pub fn colour(colour: AnsiColor) -> Style {
    if console::colors_enabled() { colour.on_default() } else { Style::new() }
}

/// A bar that shows on a terminal only, and goes when it is dropped.
pub fn progress(steps: usize, doing: &'static str) -> ProgressBar {
    bar(steps as u64, "{prefix} {bar:40} {pos}/{len} {msg}").with_prefix(doing)
}

pub fn bar(steps: u64, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is sound");
    ProgressBar::new(steps).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// A bar of the share of some work that is done, from 0 to 1. It shows as [`progress`] does.
pub fn share_done(doing: &'static str) -> impl Fn(f32) {
    let bar = bar(1000, "{prefix} {bar:40} {percent}%, {eta} left").with_prefix(doing);
    move |share| bar.set_position((share * 1000.0) as u64)
}

/// "1 level", "2 levels".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// How wide a column must be for its heading and all of these.
pub fn column_width<'a>(heading: &str, cells: impl Iterator<Item = &'a str>) -> usize {
    const WIDEST: usize = 72;
    cells.map(|cell| cell.chars().count()).fold(heading.len(), usize::max).min(WIDEST)
}

/// Whether anybody still reads the results. A closed pipe is no error, so that the exit status can stay true.
pub fn unless_closed(printed: io::Result<()>) -> io::Result<bool> {
    match printed {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        printed => printed.map(|()| true),
    }
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().filter_map(|cause| cause.downcast_ref()).any(|it: &io::Error| it.kind() == io::ErrorKind::BrokenPipe)
}
