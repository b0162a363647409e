//! A replay as its file has it, and writing that file.

use std::fmt;

use lemmus_engine::{Check, Command, Handicap, Lineup, Player, RateButton, Replay, RuleSet, TimedCommand};
use lemmus_files::text::one_line;

pub const EXTENSION: &str = "lemmus";
/// Version 2 has teams. A replay of single play is still written as version 1, so that any release opens it.
pub(super) const VERSION: u32 = 2;
/// It is a comment, so that any release opens the replay.
pub(super) const SOLVERS_MARK: &str = "# Found by the solver.";
/// Starts each line of a level's copy.
pub(super) const COPY_MARK: char = '|';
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
    /// The file of the level, which the replay of a match carries.
    pub copy: Option<String>,
}

impl fmt::Display for ReplayText {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lineup = self.rules.as_ref().and_then(|rules| rules.lineup.as_deref());
        let version = if lineup.is_some() { VERSION } else { 1 };
        writeln!(f, "lemmus replay {version}\nlevel {}", one_line(&self.title))?;
        if let Some(id) = &self.id {
            writeln!(f, "id {}", one_line(id))?;
        }
        if let Some(content) = self.content {
            writeln!(f, "content {content:016x}")?;
        }
        if let Some(RuleSet { name, quirks, pause_credit, .. }) = &self.rules {
            writeln!(f, "rules {name}")?;
            if let Some(quirks) = quirks {
                writeln!(f, "{}", [&["quirks"], &quirks[..]].concat().join(" "))?;
            }
            if *pause_credit > 0 {
                writeln!(f, "pause-credit {pause_credit}")?;
            }
        }
        if self.replay.is_solvers {
            writeln!(f, "{SOLVERS_MARK}")?;
        }
        if let Some(lineup) = lineup {
            write_lineup(f, lineup)?;
        }
        writeln!(f)?;
        for timed in self.replay.commands() {
            write_command(f, timed, lineup.is_some())?;
        }
        if let Some(copy) = &self.copy {
            writeln!(f)?;
            for line in copy.replace("\r\n", "\n").split_terminator(['\n', '\r']) {
                writeln!(f, "{COPY_MARK}{line}")?;
            }
        }
        Ok(())
    }
}

fn write_lineup(f: &mut fmt::Formatter, lineup: &Lineup) -> fmt::Result {
    for Player { id, name, colour, handicap } in lineup.players() {
        writeln!(f, "{}", format!("player {} {} {}", id.0, colour.name(), one_line(name)).trim_end())?;
        if !handicap.is_none() {
            let Handicap { lemmings, skills, score, delay, extra } = handicap;
            let shares = format!("lemmings {lemmings} skills {skills} score {score}");
            writeln!(f, "handicap {} {shares} delay {delay} extra {extra}", id.0)?;
        }
    }
    writeln!(f, "seats {}", lineup.seats().iter().map(u8::to_string).collect::<Vec<_>>().join(" "))
}

fn write_command(f: &mut fmt::Formatter, timed: &TimedCommand, has_players: bool) -> fmt::Result {
    write!(f, "{} ", timed.frame)?;
    if has_players {
        write!(f, "player {} ", timed.player.0)?;
    }
    match timed.command {
        Command::Nuke => write!(f, "nuke")?,
        Command::SetRate(rate) => write!(f, "rate {rate}")?,
        Command::HoldRate(held) => {
            let word = RATE_BUTTONS.iter().find(|(_, button)| *button == held).map_or("", |(word, _)| word);
            write!(f, "hold {word}")?;
        }
        Command::Assign { lemming, skill, facing } => {
            write!(f, "{skill} {}", if has_players { lemming.number() } else { lemming.0 })?;
            if let Some(facing) = facing {
                write!(f, " {}", facing.name())?;
            }
            match timed.check {
                Some(Check::At(position)) => write!(f, " at {position}")?,
                Some(Check::Released) => write!(f, " released")?,
                None => {}
            }
        }
    }
    writeln!(f)
}
