//! Which rules something is played by, in the words that files use.

/// A rule set with its switches. Only the rule set itself knows what they mean.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RuleSet {
    pub name: &'static str,
    /// The quirks that are on, in the rule set's own order. `None` if it has no quirks to choose from.
    pub quirks: Option<Vec<&'static str>>,
    /// How many frames the clock does not count, under a quirk that grants any.
    pub pause_credit: u8,
}

impl RuleSet {
    /// A rule set with nothing to choose.
    pub const fn plain(name: &'static str) -> Self {
        Self { name, quirks: None, pause_credit: 0 }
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
