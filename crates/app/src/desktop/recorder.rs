//! Making a video with the user's `ffmpeg`, on a thread of its own.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::{fs, thread};

use lemmus_render::Art;
use lemmus_video::ffmpeg::{self, VideoFormat};
use lemmus_video::{Video, VideoError};

use crate::platform::{Filming, FilmingState};

pub struct Ffmpeg {
    /// The thread stops when this is dropped.
    news: Receiver<FilmingState>,
    share: f32,
}

impl Ffmpeg {
    pub fn start(video: Video, art: Art) -> Self {
        let (sender, news) = mpsc::channel();
        thread::spawn(move || {
            let ending = match encode(video, &art, |share| sender.send(FilmingState::Running(share)).is_ok()) {
                Ok(bytes) => FilmingState::Done { extension: "mp4".into(), bytes },
                Err(error) => FilmingState::Failed(error.to_string()),
            };
            sender.send(ending).ok();
        });
        Self { news, share: 0.0 }
    }
}

impl Filming for Ffmpeg {
    fn poll(&mut self) -> FilmingState {
        loop {
            match self.news.try_recv() {
                Ok(FilmingState::Running(share)) => self.share = share,
                Ok(ending) => return ending,
                Err(TryRecvError::Empty) => return FilmingState::Running(self.share),
                Err(TryRecvError::Disconnected) => return FilmingState::Failed("the work broke off".into()),
            }
        }
    }
}

fn encode(video: Video, art: &Art, progress: impl FnMut(f32) -> bool) -> Result<Vec<u8>, VideoError> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("video.mp4");
    ffmpeg::write(video, art, VideoFormat::Mp4, &path, progress)?;
    Ok(fs::read(path)?)
}
