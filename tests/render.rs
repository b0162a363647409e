//! `lemmus render`, run as a user runs it.
#![cfg(feature = "cli")]

use std::path::Path;
use std::process::{Command, Output};

fn render(folder: &Path, arguments: &str) -> Output {
    let level = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/render/tests/render/fixtures/everything.toml");
    let mut command = Command::new(env!("CARGO_BIN_EXE_lemmus"));
    command.current_dir(folder).args(["--data", level, "render", level]).args(arguments.split(' ')).output().unwrap()
}

#[test]
fn pictures_have_the_size_that_was_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    for (file, flags, size) in [
        ("level.png", "--frame 0", (480, 160)),
        ("physics.PNG", "--physics", (1440, 480)),
        ("detail.png", "--view 40x30+200+90 --scale 5 --frame 20", (200, 150)),
        ("film.gif", "--view 100x80 --frames 50..60 --speed 2", (200, 160)),
    ] {
        let output = render(folder.path(), &format!("-o {file} {flags}"));
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        assert_eq!(image::image_dimensions(folder.path().join(file)).unwrap(), size, "{file}");
    }
}

#[test]
fn a_bad_request_says_why_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, cause) in [
        ("-o out.jpg", "must end in .png or .gif"),
        ("-o out.gif --frame 3", "--frame is for a PNG"),
        ("-o out.png --speed 3", "are for a GIF"),
        ("-o out.png --frame 4000000000", "there is no frame 4000000000"),
        ("-o out.png --view 16000x16000", "over the limit"),
        ("-o out.gif --solution", "no solution comes with this level"),
    ] {
        let output = render(folder.path(), arguments);
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
