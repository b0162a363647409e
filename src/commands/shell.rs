//! `lemmus completions` and `lemmus manual`, which are both made from the definition of the command line.

use std::io::{self, Write};

use clap_complete::Shell;
use clap_mangen::Man;

use crate::commands::Exit;

#[derive(clap::Args)]
pub struct CompletionsArgs {
    /// The shell that will read it
    shell: Shell,
}

pub fn completions(args: CompletionsArgs, mut program: clap::Command) -> anyhow::Result<Exit> {
    // The generator panics if it cannot write, as it cannot to a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "lemmus", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Exit::Success)
}

pub fn manual(program: clap::Command) -> anyhow::Result<Exit> {
    io::stdout().write_all(&manual_page(program)?)?;
    Ok(Exit::Success)
}

/// One page for all commands. The options that they share come once, at the top.
pub fn manual_page(program: clap::Command) -> io::Result<Vec<u8>> {
    let program = program.disable_help_subcommand(true).mut_args(|option| option.hide_short_help(false));
    let page = Man::new(program.clone());
    let mut out = Vec::new();
    page.render_title(&mut out)?;
    let head = [Man::render_name_section, Man::render_synopsis_section, Man::render_options_section];
    for section in head {
        section(&page, &mut out)?;
    }
    writeln!(out, ".SH COMMANDS")?;
    for command in program.get_subcommands() {
        describe(program.get_name(), command, &mut out)?;
    }
    writeln!(out, ".SH USAGE\n.nf")?;
    write_untitled(&page, Man::render_extra_section, &mut out)?;
    Ok(out)
}

fn describe(parent: &str, command: &clap::Command, out: &mut Vec<u8>) -> io::Result<()> {
    let name = format!("{parent} {}", command.get_name());
    if command.has_subcommands() {
        for inner in command.get_subcommands() {
            describe(&name, inner, out)?;
        }
        return Ok(());
    }
    let page = Man::new(command.clone().bin_name(&name).disable_help_flag(true));
    writeln!(out, ".SS \"{name}\"")?;
    let sections = [Man::render_description_section, Man::render_synopsis_section, Man::render_options_section];
    for section in sections {
        write_untitled(&page, section, out)?;
    }
    Ok(())
}

/// Writes what would be a section of a page as a mere paragraph.
fn write_untitled(
    page: &Man,
    section: fn(&Man, &mut dyn Write) -> io::Result<()>,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    let mut roff = Vec::new();
    section(page, &mut roff)?;
    let roff = String::from_utf8_lossy(&roff);
    for line in roff.lines() {
        writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
    }
    Ok(())
}
