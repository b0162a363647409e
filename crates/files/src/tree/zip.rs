//! Reading one file at a time from a zip.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::Arc;

use zip::{SUPPORTED_COMPRESSION_METHODS, ZipArchive};

use super::backing::{read_limited, too_large};
use super::disk;
use crate::limits;
use crate::names::has_extension;

/// Copies share its directory, and hold no file open.
#[derive(Clone)]
pub(super) struct Zip(ZipArchive<Reader>);

impl Zip {
    pub fn on_disk(path: &Path) -> io::Result<Self> {
        Self::open(Reader::Disk { path: path.into(), file: None })
    }

    pub fn in_memory(bytes: Arc<[u8]>) -> io::Result<Self> {
        if bytes.len() as u64 > limits::ZIP_BYTES {
            return Err(too_large(limits::ZIP_BYTES));
        }
        Self::open(Reader::Memory(Cursor::new(bytes)))
    }

    fn open(mut reader: Reader) -> io::Result<Self> {
        // What is wrong with the file itself is said before anything about its contents.
        reader.rewind()?;
        let damaged = |_| io::Error::other("the zip is damaged or cut short; copy or download it again");
        let mut zip = ZipArchive::new(reader).map_err(damaged)?;
        let count = zip.len();
        if count > limits::ENTRIES {
            return Err(io::Error::other(format!("the zip holds more than {} files", limits::ENTRIES)));
        }
        let readable_size = |index| {
            let file = zip.by_index_raw(index).ok()?;
            let is_zip = file.name().is_ok_and(|name| has_extension(&name, "zip"));
            Some(file.size()).filter(|&size| size <= if is_zip { limits::ZIP_BYTES } else { limits::FILE_BYTES })
        };
        if (0..count).filter_map(readable_size).sum::<u64>() > limits::UNPACKED_BYTES {
            let limit = limits::UNPACKED_BYTES >> 20;
            return Err(io::Error::other(format!("the zip unpacks to more than the limit of {limit} MB")));
        }
        Ok(Self(zip.clone()))
    }

    /// The path of each file, with its number.
    pub fn files(&self) -> impl Iterator<Item = (usize, String)> {
        let paths = self.0.file_names().enumerate().filter_map(|(index, path)| Some((index, path.ok()?)));
        paths.map(|(index, path)| (index, path.replace('\\', "/"))).filter(|(_, path)| !path.ends_with('/'))
    }

    pub fn read(&self, index: usize, limit: u64) -> io::Result<Vec<u8>> {
        let mut zip = self.0.clone();
        let about = zip.by_index_raw(index).map_err(|_| damaged_here())?;
        let (size, method) = (about.size(), about.compression());
        if size > limit {
            return Err(too_large(limit));
        } else if about.encrypted() {
            return Err(io::Error::other("the zip has a password; unpack it, and give its folder"));
        }
        drop(about);
        // One byte more lets the checksum be tested, and a file that lies about its size get no further.
        let bytes = zip.by_index(index).ok().and_then(|file| read_limited(file.take(size + 1), size, limit + 1).ok());
        match bytes.filter(|bytes| bytes.len() as u64 == size) {
            Some(bytes) => Ok(bytes),
            None if SUPPORTED_COMPRESSION_METHODS.contains(&method) => Err(damaged_here()),
            None => Err(io::Error::other(format!(
                "its kind of compression ({method}) cannot be read; unpack the zip, and give its folder"
            ))),
        }
    }
}

fn damaged_here() -> io::Error {
    io::Error::other("the zip is damaged here; copy or download it again")
}

enum Reader {
    Memory(Cursor<Arc<[u8]>>),
    /// The file is opened when it is first needed, since a system lets a program hold only so many open.
    Disk {
        path: Arc<Path>,
        file: Option<BufReader<File>>,
    },
}

trait ReadSeek: Read + Seek {}

impl<T: Read + Seek> ReadSeek for T {}

impl Reader {
    fn opened(&mut self) -> io::Result<&mut dyn ReadSeek> {
        Ok(match self {
            Self::Memory(bytes) => bytes,
            Self::Disk { file: Some(file), .. } => file,
            Self::Disk { path, file } => file.insert(BufReader::new(disk::open(path, limits::ZIP_BYTES)?.0)),
        })
    }
}

impl Clone for Reader {
    fn clone(&self) -> Self {
        match self {
            Self::Memory(bytes) => Self::Memory(bytes.clone()),
            Self::Disk { path, .. } => Self::Disk { path: path.clone(), file: None },
        }
    }
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.opened()?.read(buffer)
    }
}

impl Seek for Reader {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.opened()?.seek(to)
    }
}
