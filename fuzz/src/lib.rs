//! What the fuzz targets share. The parsers and their samples are those of the seeded mutations in `cargo test`.

#[path = "../../crates/library/tests/library/fixtures.rs"]
#[expect(dead_code, reason = "other tests use the rest")]
mod fixtures;
#[path = "../../crates/games/neo/tests/neo/fixtures.rs"]
mod neo_fixtures;
#[path = "../../tests/commands/parsers.rs"]
mod parsers;
#[path = "../../tests/commands/samples.rs"]
mod samples;

use std::fs;
use std::path::Path;

use parsers::{PARSERS, Parser};

/// Fuzzes the parser that has the name of the target.
#[macro_export]
macro_rules! target {
    () => {
        libfuzzer_sys::fuzz_target!(init: $crate::sow(env!("CARGO_BIN_NAME")), |bytes: &[u8]| {
            ($crate::parser(env!("CARGO_BIN_NAME")).try_on)(bytes);
        });
    };
}

pub fn parser(name: &str) -> &'static Parser {
    PARSERS.iter().find(|parser| parser.name == name).expect("each target is named after a parser")
}

/// Puts a parser's samples where the fuzzer looks for its first inputs.
pub fn sow(name: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(name);
    fs::create_dir_all(&folder).unwrap();
    for (number, sample) in (parser(name).samples)().iter().enumerate() {
        fs::write(folder.join(format!("sample-{number}")), sample).unwrap();
    }
}
