//! One connection to the web port: a request, its answer, and then perhaps a player's packets.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use lemmus_engine::PlayerId;
use mio::net::TcpStream;
use tungstenite::protocol::{Role, WebSocketConfig, WebSocketContext};
use tungstenite::{Bytes, Error, Message};

use super::backlog::{Backlog, Parcel};
use super::http::{HttpAnswer, WebRules};
use crate::limits;
use crate::packet::FromServer;
use crate::server::Server;

const BYTES_A_TURN: usize = 64 << 10;
const PING_INTERVAL: Duration = Duration::from_secs(5);
/// A player's answer to a ping may be stuck behind a large map.
const PATIENCE: Duration = limits::SILENCE.saturating_mul(2);
const TIME_TO_FETCH: Duration = Duration::from_secs(600);

pub struct Visitor {
    pub address: IpAddr,
    pub player: Option<PlayerId>,
    /// Whether its socket may have more to give or take.
    pub is_ready: bool,
    stream: Rationed,
    phase: VisitPhase,
    came: Duration,
    /// It is dropped then, unless it has got on.
    deadline: Duration,
    next_ping: Duration,
    queue: VecDeque<Parcel>,
    backlog: Backlog,
    is_closing: bool,
}

enum VisitPhase {
    Asking(Vec<u8>),
    /// With how many bytes have been sent.
    Answered(HttpAnswer, usize),
    Playing(Box<WebSocketContext>),
}

impl Visitor {
    pub fn new(stream: TcpStream, address: IpAddr, now: Duration) -> Self {
        Self {
            address,
            player: None,
            is_ready: true,
            stream: Rationed { stream, left: 0 },
            phase: VisitPhase::Asking(Vec::new()),
            came: now,
            deadline: now + limits::TIME_TO_SPEAK,
            next_ping: now + PING_INTERVAL,
            queue: VecDeque::new(),
            backlog: Backlog::default(),
            is_closing: false,
        }
    }

    pub fn send(&mut self, bytes: Arc<[u8]>) {
        match self.backlog.add(bytes) {
            Some(parcel) => self.queue.push_back(parcel),
            None => self.deadline = Duration::ZERO,
        }
        self.is_ready = true;
    }

    /// It ends when all has been sent.
    pub fn close(&mut self) {
        (self.is_closing, self.is_ready) = (true, true);
    }

    /// Does what can be done without waiting. Returns whether the visit goes on.
    pub fn take_turn(&mut self, rules: &WebRules, server: &mut Server, now: Duration) -> bool {
        if now >= self.deadline {
            return false;
        }
        if !self.is_ready && (self.player.is_none() || now < self.next_ping) {
            return true;
        }
        self.stream.left = BYTES_A_TURN;
        let result = self.ask(rules).and_then(|()| self.answer(server, now)).and_then(|()| self.play(server, now));
        self.is_ready = self.stream.left == 0;
        result.is_err_and(|error| is_pause(&error))
    }

    /// Like the next two, it succeeds when its phase is over.
    fn ask(&mut self, rules: &WebRules) -> Result<(), Error> {
        while let VisitPhase::Asking(request) = &mut self.phase {
            let mut block = [0; 2048];
            match self.stream.read(&mut block)? {
                0 => return Err(Error::ConnectionClosed),
                length => request.extend(&block[..length]),
            }
            if let Some(answer) = rules.answer(request) {
                self.phase = VisitPhase::Answered(answer, 0);
            }
        }
        Ok(())
    }

    fn answer(&mut self, server: &mut Server, now: Duration) -> Result<(), Error> {
        let VisitPhase::Answered(HttpAnswer { head, body, upgrades }, sent) = &mut self.phase else { return Ok(()) };
        while *sent < head.len() + body.len() {
            let rest = if *sent < head.len() { &head.as_bytes()[*sent..] } else { &body[*sent - head.len()..] };
            *sent += self.stream.write(rest)?;
            self.deadline = (now + PATIENCE).min(self.came + TIME_TO_FETCH);
        }
        if !*upgrades {
            return Err(Error::ConnectionClosed);
        }
        let most = Some(limits::PACKET_BYTES);
        let settings = WebSocketConfig::default().read_buffer_size(4096).max_message_size(most).max_frame_size(most);
        let settings = settings.write_buffer_size(0).max_write_buffer_size(2 * limits::PACKET_BYTES);
        self.phase = VisitPhase::Playing(WebSocketContext::new(Role::Server, Some(settings)).into());
        match server.connect(self.address, now) {
            Ok(id) => self.player = Some(id),
            Err(notice) => {
                self.send(FromServer::Notice(notice).write().into());
                self.close();
            }
        }
        Ok(())
    }

    fn play(&mut self, server: &mut Server, now: Duration) -> Result<(), Error> {
        if let Err(error) = self.write(now)
            && !is_pause(&error)
        {
            return Err(error);
        }
        let VisitPhase::Playing(socket) = &mut self.phase else { return Ok(()) };
        loop {
            let message = socket.read(&mut self.stream)?;
            if let Some(id) = self.player.filter(|_| !self.is_closing) {
                self.deadline = now + PATIENCE;
                // Whatever else it is, it counts against the client's allowance.
                server.receive(id, if let Message::Binary(packet) = &message { packet } else { &[] }, now);
            }
        }
    }

    /// The socket is given a packet only when it has sent the last, so that it holds no copy of the queue.
    fn write(&mut self, now: Duration) -> Result<(), Error> {
        let VisitPhase::Playing(socket) = &mut self.phase else { return Ok(()) };
        if now >= self.next_ping {
            self.next_ping = now + PING_INTERVAL;
            if socket.can_write() {
                socket.write(&mut self.stream, Message::Ping(Bytes::new()))?;
            }
        }
        loop {
            socket.flush(&mut self.stream)?;
            match self.queue.pop_front() {
                Some(parcel) => socket.write(&mut self.stream, Message::Binary(Bytes::from_owner(parcel)))?,
                None if self.is_closing => return socket.close(&mut self.stream, None),
                None => return Ok(()),
            }
        }
    }
}

fn is_pause(error: &Error) -> bool {
    matches!(error, Error::Io(error) if error.kind() == ErrorKind::WouldBlock)
}

/// A stream that seems to run dry after so many bytes, so that the next visitor gets a turn.
struct Rationed {
    stream: TcpStream,
    left: usize,
}

impl Read for Rationed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.left == 0 {
            return Err(ErrorKind::WouldBlock.into());
        }
        let length = self.stream.read(buffer)?;
        self.left = self.left.saturating_sub(length);
        Ok(length)
    }
}

impl Write for Rationed {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
