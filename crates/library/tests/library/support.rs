//! What the tests of any game's files need. NeoLemmix's use it too.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use lemmus_library::{Files, Library, OpenedReplay, ReplayFile, Result};

pub type Row = HashMap<String, String>;

pub fn corpus(path: &str) -> PathBuf {
    Path::new(&std::env::var_os("LEMMUS_CORPUS").expect("LEMMUS_CORPUS should name the corpus's folder")).join(path)
}

/// The rows of one of the corpus's tables.
pub fn table(path: &str) -> Vec<Row> {
    let text = fs::read_to_string(corpus(path)).unwrap();
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let header = lines.next().unwrap();
    let rows: Vec<Row> = lines.map(|cells| header.clone().zip(cells).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

#[track_caller]
pub fn check_row(row: &Row, id: &str, columns: &[(&str, &dyn ToString)]) {
    for (column, value) in columns {
        assert_eq!(value.to_string(), row[*column], "{column} of {id}");
    }
}

pub fn in_memory(name: &str, tree: Vec<(String, Vec<u8>)>) -> Files {
    Files::in_memory(name, tree.into_iter().map(|(path, bytes)| (path, bytes.into())))
}

pub fn open(library: &Library, name: &str, bytes: impl AsRef<[u8]>) -> Result<OpenedReplay> {
    lemmus_library::open_replay(library, ReplayFile::from_bytes(library.lineages(), name, bytes.as_ref())?)
}

pub fn open_path(library: &Library, path: &Path) -> OpenedReplay {
    lemmus_library::open_replay(library, ReplayFile::from_path(library.lineages(), path).unwrap()).unwrap()
}

#[track_caller]
pub fn assert_fails<T>(result: Result<T>, parts: &[&str]) {
    let message = result.err().expect("this should fail").to_string();
    assert!(parts.iter().all(|part| message.contains(part)), "{message}");
}
