//! Playing levels with no window.

mod aim;
mod coach;
mod further_rules;
mod hints;
mod losses;
mod matches;
mod session;
mod wins;

use std::path::PathBuf;
use std::time::Duration;

use lemmus_engine::{Command, Frame, Game, LemmingId, Replay, Skill, TimedCommand};
use lemmus_library::{Level, Library, Lineages};
use lemmus_play::hint::Searches;
use lemmus_play::job::{Job, Request};
use lemmus_play::{Device, Intent, Playthrough, PointedAt, Session, body_centre};

/// Lemmings walk to and fro on a thin floor, and one digger gets them all to the exit below.
const YARD: &str = include_str!("fixtures/yard.toml");
const MOUSE: Device = Device::Mouse { holds_right_button: false };

fn level_of(text: &str) -> Level {
    let mut library = Library::new(lineages());
    library.add_bytes("level.toml", text.as_bytes()).unwrap();
    library.load(&library.levels()[0]).unwrap()
}

fn yard() -> Level {
    level_of(YARD)
}

fn built_in(id: &str) -> Level {
    let library = Library::built_in(lineages());
    library.load(&library.find(id).unwrap()).unwrap()
}

fn real_game(folder: &str) -> Library {
    let corpus = PathBuf::from(std::env::var_os("LEMMUS_CORPUS").expect("LEMMUS_CORPUS names the corpus folder"));
    let mut library = Library::new(lineages());
    library.add_path(&corpus.join(folder)).unwrap();
    library
}

/// Every `step`th.
fn levels_of(library: &Library, step: usize) -> Vec<Level> {
    library.levels().iter().step_by(step).map(|entry| library.load(entry).unwrap()).collect()
}

fn assign(lemming: u16, skill: Skill) -> Command {
    Command::assign(LemmingId(lemming), skill)
}

fn replay(commands: &[(Frame, Command)]) -> Replay {
    commands.iter().map(|&(frame, command)| TimedCommand::new(frame, command)).collect()
}

/// Stands in for a screen.
struct Player {
    play: Playthrough,
    searches: SteppedSearches,
}

struct SteppedSearches {
    start: Game,
    known: Vec<Replay>,
}

impl Searches for SteppedSearches {
    fn known_wins(&self) -> Vec<Replay> {
        self.known.clone()
    }

    fn start(&mut self, request: Request) -> Job {
        Job::stepped(self.start.clone(), request)
    }
}

impl Player {
    fn new(level: &Level) -> Self {
        Self::of(Session::new(level.start()), level)
    }

    fn of(session: Session, level: &Level) -> Self {
        let searches = SteppedSearches { start: level.start(), known: level.solution.iter().cloned().collect() };
        Self { play: Playthrough::new(session), searches }
    }

    fn act(&mut self, intents: &[Intent]) {
        for &intent in intents {
            self.play.act(intent);
            self.play.update(Duration::ZERO, &mut self.searches);
        }
    }

    fn wait(&mut self, seconds: u32) {
        for _ in 0..5 * seconds {
            self.play.update(Duration::from_millis(200), &mut self.searches);
        }
    }

    fn point_at(&mut self, lemming: u16, device: Device) {
        let game = self.play.game();
        let at = body_centre(game, &game.lemming(LemmingId(lemming)).unwrap());
        self.act(&[Intent::Unmark, Intent::Point(Some(PointedAt { at, pixel_size: 3.0, device }))]);
    }

    fn give(&mut self, lemming: u16, skill: Skill) {
        self.point_at(lemming, MOUSE);
        self.act(&[Intent::TakeUp(skill), Intent::Press]);
    }

    fn frame(&self) -> Frame {
        self.play.session().frame()
    }

    fn commands(&self) -> Vec<(Frame, Command)> {
        self.play.session().replay().commands().iter().map(|timed| (timed.frame, timed.command)).collect()
    }
}

fn lineages() -> Lineages {
    Lineages::new(vec![Box::new(lemmus_own::Own), Box::new(lemmus_dos::Dos::default()), Box::new(lemmus_lix::Lix)])
}
