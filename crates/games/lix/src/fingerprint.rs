//! What tells one Lix level from another.
//!
//! Replays and wins store the fingerprint, so the text that is hashed here must never change. It looks like a level's
//! file, and is kept apart from the writer so that the writer is free to change.

use lemmus_engine::{Skill, Stock, Topology};
use md5::{Digest, Md5};

use crate::flags::Flags;
use crate::header::LevelHeader;
use crate::level::{LixLevel, Placement, TileOrGroup};

/// A new skill goes at the end.
const SKILLS: [(Skill, &str); 15] = [
    (Skill::Walker, "WALKER"),
    (Skill::Jumper, "JUMPER"),
    (Skill::Runner, "RUNNER"),
    (Skill::Climber, "CLIMBER"),
    (Skill::Floater, "FLOATER"),
    (Skill::Batter, "BATTER"),
    (Skill::Imploder, "EXPLODER"),
    (Skill::Exploder, "EXPLODER2"),
    (Skill::Blocker, "BLOCKER"),
    (Skill::Cuber, "CUBER"),
    (Skill::Builder, "BUILDER"),
    (Skill::Platformer, "PLATFORMER"),
    (Skill::Basher, "BASHER"),
    (Skill::Miner, "MINER"),
    (Skill::Digger, "DIGGER"),
];

/// A digest of what bears on play. Title, author, date and the file's spelling leave it as it is.
pub fn fingerprint(level: &LixLevel) -> u64 {
    let mut text = numbers(&level.header) + "\n";
    add_placements(&mut text, level, &level.gadgets_by_kind());
    for (number, members) in level.groups.iter().enumerate() {
        text += &format!("\n$BEGIN_TILE_GROUP {number}\n");
        add_placements(&mut text, level, members);
        text += "$END_TILE_GROUP\n";
    }
    text += "\n";
    add_placements(&mut text, level, &level.terrain);
    Md5::digest(text).iter().take(8).fold(0, |number, &byte| number << 8 | u64::from(byte))
}

fn numbers(header: &LevelHeader) -> String {
    let LevelHeader { topology: Topology { width, height, wraps_x, wraps_y }, lixes, required, spawn_interval, .. } =
        *header;
    let [wraps_x, wraps_y] = [wraps_x, wraps_y].map(u8::from);
    let mut text = format!(
        "#SIZE_X {width}\n#SIZE_Y {height}\n#TORUS_X {wraps_x}\n#TORUS_Y {wraps_y}\n\n\
         #INITIAL {lixes}\n#REQUIRED {required}\n#SPAWN_INTERVAL {spawn_interval}\n\n"
    );
    for (skill, word) in SKILLS {
        match header.stock(skill) {
            Stock::NONE if skill != header.bomb.skill() => {}
            Stock::Limited(count) => text += &format!("#{word} {count}\n"),
            Stock::Unlimited => text += &format!("#{word} -1\n"),
        }
    }
    text
}

fn add_placements(text: &mut String, level: &LixLevel, placements: &[Placement]) {
    for &Placement { what, at, flags: Flags { orientation, erases, goes_behind } } in placements {
        let mut number = itoa::Buffer::new();
        match what {
            TileOrGroup::Tile(tile) => text.extend([":", &level.tiles[tile].name, ":"]),
            TileOrGroup::Group(group) => text.extend([":Group-", number.format(group), ":"]),
        }
        for coordinate in [at.x, at.y] {
            text.push(' ');
            *text += number.format(coordinate);
        }
        text.push(' ');
        for (letter, count) in [
            ('f', orientation.flipped.into()),
            ('r', orientation.turns),
            ('d', erases.into()),
            ('n', goes_behind.into()),
        ] {
            text.extend((0..count).map(|_| letter));
        }
        if text.ends_with(' ') {
            text.pop();
        }
        text.push('\n');
    }
}
