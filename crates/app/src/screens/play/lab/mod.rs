//! The lab's part of the play screen: the inspector, its marks on the level, and a lesson's panel.

pub mod lesson;
pub mod marks;
pub mod panel;
mod report;
