//! Names of files and folders that are made of titles, in forms that any system takes.

use lemmus_files::Files;
use lemmus_files::names::{has_extension, stem};

const LONGEST_FILE_STEM: usize = 40;
const LONGEST_NAME: usize = 80;

/// What a folder is called, or a zip without its extension.
pub fn folder_title(folder: &Files) -> String {
    let name = folder.name();
    if has_extension(&name, "zip") { stem(&name).to_owned() } else { name }
}

/// In lower case, with hyphens between its words.
pub fn file_stem(title: &str) -> String {
    let title = title.replace(['\'', '’'], "").to_lowercase();
    let words: Vec<_> = title.split(|letter| !is_part_of_word(letter)).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(LONGEST_FILE_STEM).collect();
    match stem.trim_end_matches('-') {
        "" => "level".into(),
        stem if is_device(stem) => format!("{stem}-level"),
        stem => stem.into(),
    }
}

/// Letters and digits of any script, and the marks that combine with them: accents, and those of Indic scripts, Thai
/// and kana.
fn is_part_of_word(letter: char) -> bool {
    letter.is_alphanumeric()
        || matches!(letter, '\u{300}'..='\u{36F}' | '\u{900}'..='\u{EFF}' | '\u{3099}' | '\u{309A}')
}

/// As like the title as it can be.
pub fn portable_name(title: &str) -> String {
    let is_refused = |letter: char| letter.is_control() || "<>:\"/\\|?*".contains(letter);
    let name: String = title.chars().take(LONGEST_NAME).map(|it| if is_refused(it) { '_' } else { it }).collect();
    let name = name.trim_matches(|letter: char| letter == '.' || letter.is_whitespace());
    if name.is_empty() || is_device(name) { format!("_{name}") } else { name.to_owned() }
}

/// The folders of a rank, which are none if it has no name.
pub fn portable_path(rank: &str) -> String {
    rank.split('/').filter(|name| !name.trim().is_empty()).map(portable_name).collect::<Vec<_>>().join("/")
}

/// Windows keeps these names for devices, whatever follows the dot.
fn is_device(name: &str) -> bool {
    let start = name.split('.').next().unwrap_or_default().trim_end_matches(char::is_numeric).to_lowercase();
    matches!(&*start, "con" | "prn" | "aux" | "nul" | "com" | "lpt")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_files_name_keeps_the_letters_of_any_script_and_nothing_that_a_system_refuses() {
        let cases = [
            ("Three's Company!", "threes-company"),
            ("Über die Brücke", "über-die-brücke"),
            ("Cafe\u{301} Noir", "cafe\u{301}-noir"),
            ("Путь домой", "путь-домой"),
            ("橋を渡る", "橋を渡る"),
            ("नमस्ते", "नमस्ते"),
            ("../a\\b:\u{202E}c?", "a-b-c"),
            ("CON", "con-level"),
            ("?!", "level"),
        ];
        for (title, stem) in cases {
            assert_eq!(file_stem(title), stem);
        }
    }

    #[test]
    fn no_title_makes_a_name_that_a_system_refuses_or_that_leads_elsewhere() {
        let names = ["Who? Me: \"yes\"", "..", " Über. ", "AUX", "a\\b\n"].map(portable_name);
        assert_eq!(names, ["Who_ Me_ _yes_", "_", "Über", "_AUX", "a_b_"]);
        assert_eq!(portable_path("/../Hard/ /x"), "_/Hard/x");
    }
}
