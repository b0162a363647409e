use std::f32::consts::TAU;

use lemmus_engine::{Event, Fate, LemmingId, Nature, Skill};
use lemmus_library::document::LevelTheme;
use lemmus_library::sound::SAMPLE_RATE;
use strum::VariantArray;

use super::score::{pitch, strokes, words};
use super::synth::{hertz, peak, samples_in};
use super::*;

const LEMMING: LemmingId = LemmingId(0);

fn all_tunes() -> impl Iterator<Item = &'static SheetMusic> {
    tunes::ROTATION.into_iter().chain(LevelTheme::VARIANTS.iter().copied().filter_map(tunes::of_theme))
}

fn all_events() -> Vec<Event> {
    use Fate::*;
    let fates = [Saved, Splatted, Drowned, Burned, Trapped, Exploded, Imploded, Cubed, Petrified, LeftTheMap];
    [Event::LetsGo, Event::HatchesOpen, Event::MusicStarts, Event::Nuked]
        .into_iter()
        .chain([Event::OhNo, Event::BricksRunningOut, Event::HitSteel, Event::Flung].map(|event| event(LEMMING)))
        .chain([Event::CaughtWall, Event::Stunned, Event::EnteredPortal, Event::Disarming].map(|event| event(LEMMING)))
        .chain([Event::StartedSwimming, Event::GainedAbility, Event::LostAbilities].map(|event| event(LEMMING)))
        .chain([Skill::Digger, Skill::Cloner].map(|skill| Event::Assigned(LEMMING, skill)))
        .chain([true, false].map(|hit| Event::Batted { hit }))
        .chain([Nature::Normal, Nature::Neutral, Nature::Zombie].map(|nature| Event::Became(LEMMING, nature)))
        .chain([Event::GadgetFired(0), Event::GadgetExhausted(0), Event::PickedUp(LEMMING, Skill::Miner)])
        .chain([Event::TimeUp, Event::TalismanEarned(0)])
        .chain(fates.map(|fate| Event::Fated(LEMMING, fate)))
        .collect()
}

/// How much of one frequency the samples hold.
fn strength(samples: &[f32], hertz: f32) -> f32 {
    let (sines, cosines) = samples.iter().zip(0..).fold((0.0, 0.0), |(sines, cosines), (sample, index)| {
        let (sine, cosine) = (TAU * hertz * index as f32 / SAMPLE_RATE as f32).sin_cos();
        (sines + sample * sine, cosines + sample * cosine)
    });
    f32::hypot(sines, cosines)
}

fn largest_jump(samples: &[f32]) -> f32 {
    samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max)
}

#[test]
fn effects_are_distinct_and_start_and_end_in_silence() {
    let sounds: Vec<_> = all_events().into_iter().map(|event| (event, recipe_of(event).samples())).collect();
    for (index, (event, samples)) in sounds.iter().enumerate() {
        assert!((0.1..0.5).contains(&peak(samples)), "{event:?}");
        assert_eq!([samples[0], samples[samples.len() - 1]], [0.0; 2], "{event:?}");
        assert!(sounds[..index].iter().all(|(_, other)| other != samples), "{event:?}");
    }
}

#[test]
fn parts_are_as_long_as_their_melody() {
    for (tune, score) in all_tunes().enumerate() {
        let [melody, chords, bass, harmony, drums] =
            [score.melody, score.chords, score.bass, score.harmony, score.drums].map(|part| words(part).count());
        assert_eq!([chords * bass, chords * harmony, melody % drums], [melody, melody, 0], "tune {tune}");
    }
}

#[test]
fn every_note_of_a_melody_sounds_at_its_pitch() {
    assert_eq!(hertz(pitch("A4")), 440.0);
    assert_eq!(pitch("C#5"), 73);
    for (tune, score) in all_tunes().enumerate() {
        let samples = score.perform();
        let step = samples_in(score.seconds_a_step);
        for note in strokes(score.melody) {
            let heard = &samples[note.start * step..][..step];
            let [flat, written, sharp] =
                [-1, 0, 1].map(|shift| strength(heard, hertz(pitch(note.word).wrapping_add_signed(shift))));
            assert!(written > 1.5 * flat.max(sharp), "tune {tune}, step {}", note.start);
        }
    }
}

#[test]
fn tunes_loop_without_a_click() {
    for (tune, score) in all_tunes().enumerate() {
        let samples = score.perform();
        let seam = [&samples[samples.len() - 4..], &samples[..4]].concat();
        assert!(largest_jump(&seam) < 0.01, "tune {tune}");
    }
}

#[test]
fn each_place_of_the_journey_has_a_melody_of_its_own() {
    assert_eq!(all_tunes().map(|score| score.melody).collect::<std::collections::HashSet<_>>().len(), 9);
}
