//! The four stages in order: split, classify, trim, encode.

use crate::bitmap::{Bitmap, shared_margins};
use crate::cell::Cell;
use crate::classify::SymbolSheet;
use crate::source::encode_png;
use crate::split::split;
use crate::sprite::steps_for;
use crate::stored::SpriteFile;
use crate::{Anchor, ColourTable, Error, Result, SourceImage, Sprite, SpriteSettings, Warning, warning};

const MAX_NAME_BYTES: usize = 200;

/// A sprite, and what it was made from.
pub struct BuiltSprite<'a> {
    pub sprite: Sprite,
    pub warnings: Vec<Warning>,
    sheet: SymbolSheet<'a>,
    cells: Vec<Cell>,
    bitmaps: Vec<Bitmap>,
}

pub fn build<'a>(
    name: &str,
    picture: &'a SourceImage,
    table: &ColourTable,
    settings: &SpriteSettings,
) -> Result<BuiltSprite<'a>> {
    check_name(name)?;
    let mut warnings = Vec::new();
    let sheet = SymbolSheet::new(picture, table, settings);
    let cells: Vec<Cell> = split(&sheet, settings, &mut warnings)?.into_iter().map(|(_, cell)| cell).collect();
    let bitmaps = cells.iter().map(|&cell| sheet.bitmap(cell)).collect::<Result<Vec<_>>>()?;
    let margins = shared_margins(&bitmaps).ok_or(Error::Blank)?;
    let frames: Vec<_> = bitmaps.iter().map(|bitmap| bitmap.trimmed(margins).runs()).collect();
    warnings.extend(warning::about_defaults(picture, settings, &bitmaps));

    let (width, height) = (cells[0].width as u16, cells[0].height as u16);
    let anchor = settings.anchor.unwrap_or(Anchor::underfoot(width, height));
    let sprite = Sprite {
        name: name.to_owned(),
        width: width - margins.left - margins.right,
        height,
        margins,
        anchor: Anchor { x: anchor.x - i32::from(margins.left), ..anchor },
        orientation: settings.orientation.unwrap_or_default(),
        steps: steps_for(frames.len(), settings.steps.clone().map(|steps| steps.0))?,
        colours: table.colours_of(&frames),
        frames,
    };
    Ok(BuiltSprite { sprite, warnings, sheet, cells, bitmaps })
}

impl BuiltSprite<'_> {
    /// The folders that [`Self::stages`] fills, and the extension of the files in each.
    pub const STAGES: [(&'static str, &'static str); 3] = [("crops", "png"), ("bitmaps", "json"), ("trimmed", "json")];

    /// Every frame as it was cut, classified and trimmed.
    pub fn stages(&self) -> Result<Vec<SpriteFile>> {
        let [crops, bitmaps, trimmed] = Self::STAGES;
        let json = |bitmap: &Bitmap| {
            serde_json::to_vec_pretty(&bitmap.rows().collect::<Vec<_>>()).expect("symbols are plain strings")
        };
        // Equal lengths keep the files in order when they are sorted as text.
        let digits = (self.cells.len() - 1).to_string().len().max(2);
        let mut files = Vec::new();
        for (number, (&cell, bitmap)) in self.cells.iter().zip(&self.bitmaps).enumerate() {
            let file = |(folder, extension), bytes| SpriteFile {
                path: format!("{folder}/{number:0digits$}.{extension}"),
                bytes,
            };
            files.push(file(crops, encode_png(&self.sheet.crop(cell))?));
            files.push(file(bitmaps, json(bitmap)));
            files.push(file(trimmed, json(&bitmap.trimmed(self.sprite.margins))));
        }
        Ok(files)
    }
}

/// A name becomes a folder, which must stay inside the output folder.
pub(crate) fn check_name(name: &str) -> Result<()> {
    let is_forbidden = |letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter);
    if !(1..=MAX_NAME_BYTES).contains(&name.len()) || name.ends_with(['.', ' ']) || name.contains(is_forbidden) {
        return Err(Error::BadName(name.to_owned()));
    }
    Ok(())
}
