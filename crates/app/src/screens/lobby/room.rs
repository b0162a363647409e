//! A room before a match: its map, its people, and getting ready.

use std::collections::BTreeSet;

use eframe::egui::{Rect, Ui, vec2};
use lemmus_engine::TeamColour;
use lemmus_library::Level;
use lemmus_net::Client;
use lemmus_net::packet::{Profile, Readiness};
use lemmus_words::say;

use super::map_card::MapCard;
use super::{handicap, people, room_list};
use crate::party::Party;
use crate::screens::team_badge;
use crate::theme::{BUTTON_HEIGHT, Button, EDGE, FAINT, GAP, GOLD, GREEN, SMALL, icons, widgets};
use crate::words::colour_name;

const STATUS_HEIGHT: f32 = 24.0;

#[derive(Default)]
pub struct RoomPanel {
    card: MapCard,
    asks_for_handicap: bool,
}

pub enum RoomWish {
    ChooseMap,
    /// To the match that is going on.
    Return,
}

impl RoomPanel {
    pub fn is_asking(&self) -> bool {
        self.asks_for_handicap
    }

    pub fn show(&mut self, ui: &mut Ui, area: Rect, party: &mut Party) -> Option<RoomWish> {
        let own = party.guest.borrow().client.profile()?.clone();
        let (list, foot) = area.split_top_bottom_at_y(area.bottom() - BUTTON_HEIGHT - STATUS_HEIGHT - GAP / 2.0);
        let mut wish = None;
        widgets::list(ui, list, "room", |ui| {
            room_list::show_reach(ui, party);
            if self.card.show(ui, party.map.as_ref()) {
                wish = Some(RoomWish::ChooseMap);
            }
            people::show(ui, party);
            show_colours(ui, own.colour, party);
            self.show_options(ui, &own, party);
        });
        let map = party.map.as_ref().map(|map| map.level.as_ref().ok());
        let client = &mut party.guest.borrow_mut().client;
        if self.asks_for_handicap {
            self.asks_for_handicap = handicap::ask(ui, own.handicap, client);
        }
        show_foot(ui, foot.shrink2(vec2(EDGE, 0.0)), &own, map, client).or(wish)
    }

    fn show_options(&mut self, ui: &mut Ui, own: &Profile, party: &mut Party) {
        let [handicap, observe, bot] = widgets::row(ui);
        let button = Button::new(say!("handicap-heading")).small().selected(!own.handicap.is_none());
        self.asks_for_handicap |= button.at(ui, handicap).clicked();
        if Button::new(say!("lobby-observe")).small().selected(own.is_observing()).at(ui, observe).clicked() {
            let readiness = if own.is_observing() { Readiness::Thinking } else { Readiness::Observing };
            party.guest.borrow_mut().client.set_readiness(readiness);
        }
        if Button::new(say!("lobby-add-bot")).small().enabled(party.can_add_bot()).at(ui, bot).clicked() {
            party.add_bot();
        }
    }
}

fn show_colours(ui: &mut Ui, own: TeamColour, party: &mut Party) {
    let row = widgets::strip(ui, BUTTON_HEIGHT);
    for (cell, colour) in widgets::cells(row, TeamColour::AS_DEALT.len(), 1, GAP / 2.0).zip(TeamColour::AS_DEALT) {
        if Button::blank(colour_name(colour)).selected(colour == own).at(ui, cell).clicked() && colour != own {
            party.set_colour(colour);
        }
        team_badge::paint(ui.painter(), cell.center(), colour);
    }
}

/// `map` is `None` if none is chosen, and `Some(None)` if it cannot be played here.
fn show_foot(ui: &Ui, area: Rect, own: &Profile, map: Option<Option<&Level>>, client: &mut Client) -> Option<RoomWish> {
    let obstacle = match map {
        _ if own.is_observing() => Some(say!("lobby-will-watch")),
        _ if client.people.len() < 2 => Some(say!("lobby-alone")),
        None => Some(say!("lobby-needs-map")),
        Some(None) => Some(say!("lobby-cannot-play")),
        Some(Some(_)) => None,
    };
    let is_ready = own.readiness == Readiness::Ready;
    let players = client.people.values().filter(|it| !it.is_observing());
    let status = match BTreeSet::from_iter(players.map(|it| it.colour)).len() {
        _ if is_ready => say!("lobby-waiting"),
        1 => say!("lobby-one-team"),
        teams if map.flatten().is_some_and(|map| usize::from(map.entry.rules.team_count()) != teams) => {
            say!("lobby-other-team-count")
        }
        _ => say!("lobby-teams"),
    };
    let (line, buttons) = area.split_top_bottom_at_y(area.bottom() - BUTTON_HEIGHT);
    let colour = if obstacle.is_some() { GOLD } else { FAINT };
    let line = line.with_min_y(line.bottom() - STATUS_HEIGHT);
    widgets::paint_line(ui.painter(), line, obstacle.as_ref().unwrap_or(&status), SMALL, colour);

    let can_return = client.running.as_ref().is_some_and(|running| !running.has_ended);
    let mut cells = widgets::cells(buttons, 1 + usize::from(can_return), 1, GAP);
    let returns = can_return && Button::new(say!("lobby-back-to-match")).at(ui, cells.next()?).clicked();
    let button = Button::new(say!("lobby-ready")).enabled(obstacle.is_none());
    let button = match obstacle {
        None if is_ready => button.with_icon(icons::TICK).selected(true).colour(GREEN),
        None => button.primary(),
        Some(_) => button,
    };
    if button.at(ui, cells.next()?).clicked() {
        client.set_readiness(if is_ready { Readiness::Thinking } else { Readiness::Ready });
    }
    returns.then_some(RoomWish::Return)
}
