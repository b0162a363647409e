//! Ogg Vorbis, WAV, MP3 and AIFF files, decoded as they are played.

use std::collections::VecDeque;
use std::io::Cursor;
use std::ops::RangeInclusive;
use std::sync::Arc;

use lemmus_files::{FormatError, FormatResult};
use lemmus_library::sound::{SAMPLE_RATE, Sample};
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;

const SAMPLE_RATES: RangeInclusive<u32> = 1_000..=384_000;

/// Gives its samples at our rate. It ends early where the file is damaged beyond one packet.
pub struct RecordingReader {
    reader: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    rate: u32,
    /// At the file's own rate.
    decoded: VecDeque<Sample>,
    /// How far past the first of those the next sample lies, in parts of [`SAMPLE_RATE`].
    offset: u32,
}

impl RecordingReader {
    pub fn open(file: Arc<[u8]>) -> FormatResult<Self> {
        let unreadable =
            |error| FormatError::new(format!("it cannot be played as Ogg Vorbis, WAV, MP3 or AIFF: {error}"));
        let no_sound = || FormatError::new("it has no sound in it");
        let source = MediaSourceStream::new(Box::new(Cursor::new(file)), Default::default());
        let reader =
            symphonia::default::get_probe().probe(&Hint::new(), source, Default::default(), Default::default());
        let reader = reader.map_err(unreadable)?;
        let track = reader.default_track(TrackType::Audio).ok_or_else(no_sound)?;
        let codec = track.codec_params.as_ref().and_then(|codec| codec.audio()).ok_or_else(no_sound)?;
        let rate = codec.sample_rate.unwrap_or_default();
        if !SAMPLE_RATES.contains(&rate) {
            return Err(FormatError::new(format!("{rate} samples a second cannot be played")));
        }
        let decoder = symphonia::default::get_codecs().make_audio_decoder(codec, &Default::default());
        let (decoder, track) = (decoder.map_err(unreadable)?, track.id);
        let mut recording = Self { reader, decoder, track, rate, decoded: VecDeque::new(), offset: 0 };
        recording.decode_until(2).ok_or_else(no_sound)?;
        Ok(recording)
    }

    /// `None` if the file ends before there are so many samples.
    fn decode_until(&mut self, count: usize) -> Option<()> {
        let mut values: Vec<f32> = Vec::new();
        while self.decoded.len() < count {
            let packet = self.reader.next_packet().ok()??;
            if packet.track_id != self.track {
                continue;
            }
            let audio = match self.decoder.decode(&packet) {
                Err(Error::DecodeError(_)) => continue,
                audio => audio.ok()?,
            };
            audio.copy_to_vec_interleaved(&mut values);
            // A file of floating-point numbers can hold any.
            let in_range = |value: f32| if value.is_nan() { 0.0 } else { value.clamp(-1.0, 1.0) };
            for sides in values.chunks_exact(audio.spec().channels().count().max(1)) {
                self.decoded.push_back([sides[0], *sides.get(1).unwrap_or(&sides[0])].map(in_range));
            }
        }
        Some(())
    }
}

impl Iterator for RecordingReader {
    type Item = Sample;

    /// It draws straight lines between the file's samples.
    fn next(&mut self) -> Option<Sample> {
        let passed = (self.offset / SAMPLE_RATE) as usize;
        self.decode_until(passed + 2)?;
        self.decoded.drain(..passed);
        self.offset %= SAMPLE_RATE;
        let (before, after, share) = (self.decoded[0], self.decoded[1], self.offset as f32 / SAMPLE_RATE as f32);
        self.offset += self.rate;
        Some([0, 1].map(|side| before[side] + share * (after[side] - before[side])))
    }
}
