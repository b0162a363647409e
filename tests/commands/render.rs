//! `lemmus render`.

use crate::desk::Desk;
use crate::fixtures::own_level;

const RENDER: &str = "--data everything.toml render everything.toml";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.copy("crates/render/tests/render/fixtures/everything.toml", "everything.toml");
    desk
}

#[test]
fn pictures_have_the_size_that_was_asked_for() {
    let desk = desk();
    for (file, flags, size) in [
        ("level.png", "--frame 0", (480, 160)),
        ("physics.PNG", "--physics", (1440, 480)),
        ("detail.png", "--view 40x30+200+90 --scale 5 --frame 20", (200, 150)),
        ("film.gif", "--view 100x80 --frames 50..60 --speed 2", (200, 160)),
    ] {
        desk.succeed_quietly(&format!("{RENDER} -o {file} {flags}"));
        assert_eq!(image::image_dimensions(desk.path(file)).unwrap(), size, "{file}");
    }
}

#[test]
fn a_bad_request_says_why_and_writes_nothing() {
    let desk = desk();
    for (arguments, cause) in [
        ("-o out.jpg", "must end in .png, .gif, .mp4"),
        ("-o out.gif --frame 3", "--frame is for a PNG"),
        ("-o out.png --speed 3", "are for a GIF"),
        ("-o out.png --frame 4000000000", "there is no frame 4000000000"),
        ("-o out.png --view 16000x16000", "over the limit"),
        ("-o out.gif --solution", "no solution comes with this level"),
    ] {
        desk.refuse(&format!("{RENDER} {arguments}"), cause);
    }
    assert_eq!(desk.path("").read_dir().unwrap().count(), 1);
}

#[test]
fn a_picture_of_a_level_never_replaces_the_one_that_it_is_made_of() {
    let desk = Desk::new();
    desk.write_all("", own_level("Drop"));
    let floor = desk.read("floor.png");
    desk.refuse("render drop.toml -o ./floor.png", "is an input too");
    assert_eq!(desk.read("floor.png"), floor);
}
