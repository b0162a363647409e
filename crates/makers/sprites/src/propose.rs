//! A first guess at the colour table of an unknown sheet.

use crate::limits::MAX_TABLE_COLOURS;
use crate::table::TOLERANCE;
use crate::{ColourTable, Rgb, SourceImage, Symbol, colour_names};

/// In clean pixel art, colours further apart than this were meant to differ.
const SAME_SHADE: u32 = 16;

/// Near colours, commonest first.
struct ColourGroup {
    colours: Vec<Rgb>,
    pixels: usize,
}

/// Groups a picture's near colours, each group round its commonest member. The table covers every pixel.
///
/// Groups are named `bg`, by a standard symbol where the colour is a standard one, or else after their colour.
pub fn propose_table(picture: &SourceImage) -> ColourTable {
    let standard = ColourTable::default();
    let area = picture.width() as usize * picture.height() as usize;
    let is_opaque = !picture.has_transparency();
    let colour_counts = picture.colour_counts();
    // So many colours are noise, as from JPEG. Each group's leader then stands for all within reach of it.
    let (reach, listed) =
        if colour_counts.len() > MAX_TABLE_COLOURS { (TOLERANCE, 1) } else { (SAME_SHADE, colour_counts.len()) };
    let mut entries: Vec<(Symbol, Rgb)> = Vec::new();
    for (rank, group) in groups(colour_counts, reach).into_iter().enumerate() {
        let leader = group.colours[0];
        // A sheet's empty cells can outnumber the black behind its sprites, while a little black is an outline.
        let is_backdrop = rank == 0 || (leader.is_within(SAME_SHADE, Rgb::BLACK) && group.pixels > area / 5);
        let symbol = (is_opaque && is_backdrop)
            .then_some(Symbol::BACKGROUND)
            .or_else(|| standard.symbol_within(reach, leader).filter(|symbol| symbol.is_drawn()))
            .or_else(|| names(leader).find(|&name| entries.iter().all(|entry| entry.0 != name)))
            .expect("there are far more names than groups");
        entries.extend(group.colours.into_iter().take(listed).map(|colour| (symbol, colour)));
    }
    entries.into_iter().collect()
}

/// Such as `red`, and then `red2`, `red3` and so on.
fn names(colour: Rgb) -> impl Iterator<Item = Symbol> {
    let name = colour_names::nearest(colour);
    let numbered = (2..).map(move |number: u32| format!("{name:.room$}{number}", room = 7 - number.ilog10() as usize));
    std::iter::once(name.to_owned()).chain(numbered).filter_map(|name| name.parse().ok())
}

fn groups(colour_counts: Vec<(Rgb, usize)>, reach: u32) -> Vec<ColourGroup> {
    let mut groups: Vec<ColourGroup> = Vec::new();
    for (colour, pixels) in colour_counts {
        match groups.iter_mut().find(|group| group.colours[0].is_within(reach, colour)) {
            Some(group) => {
                group.pixels += pixels;
                group.colours.push(colour);
            }
            None => groups.push(ColourGroup { colours: vec![colour], pixels }),
        }
    }
    groups
}
