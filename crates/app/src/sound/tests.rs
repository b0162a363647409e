use std::cell::RefCell;
use std::f32::consts::TAU;
use std::rc::Rc;

use lemmus_engine::{Fate, LemmingId, Skill};

use super::mixer::Mixer;
use super::score::{pitch, strokes, words};
use super::synth::{SAMPLE_RATE, hertz, peak, samples_in};
use super::*;

const LEMMING: LemmingId = LemmingId(0);

fn all_effects() -> Vec<Effect> {
    use Fate::*;
    let fates = [Saved, Splatted, Drowned, Burned, Trapped, Exploded, Imploded, Cubed, LeftTheMap];
    let events = [Event::LetsGo, Event::HatchesOpen, Event::MusicStarts, Event::Nuked]
        .into_iter()
        .chain([Event::OhNo, Event::BricksRunningOut, Event::HitSteel, Event::Flung].map(|event| event(LEMMING)))
        .chain([Event::Assigned(LEMMING, Skill::Digger)])
        .chain(fates.map(|fate| Event::Fated(LEMMING, fate)));
    events.map(Effect::of).collect()
}

fn orders_after(act: impl FnOnce(&mut Sound)) -> Vec<Order> {
    let orders = Rc::new(RefCell::new(Vec::new()));
    let record = Rc::clone(&orders);
    act(&mut Sound::through(move |order| record.borrow_mut().push(order)));
    orders.take()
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
    let sounds: Vec<_> = all_effects().into_iter().map(|effect| (effect, effect.samples())).collect();
    for (index, (effect, samples)) in sounds.iter().enumerate() {
        assert!((0.1..0.5).contains(&peak(samples)), "{effect:?}");
        assert_eq!([samples[0], samples[samples.len() - 1]], [0.0; 2], "{effect:?}");
        assert!(sounds[..index].iter().all(|(_, other)| other != samples), "{effect:?}");
    }
}

#[test]
fn parts_are_as_long_as_their_melody() {
    for tune in Tune::ALL {
        let score = tune.score();
        let [melody, chords, bass, harmony, drums] =
            [score.melody, score.chords, score.bass, score.harmony, score.drums].map(|part| words(part).count());
        assert_eq!([chords * bass, chords * harmony, melody % drums], [melody, melody, 0], "{tune:?}");
    }
}

#[test]
fn every_note_of_a_melody_sounds_at_its_pitch() {
    assert_eq!(hertz(pitch("A4")), 440.0);
    assert_eq!(pitch("C#5"), 73);
    for tune in Tune::ALL {
        let (score, samples) = (tune.score(), tune.score().perform());
        let step = samples_in(score.seconds_a_step);
        for note in strokes(score.melody) {
            let heard = &samples[note.start * step..][..step];
            let [flat, written, sharp] =
                [-1, 0, 1].map(|shift| strength(heard, hertz(pitch(note.word).wrapping_add_signed(shift))));
            assert!(written > 1.5 * flat.max(sharp), "{tune:?}, step {}", note.start);
        }
    }
}

#[test]
fn tunes_loop_without_a_click() {
    for tune in Tune::ALL {
        let samples = tune.score().perform();
        let seam = [&samples[samples.len() - 4..], &samples[..4]].concat();
        assert!(largest_jump(&seam) < 0.01, "{tune:?}");
    }
}

#[test]
fn everything_at_once_does_not_clip() {
    let mut mixer = Mixer::new();
    all_effects().into_iter().for_each(|effect| mixer.play(effect.samples().into()));
    let mut output = vec![0.0; samples_in(2.0)];
    mixer.fill(&mut output);
    assert!((0.8..1.0).contains(&peak(&output)));
    assert!(mixer.is_idle());
}

#[test]
fn a_tune_fades_in_repeats_and_fades_out() {
    let mut mixer = Mixer::new();
    let mut output = vec![0.0; samples_in(0.2)];
    let (first, second) = output.split_at_mut(samples_in(0.1));
    mixer.start_tune([0.5; 100].into());
    mixer.fill(first);
    mixer.pause_tune(true);
    mixer.fill(second);
    assert_eq!(peak(&output), 0.5);
    assert!(largest_jump(&output) < 0.001);
    assert!(mixer.is_idle());
}

#[test]
fn a_paused_tune_goes_on_from_where_it_faded() {
    let mut mixer = Mixer::new();
    let mut tenth = vec![0.0; samples_in(0.1)];
    let seconds = (0..SAMPLE_RATE).map(|sample| sample as f32 / SAMPLE_RATE as f32);
    mixer.start_tune(seconds.collect());
    for is_paused in [false, true, true, true, false] {
        mixer.pause_tune(is_paused);
        mixer.fill(&mut tenth);
    }
    assert!((peak(&tenth) - 0.3).abs() < 0.001);
}

#[test]
fn a_crowd_makes_one_sound() {
    let splats: Vec<_> = (0..3).map(|id| Event::Fated(LemmingId(id), Fate::Splatted)).collect();
    assert_eq!(orders_after(|sound| sound.play_events(&splats)), [Order::Play(Effect::Splat)]);
}

#[test]
fn muting_stops_all_sound_and_unmuting_brings_the_tune_back() {
    let orders = orders_after(|sound| {
        sound.play_tune(Some(0));
        sound.play_tune(Some(0));
        sound.set_volume(0.0, 0.0);
        sound.play_events(&[Event::Nuked]);
        sound.set_volume(1.0, 1.0);
    });
    let (silence, full) = (Order::Set(Gains { effects: 0.0, music: 0.0 }), Order::Set(Gains::FULL));
    assert_eq!(orders, [Order::Start(Tune::March), silence, Order::Pause(true), full, Order::Pause(false)]);
}
