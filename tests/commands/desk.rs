//! A folder of its own to run `lemmus` in.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::fixtures::{Tree, dos_game, lix_game, own_level, own_solution, write_tree};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_lemmus");

/// A file or a folder among the real games.
pub fn corpus(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("LEMMUS_CORPUS").expect("LEMMUS_CORPUS names the corpus")).join(path)
}

/// Each file is in it so many times, though its bytes are stored once.
pub fn zip(tree: Tree, copies: usize) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in tree {
        zip.start_file(&path, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
        for copy in 1..copies {
            zip.shallow_copy_file(&path, &format!("{copy}{path}")).unwrap();
        }
    }
    zip.finish().unwrap().into_inner()
}

pub struct Desk(TempDir);

#[derive(Debug)]
pub struct Outcome {
    /// -1 if a signal ended the program.
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With a DOS game in `dos` and a Lix in `lix`.
    pub fn with_games() -> Self {
        let desk = Self::new();
        desk.write_all("dos", dos_game());
        desk.write_all("lix", lix_game());
        desk
    }

    /// With the games, and a level of ours in `own`, which has a picture and a solution beside it.
    pub fn with_games_and_level() -> Self {
        let desk = Self::with_games();
        desk.write_all("own", own_level("Drop"));
        desk.write("own/drop.lemmus", own_solution("Drop"));
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// A program that runs here, and sees nothing of the user's own folder.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).env("LEMMUS_HOME", self.path("home"));
        command
    }

    pub fn run(&self, line: &str) -> Outcome {
        Outcome::of(self.command(PROGRAM).args(line.split_whitespace()))
    }

    /// Runs a command that must succeed, and returns what it prints.
    #[track_caller]
    pub fn succeed(&self, line: &str) -> String {
        self.expect(line, 0, "").stdout
    }

    /// As [`Desk::succeed`], with no warning either.
    #[track_caller]
    pub fn succeed_quietly(&self, line: &str) -> String {
        let outcome = self.run(line);
        assert_eq!((outcome.status, &*outcome.stderr), (0, ""), "{line}");
        outcome.stdout
    }

    /// Runs a command that must be refused as bad input, for this reason.
    #[track_caller]
    pub fn refuse(&self, line: &str, reason: &str) {
        self.expect(line, 2, reason);
    }

    /// Runs a command that must end with this status, and have these words on its standard error.
    #[track_caller]
    pub fn expect(&self, line: &str, status: i32, words: &str) -> Outcome {
        let outcome = self.run(line);
        assert!(outcome.status == status && outcome.stderr.contains(words), "{line}: {outcome:?}");
        outcome
    }

    pub fn write_all(&self, folder: &str, tree: Tree) {
        write_tree(&self.path(folder), &tree);
    }

    pub fn remove(&self, name: &str) {
        fs::remove_file(self.path(name)).unwrap();
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        self.write_all("", vec![(name.into(), contents.as_ref().into())]);
    }

    /// Copies a file or a folder of the repository here.
    pub fn copy(&self, from: impl AsRef<Path>, name: &str) {
        let from = Path::new(env!("CARGO_MANIFEST_DIR")).join(from);
        if from.is_file() {
            return self.write(name, fs::read(from).unwrap());
        }
        for entry in from.read_dir().unwrap().map(Result::unwrap) {
            self.copy(entry.path(), &format!("{name}/{}", entry.file_name().display()));
        }
    }

    pub fn read(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.path(name)).ok()
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().unwrap_or(-1), stdout, stderr }
    }

    /// What `--json` printed.
    pub fn rows(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn column(&self, key: &str) -> Value {
        self.rows().iter().map(|row| row[key].clone()).collect()
    }
}
