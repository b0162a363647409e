//! Our own levels.

use lemmus_library::{Library, ReplayFile};

use crate::fixtures::{own_level, own_solution, write_tree};
use crate::{assert_fails, file, ids, library_of, lineages, open, play};

#[test]
fn the_campaign_is_built_in_with_its_ranks() {
    let library = Library::built_in(lineages());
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
    let file = ReplayFile::from_path(&lineages(), &folder.path().join("try.lemmus")).unwrap();
    assert!(play(&lemmus_library::open_replay(&Library::new(lineages()), file).unwrap()).won);
}

#[test]
fn a_typed_title_may_differ_in_case_and_spaces_and_a_slip_is_pointed_out() {
    let library = library_of([("mine", own_level("Café Drop"))]);
    assert!(open(&library, "r", own_solution("CAFÉ\u{A0} drop")).is_ok() && library.find("CAFÉ  drop").is_ok());
    assert_fails(open(&library, "r", own_solution("Cafe Drop")), &["did you mean `café drop`?"]);
}

#[test]
fn a_typed_replay_takes_the_level_of_its_own_name_or_warns_of_the_rival() {
    let folder = tempfile::tempdir().unwrap();
    let level = |required| format!("version = 1\ntitle = 'Twin'\nlemmings = 9\nrequired = {required}");
    let replays = ["hard.lemmus", "other.lemmus"].map(|name| file(name, own_solution("Twin"))).concat();
    write_tree(folder.path(), &[file("easy.toml", level(1)), file("hard.toml", level(9)), replays].concat());
    let open = |name| {
        let file = ReplayFile::from_path(&lineages(), &folder.path().join(name)).unwrap();
        lemmus_library::open_replay(&Library::new(lineages()), file).unwrap()
    };
    assert_eq!((open("hard.lemmus").level.entry.required, open("hard.lemmus").warnings), (9, vec![]));
    assert!(open("other.lemmus").warnings[0].ends_with("/hard has the same title"));
}

#[test]
fn a_level_is_known_by_its_content_whatever_an_editor_added_to_its_name() {
    let level = "version = 1\ntitle = 'Walk'\nlemmings = 1";
    let tree = [file("walk.toml.txt", level), file("notes.txt", "Lemmings\n========\nskills")].concat();
    let library = library_of([("mine", tree)]);
    assert_eq!((ids(&library), library.problems()), (vec!["mine/walk.toml"], &[][..]));
    assert!(Library::new(lineages()).add_bytes("walk.bak", level.as_bytes()).is_ok());
}

#[test]
fn an_unrelated_file_is_not_told_how_to_become_a_level() {
    let add = |name, text: &str| Library::new(lineages()).add_bytes(name, text.as_bytes());
    assert_fails(add("Cargo.toml", "[package]\nname = 'x'"), &["Cargo.toml", "neither a zip nor a level"]);
    assert_fails(add("mine.toml", "lemmings = 1"), &["version = 1"]);
    assert!(add("bare.toml", "version = 1").is_ok());
}
