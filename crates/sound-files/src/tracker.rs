//! Tracker modules: MOD, XM, S3M and IT.

use std::sync::Arc;

use lemmus_files::{FormatError, FormatResult};
use lemmus_library::sound::{SAMPLE_RATE, Sample};
use self_cell::self_cell;
pub use xmrs::prelude::Module;
use xmrsplayer::prelude::XmrsPlayer;

self_cell! {
    /// Gives a module's samples, and loops where the module says.
    pub struct Tracker {
        owner: Arc<Module>,
        #[not_covariant]
        dependent: XmrsPlayer,
    }
}

pub fn read(bytes: &[u8]) -> FormatResult<Arc<Module>> {
    let module =
        Module::load(bytes).map_err(|_| FormatError::new("it cannot be played as a MOD, XM, S3M or IT file"))?;
    Ok(Arc::new(module))
}

impl Tracker {
    pub fn play(module: Arc<Module>) -> Self {
        Self::new(module, |module| XmrsPlayer::new(module, SAMPLE_RATE, 0))
    }
}

impl Iterator for Tracker {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        let (left, right) = self.with_dependent_mut(|_, player| player.sample(true))?;
        Some([left, right].map(|side| f32::from(side) / 32_768.0))
    }
}
