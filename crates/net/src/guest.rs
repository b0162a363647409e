//! A client with its connection: it goes where it was invited, and comes back if it drops out.

use std::collections::VecDeque;
use std::time::Duration;

use lemmus_words::say;

use crate::client::{Client, ClientNews, Identity};
use crate::connection::{Connection, Signal};
use crate::invitation::Destination;
use crate::limits;
use crate::packet::{Admission, Notice, Secret};

const TIME_BETWEEN_TRIES: Duration = Duration::from_secs(2);
const LINES_KEPT: usize = 200;

/// How a guest reaches one server, and tells the time.
pub trait Dial {
    fn connect(&self) -> Box<dyn Connection>;

    fn now(&self) -> Duration;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Presence {
    Connecting,
    Joined,
    /// It has dropped out, and goes on trying until then.
    Returning(Duration),
    /// Nothing has ever answered.
    Unreached,
    /// With a sentence that says why.
    Ended(String),
}

/// Something said by a person, or with no name by the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub name: Option<String>,
    pub text: String,
}

pub struct Guest {
    pub client: Client,
    pub presence: Presence,
    remarks: VecDeque<Remark>,
    remark_count: usize,
    dial: Box<dyn Dial>,
    connection: Option<Box<dyn Connection>>,
    /// When the server was last heard, or else when it was last tried.
    last_contact: Duration,
    /// Where to go from the lobby.
    destination: Destination,
    /// The key with which to ask first for a place in a match.
    ticket: Option<Secret>,
}

impl Guest {
    /// `ticket` is the key of an earlier run of the program, which may have dropped out of a match.
    pub fn new(identity: Identity, dial: Box<dyn Dial>, destination: Destination, ticket: Option<Secret>) -> Self {
        Self {
            client: Client::new(identity),
            presence: Presence::Connecting,
            remarks: VecDeque::new(),
            remark_count: 0,
            connection: Some(dial.connect()),
            last_contact: dial.now(),
            dial,
            destination,
            ticket,
        }
    }

    pub fn now(&self) -> Duration {
        self.dial.now()
    }

    /// How many there have ever been.
    pub fn remark_count(&self) -> usize {
        self.remark_count
    }

    /// Those that came after so many, as far as they are kept.
    pub fn remarks_after(&self, count: usize) -> impl DoubleEndedIterator<Item = &Remark> {
        self.remarks.iter().skip(self.remarks.len().saturating_sub(self.remark_count - count))
    }

    /// Adds a line that only this player sees.
    pub fn note(&mut self, text: impl ToString) {
        self.remark(None, text.to_string());
    }

    /// Sends what the client has to say, and takes in what has come.
    pub fn update(&mut self) {
        let now = self.now();
        self.flush();
        while let Some(signal) = self.connection.as_mut().and_then(|connection| connection.receive(now)) {
            self.last_contact = now;
            match signal {
                Signal::Opened => self.client.say_hello(now),
                Signal::Packet { bytes, waited } => self.client.receive(&bytes, now.saturating_sub(waited)),
                Signal::Closed => self.lose_connection(now),
            }
            self.flush();
        }
        // A server that is well says something in every few seconds of a match.
        let expects_word = self.presence != Presence::Joined || self.client.running.is_some();
        if self.connection.is_some() && expects_word && now > self.last_contact + limits::SILENCE {
            self.lose_connection(now);
        }
        match self.presence {
            Presence::Returning(until) if now > until => self.end(say!("server-lost")),
            Presence::Returning(_) if self.connection.is_none() && now >= self.last_contact + TIME_BETWEEN_TRIES => {
                (self.connection, self.last_contact) = (Some(self.dial.connect()), now);
            }
            _ => {}
        }
    }

    fn flush(&mut self) {
        for news in self.client.take_news() {
            self.hear(news);
        }
        for packet in self.client.take_packets() {
            if let Some(connection) = &mut self.connection {
                connection.send(packet);
            }
        }
    }

    fn hear(&mut self, news: ClientNews) {
        match news {
            ClientNews::Entered if self.presence != Presence::Joined => {
                self.presence = Presence::Joined;
                match self.ticket.take().filter(|_| self.client.about.is_some()) {
                    Some(key) => self.client.return_as(key),
                    None => self.go_on(),
                }
            }
            ClientNews::Entered | ClientNews::MapChosen { .. } => {}
            ClientNews::Notice(Notice::NoMatch) => self.go_on(),
            ClientNews::Notice(notice) if notice.is_final() => self.end(notice),
            ClientNews::Notice(notice) => self.note(notice),
            ClientNews::Refused(Admission::TooNew) => self.end(say!("server-older")),
            ClientNews::Refused(_) => self.end(say!("server-newer")),
            ClientNews::Came(name) => self.note(say!("server-came", name = name)),
            ClientNews::Went(name) => self.note(say!("server-went", name = name)),
            ClientNews::Dropped(name) => self.note(say!("server-left", name = name)),
            ClientNews::Chat { name, text } => self.remark(Some(name), text),
            ClientNews::Resumed => self.note(say!("server-resumed")),
            ClientNews::OutOfStep(name) => self.note(say!("server-out-of-step", name = name)),
        }
    }

    fn go_on(&mut self) {
        match self.destination {
            Destination::Private(_) if self.client.about.is_none() => self.note(say!("server-no-private-rooms")),
            Destination::LOBBY => {}
            destination => self.client.go(destination),
        }
    }

    fn lose_connection(&mut self, now: Duration) {
        (self.connection, self.last_contact) = (None, now);
        self.client.hang_up();
        match self.presence {
            Presence::Connecting => self.presence = Presence::Unreached,
            Presence::Joined if self.client.about.is_some() => {
                self.presence = Presence::Returning(now + limits::TIME_TO_RETURN);
                // It may have dropped out again on its way from the lobby to its match.
                if self.client.place != Destination::LOBBY || self.client.running.is_none() {
                    self.destination = self.client.place;
                }
                self.ticket = self.client.ticket();
                self.note(say!("lobby-returning"));
            }
            Presence::Joined => self.end(say!("server-lost")),
            _ => {}
        }
    }

    fn end(&mut self, reason: impl ToString) {
        (self.connection, self.presence) = (None, Presence::Ended(reason.to_string()));
        self.client.hang_up();
    }

    fn remark(&mut self, name: Option<String>, text: String) {
        if self.remarks.len() == LINES_KEPT {
            self.remarks.pop_front();
        }
        self.remarks.push_back(Remark { name, text });
        self.remark_count += 1;
    }
}
