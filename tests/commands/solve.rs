//! `solve` and `backroute`.

use serde_json::json;

use crate::desk::Desk;

const BOTH_SKILLS: &str = "basher = 1, digger = 1";
const MEANT: &str = "lemmus replay 1\nlevel Cellar\n140 basher 0\n260 digger 0";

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
    desk.succeed("solve --data lix --all --format TXT --steps 20000000 -o for-lix");
    desk.succeed("verify --data lix for-lix");
    assert!(desk.text("for-lix/.written-by-lemmus").contains("amble.txt"));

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
    desk.write("meant.lemmus", MEANT);
    let search = "backroute cellar.toml --intended meant.lemmus --steps 20000000";

    desk.write("cellar.toml", cellar("earth", BOTH_SKILLS));
    let report = desk.succeed(search);
    assert!(report.contains("1. spares 1 basher\n   uses 1 digger"), "{report}");
    desk.succeed("verify --data cellar.toml backroutes");

    desk.write("cellar.toml", cellar("steel", BOTH_SKILLS));
    assert!(desk.succeed(search).contains("No backroute was found"));
}

#[test]
fn best_prints_each_improvement_and_a_second_hunt_never_loses_the_record() {
    let desk = Desk::new();
    desk.write("cellar.toml", cellar("earth", BOTH_SKILLS));
    desk.write("meant.lemmus", MEANT);
    let printed = desk.succeed("solve cellar.toml --best skills --from meant.lemmus --steps 5000000 -o best.lemmus");
    assert!(printed.lines().rev().nth(1).unwrap().contains("saves 5 with 1 skill, the last at frame"), "{printed}");
    let record = desk.text("best.lemmus");

    let again = desk.run("solve cellar.toml --best skills --steps 1 --json -o best.lemmus");
    let verified = desk.run("verify --level cellar.toml --json best.lemmus");
    assert_eq!((again.column("skills"), again.column("last_rescue")), (json!([1]), verified.column("last_rescue")));
    assert_eq!(desk.text("best.lemmus"), record);
    desk.refuse("solve cellar.toml --best time --from meant.lemmus -o meant.lemmus", "is an input too");
}

#[test]
fn from_keeps_the_commands_through_a_frame_and_caps_count_them() {
    let desk = Desk::new();
    desk.write("cellar.toml", cellar("earth", BOTH_SKILLS));
    desk.write("meant.lemmus", MEANT);
    desk.write("begun.lemmus", MEANT.rsplit_once('\n').unwrap().0);
    for from in ["meant.lemmus --frame 200 --best skills", "begun.lemmus"] {
        desk.succeed(&format!("solve cellar.toml --from {from} --steps 5000000 -o win.lemmus"));
        assert!(desk.text("win.lemmus").contains("140 basher 0"), "{}", desk.text("win.lemmus"));
        desk.succeed("verify --level cellar.toml win.lemmus");
    }
    desk.refuse("solve cellar.toml --from begun.lemmus --max basher=0 -o no.lemmus", "has used 1 basher by frame 140");
    desk.refuse("solve cellar.toml --max digger -o no.lemmus", "builder=3");
    for terms in ["--max digger=0", "--save 6"] {
        assert_eq!(desk.run(&format!("solve cellar.toml {terms} --steps 1000000 -o no.lemmus")).status, 1);
    }
    assert_eq!(desk.read("no.lemmus"), None);
}

#[test]
fn shards_take_every_level_once() {
    let desk = Desk::new();
    let levels = |shard| {
        desk.run(&format!("solve --all stroll/1 stroll/2 stroll/3 {shard} --steps 1 --json -o wins")).column("level")
    };
    let all = levels("");
    assert_eq!([levels("--shard 1/2"), levels("--shard 2/2")], [json!([all[0], all[2]]), json!([all[1]])]);
    desk.refuse("solve --all --shard 3/2 -o wins", "I from 1 to N");
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_best_so_far() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let desk = Desk::new();
    let mut command = desk.command(crate::desk::PROGRAM);
    command.args("solve stroll/1 --best time --seconds 600 --jobs 1 -o best.lemmus".split(' '));
    let mut hunt = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(hunt.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.next().unwrap().starts_with("best"));
    desk.succeed("verify best.lemmus");
    Command::new("sh").args(["-c", &format!("kill -INT {}", hunt.id())]).status().unwrap();
    assert!(lines.last().unwrap().starts_with("won") && hunt.wait().unwrap().success());
    desk.succeed("verify best.lemmus");
}

#[test]
fn backroute_checks_a_whole_pack_and_names_the_levels_that_it_cannot() {
    let desk = Desk::new();
    for (name, floor) in [("a-open", "earth"), ("b-closed", "steel"), ("c-bare", "earth")] {
        desk.write(&format!("pack/{name}.toml"), cellar(floor, BOTH_SKILLS));
    }
    desk.write("pack/a-open.lemmus", MEANT);
    desk.write("pack/b-closed.lemmus", MEANT);
    let outcome = desk.run("backroute --all --data pack --steps 10000000 --json");
    assert_eq!((outcome.status, outcome.column("result")), (0, json!(["searched", "searched", "no solution"])));
    let found = outcome.column("backroutes");
    assert_eq!((&found[0][0]["spares"], &found[1]), (&json!({ "basher": 1 }), &json!([])));
    desk.succeed(&format!("verify --level pack/a-open.toml {}", found[0][0]["replay"].as_str().unwrap()));
}
