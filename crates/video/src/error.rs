//! Why no video was made.

use std::io;

use lemmus_render::export::ExportError;

/// A `.wav` file, and so a video's sound, holds a little over six hours.
pub(crate) const MOST_HOURS: u64 = 6;

const HOW_TO_INSTALL: &str = if cfg!(windows) {
    "`winget install ffmpeg`"
} else if cfg!(target_os = "macos") {
    "`brew install ffmpeg`"
} else {
    "your system's package manager, as in `sudo apt install ffmpeg`"
};

#[derive(Debug, thiserror::Error)]
pub enum VideoError {
    #[error(transparent)]
    Export(#[from] ExportError),
    #[error("it would last over {MOST_HOURS} hours; choose fewer frames or a higher speed")]
    TooLong,
    #[error("a video needs the program ffmpeg, which was not found. Install it with {HOW_TO_INSTALL}")]
    NoFfmpeg,
    #[error("ffmpeg failed: {0}")]
    Ffmpeg(String),
    #[error("could not be written: {0}")]
    Io(io::Error),
    #[error("it was stopped, and nothing was written")]
    Stopped,
}

impl From<io::Error> for VideoError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
