//! The part of a web address that holds a replay, and with it the level if that is in our format.
//!
//! The fragment is `#replay=1.DATA`. The 1 is the version. `DATA` is URL-safe Base64, without padding, of a zlib
//! stream of the replay's file and then, if the level goes too, a zero byte and the level's file.

use std::io::Read;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};

use lemmus_files::{FormatError, FormatResult};

/// The most that a link may unpack to.
const MOST_BYTES: u64 = 16 << 20;
const MARK: &str = "#replay=";
const VERSION: u32 = 1;

/// The files that a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub replay: Vec<u8>,
    pub level: Option<Vec<u8>>,
}

impl Link {
    pub fn is_in(text: &str) -> bool {
        text.contains(MARK)
    }

    /// Reads the first link in some text.
    pub fn read(text: &str) -> FormatResult<Self> {
        let contents = unpack(text).map_err(FormatError::new)?;
        let mut files = contents.splitn(2, |&byte| byte == 0).map(<[u8]>::to_vec);
        Ok(Self { replay: files.next().unwrap_or_default(), level: files.next() })
    }

    /// What follows the address of a site that has the game.
    pub fn fragment(&self) -> String {
        let contents = [&self.replay].into_iter().chain(&self.level).map(Vec::as_slice).collect::<Vec<_>>().join(&0);
        let mut packed = Vec::new();
        ZlibEncoder::new(&contents[..], Compression::best()).read_to_end(&mut packed).expect("memory can be read");
        format!("{MARK}{VERSION}.{}", BASE64_URL_SAFE_NO_PAD.encode(packed))
    }
}

fn unpack(text: &str) -> Result<Vec<u8>, &'static str> {
    const BROKEN: &str = "it is damaged or was cut short; copy all of it and try again";
    // Mail breaks long lines, and a sentence may go on after a link.
    let fragment = text.split_once(MARK).ok_or("it holds no replay")?.1.replace(['\r', '\n'], "");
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
