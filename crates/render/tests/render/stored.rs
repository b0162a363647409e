//! Frames of a level of our own against stored pictures.
//! After a deliberate change to the art, run with `LEMMUS_UPDATE_PICTURES=1`, and look at the new ones.

use std::path::Path;

use lemmus_engine::{Frame, Game, Point, Replay};
use lemmus_render::export::{Lens, Subject, to_png};
use lemmus_render::{Art, Picture, Style};

pub fn fixture() -> (Art, Game) {
    let level = lemmus_own::level(&lemmus_own::parse(include_bytes!("fixtures/everything.toml")).unwrap());
    (level.art().unwrap(), level.start())
}

fn check(name: &str, frame: Frame, lens: Lens) {
    let (art, start) = fixture();
    let drawn = Subject { art: &art, start: &start, replay: &Replay::default() }.still(frame, lens).unwrap();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/render/fixtures/{name}.png"));
    if std::env::var_os("LEMMUS_UPDATE_PICTURES").is_some() {
        std::fs::write(&path, to_png(&drawn).unwrap()).unwrap();
    }
    if drawn != Picture::from(image::open(&path).unwrap().into_rgba8()) {
        let found = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
        std::fs::write(&found, to_png(&drawn).unwrap()).unwrap();
        panic!("{} differs from {}; if it should, set LEMMUS_UPDATE_PICTURES=1", found.display(), path.display());
    }
}

#[test]
fn a_hatch_opens_a_trap_closes_and_a_fuse_burns() {
    check("opening", 38, Lens::default());
}

#[test]
fn confetti_flies_over_a_crater() {
    check("blast", 106, Lens::default());
}

#[test]
fn the_physics_view_shows_every_zone() {
    check("physics", 150, Lens { style: Style::Physics, zoom: Some(2), ..Lens::default() });
}

#[test]
fn the_physics_view_close_up() {
    let (size, corner) = (Some((100, 56)), Some(Point::new(112, 72)));
    check("physics-close", 186, Lens { style: Style::Physics, zoom: Some(8), size, corner });
}
