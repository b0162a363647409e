//! `lemmus agon export --walker`

use anyhow::{Context as _, Result, ensure};
use image::RgbaImage;
use lemmus_agon::walker::{self, LevelScreen, MAX_SCREEN_HEIGHT, SCREEN_WIDTH, WalkCycle};
use lemmus_engine::{Direction, Frame, Game, Point, Rect, ZoneKind};
use lemmus_library::Level;
use lemmus_render::{Picture, Scene, View, draw};
use lemmus_sprites::{Pair, creature};

use crate::commands::output;

/// By this frame every hatch has opened.
const SHOWN_FRAME: Frame = 100;

pub fn files(level: &Level, corner: Option<Pair>) -> Result<Vec<(String, Vec<u8>)>> {
    let game = level.start();
    // The walker takes steps of one pixel, so a rule set with finer pixels is reduced to match.
    let scale = game.profile().stride;
    let area = area(&game, scale, corner)?;
    let place = |x: u32, y: u32| area.corner().offset(x as i32 * scale, y as i32 * scale);
    let is_solid = |x, y| {
        let corner = place(x, y);
        (0..scale * scale).any(|part| game.terrain().solid().get(corner.x + part % scale, corner.y + part / scale))
    };
    let (hatch, direction) = hatches(&game).find(|&(hatch, _)| area.contains(hatch)).unwrap_or_else(|| {
        output::warn("there is no hatch on this screen, so lemmings drop in at the top");
        (Point::new(area.centre().x, area.y), Direction::Right)
    });
    let screen = LevelScreen {
        title: &level.entry.title,
        background: &background(level, &game, area, scale)?,
        is_solid: &is_solid,
        hatch: (((hatch.x - area.x) / scale) as u32, ((hatch.y - area.y) / scale) as u32),
        hatch_faces_left: direction == Direction::Left,
    };
    Ok(walker::files(&screen, &walk()?))
}

/// The part of the level to show. One that is narrower than the screen stands in the middle.
fn area(game: &Game, scale: i32, corner: Option<Pair>) -> Result<Rect> {
    let map = game.terrain().solid().bounds();
    let (width, height) = (SCREEN_WIDTH as i32 * scale, map.height.min(MAX_SCREEN_HEIGHT as i32 * scale));
    if let Some(Pair(x, y)) = corner {
        let corner = Point::new(x.into(), y.into());
        ensure!(map.contains(corner), "--corner is outside the level, which is {}x{}", map.width, map.height);
        return Ok(Rect::new(corner.x, corner.y, width, height));
    }
    let hatch = hatches(game).next().map_or(map.centre(), |(hatch, _)| hatch);
    let fit = |wanted: i32, spare: i32| if spare < 0 { spare / 2 } else { wanted.clamp(0, spare) };
    let (left, top) = (fit(hatch.x - width / 2, map.width - width), fit(hatch.y - height / 4, map.height - height));
    Ok(Rect::new(left, top, width, height))
}

fn hatches(game: &Game) -> impl Iterator<Item = (Point, Direction)> {
    game.zones().into_iter().filter_map(|zone| match zone.kind {
        ZoneKind::Hatch(direction) => Some((zone.area.corner(), direction)),
        _ => None,
    })
}

fn background(level: &Level, game: &Game, area: Rect, scale: i32) -> Result<RgbaImage> {
    let (art, mut picture) = (level.art()?, Picture::default());
    let scene = Scene { frame: SHOWN_FRAME, lemmings: Vec::new(), ..Scene::of(game, &art) };
    draw(&art, &scene, &View::of(area), &mut picture);
    let pixel = |x: u32, y: u32| picture.get(x as i32 * scale, y as i32 * scale).into();
    Ok(RgbaImage::from_fn(SCREEN_WIDTH, (area.height / scale) as u32, pixel))
}

fn walk() -> Result<WalkCycle> {
    let walker = creature().sprite("walker").context("the creature has no walker")?;
    let (width, height) = (walker.width.into(), walker.height.into());
    let pictures = std::array::from_fn(|frame| {
        let pixels = walker.pixels(frame, Some(&creature().outfit));
        RgbaImage::from_fn(width, height, |x, y| pixels[(y * width + x) as usize].into())
    });
    Ok(WalkCycle { pictures, foot: (walker.anchor.x.try_into()?, walker.anchor.y.try_into()?) })
}
