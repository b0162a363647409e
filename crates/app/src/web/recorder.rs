//! Making a video with the browser's `MediaRecorder`, through `web/game/recorder.js`. It records in real time.

use lemmus_audio::SAMPLE_RATE;
use lemmus_render::Art;
use lemmus_video::Video;
use wasm_bindgen::prelude::*;

use crate::platform::{Filming, FilmingState};

/// Sound is handed over this long before it is due, so that a slow frame leaves no gap in it.
const SOUND_LEAD_SECONDS: f64 = 4.0;

#[wasm_bindgen(raw_module = "./recorder.js")]
extern "C" {
    type Recorder;

    #[wasm_bindgen(constructor, catch)]
    fn new(width: i32, height: i32, sample_rate: u32) -> Result<Recorder, js_sys::Error>;

    #[wasm_bindgen(method, getter)]
    fn seconds(this: &Recorder) -> f64;

    #[wasm_bindgen(method, getter)]
    fn extension(this: &Recorder) -> String;

    #[wasm_bindgen(method, js_name = showPicture)]
    fn show_picture(this: &Recorder, rgba: &[u8]);

    #[wasm_bindgen(method, js_name = addSound)]
    fn add_sound(this: &Recorder, left: &[f32], right: &[f32]);

    #[wasm_bindgen(method)]
    fn stop(this: &Recorder);

    #[wasm_bindgen(method, catch, js_name = takeFile)]
    fn take_file(this: &Recorder) -> Result<Option<Vec<u8>>, js_sys::Error>;
}

pub struct PageRecording {
    recorder: Result<Recorder, js_sys::Error>,
    video: Video,
    art: Art,
    pictures_given: usize,
    /// In pictures.
    sound_given: usize,
}

impl PageRecording {
    pub fn start(video: Video, art: Art) -> Self {
        let (width, height) = video.size();
        Self { recorder: Recorder::new(width, height, SAMPLE_RATE), video, art, pictures_given: 0, sound_given: 0 }
    }

    fn advance(&mut self) -> Result<FilmingState, js_sys::Error> {
        let recorder = self.recorder.as_ref().map_err(Clone::clone)?;
        if let Some(bytes) = recorder.take_file()? {
            return Ok(FilmingState::Done { extension: recorder.extension(), bytes });
        }
        let (count, picture_seconds) = (self.video.picture_count(), self.video.picture_time().as_secs_f64());
        let now = recorder.seconds();
        let due_by = |seconds: f64| count.min((seconds / picture_seconds) as usize + 1);

        let sound_due = due_by(now + SOUND_LEAD_SECONDS);
        let blocks = (self.sound_given..sound_due).filter_map(|_| self.video.next_sound());
        let (left, right): (Vec<_>, Vec<_>) = blocks.flatten().map(|[left, right]| (left, right)).unzip();
        self.sound_given = self.sound_given.max(sound_due);
        if !left.is_empty() {
            recorder.add_sound(&left, &right);
        }
        // A slow device leaves pictures out, and stays in step with the sound.
        while self.pictures_given < due_by(now) {
            self.pictures_given += 1;
            if let Some(picture) = self.video.next_picture(&self.art).filter(|_| self.pictures_given == due_by(now)) {
                recorder.show_picture(picture.as_bytes());
            }
        }
        let share = now / (count as f64 * picture_seconds);
        if share >= 1.0 {
            recorder.stop();
        }
        Ok(FilmingState::Running(share.min(1.0) as f32))
    }
}

impl Filming for PageRecording {
    fn poll(&mut self) -> FilmingState {
        self.advance().unwrap_or_else(|error| FilmingState::Failed(error.message().into()))
    }
}

impl Drop for PageRecording {
    fn drop(&mut self) {
        if let Ok(recorder) = &self.recorder {
            recorder.stop();
        }
    }
}
