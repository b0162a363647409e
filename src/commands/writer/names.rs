//! Naming the files that a command writes into a folder.

use std::collections::HashSet;

use lemmus_library::portable_path;

/// Those given so far, in lower case, as some systems ignore case.
#[derive(Default)]
pub struct FileStems(HashSet<String>);

impl FileStems {
    /// The one that is wanted, with a number after it if it is taken.
    pub fn take(&mut self, wanted: &str) -> String {
        let (mut stem, mut number) = (wanted.to_owned(), 1);
        while !self.0.insert(stem.to_lowercase()) {
            number += 1;
            stem = format!("{wanted}-{number}");
        }
        stem
    }

    /// For a level's id, in folders that follow it and never lead upwards, with only what every system allows in a path.
    pub fn take_for(&mut self, id: &str) -> String {
        self.take(&portable_path(&id.replace(|c: char| !c.is_alphanumeric() && !"/-_ ".contains(c), "_")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_levels_share_a_file_and_none_leaves_the_folder() {
        let mut stems = FileStems::default();
        assert_eq!(["a/why?", "a/Why!", "/../b"].map(|id| stems.take_for(id)), ["a/why_", "a/Why_-2", "__/b"]);
        assert_eq!(stems.take_for("con/Hard /aux"), "_con/Hard/_aux", "Windows would refuse these");
    }
}
