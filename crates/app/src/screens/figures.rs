//! A win's figures in words.

use std::time::Duration;

use lemmus_engine::{Category, Score};
use lemmus_library::records::{ImportedWin, record_time};
use lemmus_words::say;

const UNKNOWN: &str = "-";

pub fn title(category: Category) -> String {
    match category {
        Category::Saved => say!("result-most-saved"),
        Category::Skills => say!("result-fewest-skills"),
        Category::Time => say!("result-least-time"),
    }
}

/// What a category counts, as a bare number or time.
pub fn figure(category: Category, score: Score, time: Option<Duration>) -> String {
    match category {
        Category::Saved => score.saved.to_string(),
        Category::Skills => score.skills.to_string(),
        Category::Time => time.map_or(UNKNOWN.into(), record_time),
    }
}

/// The same for a win in another program, which may not have kept it.
pub fn imported_figure(category: Category, win: &ImportedWin) -> String {
    let figure = match category {
        Category::Saved => win.saved.map(|saved| saved.to_string()),
        Category::Skills => win.skills.map(|skills| skills.to_string()),
        Category::Time => win.time().map(record_time),
    };
    figure.unwrap_or(UNKNOWN.into())
}

/// A figure with its noun: "3 skills".
pub fn named_figure(category: Category, score: Score, time: Option<Duration>) -> String {
    match category {
        Category::Saved => say!("result-figure-saved", count = score.saved),
        Category::Skills => say!("count-skills", count = score.skills),
        Category::Time => figure(category, score, time),
    }
}

/// "10 saved with 3 skills in 0:41.20"
pub fn all(Score { saved, skills, .. }: Score, time: Option<Duration>) -> String {
    match time {
        Some(time) => say!("result-figures-with-time", saved = saved, skills = skills, time = record_time(time)),
        None => say!("result-figures", saved = saved, skills = skills),
    }
}
