//! A stay on a server: the player's connection, the room's map, and the bots that they have brought.

mod bot;
mod habits;
mod venue;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use eframe::egui;
use lemmus_engine::{PlayerId, TeamColour};
use lemmus_library::stored::Stored;
use lemmus_library::{Error, Level, LevelEntry, Library};
use lemmus_net::packet::{Greeting, MapKind, MapKinds};
use lemmus_net::{Client, Destination, Guest, GuestLink, Identity, Invitation, Presence};
use lemmus_words::{say, translate};

use self::bot::BotPlayer;
pub use self::habits::MatchHabits;
use self::habits::Ticket;
pub use self::venue::Venue;
use self::venue::VenueDial;
use crate::catalogue::listed_copy;
use crate::shell::OrWarn;
use crate::{Shell, Stage, staging};

const MOST_BOTS: usize = 7;
/// Bots play on at this pace when their owner has left the field.
const BOT_PULSE: Duration = Duration::from_millis(66);

pub struct Party {
    pub guest: Rc<RefCell<Guest>>,
    pub map: Option<RoomMap>,
    bots: Vec<BotPlayer>,
    /// Last, so that a hosted server outlives the connections to it.
    pub dial: VenueDial,
    maps: MapKinds,
    habits: Stored<MatchHabits>,
    /// The latest room, other than the lobby, that it has settled in.
    room: Option<Destination>,
    /// The number of the latest match that has been opened.
    opened: Option<u32>,
}

pub struct RoomMap {
    pub bytes: Arc<[u8]>,
    pub level: Result<Level, Error>,
}

impl Party {
    /// `chosen` holds what the player has typed, even if that could not be stored.
    pub fn new(venue: Venue, room: Destination, chosen: MatchHabits, context: &egui::Context, shell: &Shell) -> Self {
        let mut habits = Stored::<MatchHabits>::load(shell.platform.store.clone());
        habits.value = chosen;
        let ticket = habits.value.ticket_for(venue.address(), room);
        let dial = VenueDial { venue: venue.into(), network: shell.platform.network.clone(), context: context.clone() };
        let maps = MapKinds::ours(has_tiles(shell.catalogue.library()));
        let greeting = Greeting { maps, key: dial.network.new_secret() };
        let identity = Identity { name: habits.value.name(), colour: habits.value.colour(), greeting };
        let guest = Rc::new(RefCell::new(Guest::new(identity, Box::new(dial.clone()), room, ticket)));
        Self { guest, map: None, bots: Vec::new(), dial, maps, habits, room: None, opened: None }
    }

    /// To the room that the player is in.
    pub fn invitation(&self) -> Invitation {
        let client = &self.guest.borrow().client;
        Invitation::to(client.place, self.dial.venue.address(), client.about.as_ref())
    }

    /// To be called in every frame, whichever screen shows.
    pub fn update(&mut self, shell: &mut Shell) {
        self.guest.borrow_mut().update();
        self.read_map(shell.catalogue.library());
        self.settle_in();
        let count = self.bots.len();
        for bot in &mut self.bots {
            bot.update(self.map.as_ref().and_then(|map| map.level.as_ref().ok()), count);
        }
        self.bots.retain(BotPlayer::is_connected);
        if self.bots.iter().any(BotPlayer::is_playing) {
            self.dial.context.request_repaint_after(BOT_PULSE);
        }
        self.remember();
    }

    /// Whether a match has started that the player has not been shown.
    pub fn has_new_match(&self) -> bool {
        self.guest.borrow().client.running.as_ref().is_some_and(|running| Some(running.number) != self.opened)
    }

    /// The room's match from its start, and who the player is in it. If it cannot be shown, the player has been told why.
    pub fn open_match(&mut self, shell: &mut Shell) -> Option<(Rc<Stage>, Option<PlayerId>, GuestLink)> {
        let guest = self.guest.borrow();
        let running = guest.client.running.as_ref()?;
        self.opened = Some(running.number);
        let level = level_of(&running.map, shell.catalogue.library());
        let level = level.and_then(|level| level.for_lineup(running.lineup.clone()));
        let unplayable =
            |error: Error| shell.notices.warn(say!("lobby-match-unplayable", cause = translate(&error.cause)));
        let level = level.map_err(unplayable).ok()?;
        let link = GuestLink::new(self.guest.clone(), running.number);
        Some((staging::stage_of(shell, level, None)?, running.me, link))
    }

    pub fn choose_map(&mut self, entry: &LevelEntry, shell: &mut Shell) {
        let Some(level) = shell.catalogue.library().load(entry).or_warn(shell) else { return };
        let client = &mut self.guest.borrow_mut().client;
        match level.file_to_send() {
            None => shell.notices.warn(say!("lobby-no-match-level")),
            Some(_) if kind_of(&level) == MapKind::Whole && client.about.is_none() => {
                shell.notices.warn(say!("lobby-only-lix-maps"));
            }
            Some(file) => client.choose_map(kind_of(&level), file.into()),
        }
    }

    pub fn can_add_bot(&self) -> bool {
        self.bots.len() < MOST_BOTS && self.free_colour().is_some()
    }

    pub fn add_bot(&mut self) {
        let name_of = |number| if number == 1 { "Bot".to_owned() } else { format!("Bot {number}") };
        let name = (1..).map(name_of).find(|name| self.bots.iter().all(|bot| bot.identity.name != *name));
        if let (Some(name), Some(colour), Some(room)) = (name, self.free_colour(), self.room) {
            let greeting = Greeting { maps: self.maps, key: self.dial.network.new_secret() };
            self.bots.push(BotPlayer::new(Identity { name, colour, greeting }, Box::new(self.dial.clone()), room));
        }
    }

    pub fn is_own_bot(&self, id: PlayerId) -> bool {
        self.bots.iter().any(|bot| bot.id() == Some(id))
    }

    pub fn remove_bot(&mut self, id: PlayerId) {
        self.bots.retain(|bot| bot.id() != Some(id));
    }

    /// Goes to the lobby, or from there to a room.
    pub fn go(&mut self, to: Destination) {
        self.bots.clear();
        self.room = None;
        self.guest.borrow_mut().client.go(to);
    }

    fn read_map(&mut self, library: &Library) {
        let sent = self.guest.borrow().client.map.clone();
        if sent.as_ref().map(Arc::as_ptr) != self.map.as_ref().map(|map| Arc::as_ptr(&map.bytes)) {
            self.map = sent.map(|bytes| RoomMap { level: level_of(&bytes, library), bytes });
        }
    }

    /// Whoever comes into a room gets a team of their own.
    fn settle_in(&mut self) {
        let guest = self.guest.clone();
        let place = guest.borrow().client.place;
        let is_new = place != Destination::LOBBY && self.room.replace(place).is_none();
        if !is_new || guest.borrow().client.running.is_some() {
            return;
        }
        let is_taken = |client: &Client| {
            let own = client.profile().map(|profile| profile.colour);
            client.people.values().filter(|it| Some(it.colour) == own && !it.is_observing()).count() > 1
        };
        if let Some(colour) = self.free_colour().filter(|_| is_taken(&guest.borrow().client)) {
            guest.borrow_mut().client.set_colour(colour);
        }
    }

    fn free_colour(&self) -> Option<TeamColour> {
        let client = &self.guest.borrow().client;
        let worn = client.people.values().filter(|it| !it.is_observing()).map(|it| it.colour);
        let taken: Vec<_> = worn.chain(self.bots.iter().map(|bot| bot.identity.colour)).collect();
        TeamColour::AS_DEALT.into_iter().find(|colour| !taken.contains(colour))
    }

    pub fn set_colour(&mut self, colour: TeamColour) {
        self.habits.value.colour = colour.name().into();
        self.guest.borrow_mut().client.set_colour(colour);
    }

    /// Keeps what it takes to return to a match after a crash or a reload.
    fn remember(&mut self) {
        let guest = self.guest.borrow();
        if guest.presence == Presence::Joined {
            let key = guest.client.ticket().filter(|_| guest.client.about.is_some());
            self.habits.value.ticket = key.map(|key| Ticket::new(self.dial.venue.address(), guest.client.place, key));
        }
        self.habits.save_if_changed();
    }
}

fn kind_of(level: &Level) -> MapKind {
    if level.whole_file().is_some() { MapKind::Whole } else { MapKind::Tiled }
}

/// Whether any game at hand has levels that can be sent, and that need its tiles.
fn has_tiles(library: &Library) -> bool {
    const LEVELS_TRIED: usize = 3;
    let levels_of = |game: String| library.levels().iter().filter(move |it| it.game == game).take(LEVELS_TRIED);
    let tried = library.games().iter().flat_map(|game| levels_of(game.id.clone()));
    let mut loaded = tried.filter_map(|entry| library.load(entry).ok());
    loaded.any(|level| level.file_to_send().is_some() && kind_of(&level) == MapKind::Tiled)
}

/// A copy of one of the library's maps belongs to that game, and so has its translations.
fn level_of(copy: &[u8], library: &Library) -> Result<Level, Error> {
    let mut level = library.level_of_copy(copy)?;
    if let Some(known) = listed_copy(library, &level.entry) {
        level.entry.game.clone_from(&known.game);
    }
    Ok(level)
}
