//! Runs a program in Matrix Brandy, a later BBC BASIC, which prints only to a spool file.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

/// What a program prints, without the closing prompt.
pub fn printed(folder: &Path, program: &str) -> String {
    fs::write(folder.join("program.bas"), program).unwrap();
    fs::write(folder.join("run.bas"), "10 *SPOOL out.txt\n20 CHAIN \"program.bas\"\n").unwrap();
    Command::new("timeout")
        .args(["60", "brandy", "-quit", "run.bas"])
        .envs([("SDL_VIDEODRIVER", "dummy"), ("SDL_AUDIODRIVER", "dummy")])
        .current_dir(folder)
        .stdin(Stdio::null())
        .output()
        .unwrap();
    let output = fs::read(folder.join("out.txt")).expect("Brandy is installed");
    let output = String::from_utf8_lossy(&output).replace("\r\n", "\n");
    output.strip_suffix('>').unwrap_or(&output).to_owned()
}
