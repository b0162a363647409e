//! A tiny font, for the names on a contact sheet.

const WIDTH: u32 = 3;
pub(crate) const HEIGHT: u32 = 5;

/// 0 to 9, then A to Z. Each octal digit is a row of three pixels.
const GLYPHS: [u16; 36] = [
    0o75557, 0o26227, 0o61247, 0o61216, 0o55711, 0o74616, 0o34757, 0o71222, 0o75757, 0o75716, 0o25755, 0o65656,
    0o34443, 0o65556, 0o74647, 0o74644, 0o34553, 0o55755, 0o72227, 0o11152, 0o55655, 0o44447, 0o57755, 0o65555,
    0o25552, 0o65644, 0o25563, 0o65655, 0o34216, 0o72222, 0o55557, 0o55552, 0o55775, 0o55255, 0o55222, 0o71247,
];
const DASH: u16 = 0o00700;

/// The pixels that spell a text, counted from its top left.
pub(crate) fn pixels(text: &str) -> impl Iterator<Item = (u32, u32)> {
    (0..).zip(text.chars()).flat_map(|(place, letter)| {
        let glyph = letter.to_digit(36).map_or(DASH, |index| GLYPHS[index as usize]);
        let lit = (0..WIDTH * HEIGHT).filter(move |bit| glyph >> (WIDTH * HEIGHT - 1 - bit) & 1 == 1);
        lit.map(move |bit| (place * (WIDTH + 1) + bit % WIDTH, bit / WIDTH))
    })
}
