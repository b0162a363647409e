//! A win's figures in words.

use std::time::Duration;

use lemmus_engine::{Category, Score};
use lemmus_library::records::record_time;

use crate::words::counted;

/// Where a time is not known.
const NO_TIME: &str = "-";

pub fn title(category: Category) -> &'static str {
    match category {
        Category::Saved => "Most saved",
        Category::Skills => "Fewest skills",
        Category::Time => "Least time",
    }
}

/// What a category counts, as a bare number or time.
pub fn figure(category: Category, score: Score, time: Option<Duration>) -> String {
    match category {
        Category::Saved => score.saved.to_string(),
        Category::Skills => score.skills.to_string(),
        Category::Time => time.map_or(NO_TIME.into(), record_time),
    }
}

/// The same with its noun: "3 skills".
pub fn named_figure(category: Category, score: Score, time: Option<Duration>) -> String {
    match category {
        Category::Saved => format!("{} saved", score.saved),
        Category::Skills => counted(score.skills, "skill"),
        Category::Time => figure(category, score, time),
    }
}

/// "10 saved with 3 skills in 0:41.20"
pub fn all(score: Score, time: Option<Duration>) -> String {
    let (saved, skills) = (score.saved, counted(score.skills, "skill"));
    match time {
        Some(time) => format!("{saved} saved with {skills} in {}", record_time(time)),
        None => format!("{saved} saved with {skills}"),
    }
}
