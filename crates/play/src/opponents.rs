//! A match against bots, which play on the player's own machine.

use lemmus_bot::Bot;
use lemmus_engine::{Frame, Game, Lineup, Player, PlayerId, TimedCommand};

use crate::link::MatchLink;
use crate::live::{Heard, Said};
use crate::session::Session;

pub struct Opponents {
    bots: Vec<(PlayerId, Bot)>,
    /// The first that they have not been shown.
    next_frame: Frame,
}

impl Opponents {
    /// Whom the person plays as.
    pub const PERSON: PlayerId = PlayerId::FIRST;

    /// One person and a bot for each other team.
    pub fn lineup(teams: u8, person: &str, bot: &str) -> Lineup {
        let named = |it: &Player| Player::new(it.id, if it.id == Self::PERSON { person } else { bot }, it.colour);
        Lineup::new(Lineup::alone(teams).players().iter().map(named).collect(), Vec::new())
    }

    pub fn new(start: &Game, seed: u64) -> Self {
        let players = start.lineup().map_or(&[][..], Lineup::players);
        let others = players.iter().map(|player| player.id).filter(|&id| id != Self::PERSON);
        let bot = |id: PlayerId| Bot::new(start, id, seed.wrapping_add(id.0.into())).among(players.len() - 1);
        Self { bots: others.map(|id| (id, bot(id))).collect(), next_frame: start.frame() }
    }
}

impl MatchLink for Opponents {
    fn send(&mut self, _: Said) {}

    /// Where the screen has skipped a frame, the bots' commands for it come late, as over a network.
    fn poll(&mut self, session: &Session) -> Vec<Heard> {
        let mut news = Vec::new();
        for frame in std::mem::replace(&mut self.next_frame, session.frame() + 1)..=session.frame() {
            let past = (frame < session.frame()).then(|| session.timeline().game_at(frame)).flatten();
            for (player, bot) in &mut self.bots {
                let command = bot.command(past.as_ref().unwrap_or(session.game()));
                news.extend(command.map(|command| Heard::Command(TimedCommand::new(frame, command).by(*player))));
            }
        }
        news
    }

    fn has_people(&self) -> bool {
        false
    }
}
