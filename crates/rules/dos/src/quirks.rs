//! The switches by which one DOS game, or one player of it, differs from another.

use lemmus_engine::RuleSet;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    /// Only sixteen objects have triggers: the first that are not hatches, unless [`Quirk::ObjectSlots`] holds.
    SixteenObjects,
    /// Arrows that point right stop miners of both directions.
    MinerArrowFault,
    /// Two hatches take turns as A B B A, not A B A B.
    Abba,
    /// Lemmings appear 25 pixels right of a hatch's corner, not 24.
    Hatch25,
    /// A fall is counted from 3, not 0, so the fatal height is 3 less.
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
    pub const ALL: [Self; 14] = [
        Self::SixteenObjects,
        Self::MinerArrowFault,
        Self::Abba,
        Self::Hatch25,
        Self::FallFrom3,
        Self::ShrugFault,
        Self::FullTrapTime,
        Self::NukeGlitch,
        Self::PauseGlitch,
        Self::RightClickGlitch,
        Self::ObjectSlots,
        Self::HatchTrigger,
        Self::FourHatches,
        Self::WorkersFirst,
    ];

    /// Its name in level and replay files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::SixteenObjects => "sixteen-objects",
            Self::MinerArrowFault => "miner-arrow-fault",
            Self::Abba => "abba",
            Self::Hatch25 => "hatch-25",
            Self::FallFrom3 => "fall-from-3",
            Self::ShrugFault => "shrug-fault",
            Self::FullTrapTime => "full-trap-time",
            Self::NukeGlitch => "nuke-glitch",
            Self::PauseGlitch => "pause-glitch",
            Self::RightClickGlitch => "right-click-glitch",
            Self::ObjectSlots => "object-slots",
            Self::HatchTrigger => "hatch-trigger",
            Self::FourHatches => "four-hatches",
            Self::WorkersFirst => "workers-first",
        }
    }

    /// Letter case is ignored.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|quirk| quirk.name().eq_ignore_ascii_case(name))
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
    switches: u16,
    pause_credit: u8,
}

impl Quirks {
    pub const NONE: Self = Self { switches: 0, pause_credit: 0 };

    /// CustLemm, as Lemmix 3 plays it.
    pub const CUSTLEMM: Self = Self::EVERY_GAME.with(Quirk::Hatch25);
    /// Oh No! More Lemmings and the Xmas and Holiday games, as Lemmix 3 plays them.
    pub const OH_NO: Self = Self::CUSTLEMM.with(Quirk::FallFrom3);
    /// The original game, as Lemmix 3 plays it.
    pub const ORIGINAL: Self = Self::EVERY_GAME.with(Quirk::FallFrom3).with(Quirk::Abba).with(Quirk::ShrugFault);
    /// Our own levels: none of the faults, and workers first.
    pub const LEMMUS: Self =
        Self::NONE.with(Quirk::FallFrom3).with(Quirk::FullTrapTime).with(Quirk::FourHatches).with(Quirk::WorkersFirst);

    const EVERY_GAME: Self =
        Self::NONE.with(Quirk::SixteenObjects).with(Quirk::MinerArrowFault).with(Quirk::FullTrapTime);

    #[inline]
    pub const fn has(self, quirk: Quirk) -> bool {
        self.switches & 1 << quirk as u16 != 0
    }

    pub const fn with(self, quirk: Quirk) -> Self {
        Self { switches: self.switches | 1 << quirk as u16, ..self }
    }

    pub const fn without(self, quirk: Quirk) -> Self {
        Self { switches: self.switches & !(1 << quirk as u16), ..self }
    }

    /// Adds the quirks in which DOS differs from Lemmix 3. New play of a DOS game uses these.
    pub const fn as_in_dos(self) -> Self {
        self.with(Quirk::ObjectSlots).with(Quirk::HatchTrigger).with(Quirk::FourHatches)
    }

    pub fn iter(self) -> impl Iterator<Item = Quirk> {
        Quirk::ALL.into_iter().filter(move |&quirk| self.has(quirk))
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
    pub const fn pause_credit(self) -> u8 {
        if self.has(Quirk::PauseGlitch) { self.pause_credit } else { 0 }
    }
}

impl FromIterator<Quirk> for Quirks {
    fn from_iter<I: IntoIterator<Item = Quirk>>(quirks: I) -> Self {
        quirks.into_iter().fold(Self::NONE, Self::with)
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
