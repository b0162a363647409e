//! A level's intended solution.

use std::rc::Rc;

use lemmus_engine::{Playback, Replay, Stop, TimedCommand};
use lemmus_library::replay_text::{self, ReplayText};
use lemmus_library::{Error, Level, ReplayFile};

use crate::format::EditorFormat;

/// The lines of a replay's file that must follow its level when that changes.
const LEVEL_KEYS: [&str; 5] = ["level", "content", "rules", "quirks", "pause-credit"];

/// A replay, with the text that it was read from so that its author's comments are kept. Two are equal if their
/// commands are.
#[derive(Clone, Debug)]
pub struct LevelSolution {
    replay: Rc<Replay>,
    text: Rc<str>,
    /// The replay as the text has it, with any checks of where its lemmings are.
    written: Rc<Replay>,
}

impl PartialEq for LevelSolution {
    fn eq(&self, other: &Self) -> bool {
        self.replay == other.replay
    }
}

impl Eq for LevelSolution {}

impl LevelSolution {
    pub fn new(replay: &Replay, level: &Level) -> Self {
        let replay = Rc::new(without_checks(replay));
        Self { text: level.replay_text(&replay).into(), written: replay.clone(), replay }
    }

    /// Reads a replay in any format.
    pub fn read(format: &EditorFormat, name: &str, bytes: &[u8]) -> Result<Self, Error> {
        let parsed = ReplayFile::from_bytes(&format.lineages, name, bytes)?.parsed;
        let text = if replay_text::is_replay(bytes) {
            lemmus_files::text::decode(bytes).map_err(|error| Error::new(name, error))?
        } else {
            let (title, content) = (parsed.level.title.unwrap_or_default(), parsed.level.content.map(|it| it.0));
            ReplayText { title, id: None, content, replay: parsed.replay.clone(), ..ReplayText::default() }.to_string()
        };
        Ok(Self { replay: without_checks(&parsed.replay).into(), text: text.into(), written: parsed.replay.into() })
    }

    pub(crate) fn from_text(format: &EditorFormat, text: &str) -> Result<Self, Error> {
        Self::read(format, "The solution", text.as_bytes())
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Whether it gives the level's title or its fingerprint.
    pub(crate) fn names(&self, level: &Level) -> bool {
        let heading = level.replay_text(&Replay::default());
        let agrees = |key| line_of(&self.text, key).map(words) == line_of(&heading, key).map(words);
        agrees("level") || agrees("content")
    }

    /// Whether it names the level, or else wins it with every one of its commands.
    pub fn is_of(&self, level: &Level) -> bool {
        if self.names(level) {
            return true;
        }
        let mut playback = Playback::new(level.start());
        let outcome = playback.run(&self.replay, Stop::WhenDecided);
        outcome.won && outcome.misfit.is_none() && playback.commands_given() == self.replay.commands().len()
    }

    /// Whether it is the other with more commands at its end.
    pub(crate) fn continues(&self, other: &Self) -> bool {
        self.replay.commands().starts_with(other.replay.commands())
    }

    /// Its file as the solution of this level. Only the lines that are no longer true are changed.
    pub(crate) fn text_for(&self, level: &Level) -> String {
        let heading = level.replay_text(&Replay::default());
        let play = |replay| Playback::new(level.start()).run(replay, Stop::WhenDecided);
        let checks_hold = self.written == self.replay || play(&self.written) == play(&self.replay);

        let mut text = String::new();
        for line in self.text.lines() {
            let key = words(line).into_iter().next().unwrap_or_default();
            if LEVEL_KEYS.contains(&key.as_str()) {
                let Some(true_line) = line_of(&heading, &key) else { continue };
                text += if words(line) == words(true_line) { line } else { true_line };
            } else if !checks_hold && key.starts_with(|letter: char| letter.is_ascii_digit()) {
                text += &line_without_check(line);
            } else {
                text += line;
            }
            text.push('\n');
        }
        text
    }
}

/// A replay that insists on where its lemmings are would give up at the first pixel of difference.
fn without_checks(replay: &Replay) -> Replay {
    replay.commands().iter().map(|timed| TimedCommand::new(timed.frame, timed.command)).collect()
}

fn line_without_check(line: &str) -> String {
    let command: Vec<_> = words(line).into_iter().take_while(|word| word != "at" && word != "released").collect();
    match line.split_once('#') {
        Some((_, comment)) => format!("{} #{comment}", command.join(" ")),
        None => command.join(" "),
    }
}

fn line_of<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    text.lines().find(|line| line.split_whitespace().next().is_some_and(|first| first.eq_ignore_ascii_case(key)))
}

/// In lower case, and without the line's comment. A title runs to the end of its line.
fn words(line: &str) -> Vec<String> {
    let has_comment = line_of(line, "level").is_none();
    let line = line.split_once('#').filter(|_| has_comment).map_or(line, |(before, _)| before);
    line.split_whitespace().map(str::to_lowercase).collect()
}
