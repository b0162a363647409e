//! The rules of Lix, on small drawings.

mod battles;
mod checks;
mod commands;
mod effort;
mod flinging;
mod gadgets;
mod measurements;
mod observer;
mod properties;
mod scene;
mod workers;
