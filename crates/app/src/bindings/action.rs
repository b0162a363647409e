//! Everything that a key can do.

use eframe::egui::Key;
use lemmus_engine::Skill;
use lemmus_words::{message, say};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::words::skill_name;

/// In the order of the help. The settings file spells the names as `step-back`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum KeyAction {
    #[strum(disabled)]
    Skill(Skill),
    Pause,
    Slow,
    Fast,
    Turbo,
    Rewind,
    StepBack,
    StepForward,
    SecondBack,
    SecondForward,
    LeapBack,
    LeapForward,
    LastAssignment,
    Restart,
    FaceLeft,
    FaceRight,
    WalkersOnly,
    UnskilledOnly,
    PreviousLemming,
    NextLemming,
    Assign,
    Ruler,
    Hint,
    WatchHint,
    TakeOver,
    Insert,
    ReplayList,
    DeleteLast,
    Earlier,
    Later,
    PreviousSkill,
    NextSkill,
    RateDown,
    RateUp,
    RateLeast,
    RateMost,
    Nuke,
    ScrollLeft,
    ScrollRight,
    ScrollUp,
    ScrollDown,
    ZoomIn,
    ZoomOut,
    Chat,
    Menu,
    Help,
    Mute,
    FullScreen,
    Physics,
    Inspector,
    PreviousTurn,
    NextTurn,
    UntilChange,
    UntilDeath,
}

/// The headings of the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum KeyGroup {
    Time,
    Aim,
    Replay,
    Skills,
    View,
    Lab,
}

impl KeyGroup {
    pub fn heading(self) -> String {
        match self {
            Self::Time => say!("keys-group-time"),
            Self::Aim => say!("keys-group-aim"),
            Self::Replay => say!("common-replay"),
            Self::Skills => say!("common-skills"),
            Self::View => say!("keys-group-view"),
            Self::Lab => say!("keys-group-lab"),
        }
    }
}

pub struct ActionFacts {
    pub group: KeyGroup,
    pub default_keys: &'static [Key],
}

impl KeyAction {
    /// The skills come first, in the order of their usual keys.
    pub fn all() -> impl Iterator<Item = Self> {
        let mut skills = Skill::ALL.map(Self::choosing).to_vec();
        skills.sort_by_key(|action| (action.listing().default_keys.is_empty(), action.listing().default_keys));
        skills.dedup();
        skills.into_iter().chain(Self::iter())
    }

    /// No panel has more than one kind of bomb, so they share a key.
    pub fn choosing(skill: Skill) -> Self {
        Self::Skill(if matches!(skill, Skill::Imploder | Skill::Exploder) { Skill::Bomber } else { skill })
    }

    /// Its name in the settings file.
    pub fn name(self) -> &'static str {
        if let Self::Skill(skill) = self { skill.name() } else { self.into() }
    }

    pub fn description(self) -> String {
        match self {
            Self::Skill(skill) => skill_name(skill),
            _ => message(&format!("action-{}", self.name()), &[]),
        }
    }

    pub fn listing(self) -> ActionFacts {
        let (group, default_keys): (_, &[Key]) = match self {
            Self::Pause => (KeyGroup::Time, &[Key::Space]),
            Self::Slow => (KeyGroup::Time, &[Key::S]),
            Self::Fast => (KeyGroup::Time, &[Key::F]),
            Self::Turbo => (KeyGroup::Time, &[Key::G]),
            Self::Rewind => (KeyGroup::Time, &[Key::R]),
            Self::StepBack => (KeyGroup::Time, &[Key::Comma]),
            Self::StepForward => (KeyGroup::Time, &[Key::Period]),
            Self::SecondBack => (KeyGroup::Time, &[Key::OpenBracket]),
            Self::SecondForward => (KeyGroup::Time, &[Key::CloseBracket]),
            Self::LeapBack => (KeyGroup::Time, &[Key::PageUp]),
            Self::LeapForward => (KeyGroup::Time, &[Key::PageDown]),
            Self::LastAssignment => (KeyGroup::Time, &[Key::Backspace]),
            Self::Restart => (KeyGroup::Time, &[Key::Home]),
            Self::FaceLeft => (KeyGroup::Aim, &[Key::A]),
            Self::FaceRight => (KeyGroup::Aim, &[Key::D]),
            Self::WalkersOnly => (KeyGroup::Aim, &[Key::W]),
            Self::UnskilledOnly => (KeyGroup::Aim, &[Key::ShiftLeft]),
            Self::PreviousLemming => (KeyGroup::Aim, &[Key::J]),
            Self::NextLemming => (KeyGroup::Aim, &[Key::K]),
            Self::Assign => (KeyGroup::Aim, &[Key::Enter]),
            Self::Ruler => (KeyGroup::Aim, &[Key::U]),
            Self::Hint => (KeyGroup::Aim, &[Key::Questionmark, Key::Slash]),
            Self::WatchHint => (KeyGroup::Aim, &[Key::F2]),
            Self::TakeOver => (KeyGroup::Replay, &[Key::C]),
            Self::Insert => (KeyGroup::Replay, &[Key::I]),
            Self::ReplayList => (KeyGroup::Replay, &[Key::L]),
            Self::DeleteLast => (KeyGroup::Replay, &[Key::Delete]),
            Self::Earlier => (KeyGroup::Replay, &[Key::O]),
            Self::Later => (KeyGroup::Replay, &[Key::P]),
            Self::RateDown => (KeyGroup::Skills, &[Key::Minus]),
            Self::RateUp => (KeyGroup::Skills, &[Key::Plus, Key::Equals]),
            Self::RateLeast => (KeyGroup::Skills, &[Key::F7]),
            Self::RateMost => (KeyGroup::Skills, &[Key::F8]),
            Self::PreviousSkill | Self::NextSkill => (KeyGroup::Skills, &[]),
            Self::Nuke => (KeyGroup::Skills, &[Key::N]),
            Self::Skill(Skill::Climber) => (KeyGroup::Skills, &[Key::Num1]),
            Self::Skill(Skill::Floater) => (KeyGroup::Skills, &[Key::Num2]),
            Self::Skill(Skill::Bomber | Skill::Imploder | Skill::Exploder) => (KeyGroup::Skills, &[Key::Num3]),
            Self::Skill(Skill::Blocker) => (KeyGroup::Skills, &[Key::Num4]),
            Self::Skill(Skill::Builder) => (KeyGroup::Skills, &[Key::Num5]),
            Self::Skill(Skill::Basher) => (KeyGroup::Skills, &[Key::Num6]),
            Self::Skill(Skill::Miner) => (KeyGroup::Skills, &[Key::Num7]),
            Self::Skill(Skill::Digger) => (KeyGroup::Skills, &[Key::Num8]),
            Self::Skill(Skill::Platformer) => (KeyGroup::Skills, &[Key::Num9]),
            Self::Skill(Skill::Cuber) => (KeyGroup::Skills, &[Key::Num0]),
            Self::Skill(Skill::Walker) => (KeyGroup::Skills, &[Key::Q]),
            Self::Skill(Skill::Jumper) => (KeyGroup::Skills, &[Key::E]),
            Self::Skill(Skill::Runner) => (KeyGroup::Skills, &[Key::T]),
            Self::Skill(Skill::Batter) => (KeyGroup::Skills, &[Key::B]),
            Self::Skill(_) => (KeyGroup::Skills, &[]),
            Self::ScrollLeft => (KeyGroup::View, &[Key::ArrowLeft]),
            Self::ScrollRight => (KeyGroup::View, &[Key::ArrowRight]),
            Self::ScrollUp => (KeyGroup::View, &[Key::ArrowUp]),
            Self::ScrollDown => (KeyGroup::View, &[Key::ArrowDown]),
            Self::ZoomIn => (KeyGroup::View, &[Key::Z]),
            Self::ZoomOut => (KeyGroup::View, &[Key::X]),
            Self::Chat => (KeyGroup::View, &[Key::F3]),
            Self::Menu => (KeyGroup::View, &[Key::Escape]),
            Self::Help => (KeyGroup::View, &[Key::F1, Key::H]),
            Self::Mute => (KeyGroup::View, &[Key::M]),
            Self::FullScreen => (KeyGroup::View, &[Key::F11]),
            Self::Physics => (KeyGroup::Lab, &[Key::V]),
            Self::Inspector => (KeyGroup::Lab, &[Key::Y]),
            Self::PreviousTurn => (KeyGroup::Lab, &[Key::Semicolon]),
            Self::NextTurn => (KeyGroup::Lab, &[Key::Quote]),
            Self::UntilChange => (KeyGroup::Lab, &[Key::Backslash]),
            Self::UntilDeath => (KeyGroup::Lab, &[Key::End]),
        };
        ActionFacts { group, default_keys }
    }

    /// Whether holding its key or button does it again and again.
    pub fn repeats(self) -> bool {
        use KeyAction::*;
        matches!(self, StepBack | StepForward | SecondBack | SecondForward | LeapBack | LeapForward | Earlier | Later)
            || matches!(self, PreviousTurn | NextTurn | PreviousLemming | NextLemming)
            || matches!(self, RateDown | RateUp | ZoomIn | ZoomOut)
    }

    pub fn winds_back(self) -> bool {
        use KeyAction::*;
        matches!(self, PreviousTurn | StepBack | SecondBack | LeapBack | Rewind | LastAssignment | Restart)
    }
}
