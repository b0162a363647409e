//! Other programs' files that users take for ours, so that a refusal can say what they are.

use crate::names::has_extension;
use crate::{FormatError, FormatResult};

/// Each kind of archive that is not a zip: its name, its extension, and the bytes that it has at some place.
const ARCHIVES: [(&str, &str, usize, &[u8]); 7] = [
    ("7-Zip", "7z", 0, b"7z\xBC\xAF"),
    ("RAR", "rar", 0, b"Rar!"),
    ("gzip", "gz", 0, b"\x1F\x8B"),
    ("XZ", "xz", 0, b"\xFD7zXZ"),
    ("ARJ", "arj", 0, b"\x60\xEA"),
    ("LHA", "lzh", 2, b"-lh"),
    ("tar", "tar", 257, b"ustar"),
];

/// Whether a file's name is that of an archive which Lemmus cannot open.
pub fn is_named_as_archive(name: &str) -> bool {
    ARCHIVES.iter().any(|(_, extension, ..)| has_extension(name, extension))
}

/// Fails on such a file, and says what it is.
pub fn refuse(bytes: &[u8]) -> FormatResult<()> {
    for (name, _, at, mark) in ARCHIVES {
        if bytes.get(at..).is_some_and(|rest| rest.starts_with(mark)) {
            let cause = format!("this is an archive of {name}, not a zip; unpack it, and give its folder");
            return Err(FormatError::new(cause));
        }
    }
    // NeoLemmix's binary levels start with a format number where a DOS level has 0. The first three have a fixed size.
    if matches!((bytes, bytes.len()), ([1..=3, ..], 10_240) | ([4, ..], 176..)) {
        return Err(FormatError::new(
            "this is a level of an old NeoLemmix; open it in NeoLemmix's editor, and save it as a .nxlv",
        ));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_neolemmix_levels_are_told_from_ours() {
        assert!(refuse(&[3; 10_240]).is_err() && refuse(&[4; 300]).is_err());
        assert_eq!(refuse(b"title = 'A'\ntheme = 'snow'"), Ok(()));
    }
}
