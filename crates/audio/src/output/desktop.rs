//! The desktop's sound has its own thread, so that the game never waits for a device or for the synthesiser.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::device::{CHECK_EVERY, DeviceKeeper};
#[cfg(unix)]
use super::miniaudio::Miniaudio as SystemDevice;
#[cfg(windows)]
use super::wasapi::Wasapi as SystemDevice;
use crate::order::{SoundOrder, SoundOutput};

pub struct SoundThread(Sender<SoundOrder>);

impl SoundThread {
    pub fn start() -> Self {
        let (sender, orders) = mpsc::channel();
        // Without a thread the receiver is dropped, and orders go nowhere.
        let _ = thread::Builder::new().name("sound".into()).spawn(move || serve(&orders));
        Self(sender)
    }
}

impl SoundOutput for SoundThread {
    fn obey(&mut self, order: SoundOrder) {
        let _ = self.0.send(order);
    }
}

fn serve(orders: &Receiver<SoundOrder>) {
    let mut keeper = DeviceKeeper::new(|feed| SystemDevice::open(feed).ok(), Instant::now());
    loop {
        let patience = if keeper.check(Instant::now()) { CHECK_EVERY } else { Duration::MAX };
        match orders.recv_timeout(patience) {
            Ok(order) => keeper.obey(order, Instant::now()),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
