//! Against the real games' drivers, and logs of what their own code writes to the card.

use std::fs;
use std::sync::Arc;

use lemmus_dos::Dos;
use lemmus_dos::sound::{Adlib, Driver, Piece, Write};
use lemmus_engine::Event;
use lemmus_library::sound::Cue;
use lemmus_library::{Library, Lineages};
use lemmus_lix::Lix;

use super::{listen, peak, strength};
use crate::desk::corpus;

fn adlib(folder: &str) -> Arc<Adlib> {
    Arc::new(Adlib::read(&fs::read(corpus(folder).join("ADLIB.DAT")).unwrap()).unwrap())
}

/// Requests are words such as `200:tune5`.
fn log_of(adlib: Arc<Adlib>, ticks: usize, requests: &str) -> String {
    let (mut driver, mut log) = (Driver::new(adlib), String::new());
    let mut requests = requests.split(' ').map(|it| it.split_once(':').unwrap()).peekable();
    for tick in 0..ticks {
        let mut writes: Vec<Write> = Vec::new();
        while let Some((_, request)) = requests.next_if(|(due, _)| due.parse() == Ok(tick)) {
            match (request.strip_prefix("tune"), request.strip_prefix("effect")) {
                (Some(number), _) => driver.request_tune(number.parse().unwrap()),
                (_, Some(number)) => driver.request_effect(number.parse().unwrap()),
                _ => writes.extend(driver.stop()),
            }
        }
        writes.extend(driver.tick());
        log.extend(writes.iter().map(|(register, value)| format!("{tick} {register:02x} {value:02x}\n")));
    }
    log
}

#[test]
#[ignore = "needs the real games and their logs, in LEMMUS_CORPUS"]
fn every_register_log_is_matched_write_for_write() {
    let folder = corpus("dos-sound");
    let cases = fs::read_to_string(folder.join("cases.tsv")).unwrap();
    let mut wrong = Vec::new();
    for case in cases.lines().skip(1) {
        let [name, game, ticks, _, requests] = case.split('\t').collect::<Vec<_>>()[..] else { panic!("{case}") };
        let mut expected = Vec::new();
        lzma_rs::xz_decompress(&mut &fs::read(folder.join(name)).unwrap()[..], &mut expected).unwrap();
        let copies: &[&str] = match game {
            "original" => &["dos/games/original", "dos-sound/first-demo"],
            "ohno" => &["dos/games/ohno", "dos/games/holiday94"],
            _ => &["dos/games/xmas91", "dos/games/xmas92", "dos/games/holiday93"],
        };
        for copy in copies {
            if log_of(adlib(copy), ticks.parse().unwrap(), requests).as_bytes() != expected {
                wrong.push(format!("{name} by {copy}"));
            }
        }
        let number = |prefix| requests.strip_prefix(prefix)?.parse().ok();
        let tune = number("0:tune").map(|number| Piece::tune(adlib(copies[0]), number));
        let piece = tune.or_else(|| number("0:effect").map(|number| Piece::effect(adlib(copies[0]), number)));
        if piece.is_some_and(|piece| piece.unwrap().register_log().as_bytes() != expected) {
            wrong.push(format!("{name} as `lemmus sound` writes it"));
        }
    }
    assert_eq!((cases.lines().count() - 1, wrong), (93, Vec::new()));
}

fn library_of(folder: &str) -> Library {
    let mut library = Library::new(Lineages::new(vec![Box::new(Dos::default()), Box::new(Lix)]));
    library.add_path(&corpus(folder)).unwrap();
    library
}

#[test]
#[ignore = "needs the real games, in LEMMUS_CORPUS"]
fn the_first_games_special_levels_have_their_own_tunes_and_take_no_turn() {
    let library = library_of("dos/games/original");
    let spectrum = |samples: &[f32]| (1..60).map(|step| strength(samples, 20.0 * step as f32)).collect::<Vec<_>>();
    // The game gives one tick more at the start.
    let opening = |number| {
        let samples = Piece::tune(adlib("dos/games/original"), number).unwrap().samples();
        spectrum(&samples[659..][..48_000].iter().map(|sample| sample[0]).collect::<Vec<_>>())
    };
    let openings: Vec<_> = (1..=21).map(opening).collect();
    let cases = [(0, 6), (16, 21), (17, 6), (20, 10), (21, 2), (22, 11), (43, 9), (74, 1), (111, 3), (119, 18)];
    for (place, tune) in cases {
        let sound = library.load(&library.levels()[place]).unwrap().sound().unwrap().unwrap();
        let heard = spectrum(&listen(&mut *sound.tune().unwrap(), 1.0));
        let distance = |index: &usize| heard.iter().zip(&openings[*index]).map(|(a, b)| (a - b).abs()).sum::<f32>();
        let nearest = (0..21).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap();
        assert_eq!(nearest + 1, tune, "level {place}");
    }
}

#[test]
#[ignore = "needs the real Lix, in LEMMUS_CORPUS"]
fn the_real_lixs_effects_are_all_read() {
    let library = library_of("lix/game");
    let sound = library.load(&library.levels()[0]).unwrap().sound().unwrap().unwrap();
    assert_eq!(sound.problems(), []);
    for event in [Event::LetsGo, Event::HatchesOpen, Event::Nuked, Event::Batted { hit: true }] {
        let mut effects = sound.effects();
        assert!(effects.answer(Cue::Event(event)) && (0.05..=0.5).contains(&peak(&listen(&mut *effects, 2.0))));
    }
}
