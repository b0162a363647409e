//! The player's choices.

use lemmus_library::stored::StoredFormat;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::bindings::Bindings;
use crate::text_size::TextSize;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    /// Read and written by the store.
    #[serde(skip_serializing)]
    version: IgnoredAny,
    /// Volumes run from 0 to [`Settings::FULL_VOLUME`].
    pub effects_volume: u8,
    pub music_volume: u8,
    pub muted: bool,
    /// Our tunes and effects in place of a game's.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub own_sounds: bool,
    /// No rewinding, shadows or other aids.
    pub classic: bool,
    pub edge_scrolling: bool,
    /// A tag such as `de`. With none, it is the system's.
    pub language: Option<String>,
    #[serde(skip_serializing_if = "is_usual")]
    pub text_size: TextSize,
    /// Less motion and flashing. With none, the browser says.
    pub reduced_motion: Option<bool>,
    /// Over the lemmings that only their colour tells apart.
    #[serde(skip_serializing_if = "Clone::clone")]
    pub signs: bool,
    pub keys: Bindings,
}

impl Settings {
    pub const FULL_VOLUME: u8 = 10;

    /// Of the effects and the music, from 0 to 1.
    pub fn volumes(&self) -> [f32; 2] {
        let share = |volume: u8| f32::from(volume.min(Self::FULL_VOLUME)) / f32::from(Self::FULL_VOLUME);
        if self.muted { [0.0; 2] } else { [self.effects_volume, self.music_volume].map(share) }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: IgnoredAny,
            effects_volume: 7,
            music_volume: 5,
            muted: false,
            own_sounds: false,
            classic: false,
            edge_scrolling: true,
            language: None,
            text_size: TextSize::USUAL,
            reduced_motion: None,
            signs: true,
            keys: Bindings::default(),
        }
    }
}

impl StoredFormat for Settings {
    const NAME: &str = "settings.toml";
    const VERSION: u32 = 2;

    fn merge(&mut self, base: &Self, stored: Self) {
        *self = Self {
            version: IgnoredAny,
            effects_volume: merged(&self.effects_volume, &base.effects_volume, stored.effects_volume),
            music_volume: merged(&self.music_volume, &base.music_volume, stored.music_volume),
            muted: merged(&self.muted, &base.muted, stored.muted),
            own_sounds: merged(&self.own_sounds, &base.own_sounds, stored.own_sounds),
            classic: merged(&self.classic, &base.classic, stored.classic),
            edge_scrolling: merged(&self.edge_scrolling, &base.edge_scrolling, stored.edge_scrolling),
            language: merged(&self.language, &base.language, stored.language),
            text_size: merged(&self.text_size, &base.text_size, stored.text_size),
            reduced_motion: merged(&self.reduced_motion, &base.reduced_motion, stored.reduced_motion),
            signs: merged(&self.signs, &base.signs, stored.signs),
            keys: merged(&self.keys, &base.keys, stored.keys),
        };
    }
}

fn is_usual(size: &TextSize) -> bool {
    *size == TextSize::USUAL
}

/// The stored value, unless ours has changed since both were `base`.
pub fn merged<T: Clone + PartialEq>(ours: &T, base: &T, stored: T) -> T {
    if ours == base { stored } else { ours.clone() }
}
