//! `lemmus parade`

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context as _, Result, anyhow, ensure};
use clap::value_parser;
use lemmus_library::{has_extension, read_file};
use lemmus_parade::publish::{self, Attributes, MAX_SCALE, SCRIPT_NAME, SpriteSet};
use lemmus_parade::{LoopingMarch, MAX_LEMMINGS, March, PixelBuffer};
use lemmus_render::export::GifWriter;
use lemmus_render::{Colour, Picture};
use lemmus_sprites::stored::{self, METADATA_FILE};
use lemmus_sprites::{Pair, Sprite, Variant};

use crate::commands::writer::Writer;
use crate::commands::{Exit, output};

const PAGE_NAME: &str = "index.html";
const GIF_SIZE: (u16, u16) = (640, 360);
const MAX_GIF_SIDE: u16 = 4096;
const GIF_TICKS: u16 = 200;
const GIF_BACKGROUND: Colour = [0x26, 0x20, 0x4A, 0xFF];
/// The element's, at its usual speed.
const TICK: Duration = Duration::from_millis(50);
/// The pixels in all the frames of a GIF.
const MAX_GIF_PIXELS: u64 = 1 << 30;

#[derive(clap::Args)]
pub struct Args {
    /// A folder for the page and its script, or a .gif
    #[arg(short, long, value_name = "DIR|FILE.gif")]
    output: PathBuf,
    /// How many lemmings
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = value_parser!(u32).range(..=MAX_LEMMINGS as i64))]
    lemmings: u32,
    /// How many pixels wide a sprite's pixel is: one number, or the least and the most
    #[arg(long, value_name = "N[-N]", default_value = "2-5", value_parser = parse_scales)]
    scales: RangeInclusive<u8>,
    /// Make the same parade each time
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Use the sprites that `lemmus sprites build` wrote to this folder
    #[arg(long, value_name = "DIR")]
    sprites: Option<PathBuf>,
    /// A GIF's size [default: 640x360]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<(u16, u16)>,
    /// A GIF's length, at 20 ticks a second [default: 200]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=2400))]
    ticks: Option<u16>,
}

pub fn run(args: Args, writer: &Writer) -> Result<Exit> {
    let sprite_set = args.sprites.as_deref().map(read_sprite_set).transpose()?.unwrap_or_default();
    let attributes = Attributes { lemmings: args.lemmings as usize, scales: args.scales, seed: args.seed };
    if has_extension(&args.output.to_string_lossy(), "gif") {
        let (size, ticks) = (args.size.unwrap_or(GIF_SIZE), args.ticks.unwrap_or(GIF_TICKS));
        let pixels = u64::from(size.0) * u64::from(size.1) * u64::from(ticks);
        ensure!(pixels <= MAX_GIF_PIXELS, "a GIF has at most {MAX_GIF_PIXELS} pixels in all; lower --size or --ticks");
        writer.check(&args.output)?;
        writer.write(&args.output, &draw_gif(&sprite_set, &attributes, size, ticks)?)?;
        output::note(format_args!("Wrote {}", args.output.display()));
    } else {
        ensure!(
            args.size.is_none() && args.ticks.is_none(),
            "--size and --ticks are for a .gif; a page fills its window"
        );
        let page = args.output.join(PAGE_NAME);
        writer.in_folder(&args.output, |folder| {
            // Moving a site's front page aside would take the site down.
            let is_parade = |old: Vec<u8>| publish::is_page(&String::from_utf8_lossy(&old));
            ensure!(
                folder.read(PAGE_NAME).is_none_or(is_parade),
                "{} is another page; choose a new folder",
                page.display()
            );
            folder.write(&[(SCRIPT_NAME, publish::script(&sprite_set)), (PAGE_NAME, publish::page(&attributes))])
        })?;
        output::note(format_args!("Open {} in a browser", page.display()));
    }
    Ok(Exit::Success)
}

fn draw_gif(
    sprite_set: &SpriteSet,
    attributes: &Attributes,
    (width, height): (u16, u16),
    ticks: u16,
) -> Result<Vec<u8>> {
    let (mut canvas, mut picture) = (PixelBuffer::new(width, height), Picture::new(width.into(), height.into()));
    let seed = attributes.seed.unwrap_or(0);
    let march =
        March::new(sprite_set.animations(), attributes.lemmings, attributes.scales.clone(), seed, canvas.size());
    let mut looping = LoopingMarch::new(march, ticks);
    if !looping.loops() {
        output::note(
            "The GIF will start again with a cut; more --ticks or --lemmings, or a smaller --size, let it loop",
        );
    }
    let mut gif = GifWriter::new(picture.width(), picture.height())?;
    for _ in output::progress(ticks.into(), "Drawing").wrap_iter(0..ticks) {
        looping.draw(&mut canvas);
        for (shown, &drawn) in picture.pixels_mut().iter_mut().zip(canvas.pixels()) {
            *shown = if drawn[3] == 0 { GIF_BACKGROUND } else { drawn };
        }
        gif.add(&picture, TICK)?;
        looping.tick();
    }
    Ok(gif.finish(Duration::ZERO)?)
}

/// Takes a folder of sprites, or one sprite's own folder.
fn read_sprite_set(folder: &Path) -> Result<SpriteSet> {
    let entries = fs::read_dir(folder).with_context(|| folder.display().to_string())?;
    let mut folders: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).chain([folder.to_owned()]).collect();
    folders.retain(|folder| folder.join(Variant::Regular.file_name()).is_file());
    folders.sort();
    ensure!(!folders.is_empty(), "{} has no built sprites; make them with `lemmus sprites build`", folder.display());
    let sprites = folders.iter().map(|folder| read_sprite(folder)).collect::<Result<_>>()?;
    SpriteSet::new(sprites).map_err(|cause| anyhow!("{}: {cause}", folder.display()))
}

fn read_sprite(folder: &Path) -> Result<Sprite> {
    let frames = read_file(&folder.join(Variant::Regular.file_name()))?;
    let (metadata, name) = (folder.join(METADATA_FILE), folder.file_name().unwrap_or_default().to_string_lossy());
    let metadata = if metadata.exists() { Some(read_file(&metadata)?) } else { None };
    stored::read(&name, &frames, metadata.as_deref()).with_context(|| folder.display().to_string())
}

fn parse_size(text: &str) -> Result<(u16, u16), String> {
    match text.parse() {
        Ok(Pair(width @ 1..=MAX_GIF_SIDE, height @ 1..=MAX_GIF_SIDE)) => Ok((width, height)),
        _ => Err(format!("expected a width and a height from 1 to {MAX_GIF_SIDE}, as in 640x360")),
    }
}

fn parse_scales(text: &str) -> Result<RangeInclusive<u8>, String> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match [least, most].map(|scale| scale.trim().parse()) {
        [Ok(least @ 1..=MAX_SCALE), Ok(most @ 1..=MAX_SCALE)] => Ok(least.min(most)..=least.max(most)),
        _ => Err(format!("expected a number from 1 to {MAX_SCALE}, or two such as 2-5")),
    }
}
