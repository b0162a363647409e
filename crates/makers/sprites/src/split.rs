//! Finding the frames in a strip or sheet.

use crate::cell::{Area, Cell};
use crate::classify::Sheet;
use crate::limits::{MAX_FRAMES, MAX_SPRITE_PIXELS};
use crate::settings::DEFAULT_FRAME_WIDTH;
use crate::{Error, Pair, Result, SpriteSettings, Warning};

/// The cells that make the sprite, in order. There is at least one, and all have the same size.
pub(crate) fn split(sheet: &Sheet, settings: &SpriteSettings, warnings: &mut Vec<Warning>) -> Result<Vec<Cell>> {
    let (x, y) = settings.origin.map_or((0, 0), Pair::widened);
    let (width, height) = (sheet.picture.width().saturating_sub(x), sheet.picture.height().saturating_sub(y));
    if width == 0 || height == 0 {
        return Err(Error::OriginOutside { x, y });
    }
    let region = Area { x, y, width, height };
    let cells = match settings.cut_at_gaps {
        Some(true) => at_gaps(sheet, region, settings)?,
        _ => on_grid(sheet, region, settings, warnings)?,
    };
    let pixels: u64 = cells.iter().map(|cell| u64::from(cell.width) * u64::from(cell.area.height)).sum();
    match pixels {
        0 => Err(Error::Blank),
        1..=MAX_SPRITE_PIXELS => Ok(cells),
        _ => Err(Error::SpriteTooLarge),
    }
}

fn on_grid(sheet: &Sheet, region: Area, settings: &SpriteSettings, warnings: &mut Vec<Warning>) -> Result<Vec<Cell>> {
    let given_width = settings.frame.map(|frame| frame.width.into());
    let width = given_width.or(sheet.picture.frame_width).unwrap_or(DEFAULT_FRAME_WIDTH);
    let height = settings.frame.and_then(|frame| frame.height).map_or(region.height, u32::from);
    let (gap_x, gap_y) = settings.gap.map_or((0, 0), Pair::widened);
    let (stride_x, stride_y) = (width + gap_x, height + gap_y);
    let (mut columns, mut rows) = ((region.width + gap_x) / stride_x, (region.height + gap_y) / stride_y);

    let spare = region.width.saturating_sub(columns * stride_x);
    if sheet.holds_anything(Area { x: region.x + columns * stride_x, width: spare, ..region }) {
        warnings.push(Warning::NarrowLastFrame { found: spare, width });
        columns += 1;
    }
    let spare = region.height.saturating_sub(rows * stride_y);
    if sheet.holds_anything(Area { y: region.y + rows * stride_y, height: spare, ..region }) {
        warnings.push(Warning::ShortLastRow { found: spare, height });
        rows += 1;
    }

    choose(settings, (columns * rows) as usize, |number| {
        let (column, row) = (number as u32 % columns, number as u32 / columns);
        let area = Area { x: region.x + column * stride_x, y: region.y + row * stride_y, width, height };
        Cell { area, indent: 0, width }
    })
}

fn at_gaps(sheet: &Sheet, region: Area, settings: &SpriteSettings) -> Result<Vec<Cell>> {
    if settings.frame.is_some() || settings.gap.is_some() {
        return Err(Error::GridAndGaps);
    }
    let column = |x| Area { x, width: 1, ..region };
    let filled: Vec<u32> = (region.x..region.x + region.width).filter(|&x| sheet.holds_anything(column(x))).collect();
    let stretches: Vec<&[u32]> = filled.chunk_by(|left, right| left + 1 == *right).collect();
    let areas = choose(settings, stretches.len(), |number| Area {
        width: stretches[number].len() as u32,
        ..column(stretches[number][0])
    })?;
    let width = areas.iter().map(|area| area.width).max().unwrap_or(0);
    Ok(areas.into_iter().map(|area| Cell { area, indent: (width - area.width) / 2, width }).collect())
}

/// The cells that the settings ask for, out of `count`.
fn choose<T>(settings: &SpriteSettings, count: usize, cell: impl Fn(usize) -> T) -> Result<Vec<T>> {
    let checked = |&number: &usize| match number < count {
        true => Ok(cell(number)),
        false => Err(Error::NoSuchCell { cell: number, count }),
    };
    match &settings.cells {
        Some(cells) => cells.0.iter().map(checked).collect(),
        None if count > MAX_FRAMES => Err(Error::SpriteTooLarge),
        None => Ok((0..count).map(cell).collect()),
    }
}
