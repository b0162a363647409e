//! The rules on small drawn levels. The figures are those that NeoLemmix's players know.

mod commands;
mod cursor;
mod endings;
mod gadgets;
mod labels;
mod properties;
mod scene;
mod skills;
