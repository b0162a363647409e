//! The levels that come with the program.

use lemmus_files::Files;
use lemmus_files::names::{has_extension, slug, split};
use lemmus_library::{AtHand, Collection, ListedAs, Listing};

use crate::source;

/// In order of play. A rank's folder is named like `01-stroll`.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/campaign.rs"));

/// A line for each level, with its fingerprint and its file. A test holds them to what the levels give.
static FINGERPRINTS: &str = include_str!("../assets/campaign/fingerprints.txt");

#[derive(Debug)]
pub(crate) struct Campaign(Files);

impl Campaign {
    pub fn new() -> Self {
        Self(Files::in_memory("campaign", FILES.iter().map(|&(path, bytes)| (path.to_owned(), bytes.into()))))
    }
}

impl Collection for Campaign {
    fn files(&self) -> &Files {
        &self.0
    }

    fn part(&self) -> String {
        String::new()
    }

    fn id_and_title(&self) -> Option<(&'static str, &'static str)> {
        Some(("lemmus", "Lemmus"))
    }

    fn list(&self, game: &str, _: &AtHand, listing: &mut Listing) {
        let levels: Vec<_> = FILES.iter().filter(|(path, _)| has_extension(path, "toml")).collect();
        for rank in levels.chunk_by(|one, other| split(one.0).0 == split(other.0).0) {
            for (number, (path, bytes)) in (1..).zip(rank) {
                let rank = rank_name(split(path).0);
                let listed_as =
                    ListedAs { game: game.into(), id: format!("{game}/{}/{number}", slug(&rank)), rank, number };
                listing.push(source::entry(fingerprint_of(path), listed_as, &self.0, path, bytes));
            }
        }
    }
}

fn fingerprint_of(path: &str) -> Option<u64> {
    let digits = FINGERPRINTS.lines().find_map(|line| line.strip_suffix(path))?;
    u64::from_str_radix(digits.trim_end(), 16).ok()
}

fn rank_name(folder: &str) -> String {
    let name = folder.split_once('-').map_or(folder, |(_, name)| name).replace('-', " ");
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
