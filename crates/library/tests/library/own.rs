//! Our own levels.

use lemmus_library::{Library, ReplayFile};

use crate::fixtures::{own_level, own_solution, write_tree};
use crate::{assert_fails, file, ids, library_of, open, play};

#[test]
fn the_campaign_is_built_in_with_its_ranks() {
    let library = Library::built_in();
    assert_eq!(library.problems(), []);
    let first = &library.levels()[0];
    assert_eq!((&*first.id, &*first.rank, first.number), ("lemmus/stroll/1", "Stroll", 1));
}

#[test]
fn a_folder_gives_levels_with_their_pictures_and_solutions() {
    let level = [own_level("Drop"), file("drop.lemmus", own_solution("Drop"))].concat();
    let level = level.into_iter().map(|(path, bytes)| (format!("easy/{path}"), bytes)).collect();
    let library = library_of([("mine", [level, file("Cargo.toml", "[package]\nversion = 1")].concat())]);
    assert_eq!((ids(&library), library.problems()), (vec!["mine/easy/drop"], &[][..]));
    let level = library.level("drop").unwrap();
    assert_eq!(level.start().terrain().solid().count(), 2000);
    assert_eq!((level.hint.as_deref(), level.solution.unwrap().commands().len()), (Some("Mind the drop."), 1));
}

#[test]
fn a_levels_file_can_hold_its_solution_and_keeps_its_fingerprint() {
    let plain = "version = 1\nlemmings = 1\n";
    let holding = |replay| format!("version = 2\nlemmings = 1\nsolution = '''\n{replay}'''\n");
    let files =
        [file("a.toml", plain), file("b.toml", holding(own_solution("Drop"))), file("c.toml", holding("7".into()))];
    let library = library_of([("mine", files.concat())]);
    let (without, with) = (library.level("mine/a").unwrap(), library.level("mine/b").unwrap());
    assert_eq!(with.entry.fingerprint, without.entry.fingerprint);
    assert_eq!((without.solution, with.solution.unwrap().commands().len()), (None, 1));
    assert!(library.problems()[0].cause.starts_with("line 3: the solution is not a replay"));
}

#[test]
fn a_replay_finds_the_level_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    write_tree(folder.path(), &[own_level("Drop"), file("try.lemmus", own_solution("Drop"))].concat());
    let file = ReplayFile::from_path(&folder.path().join("try.lemmus")).unwrap();
    assert!(play(&Library::new().open_replay(file).unwrap()).won);
}

#[test]
fn a_typed_title_may_differ_in_case_and_spaces_and_a_slip_is_pointed_out() {
    let library = library_of([("mine", own_level("Café Drop"))]);
    assert!(open(&library, "r", own_solution("CAFÉ\u{A0} drop")).is_ok() && library.find("CAFÉ  drop").is_ok());
    assert_fails(open(&library, "r", own_solution("Cafe Drop")), &["did you mean `café drop`?"]);
}
