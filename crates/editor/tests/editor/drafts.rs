//! Drafts, those of version 1 included.

use std::any::Any;
use std::cell::Cell;
use std::path::Path;
use std::{fs, io};

use lemmus_editor::{Drafts, Item, ItemEdit, Work, Workspace};
use lemmus_engine::Point;
use lemmus_library::store::{MemoryStore, Store};

use crate::{
    INTENDED, WALK, beside, change, format, newest, open, replay_text, solution, text_of, titles, walk_on_disk,
};

/// Like a browser's, it holds so many bytes in all.
struct SmallStore {
    files: MemoryStore,
    room: Cell<usize>,
}

impl SmallStore {
    fn of_a_browser() -> Self {
        Self { files: MemoryStore::default(), room: Cell::new(5 << 20) }
    }

    fn size_of(&self, name: &str) -> usize {
        self.read(name).unwrap().map_or(0, |bytes| bytes.len())
    }

    fn used(&self) -> usize {
        self.list("").unwrap().iter().map(|name| self.size_of(name)).sum()
    }
}

impl Store for SmallStore {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.files.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.used() - self.size_of(name) + bytes.len() > self.room.get() {
            return Err(io::Error::other("the storage is full"));
        }
        self.files.write(name, bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.remove(name)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.files.list(folder)
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        self.files.lock()
    }
}

fn widen_and_keep(level: &Path, store: &dyn Store) -> Workspace {
    let mut workspace = Workspace::new(Work::open(&format(), level).unwrap());
    change(&mut workspace.work, |level| level.width = 400);
    workspace.keep(store).unwrap();
    workspace
}

fn walk() -> Work {
    Work::from_bytes(&format(), "walk.toml", WALK.as_bytes()).unwrap()
}

/// A level's file of about 7.4 kB for each row, nearly all of it one picture.
fn noisy(rows: i32) -> String {
    let mut random = fastrand::Rng::with_seed(rows as u64);
    let noise = lemmus_render::Picture::from_fn(1384, rows, |_, _| random.u32(..).to_le_bytes());
    let mut work = Work::blank(&format());
    work.edited.add_picture(&lemmus_render::export::to_png(&noise).unwrap()).unwrap();
    change(&mut work, |level| level.title = "Noisy".into());
    crate::download(&mut work)
}

/// Each draft is its id, its file's text, and its own.
fn old_file(drafts: &[(&str, &str, &str)]) -> String {
    let entry = |(id, original, level): &(&str, &str, &str)| {
        format!("[[drafts]]\nid = \"{id}\"\ntitle = \"{id}\"\noriginal = '''\n{original}'''\nlevel = '''\n{level}'''\n")
    };
    format!("version = 1\n{}", drafts.iter().map(entry).collect::<String>())
}

#[test]
fn a_draft_comes_back_with_no_undo_and_with_its_comments() {
    let (store, (_folder, path)) = (MemoryStore::default(), walk_on_disk());
    widen_and_keep(&path, &store);
    fs::remove_file(&path).unwrap();

    let mut second = newest(&store);
    assert!(!second.work.edited.can_undo());
    second.work.save(&path, &[]).unwrap();
    second.keep(&store).unwrap();
    assert_eq!(
        (text_of(&path), text_of(&beside(&path))),
        (WALK.replace("width = 320", "width = 400"), INTENDED.into())
    );
    assert_eq!(store.list("").unwrap(), [""; 0]);
}

#[test]
fn a_draft_outlasts_the_folder_of_its_pictures() {
    let (store, (folder, path)) = (MemoryStore::default(), walk_on_disk());
    crate::add_a_picture(&path);
    let mut first = widen_and_keep(&path, &store);
    drop(folder);

    newest(&store).work.save(&path, &[]).unwrap();
    assert_eq!(Work::open(&format(), &path).unwrap().download().unwrap(), first.work.download().unwrap());
    fs::remove_dir_all(path.parent().unwrap()).unwrap();
}

#[test]
fn a_drafts_older_solution_does_not_replace_a_newer_one() {
    let (store, (_folder, path)) = (MemoryStore::default(), walk_on_disk());
    widen_and_keep(&path, &store);
    fs::write(beside(&path), replay_text("60 climber 1")).unwrap();

    let mut work = open(Work::open(&format(), &path).unwrap(), &store).work;
    assert_eq!((work.edited.level().width, work.edited.solution()), (400, Some(&solution("60 climber 1"))));
    work.save(&path, &[]).unwrap();
    assert_eq!(text_of(&beside(&path)), replay_text("60 climber 1"));
}

#[test]
fn a_large_draft_fits_a_browser_and_one_that_does_not_fit_harms_no_other() {
    let store = SmallStore::of_a_browser();
    let keep_changed = |work| {
        let mut workspace = open(work, &store);
        workspace.work.edited.select([Item::Piece(0)]);
        workspace.work.edited.apply([ItemEdit::Move(Point::new(0, 1))]).unwrap();
        workspace.keep(&store)
    };
    let large = noisy(490);
    assert!(large.len() > 3_600_000);
    for _ in 0..2 {
        keep_changed(Work::from_bytes(&format(), "", large.as_bytes()).unwrap()).unwrap();
    }
    assert!(keep_changed(Work::from_bytes(&format(), "", noisy(300).as_bytes()).unwrap()).is_err());
    keep_changed(walk()).unwrap();
    assert_eq!(titles(&store), ["Short Walk", "Noisy"]);
    let work = open(Work::from_bytes(&format(), "", large.as_bytes()).unwrap(), &store).work;
    assert_eq!(Item::Piece(0).anchor(work.edited.level()), Point::new(0, 2));
}

#[test]
fn two_windows_never_write_over_each_others_draft() {
    let store = MemoryStore::default();
    let mut one = Workspace::new(walk());
    change(&mut one.work, |level| level.title = "One".into());
    one.keep(&store).unwrap();
    let mut other = newest(&store);
    change(&mut other.work, |level| level.title = "Other".into());
    other.keep(&store).unwrap();
    one.keep(&store).unwrap();
    assert_eq!(titles(&store), ["One", "Other"]);

    // One that is discarded elsewhere while it is open is stored again.
    Drafts::new(&store, &format()).discard(other.draft_name().unwrap()).unwrap();
    other.keep(&store).unwrap();
    assert_eq!(titles(&store), ["Other", "One"]);
}

#[test]
fn a_damaged_or_newer_draft_is_listed_and_left_alone() {
    let store = MemoryStore::default();
    for (name, text) in [("drafts/a.toml", "version = 9"), ("drafts/b.toml", "version = ["), ("drafts.toml", "\0")] {
        store.write(name, text.as_bytes()).unwrap();
    }
    let mut workspace = open(walk(), &store);
    change(&mut workspace.work, |level| level.width = 400);
    workspace.keep(&store).unwrap();
    assert_eq!(
        titles(&store),
        ["Short Walk", "it is damaged", "it is from a newer version of Lemmus", "it is damaged"]
    );
    Drafts::new(&store, &format()).discard("drafts.toml").unwrap();
    assert_eq!(store.list("").unwrap().len(), 3);
}

#[test]
fn old_drafts_of_over_4_mb_are_moved_though_the_browser_has_no_room_for_a_copy() {
    let (store, large) = (SmallStore::of_a_browser(), noisy(300));
    let (moved, wider) = (large.replace("at = [0, 0]", "at = [0, 4]"), WALK.replace("width = 320", "width = 400"));
    let bare: String = wider.lines().filter(|line| !line.starts_with('#')).map(|line| format!("{line}\n")).collect();
    let old = old_file(&[("walk", WALK, &bare), ("noisy", &large, &moved)]);
    assert!(old.len() > 4 << 20);
    store.write("drafts.toml", old.as_bytes()).unwrap();
    store.room.set(store.used());

    assert_eq!(titles(&store), ["noisy", "walk"]);
    assert_eq!(store.read("drafts.toml").unwrap(), None);
    assert_eq!(crate::download(&mut newest(&store).work), moved);
    assert_eq!(crate::download(&mut open(walk(), &store).work), wider);
}

#[test]
fn old_drafts_that_cannot_be_moved_still_open_and_can_be_discarded() {
    let store = MemoryStore::default();
    let old = old_file(&[("one", "", WALK), ("two", "", &WALK.replace("width = 320", "width = 400"))]);
    store.write("drafts.toml", old.as_bytes()).unwrap();
    store.set_full(true);
    let mut workspace = newest(&store);
    assert_eq!(workspace.work.edited.level().width, 400);
    workspace.keep(&store).unwrap();
    assert_eq!(store.read("drafts.toml").unwrap().unwrap(), old.as_bytes());

    store.set_full(false);
    Drafts::new(&store, &format()).discard(workspace.draft_name().unwrap()).unwrap();
    assert_eq!(titles(&store), ["one"]);
}

#[test]
fn drafts_that_version_1_set_aside_are_recovered_in_their_last_state() {
    let store = MemoryStore::default();
    store.write("drafts.toml", b"version = 1\ndrafts = []\n").unwrap();
    for number in [9, 10] {
        let level = WALK.replace("width = 320", &format!("width = {number}0"));
        let old = old_file(&[("walk", WALK, &level)]);
        store.write(&format!("drafts.toml.damaged-{number}"), old.as_bytes()).unwrap();
    }
    assert_eq!(newest(&store).work.edited.level().width, 100);
    assert_eq!(store.list("").unwrap().len(), 1);
}
