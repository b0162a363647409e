//! What a room knows of a person.

use std::ops::RangeInclusive;

use lemmus_engine::{Fraction, Handicap, Player, PlayerId, TeamColour};
use lemmus_files::text::one_line;

use super::bytes::{Unread, padded};

/// The numbers of those that a team may have on a network.
pub const TEAM_COLOURS: RangeInclusive<u8> = 3..=10;
pub const PROFILE_BYTES: usize = 88;
const NAME_WIDTH: usize = 48;

/// Major, minor and patch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LixVersion(pub [i32; 3]);

impl LixVersion {
    /// The one whose physics we have.
    pub const OURS: Self = Self([0, 10, 33]);

    pub fn is_compatible(self) -> bool {
        self.0[..2] == Self::OURS.0[..2]
    }

    pub(super) fn read(bytes: &mut Unread) -> Option<Self> {
        Some(Self([bytes.i32()?, bytes.i32()?, bytes.i32()?]))
    }

    pub(super) fn write(self) -> Vec<u8> {
        self.0.map(i32::to_be_bytes).concat()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    Thinking = 0,
    Ready = 2,
    Observing = 4,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    pub version: LixVersion,
    pub colour: TeamColour,
    pub readiness: Readiness,
    pub handicap: Handicap,
    /// Later versions of Lix may put more of a handicap here.
    pub spare: [u8; 6],
    /// As it was sent. [`Profile::name`] is fit to show.
    pub raw_name: Vec<u8>,
}

impl Profile {
    pub fn new(raw_name: Vec<u8>, colour: TeamColour) -> Self {
        let (readiness, handicap) = (Readiness::Thinking, Handicap::default());
        Self { version: LixVersion::OURS, colour, readiness, handicap, spare: [0; 6], raw_name }
    }

    pub fn name(&self) -> String {
        let name = one_line(&String::from_utf8_lossy(&self.raw_name));
        if name.trim().is_empty() { "?".into() } else { name.trim().into() }
    }

    pub fn as_player(&self, id: PlayerId) -> Player {
        Player { id, name: self.name(), colour: self.colour, handicap: self.handicap }
    }

    pub fn is_observing(&self) -> bool {
        self.readiness == Readiness::Observing
    }

    pub fn unready(&mut self) {
        if self.readiness == Readiness::Ready {
            self.readiness = Readiness::Thinking;
        }
    }

    /// Whether the others must think again, if it changes to that.
    pub fn differs_in_play(&self, new: &Self) -> bool {
        (self.colour, &self.raw_name, self.handicap, self.spare, self.is_observing())
            != (new.colour, &new.raw_name, new.handicap, new.spare, new.is_observing())
    }

    /// The short form in a hello.
    pub(super) fn read_hello(bytes: &mut Unread) -> Option<Self> {
        let (version, [_, colour, state]) = (LixVersion::read(bytes)?, bytes.array()?);
        let (colour, readiness) = colour_and_readiness(colour, state);
        Some(Self { version, readiness, ..Self::new(bytes.name(crate::limits::NAME_BYTES + 1)?, colour) })
    }

    pub(super) fn write_hello(&self) -> Vec<u8> {
        let look = vec![0, self.colour.number(), self.readiness as u8];
        [self.version.write(), look, padded(&self.raw_name, crate::limits::NAME_BYTES + 1)].concat()
    }

    pub(super) fn read(bytes: &mut Unread) -> Option<Self> {
        let (version, [colour, state, ..]) = (LixVersion::read(bytes)?, bytes.array::<12>()?);
        let (colour, readiness) = colour_and_readiness(colour, state);
        let (lemmings, skills) = (read_fraction(bytes)?, read_fraction(bytes)?);
        let handicap =
            Handicap { lemmings, skills, extra: bytes.i16()?, delay: bytes.i16()?, score: read_fraction(bytes)? };
        Some(Self { version, colour, readiness, handicap, spare: bytes.array()?, raw_name: bytes.name(NAME_WIDTH)? })
    }

    pub(super) fn write(&self) -> Vec<u8> {
        let Handicap { lemmings, skills, extra, delay, score } = self.handicap;
        let handicap = [pair(lemmings), pair(skills), extra.to_be_bytes(), delay.to_be_bytes(), pair(score)];
        let (look, name) = ([self.colour.number(), self.readiness as u8], padded(&self.raw_name, NAME_WIDTH));
        [&self.version.write()[..], &look, &[0; 10], handicap.as_flattened(), &self.spare, &name].concat()
    }
}

fn colour_and_readiness(colour: u8, state: u8) -> (TeamColour, Readiness) {
    let readiness = [Readiness::Ready, Readiness::Observing].into_iter().find(|&it| it as u8 == state && colour <= 11);
    let colour = TeamColour::from_number(colour).filter(|_| TEAM_COLOURS.contains(&colour));
    (colour.unwrap_or(TeamColour::Red), readiness.unwrap_or(Readiness::Thinking))
}

fn read_fraction(bytes: &mut Unread) -> Option<Fraction> {
    let [numerator, denominator] = bytes.array()?.map(u8::cast_signed);
    Some(Fraction::new(numerator, denominator))
}

fn pair(fraction: Fraction) -> [u8; 2] {
    [fraction.numerator(), fraction.denominator()].map(i8::cast_unsigned)
}
