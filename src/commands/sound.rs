//! `lemmus sound`

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, bail};
use lemmus_dos::sound::{ADLIB_DAT, Adlib, Piece};
use lemmus_library::{Files, has_extension};

use crate::commands::writer::Writer;
use crate::commands::{Context, Exit};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("piece").required(true))]
pub struct Args {
    /// Write this tune, from 1, until it has looped and for two seconds more
    #[arg(long, value_name = "N", group = "piece")]
    tune: Option<u32>,
    /// Write this effect, from 1 to 18
    #[arg(long, value_name = "N", group = "piece")]
    effect: Option<u32>,
    /// A .wav for the sound, or a .txt for what is written to the AdLib card's registers
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

pub fn run(args: Args, context: &Context, writer: &Writer) -> Result<Exit> {
    let is = |extension| has_extension(&args.output.to_string_lossy(), extension);
    if !is("wav") && !is("txt") {
        bail!("{}: the output must be a .wav or a .txt file", args.output.display());
    }
    let (folder, name) = find_driver(context)?;
    let piece = folder.parse(&name, |file| {
        let adlib = Arc::new(Adlib::read(file)?);
        match args.tune {
            Some(number) => Piece::tune(adlib, number),
            None => Piece::effect(adlib, args.effect.unwrap_or_default()),
        }
    })?;
    writer.check(&args.output)?;
    let bytes = if is("wav") { lemmus_audio::wav(piece.samples()) } else { piece.register_log().into_bytes() };
    writer.write(&args.output, &bytes)?;
    Ok(Exit::Success)
}

/// The folder that has the driver, and its name there. It needs no levels beside it.
fn find_driver(context: &Context) -> Result<(Files, String)> {
    if let [path] = &context.data[..] {
        let (around, name) = Files::around(path);
        if name.eq_ignore_ascii_case(ADLIB_DAT) && path.is_file() {
            return Ok((around, name));
        } else if Files::folder(path).contains(ADLIB_DAT) {
            return Ok((Files::folder(path), ADLIB_DAT.into()));
        }
    }
    match &lemmus_dos::folders_with_sound(context.library()?.lenders())[..] {
        [] => bail!("no game at hand has an {ADLIB_DAT}; give a DOS game's folder or zip with `--data`"),
        [folder] => Ok((folder.clone(), ADLIB_DAT.into())),
        folders => {
            let names: Vec<_> = folders.iter().map(Files::to_string).collect();
            bail!("several games have an {ADLIB_DAT}; choose one with `--data`: {}", names.join(", "))
        }
    }
}
