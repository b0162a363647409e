//! Has cargo build the workspace's crates.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::files::{root, target_folder};

pub const WASM: &str = "wasm32-unknown-unknown";
pub const MINGW: &str = "x86_64-pc-windows-gnu";
/// Cargo's word for the system that it runs on.
pub const HOST: &str = "host-tuple";
/// Makes the root package the game for the browser, without the command line.
pub const BROWSER_FEATURES: &[&str] = &["--no-default-features", "--features", "browser"];

/// Builds a release of the program for [`HOST`] or [`MINGW`], and returns its path.
pub fn build_program(target: &str) -> Result<PathBuf> {
    if target == MINGW {
        compile("lemmus", &["build", "--release", "--locked", "--target", MINGW])?;
        return Ok(target_folder().join(MINGW).join("release/lemmus.exe"));
    }
    compile("lemmus", &["build", "--release", "--locked"])?;
    Ok(target_folder().join("release").join(format!("lemmus{EXE_SUFFIX}")))
}

/// Builds a package's library as a module, with a profile from `.cargo/config.toml`, and returns the module's path.
pub fn build_module(package: &str, features: &[&str], profile: &str) -> Result<PathBuf> {
    let libraries = output_of("rustc", &["--print", "target-libdir", "--target", WASM], root())?;
    ensure!(
        Path::new(libraries.trim()).is_dir(),
        "this Rust cannot build WebAssembly yet. Add the target with:\n\n    rustup target add {WASM}"
    );
    let arguments = ["rustc", "--lib", "--crate-type", "cdylib", "--target", WASM, "--profile", profile];
    compile(package, &[&arguments, features].concat())?;
    Ok(target_folder().join(WASM).join(profile).join(package.replace('-', "_")).with_extension("wasm"))
}

fn compile(package: &str, arguments: &[&str]) -> Result<()> {
    let mut cargo = Command::new("cargo");
    cargo.args(arguments).args(["--package", package, "--target-dir"]).arg(target_folder()).current_dir(root());
    ensure!(cargo.status().context("cannot run cargo")?.success(), "{package} did not compile");
    Ok(())
}

/// What a program prints when it is run in `folder`. Its complaints go to the terminal.
pub fn output_of(program: impl AsRef<Path>, arguments: &[&str], folder: &Path) -> Result<String> {
    let line = format!("`{} {}`", program.as_ref().display(), arguments.join(" "));
    let output = Command::new(program.as_ref()).args(arguments).current_dir(folder).stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {line}"))?;
    ensure!(output.status.success(), "{line} failed");
    Ok(String::from_utf8(output.stdout)?)
}
