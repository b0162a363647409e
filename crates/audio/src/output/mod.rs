//! Live sound, on the desktop or in the browser.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod device;
mod live;
#[cfg(unix)]
mod miniaudio;
#[cfg(windows)]
mod wasapi;
#[cfg(target_arch = "wasm32")]
mod web;

use self::live::LiveSpeaker;
use crate::speaker::Speaker;

/// Plays through the default device, and silently for as long as there is none.
pub fn default_speaker() -> Box<dyn Speaker> {
    #[cfg(not(target_arch = "wasm32"))]
    let output = desktop::SoundThread::start();
    #[cfg(target_arch = "wasm32")]
    let output = web::WebAudio::new();
    Box::new(LiveSpeaker::new(output))
}
