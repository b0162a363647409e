//! Windows's default sound device, through cpal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, ErrorKind, Stream, StreamConfig};
use lemmus_library::sound::SAMPLE_RATE;

use super::device::{Feed, SoundDevice};

pub struct Wasapi {
    stream: Stream,
    /// The device has gone, or another has become the default.
    is_lost: Arc<AtomicBool>,
}

impl Wasapi {
    pub fn open(feed: Feed) -> Result<Self, cpal::Error> {
        let device = cpal::default_host().default_output_device().ok_or(ErrorKind::DeviceNotAvailable)?;
        // Windows converts this to whatever the device takes.
        let config = StreamConfig { channels: 2, sample_rate: SAMPLE_RATE, buffer_size: BufferSize::Default };
        let is_lost = Arc::new(AtomicBool::new(false));
        let lost = is_lost.clone();
        let on_error = move |error: cpal::Error| {
            if matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated) {
                lost.store(true, Ordering::Relaxed);
            }
        };
        let fill = move |output: &mut [f32], _: &_| feed.fill(output.as_chunks_mut().0);
        Ok(Self { stream: device.build_output_stream(config, fill, on_error, None)?, is_lost })
    }
}

impl SoundDevice for Wasapi {
    fn set_running(&mut self, is_wanted: bool) -> bool {
        let changed = if is_wanted { self.stream.play() } else { self.stream.pause() };
        changed.is_ok() && !self.is_lost.load(Ordering::Relaxed)
    }
}
