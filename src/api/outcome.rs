/// How a replay ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether the level's rules count it as a win.
    pub won: bool,
    /// How many lemmings were saved.
    pub saved: u32,
    /// How many the level asks for.
    pub required: u32,
    /// The number of the last frame.
    pub frames: u32,
    /// How many assignments were accepted.
    pub skills: u32,
    /// The frame in which the last lemming was saved, if any was.
    pub last_rescue: Option<u32>,
    /// The `ID`s of the level's talismans that it earns.
    pub talismans: Vec<u64>,
    /// Reasons to doubt it: the level has changed since, say, or the commands stop fitting it.
    pub warnings: Vec<String>,
}
