//! The screens, one module each. They are kept in a stack, of which the top one shows.

mod briefing;
mod browser;
mod editor;
mod games;
mod keys;
mod lessons;
mod place;
mod play;
mod pointer;
mod settings;
mod skill_icons;
mod title;

use std::any::Any;
use std::time::Duration;

use eframe::egui::{self, Ui};

pub use self::briefing::Briefing;
pub use self::browser::Browser;
pub use self::editor::Editor;
pub use self::games::Games;
pub use self::keys::Keys;
pub use self::lessons::Lessons;
pub use self::place::Place;
pub use self::play::{OpenLesson, Play};
pub use self::settings::SettingsScreen;
pub use self::title::Title;
use crate::Shell;
use crate::platform::Arrival;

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
    fn place(&self) -> Option<Place> {
        None
    }

    /// Whether keys must not do what they are bound to.
    fn takes_every_key(&self) -> bool {
        false
    }
}

/// A move between screens.
pub enum Go {
    /// Opens screens, of which the last shows, and from which one comes back to this one.
    Into(Vec<Box<dyn Screen>>),
    /// Opens a screen in this one's place.
    On(Box<dyn Screen>),
    Back,
}

impl Go {
    pub fn into(screen: impl Screen) -> Self {
        Self::Into(vec![Box::new(screen)])
    }

    pub fn on(screen: impl Screen) -> Self {
        Self::On(Box::new(screen))
    }
}

/// Asks for one repaint when some time has passed. egui's own request comes a frame early, which would make two.
fn wake_after(context: &egui::Context, wait: Duration) {
    context.request_repaint_after(wait + Duration::from_secs_f32(context.input(|input| input.predicted_dt)));
}
