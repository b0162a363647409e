//! `lemmus render` to `.wav`, `.mp4` and `.webm`.

use std::fs;

use serde_json::Value;

use crate::desk::{Desk, Outcome, PROGRAM};
use crate::sound::{peak, samples_in};

/// Under the rules of our own levels.
const FRAME_SECONDS: f64 = 0.058;
const SAMPLES_A_SECOND: f64 = 48_000.0;

/// A lemming paces in a pen, and is blown up after ten minutes.
fn desk_with_long_replay() -> Desk {
    let desk = Desk::new();
    let terrain = "{ rect = [0, 80, 120, 20] }, { rect = [0, 0, 8, 80] }, { rect = [100, 0, 8, 80] }";
    let objects = "{ hatch = [50, 50] }, { exit = [200, 140] }";
    let numbers = "width = 320\nlemmings = 1\nrequired = 1\nskills = { bomber = 1 }";
    desk.write(
        "pen.toml",
        format!("version = 1\ntitle = 'Pen'\n{numbers}\nterrain = [{terrain}]\nobjects = [{objects}]"),
    );
    desk.write("pen.lemmus", "lemmus replay 1\nlevel Pen\n10400 bomber 0\n");
    desk
}

fn names(desk: &Desk) -> Vec<String> {
    let mut names =
        Vec::from_iter(fs::read_dir(desk.path("")).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn the_sound_of_some_frames_is_that_part_of_the_whole() {
    let desk = Desk::new();
    let sound = |flags: &str| {
        desk.succeed_quietly(&format!("render stroll/1 --solution -o a.WAV {flags}"));
        samples_in(&desk.read("a.WAV").unwrap())
    };
    let (whole, part, fast) = (sound(""), sound("--frames 100..199"), sound("--frames 100..199 --speed 4"));
    assert_eq!(part.len(), (100.0 * FRAME_SECONDS * SAMPLES_A_SECOND).round() as usize);
    assert!(part == whole[part.len()..2 * part.len()] && peak(&part) > 0.03);
    assert_eq!(4 * fast.len(), part.len());
    assert!(peak(&whole[whole.len() - 10..]) < 0.0003, "the end fades out");
    desk.refuse("render stroll/1 --scale 2 -o a.wav", "has no pictures");
}

#[test]
fn without_ffmpeg_a_video_is_refused_with_advice() {
    let desk = Desk::new();
    let outcome =
        Outcome::of(desk.command(PROGRAM).env("PATH", desk.path("")).args(["render", "stroll/1", "-o", "a.mp4"]));
    assert!(outcome.status == 2 && outcome.stderr.contains("install ffmpeg"), "{outcome:?}");
    assert!(names(&desk).is_empty());
}

#[cfg(unix)]
#[test]
fn a_failure_of_ffmpeg_or_an_interrupt_leaves_the_old_file_and_nothing_else() {
    use std::os::unix::fs::PermissionsExt;

    for (ending, message) in [
        ("echo Disk full >&2; exit 1", "Disk full"),
        ("exit 0", "ended before"),
        ("kill -INT $PPID; /bin/sleep 1", "stopped"),
    ] {
        let desk = Desk::new();
        desk.write("a.mp4", "old");
        // It writes half a file, where the last argument says.
        desk.write(
            "ffmpeg",
            format!(
                "#!/bin/sh\n[ $1 = -version ] && exit\nfor last; do :; done\necho half >\"${{last#file:}}\"\n{ending}\n"
            ),
        );
        fs::set_permissions(desk.path("ffmpeg"), fs::Permissions::from_mode(0o755)).unwrap();
        let mut command = desk.command(PROGRAM);
        command.env("PATH", desk.path("")).env("TMPDIR", desk.path(""));
        let outcome = Outcome::of(command.args(["render", "stroll/1", "--frames", "..9", "-o", "a.mp4"]));
        assert!(outcome.status == 2 && outcome.stderr.contains(message), "{outcome:?}");
        assert_eq!((desk.text("a.mp4"), names(&desk)), ("old".into(), vec!["a.mp4".into(), "ffmpeg".into()]));
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn sound_and_picture_stay_within_a_frame_over_ten_minutes() {
    let desk = desk_with_long_replay();
    for name in ["a.mp4", "a.webm"] {
        desk.succeed_quietly(&format!("render pen.lemmus --frames ..10450 --view 33x17 --scale 1 -o {name}"));
        // Where each stream's last packet ends, and how many packets it has.
        let [(picture_end, pictures), (sound_end, _)] = ["v", "a"].map(|stream| {
            let flags =
                format!("-v error -of json -show_entries packet=pts_time,duration_time -select_streams {stream}");
            let report = Outcome::of(desk.command("ffprobe").args(flags.split(' ')).arg(name)).stdout;
            let report: Value = serde_json::from_str(&report).unwrap();
            let (packets, seconds) =
                (report["packets"].as_array().unwrap(), |it: &Value| it.as_str()?.parse::<f64>().ok());
            let end =
                |packet: &Value| seconds(&packet["pts_time"]).unwrap() + seconds(&packet["duration_time"]).unwrap();
            (packets.iter().map(end).fold(0.0, f64::max), packets.len())
        });
        assert_eq!(pictures, 10_451);
        assert!(
            picture_end > 600.0 && (picture_end - 10_451.0 * FRAME_SECONDS).abs() < FRAME_SECONDS,
            "{name}: {picture_end}"
        );
        assert!((picture_end - sound_end).abs() < FRAME_SECONDS, "{name}: {picture_end} and {sound_end}");
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn a_video_shows_the_frames_that_were_asked_for() {
    let desk = Desk::new();
    let view = "render stroll/1 --solution --view 160x120+40+20 --scale 2";
    desk.succeed_quietly(&format!("{view} --frames 100..200 --speed 20 --output=-new:folder/a.mp4"));
    Outcome::of(desk.command("ffmpeg").args(["-i", "./-new:folder/a.mp4", "%d.png"]));
    let shown = image::open(desk.path("6.png")).unwrap().into_rgb8();
    let distance = |frame: u32| {
        desk.succeed(&format!("{view} --frame {frame} -o still.png"));
        let still = image::open(desk.path("still.png")).unwrap().into_rgb8();
        still.iter().zip(shown.iter()).map(|(a, b)| usize::from(a.abs_diff(*b))).sum::<usize>()
    };
    let [before, at, after] = [199, 200, 201].map(distance);
    assert!(at < before.min(after) && at < 4 * shown.len() && desk.read("7.png").is_none(), "{before} {at} {after}");
}
