//! `lemmus sprites`

mod inputs;
mod outputs;

use std::collections::BTreeMap;
use std::num::NonZeroU8;
use std::path::{Path, PathBuf};

use anyhow::Context as _;
use lemmus_sprites::{
    Anchor, Cells, Error, FrameSize, Manifest, Orientation, Pair, Rgb, SourceImage, Sprite, SpriteSettings, Steps,
    preview, propose_table, stored,
};

pub use self::inputs::read_image;
use self::inputs::{SpriteRequest, SpriteRequests, read_table};
use self::outputs::CONTACT_SHEET;
use crate::commands::writer::Writer;
use crate::commands::{Exit, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Write each strip as DIR/NAME/regular.json.gz, inverted.json.gz and metadata.json
    Build(Box<Build>),
    /// Print a colour table for an unknown image, to edit and pass to `build --colours`
    #[command(alias = "colors")]
    Colours {
        /// A PNG, GIF or BMP
        image: PathBuf,
    },
}

#[derive(clap::Args)]
struct Build {
    /// A PNG, GIF or BMP, a folder of them, or a TOML manifest
    #[arg(required = true, value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// The folder to write to
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// The sprite's name, if there is only one [default: the file's name]
    #[arg(long)]
    name: Option<String>,
    /// A TOML file whose [colours] replace the standard table
    #[arg(long, alias = "colors", value_name = "FILE")]
    colours: Option<PathBuf>,
    /// Also write every frame as it was cut, classified and trimmed
    #[arg(long)]
    stages: bool,
    /// Also write DIR/contact-sheet.png and each sprite's preview.gif
    #[arg(long)]
    preview: bool,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Settings, which overrule a manifest's")]
struct Flags {
    /// A frame's width, and its height if there are several rows [default: 16]
    #[arg(long, value_name = "W[xH]")]
    frame: Option<FrameSize>,
    /// Where the first cell starts
    #[arg(long, value_name = "X,Y")]
    origin: Option<Pair>,
    /// The pixels between cells
    #[arg(long, value_name = "X[,Y]")]
    gap: Option<Pair>,
    /// The cells to use, numbered along the rows from 0, like 0-7,12
    #[arg(long, value_name = "LIST")]
    cells: Option<Cells>,
    /// How many times the image was enlarged; other sizes count pixels after reducing it
    #[arg(long, value_name = "N")]
    scale: Option<NonZeroU8>,
    /// Find the frames by the empty columns between them
    #[arg(long)]
    cut_at_gaps: bool,
    /// The background, like "#ff00ff" or 255,0,255
    #[arg(long, value_name = "COLOUR")]
    background: Option<Rgb>,
    /// Which way the sprite moves: horizontal (the default) or vertical
    #[arg(long, value_name = "WAY")]
    orientation: Option<Orientation>,
    /// The pixels moved on reaching each frame, like 1,0,0,2 [default: 1 for each]
    #[arg(long, value_name = "LIST")]
    steps: Option<Steps>,
    /// The point of an untrimmed frame that marks its position [default: under the middle]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    anchor: Option<Anchor>,
}

impl From<Flags> for SpriteSettings {
    fn from(flags: Flags) -> Self {
        let Flags { frame, origin, gap, cells, scale, cut_at_gaps, background, orientation, steps, anchor } = flags;
        let cut_at_gaps = cut_at_gaps.then_some(true);
        Self { image: None, frame, origin, gap, cells, scale, cut_at_gaps, background, orientation, steps, anchor }
    }
}

pub fn run(args: Args, writer: &Writer) -> anyhow::Result<Exit> {
    match args.command {
        Command::Build(build) => build.run(writer),
        Command::Colours { image } => {
            output::line(Manifest::text_of(&propose_table(&read_image(&image)?)).trim_end())?;
            Ok(Exit::Success)
        }
    }
}

impl Build {
    /// A bad input is reported, and the others are still built.
    fn run(&self, writer: &Writer) -> anyhow::Result<Exit> {
        let mut exit = Exit::Success;
        let mut report = |error: anyhow::Error| {
            output::error(format_args!("{error:#}"));
            exit = Exit::BadInput;
        };
        let table = self.colours.as_deref().map(read_table).transpose()?;
        let mut requests = SpriteRequests::new(self.flags.clone().into(), table);
        for input in &self.inputs {
            requests.add(input).unwrap_or_else(&mut report);
        }
        writer.protect(requests.images());
        if self.preview {
            writer.in_folder(&self.output, |folder| folder.check(CONTACT_SHEET))?;
        }

        // One image is in memory at a time, and is read once however many sprites come from it.
        let mut requests_by_image = BTreeMap::<PathBuf, Vec<_>>::new();
        for (place, request) in requests.finish(self.name.as_deref())?.enumerate() {
            match request {
                Ok(request) => requests_by_image.entry(request.image.clone()).or_default().push((place, request)),
                Err(error) => report(error),
            }
        }
        let mut sprites_by_place = BTreeMap::new();
        for (image, requests) in requests_by_image {
            let Ok(picture) = read_image(&image).map_err(&mut report) else { continue };
            for (place, request) in requests {
                match self.build(&request, &picture, writer) {
                    Ok(sprite) => _ = sprites_by_place.insert(place, sprite),
                    Err(error) => report(error),
                }
            }
        }

        let sprites = Vec::from_iter(sprites_by_place.into_values());
        if self.preview && !sprites.is_empty() {
            let sheet = preview::contact_sheet(&sprites).context(CONTACT_SHEET)?;
            writer.in_folder(&self.output, |folder| folder.write(&[(CONTACT_SHEET, sheet)]))?;
        }
        for Sprite { name, frames, width, height, .. } in &sprites {
            let frames = output::counted(frames.len(), "frame");
            output::unless_closed(output::line(format_args!("{}: {frames} of {width}x{height}", output::safe(name))))?;
        }
        Ok(exit)
    }

    fn build(&self, request: &SpriteRequest, picture: &SourceImage, writer: &Writer) -> anyhow::Result<Sprite> {
        let built = lemmus_sprites::build(&request.name, picture, &request.table, &request.settings)
            .map_err(|error| with_advice(error, &request.image))
            .with_context(|| request.to_string())?;
        for warning in &built.warnings {
            output::warn(format_args!("{request}: {warning}"));
        }
        let mut files = Vec::from(stored::files(&built.sprite));
        if self.stages {
            files.extend(built.stages()?);
        }
        if self.preview {
            files.push(outputs::preview(&built.sprite)?);
        }
        writer.in_folder(&self.output.join(&request.name), |folder| outputs::replace(folder, &files))?;
        Ok(built.sprite)
    }
}

fn with_advice(error: Error, image: &Path) -> anyhow::Error {
    match error {
        Error::UnknownColour { .. } => {
            anyhow::anyhow!("{error}; `lemmus sprites colours {}` proposes a table for --colours", image.display())
        }
        _ => error.into(),
    }
}
