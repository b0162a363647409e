//! A bot that joins a room as any player does, by a connection of its own.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use lemmus_bot::Bot;
use lemmus_engine::PlayerId;
use lemmus_library::Level;
use lemmus_net::packet::Readiness;
use lemmus_net::{Destination, Dial, Guest, GuestLink, Identity, Presence};
use lemmus_play::{MatchLink, Session};

/// It says that it is ready no oftener than this, since the answer takes time to come.
const TIME_TO_ANSWER: Duration = Duration::from_secs(1);

pub struct BotPlayer {
    pub identity: Identity,
    guest: Rc<RefCell<Guest>>,
    next_word: Duration,
    playing: Option<BotGame>,
}

struct BotGame {
    number: u32,
    brain: Bot,
    session: Session,
    link: GuestLink,
    last_time: Duration,
}

impl BotPlayer {
    pub fn new(identity: Identity, dial: Box<dyn Dial>, room: Destination) -> Self {
        let guest = Rc::new(RefCell::new(Guest::new(identity.clone(), dial, room, None)));
        Self { identity, guest, next_word: Duration::ZERO, playing: None }
    }

    pub fn id(&self) -> Option<PlayerId> {
        self.guest.borrow().client.me
    }

    pub fn is_connected(&self) -> bool {
        !matches!(self.guest.borrow().presence, Presence::Unreached | Presence::Ended(_))
    }

    pub fn is_playing(&self) -> bool {
        self.playing.as_ref().is_some_and(|game| !game.session.game().is_over())
    }

    /// `map` is the room's, if it can be played. So many `bots` share this device's processor.
    pub fn update(&mut self, map: Option<&Level>, bots: usize) {
        self.guest.borrow_mut().update();
        let now = self.guest.borrow().now();
        if let Some(map) = map {
            self.follow_the_ready(now);
            self.playing = self.new_game(map, bots, now).or(self.playing.take());
        }
        if let Some(game) = &mut self.playing {
            game.play(now);
        }
    }

    /// It waits for somebody else to be ready, so that bots never start a match among themselves.
    fn follow_the_ready(&mut self, now: Duration) {
        let client = &mut self.guest.borrow_mut().client;
        let is_wanted =
            client.place != Destination::LOBBY && client.people.values().any(|it| it.readiness == Readiness::Ready);
        if is_wanted
            && client.profile().is_some_and(|own| own.readiness == Readiness::Thinking)
            && now >= self.next_word
        {
            self.next_word = now + TIME_TO_ANSWER;
            client.set_readiness(Readiness::Ready);
        }
    }

    fn new_game(&self, map: &Level, bots: usize, now: Duration) -> Option<BotGame> {
        let guest = self.guest.borrow();
        let running = guest.client.running.as_ref()?;
        let me = running.me.filter(|_| self.playing.as_ref().is_none_or(|game| game.number != running.number))?;
        let start = map.clone().for_lineup(running.lineup.clone()).ok()?.start();
        Some(BotGame {
            number: running.number,
            brain: Bot::new(&start, me, now.as_micros() as u64 + u64::from(me.0)).among(bots),
            session: Session::in_match(start, Some(me)),
            link: GuestLink::new(self.guest.clone(), running.number),
            last_time: now,
        })
    }
}

impl BotGame {
    fn play(&mut self, now: Duration) {
        let before = self.session.frame();
        let heard = self.link.poll(&self.session);
        self.session.hear_all(heard);
        self.session.pass_time(now - std::mem::replace(&mut self.last_time, now));
        if self.session.frame() != before
            && let Some(command) = self.brain.command(self.session.game())
        {
            // One that is refused is as good as a miss.
            self.session.give(command).ok();
        }
        for said in self.session.take_said() {
            self.link.send(said);
        }
    }
}
