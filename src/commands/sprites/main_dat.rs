//! The lemming of a user's own DOS game, as a sheet with a row for each action.

use anyhow::{Context, Result};
use image::{Rgba, RgbaImage};
use lemmus_dos::MainDat;
use lemmus_sprites::{Anchor, ColourTable, Rectangles, SourceImage, SpriteSettings, Symbol, creature};

/// What the first colours of the game's palette stand for. The later ones come from the level, and are its dirt.
const PARTS: [Symbol; 6] =
    [Symbol::BACKGROUND, Symbol::CLOTHES, Symbol::HAIR, Symbol::SKIN, Symbol::UMBRELLA, Symbol::DETAIL];
/// The highest picture, and the longest row of them.
const ROW: u32 = 32;
const WIDTH: u32 = 32 * 16;

/// The sheet is in the standard table's colours. Each sprite moves as our creature's of its name does.
pub fn read(bytes: &[u8]) -> Result<(SourceImage, Vec<(String, SpriteSettings)>)> {
    let (main, table) =
        (MainDat::read(bytes).context("this is not the MAIN.DAT of a DOS Lemmings game")?, ColourTable::default());
    let mut sheet = RgbaImage::new(WIDTH, main.actions().count() as u32 * ROW);
    let mut sprites = Vec::new();
    for (top, (name, feet, pictures)) in (0..).step_by(ROW as usize).zip(main.actions()) {
        let (width, height, count) = (pictures[0].width() as u32, pictures[0].height() as u32, pictures.len() as u32);
        for (x, y) in (0..height).flat_map(|y| (0..count * width).map(move |x| (x, y))) {
            let index = pictures[(x / width) as usize].get((x % width) as i32, y as i32);
            let part = PARTS.get(usize::from(index)).copied().unwrap_or(Symbol::DIRT);
            sheet[(x, top + y)] = Rgba(table.colour(part).filter(|_| part.is_drawn()).map_or([0; 4], |it| it.opaque()));
        }
        let ours = creature().sprite(name).filter(|ours| ours.frames.len() == pictures.len());
        let settings = SpriteSettings {
            rectangles: Some(Rectangles::row(top, width, height, count)),
            anchor: Some(Anchor { x: width as i32 / 2, y: feet }),
            orientation: ours.map(|ours| ours.orientation),
            steps: ours.map(|ours| lemmus_sprites::Steps(ours.steps.clone())),
            ..SpriteSettings::default()
        };
        sprites.push((name.to_owned(), settings));
    }
    Ok((sheet.into(), sprites))
}
