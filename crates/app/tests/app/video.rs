//! Saving a video from the result screen.

use std::process::Command;

use crate::chooser::enter_path;
use crate::driver::Driver;
use crate::storage::win_by_digging;
use crate::yard;

#[test]
fn where_no_video_can_be_made_the_cause_is_given_and_the_result_comes_back() {
    let mut driver = Driver::new();
    win_by_digging(&mut driver, yard());
    driver.click("Save video");
    driver.expect("This browser cannot record a video.");
    driver.click("Close");
    driver.expect("Everyone is home!");
}

#[test]
#[ignore = "needs ffmpeg"]
fn the_desktop_saves_a_video_with_sound() {
    let home = tempfile::tempdir().unwrap();
    let (mut driver, file) = (Driver::on_disk(home.path()), home.path().join("win.mp4"));
    win_by_digging(&mut driver, yard());
    let seconds = (driver.session().game().profile().frame_time * driver.session().frame()).as_secs_f32();
    driver.click("Save video");
    driver.wait_until(|driver| !driver.shows("Recording"));
    enter_path(&mut driver, &file);
    driver.expect(&format!("Saved {}.", file.display()));

    let arguments = "-v error -show_entries stream=codec_type,duration -of csv=p=0".split(' ');
    let output = String::from_utf8(Command::new("ffprobe").args(arguments).arg(file).output().unwrap().stdout).unwrap();
    let streams: Vec<_> = output.lines().filter_map(|line| line.split_once(',')).collect();
    assert_eq!(streams.iter().map(|stream| stream.0).collect::<Vec<_>>(), ["video", "audio"]);
    for (_, length) in streams {
        assert!((seconds..seconds + 2.0).contains(&length.parse().unwrap()), "{length} for {seconds}");
    }
}
