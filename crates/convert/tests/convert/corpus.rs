//! The real games' levels.

use std::path::Path;

use lemmus_convert::LevelConverter;
use lemmus_library::Library;
use rayon::prelude::*;

use crate::{lineages, reopened};

#[test]
#[ignore = "needs the corpus that LEMMUS_CORPUS names"]
fn a_dos_level_in_our_format_plays_as_it_did_unless_a_loss_is_named() {
    let corpus = std::env::var_os("LEMMUS_CORPUS").expect("LEMMUS_CORPUS should name the corpus's folder");
    let mut library = Library::new(lineages());
    library.add_path(&Path::new(&corpus).join("dos/games")).unwrap();
    // Packing each picture takes a tenth of a second.
    let sample: Vec<_> = library.levels().iter().step_by(7).collect();
    let exact = sample.par_iter().filter(|entry| {
        let converter = LevelConverter::to(library.format_of(None, "new.toml").unwrap());
        let converted = converter.convert(&entry.id, &library.file_of(entry).unwrap(), None).unwrap();
        let mut games = [library.load(entry).unwrap().start(), reopened(&library, &converted, "toml").start()];
        assert_eq!(games[0].terrain().solid(), games[1].terrain().solid(), "{}", entry.id);
        let is_of_looks =
            |loss: &String| ["a picture now", "only scenery", "did nothing"].iter().any(|it| loss.contains(it));
        if !converted.losses.iter().all(is_of_looks) {
            return false;
        }
        assert_eq!(games[0].zones(), games[1].zones(), "{}", entry.id);
        for game in &mut games {
            game.advance_by(1500, &mut Vec::new());
        }
        assert!(games[0].lemmings().eq(games[1].lemmings()), "{}", entry.id);
        assert_eq!(games[0].status(), games[1].status(), "{}", entry.id);
        true
    });
    assert!(exact.count() > sample.len() / 2);
}
