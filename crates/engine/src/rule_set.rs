//! Which rules something is played by, in the words that files use.

use std::sync::Arc;

use crate::Lineup;

/// A rule set with its switches. Only the rule set itself knows what they mean.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RuleSet {
    pub name: &'static str,
    /// The quirks that are on, in the rule set's own order. `None` if it has no quirks to choose from.
    pub quirks: Option<Vec<&'static str>>,
    /// How many frames the clock does not count, under a quirk that grants any.
    pub pause_credit: u8,
    /// Who plays, unless it is single play.
    pub lineup: Option<Arc<Lineup>>,
}

impl RuleSet {
    /// A rule set with nothing to choose.
    pub const fn plain(name: &'static str) -> Self {
        Self { name, quirks: None, pause_credit: 0, lineup: None }
    }

    pub fn with_lineup(self, lineup: Lineup) -> Self {
        Self { lineup: Some(lineup.into()), ..self }
    }

    pub fn without_lineup(&self) -> Self {
        Self { lineup: None, ..self.clone() }
    }

    pub fn team_count(&self) -> u8 {
        self.lineup.as_ref().map_or(1, |lineup| lineup.team_count())
    }

    /// Whether several teams play. There is then nothing to win or to solve.
    pub fn is_battle(&self) -> bool {
        self.team_count() > 1
    }

    pub fn quirks(&self) -> &[&'static str] {
        self.quirks.as_deref().unwrap_or_default()
    }

    /// The same rules with only the quirks that pass a test.
    pub fn keeping(&self, is_on: impl Fn(&str) -> bool) -> Self {
        let quirks = self.quirks.as_ref().map(|quirks| quirks.iter().copied().filter(|quirk| is_on(quirk)).collect());
        Self { quirks, ..self.clone() }
    }
}
