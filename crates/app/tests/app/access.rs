//! The game for those who use a screen reader, only keys, a gamepad or larger text.

mod display;
mod gamepad;
mod reader;
mod tour;
mod tree;
