//! A replay as its file has it, and writing that file.

use std::fmt;

use lemmus_engine::{Check, Command, RateButton, Replay, RuleSet, TimedCommand};
use lemmus_files::text::one_line;

pub const EXTENSION: &str = "lemmus";
pub(super) const VERSION: u32 = 1;
pub(super) const RATE_BUTTONS: [(&str, Option<RateButton>); 3] =
    [("faster", Some(RateButton::Faster)), ("slower", Some(RateButton::Slower)), ("none", None)];

/// Its [`fmt::Display`] is the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReplayText {
    pub title: String,
    /// Picks among levels of equal content or title.
    pub id: Option<String>,
    /// The level's fingerprint.
    pub content: Option<u64>,
    /// Without them it plays by its level's.
    pub rules: Option<RuleSet>,
    pub replay: Replay,
}

impl fmt::Display for ReplayText {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "lemmus replay {VERSION}\nlevel {}", one_line(&self.title))?;
        if let Some(id) = &self.id {
            writeln!(f, "id {}", one_line(id))?;
        }
        if let Some(content) = self.content {
            writeln!(f, "content {content:016x}")?;
        }
        if let Some(RuleSet { name, quirks, pause_credit }) = &self.rules {
            writeln!(f, "rules {name}")?;
            if let Some(quirks) = quirks {
                writeln!(f, "{}", [&["quirks"], &quirks[..]].concat().join(" "))?;
            }
            if *pause_credit > 0 {
                writeln!(f, "pause-credit {pause_credit}")?;
            }
        }
        writeln!(f)?;
        self.replay.commands().iter().try_for_each(|timed| write_command(f, timed))
    }
}

fn write_command(f: &mut fmt::Formatter, timed: &TimedCommand) -> fmt::Result {
    write!(f, "{} ", timed.frame)?;
    match timed.command {
        Command::Nuke => write!(f, "nuke")?,
        Command::SetRate(rate) => write!(f, "rate {rate}")?,
        Command::HoldRate(held) => {
            let word = RATE_BUTTONS.iter().find(|(_, button)| *button == held).map_or("", |(word, _)| word);
            write!(f, "hold {word}")?;
        }
        Command::Assign { lemming, skill, facing } => {
            write!(f, "{skill} {lemming}")?;
            facing.map_or(Ok(()), |facing| write!(f, " {}", facing.name()))?;
            match timed.check {
                Some(Check::At(position)) => write!(f, " at {position}")?,
                Some(Check::Released) => write!(f, " released")?,
                None => {}
            }
        }
    }
    writeln!(f)
}
