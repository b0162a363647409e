//! Who is in a room.

use eframe::egui::{Align2, Rect, Ui, Vec2, vec2};
use lemmus_net::packet::{Profile, Readiness};
use lemmus_words::say;

use crate::party::Party;
use crate::screens::team_badge;
use crate::theme::{self, BODY, Button, EDGE, FAINT, GAP, GOLD, GREEN, SMALL, TEXT, icons, widgets};
use crate::words::colour_name;

const ROW_HEIGHT: f32 = 40.0;

/// Team by team, with observers last.
pub fn show(ui: &mut Ui, party: &mut Party) {
    let (me, people) = {
        let client = &party.guest.borrow().client;
        (client.me, client.people.clone())
    };
    let mut people = Vec::from_iter(people);
    people.sort_by_key(|(_, profile)| (profile.is_observing(), profile.colour));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = EDGE;
        for (id, profile) in people {
            let mut row = widgets::strip(ui, ROW_HEIGHT);
            if party.is_own_bot(id) {
                let (cell, label) =
                    (row.with_min_x(row.right() - ROW_HEIGHT), say!("lobby-remove", name = profile.name()));
                if Button::icon(icons::CROSS, &label).destructive().at(ui, cell).clicked() {
                    party.remove_bot(id);
                }
                row.max.x = cell.left() - EDGE;
            }
            let words = format!("{}, {}, {}", profile.name(), colour_name(profile.colour), state_of(&profile));
            widgets::describe(ui, row, id, &words);
            paint_row(ui, row, &profile, Some(id) == me);
        }
    });
}

fn state_of(profile: &Profile) -> String {
    match profile.readiness {
        Readiness::Thinking => say!("lobby-is-not-ready"),
        Readiness::Ready => say!("lobby-is-ready"),
        Readiness::Observing => say!("lobby-is-observing"),
    }
}

fn paint_row(ui: &Ui, row: Rect, profile: &Profile, is_me: bool) {
    let painter = ui.painter();
    theme::paint_well(painter, row);
    let swatch = Rect::from_center_size(row.left_center() + vec2(ROW_HEIGHT / 2.0, 0.0), Vec2::splat(24.0));
    if profile.is_observing() {
        icons::EYE.paint(painter, swatch.center(), EDGE, FAINT);
    } else {
        team_badge::paint(painter, swatch.center(), profile.colour);
    }
    let colour = if profile.readiness == Readiness::Ready { GREEN } else { FAINT };
    let right = row.right_center() - vec2(GAP, 0.0);
    let mut end = painter.text(right, Align2::RIGHT_CENTER, state_of(profile), SMALL, colour).left();
    if !profile.handicap.is_none() {
        let room = Rect::from_x_y_ranges(row.center().x - 30.0..=end - 2.0 * GAP, row.y_range());
        let line = theme::one_line(painter, &super::handicap::summary(profile.handicap), SMALL, GOLD, room.width());
        end = room.right() - line.size().x;
        painter.galley([end, row.center().y - line.size().y / 2.0].into(), line, GOLD);
    }
    let name = Rect::from_x_y_ranges(swatch.right() + GAP..=end - GAP, row.y_range());
    widgets::paint_line(painter, name, profile.name(), BODY, if is_me { GOLD } else { TEXT });
}
