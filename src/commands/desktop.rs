//! `lemmus desktop`

use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use lemmus_app::desktop::ICON;

use crate::commands::{Exit, Writer, output};

const ENTRY: &str = include_str!("../../assets/linux/lemmus.desktop");
const FILE_TYPES: &str = include_str!("../../assets/linux/lemmus.xml");

#[derive(clap::Args)]
pub struct Args {
    /// Take it all away again
    #[arg(long)]
    remove: bool,
}

pub fn run(args: Args, writer: &Writer) -> Result<Exit> {
    ensure!(
        cfg!(all(unix, not(target_os = "macos"))),
        "this command is for Linux. On Windows, right-click a replay, choose Open with, and pick lemmus.exe"
    );
    let data = directories::BaseDirs::new().context("this user has no home folder")?.data_dir().to_owned();
    // A desktop's PATH often lacks the folders that a shell adds, such as cargo's.
    let entry = ENTRY.replace("Exec=lemmus", &format!("Exec={}", as_command(&std::env::current_exe()?)?));
    let files = [
        ("applications/lemmus.desktop", entry.as_bytes()),
        ("mime/packages/lemmus.xml", FILE_TYPES.as_bytes()),
        ("icons/hicolor/512x512/apps/lemmus.png", ICON),
    ];
    for (name, bytes) in files {
        let path = data.join(name);
        if !args.remove {
            writer.write(&path, bytes)?;
            output::note(format_args!("Wrote {}", path.display()));
        } else if path.exists() {
            writer.remove(&path)?;
            output::note(format_args!("Removed {}", path.display()));
        }
    }
    refresh_caches(&data);
    Ok(Exit::Success)
}

fn refresh_caches(data: &Path) {
    // A cache of icons is passed over once its folder is newer.
    File::open(data.join("icons/hicolor")).and_then(|icons| icons.set_modified(SystemTime::now())).ok();
    for (tool, package, folder) in [
        ("update-mime-database", "shared-mime-info", data.join("mime")),
        ("update-desktop-database", "desktop-file-utils", data.join("applications")),
    ] {
        if folder.is_dir() && !Command::new(tool).arg(&folder).output().is_ok_and(|run| run.status.success()) {
            output::warn(format_args!("a double click may not open a replay, as `{tool}` (in {package}) did not run"));
        }
    }
}

/// A program's path, quoted and escaped for an entry's `Exec` line.
fn as_command(program: &Path) -> Result<String> {
    let path = program.to_str().filter(|path| !path.contains(|c: char| c.is_control() || c == '%'));
    let path = path.with_context(|| format!("no desktop can run {}; move it to a plainer path", program.display()))?;
    // `xdg-open` does not understand quotes, so they are used only where they must be.
    if path.chars().all(|c| c.is_alphanumeric() || "/._-+".contains(c)) {
        return Ok(path.into());
    }
    // Backslashes are doubled twice: for the quotes, and for the file's own syntax.
    let quoted = path.replace('\\', r"\\").replace('"', r#"\""#).replace('`', r"\`").replace('$', r"\$");
    Ok(format!("\"{}\"", quoted.replace('\\', r"\\")))
}

#[test]
fn a_path_is_quoted_only_if_it_must_be() {
    let command = |path: &str| as_command(Path::new(path)).ok();
    assert_eq!(command("/home/zoë/.cargo/bin/lemmus").unwrap(), "/home/zoë/.cargo/bin/lemmus");
    assert_eq!(command(r#"/my "$games"\lemmus"#).unwrap(), r#""/my \\"\\$games\\"\\\\lemmus""#);
    assert_eq!([command("/a\nExec=b"), command("/100%f/lemmus")], [None, None]);
}
