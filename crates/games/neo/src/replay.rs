//! NeoLemmix's replays. They hold commands only, and name their level by its `ID`.

use std::fmt::Write;

use lemmus_engine::limits::{COMMANDS, LAST_COMMAND_FRAME};
use lemmus_engine::{Command, Frame, LemmingId, Playback, Replay, Skill, TimedCommand};
use lemmus_files::text::one_line;
use lemmus_files::{FormatError, FormatResult};
use lemmus_library::LevelDetails;
use lemmus_neo_rules::{Label, Setup};

use crate::level::NeoLevel;
use crate::packs::GroupInfo;
use crate::syntax::{self, Section};
use crate::{skills, superlemmix};

pub const EXTENSION: &str = "nxrp";

/// The release rate that players see and the interval add up to this.
const RATE_AND_INTERVAL: u8 = 103;
/// No level has a lemming of this number.
const NOBODY: LemmingId = LemmingId(u16::MAX);

#[derive(Debug)]
pub struct NeoReplay {
    pub level_id: u64,
    pub details: LevelDetails,
    /// A label, where there is one, counts instead of the command's number.
    commands: Vec<(TimedCommand, Option<Label>)>,
    lasts_until: Frame,
}

/// An `ID` or `VERSION` as NeoLemmix must find it.
pub fn hex(number: u64) -> String {
    format!("x{number:016X}")
}

pub fn details(pack: &str, title: &str, version: Option<u64>) -> LevelDetails {
    LevelDetails { pack: pack.to_owned(), title: title.to_owned(), version }
}

/// A replay with no command shows it only by lacking what levels have.
pub fn is_replay(bytes: &[u8]) -> bool {
    let has_signs = |top: Section| {
        let has_command = ["ASSIGNMENT", "SPAWN_INTERVAL", "NUKE"].iter().any(|name| top.section(name).is_some());
        let has_key = ["USER", "COMPLETION_FRAME", "CLASSIC_MODE", "ACTIONS"].iter().any(|key| top.has(key));
        Ok(has_command || has_key && top.has("ID") && !top.has("WIDTH"))
    };
    syntax::parse(bytes, has_signs).unwrap_or(false)
}

impl NeoReplay {
    pub fn read(bytes: &[u8]) -> FormatResult<Self> {
        syntax::parse(bytes, |top| {
            superlemmix::refuse_replay(top)?;
            let commands = commands(top)?;
            if top.has("WIDTH") && commands.is_empty() {
                return Err(FormatError::new("this is a level, not a replay"));
            } else if top.has("ACTIONS") && commands.is_empty() {
                let cause = "this replay is from an old NeoLemmix, with other physics; save it again in a new one";
                return Err(FormatError::new(cause));
            } else if !top.has("ID") && !top.has("TITLE") && commands.is_empty() {
                return Err(FormatError::new("this is no NeoLemmix replay, as it has neither an ID nor a command"));
            }
            let mut lasts_until = frame(top, "COMPLETION_FRAME")?.unwrap_or(0);
            for section in top.sections("SPAWN_INTERVAL") {
                lasts_until = lasts_until.max(frame(section, "FRAME")?.unwrap_or(0));
            }
            let details = details(top.text("GAME"), top.text("TITLE"), top.number("VERSION")?.map(|it| it as u64));
            Ok(Self { level_id: top.number("ID")?.unwrap_or(0) as u64, details, commands, lasts_until })
        })
    }

    /// Its commands as they are numbered in the file. Only its level can tell whom the labels mean.
    pub fn by_numbers(&self) -> Replay {
        self.commands.iter().map(|&(timed, _)| timed).collect()
    }

    pub fn on_level(self, setup: &Setup) -> Replay {
        let mut replay = lemmus_neo_rules::number_labels(setup, self.commands);
        replay.lasts_until = Some(self.lasts_until);
        replay
    }
}

/// In the order in which those of one frame are carried out.
fn commands(top: Section) -> FormatResult<Vec<(TimedCommand, Option<Label>)>> {
    type Reader = fn(Section) -> FormatResult<Option<(Command, Option<Label>)>>;
    let kinds: [(_, Reader); 3] =
        [("SPAWN_INTERVAL", interval), ("ASSIGNMENT", assignment), ("NUKE", |_| Ok(Some((Command::Nuke, None))))];
    let mut commands = Vec::new();
    for (name, read) in kinds {
        for section in top.sections(name) {
            if commands.len() == COMMANDS {
                return Err(section.error(format!("the limit is {COMMANDS} commands")));
            }
            if let (Some(frame), Some((command, label))) = (frame(section, "FRAME")?, read(section)?) {
                commands.push((TimedCommand::new(frame, command), label));
            }
        }
    }
    commands.sort_by_key(|(timed, _)| timed.frame);
    Ok(commands)
}

/// `None` for one before the start, which never comes.
fn frame(section: Section, key: &str) -> FormatResult<Option<Frame>> {
    match (section.number(key)?.unwrap_or(0), section.line(key)) {
        (frame, Some(line)) if frame > LAST_COMMAND_FRAME.into() => {
            Err(line.error(format!("the limit is frame {LAST_COMMAND_FRAME}")))
        }
        (frame, _) => Ok(frame.try_into().ok()),
    }
}

/// `None` for an interval that no level allows.
fn interval(section: Section) -> FormatResult<Option<(Command, Option<Label>)>> {
    let interval = section.clamped(section.key_or("INTERVAL", "RATE"), 0, RATE_AND_INTERVAL.into())? as u8;
    Ok((4..=102).contains(&interval).then(|| (Command::SetRate(RATE_AND_INTERVAL - interval), None)))
}

fn assignment(section: Section) -> FormatResult<Option<(Command, Option<Label>)>> {
    let skill = skills::named(section.text("ACTION")).unwrap_or(Skill::Walker);
    let number = section.number("LEM_INDEX")?.unwrap_or(0).try_into().map_or(NOBODY, LemmingId);
    let (lemming, label) = match section.text("LEM_IDENTIFIER") {
        "" => (number, None),
        text => text.to_ascii_uppercase().parse().map_or((NOBODY, None), |label| (number, Some(label))),
    };
    Ok(Some((Command::assign(lemming, skill), label)))
}

/// The file of a replay. It is played, so that only commands which take effect are written, with where they did.
pub fn write(replay: &Replay, setup: &Setup, level: &NeoLevel, group: &GroupInfo, number: usize) -> Vec<u8> {
    let (commands, won_in) = played(replay, setup);
    let mut text = format!("# NeoLemmix Replay\n\nID {}\nVERSION {}\nUSER Lemmus\n", hex(level.id), hex(level.version));
    let number = if group.pack.is_empty() { String::new() } else { number.to_string() };
    let won_in = won_in.map(|frame| frame.to_string()).unwrap_or_default();
    let keys = ["TITLE", "AUTHOR", "GAME", "GROUP", "LEVEL", "COMPLETION_FRAME"];
    for (key, value) in keys.into_iter().zip([&level.title, &level.author, &group.pack, &group.name, &number, &won_in])
    {
        if !value.is_empty() {
            text += &format!("{key} {}\n", one_line(value));
        }
    }
    let mark = if text.is_ascii() { "" } else { "\u{FEFF}" };
    format!("{mark}{text}{commands}").into_bytes()
}

/// The sections of the commands, and the frame in which the level is won.
fn played(replay: &Replay, setup: &Setup) -> (String, Option<Frame>) {
    let labels = lemmus_neo_rules::labels(setup, replay);
    let mut playback = Playback::new(lemmus_neo_rules::start(setup));
    let (mut text, mut events, mut won_in) = (String::new(), Vec::new(), None);
    let last_frame = replay.last_frame().unwrap_or(0);
    while !playback.game().is_decided() && playback.game().frame() <= last_frame {
        let before = replay.commands().get(playback.commands_given()).filter(|it| it.frame == playback.game().frame());
        let before = before.map(|_| playback.game().clone());
        while let (Some((timed, answer)), Some(before)) = (playback.give_next_due(replay, &mut events), &before) {
            let (name, keys) = match timed.command {
                _ if answer.is_err() => continue,
                Command::Assign { lemming: id, skill, .. } => {
                    let (Some(lemming), Some(label)) = (before.lemming(id), labels.get(id.index())) else { continue };
                    let (at, side, action) = (lemming.position, lemming.direction.name(), skill.name().to_uppercase());
                    let place = format!("  LEM_X {}\n  LEM_Y {}\n  LEM_DIR {side}\n", at.x, at.y);
                    ("ASSIGNMENT", format!("  LEM_INDEX {id}\n  LEM_IDENTIFIER {label}\n{place}  ACTION {action}\n"))
                }
                Command::SetRate(rate) => ("SPAWN_INTERVAL", format!("  RATE {}\n", RATE_AND_INTERVAL - rate)),
                Command::Nuke => ("NUKE", String::new()),
                Command::HoldRate(_) => continue,
            };
            let _ = write!(text, "\n${name}\n  FRAME {}\n{keys}$END\n", timed.frame);
        }
        playback.advance(replay, &mut events);
        events.clear();
        won_in = won_in.or(playback.game().is_won().then(|| playback.game().frame()));
    }
    if won_in.is_none() {
        let stop_on_win = |game: &lemmus_engine::Game, _| if game.is_won() { Err(game.frame()) } else { Ok(()) };
        won_in = playback.run_with(replay, lemmus_engine::Stop::WhenDecided, stop_on_win).err();
    }
    (text, won_in)
}
