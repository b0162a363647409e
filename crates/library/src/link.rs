//! The part of a web address that holds a replay, and with it the level if that is in our format or in no game.
//!
//! The fragment is `#replay=1.DATA`. The 1 is the version. `DATA` is URL-safe Base64, without padding, of a zlib
//! stream of the replay's file and then, if the level goes too, a zero byte and the level's file. Version 2 is for
//! the other formats of level: their id and another zero byte go before the level's file.

use std::io::Read;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};

use lemmus_files::{FormatError, FormatResult};

/// The most that a link may unpack to.
const MOST_BYTES: u64 = 16 << 20;
const MARK: &str = "#replay=";

/// The files that a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub replay: Vec<u8>,
    pub level: Option<Vec<u8>>,
    /// The id of the level's [format](crate::DocumentFormat), unless that is our own.
    pub format: Option<String>,
}

impl Link {
    pub fn is_in(text: &str) -> bool {
        text.contains(MARK)
    }

    /// Reads the first link in some text.
    pub fn read(text: &str) -> FormatResult<Self> {
        let (has_format, contents) = unpack(text).map_err(FormatError::new)?;
        let mut files = contents.splitn(2 + usize::from(has_format), |&byte| byte == 0).map(<[u8]>::to_vec);
        let replay = files.next().unwrap_or_default();
        let format = has_format.then(|| String::from_utf8_lossy(&files.next().unwrap_or_default()).into());
        Ok(Self { replay, format, level: files.next() })
    }

    /// What follows the address of a site that has the game.
    pub fn fragment(&self) -> String {
        let files = [Some(&self.replay[..]), self.format.as_ref().map(String::as_bytes), self.level.as_deref()];
        let contents = files.into_iter().flatten().collect::<Vec<_>>().join(&0);
        let version = if self.format.is_some() { 2 } else { 1 };
        let mut packed = Vec::new();
        ZlibEncoder::new(&contents[..], Compression::best()).read_to_end(&mut packed).expect("memory can be read");
        format!("{MARK}{version}.{}", BASE64_URL_SAFE_NO_PAD.encode(packed))
    }
}

/// Also says whether it names a format.
fn unpack(text: &str) -> Result<(bool, Vec<u8>), &'static str> {
    const BROKEN: &str = "it is damaged or was cut short; copy all of it and try again";
    // Mail breaks long lines, and a sentence may go on after a link.
    let fragment = text.split_once(MARK).ok_or("it holds no replay")?.1.replace(['\r', '\n'], "");
    let (version, rest) = fragment.split_once('.').ok_or(BROKEN)?;
    let has_format = match version.parse::<u32>().map_err(|_| BROKEN)? {
        0 => return Err(BROKEN),
        1 => false,
        2 => true,
        _ => return Err("it was made by a newer version of Lemmus"),
    };
    let data = rest.split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter)).next();
    let packed = BASE64_URL_SAFE_NO_PAD.decode(data.unwrap_or_default()).map_err(|_| BROKEN)?;
    let mut contents = Vec::new();
    ZlibDecoder::new(&packed[..]).take(MOST_BYTES + 1).read_to_end(&mut contents).map_err(|_| BROKEN)?;
    match contents.len() as u64 {
        0 => Err(BROKEN),
        1..=MOST_BYTES => Ok((has_format, contents)),
        _ => Err("it unpacks to more than any replay and level could need"),
    }
}
