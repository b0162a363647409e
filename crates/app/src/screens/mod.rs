//! The screens, one module each. They are kept in a stack, of which the top one shows.

mod briefing;
mod browser;
mod editor;
mod figures;
mod games;
mod keys;
mod lessons;
mod level_text;
mod lobby;
mod matches;
mod open_lesson;
mod pack;
mod play;
mod pointer;
mod records;
mod settings;
mod skill_icons;
mod talismans;
mod team_badge;
mod title;
mod video;

pub use self::briefing::Briefing;
pub use self::browser::Browser;
pub use self::editor::Editor;
pub use self::games::Games;
pub use self::keys::Keys;
pub use self::lessons::Lessons;
pub use self::lobby::Lobby;
pub use self::matches::Matches;
pub use self::open_lesson::OpenLesson;
pub use self::pack::PackScreen;
pub use self::play::Play;
pub use self::records::{LevelRecords, RecordTable};
pub use self::settings::SettingsScreen;
pub use self::title::Title;
pub use self::video::VideoScreen;
