//! Finding the level that a user means.

use std::path::Path;

use lemmus_formats::dos::codes::{dos_code_index, lemmix_code};
use lemmus_formats::text;

use crate::discovery::{self, Collection};
use crate::level::Origin;
use crate::{Error, Level, LevelEntry, Library, Result};
use lemmus_files::names::has_extension;

const CANDIDATES_SHOWN: usize = 12;

impl Library {
    /// Loads the level that [`Library::find`] gives.
    pub fn level(&self, query: &str) -> Result<Level> {
        self.load(&self.find(query)?)
    }

    /// The level that a file holds, or that has this id, end of an id, title or level code. Letter case is ignored.
    pub fn find(&self, query: &str) -> Result<LevelEntry> {
        if Path::new(query).is_file() {
            let listing = self.list_apart(discovery::at_path(Path::new(query))?);
            return match (&listing.levels[..], listing.problems.into_iter().next()) {
                ([level], _) => Ok(level.clone()),
                ([], problem) => Err(problem.unwrap_or_else(|| Error::new(query, "the file holds no level"))),
                (levels, _) => Err(ambiguous(query, "give it as --data, and name one of its levels", levels.iter())),
            };
        }
        let wanted = text::folded(query);
        let id = query.trim().to_lowercase().replace('\\', "/");
        let ending = format!("/{}", id.trim_matches('/'));
        let tests: [&dyn Fn(&LevelEntry) -> bool; 4] = [
            &|level| level.id == query,
            &|level| level.id.to_lowercase() == id,
            &|level| text::folded(&level.title) == wanted || level.id.to_lowercase().ends_with(&ending),
            &|level| self.has_code(level, &wanted),
        ];
        for test in tests {
            match &self.levels().iter().filter(|level| test(level)).collect::<Vec<_>>()[..] {
                [] => {}
                [level] => return Ok((*level).clone()),
                levels => {
                    return Err(ambiguous(query, "several levels fit; name one by its id", levels.iter().copied()));
                }
            }
        }
        if Path::new(query).is_dir() {
            return Err(Error::new(query, "this is a folder; give it as --data, and name one of its levels"));
        }
        if ["toml", "lvl", "dat", "txt", "lemmus", "lrb"].iter().any(|extension| has_extension(query, extension)) {
            return Err(Error::new(query, "there is no such file"));
        }
        Err(Error::new(query, format!("no file, level id or title has this name{}", self.advice(Some(query)))))
    }

    /// What to add to the news that a level was not found, by this id or title if it had one.
    pub(crate) fn advice(&self, name: Option<&str>) -> String {
        let known = self.levels().iter().flat_map(|level| [level.title.to_lowercase(), level.id.to_lowercase()]);
        let known: Vec<_> = known.collect();
        let unknown = name.map(text::folded).filter(|name| !known.contains(name));
        let nearest = unknown.and_then(|name| text::nearest(&name, known.iter().map(String::as_str)));
        match (nearest, self.problems().first()) {
            (Some(name), _) => format!("; did you mean `{name}`?"),
            (None, Some(problem)) => format!("; it may be in a file that could not be read: {problem}"),
            (None, None) => "; add the game that has it, in the window or with `--data`".to_owned(),
        }
    }

    fn has_code(&self, level: &LevelEntry, code: &str) -> bool {
        let is_games_code = |game: &crate::GameEntry| match game.collection {
            Collection::Release(_, release) if game.id == level.game => {
                let rank = release.ranks().iter().position(|rank| *rank == level.rank).unwrap_or(0);
                dos_code_index(release, code) == Some(rank * release.levels_in_rank() + level.number - 1)
            }
            _ => false,
        };
        matches!(level.origin, Origin::Dos(_))
            && (lemmix_code(level.fingerprint.0).eq_ignore_ascii_case(code) || self.games().iter().any(is_games_code))
    }
}

fn ambiguous<'a>(query: &str, advice: &str, levels: impl ExactSizeIterator<Item = &'a LevelEntry>) -> Error {
    let rest = levels.len().saturating_sub(CANDIDATES_SHOWN);
    let lines = levels.take(CANDIDATES_SHOWN).map(|level| format!("{}  {}", level.id, level.title));
    let lines = lines.chain((rest > 0).then(|| format!("and {rest} more")));
    Error::new(query, lines.fold(format!("{advice}:"), |text, line| text + "\n  " + &text::one_line(&line)))
}
