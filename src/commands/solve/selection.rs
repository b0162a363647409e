//! Which levels a command searches.

use anyhow::{Result, bail, ensure};
use lemmus_library::{LevelEntry, Library};

use crate::commands::output;

#[derive(clap::Args)]
pub struct Selection {
    /// A level's file, title or id. With --all, only levels whose ids hold this text; may be repeated
    #[arg(required_unless_present = "all")]
    level: Vec<String>,
    /// Search every level
    #[arg(long)]
    pub all: bool,
    /// With --all, take only every Nth level, from the Ith, so that N machines can share the work
    #[arg(long, value_name = "I/N", value_parser = parse_shard, requires = "all", allow_hyphen_values = true)]
    shard: Option<(usize, usize)>,
}

impl Selection {
    pub fn only_level(&self) -> Result<&str> {
        let [level] = &self.level[..] else { bail!("name one level, or use --all to search several") };
        Ok(level)
    }

    /// Each level that was asked for, with what `name` calls it. That is asked of all levels in turn, so that a level
    /// has the same name whichever others are wanted.
    pub fn levels(&self, library: &Library, mut name: impl FnMut(&str) -> String) -> Result<Vec<(LevelEntry, String)>> {
        for problem in library.problems() {
            output::warn(problem);
        }
        let is_wanted = |entry: &LevelEntry| {
            self.level.is_empty()
                || self.level.iter().any(|text| entry.id.to_lowercase().contains(&text.to_lowercase()))
        };
        ensure!(!library.levels().is_empty(), "there is no level to search");
        let all = library.levels().iter().map(|entry| (entry.clone(), name(&entry.id)));
        let mut wanted: Vec<_> = all.filter(|(entry, _)| is_wanted(entry)).collect();
        ensure!(!wanted.is_empty(), "no level's id holds {}; `lemmus levels` lists them", self.level.join(" or "));
        wanted.retain(|(entry, _)| !entry.rules.is_battle());
        ensure!(!wanted.is_empty(), "these are all maps for teams, so there is nothing to solve");
        let (first, shards) = self.shard.unwrap_or((1, 1));
        Ok(wanted.into_iter().skip(first - 1).step_by(shards).collect())
    }
}

pub fn refuse_battle(level: &LevelEntry) -> Result<()> {
    ensure!(!level.rules.is_battle(), "{}: it is a map for teams, so there is nothing to solve", level.id);
    Ok(())
}

fn parse_shard(text: &str) -> Result<(usize, usize), &'static str> {
    let numbers = text.split_once('/').and_then(|(i, n)| Some((i.trim().parse().ok()?, n.trim().parse().ok()?)));
    numbers.filter(|&(i, n)| (1..=n).contains(&i)).ok_or("expected I/N with I from 1 to N, such as `2/8`")
}
