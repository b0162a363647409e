//! Writing a video through the user's own `ffmpeg`.

use std::ffi::OsString;
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};

use lemmus_files::names::has_extension;
use lemmus_files::text::one_line;
use lemmus_render::Art;

use crate::error::VideoError;
use crate::video::Video;

/// About how much of the work goes on mixing the sound.
const SOUND_SHARE: f32 = 0.1;

/// Players expect even sides, and the colours of HD television.
const FOR_PLAYERS: &str = "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709 -pix_fmt yuv420p \
    -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VideoFormat {
    Mp4,
    Webm,
}

impl VideoFormat {
    pub fn of_name(name: &str) -> Option<Self> {
        if has_extension(name, "mp4") { Some(Self::Mp4) } else { has_extension(name, "webm").then_some(Self::Webm) }
    }

    fn options(self) -> &'static str {
        match self {
            Self::Mp4 => "-f mp4 -movflags +faststart -c:v h264 -preset veryfast -crf 18 -c:a aac -b:a 160k",
            Self::Webm => {
                "-f webm -c:v vp9 -deadline realtime -cpu-used 8 -row-mt 1 -crf 24 -b:v 0 -c:a libopus -b:a 128k"
            }
        }
    }
}

/// Fails unless ffmpeg can be started.
pub fn check() -> Result<(), VideoError> {
    start(Command::new("ffmpeg").arg("-version").stdin(Stdio::null()).stderr(Stdio::null()))?.wait()?;
    Ok(())
}

/// Writes straight to `path`, which should be a [`lemmus_files::PendingFile`]'s. `progress` hears the share that is
/// done, and says whether to go on.
pub fn write(
    mut video: Video,
    art: &Art,
    format: VideoFormat,
    path: &Path,
    mut progress: impl FnMut(f32) -> bool,
) -> Result<(), VideoError> {
    check()?;
    // Only one pipe can be handed to a program on every system, and the pictures need it more.
    let sound = tempfile::Builder::new().prefix("lemmus-sound-").tempfile()?;
    video.track.write_wav(BufWriter::new(sound.as_file()), |done| progress(SOUND_SHARE * done))?;

    // Unlike a pipe, a file cannot fill up and stall ffmpeg.
    let mut log = tempfile::tempfile()?;
    let mut ffmpeg = start(command(&video, sound.path(), format, path).stderr(log.try_clone()?))?;
    let pipe = ffmpeg.stdin.take().expect("the command asks for a pipe");
    let fed = feed(&mut video, art, pipe, |done| progress(SOUND_SHARE + (1.0 - SOUND_SHARE) * done));
    if matches!(fed, Err(VideoError::Stopped)) {
        ffmpeg.kill().ok();
    }
    let status = ffmpeg.wait()?;
    // Ctrl+C reaches ffmpeg too, whose failure is then no news.
    if matches!(fed, Err(VideoError::Stopped)) || !progress(1.0) {
        return Err(VideoError::Stopped);
    }
    if status.success() {
        return fed;
    }
    let mut message = Vec::new();
    log.rewind()?;
    log.take(1000).read_to_end(&mut message)?;
    let message = one_line(String::from_utf8_lossy(&message).trim());
    Err(VideoError::Ffmpeg(if message.is_empty() { status.to_string() } else { message }))
}

fn command(video: &Video, sound: &Path, format: VideoFormat, path: &Path) -> Command {
    let ((width, height), nanoseconds) = (video.size(), video.picture_time().as_nanos());
    let pictures =
        format!("-f rawvideo -pix_fmt rgba -s {width}x{height} -framerate 1000000000/{nanoseconds} -i pipe:0");
    let mut command = Command::new("ffmpeg");
    command.args(["-nostdin", "-loglevel", "error", "-y"]).args(pictures.split(' '));
    command.args(["-f", "wav", "-i"]).arg(as_file(sound));
    command.args(FOR_PLAYERS.split_whitespace()).args(format.options().split(' ')).arg(as_file(path));
    command.stdin(Stdio::piped());
    command
}

/// Without this, ffmpeg would take some names for options or addresses.
fn as_file(path: &Path) -> OsString {
    let mut argument = OsString::from("file:");
    argument.push(path);
    argument
}

fn start(command: &mut Command) -> Result<Child, VideoError> {
    #[cfg(windows)]
    {
        // Or Windows would open a console for it, in front of the game.
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(command, CREATE_NO_WINDOW);
    }
    command.stdout(Stdio::null()).spawn().map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => VideoError::NoFfmpeg,
        _ => VideoError::Ffmpeg(error.to_string()),
    })
}

fn feed(
    video: &mut Video,
    art: &Art,
    mut pipe: ChildStdin,
    mut progress: impl FnMut(f32) -> bool,
) -> Result<(), VideoError> {
    let (count, mut done) = (video.picture_count(), 0);
    while let Some(picture) = video.next_picture(art) {
        if !progress(done as f32 / count as f32) {
            return Err(VideoError::Stopped);
        }
        pipe.write_all(picture.as_bytes())
            .map_err(|_| VideoError::Ffmpeg("it ended before the last picture".into()))?;
        done += 1;
    }
    Ok(())
}
