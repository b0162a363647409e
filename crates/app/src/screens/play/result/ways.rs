//! The result's buttons.

use std::rc::Rc;

use eframe::egui::{Rect, Ui};
use lemmus_play::{Intent, Playthrough};
use lemmus_words::say;

use crate::screen::{Go, Route};
use crate::screens::play::wish::Wish;
use crate::theme::{Button, widgets};
use crate::{Shell, Stage, sharing, staging};

pub fn show(ui: &mut Ui, shell: &mut Shell, stage: &Rc<Stage>, playthrough: &Playthrough) -> Vec<Wish> {
    let (is_won, replay) = (playthrough.game().is_won(), playthrough.session().replay());
    let mut wishes = if is_won { show_ways_on(ui, shell, stage) } else { show_ways_back(ui, playthrough) };
    let [link, file, video, watch, improve, leave] = lesser_rows(ui, is_won);
    if Button::new(say!("play-copy-link")).small().at(ui, link).clicked() {
        sharing::copy_link(shell, ui.ctx(), stage, replay);
    }
    if Button::new(say!("play-save-replay")).small().at(ui, file).clicked() {
        sharing::offer_replay(shell, stage, replay);
    }
    if Button::new(say!("play-save-video")).small().at(ui, video).clicked() {
        wishes.push(Wish::Go(Go::into(Route::Video(stage.clone(), replay.clone()))));
    }
    if Button::new(say!("result-watch-again")).small().at(ui, watch).clicked() {
        wishes.extend([Wish::Intent(Intent::WatchAgain), Wish::CloseDialog]);
    }
    if is_won && Button::new(say!("result-improve")).small().at(ui, improve).clicked() {
        wishes.push(Wish::Go(Go::into(Route::LevelRecords(stage.clone(), Some(replay.clone())))));
    }
    if Button::new(say!("result-leave")).small().at(ui, leave).clicked() {
        wishes.push(Wish::Go(Go::Back));
    }
    wishes
}

fn is_upright(ui: &Ui) -> bool {
    widgets::is_narrow(ui) && !widgets::is_low(ui)
}

/// Six places, in rows of three or on an upright phone of two. With no win to improve, its neighbours take the fifth.
fn lesser_rows(ui: &mut Ui, is_won: bool) -> [Rect; 6] {
    if is_upright(ui) {
        let ([link, file], [video, watch], [improve, leave]) = (widgets::row(ui), widgets::row(ui), widgets::row(ui));
        return [link, file, video, watch, improve, if is_won { leave } else { leave.union(improve) }];
    }
    let [link, file, video] = widgets::row(ui);
    let [watch, improve, leave] = if is_won {
        widgets::row(ui)
    } else {
        let [watch, leave] = widgets::row(ui);
        [watch, Rect::NOTHING, leave]
    };
    [link, file, video, watch, improve, leave]
}

fn show_ways_on(ui: &mut Ui, shell: &mut Shell, stage: &Stage) -> Vec<Wish> {
    let ([onward, again], next) = (widgets::row(ui), shell.catalogue.after(stage));
    let mut wishes = Vec::new();
    let name = if next.is_some() { say!("result-next-level") } else { say!("result-done") };
    if Button::new(name).primary().at(ui, onward).clicked() {
        let go = match next {
            Some(next) => staging::stage(shell, &next).map(|stage| Go::On(Route::Briefing(stage))),
            None => Some(Go::Back),
        };
        wishes.extend(go.map(Wish::Go));
    }
    if Button::new(say!("result-play-again")).at(ui, again).clicked() {
        wishes.extend([Wish::Intent(Intent::StartAfresh), Wish::CloseDialog]);
    }
    wishes
}

/// The first that is allowed leads.
fn show_ways_back(ui: &mut Ui, playthrough: &Playthrough) -> Vec<Wish> {
    let ways = [
        (say!("result-rewind"), Intent::GoToMishap),
        (say!("result-try-again"), Intent::StartAfresh),
        (say!("common-hint"), Intent::Hint),
    ];
    let leading = ways.iter().map(|&(_, intent)| intent).find(|&intent| playthrough.allows(intent));
    let places = if is_upright(ui) {
        let ([rewind], [again, hint]) = (widgets::row(ui), widgets::row(ui));
        [rewind, again, hint]
    } else {
        widgets::row(ui)
    };
    let mut wishes = Vec::new();
    for (rect, (name, intent)) in places.into_iter().zip(ways) {
        let button = Button::new(name).enabled(playthrough.allows(intent));
        let button = if Some(intent) == leading { button.primary() } else { button };
        if button.at(ui, rect).clicked() {
            wishes.extend([Wish::Intent(intent), Wish::CloseDialog]);
        }
    }
    wishes
}
