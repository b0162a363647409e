//! Levels in groups, as the browser lists them.

use lemmus_library::LevelEntry;

use crate::{Catalogue, Shell};

/// The levels of one rank.
pub struct Shelf<'a> {
    pub name: String,
    pub levels: Vec<&'a LevelEntry>,
}

impl Shelf<'_> {
    pub fn folder_and_name(&self) -> (&str, &str) {
        self.name.rsplit_once(SEPARATOR).unwrap_or(("", &self.name))
    }
}

const SEPARATOR: &str = " › ";

/// One game's levels, or with a search, those of every game that have all its words.
pub fn arrange<'a>(catalogue: &'a Catalogue, game: &str, search: &str) -> Vec<Shelf<'a>> {
    let search = search.to_lowercase();
    let is_searching = !search.trim().is_empty();
    let matches = |level: &LevelEntry| {
        let known = format!("{} {} {} {}", level.title, level.author, level.rank, level.id).to_lowercase();
        search.split_whitespace().all(|word| known.contains(word))
    };
    let levels: Vec<_> =
        catalogue.levels().filter(|level| if is_searching { matches(level) } else { level.game == game }).collect();
    let shelf = |levels: &[&'a LevelEntry]| {
        let LevelEntry { game, rank, .. } = levels[0];
        let game = (is_searching || rank.is_empty()).then(|| catalogue.title_of(game));
        let parts = game.into_iter().chain(rank.split_terminator('/'));
        Shelf { name: parts.collect::<Vec<_>>().join(SEPARATOR), levels: levels.to_vec() }
    };
    levels.chunk_by(|one, next| (&one.game, &one.rank) == (&next.game, &next.rank)).map(shelf).collect()
}

/// How many have been won, of how many: "3/8". Maps for teams are not to be won, so if that is all, they are counted.
pub fn tally<'a>(levels: impl Iterator<Item = &'a LevelEntry>, shell: &Shell) -> String {
    let is_won = |level: &LevelEntry| shell.records.best(level.fingerprint).is_some();
    let (maps, levels): (Vec<_>, Vec<_>) = levels.partition(|level| level.rules.is_battle());
    let won = levels.iter().filter(|level| is_won(level)).count();
    if levels.is_empty() && !maps.is_empty() { maps.len().to_string() } else { format!("{won}/{}", levels.len()) }
}
