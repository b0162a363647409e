//! The lines of a replay that say who plays.

use std::collections::BTreeMap;

use lemmus_engine::{Fraction, Handicap, Lineup, Player, PlayerId, TeamColour};

use crate::line::{Line, plain};

const MOST_SEATS: usize = 16;

/// The lines may come in any order, and the last of a kind wins.
#[derive(Default)]
pub(crate) struct PlayerLines {
    players: BTreeMap<PlayerId, Player>,
    seats: Vec<u8>,
}

impl PlayerLines {
    /// Passes over a line that is about something else.
    pub fn take(&mut self, key: &str, line: &mut Line) {
        match (line.form, key) {
            (b'+', "PLAYER" | "FRIEND") => {
                let player = self.player(line);
                player.colour = TeamColour::from_name(line.word()).unwrap_or(TeamColour::Garden);
                player.name = plain(line.text());
            }
            (b'+', "HANDICAP") => {
                let (handicap, part) = (&mut self.player(line).handicap, line.word());
                let fraction = Fraction::parse(line.text()).unwrap_or_default();
                match part {
                    "LixInHatch" => handicap.lemmings = fraction,
                    "SkillsInPanel" => handicap.skills = fraction,
                    "SpawnDelayInPhyus" => handicap.delay = line.text().parse().unwrap_or(0),
                    "Score" => handicap.score = fraction,
                    _ => {}
                }
            }
            (b'$', "PERMUTATION") => self.seats = seats(line.text()),
            _ => {}
        }
    }

    fn player(&mut self, line: &mut Line) -> &mut Player {
        let id = PlayerId(line.integer() as u8);
        self.players.entry(id).or_insert_with(|| Player::new(id, "", TeamColour::Garden))
    }

    pub fn into_lineup(self) -> Lineup {
        Lineup::new(self.players.into_values().collect(), self.seats)
    }
}

/// Lix fills its list up with zeros, and takes the second zero for its end.
fn seats(text: &str) -> Vec<u8> {
    let runs = text.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty());
    let numbers =
        runs.map(|run| run.bytes().fold(0u8, |number, digit| number.wrapping_mul(10).wrapping_add(digit - b'0')));
    let mut has_zero = false;
    let padded = numbers.chain(std::iter::repeat(0)).take(MOST_SEATS);
    padded.take_while(|&seat| seat != 0 || !std::mem::replace(&mut has_zero, true)).collect()
}

/// `nameless` is the name of a player who has none. The handicap of extra skills has no line.
pub(crate) fn write_lineup(lineup: &Lineup, nameless: &str, lines: &mut Vec<String>) {
    for Player { id: PlayerId(id), name, colour, handicap } in lineup.players() {
        lines.push(format!("+PLAYER {id} {} {}", colour.title(), plain(if name.is_empty() { nameless } else { name })));
        let parts = |it: Handicap| {
            let [lixes, skills, score] = [it.lemmings, it.skills, it.score].map(|part| part.to_string());
            [
                ("LixInHatch", lixes),
                ("SkillsInPanel", skills),
                ("SpawnDelayInPhyus", it.delay.to_string()),
                ("Score", score),
            ]
        };
        let set = parts(*handicap).into_iter().filter(|part| !parts(Handicap::default()).contains(part));
        lines.extend(set.map(|(part, value)| format!("+HANDICAP {id} {part} {value}")));
    }
    if lineup.players().len() > 1 {
        let seats: Vec<_> = lineup.seats().iter().map(u8::to_string).collect();
        lines.push(format!("$PERMUTATION {}", seats.join(" ")));
    }
}
