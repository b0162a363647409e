//! NeoLemmix's levels and replays, which look like those of DOS by their names but have other rules.

use crate::{Error, Result};

/// Fails on one of its files, and says whose it is.
pub fn refuse(bytes: &[u8]) -> Result<()> {
    // Its binary levels start with a format number where a DOS level has 0; the first format has a fixed size.
    let is_binary = matches!((bytes, bytes.len()), ([1..=3, ..], 10_240) | ([4, ..], 176..));
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]).to_ascii_uppercase();
    let has_line = |word: &str| {
        let mut rests = start.lines().filter_map(|line| line.trim_start_matches(['\u{FEFF}', ' ']).strip_prefix(word));
        // Our own levels have a title and a theme too, with a sign between key and value.
        rests.any(|rest| !rest.trim_start().starts_with('='))
    };
    let is_text = has_line("# NEOLEMMIX")
        || has_line("TITLE ") && ["THEME ", "$SKILLSET", "$TERRAIN", "$GADGET"].into_iter().any(has_line)
        || has_line("$ASSIGNMENT");
    if is_binary || is_text {
        return Err(Error::new("this is a NeoLemmix file; Lemmus plays DOS Lemmings and Lix, whose rules differ"));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn its_files_are_told_from_ours() {
        for bytes in [&b"# NeoLemmix Level\nTITLE A"[..], b"TITLE A\r\nTHEME orig_dirt", &[3; 10_240], &[4; 300]] {
            assert!(refuse(bytes).is_err());
        }
        assert_eq!(refuse(b"title = 'A'\ntheme = 'snow'"), Ok(()));
    }
}
