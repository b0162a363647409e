//! A level and its solution on a disk, and as a download.

use std::fs;

use lemmus_editor::{Conflict, SaveError, Work};
use lemmus_library::Library;

use crate::{INTENDED, WALK, beside, change, download, format, replay_text, solution, text_of, walk_on_disk};

const FOREIGN: &str = "lemmus replay 1\n# A replay of another level.\nlevel Just dig!\n\n347 digger 0\n";

#[track_caller]
fn conflicts<T: std::fmt::Debug>(result: Result<T, SaveError>) -> Vec<Conflict> {
    match result {
        Err(SaveError::Conflicts(conflicts)) => conflicts,
        other => panic!("no question was asked: {other:?}"),
    }
}

#[test]
fn a_win_replaces_the_solution_only_by_choice_and_undo_brings_its_comments_back() {
    let (_folder, path) = walk_on_disk();
    let mut work = Work::open(&format(), &path).unwrap();
    work.begin_playtest().unwrap();
    work.take_win(solution(""));
    work.save(&path, &[]).unwrap();
    assert_eq!(text_of(&beside(&path)), INTENDED);

    work.edited.set_solution(work.other_win().unwrap().clone());
    work.save(&path, &[]).unwrap();
    assert_eq!(Work::open(&format(), &path).unwrap().edited.solution(), Some(&solution("")));
    work.edited.undo();
    work.save(&path, &[]).unwrap();
    assert_eq!(text_of(&beside(&path)), INTENDED);
}

#[test]
fn the_first_win_follows_its_own_game_but_not_another_try() {
    let mut work = Work::from_bytes(&format(), "walk.toml", WALK.as_bytes()).unwrap();
    work.begin_playtest().unwrap();
    for win in ["70 builder 1", "70 builder 1\n150 nuke", "60 climber 1"] {
        work.take_win(solution(win));
    }
    work.begin_playtest().unwrap();
    work.take_win(solution("70 builder 1\n150 nuke\n160 climber 0"));
    assert_eq!(work.edited.solution(), Some(&solution("70 builder 1\n150 nuke")));
    work.edited.undo();
    assert_eq!((work.edited.solution(), work.edited.can_undo()), (None, false));
}

#[test]
fn another_levels_replay_is_never_replaced() {
    let (_folder, path) = walk_on_disk();
    let other = path.with_file_name("dig.toml");
    fs::write(beside(&other), FOREIGN).unwrap();
    let mut work = Work::open(&format(), &path).unwrap();
    let asked = conflicts(work.save(&other, &[]));
    assert_eq!(asked, [Conflict::AnotherReplay(beside(&other))]);
    assert!(text_of(&beside(&other)) == FOREIGN && !other.exists());

    // Nor is it taken for the solution of a level that is put beside it.
    fs::write(&other, WALK).unwrap();
    let mut neighbour = Work::open(&format(), &other).unwrap();
    neighbour.save(&other, &[]).unwrap();
    neighbour.take_win(solution(""));
    assert_eq!(conflicts(neighbour.save(&other, &[])), asked);
    assert_eq!(conflicts(neighbour.save(&other, &asked)), asked);
    assert_eq!(text_of(&beside(&other)), FOREIGN);
}

#[test]
fn a_solution_that_changed_on_disk_is_taken_or_asked_about() {
    let (_folder, path) = walk_on_disk();
    let mut work = Work::open(&format(), &path).unwrap();
    change(&mut work, |level| level.width = 400);
    fs::write(beside(&path), replay_text("60 climber 1")).unwrap();
    assert!(work.save(&path, &[]).unwrap().took_solution);
    assert_eq!(text_of(&beside(&path)), replay_text("60 climber 1"));

    work.edited.set_solution(solution(""));
    fs::write(beside(&path), replay_text("61 climber 1")).unwrap();
    assert_eq!(conflicts(work.save(&path, &[])), [Conflict::SolutionChangedElsewhere(beside(&path))]);
    fs::write(beside(&path), "a note, and no replay").unwrap();
    assert!(matches!(work.save(&path, &[]), Err(SaveError::Unreadable(_))));
}

#[test]
fn a_solution_follows_its_level_and_keeps_its_comments() {
    let (_folder, path) = walk_on_disk();
    let written =
        "lemmus replay 1\n# Notes\nlevel Short Walk\ncontent 0123456789abcdef\n70 builder 1 at 3,4 # a bridge\n";
    fs::write(beside(&path), written).unwrap();
    let mut work = Work::open(&format(), &path).unwrap();
    change(&mut work, |level| (level.title, level.required) = ("Walk #2".into(), 3));
    work.save(&path, &[]).unwrap();
    let content = work.edited.design().playable().unwrap().entry.fingerprint;
    let expected = format!("lemmus replay 1\n# Notes\nlevel Walk #2\ncontent {content}\n70 builder 1 # a bridge\n");
    assert_eq!(text_of(&beside(&path)), expected);
    assert_eq!(Work::open(&format(), &path).unwrap().edited.design(), work.edited.design());
}

#[test]
fn a_download_holds_the_solution_and_goes_on_holding_it_on_a_disk() {
    let (_folder, path) = walk_on_disk();
    let mut work = Work::open(&format(), &path).unwrap();
    let (download, copy) = (download(&mut work), path.with_file_name("download.toml"));
    assert!(download.contains("# This one never leaves") && download.contains("# a short bridge"), "{download}");
    assert_eq!(
        Work::from_bytes(&format(), "walk.toml", download.as_bytes()).unwrap().edited.design(),
        work.edited.design()
    );

    fs::write(&copy, download).unwrap();
    let mut work = Work::open(&format(), &copy).unwrap();
    work.edited.set_solution(solution("60 climber 1"));
    work.save(&copy, &[]).unwrap();
    let level = Library::new(crate::lineages()).level(&copy.to_string_lossy()).unwrap();
    assert_eq!(level.solution.as_ref(), Some(solution("60 climber 1").replay()));
    assert!(!beside(&copy).exists() && !text_of(&copy).contains("# The intended solution"));
}

#[test]
fn a_level_with_no_solution_is_written_as_the_first_version() {
    let download = Work::from_bytes(&format(), "walk.toml", WALK.as_bytes()).unwrap().download().unwrap();
    assert_eq!(download, WALK.as_bytes());
    assert!(Work::blank(&format()).download().unwrap().starts_with(b"version = 1\n"));
}

#[test]
fn after_saving_in_another_folder_no_undo_names_a_picture_that_is_not_there() {
    let (folder, path) = walk_on_disk();
    crate::add_a_picture(&path);
    let (mut work, elsewhere) = (Work::open(&format(), &path).unwrap(), folder.path().join("other/walk.toml"));
    change(&mut work, |level| level.width = 400);
    work.save(&elsewhere, &[]).unwrap();
    work.edited.undo();
    work.save(&elsewhere, &[]).unwrap();
    assert_eq!(Work::open(&format(), &elsewhere).unwrap().edited.level().width, 320);
}

#[test]
fn a_level_whose_file_is_deleted_counts_as_unsaved() {
    let (_folder, path) = walk_on_disk();
    let mut work = Work::open(&format(), &path).unwrap();
    fs::remove_file(&path).unwrap();
    work.follow_file().unwrap();
    assert!(work.is_unsaved());
    work.save(&path, &[]).unwrap();
    assert_eq!(text_of(&path), WALK);
}

#[cfg(unix)]
#[test]
fn a_new_file_behind_a_link_is_saved_again_without_a_question() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(".", folder.path().join("link")).unwrap();
    let (path, mut work) = (folder.path().join("link/new/level.toml"), Work::blank(&format()));
    work.save(&path, &[]).unwrap();
    change(&mut work, |level| level.width = 400);
    work.save(&path, &[]).unwrap();
    assert!(text_of(&path).contains("width = 400"));
}
