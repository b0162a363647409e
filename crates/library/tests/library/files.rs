//! Folders, zips and memory behind one interface.

use std::fs;
use std::io::{Cursor, Write};

use lemmus_library::{Files, Library, check_writable, write_atomically};

use crate::fixtures::{Tree, dos_game, write_tree};
use crate::{assert_fails, file, ids, in_memory, lineages};

fn zip(tree: &Tree) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in tree {
        zip.start_file(path, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn every_store_ignores_case_and_keeps_paths_inside() {
    let tree = [file("inner/Deep/File.txt", "found"), file("outer.txt", "secret")].concat();
    let folder = tempfile::tempdir().unwrap();
    write_tree(folder.path(), &tree);
    let outer = folder.path().join("outer.txt").display().to_string();
    for files in [Files::folder(folder.path()), Files::zip("a.zip", zip(&tree)).unwrap(), in_memory("a", tree)] {
        let inner = files.within("INNER").unwrap();
        assert_eq!(inner.read("./deep\\FILE.TXT").unwrap(), b"found");
        for path in ["../outer.txt", "Deep/../../outer.txt", "..\\outer.txt", &outer] {
            assert_fails(inner.read(path), &["no such file"]);
        }
    }
}

#[test]
fn a_zip_is_read_from_memory_from_its_path_and_from_its_folder() {
    let bytes = zip(&dos_game().into_iter().map(|(name, bytes)| (format!("Game/{name}"), bytes)).collect());
    let folder = tempfile::tempdir().unwrap();
    write_tree(folder.path(), &file("game.ZIP", &*bytes));
    let [mut from_memory, mut from_paths] = [Library::new(lineages()), Library::new(lineages())];
    assert_eq!(from_memory.add_bytes("dropped", &*bytes).unwrap(), ["xmas92"]);
    assert_eq!(from_paths.add_path(&folder.path().join("game.ZIP")).unwrap(), ["xmas92"]);
    assert_eq!(from_paths.add_path(folder.path()).unwrap(), ["xmas92"]);
    assert_eq!(ids(&from_memory), ids(&from_paths));
    assert_fails(Library::new(lineages()).add_bytes("cut.zip", &bytes[..100]), &["cut.zip", "damaged"]);
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let tree = file("huge.dat", vec![0; lemmus_files::limits::FILE_BYTES as usize + 1]);
    assert_fails(Files::zip("a.zip", zip(&tree)).unwrap().read("huge.dat"), &["a.zip/huge.dat", "limit of 16 MB"]);
}

#[cfg(unix)]
#[test]
fn a_folder_that_links_to_itself_is_searched_once() {
    let folder = tempfile::tempdir().unwrap();
    write_tree(folder.path(), &dos_game());
    for name in ["again", "and-again"] {
        std::os::unix::fs::symlink(folder.path(), folder.path().join(name)).unwrap();
    }
    write_tree(folder.path(), &file("try.lemmus", ""));
    assert_eq!(lemmus_library::replays_at(&lineages(), folder.path()).len(), 1);
    assert_eq!(Library::new(lineages()).add_path(folder.path()).unwrap(), ["xmas92"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_not_unicode_is_read() {
    let folder = tempfile::tempdir().unwrap();
    let latin = |name| <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(name);
    let path = folder.path().join(latin(b"\xE9t\xE9")).join(latin(b"caf\xE9.lemmus"));
    write_atomically(&path, b"lemmus replay 1\nlevel Any").unwrap();
    for start in [folder.path(), &path] {
        lemmus_library::replays_at(&lineages(), start).remove(0).and_then(|it| it.files.read(&it.path)).unwrap();
    }
}

#[test]
fn an_atomic_write_leaves_only_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/file");
    write_atomically(&path, b"one").unwrap();
    write_atomically(&path, b"two").unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"two");
    assert_eq!(fs::read_dir(folder.path().join("new")).unwrap().count(), 1);
}

#[test]
fn what_stands_in_a_files_way_is_named_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    let kept = folder.path().join("kept");
    write_atomically(&kept, b"old").unwrap();
    let mut permissions = kept.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&kept, permissions).unwrap();
    for (path, cause) in
        [(&*kept, "read-only"), (&kept.join("a/b"), "kept is a file, not a folder"), (folder.path(), "it is a folder")]
    {
        assert_fails(check_writable(path), &["could not be written", cause]);
        assert_fails(write_atomically(path, b"new"), &["could not be written", cause]);
    }
    check_writable(&folder.path().join("new/file")).unwrap();
    assert_eq!((folder.path().read_dir().unwrap().count(), fs::read(&kept).unwrap()), (1, b"old".into()));
}

fn level(title: &str) -> Tree {
    file("ledge.toml", format!("version = 1\ntitle = '{title}'\nlemmings = 1"))
}

fn titles_at(tree: &Tree) -> lemmus_library::Result<Vec<String>> {
    let (folder, mut library) = (tempfile::tempdir().unwrap(), Library::new(lineages()));
    write_tree(folder.path(), tree);
    library.add_path(folder.path())?;
    Ok(library.levels().iter().map(|level| level.title.clone()).collect())
}

#[test]
fn zips_in_memory_are_known_by_their_content() {
    let mut library = Library::new(lineages());
    for (name, title) in [("pack.zip", "First"), ("pack.zip", "Second"), ("renamed.zip", "First")] {
        library.add_bytes(name, zip(&level(title))).unwrap();
    }
    assert_eq!(ids(&library), ["pack/ledge", "pack-2/ledge"]);
}

#[test]
fn a_zip_of_loose_levels_is_searched_inside_a_folder() {
    assert_eq!(titles_at(&file("pack.zip", zip(&level("The Ledge")))).unwrap(), ["The Ledge"]);
}

#[test]
fn a_zip_from_the_games_own_day_opens() {
    let mut library = Library::new(lineages());
    library.add_bytes("imploded.zip", &include_bytes!("imploded.zip")[..]).unwrap();
    assert_eq!(library.levels()[0].title, "The Ledge");
}

#[test]
fn what_hides_the_only_level_is_named() {
    let with_byte = |at_local: usize, value| {
        let mut bytes = zip(&level("A"));
        let central = bytes.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
        (bytes[at_local], bytes[central + at_local + 2]) = (value, value);
        file("pack.zip", bytes)
    };
    assert_fails(titles_at(&with_byte(8, 14)), &["pack.zip/ledge.toml", "(Lzma)", "unpack the zip"]);
    assert_fails(titles_at(&with_byte(6, 1)), &["pack.zip/ledge.toml", "password"]);
    assert_fails(titles_at(&file("pack.zip", "PK\x03\x04")), &["pack.zip", "damaged or cut short; copy"]);
    assert_fails(titles_at(&file("pack.zip", "Rar!\x1A")), &["pack.zip", "RAR", "unpack it"]);
    assert_fails(titles_at(&file("pack.7z", b"7z\xBC\xAF")), &["pack.7z", "7-Zip", "unpack it"]);
    assert_fails(titles_at(&file(&format!("{}a.toml", "deep/".repeat(40)), "")), &["searched only 16 deep"]);
}

#[cfg(unix)]
#[test]
fn a_backslash_may_be_part_of_a_name() {
    assert_eq!(titles_at(&file("back\\slash.toml", level("Odd").remove(0).1)).unwrap(), ["Odd"]);
}
