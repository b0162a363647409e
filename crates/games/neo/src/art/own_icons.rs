//! Our own drawings, for what an installation lacks.

use lemmus_engine::Skill;
use lemmus_render::colour::{CLEAR, rgb};
use lemmus_render::{Colour, Picture};

/// Each is a name and then its rows, with a letter for each colour.
const DRAWINGS: &str = include_str!("../../assets/icons.txt");

pub fn skill(skill: Skill) -> Picture {
    drawing(skill.name())
}

/// It faces right.
pub fn lemming() -> Picture {
    drawing("lemming")
}

fn drawing(name: &str) -> Picture {
    let rows: Vec<_> =
        DRAWINGS.lines().skip_while(|line| *line != name).skip(1).take_while(|row| !row.is_empty()).collect();
    let width = rows.first().map_or(0, |row| row.len());
    Picture::from_fn(width as i32, rows.len() as i32, |x, y| ink(rows[y as usize].as_bytes()[x as usize]))
}

fn ink(letter: u8) -> Colour {
    match letter {
        b'h' => rgb(0x38C058),
        b's' => rgb(0xF4D8C4),
        b'c' => rgb(0x5C74F0),
        b'e' => rgb(0x96603C),
        b'b' => rgb(0xE8A850),
        b'g' => rgb(0xC4C8D4),
        b'd' => rgb(0x747888),
        b'r' => rgb(0xE84840),
        b'y' => rgb(0xFFDC50),
        b'w' => rgb(0x58B8E8),
        _ => CLEAR,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_skill_has_an_icon_of_its_own() {
        let icons = lemmus_neo_rules::SKILLS.map(skill);
        for (place, icon) in icons.iter().enumerate() {
            assert!(icon.width() == 16 && icon.height() == 16 && !icons[..place].contains(icon), "icon {place}");
        }
    }
}
