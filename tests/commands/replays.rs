//! `levels`, `trace`, `verify` and `convert`.

use serde_json::json;

use crate::desk::{Desk, Outcome, PROGRAM};

/// A game of each kind, and replays of which one wins, one loses and one is damaged.
fn desk() -> Desk {
    let desk = Desk::with_games_and_level();
    desk.write("tries/a-damaged.lrb", "LRB");
    desk.write("tries/b-wins.lemmus", "lemmus replay 1\nlevel Jingle Lemming");
    desk.write("tries/c-loses.lemmus", "lemmus replay 1\nlevel False exit");
    desk.write("tries/notes.txt", "Not a replay.");
    desk
}

#[test]
fn levels_lists_only_the_given_data_or_else_the_campaign() {
    let desk = desk();
    let run = desk.run("levels --json --data dos --data lix --data own");
    assert_eq!((run.status, run.column("rules")), (0, json!(["dos", "dos", "dos", "dos", "lix", "lix", "dos"])));
    let first =
        json!({"id": "xmas92/xmas/1", "title": "Jingle Lemming", "rules": "dos", "lemmings": 10, "required": 5});
    assert_eq!(run.rows()[0], first);
    assert!(desk.run("levels").stdout.contains("lemmus/stroll/1 "));
}

#[test]
fn levels_reports_a_bad_file_and_lists_the_rest() {
    let desk = desk();
    desk.write("dos/odd.lvl", "Too short");
    let run = desk.expect("levels --json --data dos", 2, "odd.lvl: a DOS level has 2048 bytes");
    assert_eq!(run.rows().len(), 4);
}

#[test]
fn verify_reports_each_replay_and_exits_with_the_worst() {
    let desk = desk();
    let run = desk.run("verify --json --jobs 2 --data dos tries gone.lrb");
    assert_eq!((run.status, run.column("result")), (2, json!(["error", "won", "lost", "error"])));
    assert_eq!(run.column("level"), json!([null, "xmas92/xmas/1", "xmas92/xmas/4", null]));
    assert_eq!(run.column("saved"), json!([null, 10, 0, null]));
    assert!(run.rows()[0]["error"].as_str().unwrap().contains("a-damaged.lrb: byte 3: the file is cut short"));
    assert_eq!(desk.run("verify --data dos tries/b-wins.lemmus").status, 0);
    assert_eq!(desk.run("verify --data dos tries/b-wins.lemmus tries/c-loses.lemmus").status, 1);
    assert_eq!(desk.run("verify --data dos --level xmas/1 tries/c-loses.lemmus").status, 0);
}

#[test]
fn verify_with_no_path_plays_the_stored_solutions() {
    let table = desk().succeed("verify --data own");
    assert!(table.ends_with("1 replay: 1 won, 0 lost, 0 errors\n"), "{table}");
}

#[test]
fn coverage_lists_the_levels_that_no_replay_wins() {
    let run = desk().run("verify --json --coverage --data dos tries/b-wins.lemmus");
    assert_eq!((run.status, run.column("result")), (1, json!(["won", "unsolved", "unsolved", "unsolved"])));
}

#[test]
fn to_end_plays_past_a_lix_win() {
    let desk = desk();
    desk.write("r.txt", "$FILENAME easy/amble.txt");
    let saved =
        ["", " --to-end"].map(|flag| desk.run(&format!("verify --json --data lix r.txt{flag}")).column("saved"));
    assert_eq!(saved, [json!([1]), json!([2])]);
}

#[test]
fn trace_succeeds_on_a_loss_and_says_where_a_replay_stops_fitting() {
    let desk = desk();
    desk.write("r.lemmus", "lemmus replay 1\nlevel False exit\n60 climber 0 at 1,1");
    let run = desk.expect("trace r.lemmus --data dos", 0, "r.lemmus: the replay stops fitting its level at frame 60");
    assert!(run.stdout.starts_with("0 key 2560 ") && run.stdout.ends_with(" required 5 lost\n"));
}

#[test]
fn convert_keeps_the_trace_or_warns() {
    let desk = desk();
    desk.write("dos.lemmus", "lemmus replay 1\nlevel Twin\nid xmas92/xmas/2\n100 digger 0\n110 rate 90");
    desk.write("lix.lemmus", "lemmus replay 1\nlevel An amble\n70 climber 0 right");
    for (game, theirs) in [("dos", "out.LRB"), ("lix", "out.txt")] {
        let run = |args: &str| desk.succeed_quietly(&format!("{args} --data {game}"));
        run(&format!("convert {game}.lemmus -o {theirs}"));
        run(&format!("convert {theirs} -o back.lemmus"));
        assert_eq!(run("trace back.lemmus"), run(&format!("trace {game}.lemmus")));
    }
    desk.expect("convert tries/c-loses.lemmus -o out.lrb --data dos", 0, "the outcome changes: the original loses");
}

#[test]
fn bad_input_is_named_with_status_2() {
    let desk = desk();
    for (args, message) in [
        ("levels --data gone", "gone: there is no such file or folder"),
        ("levels --data tries", "levels were found here"),
        ("levels --data dos --set-offset gone.dat=1", "gone.dat: a setting names this file"),
        ("levels --pack-rules amiga", "is none of custlemm"),
        ("levels --data dos/VGAGR2.DAT", "holds no levels; give its folder"),
        ("render own -o out.png", "own: this is a folder"),
        ("render gone.toml -o out.png", "gone.toml: there is no such file"),
        ("render --data dos xmas/1 -o out.png", "MAIN.DAT: there is no such file; add any DOS Lemmings game"),
        ("verify --jobs 0", "a whole number above 0"),
        ("trace tries/notes.txt", "this is not a replay"),
        ("trace own/drop.toml", "this is a level, not a replay"),
        ("trace tries", "this is a folder"),
        ("trace tries/b-wins.lemmus", "its level \"Jingle Lemming\" was not found"),
        ("verify lix", "no replays were found"),
        ("verify --data dos", "name the replays"),
        ("convert own/drop.lemmus -o out.gif", "the extension must be"),
        ("convert own/drop.lemmus -o out.lrb", "cannot be .lrb files"),
    ] {
        desk.refuse(args, message);
    }
    assert_eq!(desk.read("out.lrb"), None);
}

#[test]
fn a_files_control_characters_never_reach_the_terminal() {
    let desk = desk();
    desk.write("r.lemmus", "lemmus replay 1\nlevel A\n1 \x1B[2J");
    let run = desk.run("verify r.lemmus");
    assert!(run.stderr.contains("[2J") && !run.stderr.contains('\x1B'), "{}", run.stderr);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let desk = desk();
    let loss = ("verify --data dos tries/c-loses.lemmus", 1);
    for (args, status) in [("levels --json", 0), ("trace own/drop.lemmus", 0), ("verify own", 0), loss] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Outcome::of(desk.command(PROGRAM).args(args.split(' ')).stdout(writer));
        assert_eq!((run.status, &*run.stderr), (status, ""), "{args}");
    }
}

#[test]
fn a_battle_is_played_and_ranked_but_never_won_or_left_unsolved() {
    let desk = Desk::new();
    desk.copy("tests/kept/version-1/lix", "lix");
    desk.copy("tests/kept/version-2/lix-match.lemmus", "match.lemmus");
    desk.succeed_quietly("convert match.lemmus -o match.txt --data lix");
    desk.write("lix/levels/stroll.txt", desk.text("lix/levels/stroll.txt") + "#INTENDED_NUMBER_OF_PLAYERS 3\n");
    assert_eq!(desk.run("levels --json --data lix").column("teams"), json!([3]));

    let run = desk.run("verify match.lemmus match.txt --data lix --json --coverage");
    assert_eq!((run.status, run.column("result"), &*run.stderr), (0, json!(["played", "played"]), ""));
    let blue = json!({"place": 2, "colour": "blue", "players": ["Jo Anne"], "points": 1, "score": 2.0 / 3.0});
    assert!(run.rows().iter().all(|row| row["teams"][1] == blue), "{}", run.stdout);
    assert!(desk.succeed("verify match.txt --data lix").contains("2. blue 0.67  Jo Anne\n"));
    assert!(desk.succeed_quietly("trace match.txt --data lix").ends_with(" red 1 blue 2/3\n"));
    desk.refuse("solve lix/stroll -o won.lemmus --data lix", "a map for teams");
}
