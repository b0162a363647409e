//! What a list says of levels. It reads the gadgets' definitions, and no picture.

use std::collections::BTreeSet;
use std::sync::Arc;

use lemmus_engine::{Plane, Rect, Talisman, Terrain};
use lemmus_neo_rules::{Gadget, Numbers};
use rustc_hash::FxHashMap;

use crate::aliases::{Named, PieceName};
use crate::definition::Effect;
use crate::level::NeoLevel;
use crate::styles::Styles;
use crate::{gadget, layout};

pub struct Summary {
    pub lemmings: u32,
    pub required: u32,
    pub talismans: Vec<Talisman>,
    pub missing_styles: BTreeSet<String>,
}

/// Asks after each style and gadget once, however many levels use it.
pub struct StyleSurvey {
    styles: Arc<Styles>,
    has_style: FxHashMap<String, bool>,
    effects: FxHashMap<PieceName, Option<Effect>>,
}

impl StyleSurvey {
    pub fn new(styles: Arc<Styles>) -> Self {
        Self { styles, has_style: FxHashMap::default(), effects: FxHashMap::default() }
    }

    pub fn summary(&mut self, level: &NeoLevel) -> Summary {
        let mut gadgets = Vec::new();
        for used in &level.gadgets {
            gadgets.extend(
                self.effect(&used.name).map(|effect| Gadget::new(gadget::kind(effect, used), Rect::default(), 1)),
            );
        }
        let is_whole = gadgets.len() == level.gadgets.len();
        let setup = layout::setup(level, Terrain::new(Plane::new(1, 1)), gadgets);
        let (lemmings, required) = if is_whole {
            let numbers = Numbers::of(&setup);
            (numbers.lemmings, numbers.required)
        } else {
            (level.lemmings.into(), level.required)
        };
        Summary { lemmings, required, talismans: setup.talismans, missing_styles: self.missing_styles(level) }
    }

    /// In lower case.
    pub fn missing_styles(&mut self, level: &NeoLevel) -> BTreeSet<String> {
        let terrain = level.pieces.iter().map(|name| (Named::Terrain, name));
        let gadgets = level.gadgets.iter().map(|used| (Named::Gadget, &used.name));
        let mut missing = BTreeSet::new();
        for (kind, name) in terrain.chain(gadgets).chain(level.background.iter().map(|name| (Named::Background, name)))
        {
            if !self.has_style(&name.style)
                && let Ok(resolved) = self.styles.resolve(kind, name)
                && !resolved.name.style.is_empty()
                && !self.has_style(&resolved.name.style)
            {
                missing.insert(resolved.name.style.to_lowercase());
            }
        }
        missing
    }

    fn has_style(&mut self, style: &str) -> bool {
        match self.has_style.get(style) {
            Some(&is_there) => is_there,
            None => *self.has_style.entry(style.to_owned()).or_insert(self.styles.has_style(style)),
        }
    }

    /// A gadget that cannot be read is reported when its level is loaded.
    fn effect(&mut self, name: &PieceName) -> Option<Effect> {
        if let Some(&effect) = self.effects.get(name) {
            return effect;
        }
        *self.effects.entry(name.clone()).or_insert(self.styles.effect(name))
    }
}
