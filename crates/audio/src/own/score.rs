//! A small notation for tunes, and its performance as a seamless loop.
//!
//! A part is a row of steps with spaces between them: `-` holds the note before, `.` rests, and `|` is only for the eye.

use std::collections::HashMap;

use super::synth::{self, BASS, KNOCK, PLUCK, TICK, Voice};

/// Leaves room for effects on top.
const PEAK: f32 = 0.4;
/// The lowest pitches that a chord's root takes: E2 and E3.
const BASS_FLOOR: u8 = 40;
const HARMONY_FLOOR: u8 = 52;

#[derive(PartialEq)]
pub struct SheetMusic {
    pub seconds_a_step: f32,
    /// Notes such as `F#5`. It is played once by each of the `leads`.
    pub melody: &'static str,
    pub leads: [Voice; 2],
    /// Triads such as `C` and `F#m`, which share the melody's length equally.
    pub chords: &'static str,
    /// What is played under each chord, as its degrees `1`, `3`, `5` and `8`.
    pub bass: &'static str,
    pub harmony: &'static str,
    /// Repeats throughout: `k` is the kick drum, `s` the snare and `h` the hi-hat.
    pub drums: &'static str,
}

/// A word of a part, with its first step and the number of steps that it lasts.
pub struct Stroke {
    pub word: &'static str,
    pub start: usize,
    pub steps: usize,
}

impl SheetMusic {
    pub fn perform(&self) -> Vec<f32> {
        let verse = words(self.melody).count();
        let steps = verse * self.leads.len();
        let mut ring = Ring::new(steps, self.seconds_a_step);
        for (index, &lead) in self.leads.iter().enumerate() {
            let notes = strokes(self.melody).into_iter().map(|stroke| (pitch(stroke.word), index * verse, stroke));
            ring.play(lead, 1.0, notes);
        }
        ring.play(PLUCK, 0.4, self.accompaniment(self.harmony, HARMONY_FLOOR, steps));
        ring.echo(3, 0.2);
        ring.play(BASS, 0.7, self.accompaniment(self.bass, BASS_FLOOR, steps));
        self.beat(&mut ring, steps);
        synth::scaled_to_peak(ring.samples, PEAK)
    }

    fn accompaniment(&self, part: &'static str, floor: u8, steps: usize) -> impl Iterator<Item = (u8, usize, Stroke)> {
        let starts = (0..steps).step_by(words(part).count());
        starts.zip(words(self.chords).cycle()).flat_map(move |(start, chord)| {
            strokes(part).into_iter().map(move |stroke| (chord_pitch(chord, stroke.word, floor), start, stroke))
        })
    }

    fn beat(&self, ring: &mut Ring, steps: usize) {
        let kick = KNOCK.glide(150.0, 45.0, 0.12);
        let snare = TICK.glide(2200.0, 1500.0, 0.1);
        let hi_hat = TICK.note(7000.0, 0.015);
        for (step, word) in words(self.drums).cycle().take(steps).enumerate() {
            match word {
                "k" => ring.add(step, &kick, 0.8),
                "s" => ring.add(step, &snare, 0.9),
                "h" => ring.add(step, &hi_hat, 0.35),
                _ => {}
            }
        }
    }
}

/// Samples that loop: what sounds on past the end is heard at the start.
struct Ring {
    samples: Vec<f32>,
    seconds_a_step: f32,
}

impl Ring {
    fn new(steps: usize, seconds_a_step: f32) -> Self {
        Self { samples: vec![0.0; steps * synth::samples_in(seconds_a_step)], seconds_a_step }
    }

    /// Each note is a pitch, the step at which its part starts, and its place in that part.
    fn play(&mut self, voice: Voice, gain: f32, notes: impl Iterator<Item = (u8, usize, Stroke)>) {
        let mut made = HashMap::new();
        for (pitch, part_start, stroke) in notes {
            // A breath before the next note keeps repeated notes apart.
            let seconds = stroke.steps as f32 * self.seconds_a_step - 0.02;
            let sound = made.entry((pitch, stroke.steps)).or_insert_with(|| voice.note(synth::hertz(pitch), seconds));
            self.add(part_start + stroke.start, sound, gain);
        }
    }

    fn add(&mut self, step: usize, sound: &[f32], gain: f32) {
        let start = step * synth::samples_in(self.seconds_a_step);
        let (within, beyond) = sound.split_at(sound.len().min(self.samples.len() - start));
        synth::add(&mut self.samples[start..], within, gain);
        synth::add(&mut self.samples, beyond, gain);
    }

    fn echo(&mut self, steps: usize, gain: f32) {
        self.add(steps, &self.samples.clone(), gain);
    }
}

pub fn words(part: &'static str) -> impl Iterator<Item = &'static str> + Clone {
    part.split_whitespace().filter(|&word| word != "|")
}

pub fn strokes(part: &'static str) -> Vec<Stroke> {
    let mut strokes: Vec<Stroke> = Vec::new();
    for (start, word) in words(part).enumerate() {
        match (word, strokes.last_mut()) {
            ("-", Some(last)) => last.steps += 1,
            _ => strokes.push(Stroke { word, start, steps: 1 }),
        }
    }
    strokes.retain(|stroke| stroke.word != ".");
    strokes
}

/// Semitones above C, of a note or of a chord's root.
fn pitch_class(word: &str) -> u8 {
    let natural = "C D EF G A B".find(&word[..1]).expect("a note starts with a letter from A to G");
    natural as u8 + u8::from(word.contains('#'))
}

pub fn pitch(note: &str) -> u8 {
    let octave: u8 = note[note.len() - 1..].parse().expect("a note ends with its octave");
    12 * (octave + 1) + pitch_class(note)
}

fn chord_pitch(chord: &str, degree: &str, floor: u8) -> u8 {
    let root = floor + (pitch_class(chord) + 12 - floor % 12) % 12;
    root + match degree {
        "3" if chord.ends_with('m') => 3,
        "3" => 4,
        "5" => 7,
        "8" => 12,
        _ => 0,
    }
}
