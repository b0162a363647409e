//! The DOS program's rules and Lemmix's: which apply, and `--rules`.

use serde_json::{Value, json};

use crate::desk::Desk;
use crate::fixtures::{dos_graphics, dos_level, with_false_gap, with_long_drop};

/// A pack with Oh No's rules, whose two levels win by themselves in the DOS program and not in Lemmix.
fn desk() -> Desk {
    let desk = Desk::with_games();
    desk.write_all("pack", dos_graphics(0, 8));
    desk.write("pack/drop.lvl", with_long_drop(dos_level("Drop", 0)));
    desk.write("pack/gap.lvl", with_false_gap(dos_level("Gap", 0)));
    desk.write("bare.lemmus", "lemmus replay 1\nlevel Drop\n");
    desk
}

fn row(desk: &Desk, line: &str) -> Value {
    serde_json::from_str(&desk.run(&format!("{line} --json --data pack")).stdout).unwrap()
}

#[test]
fn new_play_follows_the_program_and_a_replay_with_no_rules_follows_lemmix() {
    let desk = desk();
    assert_eq!(row(&desk, "solve drop -o new.lemmus --steps 1000000")["skills"], 0);
    for (replay, result) in [
        ("new.lemmus", "won"),
        ("new.lemmus --rules lemmix", "lost"),
        ("bare.lemmus", "lost"),
        ("bare.lemmus --rules DOS-program", "won"),
    ] {
        assert_eq!(row(&desk, &format!("verify {replay}"))["result"], result, "{replay}");
    }
    assert!(desk.succeed("trace bare.lemmus --rules dos-program --data pack").ends_with("saved 10 required 5 won\n"));
    let under_lemmix = row(&desk, "solve drop -o old.lemmus --rules lemmix --steps 20000000");
    assert!(under_lemmix["skills"].as_u64().unwrap() > 0, "{under_lemmix}");
}

#[test]
fn a_win_that_is_exported_wins_in_lemmix_or_the_export_says_so() {
    let desk = desk();
    desk.succeed_quietly("convert bare.lemmus --rules dos-program -o drop.lrb --data pack");
    assert_eq!(row(&desk, "verify drop.lrb")["result"], "won");

    desk.succeed("solve gap -o gap.lemmus --steps 1000000 --data pack");
    desk.expect("convert gap.lemmus -o gap.lrb --data pack", 0, "in Lemmix 3 this loses");
    desk.refuse("solve gap --rules dos-program -o solved.lrb --steps 1000000 --data pack", "would not win");
    desk.succeed("solve gap -o solved.lrb --steps 20000000 --data pack");
    assert_eq!(row(&desk, "verify solved.lrb")["result"], "won");

    let library = lemmus::Library::open(desk.path("pack")).unwrap();
    let refusal = library.open_replay(desk.path("gap.lemmus")).unwrap().save(desk.path("saved.lrb")).unwrap_err();
    assert!(refusal.to_string().contains("would not in Lemmix 3") && !desk.path("saved.lrb").exists(), "{refusal}");
}

#[test]
fn json_has_the_accepted_skills_and_the_last_rescue() {
    let desk = desk();
    desk.write("one.lemmus", "lemmus replay 1\nlevel Drop\n55 floater 0\n56 floater 0\n");
    let figures = |replay| ["saved", "skills", "last_rescue"].map(|key| row(&desk, replay).get(key).cloned().unwrap());
    let trace = desk.succeed("trace one.lemmus --data pack");
    let rescue: u32 = trace.lines().find_map(|line| line.strip_suffix(" gone 0 saved")).unwrap().parse().unwrap();
    assert_eq!(figures("verify one.lemmus"), [json!(1), json!(1), json!(rescue)]);
    assert_eq!(figures("verify bare.lemmus"), [json!(0), json!(0), Value::Null]);
}

#[test]
fn other_games_levels_keep_their_rules_with_a_word() {
    desk().expect("solve amble --data lix --rules lemmix -o amble.lemmus --steps 1000000", 0, "is ignored");
}
