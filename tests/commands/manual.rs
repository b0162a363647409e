//! The commands in the README and the manual work as they are typed.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{env, fs, thread};

use crate::desk::{Desk, Outcome, PROGRAM};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// How a page shows that a command needs something of the reader's own.
const MARKS: [&str; 3] = ["my-", "path/to/", "your own"];
/// These build or install Lemmus, which takes minutes, so the scripts in `.ci` run them.
const BUILD_TOOLS: [&str; 5] = ["cargo ", "npm ", "rustup ", "tar ", "~/.local/bin/"];
/// The exit status of `timeout` when its command was still running.
const TIMED_OUT: i32 = 124;

#[derive(PartialEq)]
enum Kind {
    NeedsOwnFiles,
    Builds,
    StaysOpen,
    Ends,
}

struct Line {
    kind: Kind,
    command: String,
}

impl Line {
    fn new(text: &str) -> Self {
        let command = text.split(" # ").next().unwrap().trim().to_owned();
        let words = Vec::from_iter(command.split_whitespace());
        let kind = if MARKS.iter().any(|mark| text.contains(mark)) {
            Kind::NeedsOwnFiles
        } else if BUILD_TOOLS.iter().any(|tool| command.starts_with(tool)) {
            Kind::Builds
        } else if matches!(words[..], ["lemmus"] | ["lemmus", "play" | "edit" | "serve", ..]) {
            Kind::StaysOpen
        } else {
            Kind::Ends
        };
        Self { kind, command }
    }
}

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    Path::new(ROOT).join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file())
}

fn pages() -> impl Iterator<Item = PathBuf> {
    [".", "docs", "fuzz"].into_iter().flat_map(files_in).filter(|path| path.extension().is_some_and(|it| it == "md"))
}

fn lines_of(page: &Path) -> Vec<Line> {
    let text = fs::read_to_string(page).unwrap();
    let mut language = None;
    let mut lines = Vec::new();
    for line in text.lines().map(str::trim) {
        if let Some(name) = line.strip_prefix("```") {
            language = language.xor(Some(name));
        } else if language == Some("sh") && !line.is_empty() && !line.starts_with('#') {
            lines.push(Line::new(line));
        } else if let (Some("console"), Some(typed)) = (language, line.strip_prefix("$ ")) {
            lines.push(Line::new(typed));
        }
    }
    lines
}

fn commands_of_kind(kind: Kind) -> Vec<String> {
    let lines = pages().flat_map(|page| lines_of(&page));
    let commands = Vec::from_iter(lines.filter(|line| line.kind == kind).map(|line| line.command));
    assert!(!commands.is_empty());
    commands
}

/// Types into a shell in which `lemmus` is installed.
fn type_in(desk: &Desk, command: &str) -> Outcome {
    let path = format!("{}:{}", Path::new(PROGRAM).parent().unwrap().display(), env::var("PATH").unwrap());
    let mut shell = desk.command("bash");
    Outcome::of(
        shell
            .args(["-o", "pipefail", "-c", command])
            .env("PATH", path)
            .env("HOME", desk.path(""))
            .env_remove("XDG_DATA_HOME"),
    )
}

#[test]
#[ignore = "needs ffmpeg, man, GNU parallel and Xvfb, and takes a minute"]
fn each_pages_commands_succeed_in_their_order() {
    thread::scope(|scope| {
        for page in pages() {
            scope.spawn(move || follow(&page));
        }
    });
}

fn follow(page: &Path) {
    let desk = Desk::new();
    symlink(Path::new(ROOT).join("crates"), desk.path("crates")).unwrap();
    for Line { kind, command } in lines_of(page) {
        let (typed, status) = match kind {
            Kind::Ends => (command, 0),
            Kind::StaysOpen => (format!("xvfb-run --auto-servernum timeout 4 {command}"), TIMED_OUT),
            Kind::NeedsOwnFiles | Kind::Builds => continue,
        };
        let outcome = type_in(&desk, &typed);
        assert_eq!(outcome.status, status, "{}: {typed}: {outcome:?}", page.display());
    }
}

/// Help is given only if all that comes before it is understood.
#[test]
fn commands_for_the_users_own_files_have_real_options() {
    let desk = Desk::new();
    for command in commands_of_kind(Kind::NeedsOwnFiles).iter().filter(|command| command.starts_with("lemmus ")) {
        let outcome = type_in(&desk, &format!("{command} --help"));
        assert_eq!(outcome.status, 0, "{command}: {outcome:?}");
    }
}

#[test]
fn commands_that_build_stand_in_a_script() {
    let scripts = String::from_iter(files_in(".ci").map(|script| fs::read_to_string(script).unwrap()));
    let mut missing = commands_of_kind(Kind::Builds);
    missing.retain(|command| !scripts.contains(command));
    assert!(missing.is_empty(), "no script in .ci runs {missing:?}");
}
