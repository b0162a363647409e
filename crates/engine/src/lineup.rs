//! Who plays a match, in which teams, and from which seats.

use serde::{Deserialize, Serialize};

use crate::{Handicap, LemmingId, PlayerId, TeamColour, TeamId};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    /// Players of one colour are a team.
    pub colour: TeamColour,
    pub handicap: Handicap,
}

impl Player {
    /// With no handicap.
    pub fn new(id: PlayerId, name: impl Into<String>, colour: TeamColour) -> Self {
        Self { id, name: name.into(), colour, handicap: Handicap::default() }
    }
}

/// Teams are numbered in the order of their colours. With two or more, the game is a battle.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Lineup {
    players: Vec<Player>,
    colours: Vec<TeamColour>,
    seats: Vec<u8>,
}

impl Lineup {
    /// `seats` are by team, and say whose hatches and goals are whose. A team beyond their end sits in the seat of its
    /// own number. Of two players with one number, the first counts.
    pub fn new(mut players: Vec<Player>, seats: Vec<u8>) -> Self {
        players.sort_by_key(|player| player.id);
        players.dedup_by_key(|player| player.id);
        let mut colours: Vec<_> = players.iter().map(|player| player.colour).collect();
        colours.sort();
        colours.dedup();
        if colours.is_empty() {
            colours.push(TeamColour::Garden);
        }
        let seats = (0..colours.len()).map(|team| seats.get(team).copied().unwrap_or(team as u8)).collect();
        Self { players, colours, seats }
    }

    /// A nameless player for each of up to eight teams, for somebody who plays them all.
    pub fn alone(teams: u8) -> Self {
        let players = (0..teams).zip(TeamColour::AS_DEALT).map(|(id, colour)| Player::new(PlayerId(id), "", colour));
        Self::new(players.collect(), Vec::new())
    }

    /// By ascending number.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    /// By team.
    pub fn colours(&self) -> &[TeamColour] {
        &self.colours
    }

    /// By team.
    pub fn seats(&self) -> &[u8] {
        &self.seats
    }

    pub fn team_count(&self) -> u8 {
        self.colours.len() as u8
    }

    pub fn teams(&self) -> impl Iterator<Item = TeamId> + use<> {
        (0..self.team_count()).map(TeamId)
    }

    /// As in Lix, somebody who is not in the game plays for the garden team, if there is one.
    pub fn team_of(&self, player: PlayerId) -> Option<TeamId> {
        let colour = self.player(player).map_or(TeamColour::Garden, |player| player.colour);
        self.colours.iter().position(|&other| other == colour).map(|team| TeamId(team as u8))
    }

    pub fn players_of(&self, team: TeamId) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(move |player| Some(&player.colour) == self.colours.get(team.index()))
    }

    pub fn handicap_of(&self, team: TeamId) -> Handicap {
        Handicap::mean(&self.players_of(team).map(|player| player.handicap).collect::<Vec<_>>())
    }

    /// The lemming that a player means by a number, which counts within the player's team.
    pub fn lemming(&self, player: PlayerId, number: i32) -> LemmingId {
        LemmingId::of(self.team_of(player).unwrap_or_default(), number.try_into().unwrap_or(u16::MAX))
    }
}
