//! Links that hold a replay.

use std::io::{self, Read};

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use eframe::egui::{Event, Key};
use flate2::Compression;
use flate2::read::ZlibEncoder;
use lemmus_app::platform::Arrival;
use lemmus_app::{Opening, link};
use lemmus_engine::{Playback, Stop};
use lemmus_library::Library;

use crate::driver::Driver;
use crate::{campaign, yard};

/// A link of version 1, which every later version must open.
const FIRST_VERSION: &str = include_str!("../../../../tests/kept/version-1/game/link.txt");

fn wins(link: &str) -> Result<bool, String> {
    match link::open(link, &Library::new(crate::lineages())).map_err(|error| error.to_string())? {
        Opening::Replay(opened) => Ok(Playback::new(opened.level.start()).run(&opened.replay, Stop::AtEnd).won),
        _ => Ok(false),
    }
}

#[test]
fn a_copied_link_plays_where_its_level_is_unknown() {
    let mut driver = Driver::new();
    driver.start(yard(), 100);
    driver.click("Digger");
    driver.click_at(driver.position_of(0));
    driver.press(&[Key::Escape]);
    driver.click("Copy link");
    assert!(driver.clipboard.starts_with("https://example.org/#replay=1."));

    let mut friend = Driver::new();
    friend.frame(vec![Event::Paste(format!("Look at this ({}).", driver.clipboard))]);
    friend.play_out();
    friend.expect("Everyone is home!");
}

#[test]
fn every_solution_survives_a_link() {
    for level in campaign() {
        assert_eq!(
            wins(&link::write("", &level, level.solution.as_ref().unwrap(), None)),
            Ok(true),
            "{}",
            level.entry.id
        );
    }
}

#[test]
fn a_link_of_the_first_version_opens_even_broken_over_lines() {
    assert_eq!(wins(FIRST_VERSION), Ok(true));
    assert_eq!(wins(&format!("{}\r\n{}", &FIRST_VERSION[..72], &FIRST_VERSION[72..])), Ok(true));
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_refused() {
    let link = FIRST_VERSION.trim();
    for at in link.find("1.").unwrap()..link.len() {
        assert!(wins(&link[..at]).unwrap_err().contains("damaged or was cut short"), "cut at {at}");
        let other = if &link[at..=at] == "A" { "B" } else { "A" };
        // A few bits of a compressed stream mean nothing.
        assert_ne!(wins(&format!("{}{other}{}", &link[..at], &link[at + 1..])), Ok(false), "changed at {at}");
    }
}

#[test]
fn a_newer_link_is_refused_as_such() {
    let mut driver = Driver::new();
    driver.receive(Arrival::Link(FIRST_VERSION.replace("=1.", "=3.")));
    driver.expect("The link cannot be opened: it was made by a newer version of Lemmus");
}

#[test]
fn a_link_cannot_unpack_without_limit() {
    let mut packed = Vec::new();
    ZlibEncoder::new(io::repeat(b' ').take(17 << 20), Compression::fast()).read_to_end(&mut packed).unwrap();
    let link = format!("#replay=1.{}", BASE64_URL_SAFE_NO_PAD.encode(packed));
    assert!(wins(&link).unwrap_err().contains("unpacks to more"));
}
