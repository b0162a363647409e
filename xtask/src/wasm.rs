//! Compiles a crate of the workspace to WebAssembly.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

const TARGET: &str = "wasm32-unknown-unknown";

/// Builds a package's library as a module, with a profile from `.cargo/config.toml`, and returns the module's path.
pub fn build(package: &str, profile: &str) -> Result<PathBuf> {
    require_target()?;
    let status = Command::new("cargo")
        .args(["rustc", "--lib", "--crate-type", "cdylib", "--target", TARGET])
        .args(["--package", package, "--profile", profile])
        .arg("--target-dir")
        .arg(target_folder())
        .current_dir(crate::root())
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "{package} did not compile for {TARGET}");
    Ok(target_folder().join(TARGET).join(profile).join(package.replace('-', "_")).with_extension("wasm"))
}

pub fn target_folder() -> PathBuf {
    env::var_os("CARGO_TARGET_DIR").map_or_else(|| crate::root().join("target"), |folder| crate::root().join(folder))
}

fn require_target() -> Result<()> {
    let output = Command::new("rustc")
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()
        .context("cannot run rustc")?;
    ensure!(
        Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir(),
        "this Rust cannot build WebAssembly yet. Add the target with:\n\n    rustup target add {TARGET}"
    );
    Ok(())
}
