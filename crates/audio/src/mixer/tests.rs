use std::sync::Arc;

use lemmus_engine::{Event, Fate, LemmingId};
use lemmus_library::sound::{Cue, Effects, GameSound, SAMPLE_RATE, Stream};

use super::*;
use crate::sounds::Sounds;

const TENTH: usize = SAMPLE_RATE as usize / 10;

/// Each sample is given by its number.
struct Formula(fn(usize) -> f32, usize);

impl Stream for Formula {
    fn add_to(&mut self, block: &mut [Sample]) -> bool {
        for sum in block {
            *sum = sum.map(|side| side + self.0(self.1));
            self.1 += 1;
        }
        true
    }
}

fn pull(mixer: &mut Mixer, length: usize) -> Vec<f32> {
    let mut block = vec![[0.0; 2]; length];
    mixer.fill(&mut block);
    block.into_iter().map(|[left, _]| left).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn sound_of(sounds: &Sounds, events: impl IntoIterator<Item = Event>) -> Vec<f32> {
    let mut mixer = Mixer::new();
    mixer.obey(SoundOrder::Play(sounds.clone(), events.into_iter().map(Cue::Event).collect()));
    pull(&mut mixer, 20 * TENTH)
}

#[test]
fn many_effects_at_once_do_not_clip() {
    use Fate::*;
    let fates = [Saved, Splatted, Drowned, Burned, Trapped, Exploded, Imploded, Cubed, LeftTheMap];
    let events = fates.map(|fate| Event::Fated(LemmingId(0), fate)).into_iter().chain([Event::LetsGo, Event::Nuked]);
    assert!((0.8..1.0).contains(&peak(&sound_of(&Sounds::own(0), events))));
}

#[test]
fn a_crowd_makes_one_sound() {
    let splats = |count| (0..count).map(|id| Event::Fated(LemmingId(id), Fate::Splatted));
    let one = sound_of(&Sounds::own(0), splats(1));
    assert!(peak(&one) > 0.4 && sound_of(&Sounds::own(0), splats(3)) == one);
}

#[test]
fn a_tune_fades_in_and_out() {
    let mut mixer = Mixer::new();
    mixer.music.start(Box::new(Formula(|_| 0.5, 0)));
    let mut heard = pull(&mut mixer, TENTH);
    mixer.obey(SoundOrder::Pause(true));
    heard.extend(pull(&mut mixer, TENTH));
    assert_eq!(peak(&heard), 0.5);
    assert!(heard.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.001));
    assert!(mixer.is_idle());
}

#[test]
fn a_paused_tune_goes_on_from_where_it_faded() {
    let mut mixer = Mixer::new();
    mixer.music.start(Box::new(Formula(|number| number as f32 / SAMPLE_RATE as f32, 0)));
    let mut seconds = Vec::new();
    for is_paused in [false, true, true, true, false] {
        mixer.obey(SoundOrder::Pause(is_paused));
        seconds = pull(&mut mixer, TENTH);
    }
    assert!((peak(&seconds) - 0.3).abs() < 0.001);
}

/// Is silent for the nuke, and has no other sound.
struct QuietGame;

impl GameSound for QuietGame {
    fn has_tune(&self) -> bool {
        false
    }

    fn tune(&self) -> Option<Box<dyn Stream>> {
        None
    }

    fn effects(&self) -> Box<dyn Effects> {
        Box::new(Self)
    }
}

impl Stream for QuietGame {
    fn add_to(&mut self, _: &mut [Sample]) -> bool {
        false
    }
}

impl Effects for QuietGame {
    fn answer(&mut self, cue: Cue) -> bool {
        cue == Cue::Event(Event::Nuked)
    }
}

#[test]
fn our_sounds_stand_in_only_for_what_a_game_lacks() {
    let game = Sounds::own(0).with_game(Arc::new(QuietGame));
    assert_eq!(peak(&sound_of(&game, [Event::Nuked])), 0.0);
    assert!(sound_of(&game, [Event::LetsGo]) == sound_of(&Sounds::own(0), [Event::LetsGo]));
    let mut mixer = Mixer::new();
    mixer.obey(SoundOrder::Start(game));
    assert!(peak(&pull(&mut mixer, 10 * TENTH)) > 0.1);
}
