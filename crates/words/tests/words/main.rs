//! Holds the messages of every language to each other, to the code and to the campaign.

mod campaign;
mod choosing;
mod code;
mod files;
mod messages;
mod phrases;

use lemmus_words::Language;

fn translations() -> impl Iterator<Item = Language> {
    Language::all().filter(|&language| language != Language::ENGLISH)
}

/// Fails with all of them at once.
#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}
