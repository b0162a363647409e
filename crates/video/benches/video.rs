//! The time that a minute of video takes to make: `cargo bench -p lemmus-video`. It needs ffmpeg.

use std::time::{Duration, Instant};

use lemmus_audio::Sounds;
use lemmus_library::{Library, Lineages};
use lemmus_render::export::{Lens, Subject};
use lemmus_video::ffmpeg::{self, VideoFormat};
use lemmus_video::{Excerpt, Video};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let level = Library::built_in(Lineages::new(vec![Box::new(lemmus_own::Own)])).level("summit/8")?;
    let (art, start, replay) = (level.art()?, level.start(), level.solution.clone().ok_or("no solution")?);
    let subject = Subject { art: &art, start: &start, replay: &replay };
    for format in [VideoFormat::Mp4, VideoFormat::Webm] {
        let (file, clock) = (tempfile::NamedTempFile::new()?, Instant::now());
        let video = Video::new(subject, &Sounds::own(0), Excerpt::WHOLE, Lens::default())?;
        let (length, (width, height)) = (video.picture_time() * video.picture_count() as u32, video.size());
        ffmpeg::write(video, &art, format, file.path(), |_| true)?;
        let minutes = length.div_duration_f64(Duration::from_mins(1));
        let (seconds, megabytes) = (clock.elapsed().as_secs_f64(), file.as_file().metadata()?.len() as f64 / 1e6);
        println!(
            "{format:?}, {width}x{height}: a minute takes {:.1} s and {:.1} MB",
            seconds / minutes,
            megabytes / minutes
        );
    }
    Ok(())
}
