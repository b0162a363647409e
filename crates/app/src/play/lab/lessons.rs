//! Small scenes that each show one habit of the rules. Those of DOS follow Simon's essay "L1 update order & walker
//! physics".

use lemmus_dos_rules::{Action, Quirk};
use lemmus_engine::{Frame, Point};
use lemmus_formats::own;
use lemmus_library::{Error, Level, Library};

use crate::Stage;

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
    file: File,
}

enum File {
    Own(&'static str),
    /// Its tiles come from the player's Lix.
    Lix(&'static str),
}

/// Something to change in a lesson, to see what difference it makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    SwapOrder,
    WorkersFirst,
    /// Our walker, mirrored as the original's was.
    LopsidedArt,
}

impl Switch {
    pub fn name(self) -> &'static str {
        match self {
            Self::SwapOrder => "Swap order",
            Self::WorkersFirst => "Workers first",
            Self::LopsidedArt => "Lopsided art",
        }
    }
}

macro_rules! asset {
    ($name:literal) => {
        include_str!(concat!("../../../assets/lessons/", $name))
    };
}

const ORDER: &[Switch] = &[Switch::SwapOrder, Switch::WorkersFirst];

pub static LESSONS: [Lesson; 8] = [
    Lesson {
        title: "Inside the Wall",
        summary: "A walker steps first and looks afterwards",
        explanation: "To the rules a lemming is one pixel, the pink one: the floor under its feet. A walker steps \
            forward first, and then looks up and down the column that it is in. So it finds this wall only from the \
            inside, and turns there. Step a frame back and forth to see it go in and come out.",
        moment: 3,
        view: (Point::new(108, 93), Point::new(44, 32)),
        switches: &[],
        file: File::Own(asset!("inside-the-wall.toml")),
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
        file: File::Own(asset!("one-pixel-of-room.toml")),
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
        file: File::Own(asset!("who-moves-first.toml")),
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
        file: File::Own(asset!("holding-on.toml")),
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
        file: File::Own(asset!("over-the-crater.toml")),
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
        file: File::Own(asset!("uneven-bridges.toml")),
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
        switches: &[Switch::LopsidedArt],
        file: File::Own(asset!("where-it-stands.toml")),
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
        file: File::Lix(asset!("wide-pixels.txt")),
    },
];

impl Lesson {
    /// Fails for a Lix lesson if the library has no Lix.
    pub fn stage(&self, library: &Library, switched_on: &[Switch]) -> Result<Stage, Error> {
        let level = match self.file {
            File::Own(text) => {
                let mut level = own::parse(text.as_bytes()).map_err(|error| Error::new(self.title, error))?;
                if switched_on.contains(&Switch::SwapOrder) {
                    level.placed.reverse();
                }
                if switched_on.contains(&Switch::WorkersFirst) {
                    level.quirks = level.quirks.with(Quirk::WorkersFirst);
                }
                Level::from_own(level)
            }
            File::Lix(text) => {
                let mut apart = Library::new();
                apart.add_bytes("lesson.txt", text.as_bytes())?;
                library.load(&apart.find(self.title)?)?
            }
        };
        let mut stage = Stage::new(level)?;
        if switched_on.contains(&Switch::LopsidedArt) {
            let walker = &mut stage.art.lemmings.actions[Action::Walker as usize];
            walker.right = walker.left.iter().map(|sprite| sprite.mirrored(2)).collect();
        }
        Ok(stage)
    }
}
