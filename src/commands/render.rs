//! `lemmus render`

use std::io::BufWriter;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};
use lemmus_audio::Sounds;
use lemmus_engine::{Frame, Playback, Point, Replay, Stop};
use lemmus_library::{Level, ReplayFile, has_extension, read_file};
use lemmus_render::Style;
use lemmus_render::export::{Excerpt, Lens, Subject, to_png};
use lemmus_video::ffmpeg::{self, VideoFormat};
use lemmus_video::{Video, VideoSound};

use crate::commands::writer::Writer;
use crate::commands::{Context, Exit, interrupt, output};

/// The longest side of a view, and the furthest that its corner may be from the map's.
const VIEW_LIMIT: i32 = 16_000;

#[derive(clap::Args)]
pub struct Args {
    /// A level (file, id or title) or a replay file
    #[arg(value_name = "LEVEL|REPLAY")]
    subject: String,
    /// The file to write: .png, .gif, a video (.mp4 or .webm, which need ffmpeg), or its sound alone (.wav)
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The frame that a PNG shows [default: a level's start, or a replay's end]
    #[arg(long, value_name = "N", conflicts_with_all = ["frames", "speed"])]
    frame: Option<Frame>,
    /// The frames that a GIF or a video shows, both included; either may be left out
    #[arg(long, value_name = "FIRST..LAST", value_parser = parse_frames)]
    frames: Option<(Frame, Option<Frame>)>,
    /// Make a GIF or a video this many times as fast as the game
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=100))]
    speed: Option<u8>,
    /// Show this much of the map, following the action, or with its top left corner at X,Y
    #[arg(long, value_name = "WxH[+X+Y]", value_parser = parse_view)]
    view: Option<ViewArea>,
    /// Draw each map pixel N pixels wide
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i32).range(1..=32))]
    scale: Option<i32>,
    /// Show what the rules see: materials, trigger areas and effective coordinates
    #[arg(long)]
    physics: bool,
    /// Play the solution that comes with the level
    #[arg(long)]
    solution: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct ViewArea {
    size: (i32, i32),
    corner: Option<Point>,
}

/// What is written, as the output's extension says.
#[derive(Clone, Copy, PartialEq)]
enum Medium {
    Still,
    Gif,
    Sound,
    Video(VideoFormat),
}

pub fn run(args: Args, context: &Context, writer: &Writer) -> Result<Exit> {
    let medium = args.medium()?;
    let (level, replay) = args.open(context)?;
    writer.check(&args.output)?;
    if let Some(replay) = &replay {
        let outcome = Playback::new(level.start()).run(replay, Stop::WhenDecided).whole();
        if let Some(misfit) = outcome.with_context(|| args.subject.clone())?.telling_misfit() {
            output::warn_of(&args.subject, misfit);
        }
    }
    let (start, idle) = (level.start(), Replay::default());
    let commands = replay.as_ref().unwrap_or(&idle);
    let (subject_name, output_name) = (|| args.subject.clone(), || args.output.display().to_string());
    if medium == Medium::Sound {
        let mut track =
            VideoSound::new(&sounds_of(&level), &start, commands, args.excerpt()).with_context(subject_name)?;
        let progress = until_interrupted("Mixing");
        writer.write_with(&args.output, |_, file| {
            track.write_wav(BufWriter::new(file), progress).with_context(output_name)
        })?;
        return Ok(Exit::Success);
    }

    let art = level.art()?;
    let subject = Subject { art: &art, start: &start, replay: commands };
    if let Medium::Video(format) = medium {
        let video = Video::new(subject, &sounds_of(&level), args.excerpt(), args.lens()).with_context(subject_name)?;
        let progress = until_interrupted("Filming");
        writer.write_with(&args.output, |path, _| {
            ffmpeg::write(video, &art, format, path, progress).with_context(output_name)
        })?;
    } else if medium == Medium::Gif {
        let show = output::share_done("Drawing");
        let gif = subject.animation(args.excerpt(), args.lens(), move |done, all| show(done as f32 / all as f32));
        writer.write(&args.output, &gif.with_context(subject_name)?)?;
    } else {
        let frame = args.frame.unwrap_or_else(|| if replay.is_some() { subject.closing_frame() } else { 0 });
        let png = subject.still(frame, args.lens()).and_then(|picture| to_png(&picture));
        writer.write(&args.output, &png.with_context(subject_name)?)?;
    }
    Ok(Exit::Success)
}

fn sounds_of(level: &Level) -> Sounds {
    let (sounds, problems) = Sounds::of(level);
    for problem in problems {
        output::warn(problem);
    }
    sounds
}

/// Shows progress, and says whether to go on. Ctrl-C is caught so that the unfinished file is cleared away.
fn until_interrupted(doing: &'static str) -> impl Fn(f32) -> bool {
    interrupt::catch();
    let show = output::share_done(doing);
    move |share| {
        show(share);
        !interrupt::has_come()
    }
}

impl Args {
    fn medium(&self) -> Result<Medium> {
        let name = self.output.to_string_lossy();
        let medium = match VideoFormat::of_name(&name) {
            Some(format) => Medium::Video(format),
            None if has_extension(&name, "png") => Medium::Still,
            None if has_extension(&name, "gif") => Medium::Gif,
            None if has_extension(&name, "wav") => Medium::Sound,
            None => bail!("{name}: the name must end in .png, .gif, .mp4, .webm or .wav"),
        };
        if medium == Medium::Still {
            ensure!(
                self.frames.is_none() && self.speed.is_none(),
                "--frames and --speed are for a GIF or a video; give a PNG --frame N"
            );
        } else {
            ensure!(self.frame.is_none(), "--frame is for a PNG; give a GIF or a video --frames FIRST..LAST");
        }
        ensure!(
            medium != Medium::Sound || self.view.is_none() && self.scale.is_none() && !self.physics,
            "a .wav has no pictures, so it takes no --view, --scale or --physics"
        );
        Ok(medium)
    }

    fn excerpt(&self) -> Excerpt {
        let (first, last) = self.frames.unwrap_or_default();
        Excerpt { first, last, speed: self.speed.unwrap_or(1) }
    }

    /// The level, and the commands to give in it if there are any.
    fn open(&self, context: &Context) -> Result<(Level, Option<Replay>)> {
        let path = Path::new(&self.subject);
        if path.is_file() && ReplayFile::is_replay(&context.lineages(), &self.subject, &read_file(path)?) {
            ensure!(!self.solution, "{}: --solution is for a level, and this is a replay", self.subject);
            let opened = context.open_replay(path, None)?;
            return Ok((opened.level, Some(opened.replay)));
        }
        let mut level = context.library()?.level(&self.subject)?;
        let solution = level.solution.take().filter(|_| self.solution);
        ensure!(solution.is_some() || !self.solution, "{}: no solution comes with this level", self.subject);
        Ok((level, solution))
    }

    fn lens(&self) -> Lens {
        Lens {
            style: if self.physics { Style::Physics } else { Style::Art },
            zoom: self.scale,
            size: self.view.map(|view| view.size),
            corner: self.view.and_then(|view| view.corner),
        }
    }
}

fn parse_frames(text: &str) -> Result<(Frame, Option<Frame>), &'static str> {
    const EXPECTED: &str = "expected two frames, as in 100..400, 100.. or ..400";
    let frame = |text: &str| (!text.is_empty()).then(|| text.parse()).transpose().map_err(|_| EXPECTED);
    let (first, last) = text.split_once("..").ok_or(EXPECTED)?;
    match (frame(first.trim())?.unwrap_or(0), frame(last.trim())?) {
        (first, Some(last)) if last < first => Err("the last frame comes before the first"),
        frames => Ok(frames),
    }
}

fn parse_view(text: &str) -> Result<ViewArea, String> {
    let text = text.trim().to_lowercase().replace("+-", "-").replace('x', " ").replace('+', " +").replace('-', " -");
    let number = |word: &str| word.parse().ok().filter(|number| (-VIEW_LIMIT..=VIEW_LIMIT).contains(number));
    match text.split_whitespace().map(number).collect::<Option<Vec<_>>>().as_deref() {
        Some(&[width @ 1..=VIEW_LIMIT, height @ 1..=VIEW_LIMIT, ref corner @ ..]) if matches!(corner.len(), 0 | 2) => {
            Ok(ViewArea { size: (width, height), corner: corner.first_chunk().map(|&[x, y]| Point::new(x, y)) })
        }
        _ => Err(format!("expected a size and perhaps a corner, as in 320x160 or 320x160+640+0, up to {VIEW_LIMIT}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_may_be_open_at_either_end() {
        assert_eq!(["5..9", "5..", "..9"].map(parse_frames), [Ok((5, Some(9))), Ok((5, None)), Ok((0, Some(9)))]);
        assert!(["9..5", "5", "a..b", "-1..5"].iter().all(|text| parse_frames(text).is_err()));
    }

    #[test]
    fn a_view_is_a_size_and_perhaps_a_corner() {
        assert_eq!(parse_view("320X160"), Ok(ViewArea { size: (320, 160), corner: None }));
        assert_eq!(parse_view("8x4-20+3"), Ok(ViewArea { size: (8, 4), corner: Some(Point::new(-20, 3)) }));
        assert_eq!(parse_view("8x4+-20+3"), parse_view("8x4-20+3"));
        assert!(["320", "0x5", "8x4+1", "8x-4", "8x4+0+2147483647"].iter().all(|text| parse_view(text).is_err()));
    }
}
