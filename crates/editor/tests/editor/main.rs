//! The editor, with no window.

mod drafts;
mod edits;
mod formats;
mod games;
mod gestures;
mod mixed;
mod saving;

use std::fs;
use std::path::{Path, PathBuf};

use lemmus_editor::{Drafts, EditorFormat, LevelSolution, StoredDraft, Work, Workspace};
use lemmus_library::document::Document;
use lemmus_library::store::Store;
use lemmus_library::{Library, Lineages};
use tempfile::TempDir;

/// It is won with no skill, and with a builder.
const WALK: &str = include_str!("fixtures/walk.toml");
const INTENDED: &str = include_str!("fixtures/walk.lemmus");

/// A folder that holds `walk.toml` and its solution, with the path of the level.
fn walk_on_disk() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().canonicalize().unwrap().join("walk.toml");
    fs::write(&path, WALK).unwrap();
    fs::write(beside(&path), INTENDED).unwrap();
    (folder, path)
}

/// Makes the level on the disk name a picture that lies beside it.
fn add_a_picture(level: &Path) {
    fs::write(level.with_file_name("wedge.png"), games::fixtures::png(3, 1)).unwrap();
    fs::write(level, WALK.replace("terrain = [", "terrain = [{ picture = \"wedge.png\" }, ")).unwrap();
}

fn beside(level: &Path) -> PathBuf {
    level.with_extension("lemmus")
}

fn text_of(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

fn replay_text(commands: &str) -> String {
    format!("lemmus replay 1\nlevel Short Walk\n{commands}\n")
}

fn solution(commands: &str) -> LevelSolution {
    LevelSolution::read(&format(), "test.lemmus", replay_text(commands).as_bytes()).unwrap()
}

/// One step of undo.
fn change(work: &mut Work, change: impl FnOnce(&mut Document)) {
    let mut level = Document::clone(work.edited.level());
    change(&mut level);
    work.edited.replace_level(level).unwrap();
    work.edited.finish_step();
}

/// The work, or its draft if it has one.
fn open(work: Work, store: &dyn Store) -> Workspace {
    match work.draft_among(&drafts(store)) {
        Some(stored) => Workspace::restore(&library(), stored, Some(&work)).unwrap().0,
        None => Workspace::new(work),
    }
}

fn drafts(store: &dyn Store) -> Vec<StoredDraft> {
    Drafts::new(store, &format()).list().unwrap()
}

fn newest(store: &dyn Store) -> Workspace {
    Workspace::restore(&library(), &drafts(store)[0], None).unwrap().0
}

fn titles(store: &dyn Store) -> Vec<String> {
    drafts(store).into_iter().map(|stored| stored.draft.map_or_else(|cause| cause, |it| it.title)).collect()
}

fn format() -> EditorFormat {
    EditorFormat::of(&lineages())
}

fn library() -> Library {
    Library::new(lineages())
}

fn download(work: &mut Work) -> String {
    String::from_utf8(work.download().unwrap()).unwrap()
}

fn lineages() -> Lineages {
    Lineages::new(vec![
        Box::new(lemmus_own::Own),
        Box::new(lemmus_dos::Dos::default()),
        Box::new(lemmus_lix::Lix),
        Box::new(lemmus_neo::Neo),
    ])
}
