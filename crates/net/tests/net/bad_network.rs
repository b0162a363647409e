//! Whole matches through ENet, over a network that delays, loses, repeats and reorders.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::convert::Infallible;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::Duration;

use fastrand::Rng;
use lemmus_engine::{Command, Skill, TeamColour};
use lemmus_library::{Level, Library};
use lemmus_net::packet::{About, MapKind, Readiness};
use lemmus_net::sockets::{EnetDoor, EnetLine};
use lemmus_net::{Connection, Destination, Dial, Guest, GuestLink, Server};
use lemmus_play::{MatchLink, Session};
use rusty_enet::{MTU_MAX, PacketReceived, Socket};

use crate::bench::identity;

const LONGEST_DELAY: u64 = 400;
const PERCENT_LOST: u8 = 10;
const PERCENT_REPEATED: u8 = 2;
const TICK: Duration = Duration::from_millis(20);
/// Everybody votes to end the match at this frame.
const LAST_FRAME: u32 = 750;

/// No real socket has these addresses. Host 0 is the server.
fn address(host: u8, port: u16) -> SocketAddr {
    ([192, 0, 2, host], port).into()
}

struct Air {
    now: Duration,
    random: Rng,
    /// By where each goes, and when it gets there.
    flying: BTreeMap<(SocketAddr, Duration, u64), (SocketAddr, Vec<u8>)>,
    sent: u64,
    cut_off: Option<SocketAddr>,
}

#[derive(Clone)]
struct Aerial(Rc<RefCell<Air>>, SocketAddr);

impl Socket for Aerial {
    type Address = SocketAddr;
    type Error = Infallible;

    fn send(&mut self, to: SocketAddr, bytes: &[u8]) -> Result<usize, Infallible> {
        let air = &mut *self.0.borrow_mut();
        let is_cut = air.cut_off.is_some_and(|cut| [to.ip(), self.1.ip()].contains(&cut.ip()));
        let copies =
            usize::from(air.random.u8(..100) >= PERCENT_LOST) + usize::from(air.random.u8(..100) < PERCENT_REPEATED);
        for _ in (0..copies).filter(|_| !is_cut) {
            air.sent += 1;
            let due = air.now + Duration::from_millis(air.random.u64(..=LONGEST_DELAY));
            air.flying.insert((to, due, air.sent), (self.1, bytes.into()));
        }
        Ok(bytes.len())
    }

    fn receive(&mut self, buffer: &mut [u8; MTU_MAX]) -> Result<Option<(SocketAddr, PacketReceived)>, Infallible> {
        let air = &mut *self.0.borrow_mut();
        let due =
            air.flying.range((self.1, Duration::ZERO, 0)..=(self.1, air.now, u64::MAX)).next().map(|(&key, _)| key);
        Ok(due.and_then(|key| air.flying.remove(&key)).map(|(from, bytes)| {
            buffer[..bytes.len()].copy_from_slice(&bytes);
            (from, PacketReceived::Complete(bytes.len()))
        }))
    }
}

impl Dial for Aerial {
    fn connect(&self) -> Box<dyn Connection> {
        let (clock, mut socket) = (self.clone(), self.clone());
        socket.1.set_port(self.0.borrow().sent as u16);
        Box::new(EnetLine::new(socket, address(0, 0), move || clock.now()))
    }

    fn now(&self) -> Duration {
        self.0.borrow().now
    }
}

struct Seat {
    guest: Rc<RefCell<Guest>>,
    game: Option<(Level, Session, GuestLink)>,
    random: Rng,
    late_commands: usize,
}

impl Seat {
    /// `alter` may change the map, as other tiles would.
    fn take_turn(&mut self, library: &Library, alter: fn(String) -> String) {
        let Some((_, session, link)) = &mut self.game else {
            self.guest.borrow_mut().update();
            self.game = self.guest.borrow().client.running.as_ref().map(|running| {
                let map = alter(String::from_utf8(running.map.to_vec()).unwrap());
                let level = library.level_of_copy(map.as_bytes()).unwrap().for_lineup(running.lineup.clone()).unwrap();
                let session = Session::in_match(level.start(), running.me);
                (level, session, GuestLink::new(self.guest.clone(), running.number))
            });
            return;
        };
        let heard = link.poll(session);
        let is_late = |it: &&_| matches!(it, lemmus_play::Heard::Command(timed) if timed.frame < session.frame());
        self.late_commands += heard.iter().filter(is_late).count();
        session.hear_all(heard);
        session.pass_time(TICK);
        if self.random.u8(..15) == 0 && !session.game().is_over() {
            let own: Vec<_> = session.game().lemmings_in_play().filter(|it| it.team == session.team()).collect();
            let skill = Skill::ALL[self.random.usize(..Skill::ALL.len())];
            let assignment = self.random.choice(own).map(|lemming| Command::assign(lemming.id, skill));
            if let Some(command) = if session.frame() >= LAST_FRAME { Some(Command::Nuke) } else { assignment } {
                session.give(command).ok();
            }
        }
        session.take_said().into_iter().for_each(|said| link.send(said));
    }

    fn session(&self) -> Option<&Session> {
        self.game.as_ref().map(|(_, session, _)| session)
    }

    fn remarks(&self) -> String {
        self.guest.borrow().remarks_after(0).map(|remark| remark.text.clone()).collect()
    }
}

/// Plays a match of eight teams to its end. The last player may be cut off between two frames, or see another map.
fn play(seed: u64, outage: Option<(u32, u32)>, alter: fn(String) -> String) -> Vec<Seat> {
    let air = Air {
        now: Duration::from_secs(1),
        random: Rng::with_seed(seed),
        flying: BTreeMap::new(),
        sent: 0,
        cut_off: None,
    };
    let air = Rc::new(RefCell::new(air));
    let (library, clock) = (Library::new(crate::lineages()), Aerial(air.clone(), address(0, 0)));
    let (mut server, mut door) =
        (Server::new(seed, About::default()), EnetDoor::new(clock.clone(), move || clock.now()));
    let seat = |(host, colour): (u8, TeamColour)| {
        let dial = Box::new(Aerial(air.clone(), address(host, 0)));
        let guest = Guest::new(identity(colour.title(), colour, false), dial, Destination::Numbered(1), None);
        Seat {
            guest: Rc::new(guest.into()),
            game: None,
            random: Rng::with_seed(seed + u64::from(host)),
            late_commands: 0,
        }
    };
    let mut seats: Vec<_> = (1..).zip(TeamColour::AS_DEALT).map(seat).collect();
    let (mut map, mut ticks_since_end) = (Some(include_bytes!("arena.toml").as_slice()), 0);
    for tick in 0..20_000 {
        air.borrow_mut().now += TICK;
        let now = air.borrow().now;
        door.receive(&mut server, now);
        server.tick(now);
        for output in server.take_output() {
            door.deliver(&output, &mut server, now);
        }
        for (index, seat) in seats.iter_mut().enumerate() {
            seat.take_turn(&library, if index == 7 { alter } else { |map| map });
            let client = &mut seat.guest.borrow_mut().client;
            if client.place != Destination::LOBBY
                && client.people.len() == 8
                && client.running.is_none()
                && tick % 100 == 0
            {
                match map.take() {
                    Some(map) => client.choose_map(MapKind::Whole, map.into()),
                    None if client.map.is_some() && client.profile().unwrap().readiness == Readiness::Thinking => {
                        client.set_readiness(Readiness::Ready);
                    }
                    None => {}
                }
            }
        }
        let frame = seats[0].session().map_or(0, Session::frame);
        air.borrow_mut().cut_off = outage.filter(|&(from, to)| (from..to).contains(&frame)).map(|_| address(8, 0));
        ticks_since_end += u32::from(seats.iter().all(|seat| seat.session().is_some_and(|it| it.game().is_over())));
        if TICK * ticks_since_end > Duration::from_secs(10) {
            return seats;
        }
    }
    let presences: Vec<_> = seats.iter().map(|it| it.guest.borrow().presence.clone()).collect();
    panic!("the match of seed {seed} did not end: {presences:?}");
}

fn assert_all_agree(seats: &[Seat]) {
    let result = |seat: &Seat| {
        let (level, session, _) = seat.game.as_ref().unwrap();
        (level.replay_text(session.replay()), session.game().battle().unwrap(), session.game().state_hash())
    };
    for seat in seats {
        assert_eq!(result(seat), result(&seats[0]));
        assert!(seat.late_commands > 20 && !seat.remarks().contains("Out of step"), "{}", seat.late_commands);
    }
    let teams = result(&seats[0]).1.teams;
    assert!(teams.len() == 8 && teams.iter().any(|team| team.points != teams[0].points), "{teams:?}");
}

#[test]
fn eight_clients_end_with_the_same_replay_and_scores() {
    for seed in [10, 20, 30] {
        assert_all_agree(&play(seed, None, |map| map));
    }
}

#[test]
fn a_player_who_is_cut_off_returns_and_ends_like_the_rest() {
    let seats = play(40, Some((150, 500)), |map| map);
    assert_all_agree(&seats);
    assert!(seats[7].remarks().contains("You are back in the match."));
    let me = seats[7].guest.borrow().client.running.as_ref().unwrap().me;
    assert!(seats[0].session().unwrap().replay().commands().iter().any(|it| Some(it.player) == me && it.frame > 500));
}

#[test]
fn a_game_that_goes_out_of_step_is_caught() {
    let seats = play(50, None, |map| map.replace("[0, 120, 800", "[0, 121, 800"));
    assert!(
        seats[0].remarks().contains("Out of step: Grey sees") && seats[7].remarks().contains("Out of step: Red sees")
    );
    assert!(!seats[0].remarks().contains("Out of step: Blue"));
}
