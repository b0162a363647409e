//! A server's lobby and rooms. A match opens over this screen, which keeps the connection going meanwhile.

mod chat;
mod handicap;
mod map_card;
mod map_list;
mod people;
mod room;
mod room_list;

use std::time::Duration;

use eframe::egui::{Key, Rect, Ui};
use lemmus_audio::Sounds;
use lemmus_net::{Destination, Presence};
use lemmus_words::say;

use self::chat::Chat;
use self::map_list::MapList;
use self::room::{RoomPanel, RoomWish};
use crate::party::{Party, Venue};
use crate::screen::{self, Go, Route, Screen};
use crate::theme::{BODY, Button, GAP, Page, SKY, SMALL, TEXT, widgets};
use crate::{Shell, sharing};

const WIDEST: f32 = 1100.0;
const BAR_BUTTON: f32 = 76.0;
/// Packets wake the screen. This is for timeouts.
const GLANCE: Duration = Duration::from_secs(1);

pub struct Lobby {
    party: Party,
    chat: Chat,
    room: RoomPanel,
    map_list: Option<MapList>,
    /// Where there is no room for the chat beside the rest.
    shows_chat: bool,
    asks_to_stop: bool,
}

impl Lobby {
    pub fn new(party: Party) -> Self {
        let (chat, room) = (Chat::default(), RoomPanel::default());
        Self { party, chat, room, map_list: None, shows_chat: false, asks_to_stop: false }
    }

    fn show_joined(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        let place = self.party.guest.borrow().client.place;
        let heading = match place {
            Destination::LOBBY => say!("lobby-heading"),
            Destination::Numbered(number) => say!("lobby-room", number = number),
            _ if widgets::is_narrow(ui) => say!("lobby-private"),
            _ => say!("lobby-private-room"),
        };
        let keeps_escape = self.asks_to_stop || self.room.is_asking() || self.chat.takes_escape(ui);
        let page = Page::leaving_room(ui, &heading, WIDEST, 2.0 * (BAR_BUTTON + GAP));
        let mut body = shell.notices.room_above(page.body);
        self.shows_chat &= widgets::is_narrow(ui);
        self.show_bar(ui, page.bar, place, shell);
        if !widgets::is_narrow(ui) {
            let split = (body.right() - 0.38 * body.width()).round();
            self.chat.show(ui, body.with_min_x(split + GAP), &mut self.party.guest.borrow_mut());
            body.max.x = split - GAP;
        }
        let mut go = None;
        if self.shows_chat {
            self.chat.show(ui, body, &mut self.party.guest.borrow_mut());
        } else if place == Destination::LOBBY {
            room_list::show(ui, body, &mut self.party);
        } else {
            match self.room.show(ui, body, &mut self.party) {
                Some(RoomWish::ChooseMap) => self.map_list = Some(MapList::new(&self.party, shell)),
                Some(RoomWish::Return) => go = self.open_match(shell),
                None => {}
            }
        }
        if page.wants_back && !keeps_escape {
            return self.step_back(place);
        }
        go.or(self.ask_to_stop(ui))
    }

    fn show_bar(&mut self, ui: &Ui, bar: Rect, place: Destination, shell: &mut Shell) {
        let width = if widgets::is_narrow(ui) { BAR_BUTTON } else { 2.0 * BAR_BUTTON };
        let mut cell = bar.with_min_x(bar.right() - width);
        if widgets::is_narrow(ui) {
            let has_news = !self.shows_chat && self.chat.has_unread(&self.party.guest.borrow());
            let button = Button::new(say!("lobby-chat")).small().selected(self.shows_chat);
            self.shows_chat ^= button.colour_if(has_news, SKY).at(ui, cell).clicked();
            cell = cell.translate([-width - GAP, 0.0].into());
        }
        if place != Destination::LOBBY && Button::new(say!("lobby-invite")).small().at(ui, cell).clicked() {
            let invitation = self.party.invitation();
            let news = match invitation.server.site {
                Some(_) => say!("lobby-invitation-for-browsers"),
                None => say!("lobby-invitation"),
            };
            sharing::copy(shell, ui.ctx(), invitation.to_string(), news);
        }
    }

    fn open_match(&mut self, shell: &mut Shell) -> Option<Go> {
        let (stage, me, link) = self.party.open_match(shell)?;
        Some(Go::into(Route::Match(stage, me, Box::new(link))))
    }

    fn step_back(&mut self, place: Destination) -> Option<Go> {
        match *self.party.dial.venue {
            _ if self.shows_chat => self.shows_chat = false,
            _ if place != Destination::LOBBY => self.party.go(Destination::LOBBY),
            Venue::Hosted(_) => self.asks_to_stop = true,
            Venue::Remote(_) => return Some(Go::Back),
        }
        None
    }

    fn ask_to_stop(&mut self, ui: &Ui) -> Option<Go> {
        if !self.asks_to_stop {
            return None;
        }
        widgets::dialog(ui, "stop", 420.0, |ui| {
            widgets::heading(ui, say!("lobby-stop-question"));
            widgets::text(ui, say!("lobby-stop-warning"), SMALL, TEXT);
            let [stay, stop] = widgets::row(ui);
            let stays = Button::new(say!("lobby-stay")).primary().at(ui, stay).clicked();
            self.asks_to_stop = !stays && !widgets::is_pressed(ui, Key::Escape);
            Button::new(say!("lobby-stop")).destructive().at(ui, stop).clicked().then_some(Go::Back)
        })
    }

    fn show_absent(&self, ui: &mut Ui, presence: &Presence, shell: &Shell) -> Option<Go> {
        let server = self.party.dial.venue.address().to_string();
        let advice = if shell.platform.page.is_some() { say!("lobby-advice-browser") } else { say!("lobby-advice") };
        let (words, advice, way_out) = match presence {
            Presence::Unreached => (say!("lobby-no-answer", server = server), advice, say!("common-ok")),
            Presence::Ended(reason) => (reason.clone(), String::new(), say!("common-ok")),
            Presence::Returning(_) => (say!("lobby-returning"), String::new(), say!("lobby-give-up")),
            _ => (say!("lobby-connecting", server = server), String::new(), say!("common-cancel")),
        };
        let page = Page::show(ui, say!("matches-heading"), 560.0);
        let leaves = widgets::within(ui, page.body, |ui| {
            widgets::text(ui, words, BODY, TEXT);
            widgets::note(ui, advice);
            Button::new(way_out).focused_at_first(true).wide(ui).clicked()
        });
        (leaves || page.wants_back).then_some(Go::Back)
    }
}

impl Screen for Lobby {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        self.party.update(shell);
        screen::wake_after(ui.ctx(), GLANCE);
        if self.party.has_new_match() {
            (self.map_list, self.shows_chat) = (None, false);
            return self.open_match(shell);
        }
        let presence = self.party.guest.borrow().presence.clone();
        let go = match &mut self.map_list {
            _ if presence != Presence::Joined => self.show_absent(ui, &presence, shell),
            Some(list) => {
                let is_done = list.show(ui, &mut self.party, shell);
                self.map_list.take_if(|_| is_done);
                None
            }
            None => self.show_joined(ui, shell),
        };
        self.party.guest.borrow_mut().update();
        go
    }

    fn while_covered(&mut self, shell: &mut Shell) {
        self.party.update(shell);
    }

    fn tune(&self) -> Option<Sounds> {
        Some(Sounds::MENU)
    }
}
