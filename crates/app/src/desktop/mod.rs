//! A window, the user's own folder, and the system's dialogs.

mod chooser;
mod computer;
#[cfg(windows)]
pub mod console;
mod dialogs;
mod finder;
#[cfg(any(windows, target_os = "macos", all(target_os = "linux", feature = "gamepad")))]
mod gamepad;
mod games;
mod network;
mod recorder;
mod services;
mod threads;
mod watcher;
mod window;

pub use self::computer::Computer;
pub use self::finder::find_games;
pub use self::services::Desktop;
pub use self::threads::Threads;
pub use self::window::{ICON, Launch, alert, run};
