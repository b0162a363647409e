//! What a screen is, and how it leads to others. Screens name a [`Route`], and never each other.

use std::any::Any;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use eframe::egui::{self, Ui};
use lemmus_audio::Sounds;
use lemmus_editor::Work;
use lemmus_engine::{PlayerId, Replay};
use lemmus_net::Invitation;
use lemmus_play::{MatchLink, Session};

use crate::party::Party;
pub use crate::place::Whereabouts;
use crate::platform::Arrival;
use crate::{Shell, Stage};

pub trait Screen: Any {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go>;

    /// Called in each frame while another screen lies over this one, after that has been shown.
    fn while_covered(&mut self, _shell: &mut Shell) {}

    /// The screen is being closed or covered, or the game is ending: the last chance to store anything.
    fn leave(&mut self, _shell: &mut Shell) {}

    /// The first look at a file or a link. What is given back is opened in the usual way.
    fn receive(&mut self, arrival: Arrival, _shell: &mut Shell) -> Option<Arrival> {
        Some(arrival)
    }

    /// What a reload of the page comes back to. Without one, it comes back to the screen below.
    fn place(&self) -> Option<Whereabouts> {
        None
    }

    /// Whose tune plays now, if any does.
    fn tune(&self) -> Option<Sounds> {
        None
    }

    /// Whether a gamepad's buttons are actions here, unless a dialog is open.
    fn takes_gamepad(&self) -> bool {
        false
    }

    /// Whether keys must not do what they are bound to.
    fn takes_every_key(&self) -> bool {
        false
    }
}

/// A move between screens.
pub enum Go {
    /// Opens screens, of which the last shows, and from which one comes back to this one.
    Into(Vec<Route>),
    /// Opens a screen in this one's place.
    On(Route),
    Back,
}

impl Go {
    pub fn into(route: Route) -> Self {
        Self::Into(vec![route])
    }
}

/// A screen to open, with what it is to show.
pub enum Route {
    /// The level browser, at the game with this id or else the first.
    Levels(String),
    Briefing(Rc<Stage>),
    Play(Rc<Stage>, Box<Session>),
    /// A match as one of its players, or with `None` as an observer. The stage's level has the players.
    Match(Rc<Stage>, Option<PlayerId>, Box<dyn MatchLink>),
    /// Makes a video of the replay.
    Video(Rc<Stage>, Replay),
    /// The table of records of the game with this id.
    Records(String),
    /// A level's records, with a win that the solver is to improve in place of those.
    LevelRecords(Rc<Stage>, Option<Replay>),
    /// Arranges the game with this id as a pack.
    PackOfGame(String),
    /// Arranges the pack that a folder is or lies in, or else the player's own levels.
    Pack(Option<PathBuf>),
    Lessons,
    /// The lesson at this place in the list.
    Lesson(usize),
    /// The editor, with this work or else the newest draft.
    Editor(Option<Box<Work>>),
    /// The way into a match, perhaps with an invitation that is to be followed without asking.
    Matches {
        invitation: Option<Invitation>,
        joins_at_once: bool,
    },
    Lobby(Box<Party>),
    Games,
    /// The screen for adding games, saying why a link cannot be opened yet.
    GamesForLink(String),
    Settings,
    Help,
}

impl Route {
    pub fn playing(stage: Rc<Stage>) -> Self {
        let session = Session::new(stage.start.clone());
        Self::Play(stage, session.into())
    }

    pub fn watching(stage: Rc<Stage>, replay: Replay) -> Self {
        let session = Session::watch(stage.start.clone(), replay);
        Self::Play(stage, session.into())
    }

    /// One of the player's own wins.
    pub fn reviewing(stage: Rc<Stage>, replay: Replay) -> Self {
        let session = Session::review(stage.start.clone(), replay);
        Self::Play(stage, session.into())
    }
}

/// Asks for one repaint when some time has passed. egui's own request comes a frame early, which would make two.
pub fn wake_after(context: &egui::Context, wait: Duration) {
    context.request_repaint_after(wait + Duration::from_secs_f32(context.input(|input| input.predicted_dt)));
}
