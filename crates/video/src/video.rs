//! Pictures, and the sound that goes with each.

use std::time::Duration;

use lemmus_audio::{Sample, Sounds};
use lemmus_render::export::{Excerpt, Film, Lens, Subject};
use lemmus_render::{Art, Picture};

use crate::error::VideoError;
use crate::track::VideoSound;

pub struct Video {
    film: Film,
    pub(crate) track: VideoSound,
    picture_count: usize,
    pictures_given: usize,
}

impl Video {
    /// Unless the lens says otherwise, it is about 1280 by 720 and follows the action.
    pub fn new(subject: Subject, sounds: &Sounds, excerpt: Excerpt, lens: Lens) -> Result<Self, VideoError> {
        let film = subject.film(excerpt, subject.lens_for_video(lens))?;
        let track = VideoSound::for_shots(sounds, subject.start, subject.replay, film.shots(), excerpt.last.is_none())?;
        Ok(Self { film, picture_count: track.len(), track, pictures_given: 0 })
    }

    /// A picture's width and height in pixels.
    pub fn size(&self) -> (i32, i32) {
        self.film.size()
    }

    pub fn picture_time(&self) -> Duration {
        self.track.picture_time()
    }

    pub fn picture_count(&self) -> usize {
        self.picture_count
    }

    pub fn next_picture(&mut self, art: &Art) -> Option<&Picture> {
        if self.pictures_given == self.picture_count {
            return None;
        }
        self.pictures_given += 1;
        // Past the film's end its last picture stays.
        self.film.advance(art);
        Some(self.film.picture())
    }

    /// The Nth call gives the sound of the Nth picture.
    pub fn next_sound(&mut self) -> Option<Vec<Sample>> {
        self.track.next()
    }
}
