//! A file of music.

use std::sync::Arc;

use lemmus_files::names::has_extension;
use lemmus_files::{FormatError, FormatResult};
use lemmus_library::sound::{SAMPLE_RATE, Sample, Stream};

use crate::recording::RecordingReader;
use crate::tracker::{self, Module, Tracker};

const RECORDINGS: [&str; 5] = ["ogg", "wav", "mp3", "aiff", "aif"];
const MODULES: [&str; 4] = ["mod", "xm", "s3m", "it"];
/// Leaves room for effects on top.
const GAIN: f32 = 0.6;
/// A tune that was any shorter would be opened again too often.
const LEAST_SAMPLES: usize = SAMPLE_RATE as usize / 10;

/// Copies are cheap.
#[derive(Clone)]
pub struct Tune(TuneFile);

#[derive(Clone)]
enum TuneFile {
    Recording(Arc<[u8]>),
    Module(Arc<Module>),
}

type Samples = Box<dyn Iterator<Item = Sample> + Send>;

impl Tune {
    pub fn is_named_as_one(path: &str) -> bool {
        is_any_of(path, &RECORDINGS) || is_any_of(path, &MODULES)
    }

    /// The path's extension tells a module from a recording.
    pub fn read(path: &str, bytes: &[u8]) -> FormatResult<Self> {
        let is_module = is_any_of(path, &MODULES);
        let tune =
            Self(if is_module { TuneFile::Module(tracker::read(bytes)?) } else { TuneFile::Recording(bytes.into()) });
        tune.samples()?.nth(LEAST_SAMPLES).ok_or_else(|| FormatError::new("it is too short to be a tune"))?;
        Ok(tune)
    }

    /// From its start, looping.
    pub fn play(&self) -> Option<Box<dyn Stream>> {
        Some(Box::new(Looping { samples: self.samples().ok()?, tune: self.clone() }))
    }

    fn samples(&self) -> FormatResult<Samples> {
        Ok(match &self.0 {
            TuneFile::Recording(file) => Box::new(RecordingReader::open(Arc::clone(file))?),
            TuneFile::Module(module) => Box::new(Tracker::play(Arc::clone(module))),
        })
    }
}

fn is_any_of(path: &str, extensions: &[&str]) -> bool {
    extensions.iter().any(|extension| has_extension(path, extension))
}

struct Looping {
    tune: Tune,
    samples: Samples,
}

impl Looping {
    fn start_again(&mut self) -> Option<Sample> {
        self.samples = self.tune.samples().ok()?;
        self.samples.next()
    }
}

impl Stream for Looping {
    fn add_to(&mut self, block: &mut [Sample]) -> bool {
        for sum in block {
            let Some([left, right]) = self.samples.next().or_else(|| self.start_again()) else { return false };
            *sum = [sum[0] + GAIN * left, sum[1] + GAIN * right];
        }
        true
    }
}
