//! Joining a game in progress to a guest's match.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use lemmus_engine::Frame;
use lemmus_play::{Heard, MatchLink, Said, Session};
use lemmus_words::say;

use crate::client::Match;
use crate::guest::{Guest, Presence, Remark};
use crate::packet::StateCheck;

/// A frame is checked when it is this old, by when its commands have nearly always come.
const CHECK_INTERVAL: Frame = 75;
const CLOCK_INTERVAL: Duration = Duration::from_secs(1);

/// A new one starts from the match's beginning, so a player can leave the field and come back to it.
pub struct GuestLink {
    guest: Rc<RefCell<Guest>>,
    number: u32,
    /// `None` until the first commands have been passed on.
    edition: Option<u32>,
    commands_passed: usize,
    remarks_passed: usize,
    next_clock: Duration,
    last_check: Option<Frame>,
    is_lost: bool,
}

impl GuestLink {
    /// To the match with this [`Match::number`].
    pub fn new(guest: Rc<RefCell<Guest>>, number: u32) -> Self {
        let remarks_passed = guest.borrow().remark_count();
        Self {
            guest,
            number,
            edition: None,
            commands_passed: 0,
            remarks_passed,
            next_clock: Duration::ZERO,
            last_check: None,
            is_lost: false,
        }
    }

    fn news_of(&mut self, running: &Match, now: Duration) -> Vec<Heard> {
        let mut heard = Vec::new();
        if self.edition.replace(running.edition) == Some(running.edition) {
            // This player's own are in the game already.
            let others = running.commands[self.commands_passed..].iter().filter(|it| Some(it.player) != running.me);
            heard.extend(others.copied().map(Heard::Command));
        } else {
            heard.push(Heard::Replace(running.commands.clone()));
        }
        self.commands_passed = running.commands.len();
        if now >= self.next_clock {
            self.next_clock = now + CLOCK_INTERVAL;
            heard.push(Heard::Clock(running.time(now)));
        }
        heard
    }

    fn check_if_due(&mut self, session: &Session) -> Option<StateCheck> {
        let frame = (session.frame() / CHECK_INTERVAL).checked_sub(1)? * CHECK_INTERVAL;
        if self.last_check.replace(frame) == Some(frame) {
            return None;
        }
        StateCheck::of(session.timeline(), frame)
    }
}

impl MatchLink for GuestLink {
    fn send(&mut self, said: Said) {
        let mut guest = self.guest.borrow_mut();
        let edition = guest.client.running.as_ref().map(|running| running.edition);
        match said {
            // If the server's commands are about to replace the game's, this one goes with the rest.
            Said::Command(timed) if edition == self.edition => guest.client.give(timed),
            Said::Command(_) => {}
            Said::Chat(text) => guest.client.chat(&text),
        }
        guest.update();
    }

    fn poll(&mut self, session: &Session) -> Vec<Heard> {
        let guest = self.guest.clone();
        let mut guest = guest.borrow_mut();
        if let Some(check) = self.check_if_due(session).filter(|_| !self.is_lost) {
            guest.client.check(check);
        }
        if let Some(running) = guest.client.running.as_mut().filter(|it| it.number == self.number) {
            running.has_ended = session.game().is_over();
        }
        guest.update();
        let remarks = guest.remarks_after(self.remarks_passed).cloned();
        let mut heard: Vec<_> = remarks.map(|Remark { name, text }| Heard::Chat { name, text }).collect();
        self.remarks_passed = guest.remark_count();
        let reason = match (&guest.presence, guest.client.running.as_ref().filter(|it| it.number == self.number)) {
            (Presence::Ended(reason), _) => reason.clone(),
            (_, None) => say!("server-room-went-on"),
            (_, Some(running)) => return heard.into_iter().chain(self.news_of(running, guest.now())).collect(),
        };
        if !self.is_lost {
            self.is_lost = true;
            heard.push(Heard::Lost(reason));
        }
        heard
    }
}
