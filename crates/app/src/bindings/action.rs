//! Everything that a key can do.

use eframe::egui::Key;
use lemmus_engine::Skill;
use lemmus_words::{message, say};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::words::skill_name;

/// In the order of the help. The settings file spells the names as `step-back`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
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
pub enum Group {
    Time,
    Aim,
    Replay,
    Skills,
    View,
    Lab,
}

impl Group {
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
    pub group: Group,
    pub default_keys: &'static [Key],
}

impl Action {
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
            Self::Pause => (Group::Time, &[Key::Space]),
            Self::Slow => (Group::Time, &[Key::S]),
            Self::Fast => (Group::Time, &[Key::F]),
            Self::Turbo => (Group::Time, &[Key::G]),
            Self::Rewind => (Group::Time, &[Key::R]),
            Self::StepBack => (Group::Time, &[Key::Comma]),
            Self::StepForward => (Group::Time, &[Key::Period]),
            Self::SecondBack => (Group::Time, &[Key::OpenBracket]),
            Self::SecondForward => (Group::Time, &[Key::CloseBracket]),
            Self::LeapBack => (Group::Time, &[Key::PageUp]),
            Self::LeapForward => (Group::Time, &[Key::PageDown]),
            Self::LastAssignment => (Group::Time, &[Key::Backspace]),
            Self::Restart => (Group::Time, &[Key::Home]),
            Self::FaceLeft => (Group::Aim, &[Key::A]),
            Self::FaceRight => (Group::Aim, &[Key::D]),
            Self::WalkersOnly => (Group::Aim, &[Key::W]),
            Self::UnskilledOnly => (Group::Aim, &[Key::ShiftLeft]),
            Self::PreviousLemming => (Group::Aim, &[Key::J]),
            Self::NextLemming => (Group::Aim, &[Key::K]),
            Self::Assign => (Group::Aim, &[Key::Enter]),
            Self::Ruler => (Group::Aim, &[Key::U]),
            Self::Hint => (Group::Aim, &[Key::Questionmark, Key::Slash]),
            Self::WatchHint => (Group::Aim, &[Key::F2]),
            Self::TakeOver => (Group::Replay, &[Key::C]),
            Self::Insert => (Group::Replay, &[Key::I]),
            Self::ReplayList => (Group::Replay, &[Key::L]),
            Self::DeleteLast => (Group::Replay, &[Key::Delete]),
            Self::Earlier => (Group::Replay, &[Key::O]),
            Self::Later => (Group::Replay, &[Key::P]),
            Self::RateDown => (Group::Skills, &[Key::Minus]),
            Self::RateUp => (Group::Skills, &[Key::Plus, Key::Equals]),
            Self::RateLeast => (Group::Skills, &[Key::F7]),
            Self::RateMost => (Group::Skills, &[Key::F8]),
            Self::PreviousSkill | Self::NextSkill => (Group::Skills, &[]),
            Self::Nuke => (Group::Skills, &[Key::N]),
            Self::Skill(Skill::Climber) => (Group::Skills, &[Key::Num1]),
            Self::Skill(Skill::Floater) => (Group::Skills, &[Key::Num2]),
            Self::Skill(Skill::Bomber | Skill::Imploder | Skill::Exploder) => (Group::Skills, &[Key::Num3]),
            Self::Skill(Skill::Blocker) => (Group::Skills, &[Key::Num4]),
            Self::Skill(Skill::Builder) => (Group::Skills, &[Key::Num5]),
            Self::Skill(Skill::Basher) => (Group::Skills, &[Key::Num6]),
            Self::Skill(Skill::Miner) => (Group::Skills, &[Key::Num7]),
            Self::Skill(Skill::Digger) => (Group::Skills, &[Key::Num8]),
            Self::Skill(Skill::Platformer) => (Group::Skills, &[Key::Num9]),
            Self::Skill(Skill::Cuber) => (Group::Skills, &[Key::Num0]),
            Self::Skill(Skill::Walker) => (Group::Skills, &[Key::Q]),
            Self::Skill(Skill::Jumper) => (Group::Skills, &[Key::E]),
            Self::Skill(Skill::Runner) => (Group::Skills, &[Key::T]),
            Self::Skill(Skill::Batter) => (Group::Skills, &[Key::B]),
            Self::Skill(_) => (Group::Skills, &[]),
            Self::ScrollLeft => (Group::View, &[Key::ArrowLeft]),
            Self::ScrollRight => (Group::View, &[Key::ArrowRight]),
            Self::ScrollUp => (Group::View, &[Key::ArrowUp]),
            Self::ScrollDown => (Group::View, &[Key::ArrowDown]),
            Self::ZoomIn => (Group::View, &[Key::Z]),
            Self::ZoomOut => (Group::View, &[Key::X]),
            Self::Chat => (Group::View, &[Key::F3]),
            Self::Menu => (Group::View, &[Key::Escape]),
            Self::Help => (Group::View, &[Key::F1, Key::H]),
            Self::Mute => (Group::View, &[Key::M]),
            Self::FullScreen => (Group::View, &[Key::F11]),
            Self::Physics => (Group::Lab, &[Key::V]),
            Self::Inspector => (Group::Lab, &[Key::Y]),
            Self::PreviousTurn => (Group::Lab, &[Key::Semicolon]),
            Self::NextTurn => (Group::Lab, &[Key::Quote]),
            Self::UntilChange => (Group::Lab, &[Key::Backslash]),
            Self::UntilDeath => (Group::Lab, &[Key::End]),
        };
        ActionFacts { group, default_keys }
    }

    /// Whether holding its key or button does it again and again.
    pub fn repeats(self) -> bool {
        use Action::*;
        self.nudges_time() || matches!(self, RateDown | RateUp | PreviousLemming | NextLemming | ZoomIn | ZoomOut)
    }

    pub fn winds_back(self) -> bool {
        use Action::*;
        matches!(self, PreviousTurn | StepBack | SecondBack | LeapBack | Rewind | LastAssignment | Restart)
    }

    fn nudges_time(self) -> bool {
        use Action::*;
        matches!(self, StepBack | StepForward | SecondBack | SecondForward | LeapBack | LeapForward | Earlier | Later)
            || matches!(self, PreviousTurn | NextTurn)
    }
}
