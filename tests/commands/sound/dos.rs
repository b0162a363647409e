use std::sync::Arc;

use lemmus_dos::Dos;
use lemmus_engine::{Event, Fate, LemmingId, Playback, Refusal, Replay, Skill};
use lemmus_library::sound::{Cue, GameSound, SAMPLE_RATE};
use lemmus_library::{Files, Level, Library, Lineages};

use super::{listen, peak, samples_in, strength};
use crate::desk::Desk;
use crate::fixtures::{Tree, dos_game, pack};
use crate::samples;

const C5: f32 = 523.4;
const C6: f32 = 2.0 * C5;
const TICK: f32 = 16_384.0 / 1_193_182.0;
/// In [`samples::dos_sound`]: the tunes' stream, and that of effect 1.
const TUNE_STREAM: usize = 0x50;
const EFFECT_STREAM: usize = 0x1B4;

/// The driver of [`samples::dos_sound`], after a change to that.
pub fn adlib_file(change: impl FnOnce(&mut [u8])) -> Vec<u8> {
    let mut sample = samples::dos_sound().remove(0);
    change(&mut sample);
    pack(&[samples::adlib_driver(&sample).unwrap()])
}

fn desk_with(adlib: Vec<u8>) -> Desk {
    let desk = Desk::with_games();
    desk.write("dos/adlib.dat", adlib);
    desk
}

fn levels(mut game: Tree, adlib: Vec<u8>) -> Vec<Level> {
    game.push(("ADLIB.DAT".into(), adlib));
    let mut library = Library::new(Lineages::new(vec![Box::new(Dos::default())]));
    library.add_files(&Files::in_memory("game", game.into_iter().map(|(path, bytes)| (path, bytes.into())))).unwrap();
    library.levels().iter().map(|entry| library.load(entry).unwrap()).collect()
}

fn first_sound(adlib: Vec<u8>) -> Arc<dyn GameSound> {
    levels(dos_game(), adlib)[0].sound().unwrap().unwrap()
}

/// Each made-up effect is told by its length.
fn effect_heard(sound: &dyn GameSound, cues: &[Cue]) -> Option<u32> {
    let mut effects = sound.effects();
    assert!(cues.iter().all(|&cue| effects.answer(cue)), "none of our sounds stands in");
    let end = listen(&mut *effects, 0.5).iter().rposition(|sample| sample.abs() > 0.025)?;
    assert!(!effects.add_to(&mut [[0.0; 2]]), "it ends");
    Some((end as f32 / SAMPLE_RATE as f32 / TICK).round() as u32)
}

#[test]
fn an_effect_is_written_as_a_register_log() {
    let desk = desk_with(adlib_file(|_| ()));
    desk.succeed_quietly("sound --effect 3 --data dos -o log.TXT");
    let instrument =
        "0 72 f0\n0 75 f0\n0 92 0f\n0 95 0f\n0 f2 00\n0 f5 00\n0 c8 00\n0 32 21\n0 35 21\n0 52 3f\n0 55 00\n";
    assert_eq!(desk.text("log.TXT"), format!("{instrument}0 b8 00\n0 a8 b2\n0 b8 36\n3 b8 16\n"));
}

#[test]
fn a_tune_is_written_at_its_pitch_and_pace_until_two_seconds_after_it_loops() {
    let desk = Desk::new();
    desk.write("alone/ADLIB.DAT", adlib_file(|_| ()));
    for data in ["alone", "alone/ADLIB.DAT"] {
        desk.succeed_quietly(&format!("sound --tune 2 --data {data} -o tune.wav"));
        let samples = samples_in(&desk.read("tune.wav").unwrap());
        let note = 20.0 * TICK;
        assert!((samples.len() as f32 / SAMPLE_RATE as f32 - 2.0 * note - 2.0).abs() < 0.03);
        for (index, samples) in samples.chunks_exact((note * SAMPLE_RATE as f32) as usize).enumerate() {
            let [heard, other] = if index % 2 == 0 { [C5, C6] } else { [C6, C5] };
            assert!(strength(samples, heard) > 0.1 && strength(samples, other) < 0.01, "note {index}");
        }
    }
}

#[test]
fn what_cannot_be_written_is_refused_with_the_reason() {
    let desk = desk_with(adlib_file(|_| ()));
    desk.refuse("sound --tune 7 --data dos -o x.wav", "adlib.dat: there is no tune 7; its tunes are 1 to 6");
    desk.refuse("sound --effect 0 --data dos -o x.wav", "its effects are 1 to 18");
    desk.refuse("sound --tune 1 --effect 1 --data dos -o x.wav", "cannot be used with");
    desk.refuse("sound --tune 1 --data dos -o x.mp3", "must be a .wav or a .txt");
    desk.refuse("sound --tune 1 --data lix -o x.wav", "no game at hand has an ADLIB.DAT");
    assert_eq!(desk.read("x.wav"), None);
}

#[test]
fn a_damaged_or_unknown_driver_gets_one_message_and_our_own_sounds() {
    let desk = Desk::with_games();
    desk.write("it.lemmus", "lemmus replay 1\nlevel Jingle Lemming\n");
    let film = "render it.lemmus --data dos --frames ..80 -o it.wav";
    desk.succeed_quietly(film);
    let ours = desk.read("it.wav");
    let damaged = [
        (adlib_file(|_| ())[..5000].to_vec(), "cut short"),
        (pack(&[vec![0; 11_064]]), "not a sound driver that Lemmus knows"),
        (adlib_file(|it| it[TUNE_STREAM] = 0x80), "on and on with no note"),
        (adlib_file(|it| it[TUNE_STREAM] = 0x90), "unknown code 90"),
        (adlib_file(|it| it[0x15] = 10), "tune 1 has 10 channels"),
        (adlib_file(|it| it[0x41] = 0xFF), "the file has ended"),
        (adlib_file(|it| it[EFFECT_STREAM + 3] = 0x80), "an effect has no end"),
    ];
    for (file, cause) in damaged {
        desk.write("dos/ADLIB.DAT", file);
        desk.refuse("sound --tune 1 --data dos -o x.wav", cause);
        let outcome = desk.run(film);
        assert!(outcome.status == 0 && outcome.stderr.matches("ADLIB.DAT").count() == 1, "{outcome:?}");
        assert!(desk.read("it.wav") == ours, "{cause}");
    }
    desk.write("dos/ADLIB.DAT", adlib_file(|_| ()));
    desk.succeed_quietly(film);
    assert!(desk.read("it.wav") != ours);
}

#[test]
fn the_festive_games_levels_take_three_tunes_in_turn() {
    let tune = |level: &Level| {
        let samples = listen(&mut *level.sound().unwrap().unwrap().tune().unwrap(), 1.0);
        let ticks = samples.chunks((TICK * SAMPLE_RATE as f32) as usize);
        ticks.take_while(|tick| strength(tick, C6) < 0.05).count().div_ceil(10)
    };
    assert_eq!(levels(dos_game(), adlib_file(|_| ())).iter().map(tune).collect::<Vec<_>>(), [1, 2, 3, 1]);
}

#[test]
fn each_event_has_its_effect_and_the_last_of_a_frame_is_heard() {
    let (sound, it) = (first_sound(adlib_file(|_| ())), LemmingId(0));
    let fated = |fate| Cue::Event(Event::Fated(it, fate));
    let cases = [
        (Cue::SkillChosen { is_used_up: false }, Some(1)),
        (Cue::Event(Event::HatchesOpen), Some(2)),
        (Cue::Event(Event::LetsGo), Some(3)),
        (Cue::Event(Event::Assigned(it, Skill::Digger)), Some(4)),
        (Cue::Event(Event::OhNo(it)), Some(5)),
        (fated(Fate::Splatted), Some(8)),
        (Cue::Event(Event::HitSteel(it)), Some(10)),
        (fated(Fate::Exploded), Some(12)),
        (fated(Fate::Burned), Some(13)),
        (fated(Fate::Saved), Some(16)),
        (fated(Fate::Drowned), Some(17)),
        (Cue::Event(Event::BricksRunningOut(it)), Some(18)),
        (Cue::Refused(Skill::Basher, Refusal::Steel), Some(18)),
        (Cue::Refused(Skill::Digger, Refusal::Steel), None),
        (fated(Fate::LeftTheMap), None),
        (Cue::Event(Event::MusicStarts), None),
    ];
    for (cue, effect) in cases {
        assert_eq!(effect_heard(&*sound, &[cue]), effect, "{cue:?}");
    }
    assert_eq!(effect_heard(&*sound, &[fated(Fate::Saved), fated(Fate::Splatted)]), Some(8));
}

#[test]
fn a_trap_sounds_as_its_graphic_set_says() {
    let mut game = dos_game();
    // The exit becomes a trap.
    (game[0].1[20], game[0].1[27]) = (4, 9);
    let level = levels(game, adlib_file(|_| ())).remove(0);
    let (mut playback, mut events) = (Playback::new(level.start()), Vec::new());
    while !events.contains(&Event::Fated(LemmingId(0), Fate::Trapped)) && !playback.game().is_over() {
        events.clear();
        playback.advance(&Replay::default(), &mut events);
    }
    let cues: Vec<_> = events.into_iter().map(Cue::Event).collect();
    assert_eq!(effect_heard(&*level.sound().unwrap().unwrap(), &cues), Some(9));
}

#[test]
fn a_slide_bends_its_note_without_striking_it_again() {
    let sound = first_sound(adlib_file(|it| {
        // A quick decay, and a slide that stays within one octave of the made-up table, so at one pitch.
        (it[0x81], it[0x83]) = (0xF8, 0xFF);
        it[EFFECT_STREAM..][..5].copy_from_slice(&[0xA1, 0xE9, 0x86, 56, 0x85]);
    }));
    let mut effects = sound.effects();
    effects.answer(Cue::SkillChosen { is_used_up: false });
    let ticks = [(); 8].map(|()| peak(&listen(&mut *effects, TICK)));
    assert!(ticks[0] > 0.1 && ticks[7] < 0.5 * ticks[0], "{ticks:?}");
}
