//! `solve` and `backroute`.

use serde_json::json;

use crate::desk::Desk;

/// The exit is under the floor, behind a wall that need not be bashed unless the floor before it is steel.
fn cellar(floor: &str, skills: &str) -> String {
    format!(
        "version = 1
         title = 'Cellar'
         lemmings = 5
         required = 5
         skills = {{ {skills} }}
         terrain = [
             {{ rect = [0, 80, 320, 12] }},
             {{ rect = [0, 80, 160, 12], material = '{floor}' }},
             {{ rect = [120, 40, 16, 40] }},
             {{ rect = [0, 128, 400, 32], material = 'steel' }},
             {{ rect = [304, 40, 16, 120], material = 'steel' }},
         ]
         objects = [{{ hatch = [40, 50] }}, {{ exit = [280, 128] }}]"
    )
}

#[test]
fn a_solution_verifies_and_a_budget_in_steps_repeats_it() {
    let desk = Desk::new();
    desk.succeed("solve stroll/4 --steps 100000000 --seed 3 -o one.lemmus");
    desk.succeed("solve stroll/4 --steps 100000000 --seed 3 -o two.lemmus");
    assert_eq!(desk.text("one.lemmus"), desk.text("two.lemmus"));
    desk.succeed("verify one.lemmus");
}

#[test]
fn a_level_with_no_win_is_unsolved_and_nothing_is_written() {
    let desk = Desk::new();
    desk.write("cellar.toml", cellar("steel", "digger = 1"));
    let outcome = desk.run("solve cellar.toml --steps 2000000 --json -o win.lemmus");
    assert_eq!((outcome.status, outcome.column("result")), (1, json!(["unsolved"])));
    assert_eq!(desk.read("win.lemmus"), None);
}

#[test]
fn all_ends_with_a_table_and_carries_on_where_it_stopped() {
    let desk = Desk::new();
    desk.succeed("solve --all stroll/1 --steps 100000000 -o wins");
    // One step is too few for any search, so the win can only be the one that was kept.
    let outcome = desk.run("solve --all stroll/1 summit/8 --steps 1 -o wins");
    let table: Vec<Vec<_>> =
        outcome.stdout.lines().rev().take(3).map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(table, [["all", "1", "2"], ["lemmus/summit", "0", "1"], ["lemmus/stroll", "1", "1"]]);
    assert_eq!(outcome.status, 1);
}

#[test]
fn the_extension_chooses_the_program_that_a_solution_is_for() {
    let desk = Desk::with_games();
    desk.succeed("solve --data lix --all --format txt --steps 20000000 -o for-lix");
    desk.succeed("verify --data lix for-lix");

    // This exit works in Lemmix, but not in DOS.
    desk.succeed("solve --data dos --all 4 --format lrb --steps 2000000 -o for-lemmix");
    desk.succeed("verify --data dos for-lemmix");
    assert_eq!(desk.run("solve --data dos --all 4 --steps 2000000 -o ours").status, 1);

    desk.refuse("solve stroll/1 -o win.png", "the extension must be");
    desk.refuse("solve stroll/1 --seconds 0 -o win.lemmus", "above 0");
}

#[test]
fn an_output_that_cannot_be_used_is_refused_before_the_search() {
    let desk = Desk::with_games();
    desk.write("file", "");
    // One step finds nothing to write.
    desk.refuse("solve summit/8 --steps 1 -o file/win.lemmus", "file is a file, not a folder");
    desk.refuse("backroute summit/8 --steps 1 -o file", "file is a file, not a folder");
    desk.refuse("solve --data lix amble --steps 1 -o lix/levels/easy/amble.txt", "is an input too");
}

#[test]
fn backroute_lists_a_shortcut_with_a_replay_until_it_is_closed() {
    let desk = Desk::new();
    desk.write("meant.lemmus", "lemmus replay 1\nlevel Cellar\n140 basher 0\n260 digger 0");
    let search = "backroute cellar.toml --intended meant.lemmus --steps 20000000";

    desk.write("cellar.toml", cellar("earth", "basher = 1, digger = 1"));
    let report = desk.succeed(search);
    assert!(report.contains("1. spares 1 basher\n   uses 1 digger"), "{report}");
    desk.succeed("verify --data cellar.toml backroutes");

    desk.write("cellar.toml", cellar("steel", "basher = 1, digger = 1"));
    assert!(desk.succeed(search).contains("No backroute was found"));
}
