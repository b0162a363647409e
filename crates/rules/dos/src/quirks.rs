//! The switches by which one DOS game, or one player of it, differs from another.

use enumset::{EnumSet, EnumSetType, enum_set, enum_set_union};
use lemmus_engine::RuleSet;
use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

#[derive(Debug, EnumSetType, EnumCount, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive, const_into_str)]
pub enum Quirk {
    /// Only sixteen objects have triggers: the first that are not hatches, unless [`Quirk::ObjectSlots`] holds.
    SixteenObjects,
    /// Arrows that point right stop miners of both directions.
    MinerArrowFault,
    /// Two hatches take turns as A B B A, not A B A B.
    Abba,
    /// Lemmings appear 25 pixels right of a hatch's corner, not 24.
    #[strum(serialize = "hatch-25")]
    Hatch25,
    /// A fall is counted from 3, not 0, so the fatal height is 3 less.
    #[strum(serialize = "fall-from-3")]
    FallFrom3,
    /// A shrugger that is made a climber walks on at once.
    ShrugFault,
    /// A trap is busy for its whole animation, not a frame less.
    FullTrapTime,
    /// After a nuke the score counts only the lemmings released so far.
    NukeGlitch,
    /// Pausing before the hatches open earns time on the clock.
    PauseGlitch,
    /// Right-clicking on busy lemmings picks the last idle one that was pointed at, wherever it is.
    RightClickGlitch,
    /// The sixteen objects are those in the file's first sixteen slots, as ccexplore's notes on the DOS program say.
    ObjectSlots,
    /// A hatch writes its own trigger area, as in DOS, wiping out what was there.
    HatchTrigger,
    /// Of five or more hatches the first four are used, as in DOS, and not the first alone.
    FourHatches,
    /// Lemmings that change the terrain update before all others, as in Lix. No DOS game does this.
    WorkersFirst,
}

impl Quirk {
    pub const ALL: [Self; Self::COUNT] = *Self::VARIANTS.first_chunk().unwrap();

    /// Its name in level and replay files.
    pub const fn name(self) -> &'static str {
        self.into_str()
    }

    /// Letter case is ignored.
    pub fn from_name(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    /// Its bit in a Lemmix replay's header, or 0 if Lemmix 3 lacks it.
    const fn lemmix_bit(self) -> u16 {
        match self {
            Self::SixteenObjects => 1 << 0,
            Self::MinerArrowFault => 1 << 1,
            Self::Abba => 1 << 4,
            Self::Hatch25 => 1 << 5,
            Self::FallFrom3 => 1 << 6,
            Self::ShrugFault => 1 << 8,
            Self::FullTrapTime => 1 << 9,
            Self::NukeGlitch => 1 << 10,
            Self::PauseGlitch => 1 << 11,
            Self::RightClickGlitch => 1 << 12,
            Self::ObjectSlots | Self::HatchTrigger | Self::FourHatches | Self::WorkersFirst => 0,
        }
    }
}

/// Lemmix sets these in every game, though they do nothing.
const INERT_LEMMIX_BITS: u16 = 1 << 2 | 1 << 3 | 1 << 7;

/// A set of quirks, with the clock credit that [`Quirk::PauseGlitch`] grants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Quirks {
    switches: EnumSet<Quirk>,
    pause_credit: u8,
}

const EVERY_GAME: EnumSet<Quirk> = enum_set!(Quirk::SixteenObjects | Quirk::MinerArrowFault | Quirk::FullTrapTime);

impl Quirks {
    pub const NONE: Self = Self::of(EnumSet::empty());

    /// CustLemm, as Lemmix 3 plays it.
    pub const CUSTLEMM: Self = Self::of(enum_set_union!(EVERY_GAME, Quirk::Hatch25));
    /// Oh No! More Lemmings and the Xmas and Holiday games, as Lemmix 3 plays them.
    pub const OH_NO: Self = Self::of(enum_set_union!(EVERY_GAME, Quirk::Hatch25, Quirk::FallFrom3));
    /// The original game, as Lemmix 3 plays it.
    pub const ORIGINAL: Self = Self::of(enum_set_union!(EVERY_GAME, Quirk::FallFrom3, Quirk::Abba, Quirk::ShrugFault));
    /// Our own levels: none of the faults, and workers first.
    pub const LEMMUS: Self =
        Self::of(enum_set!(Quirk::FallFrom3 | Quirk::FullTrapTime | Quirk::FourHatches | Quirk::WorkersFirst));

    const fn of(switches: EnumSet<Quirk>) -> Self {
        Self { switches, pause_credit: 0 }
    }

    #[inline]
    pub fn has(self, quirk: Quirk) -> bool {
        self.switches.contains(quirk)
    }

    pub fn with(self, quirk: Quirk) -> Self {
        Self { switches: self.switches | quirk, ..self }
    }

    pub fn without(self, quirk: Quirk) -> Self {
        Self { switches: self.switches - quirk, ..self }
    }

    /// Adds the quirks in which DOS differs from Lemmix 3. New play of a DOS game uses these.
    pub fn as_in_dos(self) -> Self {
        self.with(Quirk::ObjectSlots).with(Quirk::HatchTrigger).with(Quirk::FourHatches)
    }

    pub fn iter(self) -> impl Iterator<Item = Quirk> {
        self.switches.iter()
    }

    pub fn from_lemmix_word(word: u16) -> Self {
        Quirk::ALL.into_iter().filter(|quirk| word & quirk.lemmix_bit() != 0).collect()
    }

    pub fn to_lemmix_word(self) -> u16 {
        self.iter().fold(INERT_LEMMIX_BITS, |word, quirk| word | quirk.lemmix_bit())
    }

    /// Sets how many frames the clock does not count. The earliest pause earns 33.
    pub fn with_pause_credit(self, frames: u8) -> Self {
        Self { pause_credit: frames.min(33), ..self }
    }

    /// The credit in force: none without [`Quirk::PauseGlitch`].
    pub fn pause_credit(self) -> u8 {
        if self.has(Quirk::PauseGlitch) { self.pause_credit } else { 0 }
    }
}

impl FromIterator<Quirk> for Quirks {
    fn from_iter<I: IntoIterator<Item = Quirk>>(quirks: I) -> Self {
        Self::of(quirks.into_iter().collect())
    }
}

impl From<Quirks> for RuleSet {
    fn from(quirks: Quirks) -> Self {
        Self {
            name: "dos",
            quirks: Some(quirks.iter().map(Quirk::name).collect()),
            pause_credit: quirks.pause_credit(),
        }
    }
}

impl From<&RuleSet> for Quirks {
    fn from(rules: &RuleSet) -> Self {
        let quirks: Self = rules.quirks().iter().filter_map(|name| Quirk::from_name(name)).collect();
        quirks.with_pause_credit(rules.pause_credit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_presets_are_the_words_that_lemmix_writes() {
        for (quirks, word) in [(Quirks::ORIGINAL, 0x03DF), (Quirks::OH_NO, 0x02EF), (Quirks::CUSTLEMM, 0x02AF)] {
            assert_eq!(quirks.to_lemmix_word(), word);
            assert_eq!(Quirks::from_lemmix_word(word), quirks);
            assert_eq!(quirks.as_in_dos().to_lemmix_word(), word);
        }
    }
}
