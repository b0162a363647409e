//! The music.

use lemmus_library::document::LevelTheme;

use super::journey;
use super::score::SheetMusic;
use super::synth::{BELL, FLUTE, PLUCK, REED};

/// Levels with no tune of their own take these in turn.
pub const ROTATION: [&SheetMusic; 3] = [&MARCH, &MINUET, &GREENSLEEVES];

pub fn of_theme(theme: LevelTheme) -> Option<&'static SheetMusic> {
    use LevelTheme::*;
    match theme {
        Meadow | Cavern | Glacier | Desert | Forge => None,
        Coast => Some(&journey::COAST),
        Autumn => Some(&journey::WOODS),
        Marsh => Some(&journey::MARSH),
        City => Some(&journey::CITY),
        Clouds => Some(&journey::CLOUDS),
        Moon => Some(&journey::MOON),
    }
}

/// Written for Lemmus.
const MARCH: SheetMusic = SheetMusic {
    seconds_a_step: 0.22,
    melody: "
        E5 -  G5 E5 C5 -  G4 -  | A4 C5 F5 A5 G5 -  E5 -  | F5 -  D5 F5 E5 -  C5 E5 | D5 C5 B4 C5 D5 -  G4 -  |
        E5 -  G5 E5 C5 -  G4 -  | A4 C5 F5 A5 G5 -  E5 G5 | A5 -  F5 D5 G5 F5 D5 B4 | C5 -  E5 -  C5 -  .  .  |
        A4 -  C5 E5 A5 -  -  G5 | G5 -  E5 -  B4 -  -  .  | A4 -  C5 F5 A5 -  G5 F5 | E5 -  G5 -  C5 -  -  .  |
        D5 E5 F5 D5 A4 -  D5 -  | C5 D5 E5 C5 A4 -  C5 -  | D5 -  F#5 A5 F#5 - D5 - | G5 -  D5 B4 G4 A4 B4 D5 |
        E5 -  G5 E5 C5 -  G4 -  | A4 C5 F5 A5 G5 -  E5 G5 | A5 -  F5 D5 G5 F5 D5 B4 | C5 -  G4 -  C5 -  .  .  |",
    leads: [REED, BELL],
    chords: "
        C  C  | F  C  | Dm C  | G G |
        C  C  | F  C  | Dm G  | C C |
        Am Am | Em Em | F  F  | C C |
        Dm Dm | Am Am | D  D  | G G |
        C  C  | F  C  | Dm G  | C C |",
    bass: "1 - 5 .",
    harmony: ". 3 . 8",
    drums: "k h s h k h s h | k h s h k k s h",
};

/// Christian Petzold's Minuet in G, from the notebook of Anna Magdalena Bach (1725).
const MINUET: SheetMusic = SheetMusic {
    seconds_a_step: 0.225,
    melody: "
        D5 - G4 A4  B4 C5 | D5 - G4 .  G4 .  | E5  - C5 D5  E5  F#5 | G5 - G4 .   G4 .  |
        C5 - D5 C5  B4 A4 | B4 - C5 B4 A4 G4 | F#4 - G4 A4  B4  G4  | A4 - -  -   -  .  |
        D5 - G4 A4  B4 C5 | D5 - G4 .  G4 .  | E5  - C5 D5  E5  F#5 | G5 - G4 .   G4 .  |
        C5 - D5 C5  B4 A4 | B4 - C5 B4 A4 G4 | A4  - B4 A4  G4  F#4 | G4 - -  -   -  .  |
        B5 - G5 A5  B5 G5 | A5 - D5 E5 F#5 D5 | G5 - E5 F#5 G5  D5  | C#5 - B4 C#5 A4 - |
        A4 B4 C#5 D5 E5 F#5 | G5 - F#5 - E5 - | F#5 - A4 -  C#5 -   | D5 - -  -   -  .  |
        D5 - G4 F#4 G4 -  | E5 - G4 F#4 G4 - | D5  - C5 -   B4  -   | A4 G4 F#4 G4 A4 - |
        D4 E4 F#4 G4 A4 B4 | C5 - B4 - A4 -  | B4 D5 G4 -   F#4 -   | G4 - -  -   -  .  |",
    leads: [PLUCK, FLUTE],
    chords: "
        G G C G | Am G D D | G G C G | Am G D G |
        G D Em A | A Em D D | G C G D | D Am G G |",
    bass: "1 - - - 5 .",
    harmony: ". . 3 . 5 .",
    drums: "k . h . h . | k . h . s h",
};

/// An English air of the sixteenth century.
const GREENSLEEVES: SheetMusic = SheetMusic {
    seconds_a_step: 0.17,
    melody: "
        C5 - - -  D5 - E5  - - F5  E5  - | D5 - - - B4  - G4 - - A4 B4 - |
        C5 - - -  A4 - A4  - - G#4 A4  - | B4 - - - G#4 - E4 - - -  A4 - |
        C5 - - -  D5 - E5  - - F5  E5  - | D5 - - - B4  - G4 - - A4 B4 - |
        C5 - - B4 A4 - G#4 - - F#4 G#4 - | A4 - - - -   - A4 - - -  .  . |
        G5 - - -  -  - G5  - - F#5 E5  - | D5 - - - B4  - G4 - - A4 B4 - |
        C5 - - -  A4 - A4  - - G#4 A4  - | B4 - - - G#4 - E4 - - -  .  . |
        G5 - - -  -  - G5  - - F#5 E5  - | D5 - - - B4  - G4 - - A4 B4 - |
        C5 - - B4 A4 - G#4 - - F#4 G#4 - | A4 - - - -   - -  - . .  A4 - |",
    leads: [FLUTE, BELL],
    chords: "
        Am Am | G Em | Am Am | E E | Am Am | G Em | Am E | Am Am |
        C  C  | G Em | Am Am | E E | C  C  | G Em | Am E | Am Am |",
    bass: "1 - - - - -",
    harmony: "1 - 5 - 3 -",
    drums: "k . . . h . s . . . h h",
};
