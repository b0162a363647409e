//! Pictures and animations for files.

mod camera;
mod focus;
mod gif;
mod palette;
mod png;

use std::ops::{ControlFlow, RangeInclusive};
use std::time::Duration;

use lemmus_engine::{Frame, Game, Playback, Point, Rect, Replay, Stop};

use self::focus::Story;
pub use self::gif::GifWriter;
pub use self::png::to_png;
use crate::overview::occupied_area;
use crate::{Art, Picture, Scene, Style, View, draw};

/// The most pixels in a still picture, which then takes 256 MB.
const STILL_PIXELS: i64 = 64 << 20;
/// The most pixels in each picture of an animation.
const ANIMATION_PIXELS: i64 = 4 << 20;
/// The most pictures in an animation: about twenty minutes of play at normal speed.
const ANIMATION_PICTURES: usize = 20_000;
/// The largest animation, in bytes.
const ANIMATION_BYTES: usize = 256 << 20;

/// An animation's view is this many of a walker's strides wide, unless another is asked for.
const STRIDES_IN_VIEW: i32 = 320;
/// How long the last picture stays before an animation starts again.
const LAST_PICTURE_TIME: Duration = Duration::from_millis(1500);

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("there is no frame {wanted}: play ends at frame {last}")]
    PastTheEnd { wanted: Frame, last: Frame },
    #[error("a picture of {width} by {height} pixels is over the limit of {limit} pixels; use a smaller scale or view")]
    TooLarge { width: i64, height: i64, limit: i64 },
    #[error("{0} pictures are over the limit of {ANIMATION_PICTURES}; choose fewer frames or a higher speed")]
    TooLong(usize),
    #[error("the animation is over the limit of {} MB; choose fewer frames or a smaller view", ANIMATION_BYTES >> 20)]
    TooHeavy,
    #[error("the view is empty")]
    Empty,
    #[error(transparent)]
    Gif(#[from] ::gif::EncodingError),
    #[error(transparent)]
    Png(#[from] ::png::EncodingError),
}

/// A game, and the commands that it is given.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub art: &'a Art,
    pub start: &'a Game,
    pub replay: &'a Replay,
}

/// How to look at a subject. All that is left out is chosen to suit it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lens {
    pub style: Style,
    pub zoom: Option<i32>,
    /// Width and height in map pixels. A still picture otherwise shows the whole map.
    pub size: Option<(i32, i32)>,
    /// The view's top left corner. It otherwise follows the action.
    pub corner: Option<Point>,
}

impl Subject<'_> {
    /// A picture of one frame. A frame before the rule set's first shows the start.
    pub fn still(self, frame: Frame, lens: Lens) -> Result<Picture, ExportError> {
        let mut game = self.start.clone();
        self.play(|now| {
            game = now.clone();
            if now.frame() < frame { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        if game.frame() < frame {
            return Err(ExportError::PastTheEnd { wanted: frame, last: game.frame() });
        }
        let map = game.terrain().topology();
        let size = lens.size.unwrap_or((map.width, map.height));
        let zoom = self.zoom(lens, size, 0, STILL_PIXELS)?;
        let corner = match (lens.corner, lens.size) {
            (Some(corner), _) => corner,
            (None, None) => Point::default(),
            (None, Some(_)) => {
                let story = Story::of(self);
                self.camera_path(&story, size, story.index_of(frame)..=story.index_of(frame))[0]
            }
        };
        let mut picture = Picture::default();
        self.draw(&game, Rect::new(corner.x, corner.y, size.0, size.1), zoom, lens.style, &mut picture);
        Ok(picture)
    }

    /// The frame after which nothing worth watching happens, although blockers or trapped walkers may keep play going.
    pub fn closing_frame(self) -> Frame {
        Story::of(self).closing_frame
    }

    /// A GIF that shows every `speed`th frame, from `first` to `last` or the closing frame.
    /// `progress` hears how many pictures are done, and of how many.
    pub fn animation(
        self,
        (first, last): (Frame, Option<Frame>),
        speed: usize,
        lens: Lens,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Vec<u8>, ExportError> {
        let (story, speed) = (Story::of(self), speed.max(1));
        let frames = story.frames_between(first, last)?;
        let count = frames.clone().step_by(speed).count();
        if count > ANIMATION_PICTURES {
            return Err(ExportError::TooLong(count));
        }
        let size = lens.size.unwrap_or_else(|| self.usual_view());
        let zoom = self.zoom(lens, size, 16, ANIMATION_PIXELS)?;
        let path = self.camera_path(&story, size, story.index_of(*frames.start())..=story.index_of(*frames.end()));
        let mut gif = GifWriter::new(size.0 * zoom, size.1 * zoom)?;
        let (mut picture, mut result) = (Picture::default(), Ok(()));
        self.play(|game| {
            let index = game.frame().checked_sub(*frames.start()).map(|index| index as usize);
            if let Some(index) = index.filter(|index| index % speed == 0) {
                let corner = lens.corner.unwrap_or(path[index]);
                self.draw(game, Rect::new(corner.x, corner.y, size.0, size.1), zoom, lens.style, &mut picture);
                result = gif.add(&picture, game.profile().frame_time);
                progress(index / speed + 1, count);
            }
            if result.is_ok() && game.frame() < *frames.end() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        result.and_then(|()| gif.finish(LAST_PICTURE_TIME))
    }

    /// Shows `visit` the start and each later frame, until it has seen enough or play ends.
    fn play(self, mut visit: impl FnMut(&Game) -> ControlFlow<()>) {
        if visit(self.start).is_continue() {
            let visit = |game: &Game, _| visit(game).continue_value().ok_or(());
            // Both ways of ending are as good as each other.
            let _ = Playback::new(self.start.clone()).run_with(self.replay, Stop::AtEnd, visit);
        }
    }

    fn draw(self, game: &Game, area: Rect, zoom: i32, style: Style, picture: &mut Picture) {
        draw(self.art, &Scene::of(game, self.art), &View { zoom, style, ..View::of(area) }, picture);
    }

    fn camera_path(self, story: &Story, size: (i32, i32), part: RangeInclusive<usize>) -> Vec<Point> {
        camera::path(&story.focus[part], size, self.stage(), self.start.terrain().topology())
    }

    fn stage(self) -> Rect {
        occupied_area(self.art, &Scene::of(self.start, self.art))
    }

    fn usual_view(self) -> (i32, i32) {
        let (stage, width) = (self.stage(), STRIDES_IN_VIEW * self.start.profile().stride);
        // A level that is not much larger is better shown whole than scrolled.
        let fit = |wanted: i32, whole: i32| if whole <= 2 * wanted { whole } else { wanted };
        (fit(width, stage.width), fit(width * 9 / 16, stage.height))
    }

    /// Unless the lens says otherwise, a walker stands at least `body_pixels` high, or more among physics' marks.
    fn zoom(self, lens: Lens, (width, height): (i32, i32), body_pixels: i32, limit: i64) -> Result<i32, ExportError> {
        let body_pixels = if lens.style == Style::Physics { 30 } else { body_pixels };
        let fits = |zoom: i32| {
            let (width, height) = (i64::from(width) * i64::from(zoom), i64::from(height) * i64::from(zoom));
            match width.checked_mul(height) {
                _ if width <= 0 || height <= 0 => Err(ExportError::Empty),
                Some(pixels) if pixels <= limit && width.max(height) <= u16::MAX.into() => Ok(zoom),
                _ => Err(ExportError::TooLarge { width, height, limit }),
            }
        };
        let usual = 1 + (body_pixels - 1).max(0) / self.start.profile().body_height.max(1);
        lens.zoom.map_or_else(|| fits(usual).or_else(|_| fits(1)), fits)
    }
}
