//! The shapes that lemmings cut. They are the same in all six games, and facing left mirrors them about the feet.

use lemmus_engine::{Direction, Mask};

pub struct TwoWay {
    right: Mask,
    left: Mask,
}

impl TwoWay {
    const fn drawn(left: i32, top: i32, rows: &[&str]) -> Self {
        let right = Mask::drawn(left, top, rows);
        Self { left: right.mirrored(0), right }
    }

    pub fn facing(&self, direction: Direction) -> &Mask {
        match direction {
            Direction::Left => &self.left,
            Direction::Right => &self.right,
        }
    }
}

#[rustfmt::skip]
pub static BASH: [TwoWay; 4] = [
    TwoWay::drawn(0, -9, &[
        "######..",
        "#######.",
        "#####...",
        "###.....",
        "###.....",
        "###.....",
        "###.....",
        "###.....",
        "##......",
    ]),
    TwoWay::drawn(0, -9, &[
        ".#####..",
        "..#####.",
        "...####.",
        "...###..",
        "...###..",
    ]),
    TwoWay::drawn(0, -9, &[
        ".#####..",
        "..#####.",
        "...#####",
        "...#####",
        "...####.",
        "...###..",
        "....##..",
    ]),
    TwoWay::drawn(0, -9, &[
        ".#####..",
        "..#####.",
        "...#####",
        "...#####",
        "...#####",
        "...#####",
        "...#####",
        "...#####",
        "..#####.",
    ]),
];

#[rustfmt::skip]
pub static MINE: [TwoWay; 2] = [
    TwoWay::drawn(-1, -13, &[
        "######..",
        "#######.",
        "########",
        "########",
        "########",
        "######..",
        "###.....",
        "##......",
        "##......",
        "##......",
        "##......",
        "##......",
    ]),
    TwoWay::drawn(1, -10, &[
        "......#.",
        "......#.",
        ".#######",
        "########",
        "########",
        "########",
        "########",
        "########",
        "########",
        "#######.",
        "..####..",
    ]),
];

#[rustfmt::skip]
pub static BLAST: Mask = Mask::drawn(-8, -14, &[
    ".....#####......",
    "....########....",
    "...##########...",
    "...##########...",
    "..############..",
    "..############..",
    ".##############.",
    ".##############.",
    ".##############.",
    ".###############",
    "################",
    "################",
    "################",
    "################",
    "################",
    "################",
    ".##############.",
    ".##############.",
    ".##############.",
    "..############..",
    "...#########....",
    ".....######.....",
]);

pub static DUG_ROW: Mask = Mask::rectangle(-4, 0, 9, 1);

/// Not mirror images, which is why bridges stretch further to the right.
pub static BRICK: TwoWay = TwoWay { right: Mask::rectangle(0, -1, 6, 1), left: Mask::rectangle(-4, -1, 6, 1) };
