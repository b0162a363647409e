//! The one place that knows every screen.

use lemmus_library::{Files, PackManifest};
use lemmus_words::say;

use crate::screen::{Route, Screen, Whereabouts};
use crate::screens::{
    Briefing, Browser, Editor, Games, Keys, Lessons, LevelRecords, Lobby, Matches, OpenLesson, PackScreen, Play,
    RecordTable, SettingsScreen, VideoScreen,
};
use crate::shell::OrWarn;
use crate::{Shell, staging};

/// If the screen cannot be opened, the player has been told why.
pub fn screen_of(route: Route, shell: &mut Shell) -> Option<Box<dyn Screen>> {
    Some(match route {
        Route::Levels(game) => Box::new(Browser::at(game)),
        Route::Briefing(stage) => Box::new(Briefing::new(stage)),
        Route::Play(stage, session) => Box::new(Play::new(*session, stage)),
        Route::Match(stage, me, link) => Box::new(Play::in_match(stage, me, link)),
        Route::Video(stage, replay) => Box::new(VideoScreen::new(stage, &replay, shell)),
        Route::Records(game) => Box::new(RecordTable::new(game)),
        Route::LevelRecords(stage, win) => Box::new(LevelRecords::new(stage, win)),
        Route::PackOfGame(id) => pack_screen(Some(shell.catalogue.game(&id)?.files().clone()), shell)?,
        Route::Pack(folder) => {
            let own = || shell.platform.disk.as_ref()?.levels_folder().filter(|folder| folder.is_dir());
            pack_screen(folder.or_else(own).map(Files::folder), shell)?
        }
        Route::Lessons => Box::new(Lessons::default()),
        Route::Lesson(index) => Box::new(Play::lesson(OpenLesson::new(index), shell)?),
        Route::Editor(Some(work)) => Box::new(Editor::opening(*work, shell)),
        Route::Editor(None) => Box::new(Editor::resume(shell)),
        Route::Matches { invitation, joins_at_once } => Box::new(Matches::new(invitation, joins_at_once, shell)),
        Route::Lobby(party) => Box::new(Lobby::new(*party)),
        Route::Games => Box::new(Games::default()),
        Route::GamesForLink(problem) => Box::new(Games::for_link(problem)),
        Route::Settings => Box::new(SettingsScreen::default()),
        Route::Help => Box::new(Keys::default()),
    })
}

fn pack_screen(folder: Option<Files>, shell: &mut Shell) -> Option<Box<dyn Screen>> {
    let Some(folder) = folder else {
        shell.notices.tell(say!("notice-what-a-pack-is"));
        return None;
    };
    let top = PackManifest::around(&folder).map_or(folder, |(top, _)| top);
    Some(Box::new(PackScreen::open(&top, shell).or_warn(shell)?))
}

/// The way back to a place after a reload. There is none to a level that has gone.
pub fn route_to(place: Whereabouts, shell: &mut Shell) -> Option<Route> {
    Some(match place {
        Whereabouts::Levels(game) => Route::Levels(game),
        Whereabouts::Level(fingerprint) => {
            let entry = shell.catalogue.levels().find(|level| level.fingerprint.to_string() == fingerprint)?.clone();
            Route::Briefing(staging::stage(shell, &entry)?)
        }
        Whereabouts::Records(game) => Route::Records(game),
        Whereabouts::Lessons => Route::Lessons,
        Whereabouts::Editor => Route::Editor(None),
        Whereabouts::Matches => Route::Matches { invitation: None, joins_at_once: false },
        Whereabouts::Games => Route::Games,
        Whereabouts::Settings => Route::Settings,
        Whereabouts::Help => Route::Help,
    })
}
