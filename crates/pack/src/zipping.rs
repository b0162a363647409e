//! Writing a zip that any archiver opens.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};

use lemmus_files::{Error, Files, Result};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, System, ZipWriter};

/// The same files always give the same bytes. An error names `folder`.
pub(crate) fn deflated(files: &BTreeMap<String, Vec<u8>>, folder: &Files) -> Result<Vec<u8>> {
    // Or the zip would say which system made it.
    let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Deflated).system(System::Unix);
    let write = || -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in files {
            zip.start_file(path, options)?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().map_err(|error| Error::new(folder, format!("it cannot be zipped: {error}")))
}
