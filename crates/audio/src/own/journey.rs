//! A tune for each place of the campaign's journey, all written for Lemmus.

use super::score::SheetMusic;
use super::synth::{BELL, FLUTE, PLUCK, REED};

/// A shanty.
pub const COAST: SheetMusic = SheetMusic {
    seconds_a_step: 0.16,
    melody: "
        A4 - D5 D5  - E5 | F#5 - E5 D5  - A4 | B4 - D5  G5 - F#5 | E5  -  -  A4 - . |
        A4 - D5 D5  - E5 | F#5 - A5 F#5 - D5 | E5 - F#5 E5 - C#5 | D5  -  -  -  - . |
        A4 - D5 D5  - E5 | F#5 - E5 D5  - A4 | B4 - D5  G5 - B5  | A5  -  -  E5 - . |
        F#5 G5 A5 A5 - F#5 | G5 F#5 E5 B4 - E5 | C#5 D5 E5 A4 - C#5 | D5 - -  -  - . |
        B5 - -  G5  - B5 | A5  - -  F#5 - A5 | G5 - E5  B4 - E5  | C#5 D5 E5 A4 - . |
        B5 - -  G5  - B5 | F#5 - D5 B4  - D5 | E5 - G#5 B5 - G#5 | A5  -  -  -  - . |
        A4 - D5 D5  - E5 | F#5 - E5 D5  - A4 | B4 - D5  G5 - F#5 | E5  -  -  A4 - . |
        F#5 G5 A5 A5 - F#5 | G5 F#5 E5 B4 - E5 | C#5 D5 E5 A4 - C#5 | D5 - -  -  - . |",
    leads: [REED, FLUTE],
    chords: "
        D D G  A | D Bm A D | D D G A | D Em A D |
        G D Em A | G Bm E A | D D G A | D Em A D |",
    bass: "1 - . 5 - .",
    harmony: ". . 3 . . 8",
    drums: "k . h s . h | k . h s h h",
};

/// A waltz.
pub const WOODS: SheetMusic = SheetMusic {
    seconds_a_step: 0.23,
    melody: "
        B4 - -  E5 G5  - | G5 -  -  F#5 E5 - | D5 - -  G5  B5  - | A5  - - -  F#5 - |
        G5 - E5 -  B4  - | C5 -  E5 -   A5 - | F#5 - - E5  D#5 - | E5  - - -  -   . |
        D5 - G5 A5 B5  - | A5 -  -  F#5 D5 - | E5 - G5 A5  G5  - | D5  - - -  B4  - |
        C5 - E5 -  A5  - | G5 -  -  E5  B4 - | A4 - C5 -   E5  - | D#5 - - -  F#5 - |
        B4 - -  E5 G5  - | G5 -  -  F#5 E5 - | D5 - -  G5  B5  - | A5  - - -  F#5 - |
        G5 - B5 -  G5  - | E5 -  C5 -   A4 - | B4 - D#5 -  F#5 - | E5  - - -  -   . |",
    leads: [FLUTE, PLUCK],
    chords: "
        Em C  G  D | Em Am B Em | G  D  C G  |
        Am Em Am B | Em C  G D  | Em Am B Em |",
    bass: "1 - - - - .",
    harmony: ". . 5 . 8 .",
    drums: "k . h . h .",
};

/// On tiptoe.
pub const MARSH: SheetMusic = SheetMusic {
    seconds_a_step: 0.19,
    melody: "
        D5 . . F5  . . | A5 - G#5 A5 . . | G5  . . D5 . . | A#4 - C5 D5  . . |
        D5 . . F5  . . | A5 - G#5 A5 . . | G5 - F5 E5 - C#5 | A4 - - -   . . |
        D5 . . F5  . . | A5 - G#5 A5 . . | A#5 . . G5 . . | D5  - E5 G5  . . |
        F5 - E5 D5 . . | E5 - D5 C#5 . . | D5  - - -  . . | .   . .  A4  . . |
        A#4 - - D5 - F5 | A#5 - - F5 - . | A5  - - F5 - C5 | A4 - -  -   . . |
        G4 - - A#4 - D5 | G5 - - D5  - . | E5 - F5 G5 - E5 | C#5 - - A4  . . |
        D5 . . F5  . . | A5 - G#5 A5 . . | A#5 . . G5 . . | D5  - E5 G5  . . |
        F5 - E5 D5 . . | E5 - D5 C#5 . . | D5  - - -  . . | .   . .  .   . . |",
    leads: [PLUCK, REED],
    chords: "
        Dm Dm Gm Gm | Dm Dm A A | Dm Dm Gm Gm | Dm A Dm Dm |
        A# A# F  F  | Gm Gm A A | Dm Dm Gm Gm | Dm A Dm Dm |",
    bass: "1 . . 5 . .",
    harmony: ". . . . . 3",
    drums: "k . . . . h | k . h s . .",
};

/// Off the beat.
pub const CITY: SheetMusic = SheetMusic {
    seconds_a_step: 0.17,
    melody: "
        A4 . C5 E5 -  G5 E5 .  | A5 -  .  G5 -  E5 D5 . | F#5 . A5 F#5 - D5 E5 . | D5 -  -  .  .  .  G4 .  |
        A4 . C5 E5 -  G5 E5 .  | A5 -  .  C6 -  A5 G5 . | F5  . A5 F5  - C5 D5 . | E5 -  -  .  B4 .  E5 .  |
        A4 . C5 E5 -  G5 E5 .  | A5 -  .  G5 -  E5 D5 . | F#5 . A5 F#5 - D5 E5 . | D5 -  -  .  .  .  G4 .  |
        A4 . C5 F5 -  A5 F5 .  | G5 -  .  D5 -  B4 G4 . | A4  . E5 C5  - B4 A4 - | -  -  .  .  .  .  .  .  |
        A5 - -  F5 -  -  C5 -  | B4 -  -  D5 -  -  G5 - | G5  - -  E5  - -  B4 - | C5 -  -  E5 -  -  A5 -  |
        A5 - -  F5 -  -  D5 -  | F5 -  -  A5 -  -  C6 - | B5  - G#5 .  E5 . G#5 . | B5 -  .  .  E5 D5 C5 B4 |",
    leads: [REED, BELL],
    chords: "
        Am Am D  D  | Am Am F E | Am Am D D |
        F  G  Am Am | F  G  Em Am | Dm F E E |",
    bass: "1 . . 1 . 5 8 .",
    harmony: ". . 5 . . 3 . .",
    drums: "k h s k h k s h | k h s h k h s s",
};

/// In the Lydian mode, which never quite lands.
pub const CLOUDS: SheetMusic = SheetMusic {
    seconds_a_step: 0.24,
    melody: "
        C5 - F5 - A5 - -  G5 | B5 - - -  G5 - D5 - | C5 - F5 - A5 - C6 -  | B5 - -  - -  - . . |
        A5 - E5 - C5 - E5 -  | G5 - - -  E5 - B4 - | A4 - C5 - F5 - E5 -  | D5 - -  - -  - . . |
        E5 - G5 - C6 - -  B5 | B5 - - A5 G5 - D5 - | C5 - E5 - A5 - -  G5 | G5 - -  - E5 - . . |
        F5 - A5 - D6 - C6 -  | A5 - - -  F5 - C5 - | D5 - G5 - B5 - A5 -  | G5 - -  - -  - . . |",
    leads: [BELL, FLUTE],
    chords: "F G F G | Am Em F G | C G Am Em | Dm F G G |",
    bass: "1 - - - - - 5 -",
    harmony: "1 5 8 5 3 5 8 5",
    drums: ". . . . h . . . | . . . . h . h .",
};

/// Slow, with chords that lie far apart.
pub const MOON: SheetMusic = SheetMusic {
    seconds_a_step: 0.3,
    melody: "
        F#5 - - - -  - B4  - | D5  - - -  G5  - - - | F#5 - - - - - D5 -  | D5 - - - A#4 - - . |
        F#5 - - - -  - B5  - | A5  - - -  F#5 - - - | G5  - - - E5 - B4 - | C#5 - - - -  - . . |
        D5  - - - G5 - B5  - | A#5 - - -  G5  - - - | A5  - - - F#5 - D5 - | F5 - - - D5  - - . |
        E5  - - - G5 - B5  - | G5  - - -  E5  - C5 - | C#5 - - - F#5 - A#4 - | B4 - - - - - . . |",
    leads: [FLUTE, BELL],
    chords: "Bm G Bm Gm | Bm D Em F# | G Gm D A# | Em C F# Bm |",
    bass: "1 - - - - - - -",
    harmony: "1 . 5 8 . 3 5 .",
    drums: "k . . . . . . . | k . . . . . h .",
};
