use std::sync::Arc;
use std::time::Duration;

use lemmus_audio::{Cue, Listener, SAMPLE_RATE, Sample, Sounds, Soundtrack, Stream, wav};
use lemmus_dos_rules::{PlacedLemming, Quirks, Setup};
use lemmus_engine::{Direction, Event, Game, Plane, Point, Replay};
use lemmus_library::sound::{Clips, Effects, GameSound};

/// One lemming, which must be saved. It paces in a pit, or else falls off the map.
fn game(has_pit: bool) -> Game {
    let terrain = Plane::from_fn(100, 160, |x, y| has_pit && (y >= 100 || !(30..70).contains(&x)));
    let placed = vec![PlacedLemming { position: Point::new(50, 100), direction: Direction::Right, skills: Vec::new() }];
    lemmus_dos_rules::start(&Setup { placed, ..Setup::new(terrain) }, Quirks::LEMMUS)
}

/// A click of one sample when the hatches open, and a level hum for a tune.
struct Clicks;

struct Hum;

impl GameSound for Clicks {
    fn has_tune(&self) -> bool {
        true
    }

    fn tune(&self) -> Option<Box<dyn Stream>> {
        Some(Box::new(Hum))
    }

    fn effects(&self) -> Box<dyn Effects> {
        Box::new(ClickEffects(Clips::default()))
    }
}

impl Stream for Hum {
    fn add_to(&mut self, block: &mut [Sample]) -> bool {
        block.fill([0.0, 0.5]);
        true
    }
}

struct ClickEffects(Clips);

impl Stream for ClickEffects {
    fn add_to(&mut self, block: &mut [Sample]) -> bool {
        self.0.add_to(block)
    }
}

impl Effects for ClickEffects {
    fn answer(&mut self, cue: Cue) -> bool {
        if cue == Cue::Event(Event::HatchesOpen) {
            self.0.play(&[0.5].into());
        }
        true
    }
}

fn clicks(game: Game, frame_time: Duration) -> Soundtrack {
    Soundtrack::new(&Sounds::own(0).with_game(Arc::new(Clicks)), game, Replay::default(), frame_time)
}

fn frame_of(event: Event) -> usize {
    let (mut game, mut events) = (game(true), Vec::new());
    while !events.contains(&event) {
        game.advance(&mut events);
    }
    game.frame() as usize
}

#[test]
fn a_sound_starts_with_the_picture_of_its_frame() {
    let mut track = clicks(game(true), Duration::from_millis(50));
    let samples: Vec<_> = (0..80).flat_map(|_| track.next_frame()).collect();
    assert_eq!(samples.iter().position(|sample| sample[0] != 0.0), Some(2400 * frame_of(Event::HatchesOpen)));
    assert_eq!(samples.iter().position(|sample| sample[0] != sample[1]), Some(2400 * frame_of(Event::MusicStarts)));
}

#[test]
fn ten_minutes_of_frames_have_ten_minutes_of_samples() {
    let mut track = clicks(game(false), Duration::from_secs(1) / 17);
    let length: usize = (0..17 * 600).map(|_| track.next_frame().len()).sum();
    assert!(length.abs_diff(600 * SAMPLE_RATE as usize) <= 1, "{length}");
}

#[test]
fn the_last_effect_rings_on_after_the_game_and_then_there_is_silence() {
    let mut ended = game(false);
    while !ended.is_over() {
        ended.advance(&mut Vec::new());
    }
    let mut track = Soundtrack::new(&Sounds::own(0), game(false), Replay::default(), ended.profile().frame_time);
    let is_heard: Vec<_> = (0..ended.frame() + 40).map(|_| track.next_frame().iter().any(|it| it[0] != 0.0)).collect();
    assert!(is_heard[ended.frame() as usize + 2] && !is_heard[is_heard.len() - 1]);
}

#[test]
fn a_lost_level_is_announced_once() {
    let mut game = game(false);
    let (mut listener, mut cues) = (Listener::new(&game), Vec::new());
    for _ in 0..100 {
        let mut events = Vec::new();
        game.advance(&mut events);
        cues.extend(listener.cues(&events, &game));
    }
    cues.retain(|cue| !matches!(cue, Cue::Event(_)));
    assert_eq!(cues, [Cue::TooFewLeft]);
}

#[test]
fn a_wav_file_holds_both_sides() {
    let file = wav([[0.5, -1.0], [0.0, 2.0]]);
    let reader = hound::WavReader::new(&file[..]).unwrap();
    assert_eq!((reader.spec().channels, reader.spec().sample_rate), (2, SAMPLE_RATE));
    assert_eq!(reader.into_samples().collect::<Result<Vec<i16>, _>>().unwrap(), [16384, -32767, 0, 32767]);
}
