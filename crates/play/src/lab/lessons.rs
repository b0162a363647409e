//! Small scenes that each show one habit of the rules. Most of those of DOS follow Simon's essay "L1 update order & walker
//! physics".

use lemmus_engine::{Frame, Point};

pub struct Lesson {
    pub title: &'static str,
    /// One line, for the list.
    pub summary: &'static str,
    pub explanation: &'static str,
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
        summary: "A walker steps first and looks afterwards",
        explanation: "To the rules a lemming is one pixel, the pink one: the floor under its feet. A walker steps \
            forward first, and then looks up and down the column that it is in. So it finds this wall only from the \
            inside, and turns there. Step a frame back and forth to see it go in and come out.",
        moment: 3,
        view: (Point::new(108, 93), Point::new(44, 32)),
        switches: &[],
        file: asset!("inside-the-wall.toml"),
    },
    Lesson {
        title: "One Pixel of Room",
        summary: "Walking to and fro in a gap one pixel wide",
        explanation: "A walker never looks at the column ahead or behind, so its body needs no room. This one steps \
            into the left wall, turns, crosses the gap, steps into the right wall and turns again: four frames, for \
            ever. Half of the time it is inside a wall, where a skill would start from.",
        moment: 2,
        view: (Point::new(100, 93), Point::new(44, 32)),
        switches: &[],
        file: asset!("one-pixel-of-room.toml"),
    },
    Lesson {
        title: "Who Moves First",
        summary: "Why a walker hangs in the air over a digger",
        explanation: "Lemmings move one at a time, in order of release, and each sees what those before it did. The \
            walker came out first: it found a floor, the digger then took that floor away, and the frame ends with \
            the walker on nothing. Go back a turn to see it. Swap the order, or let workers move first as Lix does, \
            and it follows the floor down at once.",
        moment: 9,
        view: (Point::new(100, 96), Point::new(32, 24)),
        switches: ORDER,
        file: asset!("who-moves-first.toml"),
    },
    Lesson {
        title: "Holding On",
        summary: "A climber that is made a bomber does not fall",
        explanation: "A climber's pixel is inside the wall, since it began as a walker that stepped in. When its fuse \
            runs out it stops to say \"oh no\", and tests that pixel for a floor. It finds wall, which will do. So it \
            stays up there, and the crater is high in the cliff. Run until a death to see it.",
        moment: 80,
        view: (Point::new(110, 109), Point::new(48, 36)),
        switches: &[],
        file: asset!("holding-on.toml"),
    },
    Lesson {
        title: "Over the Crater",
        summary: "One more step, on a floor that is gone",
        explanation: "In frame 96 the walker moved, and then the bomber blew its floor away. A walker never tests the \
            pixel that it is leaving, so now it steps ahead once more and falls in column 110, where the wall was. \
            With the order swapped, or workers first, the crater is there a step sooner, and it falls in column 109.",
        moment: 97,
        view: (Point::new(108, 97), Point::new(44, 32)),
        switches: ORDER,
        file: asset!("over-the-crater.toml"),
    },
    Lesson {
        title: "Uneven Bridges",
        summary: "A bridge reaches further to the right",
        explanation: "Both builders began on the post, in column 100. A brick is six pixels long. Facing right it \
            starts at the builder's pixel and reaches 5 ahead; facing left it starts one behind and reaches only 4. \
            So the bridges end in columns 127 and 74: the left builder is already falling, while the right one has a \
            last step to stand on.",
        moment: 203,
        view: (Point::new(101, 89), Point::new(76, 32)),
        switches: &[],
        file: asset!("uneven-bridges.toml"),
    },
    Lesson {
        title: "Where It Stands",
        summary: "Pictures, the real position, and the hop",
        explanation: "Both have just landed, and neither has moved sideways. Our pictures are mirrored about the pink \
            pixel's own column, so they sit alike either way. The original's walker was mirrored half a pixel further \
            right than its faller. Switch on the lopsided art and step a frame back and forth: the one that faces \
            right now seems to hop forward as it lands.",
        moment: 8,
        view: (Point::new(100, 94), Point::new(40, 28)),
        switches: &[Switch { name: "Lopsided art", effect: SwitchEffect::LopsidedArt }],
        file: asset!("where-it-stands.toml"),
    },
    Lesson {
        title: "Three Pixels Apart",
        summary: "A fall that kills in Lemmix, and not in DOS",
        explanation: "This one walked off a ledge 66 pixels high. In Oh No levels the clone Lemmix counts a fall from \
            3, so the count has reached 63, over the limit of 60. Switch to the DOS program, which counts from 0, and \
            it lives. New play of the DOS games is by the program's rules. A replay keeps those that it was made with.",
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
        summary: "How a lix stands, and what she tests",
        explanation: "A lix's pixel is inside her foot, two rows above the floor, and always in an even column. She \
            tests wide pixels: pairs that count as solid if either half is. This wall begins in an odd column, so \
            each pair is half air, and stops her all the same. Unlike a lemming she looks before she steps, and turns \
            outside the wall.",
        moment: 94,
        view: (Point::new(156, 151), Point::new(56, 36)),
        switches: &[],
        file: asset!("wide-pixels.txt"),
    },
];
