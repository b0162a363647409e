//! Replays as Lix writes them, and as its older versions did.

use lemmus_engine::limits::{COMMANDS, LAST_COMMAND_FRAME};
use lemmus_engine::{Command, Direction, Frame, LemmingId, Replay, Skill, TimedCommand};
use lemmus_lix_rules::FIRST_NUKE_FRAME;

use crate::LixLevel;
use crate::folder::confine;
use crate::header::{skill_named, skill_word};
use crate::line::{Line, lines, plain};
use lemmus_files::{FormatError, FormatResult, text};

pub(crate) const EXTENSION: &str = "txt";
/// The version of Lix whose physics the rules match.
const LIX_VERSION: &str = "0.10.33";
/// Every colour but a single player's, `Garden`.
const TEAM_COLOURS: [&str; 10] =
    ["Highlight", "Neutral", "Red", "Orange", "Yellow", "Green", "Blue", "Purple", "Grey", "Black"];
/// No level has a lix of this number. A command for her does nothing but delay the checker's deadline.
const NOBODY: LemmingId = LemmingId(u16::MAX);

/// [`LixLevel::embedded_in`] reads the copy of the level that the same file may hold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LixReplay {
    /// The level's file, from Lix's folder of levels, with `/` between names. It never leads out of that folder.
    pub level_path: Option<String>,
    pub player: String,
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
        let mut file = Self::default();
        let mut player: Option<Player> = None;
        let mut commands = Vec::new();
        for mut line in lines(bytes)?.filter(|line| b"$+!".contains(&line.form)) {
            match (line.form, if line.form == b'!' { "" } else { line.key() }) {
                (b'$', "FILENAME") => file.level_path = level_path(&line)?,
                (b'+', "PLAYER" | "FRIEND") => {
                    let declared = Player::read(&mut line)?;
                    if player.replace(declared).is_some_and(|earlier| earlier.number != declared.number) {
                        return Err(line.error("the replay has several players; only games for one can be played"));
                    }
                    file.player = plain(line.text());
                }
                (b'!', _) if commands.len() == COMMANDS => {
                    return Err(line.error(format!("the replay has more than {COMMANDS} commands")));
                }
                (b'!', _) => commands.extend(read_command(&mut line)?),
                _ => {}
            }
        }
        commands.sort_by_key(|&(number, _)| number);
        let counts = |number| player.is_none_or(|player| player.number == number || !player.has_team_colour);
        let void = |timed| TimedCommand { command: Command::assign(NOBODY, Skill::Walker), ..timed };
        file.replay = commands.into_iter().map(|(by, timed)| if counts(by) { timed } else { void(timed) }).collect();
        Ok(file)
    }

    /// The file's text, followed by a copy of the level if one is given. Fails on a command that Lix does not have.
    pub fn write(&self, level: Option<&LixLevel>) -> FormatResult<String> {
        let mut lines = Vec::new();
        lines.extend(self.level_path.as_deref().map(|path| format!("$FILENAME {}", plain(path))));
        lines.extend(level.map(|level| format!("$LEVEL_BUILT_REQUIRED {}", plain(&level.header.built))));
        lines.push(format!("$GAME_VERSION_REQUIRED {LIX_VERSION}\n"));
        lines.push(format!("+PLAYER 0 Garden {}\n", plain(&self.player)));
        for timed in self.replay.commands() {
            lines.push(format!("! {} 0 {}", timed.frame + 1, command_words(timed.command)?));
        }
        lines.push(level.map_or_else(String::new, |level| format!("\n{level}")));
        Ok(lines.join("\n"))
    }
}

#[derive(Clone, Copy)]
struct Player {
    number: i32,
    has_team_colour: bool,
}

impl Player {
    fn read(line: &mut Line) -> FormatResult<Self> {
        let (number, colour) = (line.integer()?, line.word());
        Ok(Self { number, has_team_colour: TEAM_COLOURS.iter().any(|team| team.eq_ignore_ascii_case(colour)) })
    }
}

fn level_path(line: &Line) -> FormatResult<Option<String>> {
    let path = plain(line.text()).replace('\\', "/");
    confine(&path).map_err(|error| line.error(error.cause))?;
    Ok(Some(path).filter(|path| !path.is_empty()))
}

/// A command with its player's number, unless it is one that Lix drops.
fn read_command(line: &mut Line) -> FormatResult<Option<(i32, TimedCommand)>> {
    let (frame, player, word) = (line.integer()?.max(0) as Frame, line.integer()?, line.word());
    if frame > LAST_COMMAND_FRAME {
        return Err(line.error(format!("a command comes after frame {LAST_COMMAND_FRAME}, the last that can have one")));
    }
    let lemming = u16::try_from(line.integer()?).map_or(NOBODY, LemmingId);
    let command = match word.split_once('=') {
        Some((verb, skill)) => {
            let facing = [Direction::Left, Direction::Right].into_iter().find(|&way| verb == assign_verb(Some(way)));
            skill_named(skill).map(|skill| Command::Assign { lemming, skill, facing })
        }
        None => (word == "NUKE" && frame >= FIRST_NUKE_FRAME).then_some(Command::Nuke),
    };
    Ok(frame.checked_sub(1).zip(command).map(|(stamp, command)| (player, TimedCommand::new(stamp, command))))
}

fn command_words(command: Command) -> FormatResult<String> {
    match command {
        Command::Nuke => Ok("NUKE 0".to_owned()),
        Command::Assign { skill: Skill::Bomber, .. } => Err(FormatError::new("Lix has no bomber with a fuse")),
        Command::Assign { skill, .. } if !lemmus_lix_rules::has_skill(skill) => {
            Err(FormatError::new(format!("Lix has no {skill}")))
        }
        Command::Assign { lemming, skill, facing } => {
            Ok(format!("{}={} {lemming}", assign_verb(facing), skill_word(skill)))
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
