//! `lemmus records`

use serde_json::{Value, json};

use crate::desk::Desk;

/// Four lemmings walk to the exit. A bomber costs one of them, and a faster rate gains time.
const LEVEL: &str = "version = 1\ntitle = \"Walk\"\nlemmings = 4\nrequired = 1\nskills = { bomber = 4, climber = 4 }\n\
    terrain = [{ rect = [0, 100, 300, 10] }]\nobjects = [{ hatch = [60, 60] }, { exit = [220, 100] }]\n";

fn replay(commands: &str) -> String {
    format!("lemmus replay 1\nlevel Walk\n{commands}\n")
}

fn desk() -> Desk {
    let desk = Desk::with_games();
    desk.write("game/walk.toml", LEVEL);
    desk.write("mine/most.lemmus", replay("0 rate 99\n60 climber 0"));
    desk.write("mine/few.lemmus", replay(""));
    desk.write("mine/quick.lemmus", replay("0 rate 99\n80 bomber 1\n81 bomber 2\n82 bomber 3"));
    desk.write("mine/lost.lemmus", replay("60 nuke"));
    desk
}

fn figures(row: &Value) -> Value {
    json!([row["saved"], row["skills"], row["last_rescue"]])
}

#[test]
fn each_category_gets_its_best_replay_with_the_figures_that_verify_gives_and_twice_is_as_once() {
    let desk = desk();
    desk.write("mine/few.lemmus", replay("0 rate 50"));
    desk.write("mine/damaged.lemmus", replay("when ready"));
    let first = desk.run("records --json --import mine --data game");
    assert!(first.stderr.ends_with("5 replays: 3 won, 1 lost, 1 error. New records on 1 level.\n"), "{first:?}");
    assert_eq!((first.status, first.column("category")), (2, json!(["saved", "skills", "time"])));
    for (row, name) in first.rows().iter().zip(["few", "few", "quick"]) {
        let verify = |path: &str| figures(&desk.run(&format!("verify --json --data game {path}")).rows()[0]);
        assert_eq!(figures(row), verify(&format!("mine/{name}.lemmus")));
        assert_eq!(figures(row), verify(row["replay"].as_str().unwrap()));
    }
    let again = desk.run("records --json --import mine --import home --data game");
    assert!(again.stdout == first.stdout && again.stderr.contains("New records on 0 levels"), "{again:?}");
    // Without its game a level is known by its title.
    assert_eq!(desk.run("records --json").column("level"), json!([null, null, null]));
    assert!(desk.succeed_quietly("records").trim_end().ends_with("Walk"));
}

#[test]
fn a_lix_win_is_timed_to_its_last_rescue_and_not_to_where_lixs_checker_stops() {
    let desk = desk();
    desk.write("lix.txt", "$FILENAME easy/amble.txt\n+PLAYER 0 Garden Me\n");
    let record = &desk.run("records --json --import lix.txt --data lix").rows()[2];
    let verify = |options| figures(&desk.run(&format!("verify --json lix.txt --data lix {options}")).rows()[0]);
    assert!(figures(record) == verify("--to-end") && figures(record) != verify(""), "{record}");
    // Lix's first frame is 46, and it shows 15 a second.
    let seconds = (record["last_rescue"].as_f64().unwrap() - 45.0) / 15.0;
    assert!((record["seconds"].as_f64().unwrap() - seconds).abs() < 0.01, "{record}");
}

#[test]
fn what_is_marked_as_the_solvers_is_never_the_players() {
    let desk = desk();
    desk.succeed("solve game/walk.toml --steps 1000000 -o found.lemmus");
    assert_eq!(desk.succeed("records --json --import found.lemmus --data game"), "");
    assert_eq!(desk.run("records --json --solver").column("by"), json!(["solver", "solver", "solver"]));
    assert_eq!(desk.succeed("records --json --import home --data game"), "");
}

#[test]
fn progress_of_version_1_keeps_every_win_and_gets_the_time_of_each_last_rescue() {
    let desk = desk();
    for name in ["most", "quick"] {
        desk.succeed(&format!("convert mine/{name}.lemmus -o home/replays/walk-{name}.lemmus --data game"));
    }
    let stored = desk.text("home/replays/walk-most.lemmus");
    let content = stored.lines().find_map(|line| line.strip_prefix("content ")).unwrap();
    let win =
        |level, name| format!("[levels.{level}]\nsaved = 4\nskills = 2\nframes = 900\nreplay = \"replays/{name}\"\n");
    let wins = win(content, "walk-most.lemmus") + &win("0123456789abcdef", "gone.lemmus");
    desk.write("home/progress.toml", format!("# Mine\nversion = 1\n{wins}"));

    let rows = desk.run("records --json --data game").rows();
    let verified = desk.run("verify --json mine/most.lemmus mine/quick.lemmus --data game").rows();
    assert_eq!([&rows[0], &rows[2]].map(figures), [&verified[0], &verified[1]].map(figures));
    assert!(desk.text("home/progress.toml").starts_with("# Mine\nversion = 2\n"));
    assert_eq!(figures(&desk.run("records --json").rows()[0]), json!([4, 2, null]));
}

#[test]
fn progress_from_a_newer_release_is_left_alone_and_that_is_an_error() {
    let desk = desk();
    desk.write("home/progress.toml", "version = 99\n");
    desk.refuse("records --import mine --data game", "from a newer version");
    assert_eq!(desk.text("home/progress.toml"), "version = 99\n");
}

const TROPHIES: &str = "trophy file=\"amble\" title=\"An amble\" author=\"\" lixSaved=2 skillsUsed=3\n\
    trophy file=\"Stroll\" title=\"A stroll\" author=\"\" lixSaved=1 skillsUsed=0\n\
    trophy file=\"gone\" title=\"Gone\" author=\"\" lixSaved=1 skillsUsed=0\n";

#[test]
fn a_games_own_progress_is_imported_as_such_beside_the_players_records() {
    let desk = desk();
    desk.write("lix/user/trophies.sdl", TROPHIES);
    desk.refuse("records --import lix/user/trophies.sdl", "none of its levels is at hand; add Lix with `--data`");
    desk.write("lix.txt", "$FILENAME easy/amble.txt\n+PLAYER 0 Garden Me\n");
    let own = desk.run("records --json --import lix.txt --data lix").rows();

    let first = desk.run("records --json --import lix/user/trophies.sdl --data lix");
    let news = "Lix: 2 levels won, 0 not won or changed since, 1 not at hand. New progress on 2 levels.\n";
    assert_eq!((first.status, &*first.stderr, &first.rows()[..3]), (0, news, &own[..]));
    let imported = first.rows().split_off(3).into_iter();
    let imported: Value = imported.map(|row| json!([figures(&row), row["replay"], row["imported"]])).collect();
    let row = |figures| json!([figures, null, "Lix"]);
    assert_eq!(imported, json!([[Some(1), None, None], [None, Some(0), None], [None; 3]].map(row)));

    let stored = desk.text("home/progress.toml");
    for path in ["lix", "lix/user"] {
        let again = desk.run(&format!("records --import {path} --data lix"));
        assert!(again.status == 0 && again.stderr.ends_with("New progress on 0 levels.\n"), "{again:?}");
        assert!(again.stdout.ends_with("A stroll (imported from Lix)\n") && desk.text("home/progress.toml") == stored);
    }
}

#[test]
fn a_damaged_line_of_progress_is_named_and_spoils_no_other() {
    let desk = desk();
    desk.write("trophies.sdl", TROPHIES.replacen("lixSaved=2", "lixSaved=two", 1));
    desk.refuse("records --import trophies.sdl --data lix", "trophies.sdl: line 1: \"two\" is not a count");
    assert_eq!(desk.run("records --json").column("title")[0], "A stroll");
}
