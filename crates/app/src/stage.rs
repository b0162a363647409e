//! A level with its art: all that it takes to play one.

use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;

use lemmus_engine::{Game, Replay, ZoneKind};
use lemmus_library::{Error, Fingerprint, Level};
use lemmus_render::{Art, Camera};

use crate::screen_camera::ScreenCamera;

const LONGEST_FILE_STEM: usize = 40;

pub struct Stage {
    pub level: Level,
    pub start: Game,
    pub art: Art,
    /// The level's own file on a disk, which is watched for changes.
    pub file: Option<PathBuf>,
    /// The catalogue's edition when that file was last read.
    pub edition: Cell<u64>,
    /// Set while the editor tries it out. Its wins then go there, and not to the records.
    pub playtest: Option<PlaytestWin>,
}

/// The latest win in a playtest, until the editor takes it.
pub type PlaytestWin = Rc<Cell<Option<Replay>>>;

impl Stage {
    pub fn new(level: Level) -> Result<Self, Error> {
        let art = level.art()?;
        Ok(Self { start: level.start(), art, level, file: None, edition: Cell::default(), playtest: None })
    }

    pub fn title(&self) -> &str {
        &self.level.entry.title
    }

    pub fn can_be_edited(&self) -> bool {
        self.level.is_editable() && self.playtest.is_none()
    }

    /// Whether a replay has brought rules that are not those of new play.
    pub fn has_other_rules(&self) -> bool {
        *self.level.rules() != self.level.entry.rules
    }

    pub fn fingerprint(&self) -> Fingerprint {
        self.level.entry.fingerprint
    }

    /// The title in a form that any system takes for a file's name.
    pub fn file_stem(&self) -> String {
        file_stem(self.title())
    }

    /// A camera on the level's first view.
    pub fn camera(&self) -> ScreenCamera {
        let topology = self.start.terrain().topology();
        let hatch = self.start.zones().into_iter().find(|zone| matches!(zone.kind, ZoneKind::Hatch(_)));
        let first_lemming =
            hatch.map(|hatch| hatch.area.corner()).or(self.start.lemmings().next().map(|it| it.position));
        let centre = self.level.start_view.or(first_lemming).unwrap_or(topology.bounds().centre());
        ScreenCamera(Camera::new(topology, self.start.profile().body_height, centre).showing(first_lemming))
    }
}

fn file_stem(title: &str) -> String {
    let title = title.replace(['\'', '’'], "").to_lowercase();
    let words: Vec<_> = title.split(|letter| !is_part_of_word(letter)).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(LONGEST_FILE_STEM).collect();
    // Windows keeps these names for devices, whatever follows the dot.
    let is_device = matches!(stem.trim_end_matches(char::is_numeric), "con" | "prn" | "aux" | "nul" | "com" | "lpt");
    match stem.trim_end_matches('-') {
        "" => "level".into(),
        stem if is_device => format!("{stem}-level"),
        stem => stem.into(),
    }
}

/// Letters and digits of any script, and the marks that combine with them: accents, and those of Indic scripts, Thai
/// and kana.
fn is_part_of_word(letter: char) -> bool {
    letter.is_alphanumeric()
        || matches!(letter, '\u{300}'..='\u{36F}' | '\u{900}'..='\u{EFF}' | '\u{3099}' | '\u{309A}')
}

#[cfg(test)]
mod tests {
    use super::file_stem;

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
}
