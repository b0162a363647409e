//! A video's sound.

use std::io::{Seek, Write};
use std::time::Duration;

use lemmus_audio::{Sample, Sounds, Soundtrack, write_wav};
use lemmus_engine::{Game, Replay};
use lemmus_render::export::{Excerpt, Shots};

use crate::error::{MOST_HOURS, VideoError};

/// A video that runs to the replay's end rests on its last picture for this long, while the sound fades.
const REST: Duration = Duration::from_millis(1500);

/// It gives a block of samples for each picture.
pub struct VideoSound {
    soundtrack: Soundtrack,
    /// The frames of play before the first picture that are yet to be passed over.
    frames_to_skip: u32,
    frames_per_picture: u32,
    picture_time: Duration,
    pictures_left: usize,
    resting_pictures: usize,
}

impl VideoSound {
    /// The sound alone, which needs no art.
    pub fn new(sounds: &Sounds, start: &Game, replay: &Replay, excerpt: Excerpt) -> Result<Self, VideoError> {
        Self::for_shots(sounds, start, replay, Shots::of(start, replay, excerpt)?, excerpt.last.is_none())
    }

    pub(crate) fn for_shots(
        sounds: &Sounds,
        start: &Game,
        replay: &Replay,
        shots: Shots,
        rests: bool,
    ) -> Result<Self, VideoError> {
        let frame_time = start.profile().frame_time / shots.step;
        let picture_time = frame_time * shots.step;
        let resting_pictures = if rests { REST.div_duration_f32(picture_time) as usize } else { 0 };
        let pictures_left = shots.count + resting_pictures;
        if picture_time * pictures_left as u32 > Duration::from_hours(MOST_HOURS) {
            return Err(VideoError::TooLong);
        }
        Ok(Self {
            soundtrack: Soundtrack::new(sounds, start.clone(), replay.clone(), frame_time),
            frames_to_skip: shots.first - start.frame(),
            frames_per_picture: shots.step,
            picture_time,
            pictures_left,
            resting_pictures,
        })
    }

    pub fn picture_time(&self) -> Duration {
        self.picture_time
    }

    /// Writes all of it as a `.wav` file. `progress` hears the share that is done, and says whether to go on.
    pub fn write_wav(
        &mut self,
        file: impl Write + Seek,
        mut progress: impl FnMut(f32) -> bool,
    ) -> Result<(), VideoError> {
        let (count, mut goes_on) = (self.len(), true);
        let blocks = self.enumerate().take_while(|&(done, _)| {
            goes_on = progress(done as f32 / count as f32);
            goes_on
        });
        write_wav(file, blocks.flat_map(|(_, block)| block))?;
        if goes_on { Ok(()) } else { Err(VideoError::Stopped) }
    }

    fn fade(&self, block: &mut [Sample]) {
        let length = block.len();
        for (index, sample) in block.iter_mut().enumerate() {
            let pictures_to_come = self.pictures_left as f32 + 1.0 - index as f32 / length as f32;
            *sample = sample.map(|side| side * pictures_to_come / self.resting_pictures as f32);
        }
    }
}

impl Iterator for VideoSound {
    type Item = Vec<Sample>;

    fn next(&mut self) -> Option<Vec<Sample>> {
        self.pictures_left = self.pictures_left.checked_sub(1)?;
        for _ in 0..std::mem::take(&mut self.frames_to_skip) {
            self.soundtrack.next_frame();
        }
        let mut block = Vec::new();
        for _ in 0..self.frames_per_picture {
            block.extend(self.soundtrack.next_frame());
        }
        if self.pictures_left < self.resting_pictures {
            self.fade(&mut block);
        }
        Some(block)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.pictures_left, Some(self.pictures_left))
    }
}

impl ExactSizeIterator for VideoSound {}
