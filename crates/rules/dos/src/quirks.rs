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
    // The rest, with the hatch's trigger and four hatches, are where the DOS programs differ from Lemmix 3. Up to the
    // unchecked position, each was found by running the programs' own code. The last two were read from that code.
    /// One more frame is played after time is up or nobody is left, and confetti delays nothing.
    LastFrame,
    /// An explosion stays in play for 51 frames after its crater, and takes up a visit of the nuke.
    Lingering,
    /// A lemming that left play with its fuse burning takes up a visit of the nuke.
    StaleFuse,
    /// The terrain goes on out of sight: 16 pixels to the left, 64 to the right, and below the bottom.
    WideTerrain,
    /// Only objects in the file's first sixteen slots have triggers, and none whose stored x is 0.
    FileSlots,
    /// No trigger acts on a lemming below the terrain's last row.
    NoLowTriggers,
    /// A level's list of pieces ends at the first slot that starts with two bytes of 0xFF, and x has a thirteenth bit.
    ListEnd,
    /// What overhangs one side of the trigger map comes in at the other, a row off.
    WrappingMap,
    /// An object's stored position is signed, so a hatch can hang above the top.
    SignedObjects,
    /// A level's numbers are their low bytes, and are not forced into range.
    RawNumbers,
    /// A blocker that is about to explode refuses to become a climber or floater.
    StiffOhnoer,
    /// A replay's position is not checked for a lemming that has left play, as the program's may be another.
    GoneUnchecked,
    /// A frame takes five ticks of the PC's timer, which is 69 ms, and not 58.
    ProgramPace,
    /// Nuked lemmings cry "oh no", arrows are silent, and the hatches sound in frame 35, not 34.
    ProgramSounds,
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
            _ => 0,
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
const EVERY_PROGRAM: EnumSet<Quirk> = enum_set_union!(
    EVERY_GAME,
    Quirk::NukeGlitch,
    Quirk::PauseGlitch,
    Quirk::RightClickGlitch,
    Quirk::HatchTrigger,
    Quirk::FourHatches,
    Quirk::LastFrame,
    Quirk::Lingering,
    Quirk::StaleFuse,
    Quirk::WideTerrain,
    Quirk::FileSlots,
    Quirk::NoLowTriggers,
    Quirk::ListEnd,
    Quirk::WrappingMap,
    Quirk::SignedObjects,
    Quirk::RawNumbers,
    Quirk::StiffOhnoer,
    Quirk::GoneUnchecked,
    Quirk::ProgramPace,
    Quirk::ProgramSounds
);

impl Quirks {
    pub const NONE: Self = Self::of(EnumSet::empty());

    /// CustLemm, as Lemmix 3 plays it.
    pub const CUSTLEMM: Self = Self::of(enum_set_union!(EVERY_GAME, Quirk::Hatch25));
    /// Oh No! More Lemmings and the Xmas and Holiday games, as Lemmix 3 plays them.
    pub const OH_NO: Self = Self::of(enum_set_union!(EVERY_GAME, Quirk::Hatch25, Quirk::FallFrom3));
    /// The original game, as Lemmix 3 plays it.
    pub const ORIGINAL: Self = Self::of(enum_set_union!(EVERY_GAME, Quirk::FallFrom3, Quirk::Abba, Quirk::ShrugFault));
    /// The program of the original game.
    pub const ORIGINAL_PROGRAM: Self =
        Self::of(enum_set_union!(EVERY_PROGRAM, Quirk::FallFrom3, Quirk::Abba, Quirk::ShrugFault));
    /// The programs of Oh No and the Xmas and Holiday games. Unlike Lemmix, they count a fall from 0.
    pub const OH_NO_PROGRAM: Self = Self::of(enum_set_union!(EVERY_PROGRAM, Quirk::Hatch25));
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

    /// Adds the three quirks that ccexplore's notes on the DOS program describe and Lemmix 3 lacks. CustLemm packs have
    /// them, and so has a replay that names no rules.
    pub fn with_described_quirks(self) -> Self {
        self.with(Quirk::ObjectSlots).with(Quirk::HatchTrigger).with(Quirk::FourHatches)
    }

    /// Whether these are the rules of Oh No and its successors, and not of the original game.
    pub fn is_later_game(self) -> bool {
        self.has(Quirk::Hatch25)
    }

    pub fn is_program(self) -> bool {
        self == self.as_program()
    }

    /// The same game as its DOS program plays it.
    pub fn as_program(self) -> Self {
        let program = if self.is_later_game() { Self::OH_NO_PROGRAM } else { Self::ORIGINAL_PROGRAM };
        program.with_pause_credit(self.pause_credit())
    }

    /// The same game as Lemmix 3 plays it: a program's rules give way to Lemmix's usual ones.
    pub fn as_lemmix(self) -> Self {
        if !self.is_program() {
            return self.as_lemmix_replay();
        }
        let usual = if self.is_later_game() { Self::OH_NO } else { Self::ORIGINAL };
        match self.pause_credit() {
            0 => usual,
            credit => usual.with(Quirk::PauseGlitch).with_pause_credit(credit),
        }
    }

    /// As much of these as the header of a Lemmix replay can hold. A program's word leaves out the right-click glitch,
    /// which no replay needs.
    pub fn as_lemmix_replay(self) -> Self {
        let needed = if self.is_program() { self.without(Quirk::RightClickGlitch) } else { self };
        Self::from_lemmix_word(needed.to_lemmix_word()).with_pause_credit(self.pause_credit())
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
            lineup: None,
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
            assert_eq!(quirks.with_described_quirks().as_lemmix_replay(), quirks);
        }
    }

    #[test]
    fn a_replays_hatches_say_which_program_it_means() {
        for (lemmix, program) in [(Quirks::ORIGINAL, Quirks::ORIGINAL_PROGRAM), (Quirks::OH_NO, Quirks::OH_NO_PROGRAM)]
        {
            assert_eq!((lemmix.as_program(), program.as_lemmix()), (program, lemmix));
        }
        assert_eq!(Quirks::CUSTLEMM.as_lemmix(), Quirks::CUSTLEMM);
        let words = [Quirks::ORIGINAL_PROGRAM, Quirks::OH_NO_PROGRAM].map(|it| it.as_lemmix_replay().to_lemmix_word());
        assert_eq!(words, [0x0FDF, 0x0EAF]);
    }

    #[test]
    fn a_pause_credit_goes_to_the_program_only_if_it_was_in_force() {
        let credit = |quirks: Quirks| quirks.with_pause_credit(12).as_program().as_lemmix().pause_credit();
        assert_eq!([credit(Quirks::OH_NO), credit(Quirks::OH_NO.with(Quirk::PauseGlitch))], [0, 12]);
    }
}
