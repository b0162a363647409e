use std::io::Cursor;
use std::time::Duration;

use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;
use lemmus_dos_rules::{PlacedLemming, Quirks, Setup};
use lemmus_engine::{Direction, Game, Plane, Point, Replay, Skill};
use lemmus_render::export::{Excerpt, Lens, Subject, to_png};
use lemmus_render::{Art, Picture};

use crate::stored::fixture;
use crate::toy::{ink, level};

/// One lemming on a long floor that is striped, so that every scroll shows.
fn long_walk(skills: &[Skill]) -> (Art, Game) {
    let (mut art, _) = level("#");
    art.terrain = Picture::from_fn(900, 160, |x, _| ink(char::from(b'a' + (x % 23) as u8)));
    let placed =
        vec![PlacedLemming { position: Point::new(10, 100), direction: Direction::Right, skills: skills.into() }];
    let setup = Setup { placed, seconds: Some(300), ..Setup::new(Plane::from_fn(900, 160, |_, y| y >= 100)) };
    (art, lemmus_dos_rules::start(&setup, Quirks::ORIGINAL))
}

fn decoded(gif: &[u8]) -> Vec<(Duration, Picture)> {
    let frames = GifDecoder::new(Cursor::new(gif)).unwrap().into_frames().map(Result::unwrap);
    frames.map(|frame| (frame.delay().into(), frame.into_buffer().into())).collect()
}

#[test]
fn a_png_keeps_its_colours_whether_they_are_few_or_many() {
    for levels in [3, 256] {
        let picture = Picture::from_fn(300, 40, |x, y| [(x % levels) as u8, (y % levels) as u8, 9, 255]);
        assert_eq!(Picture::from(image::load_from_memory(&to_png(&picture).unwrap()).unwrap().into_rgba8()), picture);
    }
}

#[test]
fn a_gif_shows_exactly_the_frames_asked_for() {
    let (art, start) = long_walk(&[]);
    let subject = Subject { art: &art, start: &start, replay: &Replay::default() };
    let lens = Lens { zoom: Some(2), size: Some((100, 30)), corner: Some(Point::new(0, 80)), ..Lens::default() };
    let shown = decoded(&subject.animation(Excerpt { first: 10, last: Some(40), speed: 3 }, lens, |_, _| {}).unwrap());
    let expected: Vec<_> = (10..=40).step_by(3).map(|frame| subject.still(frame, lens).unwrap()).collect();
    assert_eq!(shown.into_iter().map(|(_, picture)| picture).collect::<Vec<_>>(), expected);
}

#[test]
fn a_gif_follows_a_lemming_and_keeps_the_games_time() {
    let (art, start) = long_walk(&[]);
    let subject = Subject { art: &art, start: &start, replay: &Replay::default() };
    let lens = Lens { zoom: Some(1), size: Some((200, 40)), ..Lens::default() };
    let shown = decoded(&subject.animation(Excerpt { first: 0, last: Some(500), speed: 1 }, lens, |_, _| {}).unwrap());
    assert!(shown.iter().all(|(_, picture)| picture.pixels().contains(&ink('R'))));
    let time: Duration = shown[..500].iter().map(|(delay, _)| delay).sum();
    assert!(time.abs_diff(Duration::from_millis(58) * 500) < Duration::from_millis(10), "{time:?}");
}

#[test]
fn waiting_for_the_clock_is_left_out() {
    let (art, start) = long_walk(&[Skill::Blocker]);
    assert_eq!(Subject { art: &art, start: &start, replay: &Replay::default() }.closing_frame(), 40);
}

#[test]
fn impossible_requests_are_refused_with_their_cause() {
    let (art, start) = long_walk(&[Skill::Blocker]);
    let subject = Subject { art: &art, start: &start, replay: &Replay::default() };
    let refusal = |frame, lens| subject.still(frame, lens).unwrap_err().to_string();
    assert_eq!(refusal(4_000_000_000, Lens::default()), "there is no frame 4000000000: play ends at frame 5100");
    assert!(refusal(0, Lens { zoom: Some(i32::MAX), ..Lens::default() }).contains("over the limit"));
    assert_eq!(refusal(0, Lens { size: Some((0, 5)), ..Lens::default() }), "the view is empty");
}

#[test]
fn a_gif_of_our_own_art_is_true_to_it() {
    let (art, start) = fixture();
    let subject = Subject { art: &art, start: &start, replay: &Replay::default() };
    let lens = Lens { zoom: Some(1), ..Lens::default() };
    let (_, shown) =
        decoded(&subject.animation(Excerpt { first: 90, last: Some(110), speed: 1 }, lens, |_, _| {}).unwrap())
            .pop()
            .unwrap();
    let drawn = subject.still(110, lens).unwrap();
    let worst = shown.as_bytes().iter().zip(drawn.as_bytes()).map(|(shown, drawn)| shown.abs_diff(*drawn)).max();
    assert!(worst < Some(16), "{worst:?}");
}
