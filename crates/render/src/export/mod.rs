//! Pictures and animations for files.

mod error;
mod film;
mod focus;
mod gif;
mod palette;
mod panning;
mod png;
mod shots;

use std::ops::{ControlFlow, RangeInclusive};
use std::time::Duration;

use lemmus_engine::{Frame, Game, Playback, Point, Rect, Replay};

pub use self::error::ExportError;
use self::error::{ANIMATION_PICTURES, ANIMATION_PIXELS, STILL_PIXELS};
pub use self::film::Film;
use self::focus::{FocusTrack, play};
pub use self::gif::GifWriter;
pub use self::png::to_png;
pub use self::shots::{Excerpt, Shots};
use crate::overview::occupied_area;
use crate::{Art, Picture, Scene, Style, View, drawn};

/// An animation's view is this many of a walker's strides wide, unless another is asked for.
const STRIDES_IN_VIEW: i32 = 320;
/// How many pixels wide that view is in a video.
const VIDEO_WIDTH: i32 = 1280;
/// How long the last picture stays before an animation starts again.
const LAST_PICTURE_TIME: Duration = Duration::from_millis(1500);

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

impl Lens {
    fn view(self, corner: Point, (width, height): (i32, i32), zoom: i32) -> View {
        View { zoom, style: self.style, shows_scores: true, ..View::of(Rect::new(corner.x, corner.y, width, height)) }
    }
}

impl Subject<'_> {
    /// A picture of one frame. A frame before the rule set's first shows the start.
    pub fn still(self, frame: Frame, lens: Lens) -> Result<Picture, ExportError> {
        let mut game = self.start.clone();
        play(self.start, self.replay, |now| {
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
                let track = FocusTrack::of(self.start, self.replay);
                self.camera_path(&track, size, track.index_of(frame)..=track.index_of(frame))[0]
            }
        };
        Ok(drawn(self.art, &Scene::of(&game, self.art), &lens.view(corner, size, zoom)))
    }

    /// The frame after which nothing worth watching happens, although blockers or trapped walkers may keep play going.
    pub fn closing_frame(self) -> Frame {
        FocusTrack::of(self.start, self.replay).closing_frame
    }

    /// A GIF. `progress` hears how many pictures are done, and of how many.
    pub fn animation(
        self,
        excerpt: Excerpt,
        lens: Lens,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Vec<u8>, ExportError> {
        let mut film = self.film(excerpt, lens)?;
        let (count, (width, height)) = (film.shots().count, film.size());
        if count > ANIMATION_PICTURES {
            return Err(ExportError::TooLong(count));
        }
        let mut gif = GifWriter::new(width, height)?;
        for done in 1..=count {
            film.advance(self.art);
            gif.add(film.picture(), self.start.profile().frame_time)?;
            progress(done, count);
        }
        gif.finish(LAST_PICTURE_TIME)
    }

    pub fn film(self, excerpt: Excerpt, lens: Lens) -> Result<Film, ExportError> {
        let track = FocusTrack::of(self.start, self.replay);
        let shots = Shots::on_track(&track, excerpt)?;
        let size = lens.size.unwrap_or_else(|| self.usual_view(2.0));
        let zoom = self.zoom(lens, size, 16, ANIMATION_PIXELS)?;
        let part = track.index_of(shots.first)..=track.index_of(shots.frame_of(shots.count - 1));
        let path = self.camera_path(&track, size, part).into_iter().step_by(shots.step as usize);
        let corners = path.map(|corner| lens.corner.unwrap_or(corner)).collect();
        let view = lens.view(Point::default(), size, zoom);
        Ok(Film::new(shots, Playback::new(self.start.clone()), self.replay.clone(), view, corners))
    }

    /// Fills in a lens for a video, which is closer and larger than a GIF because scrolling costs it little.
    pub fn lens_for_video(self, lens: Lens) -> Lens {
        let (width, height) = lens.size.unwrap_or_else(|| self.usual_view(1.25));
        let usual_zoom = (VIDEO_WIDTH / STRIDES_IN_VIEW / self.start.profile().stride).max(1);
        let fits = |zoom: &i32| i64::from(width * zoom) * i64::from(height * zoom) <= ANIMATION_PIXELS;
        Lens { size: Some((width, height)), zoom: lens.zoom.or((1..=usual_zoom).rfind(fits)), ..lens }
    }

    fn camera_path(self, track: &FocusTrack, size: (i32, i32), part: RangeInclusive<usize>) -> Vec<Point> {
        panning::path(&track.focus[part], size, self.occupied(), self.start.terrain().topology())
    }

    fn occupied(self) -> Rect {
        occupied_area(self.art, &Scene::of(self.start, self.art))
    }

    /// A level that is at most `slack` times as large as the view is better shown whole than scrolled.
    fn usual_view(self, slack: f32) -> (i32, i32) {
        let (occupied, width) = (self.occupied(), STRIDES_IN_VIEW * self.start.profile().stride);
        let fit = |wanted: i32, whole: i32| if whole as f32 <= slack * wanted as f32 { whole } else { wanted };
        (fit(width, occupied.width), fit(width * 9 / 16, occupied.height))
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
