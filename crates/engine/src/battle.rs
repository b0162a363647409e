//! How a game of several teams stands.

use std::cmp::{Ordering, Reverse};
use std::fmt;

use crate::{Fraction, Frame, TeamColour, TeamId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    /// In team order.
    pub teams: Vec<TeamScore>,
    /// The frames until the nuke, once they have begun to run out.
    pub overtime: Option<Frame>,
    /// How many frames overtime has at its start. With none, the first point ends the game.
    pub full_overtime: Frame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TeamScore {
    pub team: TeamId,
    pub colour: TeamColour,
    /// Before any handicap.
    pub points: u32,
    /// What a point counts for.
    pub factor: Fraction,
    /// Its lemmings that are alive or still to come.
    pub left: u32,
    pub has_voted: bool,
    /// It has voted or run out of lemmings, or has scored in a race.
    pub is_done: bool,
}

impl Battle {
    /// The best first: by score, then by what the lemmings that are left could add, then in team order.
    pub fn ranking(&self) -> Vec<TeamScore> {
        let mut teams = self.teams.clone();
        teams.sort_by_key(|team| Reverse((team.score(), team.possible_score())));
        teams
    }

    /// From 1. Teams of equal score share a place.
    pub fn place_of(&self, team: &TeamScore) -> usize {
        1 + self.teams.iter().filter(|other| other.score() > team.score()).count()
    }

    pub fn is_nuke_on(&self) -> bool {
        self.overtime == Some(0)
    }
}

impl TeamScore {
    pub fn score(&self) -> Tally {
        Tally::new(self.points, self.factor)
    }

    fn possible_score(&self) -> Tally {
        Tally::new(self.points + self.left, self.factor)
    }
}

/// Points times a handicap, with no rounding. It is shown as `7` or `20/3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    numerator: u64,
    denominator: u64,
}

impl Tally {
    fn new(points: u32, factor: Fraction) -> Self {
        let (numerator, denominator) =
            (u64::from(points) * factor.numerator().max(0) as u64, factor.denominator() as u64);
        let common = (1..=denominator).rfind(|it| numerator % it == 0 && denominator % it == 0).unwrap_or(1);
        Self { numerator: numerator / common, denominator: denominator / common }
    }

    pub fn as_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    /// For a scoreboard: `7`, or cut to one decimal, `6.6`.
    pub fn short(self) -> String {
        let tenths = 10 * self.numerator / self.denominator;
        if self.denominator == 1 { self.numerator.to_string() } else { format!("{}.{}", tenths / 10, tenths % 10) }
    }
}

impl Ord for Tally {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.numerator * other.denominator).cmp(&(other.numerator * self.denominator))
    }
}

impl PartialOrd for Tally {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.denominator {
            1 => write!(f, "{}", self.numerator),
            denominator => write!(f, "{}/{denominator}", self.numerator),
        }
    }
}
