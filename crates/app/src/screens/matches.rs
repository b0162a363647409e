//! The way into a match: joining a server, hosting one, or playing a bot.

use std::net::Ipv4Addr;

use eframe::egui::{Key, Ui};
use lemmus_audio::Sounds;
use lemmus_library::stored::Stored;
use lemmus_net::{Destination, Invitation, limits, who_can_connect};
use lemmus_words::{say, translate};

use crate::party::{MatchHabits, Party, Venue};
use crate::screen::{Go, Route, Screen, Whereabouts};
use crate::theme::widgets::{self, Page};
use crate::theme::{BODY, Button, FAINT, GAP, GOLD, RED, SMALL, TEXT};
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
        let lead = match self.is_invited {
            true => say!("matches-invited"),
            false => {
                say!("matches-introduction")
            }
        };
        widgets::text(ui, lead, SMALL, TEXT);
        widgets::text(ui, say!("matches-your-name"), BODY, GOLD);
        let name = widgets::text_field(
            ui,
            say!("matches-name"),
            say!("matches-guest"),
            &mut self.habits.value.name,
            limits::NAME_BYTES,
        );
        widgets::text(ui, say!("matches-server-or-invitation"), BODY, GOLD);
        let server = widgets::text_field(ui, say!("matches-server"), "example.org", &mut self.server, 300);
        self.problem.take_if(|_| server.changed());
        if let Some(problem) = self.problem {
            widgets::text(ui, translate(problem), SMALL, RED);
        }
        let has_server = !self.server.trim().is_empty();
        let is_entered = (name.lost_focus() || server.lost_focus()) && ui.input(|input| input.key_pressed(Key::Enter));
        let join = Button::new(say!("matches-join")).enabled(has_server);
        let is_clicked = if has_server { join.primary() } else { join }.wide(ui).clicked();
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
            widgets::text(ui, say!("matches-who-may-connect"), BODY, GOLD);
            let mut chosen = None;
            let room = ui.ctx().content_rect().height() - 150.0;
            widgets::scrolling("addresses").auto_shrink([false, true]).max_height(room).show(ui, |ui| {
                for &address in addresses {
                    let label = if address.is_loopback() {
                        say!("matches-this-computer")
                    } else {
                        say!("matches-network", address = address.to_string())
                    };
                    if Button::new(&label).focused_at_first(address.is_loopback()).wide(ui).clicked() {
                        chosen = Some(address);
                    }
                    widgets::text(ui, who_can_connect(address.into()), SMALL, FAINT);
                }
            });
            (
                chosen,
                Button::new(say!("common-cancel")).wide(ui).clicked()
                    || ui.input(|input| input.key_pressed(Key::Escape)),
            )
        });
        self.host_addresses.take_if(|_| is_cancelled || chosen.is_some());
        let hosted = shell.platform.network.host(chosen?).map_err(|error| shell.notices.warn(sentence(error))).ok()?;
        Some(self.lobby(Venue::Hosted(hosted), Destination::NewRoom, ui, shell))
    }
}

impl Screen for Matches {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        let (page, was_asking) = (Page::show(ui, say!("matches-heading"), 560.0), self.host_addresses.is_some());
        let chosen = widgets::within(ui, shell.notices.room_above(page.body), |ui| {
            widgets::scrolling("matches").show(ui, |ui| self.show_choices(ui, shell)).inner
        });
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
    let level = shell.catalogue.library().load(entry).map_err(|problem| shell.notices.warn(problem)).ok()?;
    bot_match::route(shell, &level)
}
