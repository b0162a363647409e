//! Which of NeoLemmix's files sounds for what.

use std::sync::Arc;

use lemmus_engine::{Event, Fate, Nature};
use lemmus_library::sound::{Clip, Clips, Cue, Effects, Sample, Stream};
use rustc_hash::FxHashMap;

use crate::definition::Effect;
use crate::layout::Layout;
use crate::limits::GADGET_SOUNDS;

/// The sounds that do not belong to a gadget.
const FIXED: &str = "letsgo door mousepre assignfail ting dink wrench splat fire glug splash ohno explode die yippee \
                     boing oing2 portal skill_add skill_remove neutralize deneutralize zombie timeup";

/// The effects that a level can need, as far as its installation has them.
pub struct EffectFiles {
    clips: FxHashMap<String, Clip>,
    /// By gadget: the names for when it fires and when it has none left. An empty one is silence.
    gadgets: Vec<[String; 2]>,
    /// Whether every trap has its own sound.
    has_traps_sounds: bool,
}

impl EffectFiles {
    pub fn read(layout: &Layout, mut read_clip: impl FnMut(&str) -> Option<Clip>) -> Self {
        let mut gadgets = Vec::new();
        for definition in layout.gadgets.iter().map(|gadget| &gadget.piece.definition) {
            let when_fired = match (definition.sound_when_fired.as_str(), definition.effect) {
                ("", Effect::Exit { is_locked: true }) => "exitopen",
                (name, _) => name,
            };
            gadgets.push([when_fired, &definition.sound_when_exhausted].map(str::to_lowercase));
        }
        let mut names: Vec<_> = gadgets.iter().flatten().map(String::as_str).filter(|name| !name.is_empty()).collect();
        names.sort_unstable();
        names.dedup();
        let names = FIXED.split(' ').chain(names.into_iter().take(GADGET_SOUNDS));
        let clips: FxHashMap<_, _> = names.filter_map(|name| Some((name.to_owned(), read_clip(name)?))).collect();
        let mut traps =
            layout.gadgets.iter().zip(&gadgets).filter(|(gadget, _)| matches!(gadget.effect(), Effect::Trap { .. }));
        Self { has_traps_sounds: traps.all(|(_, [name, _])| clips.contains_key(name)), clips, gadgets }
    }

    /// Empty where NeoLemmix is silent. `None` where it has no say.
    fn name_for(&self, cue: Cue) -> Option<&str> {
        let event = match cue {
            Cue::Event(event) => event,
            Cue::Refused(..) => return Some("assignfail"),
            Cue::SkillChosen { .. } => return None,
            Cue::Clicked | Cue::EnoughSaved | Cue::TooFewLeft => return Some(""),
        };
        Some(match event {
            Event::LetsGo => "letsgo",
            Event::HatchesOpen => "door",
            Event::Assigned(..) => "mousepre",
            Event::BricksRunningOut(_) => "ting",
            Event::HitSteel(_) => "dink",
            Event::Disarming(_) => "wrench",
            Event::StartedSwimming(_) => "splash",
            Event::OhNo(_) => "ohno",
            Event::Fated(_, Fate::Splatted) => "splat",
            Event::Fated(_, Fate::Burned) => "fire",
            Event::Fated(_, Fate::Drowned) => "glug",
            Event::Fated(_, Fate::Exploded | Fate::Petrified) => "explode",
            Event::Fated(_, Fate::LeftTheMap) => "die",
            Event::Fated(_, Fate::Saved) if self.clips.contains_key("yippee") => "yippee",
            Event::Fated(_, Fate::Saved) => "boing",
            Event::Fated(_, Fate::Trapped) if !self.has_traps_sounds => return None,
            Event::PickedUp(..) => "oing2",
            Event::EnteredPortal(_) => "portal",
            Event::GainedAbility(_) => "skill_add",
            Event::LostAbilities(_) => "skill_remove",
            Event::Became(_, Nature::Neutral) => "neutralize",
            Event::Became(_, Nature::Normal) => "deneutralize",
            Event::Became(_, Nature::Zombie) => "zombie",
            Event::TimeUp => "timeup",
            Event::GadgetFired(number) => &self.gadgets.get(number)?[0],
            Event::GadgetExhausted(number) => &self.gadgets.get(number)?[1],
            Event::TalismanEarned(_) | Event::OvertimeStarts => return None,
            _ => "",
        })
    }
}

pub fn play(files: Arc<EffectFiles>) -> impl Effects + Clone + Sync {
    Playing { files, clips: Clips::default() }
}

#[derive(Clone)]
struct Playing {
    files: Arc<EffectFiles>,
    clips: Clips,
}

impl Effects for Playing {
    fn answer(&mut self, cue: Cue) -> bool {
        match self.files.name_for(cue) {
            // An installation that has no sounds has all of ours, even for what NeoLemmix passes over in silence.
            Some("") => !self.files.clips.is_empty(),
            Some(name) if let Some(clip) = self.files.clips.get(name) => {
                self.clips.play(clip);
                true
            }
            _ => false,
        }
    }
}

impl Stream for Playing {
    fn add_to(&mut self, block: &mut [Sample]) -> bool {
        self.clips.add_to(block)
    }
}
