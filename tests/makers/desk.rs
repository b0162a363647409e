//! An empty folder to run `lemmus` in.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

pub struct Desk(TempDir);

#[derive(Debug)]
pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn run<'a>(&self, arguments: impl IntoIterator<Item = &'a str>) -> Outcome {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lemmus"));
        let output = command.args(arguments).env("LEMMUS_HOME", self.0.path()).current_dir(&self.0).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome { status: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// Runs a command that must succeed, and returns what it prints.
    #[track_caller]
    pub fn succeed(&self, line: &str) -> String {
        let outcome = self.run(line.split(' '));
        assert_eq!(outcome.status, 0, "{outcome:?}");
        outcome.stdout
    }

    /// Runs a command that must be refused as bad input, for this reason.
    #[track_caller]
    pub fn refuse(&self, line: &str, reason: &str) {
        let outcome = self.run(line.split(' '));
        assert!(outcome.status == 2 && outcome.stderr.contains(reason), "{outcome:?}");
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.path(name)).ok()
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }
}
