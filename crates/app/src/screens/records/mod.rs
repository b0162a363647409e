//! Records: a table for a whole game, and a page for each level.

mod import;

mod level;
mod table;

pub use self::level::LevelRecords;
pub use self::table::RecordTable;
