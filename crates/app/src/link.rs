//! Links that hold a replay, and with it the level if that is in our format.
//!
//! The fragment is `#replay=1.DATA`. The 1 is the version. `DATA` is URL-safe Base64, without padding, of a zlib
//! stream of the replay's file and then, if the level goes too, a zero byte and the level's file.

use std::io::Read;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use lemmus_engine::Replay;
use lemmus_formats::own;
use lemmus_library::{Error, Level, LevelEntry, Library, ReplayFile, Source};

use crate::Opening;

const MARK: &str = "#replay=";
const VERSION: u32 = 1;
/// The most that a link may unpack to.
const MOST_BYTES: u64 = lemmus_library::limits::FILE_BYTES;
const SUBJECT: &str = "The link cannot be opened";

pub fn is_link(text: &str) -> bool {
    text.contains(MARK)
}

/// `base` is the address of a site that has the game, or nothing.
pub fn write(base: &str, level: &Level, replay: &Replay) -> String {
    let mut contents = level.replay_text(replay);
    if let Source::Own(source) = &level.source {
        contents = format!("{contents}\0{}", own::write(&self_contained(&source.level)));
    }
    let mut packed = Vec::new();
    ZlibEncoder::new(contents.as_bytes(), Compression::best()).read_to_end(&mut packed).expect("memory can be read");
    format!("{base}{MARK}{VERSION}.{}", BASE64_URL_SAFE_NO_PAD.encode(packed))
}

/// A link with no commands opens its level for play.
pub fn open(link: &str, library: &Library) -> Result<Opening, Error> {
    let contents = unpack(link).map_err(|cause| Error::new(SUBJECT, cause))?;
    let mut parts = contents.splitn(2, |&byte| byte == 0);
    let file = ReplayFile::from_bytes("The link's replay", parts.next().unwrap_or_default())?;
    let opened = match parts.next() {
        Some(level) => file.on_level(load_level(level, library)?)?,
        None => library.open_replay(file)?,
    };
    Ok(if opened.replay.is_empty() { Opening::Level(opened.level, None) } else { Opening::Replay(opened) })
}

fn self_contained(level: &own::Level) -> own::Level {
    let mut level = level.clone();
    for piece in &mut level.terrain {
        if let own::Shape::Picture { picture, .. } = &mut piece.shape {
            picture.file = None;
        }
    }
    level
}

fn unpack(link: &str) -> Result<Vec<u8>, &'static str> {
    const BROKEN: &str = "it is damaged or was cut short; copy all of it and try again";
    // Mail breaks long lines, and a sentence may go on after a link.
    let fragment = link.split_once(MARK).ok_or("it holds no replay")?.1.replace(['\r', '\n'], "");
    let (version, rest) = fragment.split_once('.').ok_or(BROKEN)?;
    match version.parse().map_err(|_| BROKEN)? {
        0 => return Err(BROKEN),
        VERSION => {}
        _ => return Err("it was made by a newer version of Lemmus"),
    }
    let data = rest.split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter)).next();
    let packed = BASE64_URL_SAFE_NO_PAD.decode(data.unwrap_or_default()).map_err(|_| BROKEN)?;
    let mut contents = Vec::new();
    ZlibDecoder::new(&packed[..]).take(MOST_BYTES + 1).read_to_end(&mut contents).map_err(|_| BROKEN)?;
    match contents.len() as u64 {
        0 => Err(BROKEN),
        1..=MOST_BYTES => Ok(contents),
        _ => Err("it unpacks to more than any replay and level could need"),
    }
}

/// The library's own copy is preferred, as that has a place in its game.
fn load_level(text: &[u8], library: &Library) -> Result<Level, Error> {
    let linked = Level::from_own(own::parse(text).map_err(|error| Error::new("The link's level", error))?);
    let is_same =
        |known: &&LevelEntry| known.fingerprint == linked.entry.fingerprint && known.title == linked.entry.title;
    library.levels().iter().find(is_same).map_or_else(|| Ok(linked.clone()), |known| library.load(known))
}
