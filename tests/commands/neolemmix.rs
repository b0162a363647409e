//! Each command, on a NeoLemmix installation.

use serde_json::json;

use crate::desk::Desk;
use crate::neo_fixtures::{LEVEL, REPLAY, installation};

fn desk() -> Desk {
    let desk = Desk::new();
    let talismans = "$TALISMAN\nID 7\nTITLE Few\nSKILL_LIMIT 2\n$END\n$TALISMAN\nID 8\nCLONER_LIMIT 0\n$END";
    desk.write_all("neo", installation([LEVEL, talismans].concat()));
    desk.write("won.nxrp", REPLAY);
    desk
}

#[test]
fn levels_are_listed_by_their_paths_however_they_are_given() {
    let desk = desk();
    for data in ["neo", "neo/levels", "neo/levels/Pack", "neo/levels/Pack/level.nxlv"] {
        let listed = desk.run(&format!("levels --json --data {data}"));
        assert_eq!(
            [listed.column("id"), listed.column("rules")],
            [json!(["neo/Pack/level"]), json!(["neo"])],
            "{data}"
        );
    }
}

#[test]
fn verify_and_solve_report_the_talismans_that_are_earned() {
    let desk = desk();
    assert_eq!(desk.run("verify won.nxrp --json --data neo").column("talismans"), json!([[7]]));
    assert!(desk.succeed_quietly("verify won.nxrp --data neo").contains("earns talisman 7  Few"));
    assert_eq!(desk.run("solve across -o found.nxrp --json --data neo").column("talismans"), json!([[8, 7]]));
    desk.succeed_quietly("verify found.nxrp --data neo");
}

#[test]
fn a_replay_goes_through_our_format_and_back_with_the_same_trace() {
    let desk = desk();
    desk.succeed_quietly("convert won.nxrp -o ours.lemmus --data neo");
    desk.succeed_quietly("convert ours.lemmus -o again.nxrp --data neo");
    let [first, again] = ["won", "again"].map(|name| desk.succeed_quietly(&format!("trace {name}.nxrp --data neo")));
    assert!(first.contains("builder") && first == again);
}

#[test]
fn a_lone_level_is_drawn_with_the_styles_at_hand() {
    let desk = desk();
    desk.write("lone.nxlv", LEVEL);
    desk.refuse("render lone.nxlv -o lone.png", "the style `plain`");
    desk.succeed_quietly("render lone.nxlv -o lone.png --data neo");
    assert_eq!(image::open(desk.path("lone.png")).unwrap().width() % 96, 0);
}
