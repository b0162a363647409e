//! A pack's title, ranks and order while they are being changed.

use std::collections::HashSet;

use lemmus_files::text::folded;
use lemmus_library::{ManifestRank, PackManifest};

const MOST_UNDONE: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PackEdit {
    SetTitle(String),
    SetAuthor(String),
    AddRank,
    RenameRank(usize, String),
    /// Changes places with the rank after it.
    SwapRanks(usize),
    /// Its levels join the rank before it, or else the one after.
    RemoveRank(usize),
    /// Puts a level before the one that now has this place in a rank.
    Put {
        level: String,
        rank: usize,
        place: usize,
    },
    /// One place earlier, which from the top of a rank is the end of the one before.
    Raise(String),
    Lower(String),
    LeaveOut(String),
    Undo,
}

/// It always has a rank, and no level twice.
#[derive(Debug)]
pub struct PackDraft {
    now: PackManifest,
    /// Those of all the levels in the folder.
    names: Vec<String>,
    earlier: Vec<PackManifest>,
    last_edit: Option<PackEdit>,
}

impl PackDraft {
    pub fn new(mut manifest: PackManifest, names: &[String]) -> Self {
        if manifest.ranks.is_empty() {
            manifest.ranks.push(ManifestRank::default());
        }
        Self { now: manifest, names: names.to_vec(), earlier: Vec::new(), last_edit: None }
    }

    /// As it has been typed.
    pub fn as_typed(&self) -> &PackManifest {
        &self.now
    }

    /// As it can be stored: of two ranks with one name, the second gets a number.
    pub fn manifest(&self) -> PackManifest {
        let (mut manifest, mut taken) = (self.now.clone(), HashSet::new());
        for rank in &mut manifest.ranks {
            let numbered = (2..).map(|number| format!("{} {number}", rank.name.trim()).trim().to_owned());
            let mut names = std::iter::once(rank.name.trim().to_owned()).chain(numbered);
            rank.name = names.find(|name| taken.insert(folded(name))).unwrap_or_default();
        }
        PackManifest { title: manifest.title.trim().into(), author: manifest.author.trim().into(), ..manifest }
    }

    /// The levels of the folder that are in no rank.
    pub fn left_out(&self) -> Vec<&str> {
        let ranked: HashSet<_> = self.now.ranks.iter().flat_map(|rank| &rank.levels).collect();
        self.names.iter().filter(|name| !ranked.contains(name)).map(String::as_str).collect()
    }

    /// Its rank, and its place there.
    pub fn place_of(&self, level: &str) -> Option<(usize, usize)> {
        let place_in = |rank: &ManifestRank| rank.levels.iter().position(|name| name == level);
        self.now.ranks.iter().enumerate().find_map(|(index, rank)| Some((index, place_in(rank)?)))
    }

    /// Whether an edit would change anything.
    pub fn allows(&self, edit: &PackEdit) -> bool {
        let ranks = &self.now.ranks;
        match edit {
            PackEdit::SetTitle(_) | PackEdit::SetAuthor(_) | PackEdit::AddRank => true,
            PackEdit::RenameRank(rank, _) | PackEdit::Put { rank, .. } => *rank < ranks.len(),
            PackEdit::SwapRanks(rank) => rank.saturating_add(1) < ranks.len(),
            PackEdit::RemoveRank(rank) => *rank < ranks.len() && ranks.len() > 1,
            PackEdit::Raise(level) => self.place_of(level).is_some_and(|place| place != (0, 0)),
            PackEdit::Lower(level) => self
                .place_of(level)
                .is_some_and(|(rank, place)| rank + 1 < ranks.len() || place + 1 < ranks[rank].levels.len()),
            PackEdit::LeaveOut(level) => self.place_of(level).is_some(),
            PackEdit::Undo => !self.earlier.is_empty(),
        }
    }

    pub fn edit(&mut self, edit: PackEdit) {
        if !self.allows(&edit) {
            return;
        }
        let before = self.now.clone();
        self.apply(edit.clone());
        // Typing in one field is undone as a whole.
        let goes_on = match (&self.last_edit, &edit) {
            (Some(PackEdit::SetTitle(_)), PackEdit::SetTitle(_)) => true,
            (Some(PackEdit::SetAuthor(_)), PackEdit::SetAuthor(_)) => true,
            (Some(PackEdit::RenameRank(one, _)), PackEdit::RenameRank(other, _)) => one == other,
            _ => edit == PackEdit::Undo,
        };
        if before == self.now {
            return;
        } else if !goes_on {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
            self.earlier.push(before);
        }
        self.last_edit = Some(edit);
    }

    fn apply(&mut self, edit: PackEdit) {
        let ranks = &mut self.now.ranks;
        match edit {
            PackEdit::SetTitle(title) => self.now.title = title,
            PackEdit::SetAuthor(author) => self.now.author = author,
            PackEdit::AddRank => ranks.push(ManifestRank { name: format!("Rank {}", ranks.len() + 1), levels: vec![] }),
            PackEdit::RenameRank(rank, name) => ranks[rank].name = name,
            PackEdit::SwapRanks(rank) => ranks.swap(rank, rank + 1),
            PackEdit::RemoveRank(rank) => {
                let (levels, heir) = (ranks.remove(rank).levels, &mut ranks[rank.saturating_sub(1)].levels);
                let place = if rank == 0 { 0 } else { heir.len() };
                heir.splice(place..place, levels);
            }
            PackEdit::Put { level, rank, place } => self.put(level, rank, place),
            PackEdit::Raise(level) => match self.place_of(&level) {
                Some((rank, 0)) => self.put(level, rank - 1, usize::MAX),
                Some((rank, place)) => self.put(level, rank, place - 1),
                None => {}
            },
            PackEdit::Lower(level) => match self.place_of(&level) {
                Some((rank, place)) if place + 1 == self.now.ranks[rank].levels.len() => self.put(level, rank + 1, 0),
                Some((rank, place)) => self.put(level, rank, place + 2),
                None => {}
            },
            PackEdit::LeaveOut(level) => _ = self.take_out(&level),
            PackEdit::Undo => self.now = self.earlier.pop().unwrap_or_default(),
        }
    }

    fn put(&mut self, level: String, rank: usize, place: usize) {
        let was_before = self.take_out(&level).is_some_and(|old| old.0 == rank && old.1 < place);
        let levels = &mut self.now.ranks[rank].levels;
        levels.insert((place - usize::from(was_before)).min(levels.len()), level);
    }

    /// Returns where it was.
    fn take_out(&mut self, level: &str) -> Option<(usize, usize)> {
        let (rank, place) = self.place_of(level)?;
        self.now.ranks[rank].levels.remove(place);
        Some((rank, place))
    }
}

#[cfg(test)]
mod tests {
    use PackEdit::*;

    use super::*;

    fn draft() -> PackDraft {
        let names = ["a", "b", "c", "d"].map(String::from);
        let rank = |name: &str, levels: &[String]| ManifestRank { name: name.into(), levels: levels.to_vec() };
        let ranks = vec![rank("One", &names[..2]), rank("Two", &names[2..3])];
        PackDraft::new(PackManifest { ranks, ..PackManifest::default() }, &names)
    }

    /// The ranks and then what is left out.
    fn shape(draft: &PackDraft) -> String {
        let ranks: Vec<_> = draft.manifest().ranks.iter().map(|rank| rank.levels.concat()).collect();
        format!("{} {}", ranks.join("|"), draft.left_out().concat())
    }

    #[test]
    fn levels_move_within_and_across_ranks_and_every_edit_is_undone() {
        let put = |level: &str, rank, place| Put { level: level.into(), rank, place };
        let steps = [
            (Lower("a".into()), "ba|c d"),
            (Lower("a".into()), "b|ac d"),
            (put("d", 1, 1), "b|adc "),
            (put("a", 1, 2), "b|dac "),
            (Raise("d".into()), "bd|ac "),
            (AddRank, "bd|ac| "),
            (Lower("c".into()), "bd|a|c "),
            (SwapRanks(0), "a|bd|c "),
            (RemoveRank(0), "abd|c "),
            (RemoveRank(1), "abdc "),
            (LeaveOut("b".into()), "adc b"),
        ];
        let (mut draft, mut shapes) = (draft(), vec![shape(&draft())]);
        for (edit, expected) in steps {
            draft.edit(edit);
            assert_eq!(shape(&draft), expected);
            shapes.push(expected.into());
        }
        for edit in [RemoveRank(0), Raise("a".into()), Lower("c".into()), Raise("b".into()), SwapRanks(0)] {
            assert!(!draft.allows(&edit), "{edit:?}");
        }
        while let Some(expected) = shapes.pop() {
            assert_eq!(shape(&draft), expected);
            draft.edit(Undo);
        }
    }

    #[test]
    fn typing_is_one_step_and_cannot_give_two_ranks_one_name() {
        let mut draft = draft();
        for name in ["o", "on", "one "] {
            draft.edit(RenameRank(1, name.into()));
        }
        assert_eq!(draft.manifest().ranks[1].name, "one 2");
        draft.edit(Undo);
        assert_eq!((&*draft.manifest().ranks[1].name, draft.allows(&Undo)), ("Two", false));
    }
}
