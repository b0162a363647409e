//! Tiny games of our own making, with enough art to build a level and play it. The tests of the screens use them too.

#[expect(dead_code, reason = "only the tiles are used here")]
#[path = "../../../library/tests/library/fixtures.rs"]
pub mod fixtures;
#[expect(dead_code, reason = "only the tiles are used here")]
#[path = "../../../games/neo/tests/neo/fixtures.rs"]
pub mod neo;

use std::path::Path;

pub const EXTENSIONS: [&str; 4] = ["toml", "lvl", "txt", "nxlv"];

/// Writes one game for each format that needs one, each in a folder of its own.
pub fn write_games(folder: &Path) {
    let lemmings = fixtures::pack(&[0x5300, 0x200, 1, 1, 1, 1, 6400].map(|size| vec![0xFF; size]));
    let dos = [fixtures::dos_game(), fixtures::dos_graphics(0, 8), vec![("MAIN.DAT".into(), lemmings)]];
    fixtures::write_tree(&folder.join("dos"), &dos.concat());

    let sheets = ["lixrecol", "lixsprites", "implode", "explode", "skillsinpanel"];
    let sheets = sheets.map(|name| (format!("data/images/{name}.png"), fixtures::png(8, 8)));
    let tiles = [("brick", 32, 16), ("pebble", 7, 5), ("plate.S", 16, 16), ("pool.W", 32, 16)];
    let tiles = tiles.map(|(name, width, height)| (format!("images/{name}.png"), fixtures::png(width, height)));
    fixtures::write_tree(&folder.join("lix"), &[fixtures::lix_game(), sheets.into(), tiles.into()].concat());

    let mut styles = neo::installation(neo::LEVEL);
    for (name, effect) in [("sender", "TELEPORTER"), ("catcher", "RECEIVER")] {
        let gadget = format!(
            "EFFECT {effect}\nTRIGGER_Y 8\nTRIGGER_WIDTH 8\nTRIGGER_HEIGHT 1\n$PRIMARY_ANIMATION\nFRAMES 2\n$END\n"
        );
        styles.push((format!("styles/plain/Objects/{name}.nxmo"), gadget.into()));
        styles.push((format!("styles/plain/Objects/{name}.png"), neo::png(8, 16, |_, _| neo::DOOR)));
    }
    fixtures::write_tree(&folder.join("neo"), &styles);
}
