//! Other programs' files that users take for ours, so that a refusal can say what they are.

use crate::names::has_extension;
use crate::{FormatError, FormatResult, text};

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

/// Whether a file's name is that of a level which Lemmus cannot play.
pub fn is_named_as_level(name: &str) -> bool {
    has_extension(name, "nxlv")
}

/// Whether a file's name is that of an archive which Lemmus cannot open.
pub fn is_named_as_archive(name: &str) -> bool {
    ARCHIVES.iter().any(|(_, extension, ..)| has_extension(name, extension))
}

/// Fails on such a file, and says what it is.
pub fn refuse(bytes: &[u8]) -> FormatResult<()> {
    match ARCHIVES.iter().find(|(.., at, mark)| bytes.get(*at..).is_some_and(|rest| rest.starts_with(mark))) {
        Some((name, ..)) => {
            Err(FormatError::new(format!("this is an archive of {name}, not a zip; unpack it, and give its folder")))
        }
        None => refuse_neolemmix(bytes),
    }
}

fn refuse_neolemmix(bytes: &[u8]) -> FormatResult<()> {
    // Its binary levels start with a format number where a DOS level has 0; the first format has a fixed size.
    let is_binary = matches!((bytes, bytes.len()), ([1..=3, ..], 10_240) | ([4, ..], 176..));
    let start = text::lossy(&bytes[..bytes.len().min(4096)]).to_ascii_uppercase();
    let has_line = |word: &str| {
        let mut rests = start.lines().filter_map(|line| line.trim_start().strip_prefix(word));
        // Our own levels have a title and a theme too, with a sign between key and value.
        rests.any(|rest| !rest.trim_start().starts_with('='))
    };
    let is_text = has_line("# NEOLEMMIX")
        || has_line("TITLE ") && ["THEME ", "$SKILLSET", "$TERRAIN", "$GADGET"].into_iter().any(has_line)
        || has_line("$ASSIGNMENT");
    if is_binary || is_text {
        return Err(FormatError::new(
            "this is a NeoLemmix file; Lemmus plays DOS Lemmings and Lix, whose rules differ",
        ));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neolemmix_files_are_told_from_ours() {
        for bytes in [&b"# NeoLemmix Level\nTITLE A"[..], b"TITLE A\r\nTHEME orig_dirt", &[3; 10_240], &[4; 300]] {
            assert!(refuse(bytes).is_err());
        }
        assert_eq!(refuse(b"title = 'A'\ntheme = 'snow'"), Ok(()));
    }
}
