//! Small scenes that each show one habit of the rules. Most of those of DOS follow Simon's essay "L1 update order & walker
//! physics".

use lemmus_engine::{Frame, Point};

pub struct Lesson {
    /// That of its level. The ids of its messages are made from it.
    pub title: &'static str,
    /// The frame at which it opens.
    pub moment: Frame,
    /// The middle of the view, and how many map pixels must show round it.
    pub view: (Point, Point),
    pub switches: &'static [Switch],
    /// The name and the text of its level's file.
    file: (&'static str, &'static str),
}

/// Something to change in a lesson, to see what difference it makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switch {
    /// The id of its message is made from this.
    pub name: &'static str,
    pub effect: SwitchEffect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SwitchEffect {
    /// Replaces some of the level's text.
    Rewrite { old: &'static str, new: &'static str },
    /// Reverses the lemmings that the level places, each of which has a line of its own.
    ReverseOrder,
    /// Mirrors our walker as the original's was.
    LopsidedArt,
}

impl Lesson {
    pub fn file_name(&self) -> &'static str {
        self.file.0
    }

    /// The text of its level's file, with some switches on.
    pub fn level_text(&self, switched_on: &[Switch]) -> String {
        let mut text = self.file.1.to_owned();
        for switch in switched_on {
            match switch.effect {
                SwitchEffect::Rewrite { old, new } => text = text.replace(old, new),
                SwitchEffect::ReverseOrder => {
                    let mut lines: Vec<_> = text.lines().collect();
                    let is_placed = |line: &&str| line.trim_start().starts_with("{ at =");
                    for run in lines.chunk_by_mut(|line, next| is_placed(line) && is_placed(next)) {
                        run.reverse();
                    }
                    text = lines.join("\n");
                }
                SwitchEffect::LopsidedArt => {}
            }
        }
        text
    }
}

macro_rules! asset {
    ($name:literal) => {
        ($name, include_str!(concat!("../../assets/lessons/", $name)))
    };
}

const ORDER: &[Switch] = &[
    Switch { name: "Swap order", effect: SwitchEffect::ReverseOrder },
    Switch {
        name: "Workers first",
        effect: SwitchEffect::Rewrite { old: "workers-first = false", new: "workers-first = true" },
    },
];

pub static LESSONS: [Lesson; 9] = [
    Lesson {
        title: "Inside the Wall",
        moment: 3,
        view: (Point::new(108, 93), Point::new(44, 32)),
        switches: &[],
        file: asset!("inside-the-wall.toml"),
    },
    Lesson {
        title: "One Pixel of Room",
        moment: 2,
        view: (Point::new(100, 93), Point::new(44, 32)),
        switches: &[],
        file: asset!("one-pixel-of-room.toml"),
    },
    Lesson {
        title: "Who Moves First",
        moment: 9,
        view: (Point::new(100, 96), Point::new(32, 24)),
        switches: ORDER,
        file: asset!("who-moves-first.toml"),
    },
    Lesson {
        title: "Holding On",
        moment: 80,
        view: (Point::new(110, 109), Point::new(48, 36)),
        switches: &[],
        file: asset!("holding-on.toml"),
    },
    Lesson {
        title: "Over the Crater",
        moment: 97,
        view: (Point::new(108, 97), Point::new(44, 32)),
        switches: ORDER,
        file: asset!("over-the-crater.toml"),
    },
    Lesson {
        title: "Uneven Bridges",
        moment: 203,
        view: (Point::new(101, 89), Point::new(76, 32)),
        switches: &[],
        file: asset!("uneven-bridges.toml"),
    },
    Lesson {
        title: "Where It Stands",
        moment: 8,
        view: (Point::new(100, 94), Point::new(40, 28)),
        switches: &[Switch { name: "Lopsided art", effect: SwitchEffect::LopsidedArt }],
        file: asset!("where-it-stands.toml"),
    },
    Lesson {
        title: "Three Pixels Apart",
        moment: 31,
        view: (Point::new(92, 110), Point::new(48, 36)),
        switches: &[Switch {
            name: "DOS program",
            effect: SwitchEffect::Rewrite { old: "\"oh-no\"", new: "\"oh-no-program\"" },
        }],
        file: asset!("three-pixels-apart.toml"),
    },
    Lesson {
        title: "Wide Pixels",
        moment: 94,
        view: (Point::new(156, 151), Point::new(56, 36)),
        switches: &[],
        file: asset!("wide-pixels.txt"),
    },
];
