//! The list of games that a user has added.

use std::{fs, thread};

use lemmus_library::{Home, Library};

use crate::fixtures::{dos_game, write_tree};
use crate::{assert_fails, lineages};

#[test]
fn added_games_join_the_campaign_and_a_lost_one_is_a_problem() {
    let folder = tempfile::tempdir().unwrap();
    let (home, game, lost) = (Home::at(folder.path().join("home")), folder.path().join("a"), folder.path().join("b"));
    write_tree(&game, &dos_game());
    [&game, &lost, &game].into_iter().for_each(|path| home.add_game(path).unwrap());
    let library = Library::for_user(lineages(), &home);
    assert_eq!(library.games().iter().map(|game| &game.id).collect::<Vec<_>>(), ["lemmus", "xmas92"]);
    assert_eq!(library.problems()[0].subject, lost.display().to_string());
    home.remove_game(&lost).unwrap();
    assert_eq!(home.games().unwrap(), [game]);
}

#[test]
fn copies_that_run_at_once_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path();
    thread::scope(|scope| {
        for number in 0..8 {
            scope.spawn(move || Home::at(path).add_game(&path.join(number.to_string())).unwrap());
        }
    });
    assert_eq!(Home::at(path).games().unwrap().len(), 8);
}

#[test]
fn a_damaged_list_is_set_aside_and_a_newer_one_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (home, list) = (Home::at(folder.path()), folder.path().join("games.toml"));
    for (damage, aside) in [("games = [", "games.toml.damaged-1"), ("", "games.toml.damaged-2")] {
        fs::write(&list, damage).unwrap();
        assert_fails(home.games(), &["games.toml: line 1"]);
        home.add_game(folder.path()).unwrap();
        assert_eq!(fs::read_to_string(folder.path().join(aside)).unwrap(), damage);
    }
    fs::write(&list, "version = 2\ngames = 7").unwrap();
    assert_fails(home.add_game(folder.path()), &["newer Lemmus"]);
    assert_eq!(fs::read_to_string(&list).unwrap(), "version = 2\ngames = 7");

    fs::write(&list, "version = 1\ngames = [\"/games/a\"]\n").unwrap();
    assert_eq!(home.games().unwrap(), [std::path::Path::new("/games/a")]);
}
