//! How the work grows with a folder, and the memory that large zips take: `cargo bench --bench folders`.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const SIZES: [usize; 2] = [1_000, 10_000];
const RUNS: usize = 3;

fn main() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    large_zips(&folder.path().join("zips"))?;
    for count in SIZES {
        fill(&folder.path().join(count.to_string()), count)?;
    }
    for (what, args) in [
        ("levels, of which one has a solution", "verify --data levels"),
        ("replays that give only a title", "verify replays --data levels"),
        ("replays whose levels are all missing", "verify strays --data levels"),
    ] {
        let [few, many] = SIZES.map(|count| quickest(&folder.path().join(count.to_string()), args));
        println!("{what}: {few:.2?} for 1,000 and {many:.2?} for 10,000, or {:.1} times", many.div_duration_f64(few));
    }
    Ok(())
}

fn level(title: &str) -> String {
    format!(
        "version = 1\ntitle = '{title}'\nlemmings = 1\nrequired = 1\nterrain = [{{ rect = [0, 60, 200, 10] }}]\n\
         objects = [{{ hatch = [40, 30] }}, {{ exit = [120, 60] }}]\n"
    )
}

fn fill(folder: &Path, count: usize) -> io::Result<()> {
    let replay = |title| format!("lemmus replay 1\nlevel {title}\n");
    for name in ["levels", "replays", "strays"] {
        fs::create_dir_all(folder.join(name))?;
    }
    for number in 0..count {
        fs::write(folder.join(format!("levels/{number}.toml")), level(&format!("Level {number}")))?;
        fs::write(folder.join(format!("replays/{number}.lemmus")), replay(format!("Level {number}")))?;
        fs::write(folder.join(format!("strays/{number}.lemmus")), replay(format!("Lost {number}")))?;
    }
    fs::write(folder.join("levels/0.lemmus"), replay("Level 0".into()))
}

fn quickest(folder: &Path, args: &str) -> Duration {
    let run = |_| {
        let (began, mut lemmus) = (Instant::now(), Command::new(env!("CARGO_BIN_EXE_lemmus")));
        lemmus.args(args.split(' ')).current_dir(folder).stdout(Stdio::null()).stderr(Stdio::null());
        let status = lemmus.status().expect("the program is built");
        assert_eq!(status.success(), !args.contains("strays"), "{args}");
        began.elapsed()
    };
    (0..RUNS).map(run).min().expect("it is run")
}

fn large_zips(folder: &Path) -> io::Result<()> {
    fs::create_dir(folder)?;
    for number in 0..5 {
        let mut zip = ZipWriter::new(File::create(folder.join(format!("{number}.zip")))?);
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        zip.start_file("level.toml", stored)?;
        zip.write_all(level("Level").as_bytes())?;
        zip.start_file("music.ogg", stored)?;
        io::copy(&mut io::repeat(0).take(240_000_000), &mut zip)?;
        zip.finish()?;
    }
    HEAP.reset_peak_usage();
    let levels = lemmus::Library::open(folder).map_err(io::Error::other)?.levels().len();
    println!("five zips of 240 MB: {levels} levels listed in {:.1} MB of heap", HEAP.peak_usage_as_mb());
    fs::remove_dir_all(folder)
}
