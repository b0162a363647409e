//! What the driver writes to the chip, tick by tick.

use std::array;
use std::mem::take;
use std::sync::Arc;

use super::channel::{Channel, KEY_REGISTER, Role, Write};
use super::image::{Adlib, CHANNELS};
use super::score::{Beat, Setting};

/// An effect takes the first of these that is idle.
const EFFECT_CHANNELS: [usize; 4] = [8, 7, 6, 5];
/// The operators' registers for sustain and release, in the pairs in which a stop writes them.
const RELEASE_REGISTERS: [[u8; CHANNELS]; 2] =
    [[0x80, 0x81, 0x82, 0x83, 0x84, 0x85, 0x88, 0x89, 0x8A], [0x8B, 0x8C, 0x8D, 0x90, 0x91, 0x92, 0x93, 0x94, 0x95]];

/// There is room for one request of each kind, and a new one replaces one that is still waiting.
pub struct Driver {
    adlib: Arc<Adlib>,
    channels: [Channel; CHANNELS],
    is_tune_playing: bool,
    /// These three are the last tune's.
    tune_instruments: usize,
    tune_channels: usize,
    period: u8,
    /// The ticks left until the tune's next step.
    count: u8,
    requested_tune: Option<u8>,
    requested_effect: Option<u8>,
    /// What a volume code changes: the modulator of whichever channel last took an instrument in this tick. The driver
    /// uses a processor register that is left over from then. It shows in the third tune of Oh No.
    volume_target: u8,
    writes: Vec<Write>,
}

impl Driver {
    pub fn new(adlib: Arc<Adlib>) -> Self {
        Self {
            adlib,
            channels: array::from_fn(Channel::new),
            is_tune_playing: false,
            tune_instruments: 0,
            tune_channels: 1,
            period: 0,
            count: 0,
            requested_tune: None,
            requested_effect: None,
            volume_target: 0,
            writes: Vec::new(),
        }
    }

    /// It waits for as long as another tune is playing.
    pub fn request_tune(&mut self, number: u8) {
        self.requested_tune = Some(number);
    }

    /// It waits for as long as no channel is free.
    pub fn request_effect(&mut self, number: u8) {
        self.requested_effect = Some(number);
    }

    pub fn tick(&mut self) -> Vec<Write> {
        self.volume_target = 0;
        if let Some(number) = self.requested_tune.take_if(|_| !self.is_tune_playing) {
            self.start_tune(number);
        }
        self.start_requested_effect();
        self.count = self.count.wrapping_sub(1);
        for number in 0..CHANNELS {
            let role = self.channels[number].role;
            if role == Role::Effect || role == Role::Music && self.count == 0 {
                self.step(number);
            }
        }
        if self.count == 0 {
            self.count = self.period;
        }
        take(&mut self.writes)
    }

    /// Silences everything, as the game does at the end of a level.
    pub fn stop(&mut self) -> Vec<Write> {
        self.halt();
        for (number, channel) in self.channels.iter_mut().enumerate() {
            self.writes.extend(RELEASE_REGISTERS.map(|registers| (registers[number], 0x0F)));
            self.writes.push((KEY_REGISTER + channel.number, 0));
            channel.role = Role::Idle;
        }
        take(&mut self.writes)
    }

    pub(super) fn role(&self, channel: usize) -> Role {
        self.channels[channel].role
    }

    pub(super) fn has_effect(&self) -> bool {
        self.requested_effect.is_some() || self.channels.iter().any(|channel| channel.role == Role::Effect)
    }

    /// Whether no channel of the tune has anything left that it has not played before.
    pub(super) fn has_looped(&self) -> bool {
        self.channels.iter().all(|channel| channel.role != Role::Music || channel.has_looped)
    }

    fn start_tune(&mut self, number: u8) {
        let Some(tune) = self.adlib.tune(number) else { return self.halt() };
        (self.tune_instruments, self.tune_channels, self.period) = (tune.instruments, tune.channels.len(), tune.period);
        for (number, channel) in self.channels.iter_mut().enumerate() {
            channel.role = Role::Idle;
            if let Some(&place) = tune.channels.get(number) {
                (channel.role, channel.place, channel.wait, channel.has_looped) = (Role::Music, place, 1, false);
            }
            channel.key_off(&mut self.writes);
        }
        self.writes.extend([(0x01, 0x20), (0xBD, self.adlib.score.version.depth), (0x08, 0x00), (0x04, 0x21)]);
        (self.is_tune_playing, self.count) = (true, 1);
    }

    fn start_requested_effect(&mut self) {
        let idle = EFFECT_CHANNELS.into_iter().find(|&number| self.channels[number].role == Role::Idle);
        if let Some(number) = idle
            && let Some(place) = self.requested_effect.take().and_then(|effect| self.adlib.effect(effect))
        {
            let channel = &mut self.channels[number];
            (channel.role, channel.place, channel.slide) = (Role::Effect, place, 0);
            self.read(number);
        }
    }

    fn step(&mut self, number: usize) {
        let channel = &mut self.channels[number];
        channel.wait = channel.wait.wrapping_sub(1);
        if channel.wait == 0 {
            return self.read(number);
        }
        if channel.slide != 0 {
            channel.note = channel.note.wrapping_add(channel.slide);
            channel.key_on(&self.adlib, &mut self.writes);
        }
        if channel.is_due_for_release() && !self.adlib.score.is_tie(channel.place) {
            channel.key_off(&mut self.writes);
            channel.slide = 0;
        }
    }

    fn read(&mut self, number: usize) {
        let Self { adlib, writes, volume_target, .. } = self;
        let (channel, version) = (&mut self.channels[number], adlib.score.version);
        let bank = if number >= version.first_effect_channel { version.effects } else { self.tune_instruments };
        let mut place = channel.place;
        let beat = adlib.score.read(&mut place, |setting| match setting {
            Setting::Transposition(semitones) => channel.transposition = semitones,
            Setting::Slide(semitones) => channel.slide = semitones,
            Setting::Length(steps) => channel.length = steps,
            Setting::Looped => channel.has_looped = true,
            Setting::Volume(level) => channel.set_levels(*volume_target, level, writes),
            Setting::Instrument(instrument) => {
                channel.take_instrument(adlib.instrument(bank, instrument), writes);
                *volume_target = channel.modulator();
            }
        });
        (channel.place, channel.wait) = (place, channel.length);
        // Every stream was read through when the file was opened, so none fails here.
        match beat.unwrap_or(Beat::End) {
            Beat::Note(note) => {
                channel.note = note;
                channel.key_off(writes);
                channel.key_on(adlib, writes);
            }
            Beat::Rest => {
                channel.key_off(writes);
                channel.slide = 0;
            }
            Beat::Tie => {}
            Beat::Halt => self.halt(),
            Beat::End => {
                channel.key_off(writes);
                channel.role = Role::Idle;
            }
        }
    }

    fn halt(&mut self) {
        for channel in &mut self.channels[..self.tune_channels] {
            channel.key_off(&mut self.writes);
            channel.role = Role::Idle;
        }
        (self.is_tune_playing, self.requested_tune) = (false, None);
    }
}
