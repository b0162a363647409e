//! `lemmus sprites`

mod cutting;
mod inputs;
mod main_dat;
mod outputs;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, anyhow};
use lemmus_sprites::{
    Anchor, Cells, Error, Manifest, Orientation, SourceImage, Sprite, SpriteSettings, Steps, atlas, preview,
    propose_table, stored, survey,
};

use self::cutting::{CellsArgs, Cutting};
pub use self::inputs::read_image;
use self::inputs::{SpriteRequest, SpriteRequests, read_sheet, read_table};
use self::outputs::CONTACT_SHEET;
use crate::commands::writer::Writer;
use crate::commands::{Exit, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: SpritesCommand,
}

#[derive(clap::Subcommand)]
enum SpritesCommand {
    /// Write each strip as DIR/NAME/regular.json.gz, inverted.json.gz and metadata.json
    Build(Box<Build>),
    /// Find a sheet's grid, and draw its cells with the numbers that `build --cells` takes
    Cells(CellsArgs),
    /// Print a colour table for an unknown image, to edit and pass to `build --colours`
    #[command(alias = "colors")]
    Colours {
        /// A PNG, GIF or BMP
        image: PathBuf,
    },
}

#[derive(clap::Args)]
struct Build {
    /// A PNG, GIF or BMP, a folder of them, a TOML manifest, Aseprite's JSON, or a DOS game's MAIN.DAT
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
    /// Keep each image's own colours, in the table that `sprites colours` proposes for it
    #[arg(long, alias = "own-colors", conflicts_with = "colours")]
    own_colours: bool,
    /// Also write all the sprites as DIR/atlas.png and atlas.json, for game engines
    #[arg(long)]
    atlas: bool,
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
    /// The cells to use, numbered along the rows from 0, like 0-7,12
    #[arg(long, value_name = "LIST")]
    cells: Option<Cells>,
    /// Which way the sprite moves: horizontal (the default) or vertical
    #[arg(long, value_name = "WAY")]
    orientation: Option<Orientation>,
    /// The pixels moved on reaching each frame, like 1,0,0,2 [default: 1 for each]
    #[arg(long, value_name = "LIST")]
    steps: Option<Steps>,
    /// The point of an untrimmed frame that marks its position [default: under the middle]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    anchor: Option<Anchor>,
    #[command(flatten)]
    cutting: Cutting,
}

impl From<Flags> for SpriteSettings {
    fn from(Flags { cells, orientation, steps, anchor, cutting }: Flags) -> Self {
        Self { cells, orientation, steps, anchor, ..cutting.into() }
    }
}

pub fn run(args: Args, writer: &Writer) -> Result<Exit> {
    match args.command {
        SpritesCommand::Build(build) => build.run(writer),
        SpritesCommand::Cells(cells) => cells.write(writer).map(|()| Exit::Success),
        SpritesCommand::Colours { image } => {
            output::line(Manifest::text_of(&propose_table(&read_image(&image)?)).trim_end())?;
            Ok(Exit::Success)
        }
    }
}

impl Build {
    /// A bad input is reported, and the others are still built.
    fn run(&self, writer: &Writer) -> Result<Exit> {
        let mut exit = Exit::Success;
        let mut report = |error: anyhow::Error| {
            output::error(error);
            exit = Exit::BadInput;
        };
        let table = self.colours.as_deref().map(read_table).transpose()?;
        let mut requests = SpriteRequests::new(self.flags.clone().into(), table);
        for input in &self.inputs {
            requests.add(input).unwrap_or_else(&mut report);
        }
        writer.protect(requests.images());
        for (is_wanted, name) in
            [(self.preview, CONTACT_SHEET), (self.atlas, atlas::PICTURE), (self.atlas, atlas::JSON)]
        {
            if is_wanted {
                writer.in_folder(&self.output, |folder| folder.check(name))?;
            }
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
            let Ok(picture) = read_sheet(&image).map_err(&mut report) else { continue };
            let own_table = self.own_colours.then(|| propose_table(&picture));
            for (place, mut request) in requests {
                request.table = own_table.clone().unwrap_or(request.table);
                if request.is_bare_image {
                    add_findings(&mut request, &picture);
                }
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
        if self.atlas && !sprites.is_empty() {
            let files = atlas::files(&sprites).context(atlas::PICTURE)?.map(|file| (file.path, file.bytes));
            writer.in_folder(&self.output, |folder| folder.write(&files))?;
        }
        for Sprite { name, frames, width, height, .. } in &sprites {
            let frames = output::counted(frames.len(), "frame");
            output::unless_closed(output::line(format_args!("{}: {frames} of {width}x{height}", output::safe(name))))?;
        }
        Ok(exit)
    }

    fn build(&self, request: &SpriteRequest, picture: &SourceImage, writer: &Writer) -> Result<Sprite> {
        let built = lemmus_sprites::build(&request.name, picture, &request.table, &request.settings)
            .map_err(|error| with_advice(error, &request.image))
            .with_context(|| request.to_string())?;
        for warning in &built.warnings {
            output::warn_of(request, warning);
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

fn add_findings(request: &mut SpriteRequest, picture: &SourceImage) {
    let found = survey(picture, &request.settings);
    let flags = found.cutting_flags();
    if !flags.is_empty() {
        output::note(format_args!("{request}: cut by {flags}"));
    }
    if found.skips_unused && request.settings.cells.is_none() {
        let advice = "to choose some with --cells, see their numbers with `lemmus sprites cells`";
        output::note(format_args!("{request}: every cell of the sheet becomes a frame; {advice}"));
    }
    request.settings = request.settings.clone().or(&found);
}

fn with_advice(error: Error, image: &Path) -> anyhow::Error {
    let Error::UnknownColour { .. } = error else { return error.into() };
    let image = image.display();
    anyhow!("{error}; give --own-colours, or edit what `lemmus sprites colours {image}` prints for --colours")
}
