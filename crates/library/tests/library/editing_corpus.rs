//! Every real level, opened in the editor's document and written again.

use std::collections::HashSet;

use lemmus_library::document::Stack;
use lemmus_library::{EditableFile, Library};
use rayon::prelude::*;

use crate::lineages;
use crate::support::corpus;

/// A level's packed form is all that its rules are given, so levels that pack alike give the same trace for any replay.
fn check_levels(folders: &[&str], least: usize) {
    let mut library = Library::new(lineages());
    folders.iter().for_each(|folder| drop(library.add_path(&corpus(folder)).unwrap()));
    assert!(library.levels().len() >= least, "{}", library.levels().len());
    library.levels().par_iter().for_each(|entry| {
        let (EditableFile { format, bytes, document }, id) = (library.file_of(entry).unwrap(), &entry.id);
        let mut edited = document.clone();
        format.tidy(&mut edited);
        assert!(edited == document && format.check(&document).is_ok(), "{id}");
        assert!(format.rewrite(&bytes, &document, &edited) == bytes, "{id}");

        // This writes the level afresh, with no sight of its file.
        let afresh = format.level(&document).unwrap();
        assert_eq!(afresh.entry.fingerprint, entry.fingerprint, "{id}");
        assert!(afresh.pack() == library.load(entry).unwrap().pack(), "{id}");
        assert!(library.file_of(&afresh.entry).unwrap().document == document, "{id}");

        edited.title = "Edited".into();
        if let Some(piece) = edited[Stack::Terrain].first_mut() {
            piece.facing.upside_down ^= true;
        }
        format.tidy(&mut edited);
        let written = format.rewrite(&bytes, &document, &edited);
        assert!(format.read(&written, None).unwrap() == edited, "{id}");
        let [old, new] = [&bytes, &written].map(|bytes| bytes.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii));
        let new: HashSet<_> = new.collect();
        let lost: HashSet<_> = old.filter(|line| !new.contains(line)).map(String::from_utf8_lossy).collect();
        // The title, the date or version, and the piece.
        assert!(lost.len() <= 12, "{id}: {lost:?}");
    });
}

#[test]
#[ignore = "needs the corpus that LEMMUS_CORPUS names"]
fn dos_levels_play_the_same_when_rewritten() {
    check_levels(&["dos/games", "community"], 500);
}

#[test]
#[ignore = "needs the corpus that LEMMUS_CORPUS names"]
fn lix_levels_play_the_same_when_rewritten() {
    check_levels(&["lix/game"], 874);
}

#[test]
#[ignore = "needs the corpus that LEMMUS_CORPUS names"]
fn neolemmix_levels_play_the_same_when_rewritten() {
    check_levels(&["neo/game"], 1173);
}
