//! `lemmus agon map` and `lemmus agon bitmaps`

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use lemmus_agon::{bitmap, map, mask};
use lemmus_sprites::FrameSize;

use crate::commands::output;
use crate::commands::sprites::read_image;
use crate::commands::writer::Writer;

/// The most files that one sheet may become.
const MAX_CELLS: usize = 4096;

#[derive(clap::Args)]
pub struct MapArgs {
    /// A PNG, GIF or BMP
    image: PathBuf,
    /// The map to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl MapArgs {
    pub fn write(&self, writer: &Writer) -> Result<()> {
        writer.write(&self.output, &map::from_picture(&read_image(&self.image)?.into_image()))
    }
}

#[derive(clap::Args)]
pub struct BitmapsArgs {
    /// A PNG, GIF or BMP
    image: PathBuf,
    /// The folder for NAME.spr, or for NAME0.spr, NAME1.spr and so on
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// What the files are called [default: as the image]
    #[arg(long)]
    name: Option<String>,
    /// Cut the image into cells of this size, along the rows
    #[arg(long, value_name = "W[xH]")]
    cell: Option<FrameSize>,
    /// Write only the first N cells
    #[arg(long, value_name = "N", requires = "cell")]
    count: Option<usize>,
    /// Write the masks that cut a hole of the shape inside the image's frame
    #[arg(long, conflicts_with = "cell")]
    mask: bool,
}

impl BitmapsArgs {
    pub fn write(&self, writer: &Writer) -> Result<()> {
        let (image, source) = (read_image(&self.image)?.into_image(), self.image.display());
        let stem = || self.image.file_stem().unwrap_or_default().display().to_string();
        let name = self.name.clone().unwrap_or_else(stem);
        let files = match self.cell {
            None if self.mask => {
                vec![(format!("{name}.spr"), mask::from_picture(&image).with_context(|| source.to_string())?)]
            }
            None => vec![(format!("{name}.spr"), bitmap::whole(&image))],
            Some(cell) => {
                let (width, height) = (cell.width.into(), cell.height.map_or(image.height(), u32::from));
                let cells = bitmap::cells(&image, width, height);
                let count = self.count.unwrap_or(cells.len());
                ensure!(count <= cells.len(), "{source} has only {}", output::counted(cells.len(), "cell"));
                ensure!(count <= MAX_CELLS, "{source} would make {count} files, and the limit is {MAX_CELLS}");
                (0..count).map(|number| format!("{name}{number}.spr")).zip(cells).collect()
            }
        };
        writer.protect([&self.image]);
        writer.in_folder(&self.output, |folder| folder.write(&files))
    }
}
