//! Everything that a key can do.

use eframe::egui::Key;
use lemmus_engine::Skill;
use strum::{Display, EnumIter, IntoEnumIterator, IntoStaticStr};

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
    RateDown,
    RateUp,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter)]
pub enum Group {
    Time,
    Aim,
    Replay,
    Skills,
    View,
    Lab,
}

pub struct ActionFacts {
    pub group: Group,
    pub description: &'static str,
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

    pub fn listing(self) -> ActionFacts {
        let (group, description, default_keys): (_, _, &[Key]) = match self {
            Self::Pause => (Group::Time, "Pause", &[Key::Space]),
            Self::Slow => (Group::Time, "Slow motion", &[Key::S]),
            Self::Fast => (Group::Time, "Fast forward", &[Key::F]),
            Self::Turbo => (Group::Time, "Very fast forward", &[Key::G]),
            Self::Rewind => (Group::Time, "Rewind while held", &[Key::R]),
            Self::StepBack => (Group::Time, "Back a frame", &[Key::Comma]),
            Self::StepForward => (Group::Time, "Forward a frame", &[Key::Period]),
            Self::SecondBack => (Group::Time, "Back a second", &[Key::OpenBracket]),
            Self::SecondForward => (Group::Time, "Forward a second", &[Key::CloseBracket]),
            Self::LeapBack => (Group::Time, "Back ten seconds", &[Key::PageUp]),
            Self::LeapForward => (Group::Time, "Forward ten seconds", &[Key::PageDown]),
            Self::LastAssignment => (Group::Time, "Back to the last assignment", &[Key::Backspace]),
            Self::Restart => (Group::Time, "Restart, keeping the replay", &[Key::Home]),
            Self::FaceLeft => (Group::Aim, "Only those facing left", &[Key::A]),
            Self::FaceRight => (Group::Aim, "Only those facing right", &[Key::D]),
            Self::WalkersOnly => (Group::Aim, "Only walkers", &[Key::W]),
            Self::UnskilledOnly => (Group::Aim, "Only those with no skill", &[Key::ShiftLeft]),
            Self::PreviousLemming => (Group::Aim, "Mark a lemming to the left", &[Key::J]),
            Self::NextLemming => (Group::Aim, "Mark a lemming to the right", &[Key::K]),
            Self::Assign => (Group::Aim, "Give the skill to the marked one", &[Key::Enter]),
            Self::Ruler => (Group::Aim, "Ruler for fatal falls", &[Key::U]),
            Self::Hint => (Group::Aim, "Hint from here", &[Key::Questionmark, Key::Slash]),
            Self::WatchHint => (Group::Aim, "Watch the hint's whole win", &[Key::F2]),
            Self::TakeOver => (Group::Replay, "Take over from the replay", &[Key::C]),
            Self::Insert => (Group::Replay, "Insert: keep later assignments", &[Key::I]),
            Self::ReplayList => (Group::Replay, "Replay list", &[Key::L]),
            Self::DeleteLast => (Group::Replay, "Delete the last assignment", &[Key::Delete]),
            Self::Earlier => (Group::Replay, "Last assignment a frame earlier", &[Key::O]),
            Self::Later => (Group::Replay, "Last assignment a frame later", &[Key::P]),
            Self::Skill(Skill::Shimmier) => (Group::Skills, "Shimmier", &[]),
            Self::Skill(Skill::Slider) => (Group::Skills, "Slider", &[]),
            Self::Skill(Skill::Swimmer) => (Group::Skills, "Swimmer", &[]),
            Self::Skill(Skill::Glider) => (Group::Skills, "Glider", &[]),
            Self::Skill(Skill::Disarmer) => (Group::Skills, "Disarmer", &[]),
            Self::Skill(Skill::Stoner) => (Group::Skills, "Stoner", &[]),
            Self::Skill(Skill::Stacker) => (Group::Skills, "Stacker", &[]),
            Self::Skill(Skill::Laserer) => (Group::Skills, "Laserer", &[]),
            Self::Skill(Skill::Fencer) => (Group::Skills, "Fencer", &[]),
            Self::Skill(Skill::Cloner) => (Group::Skills, "Cloner", &[]),
            Self::RateDown => (Group::Skills, "Release more slowly", &[Key::Minus]),
            Self::RateUp => (Group::Skills, "Release faster", &[Key::Plus, Key::Equals]),
            Self::Nuke => (Group::Skills, "Nuke (press twice)", &[Key::N]),
            Self::Skill(Skill::Climber) => (Group::Skills, "Climber", &[Key::Num1]),
            Self::Skill(Skill::Floater) => (Group::Skills, "Floater", &[Key::Num2]),
            Self::Skill(Skill::Bomber | Skill::Imploder | Skill::Exploder) => (Group::Skills, "Bomber", &[Key::Num3]),
            Self::Skill(Skill::Blocker) => (Group::Skills, "Blocker", &[Key::Num4]),
            Self::Skill(Skill::Builder) => (Group::Skills, "Builder", &[Key::Num5]),
            Self::Skill(Skill::Basher) => (Group::Skills, "Basher", &[Key::Num6]),
            Self::Skill(Skill::Miner) => (Group::Skills, "Miner", &[Key::Num7]),
            Self::Skill(Skill::Digger) => (Group::Skills, "Digger", &[Key::Num8]),
            Self::Skill(Skill::Platformer) => (Group::Skills, "Platformer", &[Key::Num9]),
            Self::Skill(Skill::Cuber) => (Group::Skills, "Cuber", &[Key::Num0]),
            Self::Skill(Skill::Walker) => (Group::Skills, "Walker", &[Key::Q]),
            Self::Skill(Skill::Jumper) => (Group::Skills, "Jumper", &[Key::E]),
            Self::Skill(Skill::Runner) => (Group::Skills, "Runner", &[Key::T]),
            Self::Skill(Skill::Batter) => (Group::Skills, "Batter", &[Key::B]),
            Self::ScrollLeft => (Group::View, "Scroll left", &[Key::ArrowLeft]),
            Self::ScrollRight => (Group::View, "Scroll right", &[Key::ArrowRight]),
            Self::ScrollUp => (Group::View, "Scroll up", &[Key::ArrowUp]),
            Self::ScrollDown => (Group::View, "Scroll down", &[Key::ArrowDown]),
            Self::ZoomIn => (Group::View, "Zoom in", &[Key::Z]),
            Self::ZoomOut => (Group::View, "Zoom out", &[Key::X]),
            Self::Chat => (Group::View, "Chat, in a match", &[Key::F3]),
            Self::Menu => (Group::View, "Menu", &[Key::Escape]),
            Self::Help => (Group::View, "Help", &[Key::F1, Key::H]),
            Self::Mute => (Group::View, "Mute", &[Key::M]),
            Self::FullScreen => (Group::View, "Full screen", &[Key::F11]),
            Self::Physics => (Group::Lab, "Clear physics", &[Key::V]),
            Self::Inspector => (Group::Lab, "Inspector", &[Key::Y]),
            Self::PreviousTurn => (Group::Lab, "Back one lemming's turn", &[Key::Semicolon]),
            Self::NextTurn => (Group::Lab, "Forward one lemming's turn", &[Key::Quote]),
            Self::UntilChange => (Group::Lab, "Run until it turns or changes", &[Key::Backslash]),
            Self::UntilDeath => (Group::Lab, "Run until anyone dies", &[Key::End]),
        };
        ActionFacts { group, description, default_keys }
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
