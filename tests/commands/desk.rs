//! A folder of its own to run `lemmus` in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::fixtures::{dos_game, lix_game, write_tree};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_lemmus");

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
        write_tree(&desk.path("dos"), &dos_game());
        write_tree(&desk.path("lix"), &lix_game());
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
        let outcome = self.run(line);
        assert_eq!(outcome.status, 0, "{line}: {outcome:?}");
        outcome.stdout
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
        let outcome = self.run(line);
        assert!(outcome.status == 2 && outcome.stderr.contains(reason), "{line}: {outcome:?}");
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        write_tree(self.0.path(), &vec![(name.into(), contents.as_ref().into())]);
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
