//! The result's buttons.

use eframe::egui::Ui;
use lemmus_play::{Intent, Playthrough};
use lemmus_words::say;

use crate::screens::play::menu;
use crate::screens::play::wish::Wish;
use crate::theme::{Button, widgets};

pub fn show(ui: &mut Ui, playthrough: &Playthrough, has_next_level: bool) -> Option<Wish> {
    let (is_won, is_upright) = (playthrough.game().is_won(), widgets::is_narrow(ui) && !widgets::is_low(ui));
    let wish = if is_won { show_ways_on(ui, has_next_level) } else { show_ways_back(ui, playthrough, is_upright) };
    let mut lesser = Vec::from(menu::sharing());
    lesser.push((Button::new(say!("result-watch-again")), Wish::WatchAgain));
    if is_won {
        lesser.push((Button::new(say!("result-improve")), Wish::Improve));
    }
    lesser.push((Button::new(say!("result-leave")), Wish::Leave));
    let lesser = lesser.into_iter().map(|(button, wish)| (button.small(), wish));
    widgets::buttons(ui, if is_upright { 2 } else { 3 }, lesser).or(wish)
}

fn show_ways_on(ui: &mut Ui, has_next_level: bool) -> Option<Wish> {
    let onward = if has_next_level { say!("result-next-level") } else { say!("result-done") };
    let again = (Button::new(say!("result-play-again")), Wish::Resume(Intent::StartAfresh));
    widgets::buttons(ui, 2, [(Button::new(onward).primary(), Wish::NextLevel), again])
}

/// The first that is allowed leads.
fn show_ways_back(ui: &mut Ui, playthrough: &Playthrough, is_upright: bool) -> Option<Wish> {
    let ways = [
        (say!("result-rewind"), Intent::GoToMishap),
        (say!("result-try-again"), Intent::StartAfresh),
        (say!("common-hint"), Intent::Hint),
    ];
    let leading = ways.iter().map(|&(_, intent)| intent).find(|&intent| playthrough.allows(intent));
    let [rewind, again, hint] = ways.map(|(name, intent)| {
        let button = Button::new(name).enabled(playthrough.allows(intent)).primary_if(Some(intent) == leading);
        (button, Wish::Resume(intent))
    });
    if is_upright {
        widgets::buttons(ui, 1, [rewind]).or(widgets::buttons(ui, 2, [again, hint]))
    } else {
        widgets::buttons(ui, 3, [rewind, again, hint])
    }
}
