//! Playing with a gamepad. In menus it stands in for the arrows, Enter and Escape, and in play its buttons are actions.

mod input;
mod layout;
mod reader;

pub use self::input::PadInput;
pub use self::layout::label;
pub use self::reader::PadReader;
