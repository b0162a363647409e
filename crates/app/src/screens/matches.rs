//! The way into a match: joining a server, hosting one, or playing a bot.

use std::net::Ipv4Addr;

use eframe::egui::{Key, TextEdit, Ui};
use lemmus_audio::Sounds;
use lemmus_library::stored::Stored;
use lemmus_net::{Destination, Invitation, limits, who_can_connect};
use lemmus_words::{say, translate};

use crate::party::{MatchHabits, Party, Venue};
use crate::screen::{Go, Route, Screen, Whereabouts};
use crate::shell::OrWarn;
use crate::theme::{BUTTON_HEIGHT, Button, GAP, Page, RED, SMALL, TEXT, widgets};
use crate::words::sentence;
use crate::{Shell, bot_match};

pub struct Matches {
    habits: Stored<MatchHabits>,
    /// As it is typed.
    server: String,
    is_invited: bool,
    joins_at_once: bool,
    problem: Option<&'static str>,
    /// While the player is asked where to host.
    host_addresses: Option<Vec<Ipv4Addr>>,
}

impl Matches {
    /// Nothing is contacted until the player says so, which they may have done on the command line.
    pub fn new(invitation: Option<Invitation>, joins_at_once: bool, shell: &Shell) -> Self {
        let habits = Stored::<MatchHabits>::load(shell.platform.store.clone());
        let own_site = shell.platform.page.as_ref().map(|_| shell.platform.links.base());
        let last = Some(habits.value.server.clone()).filter(|server| !server.is_empty());
        let server = invitation.as_ref().map(Invitation::to_string).or(last).or(own_site).unwrap_or_default();
        Self { habits, server, is_invited: invitation.is_some(), joins_at_once, problem: None, host_addresses: None }
    }

    fn show_choices(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Route> {
        let lead = if self.is_invited { say!("matches-invited") } else { say!("matches-introduction") };
        widgets::text(ui, lead, SMALL, TEXT);
        widgets::heading(ui, say!("matches-your-name"));
        let (row, typed) = (widgets::strip(ui, BUTTON_HEIGHT), &mut self.habits.value.name);
        let field = TextEdit::singleline(typed).hint_text(say!("matches-guest")).char_limit(limits::NAME_BYTES);
        let name = widgets::text_field(ui, row, &say!("matches-name"), field);
        widgets::heading(ui, say!("matches-server-or-invitation"));
        let row = widgets::strip(ui, BUTTON_HEIGHT);
        let field = TextEdit::singleline(&mut self.server).hint_text("example.org").char_limit(300);
        let server = widgets::text_field(ui, row, &say!("matches-server"), field);
        self.problem.take_if(|_| server.changed());
        if let Some(problem) = self.problem {
            widgets::text(ui, translate(problem), SMALL, RED);
        }
        let has_server = !self.server.trim().is_empty();
        let is_entered = (name.lost_focus() || server.lost_focus()) && widgets::is_pressed(ui, Key::Enter);
        let is_clicked =
            Button::new(say!("matches-join")).enabled(has_server).primary_if(has_server).wide(ui).clicked();
        if is_clicked || is_entered && has_server || std::mem::take(&mut self.joins_at_once) {
            return self.join(ui, shell);
        }
        ui.add_space(2.0 * GAP);
        if shell.platform.disk.is_some()
            && Button::new(say!("matches-host")).detail(say!("matches-host-detail")).wide(ui).clicked()
        {
            self.host_addresses = Some(shell.platform.network.host_addresses());
        }
        let alone = Button::new(say!("matches-bot")).detail(say!("matches-bot-detail")).focused_at_first(!has_server);
        alone.wide(ui).clicked().then(|| match_with_a_bot(shell))?
    }

    fn join(&mut self, ui: &Ui, shell: &Shell) -> Option<Route> {
        let invitation: Invitation = self.server.parse().map_err(|problem| self.problem = Some(problem)).ok()?;
        self.habits.value.server = Invitation { room: Destination::LOBBY, ..invitation.clone() }.to_string();
        Some(self.lobby(Venue::Remote(invitation.server), invitation.room, ui, shell))
    }

    fn lobby(&mut self, venue: Venue, room: Destination, ui: &Ui, shell: &Shell) -> Route {
        self.habits.refresh();
        Route::Lobby(Party::new(venue, room, self.habits.value.clone(), ui.ctx(), shell).into())
    }

    fn ask_where_to_host(&mut self, ui: &Ui, shell: &mut Shell) -> Option<Route> {
        let addresses = self.host_addresses.as_ref()?;
        let (chosen, is_cancelled) = widgets::dialog(ui, "host", 480.0, |ui| {
            widgets::heading(ui, say!("matches-who-may-connect"));
            let mut chosen = None;
            let room = ui.ctx().content_rect().height() - 150.0;
            widgets::short_list(ui, "addresses", room, |ui| {
                for &address in addresses {
                    let label = if address.is_loopback() {
                        say!("matches-this-computer")
                    } else {
                        say!("matches-network", address = address.to_string())
                    };
                    if Button::new(&label).focused_at_first(address.is_loopback()).wide(ui).clicked() {
                        chosen = Some(address);
                    }
                    widgets::note(ui, who_can_connect(address.into()));
                }
            });
            (chosen, Button::new(say!("common-cancel")).wide(ui).clicked() || widgets::is_pressed(ui, Key::Escape))
        });
        self.host_addresses.take_if(|_| is_cancelled || chosen.is_some());
        let hosted = shell.platform.network.host(chosen?).map_err(sentence).or_warn(shell)?;
        Some(self.lobby(Venue::Hosted(hosted), Destination::NewRoom, ui, shell))
    }
}

impl Screen for Matches {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        let (page, was_asking) = (Page::show(ui, say!("matches-heading"), 560.0), self.host_addresses.is_some());
        let body = shell.notices.room_above(page.body);
        let chosen = widgets::list(ui, body, "matches", |ui| self.show_choices(ui, shell));
        let route = chosen.or_else(|| self.ask_where_to_host(ui, shell));
        route.map(Go::into).or((page.wants_back && !was_asking).then_some(Go::Back))
    }

    fn leave(&mut self, _shell: &mut Shell) {
        self.habits.save();
    }

    fn tune(&self) -> Option<Sounds> {
        Some(Sounds::MENU)
    }

    fn place(&self) -> Option<Whereabouts> {
        Some(Whereabouts::Matches)
    }
}

/// On the first map for two.
fn match_with_a_bot(shell: &mut Shell) -> Option<Route> {
    let entry = shell.catalogue.levels().find(|entry| entry.rules.team_count() == 2)?;
    let level = shell.catalogue.library().load(entry).or_warn(shell)?;
    bot_match::route(shell, &level)
}
