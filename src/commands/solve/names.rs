//! What the replays in a folder are called.

use std::collections::HashSet;

use lemmus_library::portable_path;

/// Gives each level a file of its own, in folders that follow its id and never lead upwards.
pub struct ReplayNames<'a> {
    extension: &'a str,
    /// In lower case, as some systems ignore case.
    taken: HashSet<String>,
}

impl<'a> ReplayNames<'a> {
    pub fn new(extension: &'a str) -> Self {
        Self { extension, taken: HashSet::new() }
    }

    pub fn take(&mut self, id: &str) -> String {
        format!("{}.{}", self.take_stem(id), self.extension)
    }

    pub fn take_stem(&mut self, id: &str) -> String {
        let plain = plain_name(id);
        let mut names = (1..).map(|number| if number == 1 { plain.clone() } else { format!("{plain}-{number}") });
        names.find(|name| self.taken.insert(name.to_lowercase())).expect("the numbers never run out")
    }
}

/// An id with only such characters and names as every system allows in a path.
fn plain_name(id: &str) -> String {
    portable_path(&id.replace(|c: char| !c.is_alphanumeric() && !"/-_ ".contains(c), "_"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_levels_share_a_replays_file_and_none_leaves_the_folder() {
        let mut names = ReplayNames::new("lrb");
        assert_eq!(["a/why?", "a/Why!", "/../b"].map(|id| names.take(id)), ["a/why_.lrb", "a/Why_-2.lrb", "__/b.lrb"]);
        assert_eq!(names.take("con/Hard /aux"), "_con/Hard/_aux.lrb", "Windows would refuse these");
    }
}
