//! `lemmus agon basic`

use std::path::PathBuf;

use anyhow::{Context, Result};
use lemmus_agon::basic;
use lemmus_library::{has_extension, read_file};

use crate::commands::output;
use crate::commands::writer::Writer;

#[derive(clap::Args)]
pub struct BasicArgs {
    /// Text in the dialect
    source: PathBuf,
    /// The program to write: tokenised if its name ends in .bbc, and otherwise text
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Leave out comments
    #[arg(long)]
    drop_comments: bool,
    /// Give variables short names
    #[arg(long)]
    shorten_names: bool,
}

impl BasicArgs {
    pub fn write(&self, writer: &Writer) -> Result<()> {
        let name = || self.source.display().to_string();
        let source = lemmus_files::text::decode(&read_file(&self.source)?).with_context(name)?;
        let options = basic::Options { drop_comments: self.drop_comments, shorten_names: self.shorten_names };
        let program = basic::convert(&source, options).with_context(name)?;
        if program.tokenised.len() > basic::MEMORY {
            let (size, room) = (program.tokenised.len(), basic::MEMORY);
            output::warn(format_args!("the program takes {size} bytes, and the Agon's 64 KB BASIC has {room}"));
        }
        let is_tokenised = has_extension(&self.output.to_string_lossy(), "bbc");
        writer.write(&self.output, &if is_tokenised { program.tokenised } else { program.bytes() })
    }
}
