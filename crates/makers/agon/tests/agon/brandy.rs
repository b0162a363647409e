//! Runs a program in Matrix Brandy, which prints only to a spool file.

use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

const PATIENCE: Duration = Duration::from_secs(60);

/// The walker never ends, so Brandy is stopped however the test does.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// Every byte that the program has sent when it ends, or when `is_enough` is content.
pub fn run(folder: &Path, program: &str, is_enough: impl Fn(&[u8]) -> bool) -> Vec<u8> {
    fs::write(folder.join("run.bas"), format!("10 *SPOOL out.txt\n20 CHAIN \"{program}\"\n")).unwrap();
    let process = Command::new("brandy")
        .args(["-quit", "run.bas"])
        .envs([("SDL_VIDEODRIVER", "dummy"), ("SDL_AUDIODRIVER", "dummy")])
        .current_dir(folder)
        .stdin(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .expect("Brandy is installed");
    let mut brandy = Running(process);
    let output = || fs::read(folder.join("out.txt")).unwrap_or_default();
    let start = Instant::now();
    while brandy.0.try_wait().unwrap().is_none() && !is_enough(&output()) && start.elapsed() < PATIENCE {
        thread::sleep(Duration::from_millis(50));
    }
    output()
}

/// What a program prints, without the closing prompt.
pub fn printed(folder: &Path, program: impl AsRef<[u8]>) -> String {
    fs::write(folder.join("program.bas"), program).unwrap();
    let output = String::from_utf8_lossy(&run(folder, "program.bas", |_| false)).replace("\r\n", "\n");
    output.strip_suffix('>').unwrap_or(&output).to_owned()
}
