//! Replays as Lix writes them, and as its older versions did.

use std::sync::Arc;

use lemmus_engine::limits::{COMMANDS, LAST_COMMAND_FRAME};
use lemmus_engine::{Command, Direction, Frame, LemmingId, Lineup, PlayerId, Replay, Skill, TimedCommand};
use lemmus_files::{FormatError, FormatResult, text};
use lemmus_lix_rules::FIRST_NUKE_FRAME;

use crate::LixLevel;
use crate::folder::confine;
use crate::header::{skill_named, skill_word};
use crate::line::{Line, lines, plain};
use crate::players::{PlayerLines, write_lineup};

pub(crate) const EXTENSION: &str = "txt";
/// The version of Lix whose physics the rules match.
const LIX_VERSION: &str = "0.10.33";
/// No level has a lix of this number. A command for her does nothing but delay the checker's deadline.
const NOBODY: LemmingId = LemmingId(u16::MAX);

/// [`LixLevel::embedded_in`] reads the copy of the level that the same file may hold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LixReplay {
    /// The level's file, from Lix's folder of levels, with `/` between names. It never leads out of that folder.
    pub level_path: Option<String>,
    /// In a match, the name of any player who has none.
    pub player: String,
    /// `None` for one player with no handicap.
    pub lineup: Option<Arc<Lineup>>,
    /// Lix stamps a command with the frame that it opens, which is one more than the stamp here.
    pub replay: Replay,
}

impl LixReplay {
    /// Whether some text is a Lix replay, and not a level or anything else. A damaged replay is still one.
    pub fn is_replay(bytes: &[u8]) -> bool {
        let marks = ["$FILENAME", "$GAME_VERSION_REQUIRED", "+PLAYER ", "+FRIEND "];
        text::any_line(bytes, |line| {
            matches!(line.as_bytes(), [b'!', b' ', b'0'..=b'9', ..]) || marks.iter().any(|mark| line.starts_with(mark))
        })
    }

    pub fn read(bytes: &[u8]) -> FormatResult<Self> {
        let (mut level_path, mut players, mut commands) = (None, PlayerLines::default(), Vec::new());
        for mut line in lines(bytes)?.filter(|line| b"$+!".contains(&line.form)) {
            match (line.form, if line.form == b'!' { "" } else { line.key() }) {
                (b'$', "FILENAME") => level_path = read_level_path(&line)?,
                (b'!', _) if commands.len() == COMMANDS => {
                    return Err(line.error(format!("the replay has more than {COMMANDS} commands")));
                }
                (b'!', _) => commands.extend(read_command(&mut line)?),
                (_, key) => players.take(key, &mut line),
            }
        }
        let lineup = players.into_lineup();
        let players = lineup.players();
        if players.len() <= 1 {
            commands.retain(|timed| timed.command != Command::Nuke || timed.frame + 1 >= FIRST_NUKE_FRAME);
        }
        let player = players.first().map(|player| player.name.clone()).unwrap_or_default();
        if players.len() > 1 || players.iter().any(|player| !player.handicap.is_none()) {
            let replay = commands.into_iter().map(|timed| in_team(timed, &lineup)).collect();
            return Ok(Self { level_path, player, lineup: Some(lineup.into()), replay });
        }
        commands.sort_by_key(|timed| timed.player);
        let replay = commands.into_iter().map(|timed| in_single_play(timed, &lineup)).collect();
        Ok(Self { level_path, player, lineup: None, replay })
    }

    /// The file's text, followed by a copy of the level if one is given. Fails on a command that Lix does not have.
    pub fn write(&self, level: Option<&LixLevel>) -> FormatResult<String> {
        let mut lines = Vec::new();
        lines.extend(self.level_path.as_deref().map(|path| format!("$FILENAME {}", plain(path))));
        lines.extend(level.map(|level| format!("$LEVEL_BUILT_REQUIRED {}", plain(&level.header.built))));
        lines.push(format!("$GAME_VERSION_REQUIRED {LIX_VERSION}\n"));
        match &self.lineup {
            Some(lineup) => write_lineup(lineup, &self.player, &mut lines),
            None => lines.push(format!("+PLAYER 0 Garden {}", plain(&self.player))),
        }
        lines.push(String::new());
        for TimedCommand { frame, player, command, .. } in self.replay.commands() {
            lines.push(format!("! {} {} {}", frame + 1, player.0, command_words(*command, self.lineup.is_some())?));
        }
        lines.push(level.map_or_else(String::new, |level| format!("\n{level}")));
        Ok(lines.join("\n"))
    }
}

/// In the file, a lix's number counts within her team.
fn in_team(mut timed: TimedCommand, lineup: &Lineup) -> TimedCommand {
    if let Command::Assign { lemming, .. } = &mut timed.command {
        *lemming = lineup.lemming(timed.player, lemming.0.into());
    }
    timed
}

fn in_single_play(timed: TimedCommand, lineup: &Lineup) -> TimedCommand {
    let counts = lineup.team_of(timed.player).is_some();
    TimedCommand::new(timed.frame, if counts { timed.command } else { Command::assign(NOBODY, Skill::Walker) })
}

fn read_level_path(line: &Line) -> FormatResult<Option<String>> {
    // A control character can hide the spaces at either end.
    let path = plain(line.text()).trim().replace('\\', "/");
    confine(&path).map_err(|error| line.error(error.cause))?;
    Ok(Some(path).filter(|path| !path.is_empty()))
}

/// `None` for a command that Lix drops, or that comes before any frame.
fn read_command(line: &mut Line) -> FormatResult<Option<TimedCommand>> {
    let (frame, player, word) = (line.integer().max(0) as Frame, PlayerId(line.integer() as u8), line.word());
    if frame > LAST_COMMAND_FRAME {
        return Err(line.error(format!("a command comes after frame {LAST_COMMAND_FRAME}, the last that can have one")));
    }
    let lemming = u16::try_from(line.integer()).map_or(NOBODY, LemmingId);
    let command = match word.split_once('=') {
        Some((verb, skill)) => {
            let facing = [Direction::Left, Direction::Right].into_iter().find(|&way| verb == assign_verb(Some(way)));
            skill_named(skill).map(|skill| Command::Assign { lemming, skill, facing })
        }
        None => (word == "NUKE").then_some(Command::Nuke),
    };
    Ok(frame.checked_sub(1).zip(command).map(|(stamp, command)| TimedCommand::new(stamp, command).by(player)))
}

fn command_words(command: Command, has_teams: bool) -> FormatResult<String> {
    match command {
        Command::Nuke => Ok("NUKE 0".to_owned()),
        Command::Assign { skill: Skill::Bomber, .. } => Err(FormatError::new("Lix has no bomber with a fuse")),
        Command::Assign { skill, .. } if !lemmus_lix_rules::has_skill(skill) => {
            Err(FormatError::new(format!("Lix has no {skill}")))
        }
        Command::Assign { lemming, skill, facing } => {
            let number = if has_teams { lemming.number() } else { lemming.0 };
            Ok(format!("{}={} {number}", assign_verb(facing), skill_word(skill)))
        }
        Command::SetRate(_) | Command::HoldRate(_) => Err(FormatError::new("Lix cannot change the release rate")),
    }
}

fn assign_verb(facing: Option<Direction>) -> &'static str {
    match facing {
        None => "ASSIGN",
        Some(Direction::Left) => "ASSIGN_LEFT",
        Some(Direction::Right) => "ASSIGN_RIGHT",
    }
}
