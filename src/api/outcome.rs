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
    /// The teams of a battle, the best first. The numbers above are then those of the first team in order of colours.
    pub teams: Vec<Team>,
    /// Reasons to doubt it: the level has changed since, say, or the commands stop fitting it.
    pub warnings: Vec<String>,
}

/// How a team of a battle has done.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Team {
    /// From 1. Teams of equal score share a place.
    pub place: u32,
    /// Such as `red`.
    pub colour: &'static str,
    /// Their names.
    pub players: Vec<String>,
    /// Before any handicap.
    pub points: u32,
}

impl Team {
    pub(super) fn all_of(game: &lemmus_engine::Game) -> Vec<Self> {
        let Some((battle, lineup)) = game.battle().zip(game.lineup()) else { return Vec::new() };
        let team = |score: &lemmus_engine::TeamScore| Self {
            place: battle.place_of(score) as u32,
            colour: score.colour.name(),
            players: lineup.players_of(score.team).map(|player| player.name.clone()).collect(),
            points: score.points,
        };
        battle.ranking().iter().map(team).collect()
    }
}
