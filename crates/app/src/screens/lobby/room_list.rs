//! The lobby: a server's open rooms, and new ones.

use eframe::egui::{Rect, Ui};
use lemmus_net::packet::Profile;
use lemmus_net::{Destination, who_can_connect};
use lemmus_words::say;

use crate::party::{Party, Venue};
use crate::theme::{Button, GAP, SKY, SMALL, TEXT, widgets};

pub fn show(ui: &mut Ui, area: Rect, party: &mut Party) {
    if let Some(room) = widgets::list(ui, area, "rooms", |ui| show_choices(ui, party)) {
        party.go(room);
    }
}

/// Says who can connect, if the server is the player's own.
pub fn show_reach(ui: &mut Ui, party: &Party) {
    if let Venue::Hosted(hosted) = &*party.dial.venue {
        let reach = who_can_connect(hosted.listens_at.into());
        widgets::text(ui, say!("lobby-hosting", address = hosted.address.to_string(), reach = reach), SMALL, SKY);
    }
}

fn show_choices(ui: &mut Ui, party: &Party) -> Option<Destination> {
    let (client, mut chosen) = (&party.guest.borrow().client, None);
    show_reach(ui, party);
    let new_room = Button::new(say!("lobby-new-room")).detail(say!("lobby-new-room-detail"));
    if new_room.focused_at_first(true).wide(ui).clicked() {
        chosen = Some(Destination::NewRoom);
    }
    if client.about.is_some()
        && Button::new(say!("lobby-new-private-room")).detail(say!("lobby-new-private-room-detail")).wide(ui).clicked()
    {
        chosen = Some(Destination::Private(party.dial.network.new_secret()));
    }
    ui.add_space(GAP);
    widgets::heading(ui, say!("lobby-open-rooms"));
    if client.rooms.is_empty() {
        widgets::note(ui, say!("lobby-no-rooms"));
    }
    for room in &client.rooms {
        let is_compatible = room.owner.version.is_compatible();
        let detail =
            if is_compatible { say!("lobby-players", count = room.people) } else { say!("lobby-other-version") };
        let label = say!("lobby-room-of", number = room.number, owner = room.owner.name());
        let button = Button::new(&label).detail(&detail).enabled(is_compatible);
        if ui.push_id(room.number, |ui| button.wide(ui)).inner.clicked() {
            chosen = Some(Destination::Numbered(room.number));
        }
    }
    ui.add_space(GAP);
    widgets::heading(ui, say!("lobby-people"));
    widgets::text(ui, Vec::from_iter(client.people.values().map(Profile::name)).join(", "), SMALL, TEXT);
    chosen
}
