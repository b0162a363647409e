//! Finding a sheet's scale and grid by looking at it.

mod profile;
mod ruled;

use std::num::NonZeroU8;

use self::profile::{GridAxis, InkProfile};
use crate::settings::DEFAULT_FRAME_WIDTH;
use crate::table::TOLERANCE;
use crate::{ColourTable, FrameSize, Pair, Rgb, SourceImage, SpriteSettings};

/// Nothing can be told from a picture that is lower than this. One that would be reduced to less is made of blocks.
const SMALLEST_FIGURE: u32 = 6;

/// The settings that a picture needs beyond those given. Nothing is sought once any part of a grid has been given,
/// and nothing is found in a strip of the usual frames.
pub fn survey(picture: &SourceImage, given: &SpriteSettings) -> SpriteSettings {
    let has_grid = given.frame.is_some() || given.origin.is_some() || given.gap.is_some();
    if has_grid || given.cut_at_gaps.is_some() || given.rectangles.is_some() {
        // The flags that were found for a ruled sheet must number its cells the same when they are given.
        let skips_unused = given.gap.is_some() && given.background.is_some();
        return SpriteSettings { skips_unused, ..SpriteSettings::default() };
    }
    let is_likely = |scale: &u32| picture.width().min(picture.height()) / scale >= SMALLEST_FIGURE;
    // An anchor was measured in the picture as it is.
    let scale = picture.enlargement().filter(is_likely).filter(|_| given.scale.is_none() && given.anchor.is_none());
    let scale = scale.and_then(|scale| NonZeroU8::new(scale as u8));
    let picture = picture.reduced(scale.or(given.scale).map_or(1, NonZeroU8::get));
    if picture.frame_width.is_some() || picture.height() < SMALLEST_FIGURE {
        return SpriteSettings { scale, ..SpriteSettings::default() };
    }
    let found = match ruled::grid(picture) {
        Some((across, down, backdrop)) => SpriteSettings { background: backdrop, ..grid(across, Some(down)) },
        None => by_figures(picture, given.background),
    };
    let background = found.background.filter(|_| given.background.is_none());
    SpriteSettings { scale, background, skips_unused: found.frame.is_some_and(|frame| frame.height.is_some()), ..found }
}

fn by_figures(picture: &SourceImage, background: Option<Rgb>) -> SpriteSettings {
    let is_not_drawn = |&colour: &Rgb| ColourTable::default().symbol(colour).is_none_or(|symbol| !symbol.is_drawn());
    let commonest = picture.commonest_if_opaque().map(|colour| Some(colour).filter(is_not_drawn).unwrap_or(Rgb::BLACK));
    let background = background.or(commonest);
    let is_ink =
        |x, y| picture.colour(x, y).is_some_and(|it| background.is_none_or(|other| !it.is_within(TOLERANCE, other)));
    let columns = InkProfile::of(picture.width(), picture.height(), is_ink);
    let rows = InkProfile::of(picture.height(), picture.width(), |y, x| is_ink(x, y));

    let usual = GridAxis::plain(DEFAULT_FRAME_WIDTH);
    let across = columns.axis(4, 0.35, Some(usual));
    // Few figures are under half as high as their cells are wide, and a cut through one is more easily missed here.
    let down = rows.axis(across.map_or(4, |across| (across.size / 2).clamp(4, 16)), 0.15, None);
    let by_gaps = SpriteSettings { cut_at_gaps: Some(true), ..SpriteSettings::default() };
    match (across, down) {
        (_, None) if rows.figures() > 1 => by_gaps,
        (Some(across), None) if across == usual => SpriteSettings::default(),
        (Some(across), _) => grid(across, down),
        (None, Some(_)) if columns.figures() == 1 => grid(GridAxis::plain(picture.width()), down),
        (None, None) if columns.is_parted_by(usual) => SpriteSettings::default(),
        (None, _) if columns.figures() > 1 || down.is_some() => by_gaps,
        (None, _) if picture.width() <= 2 * picture.height() => grid(GridAxis::plain(picture.width()), None),
        (None, _) => SpriteSettings::default(),
    }
}

fn grid(across: GridAxis, down: Option<GridAxis>) -> SpriteSettings {
    let pair = |of: fn(GridAxis) -> u32| {
        Some(Pair(of(across) as u16, down.map_or(0, of) as u16)).filter(|&it| it != Pair(0, 0))
    };
    SpriteSettings {
        frame: Some(FrameSize { width: across.size as u16, height: down.map(|down| down.size as u16) }),
        origin: pair(|axis| axis.origin),
        gap: pair(|axis| axis.gap),
        ..SpriteSettings::default()
    }
}
