//! Choosing a handicap, from the steps that Lix offers.

use eframe::egui::{Align2, Key, Ui};
use lemmus_engine::{Fraction, Handicap};
use lemmus_net::Client;
use lemmus_words::say;

use crate::theme::{BODY, Button, GOLD, icons, widgets};

const SHARES: [(i8, i8); 9] = [(1, 10), (1, 7), (1, 5), (1, 3), (1, 2), (2, 3), (5, 6), (19, 20), (1, 1)];
const DELAYS: [i16; 9] = [0, 75, 150, 300, 450, 675, 900, 1350, 1800];
const FRAMES_A_SECOND: i16 = 15;

/// Returns whether the dialog stays open.
pub fn ask(ui: &Ui, now: Handicap, client: &mut Client) -> bool {
    let (mut wanted, shares) = (now, SHARES.map(|(part, whole)| Fraction::new(part, whole)));
    let is_done = widgets::dialog(ui, "handicap", 420.0, |ui| {
        if !widgets::is_low(ui) {
            widgets::heading(ui, say!("handicap-heading"));
            widgets::note(ui, say!("handicap-explanation"));
        }
        let share = |share: Fraction| if share == Fraction::ONE { say!("handicap-all") } else { share.to_string() };
        show_steps(ui, say!("handicap-lemmings"), &mut wanted.lemmings, &shares, share);
        show_steps(ui, say!("common-skills"), &mut wanted.skills, &shares, share);
        show_steps(ui, say!("handicap-score"), &mut wanted.score, &shares, share);
        show_steps(ui, say!("handicap-delay"), &mut wanted.delay, &DELAYS, |delay| {
            say!("handicap-seconds", seconds = delay / FRAMES_A_SECOND)
        });
        let [none, done] = widgets::row(ui);
        if Button::new(say!("handicap-none")).enabled(!now.is_none()).at(ui, none).clicked() {
            wanted = Handicap::default();
        }
        Button::new(say!("handicap-done")).primary().at(ui, done).clicked() || widgets::is_pressed(ui, Key::Escape)
    });
    if wanted != now {
        client.set_handicap(wanted);
    }
    !is_done
}

pub fn summary(handicap: Handicap) -> String {
    let Handicap { lemmings, skills, score, delay, extra } = handicap;
    let parts = [
        (lemmings != Fraction::ONE).then(|| say!("handicap-of-lemmings", share = lemmings.to_string())),
        (skills != Fraction::ONE).then(|| say!("handicap-of-skills", share = skills.to_string())),
        (score != Fraction::ONE).then(|| say!("handicap-of-score", share = score.to_string())),
        (delay != 0).then(|| say!("handicap-late", seconds = delay / FRAMES_A_SECOND)),
        (extra != 0).then(|| say!("handicap-of-skills", share = format!("{extra:+}"))),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

fn show_steps<T: Copy + PartialEq>(ui: &mut Ui, name: String, value: &mut T, steps: &[T], words: impl Fn(T) -> String) {
    let [less, shown, more] = widgets::stepper(ui, &name, 120.0);
    ui.painter().text(shown.center(), Align2::CENTER_CENTER, words(*value), BODY, GOLD);
    let index = steps.iter().position(|step| step == value).unwrap_or(0);
    let buttons = [
        (icons::MINUS, say!("handicap-less", name = &name), index.checked_sub(1), less),
        (icons::PLUS, say!("handicap-more", name = &name), Some(index + 1), more),
    ];
    for (icon, label, next, cell) in buttons {
        let next = next.and_then(|next| steps.get(next));
        if Button::icon(icon, &label).enabled(next.is_some()).at(ui, cell).clicked() {
            *value = *next.unwrap_or(value);
        }
    }
}
