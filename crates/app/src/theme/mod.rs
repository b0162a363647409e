//! How the game looks: colours, lettering, buttons and panels.

mod button;
pub mod icons;
mod install;
mod look;
mod motion;
mod page;
pub mod panel_focus;
pub mod widgets;

pub use self::button::Button;
pub use self::install::install;
pub use self::look::*;
pub use self::motion::{reduce_motion, reduces_motion};
pub use self::page::Page;
