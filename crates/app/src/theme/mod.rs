//! How the game looks: colours, lettering, buttons and panels.

mod button;
pub mod icons;
mod install;
mod look;
pub mod widgets;

pub use self::button::Button;
pub use self::install::install;
pub use self::look::*;
