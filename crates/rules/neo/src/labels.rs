//! The names by which NeoLemmix's replays know lemmings. A clone takes the next number, so only play can match the two.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use lemmus_engine::limits::EFFORT;
use lemmus_engine::{Checkable, Command, Frame, LemmingId, Playable, PlayerId, Point, Replay, Skill, TimedCommand};

use crate::game::NeoGame;
use crate::setup::{MOST_LEMMINGS, Setup};

/// A number that no lemming ever has.
const NOBODY: LemmingId = LemmingId(u16::MAX);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Label {
    /// So many came out of the hatches before it.
    Released(u32),
    /// `twin` is how many were placed at that spot before it.
    Placed { at: Point, twin: u32 },
    /// By the stamp of the cloner that made it.
    Clone(Frame),
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Released(earlier) => write!(f, "N{earlier}"),
            Self::Placed { at, twin: 0 } => write!(f, "P{}.{}", at.x, at.y),
            Self::Placed { at, twin } => write!(f, "P{}.{}.{twin:03}", at.x, at.y),
            Self::Clone(frame) => write!(f, "C{frame}"),
        }
    }
}

/// NeoLemmix compares labels as text, in any letter case. So `N01` is an error here, as it names nobody there.
impl FromStr for Label {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (letter, numbers) = text.split_at_checked(1).ok_or(())?;
        let numbers: Vec<i32> = numbers.splitn(3, '.').map(str::parse).collect::<Result<_, _>>().map_err(drop)?;
        let label = match (letter, &numbers[..]) {
            ("N" | "n", &[earlier]) => Self::Released(earlier as u32),
            ("C" | "c", &[frame]) => Self::Clone(frame as Frame),
            ("P" | "p", &[x, y]) => Self::Placed { at: Point::new(x, y), twin: 0 },
            ("P" | "p", &[x, y, twin]) => Self::Placed { at: Point::new(x, y), twin: twin as u32 },
            _ => return Err(()),
        };
        if label.to_string().eq_ignore_ascii_case(text) { Ok(label) } else { Err(()) }
    }
}

/// Makes a replay of commands in file order, in which each assignment that has a label gets that lemming's number.
pub fn number_labels(setup: &Setup, mut commands: Vec<(TimedCommand, Option<Label>)>) -> Replay {
    commands.sort_by_key(|(timed, _)| timed.frame);
    let mut register = Register::new(setup, commands.iter().map(|(timed, _)| timed));
    let numbered = commands.into_iter().map(|(mut timed, label)| {
        register.run_to(timed.frame);
        if let (Command::Assign { lemming, .. }, Some(label)) = (&mut timed.command, label) {
            *lemming = register.number_of(label);
        }
        register.give(timed);
        timed
    });
    numbered.collect()
}

/// The label of each lemming that the level has or the replay makes, by number.
pub fn labels(setup: &Setup, replay: &Replay) -> Vec<Label> {
    let mut register = Register::new(setup, replay.commands().iter());
    for &timed in replay.commands() {
        register.run_to(timed.frame);
        register.give(timed);
    }
    let Register { mut labels, released, to_release, .. } = register;
    labels.extend((released..to_release).map(Label::Released));
    labels
}

/// Follows a game as far as its last cloner. From there on, numbers simply go by order of release.
struct Register {
    game: Option<NeoGame>,
    last_cloner: Frame,
    labels: Vec<Label>,
    numbers: HashMap<Label, LemmingId>,
    released: u32,
    to_release: u32,
}

impl Register {
    fn new<'a>(setup: &Setup, commands: impl Iterator<Item = &'a TimedCommand>) -> Self {
        let last_cloner = commands.filter(|timed| is_cloner(timed)).map(|timed| timed.frame).max();
        let mut register = Self {
            game: last_cloner.map(|_| NeoGame::new(setup)),
            last_cloner: last_cloner.unwrap_or(0),
            labels: Vec::new(),
            numbers: HashMap::new(),
            released: 0,
            to_release: setup.lemmings.min(MOST_LEMMINGS).into(),
        };
        let mut twins = HashMap::new();
        for placed in setup.placed.iter().take(MOST_LEMMINGS.into()) {
            let twin = twins.entry(placed.position).or_insert(0);
            register.add(Label::Placed { at: placed.position, twin: *twin });
            register.to_release = register.to_release.saturating_sub(1);
            *twin += 1;
        }
        register
    }

    fn add(&mut self, label: Label) {
        self.numbers.insert(label, LemmingId(self.labels.len() as u16));
        self.labels.push(label);
    }

    fn run_to(&mut self, frame: Frame) {
        self.game.take_if(|_| frame > self.last_cloner);
        let Some(game) = &mut self.game else { return };
        let mut events = Vec::new();
        while game.frame() < frame && !game.is_over() && game.effort() < EFFORT {
            events.clear();
            game.advance(&mut events);
        }
        let released = game.hatches.released() as u32;
        for earlier in std::mem::replace(&mut self.released, released)..released {
            self.add(Label::Released(earlier));
        }
    }

    fn give(&mut self, timed: TimedCommand) {
        let Some(game) = self.game.as_mut().filter(|game| game.frame() == timed.frame) else { return };
        if game.give_as(PlayerId::FIRST, timed.command, &mut Vec::new()).is_ok() && is_cloner(&timed) {
            self.add(Label::Clone(timed.frame));
        }
    }

    fn number_of(&self, label: Label) -> LemmingId {
        match (self.numbers.get(&label), label) {
            (Some(&id), _) => id,
            (None, Label::Released(earlier)) => {
                let number = self.labels.len() as u64 + u64::from(earlier - self.released);
                u16::try_from(number).map_or(NOBODY, LemmingId)
            }
            (None, _) => NOBODY,
        }
    }
}

fn is_cloner(timed: &TimedCommand) -> bool {
    matches!(timed.command, Command::Assign { skill: Skill::Cloner, .. })
}
