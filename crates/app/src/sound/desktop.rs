//! The desktop's sound device. It has its own thread, so that the game never waits for it or for the synthesiser.

use std::collections::HashMap;
use std::fs::File;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use maudio::device::{Device, DeviceOps};

use super::Order;
use super::mixer::Mixer;
use super::synth::SAMPLE_RATE;

/// A silent device is stopped after about this long, as even silence takes CPU.
const REST_AFTER: Duration = Duration::from_secs(5);

/// The default list ends with a pretend device, which would take CPU to play to nobody.
const BACKENDS: [Backend; 7] = [
    Backend::Wasapi,
    Backend::DSound,
    Backend::CoreAudio,
    Backend::Sndio,
    Backend::Audio4,
    Backend::Oss,
    Backend::PulseAudio,
];

pub struct Output(Sender<Order>);

impl Output {
    pub fn open() -> Self {
        let (sender, orders) = mpsc::channel();
        // Without a thread or a device the receiver is dropped, and orders go nowhere.
        let _ = thread::Builder::new().name("sound".into()).spawn(move || serve(&orders));
        Self(sender)
    }

    pub(super) fn obey(&self, order: Order) {
        let _ = self.0.send(order);
    }
}

fn serve(orders: &Receiver<Order>) -> MaResult<()> {
    let mixer = Arc::new(Mutex::new(Mixer::new()));
    let mut device = open_device(Arc::clone(&mixer))?;
    let mut effects = HashMap::new();
    loop {
        let patience = if device.is_started() { REST_AFTER } else { Duration::MAX };
        match orders.recv_timeout(patience) {
            Ok(Order::Play(effect)) => {
                let samples = effects.entry(effect).or_insert_with(|| Arc::from(effect.samples()));
                lock(&mixer).play(Arc::clone(samples));
            }
            Ok(Order::Start(tune)) => {
                let samples = Arc::from(tune.score().perform());
                lock(&mixer).start_tune(samples);
            }
            Ok(Order::Pause(is_paused)) => lock(&mixer).pause_tune(is_paused),
            Ok(Order::Set(gains)) => lock(&mixer).gains = gains,
            Err(RecvTimeoutError::Timeout) if lock(&mixer).is_idle() => device.device_stop()?,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
        if !device.is_started() && !lock(&mixer).is_idle() {
            device.device_start()?;
        }
    }
}

fn open_device(mixer: Arc<Mutex<Mixer>>) -> MaResult<Device<f32>> {
    // Asked for a card that it cannot find, ALSA fills the terminal with complaints.
    let backends = BACKENDS.into_iter().chain(has_alsa_card().then_some(Backend::Alsa));
    let context = ContextBuilder::new().preferred_backends(backends).build()?;
    DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::try_from(SAMPLE_RATE)?)
        .period_size_millis(20)
        .with_callback(move |_, output| lock(&mixer).fill(output))
}

/// Whether there is a card that plays, and that this user may open.
fn has_alsa_card() -> bool {
    let devices = Path::new("/dev/snd");
    let mut cards = (0..32).filter(|card| File::open(devices.join(format!("controlC{card}"))).is_ok());
    cards.any(|card| devices.join(format!("pcmC{card}D0p")).exists())
}

fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}
