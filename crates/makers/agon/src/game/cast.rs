//! The bitmaps that all of a card's levels share: the lemmings, the panel and the pointer.

use lemmus_engine::{Direction, Point, Rect, Skill};
use lemmus_render::art::Sprite;
use lemmus_render::colour::{BLACK, CLEAR, WHITE, rgb};
use lemmus_render::{Art, Colour, Picture};

use super::bitmaps::{Bitmaps, Pixels};

pub const SKILLS: [Skill; 8] = [
    Skill::Climber,
    Skill::Floater,
    Skill::Bomber,
    Skill::Blocker,
    Skill::Builder,
    Skill::Basher,
    Skill::Miner,
    Skill::Digger,
];

/// How many each action has, as in the program's table.
const PICTURES: [u8; 18] = [8, 1, 4, 8, 8, 8, 16, 8, 32, 24, 16, 16, 16, 1, 16, 16, 14, 8];
/// The fuse's frames at which each of its five figures shows.
const FUSE_FRAMES: [u8; 5] = [1, 17, 33, 49, 65];
const FUSE_HEIGHT: i32 = 12;
/// A corner's bytes count from this far to the left of the feet and above them.
const REACH: i32 = 64;

const PANEL: u16 = 512;
const BUTTON: i32 = 24;
const YELLOW: Colour = rgb(0xFFFF55);

/// Slower, faster, pause, fast forward and the nuke.
#[rustfmt::skip]
const SIGNS: [[&str; 6]; 5] = [
    ["......", "......", "######", "######", "......", "......"],
    ["..##..", "..##..", "######", "######", "..##..", "..##.."],
    ["##..##", "##..##", "##..##", "##..##", "##..##", "##..##"],
    ["#..#..", "##.##.", "######", "######", "##.##.", "#..#.."],
    [".####.", "######", "#.##.#", "..##..", "..##..", "######"],
];

/// Where each lemming's picture lies from its feet, and the bitmaps.
pub fn of(art: &Art) -> (Vec<u8>, Bitmaps) {
    let (mut corners, mut bitmaps, nothing) = (vec![0; 1024], Bitmaps::default(), Sprite::default());
    for (first, direction) in [(0, Direction::Right), (256, Direction::Left)] {
        let of_action = |(action, count): (usize, u8)| {
            (0..count)
                .map(move |picture| (art.lemmings.actions.get(action).and_then(|it| it.sprite(direction, picture)), 0))
        };
        let figures = FUSE_FRAMES.map(|frames| (art.lemmings.fuse.sprite(frames), FUSE_HEIGHT));
        for (number, (sprite, lift)) in
            (first..).zip(PICTURES.into_iter().enumerate().flat_map(of_action).chain(figures))
        {
            let Sprite { picture, offset, .. } = sprite.unwrap_or(&nothing);
            let corner = [offset.x, offset.y - lift].map(|offset| (offset + REACH) as u8);
            corners[2 * usize::from(number)..][..2].copy_from_slice(&corner);
            bitmaps.add(number, &Pixels::nearest_to(picture));
        }
    }
    for (number, picture) in (PANEL..).zip([panel(art), mark(), pointer(false), pointer(true)]) {
        bitmaps.add(number, &Pixels::nearest_to(&picture));
    }
    (corners, bitmaps)
}

fn panel(art: &Art) -> Picture {
    let icons = SKILLS.map(|skill| art.icon(skill).cloned().unwrap_or_default());
    let is_inked = |sign: [&str; 6], x: i32, y: i32| sign[y as usize / 2].as_bytes()[x as usize / 2] == b'#';
    let signs = SIGNS.map(|sign| Picture::from_fn(12, 12, |x, y| if is_inked(sign, x, y) { WHITE } else { CLEAR }));
    let mut panel = Picture::filled(13 * BUTTON, BUTTON, BLACK);
    for (left, icon) in (0..).step_by(BUTTON as usize).zip(icons.iter().chain(&signs)) {
        let face = Rect::new(left + 1, 1, BUTTON - 2, BUTTON - 2);
        panel.fill(face, rgb(0x000055));
        let middle = Rect { x: (icon.width() - face.width) / 2, y: (icon.height() - face.height) / 2, ..face };
        panel.stamp(&icon.cropped(middle), face.corner());
    }
    panel
}

/// A frame round the buttons that are on.
fn mark() -> Picture {
    let inside = Rect::new(1, 1, BUTTON - 2, BUTTON - 2);
    Picture::from_fn(BUTTON, BUTTON, |x, y| if inside.contains(Point::new(x, y)) { CLEAR } else { YELLOW })
}

/// A cross, or over a lemming the corners of a square. It has a shadow, to show against any sky.
fn pointer(is_over_lemming: bool) -> Picture {
    let is_inked = |x: i32, y: i32| {
        let (near, far) = ((x - 7).abs().min((y - 7).abs()), (x - 7).abs().max((y - 7).abs()));
        if is_over_lemming { far == 7 && near >= 4 } else { near == 0 && (2..=6).contains(&far) }
    };
    let ink = if is_over_lemming { YELLOW } else { WHITE };
    Picture::from_fn(16, 16, |x, y| match (is_inked(x, y), is_inked(x - 1, y - 1)) {
        (true, _) => ink,
        (false, true) => BLACK,
        (false, false) => CLEAR,
    })
}
