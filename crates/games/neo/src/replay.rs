//! NeoLemmix's replays. They hold commands only, and name their level by its `ID`.

use lemmus_engine::limits::{COMMANDS, LAST_COMMAND_FRAME};
use lemmus_engine::{Command, Frame, LemmingId, Replay, Skill, TimedCommand};
use lemmus_files::{FormatError, FormatResult};
use lemmus_library::LevelDetails;
use lemmus_neo_rules::{Label, RATE_PLUS_INTERVAL, Setup};

use crate::syntax::{self, Section};
use crate::{skills, superlemmix};

pub const EXTENSION: &str = "nxrp";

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
    let interval = section.clamped(section.key_or("INTERVAL", "RATE"), 0, RATE_PLUS_INTERVAL.into())? as u8;
    Ok((4..=102).contains(&interval).then(|| (Command::SetRate(RATE_PLUS_INTERVAL - interval), None)))
}

fn assignment(section: Section) -> FormatResult<Option<(Command, Option<Label>)>> {
    let skill = skills::named(section.text("ACTION")).unwrap_or(Skill::Walker);
    let number = section.number("LEM_INDEX")?.unwrap_or(0).try_into().map_or(NOBODY, LemmingId);
    let (lemming, label) = match section.text("LEM_IDENTIFIER") {
        "" => (number, None),
        text => text.parse().map_or((NOBODY, None), |label| (number, Some(label))),
    };
    Ok(Some((Command::assign(lemming, skill), label)))
}
