//! The shapes of digits and letters, three pixels by five.

pub const WIDTH: u32 = 3;
pub const HEIGHT: u32 = 5;

/// 0 to 9, then A to Z. Each octal digit is a row of three pixels.
const GLYPHS: [u16; 36] = [
    0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717, 0o25755, 0o65656,
    0o34443, 0o65556, 0o74647, 0o74644, 0o34553, 0o55755, 0o72227, 0o11152, 0o55655, 0o44447, 0o57755, 0o65555,
    0o25552, 0o65644, 0o25563, 0o65655, 0o34216, 0o72222, 0o55557, 0o55552, 0o55775, 0o55255, 0o55222, 0o71247,
];

/// Letters have one case, and what the font lacks is a dash.
fn glyph(character: char) -> u16 {
    match character {
        ' ' => 0,
        '.' => 0o00002,
        '<' => 0o12421,
        '>' => 0o42124,
        '^' => 0o02500,
        // Stands for an arrow that points down.
        '~' => 0o00520,
        _ => character.to_digit(36).map_or(0o00700, |index| GLYPHS[index as usize]),
    }
}

/// The pixels that spell a text, counted from its top left.
pub fn pixels(text: &str) -> impl Iterator<Item = (u32, u32)> {
    (0..).zip(text.chars()).flat_map(|(place, letter)| {
        let glyph = glyph(letter);
        let lit = (0..WIDTH * HEIGHT).filter(move |bit| glyph >> (WIDTH * HEIGHT - 1 - bit) & 1 == 1);
        lit.map(move |bit| (place * (WIDTH + 1) + bit % WIDTH, bit / WIDTH))
    })
}
