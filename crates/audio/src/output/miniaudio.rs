//! The default sound device of Linux, macOS and the BSDs, through miniaudio.

use std::fs::File;
use std::path::Path;

use lemmus_library::sound::SAMPLE_RATE;
use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use maudio::device::{self, DeviceOps};

use super::device::{Feed, SoundDevice};

/// The default list ends with a pretend device, which would take CPU to play to nobody.
const BACKENDS: [Backend; 5] = [Backend::CoreAudio, Backend::Sndio, Backend::Audio4, Backend::Oss, Backend::PulseAudio];

pub struct Miniaudio(device::Device<f32>);

impl Miniaudio {
    pub fn open(feed: Feed) -> MaResult<Self> {
        // Asked for a card that it cannot find, ALSA fills the terminal with complaints.
        let backends = BACKENDS.into_iter().chain(has_alsa_card().then_some(Backend::Alsa));
        let context = ContextBuilder::new().preferred_backends(backends).build()?;
        DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(2)
            .sample_rate(SampleRate::try_from(SAMPLE_RATE)?)
            .period_size_millis(20)
            .with_callback(move |_, output| feed.fill(output.as_chunks_mut().0))
            .map(Self)
    }
}

impl SoundDevice for Miniaudio {
    fn set_running(&mut self, is_wanted: bool) -> bool {
        match (self.0.is_started(), is_wanted) {
            (false, true) => self.0.device_start().is_ok(),
            (true, false) => self.0.device_stop().is_ok(),
            _ => true,
        }
    }
}

impl Drop for Miniaudio {
    /// Only a stop wakes the device's thread if its server has died. Closing alone would wait for that thread for ever.
    fn drop(&mut self) {
        self.set_running(false);
    }
}

/// Whether there is a card that plays, and that this user may open.
fn has_alsa_card() -> bool {
    let devices = Path::new("/dev/snd");
    let mut cards = (0..32).filter(|card| File::open(devices.join(format!("controlC{card}"))).is_ok());
    cards.any(|card| devices.join(format!("pcmC{card}D0p")).exists())
}
