//! A first guess at the colour table of an unknown sheet.

use crate::limits::MAX_TABLE_COLOURS;
use crate::table::TOLERANCE;
use crate::{ColourTable, Picture, Rgb, Symbol};

/// In clean pixel art, colours further apart than this were meant to differ.
const SAME_SHADE: u32 = 16;

/// Near colours, commonest first.
struct Group {
    colours: Vec<Rgb>,
    pixels: usize,
}

/// Groups a picture's near colours, each group round its commonest member. The table covers every pixel.
///
/// Groups are named `bg`, by a standard symbol where the colour is a standard one, or `c1`, `c2` and so on.
pub fn propose_table(picture: &Picture) -> ColourTable {
    let standard = ColourTable::default();
    let area = picture.width() as usize * picture.height() as usize;
    let is_opaque = !picture.has_transparency();
    let mut unnamed = (1..).filter_map(|number| format!("c{number}").parse().ok());
    let mut entries = Vec::new();
    for (rank, group) in groups(picture).into_iter().enumerate() {
        let leader = group.colours[0];
        // A sheet's empty cells can outnumber the black behind its sprites, while a little black is an outline.
        let is_backdrop = rank == 0 || (leader.is_within(SAME_SHADE, Rgb::BLACK) && group.pixels > area / 5);
        let is_alike = |symbol: &Symbol| standard.colour(*symbol).is_some_and(|it| it.is_within(SAME_SHADE, leader));
        let symbol = (is_opaque && is_backdrop)
            .then_some(Symbol::BACKGROUND)
            .or_else(|| standard.symbol(leader).filter(|symbol| symbol.is_drawn()).filter(is_alike))
            .or_else(|| unnamed.next());
        entries.extend(symbol.into_iter().flat_map(|symbol| group.colours.iter().map(move |&colour| (symbol, colour))));
    }
    entries.into_iter().collect()
}

fn groups(picture: &Picture) -> Vec<Group> {
    let census = picture.census();
    // So many colours are noise, as from JPEG. Each group's leader then stands for all within reach of it.
    let is_noisy = census.len() > MAX_TABLE_COLOURS;
    let reach = if is_noisy { TOLERANCE } else { SAME_SHADE };
    let mut groups: Vec<Group> = Vec::new();
    for (colour, pixels) in census {
        match groups.iter_mut().find(|group| group.colours[0].is_within(reach, colour)) {
            Some(group) => {
                group.pixels += pixels;
                group.colours.extend((!is_noisy).then_some(colour));
            }
            None => groups.push(Group { colours: vec![colour], pixels }),
        }
    }
    groups
}
