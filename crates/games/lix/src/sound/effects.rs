//! Which of Lix's files sounds for what.

use std::collections::HashMap;
use std::sync::Arc;

use lemmus_engine::{Event, Fate};
use lemmus_files::{Error, Files};
use lemmus_library::sound::{Clip, Clips, Cue, Effects, Sample, Stream};
use lemmus_sound_files::read_clip;
use strum::{AsRefStr, VariantArray};

/// Each is named as its file is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, AsRefStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Effect {
    LetsGo,
    Hatch,
    Panel,
    PanelEm,
    Assign,
    Replay,
    Brick,
    Steel,
    Climber,
    Ouch,
    BatHit,
    BatMiss,
    Pop,
    Nuke,
    Overtime,
    Splat,
    Fire,
    Water,
    Oblivion,
    Goal,
    Yippie,
    CantWin,
}

impl Effect {
    fn of(cue: Cue, follows_click: bool) -> Option<Self> {
        Some(match cue {
            Cue::SkillChosen { is_used_up: false } => Self::Panel,
            Cue::SkillChosen { is_used_up: true } => Self::PanelEm,
            Cue::EnoughSaved => Self::Yippie,
            Cue::TooFewLeft => Self::CantWin,
            Cue::Event(Event::LetsGo) => Self::LetsGo,
            Cue::Event(Event::HatchesOpen) => Self::Hatch,
            Cue::Event(Event::Assigned(..)) if follows_click => Self::Assign,
            Cue::Event(Event::Assigned(..)) => Self::Replay,
            Cue::Event(Event::BricksRunningOut(_)) => Self::Brick,
            Cue::Event(Event::HitSteel(_)) => Self::Steel,
            Cue::Event(Event::CaughtWall(_)) => Self::Climber,
            Cue::Event(Event::Stunned(_)) => Self::Ouch,
            Cue::Event(Event::Batted { hit: true }) => Self::BatHit,
            Cue::Event(Event::Batted { hit: false }) => Self::BatMiss,
            Cue::Event(Event::OvertimeStarts) => Self::Overtime,
            Cue::Event(Event::Nuked) => Self::Nuke,
            Cue::Event(Event::Fated(_, Fate::Exploded | Fate::Imploded)) => Self::Pop,
            Cue::Event(Event::Fated(_, Fate::Splatted | Fate::Trapped)) => Self::Splat,
            Cue::Event(Event::Fated(_, Fate::Burned)) => Self::Fire,
            Cue::Event(Event::Fated(_, Fate::Drowned)) => Self::Water,
            Cue::Event(Event::Fated(_, Fate::LeftTheMap)) => Self::Oblivion,
            Cue::Event(Event::Fated(_, Fate::Saved)) => Self::Goal,
            _ => return None,
        })
    }
}

/// The effects that a copy of Lix has.
#[derive(Debug, Default)]
pub struct EffectFiles {
    clips: HashMap<Effect, Clip>,
    pub problems: Vec<Error>,
}

impl EffectFiles {
    /// Each comes from the first folder that has it.
    pub fn read(folders: &[Files]) -> Self {
        let mut files = Self::default();
        for &effect in Effect::VARIANTS {
            let path = format!("data/sound/{}.ogg", effect.as_ref());
            match folders.iter().find(|folder| folder.contains(&path)).map(|folder| folder.parse(&path, read_clip)) {
                Some(Ok(clip)) => _ = files.clips.insert(effect, clip),
                Some(Err(problem)) => files.problems.push(problem),
                None => {}
            }
        }
        files
    }
}

pub fn play(files: Arc<EffectFiles>) -> impl Effects + Clone + Sync {
    Playing { files, clips: Clips::default(), follows_click: false }
}

#[derive(Clone)]
struct Playing {
    files: Arc<EffectFiles>,
    clips: Clips,
    follows_click: bool,
}

impl Effects for Playing {
    fn answer(&mut self, cue: Cue) -> bool {
        let follows_click = std::mem::replace(&mut self.follows_click, cue == Cue::Clicked);
        // A copy that has none of Lix's sounds has all of ours, even for what Lix passes over in silence.
        let Some(effect) = Effect::of(cue, follows_click) else { return !self.files.clips.is_empty() };
        let Some(clip) = self.files.clips.get(&effect) else { return false };
        self.clips.play(clip);
        true
    }
}

impl Stream for Playing {
    fn add_to(&mut self, block: &mut [Sample]) -> bool {
        self.clips.add_to(block)
    }
}
