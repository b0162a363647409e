//! `--rules`, which several commands share.

use lemmus_library::{Level, OpenedReplay};

use crate::commands::output;

#[derive(clap::Args, Default)]
pub struct RulesArgs {
    /// Play DOS levels as the DOS program does, or as Lemmix 3 does, whatever a replay says
    #[arg(long, value_parser = ["dos-program", "lemmix"], ignore_case = true)]
    rules: Option<String>,
}

impl RulesArgs {
    pub fn are_chosen(&self) -> bool {
        self.rules.is_some()
    }

    /// The level under the chosen rules, with a warning if they are not its game's.
    pub fn for_level(&self, level: Level) -> Level {
        let (level, warning) = self.apply(level);
        if let Some(warning) = warning {
            output::warn_of(&level.entry.id, warning);
        }
        level
    }

    /// The same for a replay, which keeps the warning with its others.
    pub fn for_replay(&self, OpenedReplay { level, replay, mut warnings }: OpenedReplay) -> OpenedReplay {
        let (level, warning) = self.apply(level);
        warnings.extend(warning);
        OpenedReplay { level, replay, warnings }
    }

    fn apply(&self, level: Level) -> (Level, Option<String>) {
        let Some(program) = self.rules.as_deref().map(str::to_ascii_lowercase) else { return (level, None) };
        match level.as_in(&program) {
            Some(level) => (level, None),
            None => (
                level,
                Some(format!("--rules {program} is ignored, as it is only for the levels of DOS games and packs")),
            ),
        }
    }
}
