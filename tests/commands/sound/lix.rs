use std::f32::consts::TAU;
use std::sync::Arc;

use fastrand::Rng;
use lemmus_engine::{Event, LemmingId, Skill};
use lemmus_library::sound::{Cue, GameSound, SAMPLE_RATE};

use super::{listen, peak, strength};
use crate::fixtures::lix_game;
use crate::parsers::load;

/// Made by `ffmpeg -f lavfi -i 'aevalsrc=0.8*sin(2*PI*440*t):s=22050:d=0.4' -c:a libvorbis -q:a 0`.
pub const OGG: &[u8] = include_bytes!("440-hertz.ogg");
/// Of the Amiga's C-2, with a wave of 32 samples.
pub const MODULE_HERTZ: f32 = 8_287.0 / 32.0;

/// On the left side only.
pub fn wav(hertz: f32, seconds: f32) -> Vec<u8> {
    let wave = |index| [0.8 * (TAU * hertz * index as f32 / SAMPLE_RATE as f32).sin(), 0.0];
    lemmus_audio::wav((0..(seconds * SAMPLE_RATE as f32) as usize).map(wave))
}

/// A ProTracker module that holds one note for a pattern of four rows.
pub fn module() -> Vec<u8> {
    let mut bytes = vec![0; 1084 + 1024];
    bytes[42..50].copy_from_slice(&[0, 32, 0, 64, 0, 16, 0, 16]);
    bytes[950] = 1;
    bytes[1080..1088].copy_from_slice(b"M.K.\x01\xAC\x10\x00");
    bytes[1084 + 3 * 16 + 2] = 0x0D;
    bytes.extend((0..64).map(|index| (100.0 * (TAU * index as f32 / 32.0).sin()) as i8 as u8));
    bytes
}

fn sound_with(files: &[(&str, &[u8])]) -> Arc<dyn GameSound> {
    let files = files.iter().map(|&(path, bytes)| (path.to_owned(), bytes.to_vec()));
    load(lix_game().into_iter().chain(files).collect()).unwrap().sound().unwrap().unwrap()
}

/// `None` if a sound of ours stands in.
pub fn effect(sound: &dyn GameSound, cues: &[Cue]) -> Option<Vec<f32>> {
    let mut effects = sound.effects();
    cues.iter().all(|&cue| effects.answer(cue)).then(|| listen(&mut *effects, 0.3))
}

#[test]
fn an_effect_plays_at_its_pitch_and_ours_stands_in_for_one_that_is_missing_or_damaged() {
    let sound = sound_with(&[("data/sound/LETS_GO.ogg", OGG), ("data/sound/nuke.ogg", &OGG[..100])]);
    let heard = effect(&*sound, &[Cue::Event(Event::LetsGo)]).unwrap();
    assert!((0.35..0.45).contains(&strength(&heard, 440.0)));
    assert_eq!(effect(&*sound, &[Cue::Event(Event::HatchesOpen)]), None);
    assert_eq!(effect(&*sound, &[Cue::Event(Event::Nuked)]), None);
    assert_eq!(effect(&*sound, &[Cue::Event(Event::MusicStarts)]).map(|it| peak(&it)), Some(0.0));
    let problems = sound.problems();
    assert!(problems.len() == 1 && problems[0].subject.ends_with("nuke.ogg"), "{problems:?}");
}

#[test]
fn a_copy_without_sounds_has_all_of_ours() {
    let sound = sound_with(&[("music/menulix.ogg", OGG), ("music/readme.txt", b"Music is a separate download.")]);
    assert!(!sound.has_tune() && sound.problems().is_empty());
    assert_eq!(effect(&*sound, &[Cue::Event(Event::MusicStarts)]), None);
}

#[test]
fn a_click_and_a_replay_give_skills_with_different_sounds() {
    let sound = sound_with(&[("data/sound/assign.ogg", OGG), ("data/sound/replay.ogg", &wav(1000.0, 0.3))]);
    let assigned = Cue::Event(Event::Assigned(LemmingId(0), Skill::Climber));
    assert!(strength(&effect(&*sound, &[Cue::Clicked, assigned]).unwrap(), 440.0) > 0.3);
    assert!(strength(&effect(&*sound, &[assigned]).unwrap(), 1000.0) > 0.15);
}

#[test]
fn music_of_each_kind_plays_at_its_pitch_and_loops() {
    let kinds =
        [("it.ogg", OGG.to_vec(), 440.0), ("it.WAV", wav(700.0, 0.3), 700.0), ("it.mod", module(), MODULE_HERTZ)];
    for (name, bytes, hertz) in kinds {
        let sound = sound_with(&[(&format!("music/someone/{name}"), &bytes)]);
        let samples = listen(&mut *sound.tune().unwrap(), 3.0);
        let heard = &samples[samples.len() - 2400..];
        assert!(strength(heard, hertz) > 0.03 && strength(heard, hertz) > 0.8 * peak(heard), "{name}");
    }
}

#[test]
fn damaged_music_is_passed_over() {
    let (short, whole) = (wav(700.0, 0.01), wav(700.0, 0.3));
    let files: [(_, &[u8]); 4] = [
        ("music/a.ogg", b"OggS"),
        ("music/b.xm", b"Extended Module: "),
        ("music/c.wav", &short),
        ("music/d.wav", &whole),
    ];
    assert!(strength(&listen(&mut *sound_with(&files).tune().unwrap(), 0.2), 700.0) > 0.4);
    let sound = sound_with(&files[..3]);
    assert_eq!((sound.has_tune(), sound.problems().len()), (false, 3));
}

#[test]
fn no_damage_to_music_causes_a_panic_or_a_wild_sample() {
    for (name, whole) in [("music/it.ogg", OGG.to_vec()), ("music/it.wav", wav(700.0, 0.2)), ("music/it.mod", module())]
    {
        for seed in 0..60 {
            let (mut bytes, mut random) = (whole.clone(), Rng::with_seed(seed));
            for _ in 0..3 {
                let reach = [50, 1200, bytes.len()][random.usize(..3)];
                bytes[random.usize(..reach)] = [0, 0xFF, random.u8(..)][random.usize(..3)];
            }
            if let Some(mut tune) = sound_with(&[(name, &bytes)]).tune() {
                assert!(listen(&mut *tune, 0.6).iter().all(|sample| sample.abs() <= 1.0), "{name}, seed {seed}");
            }
        }
    }
}
