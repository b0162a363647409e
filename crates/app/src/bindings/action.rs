//! Everything that a key can do, in one table.

use eframe::egui::Key;
use lemmus_engine::Skill;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Skill(Skill),
    RateDown,
    RateUp,
    Nuke,
    Pause,
    Slow,
    Fast,
    Turbo,
    StepBack,
    StepForward,
    SecondBack,
    SecondForward,
    LeapBack,
    LeapForward,
    Rewind,
    LastAssignment,
    Restart,
    TakeOver,
    Insert,
    ReplayList,
    DeleteLast,
    Earlier,
    Later,
    FaceLeft,
    FaceRight,
    WalkersOnly,
    PreviousLemming,
    NextLemming,
    Assign,
    Ruler,
    Hint,
    WatchHint,
    Physics,
    Inspector,
    PreviousTurn,
    NextTurn,
    UntilChange,
    UntilDeath,
    ScrollLeft,
    ScrollRight,
    ScrollUp,
    ScrollDown,
    ZoomIn,
    ZoomOut,
    Menu,
    Help,
    Mute,
    FullScreen,
}

pub struct Listing {
    pub action: Action,
    /// Its name in the settings file.
    pub name: &'static str,
    pub description: &'static str,
    pub default_keys: &'static [Key],
}

const fn list(action: Action, name: &'static str, description: &'static str, keys: &'static [Key]) -> Listing {
    Listing { action, name, description, default_keys: keys }
}

const fn skill(skill: Skill, description: &'static str, keys: &'static [Key]) -> Listing {
    list(Action::Skill(skill), skill.name(), description, keys)
}

/// Under the headings of the help.
pub const GROUPS: [(&str, &[Listing]); 6] =
    [("Time", TIME), ("Aim", AIM), ("Replay", REPLAY), ("Skills", SKILLS), ("View", VIEW), ("Lab", LAB)];

const TIME: &[Listing] = &[
    list(Action::Pause, "pause", "Pause", &[Key::Space]),
    list(Action::Slow, "slow", "Slow motion", &[Key::S]),
    list(Action::Fast, "fast", "Fast forward", &[Key::F]),
    list(Action::Turbo, "turbo", "Very fast forward", &[Key::G]),
    list(Action::Rewind, "rewind", "Rewind while held", &[Key::R]),
    list(Action::StepBack, "step-back", "Back a frame", &[Key::Comma]),
    list(Action::StepForward, "step-forward", "Forward a frame", &[Key::Period]),
    list(Action::SecondBack, "second-back", "Back a second", &[Key::OpenBracket]),
    list(Action::SecondForward, "second-forward", "Forward a second", &[Key::CloseBracket]),
    list(Action::LeapBack, "leap-back", "Back ten seconds", &[Key::PageUp]),
    list(Action::LeapForward, "leap-forward", "Forward ten seconds", &[Key::PageDown]),
    list(Action::LastAssignment, "last-assignment", "Back to the last assignment", &[Key::Backspace]),
    list(Action::Restart, "restart", "Restart, keeping the replay", &[Key::Home]),
];

const AIM: &[Listing] = &[
    list(Action::FaceLeft, "face-left", "Only those facing left", &[Key::A]),
    list(Action::FaceRight, "face-right", "Only those facing right", &[Key::D]),
    list(Action::WalkersOnly, "walkers-only", "Only walkers", &[Key::W]),
    list(Action::PreviousLemming, "previous-lemming", "Mark a lemming to the left", &[Key::J]),
    list(Action::NextLemming, "next-lemming", "Mark a lemming to the right", &[Key::K]),
    list(Action::Assign, "assign", "Give the skill to the marked one", &[Key::Enter]),
    list(Action::Ruler, "ruler", "Ruler for fatal falls", &[Key::U]),
    list(Action::Hint, "hint", "Hint from here", &[Key::Questionmark, Key::Slash]),
    list(Action::WatchHint, "watch-hint", "Watch the hint's whole win", &[Key::F2]),
];

const LAB: &[Listing] = &[
    list(Action::Physics, "physics", "Clear physics", &[Key::V]),
    list(Action::Inspector, "inspector", "Inspector", &[Key::Y]),
    list(Action::PreviousTurn, "previous-turn", "Back one lemming's turn", &[Key::Semicolon]),
    list(Action::NextTurn, "next-turn", "Forward one lemming's turn", &[Key::Quote]),
    list(Action::UntilChange, "until-change", "Run until it turns or changes", &[Key::Backslash]),
    list(Action::UntilDeath, "until-death", "Run until anyone dies", &[Key::End]),
];

const REPLAY: &[Listing] = &[
    list(Action::TakeOver, "take-over", "Take over from the replay", &[Key::C]),
    list(Action::Insert, "insert", "Insert: keep later assignments", &[Key::I]),
    list(Action::ReplayList, "replay-list", "Replay list", &[Key::L]),
    list(Action::DeleteLast, "delete-last", "Delete the last assignment", &[Key::Delete]),
    list(Action::Earlier, "earlier", "Last assignment a frame earlier", &[Key::O]),
    list(Action::Later, "later", "Last assignment a frame later", &[Key::P]),
];

const SKILLS: &[Listing] = &[
    skill(Skill::Climber, "Climber", &[Key::Num1]),
    skill(Skill::Floater, "Floater", &[Key::Num2]),
    skill(Skill::Bomber, "Bomber", &[Key::Num3]),
    skill(Skill::Blocker, "Blocker", &[Key::Num4]),
    skill(Skill::Builder, "Builder", &[Key::Num5]),
    skill(Skill::Basher, "Basher", &[Key::Num6]),
    skill(Skill::Miner, "Miner", &[Key::Num7]),
    skill(Skill::Digger, "Digger", &[Key::Num8]),
    skill(Skill::Platformer, "Platformer", &[Key::Num9]),
    skill(Skill::Cuber, "Cuber", &[Key::Num0]),
    skill(Skill::Walker, "Walker", &[Key::Q]),
    skill(Skill::Jumper, "Jumper", &[Key::E]),
    skill(Skill::Runner, "Runner", &[Key::T]),
    skill(Skill::Batter, "Batter", &[Key::B]),
    skill(Skill::Shimmier, "Shimmier", &[]),
    skill(Skill::Slider, "Slider", &[]),
    skill(Skill::Swimmer, "Swimmer", &[]),
    skill(Skill::Glider, "Glider", &[]),
    skill(Skill::Disarmer, "Disarmer", &[]),
    skill(Skill::Stoner, "Stoner", &[]),
    skill(Skill::Stacker, "Stacker", &[]),
    skill(Skill::Laserer, "Laserer", &[]),
    skill(Skill::Fencer, "Fencer", &[]),
    skill(Skill::Cloner, "Cloner", &[]),
    list(Action::RateDown, "rate-down", "Release more slowly", &[Key::Minus]),
    list(Action::RateUp, "rate-up", "Release faster", &[Key::Plus, Key::Equals]),
    list(Action::Nuke, "nuke", "Nuke (press twice)", &[Key::N]),
];

const VIEW: &[Listing] = &[
    list(Action::ScrollLeft, "scroll-left", "Scroll left", &[Key::ArrowLeft]),
    list(Action::ScrollRight, "scroll-right", "Scroll right", &[Key::ArrowRight]),
    list(Action::ScrollUp, "scroll-up", "Scroll up", &[Key::ArrowUp]),
    list(Action::ScrollDown, "scroll-down", "Scroll down", &[Key::ArrowDown]),
    list(Action::ZoomIn, "zoom-in", "Zoom in", &[Key::Z]),
    list(Action::ZoomOut, "zoom-out", "Zoom out", &[Key::X]),
    list(Action::Menu, "menu", "Menu", &[Key::Escape]),
    list(Action::Help, "help", "Help", &[Key::F1, Key::H]),
    list(Action::Mute, "mute", "Mute", &[Key::M]),
    list(Action::FullScreen, "full-screen", "Full screen", &[Key::F11]),
];

pub(super) fn listings() -> impl Iterator<Item = &'static Listing> {
    GROUPS.into_iter().flat_map(|(_, listings)| listings)
}

impl Action {
    /// No panel has more than one kind of bomb, so they share a key.
    pub fn choosing(skill: Skill) -> Self {
        Self::Skill(if matches!(skill, Skill::Imploder | Skill::Exploder) { Skill::Bomber } else { skill })
    }

    pub fn listing(self) -> &'static Listing {
        listings().find(|listing| listing.action == self).expect("every action is listed")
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
