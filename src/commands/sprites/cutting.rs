//! The flags that say how an image is cut, and `lemmus sprites cells`, which shows the result.

use std::num::NonZeroU8;
use std::path::PathBuf;

use anyhow::{Context, Result};
use lemmus_sprites::{FrameSize, Pair, Rgb, SpriteSettings, preview, survey};

use super::inputs::read_image;
use crate::commands::output;
use crate::commands::writer::Writer;

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "How the image is cut [default: found by looking, or as a manifest says]")]
pub struct Cutting {
    /// A frame's width, and its height if there are several rows
    #[arg(long, value_name = "W[xH]")]
    frame: Option<FrameSize>,
    /// Where the first cell starts
    #[arg(long, value_name = "X,Y")]
    origin: Option<Pair>,
    /// The pixels between cells
    #[arg(long, value_name = "X[,Y]")]
    gap: Option<Pair>,
    /// How many times the image was enlarged; other sizes count pixels after reducing it
    #[arg(long, value_name = "N")]
    scale: Option<NonZeroU8>,
    /// Find the frames by the empty columns and rows between them
    #[arg(long)]
    cut_at_gaps: bool,
    /// The background, like "#ff00ff" or 255,0,255
    #[arg(long, value_name = "COLOUR")]
    background: Option<Rgb>,
}

impl From<Cutting> for SpriteSettings {
    fn from(Cutting { frame, origin, gap, scale, cut_at_gaps, background }: Cutting) -> Self {
        Self { frame, origin, gap, scale, cut_at_gaps: cut_at_gaps.then_some(true), background, ..Self::default() }
    }
}

#[derive(clap::Args)]
pub struct CellsArgs {
    /// A PNG, GIF or BMP
    image: PathBuf,
    /// The PNG to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    cutting: Cutting,
}

impl CellsArgs {
    pub fn write(self, writer: &Writer) -> Result<()> {
        let (picture, given) = (read_image(&self.image)?, SpriteSettings::from(self.cutting));
        let settings = given.clone().or(&survey(&picture, &given));
        let (png, count) =
            preview::numbered_cells(&picture, &settings).with_context(|| self.image.display().to_string())?;
        writer.protect([&self.image]);
        writer.write(&self.output, &png)?;
        let flags = settings.cutting_flags();
        let cut_by = if flags.is_empty() { "" } else { ", cut by " };
        Ok(output::line(format_args!("{}{cut_by}{flags}", output::counted(count, "cell")))?)
    }
}
