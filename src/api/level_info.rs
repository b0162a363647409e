use lemmus_library::LevelEntry;

/// What a list shows of a level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelInfo {
    /// Such as `original/fun/1`. No two in a library are the same.
    pub id: String,
    /// As its author wrote it.
    pub title: String,
    /// Empty if the level names none.
    pub author: String,
    /// The name of its rule set: `dos`, `lix` or `neo` so far.
    pub rules: &'static str,
    /// How many lemmings it has.
    pub lemmings: u32,
    /// How many of them must be saved.
    pub required: u32,
    /// How many teams it is for. With more than one it is a battle, in which each has that many lemmings, and there is
    /// nothing to win or to solve.
    pub teams: u32,
}

impl LevelInfo {
    pub(super) fn of(entry: &LevelEntry) -> Self {
        Self {
            id: entry.id.clone(),
            title: entry.title.clone(),
            author: entry.author.clone(),
            rules: entry.rules.name,
            lemmings: entry.lemmings,
            required: entry.required,
            teams: entry.rules.team_count().into(),
        }
    }
}
