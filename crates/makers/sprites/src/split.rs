//! Finding the frames in a strip or sheet.

use std::ops::Range;

use crate::cell::{Area, Cell, stretches};
use crate::classify::SymbolSheet;
use crate::limits::{MAX_FRAMES, MAX_SPRITE_PIXELS};
use crate::settings::DEFAULT_FRAME_WIDTH;
use crate::warning::FIGURE_ROWS;
use crate::{Error, Pair, Result, SpriteSettings, Warning};

/// The cells that make the sprite, in order, each with its number. There is at least one, and all have the same size.
pub(crate) fn split(
    sheet: &SymbolSheet,
    settings: &SpriteSettings,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<(usize, Cell)>> {
    let (x, y) = settings.origin.map_or((0, 0), Pair::widened);
    let (width, height) = (sheet.picture.width().saturating_sub(x), sheet.picture.height().saturating_sub(y));
    if width == 0 || height == 0 {
        return Err(Error::OriginOutside { x, y });
    }
    let region = Area { x, y, width, height };
    let cells = match (&settings.rectangles, settings.cut_at_gaps) {
        (Some(rectangles), _) => as_given(sheet, &rectangles.0, settings)?,
        (None, Some(true)) => at_gaps(sheet, region, settings)?,
        (None, _) => on_grid(sheet, region, settings, warnings)?,
    };
    let pixels: u64 = cells.iter().map(|(_, cell)| u64::from(cell.width) * u64::from(cell.height)).sum();
    match pixels {
        0 => Err(Error::Blank),
        1..=MAX_SPRITE_PIXELS => Ok(cells),
        _ => Err(Error::SpriteTooLarge),
    }
}

fn as_given(sheet: &SymbolSheet, cells: &[Cell], settings: &SpriteSettings) -> Result<Vec<(usize, Cell)>> {
    if settings.frame.is_some() || settings.origin.is_some() || settings.gap.is_some() || settings.cut_at_gaps.is_some()
    {
        return Err(Error::GridAndRectangles);
    }
    let scale = settings.scale.map_or(1, |scale| scale.get().into());
    let reduced = |Cell { area, indent, drop, width, height }: Cell| {
        let area =
            Area { x: area.x / scale, y: area.y / scale, width: area.width / scale, height: area.height / scale };
        Cell { area, indent: indent / scale, drop: drop / scale, width: width / scale, height: height / scale }
    };
    let chosen = choose(settings, cells.len(), |number| reduced(cells[number]))?;
    let (width, height) = (sheet.picture.width(), sheet.picture.height());
    match chosen.iter().find(|(_, Cell { area, .. })| area.x + area.width > width || area.y + area.height > height) {
        Some(&(frame, _)) => Err(Error::FrameOutside { frame }),
        None => Ok(chosen),
    }
}

fn on_grid(
    sheet: &SymbolSheet,
    region: Area,
    settings: &SpriteSettings,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<(usize, Cell)>> {
    let given_width = settings.frame.map(|frame| frame.width.into());
    let width = given_width.or(sheet.picture.frame_width).unwrap_or(DEFAULT_FRAME_WIDTH);
    let height = settings.frame.and_then(|frame| frame.height).map_or(region.height, u32::from);
    let (gap_x, gap_y) = settings.gap.map_or((0, 0), Pair::widened);
    let (stride_x, stride_y) = (width + gap_x, height + gap_y);
    let (mut columns, mut rows) = ((region.width + gap_x) / stride_x, (region.height + gap_y) / stride_y);

    // Where cells have a background of their own, what lies between them is the page, and so is an unused cell.
    let after_first = sheet.picture.colour(region.x + width, region.y);
    let is_ruled = settings.skips_unused && gap_x > 0 && settings.background.is_some_and(|it| Some(it) != after_first);
    let is_used =
        |area: Area| !(is_ruled && sheet.picture.colour(area.x, area.y) == after_first) && sheet.holds_anything(area);

    let spare = region.width.saturating_sub(columns * stride_x);
    if is_used(Area { x: region.x + columns * stride_x, width: spare, ..region }) {
        warnings.push(Warning::NarrowLastFrame { found: spare, width });
        columns += 1;
    }
    let spare = region.height.saturating_sub(rows * stride_y);
    if is_used(Area { y: region.y + rows * stride_y, height: spare, ..region }) {
        warnings.push(Warning::ShortLastRow { found: spare, height });
        rows += 1;
    }

    let mut cells = choose(settings, (columns * rows) as usize, |number| {
        let (column, row) = (number as u32 % columns, number as u32 / columns);
        Cell::whole(Area { x: region.x + column * stride_x, y: region.y + row * stride_y, width, height })
    })?;
    if settings.skips_unused && settings.cells.is_none() {
        cells.retain(|(_, cell)| is_used(cell.area));
    }
    Ok(cells)
}

/// Frames are centred, and those from different rows stand on one line.
fn at_gaps(sheet: &SymbolSheet, region: Area, settings: &SpriteSettings) -> Result<Vec<(usize, Cell)>> {
    if settings.frame.is_some() || settings.gap.is_some() {
        return Err(Error::GridAndGaps);
    }
    let in_row = |row: Area| {
        let filled = (0..row.width).map(|x| sheet.holds_anything(Area { x: row.x + x, width: 1, ..row }));
        stretches(filled).into_iter().map(move |span| Area {
            x: row.x + span.start as u32,
            width: span.len() as u32,
            ..row
        })
    };
    let all: Vec<Area> = rows_of_figures(sheet, region).into_iter().flat_map(in_row).collect();
    let areas = choose(settings, all.len(), |number| all[number])?;
    let width = areas.iter().map(|(_, area)| area.width).max().unwrap_or(0);
    let height = areas.iter().map(|(_, area)| area.height).max().unwrap_or(0);
    let cell = |area: Area| Cell { area, indent: (width - area.width) / 2, drop: height - area.height, width, height };
    Ok(areas.into_iter().map(|(number, area)| (number, cell(area))).collect())
}

/// A strip is one row, whatever is blank in it. On a sheet, specks belong to the row below them.
fn rows_of_figures(sheet: &SymbolSheet, region: Area) -> Vec<Area> {
    let bands =
        stretches((0..region.height).map(|y| sheet.holds_anything(Area { y: region.y + y, height: 1, ..region })));
    let is_figure = |band: &Range<usize>| band.len() >= FIGURE_ROWS;
    if bands.iter().filter(|band| is_figure(band)).count() < 2 {
        return vec![region];
    }
    let row = |bands: &[Range<usize>]| {
        let (top, bottom) = (bands[0].start as u32, bands[bands.len() - 1].end as u32);
        Area { y: region.y + top, height: bottom - top, ..region }
    };
    bands.split_inclusive(is_figure).map(row).collect()
}

/// The cells that the settings ask for, out of `count`.
fn choose<T>(settings: &SpriteSettings, count: usize, cell: impl Fn(usize) -> T) -> Result<Vec<(usize, T)>> {
    let checked = |number: usize| {
        if number < count { Ok((number, cell(number))) } else { Err(Error::NoSuchCell { cell: number, count }) }
    };
    match &settings.cells {
        Some(cells) => cells.0.iter().copied().map(checked).collect(),
        None if count > MAX_FRAMES => Err(Error::SpriteTooLarge),
        None => (0..count).map(checked).collect(),
    }
}
