//! The files that commands write.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use lemmus_library::check_writable;

/// Refuses, before any work is done, a file that cannot be written or that would replace what it is made from.
pub fn check(path: &Path, inputs: &[impl AsRef<Path>]) -> Result<()> {
    let is_at = |place: PathBuf| inputs.iter().any(|input| input.as_ref().canonicalize().is_ok_and(|it| it == place));
    ensure!(!path.canonicalize().is_ok_and(is_at), "{} is an input too; give -o another name", path.display());
    Ok(check_writable(path)?)
}

/// Gives each level a file of its own, in folders that follow its id and never lead out of `folder`.
pub struct ReplayPaths<'a> {
    folder: &'a Path,
    extension: &'a str,
    /// In lower case, as some systems ignore case.
    taken: HashSet<String>,
}

impl<'a> ReplayPaths<'a> {
    pub fn new(folder: &'a Path, extension: &'a str) -> Self {
        Self { folder, extension, taken: HashSet::new() }
    }

    pub fn take(&mut self, id: &str) -> PathBuf {
        let plain = id.trim_matches('/').replace(|c: char| !c.is_alphanumeric() && !"/-_ ".contains(c), "_");
        let mut names = (1..).map(|number| if number == 1 { plain.clone() } else { format!("{plain}-{number}") });
        let name = names.find(|name| self.taken.insert(name.to_lowercase())).expect("the numbers never run out");
        self.folder.join(PathBuf::from_iter(name.split('/'))).with_extension(self.extension)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_levels_share_a_replays_file_and_none_leaves_the_folder() {
        let mut paths = ReplayPaths::new(Path::new("out"), "lrb");
        let expected = ["out/a/why_.lrb", "out/a/Why_-2.lrb", "out/__/b.lrb"].map(PathBuf::from);
        assert_eq!(["a/why?", "a/Why!", "/../b"].map(|id| paths.take(id)), expected);
    }
}
