//! SuperLemmix is a fork with the same syntax and other physics. Its files would load, and play wrongly.

use lemmus_files::{FormatError, FormatResult};

use crate::syntax::{self, Section};

pub const PROGRAM: &str = "SuperLemmix.exe";
pub const LEVEL_EXTENSION: &str = "sxlv";

const SKILLS: [&str; 8] =
    ["BALLOONER", "BATTER", "FREEZER", "GRENADER", "LADDERER", "PROPELLER", "SPEARER", "TIMEBOMBER"];
const EFFECTS: [&str; 7] = ["BLASTICINE", "COLLECTIBLE", "LAVA", "POISON", "RADIATION", "SLOWFREEZE", "VINEWATER"];

pub fn refusal(what: &str) -> FormatError {
    FormatError::new(format!(
        "this is a {what} of SuperLemmix, whose rules are not NeoLemmix's; Lemmus does not play it"
    ))
}

pub fn refuse_level(bytes: &[u8], top: Section) -> FormatResult<()> {
    let start = syntax::decode(&bytes[..bytes.len().min(1024)]).to_ascii_lowercase();
    let lines = start.split(['\n', '\r']).map(str::trim);
    let mut first_comments = lines.take_while(|line| line.is_empty() || line.starts_with('#'));
    let mut parts = top.sections("LEMMING").chain(top.sections("GADGET"));
    let is_theirs = first_comments.any(|line| line.contains("superlemmix") || line.contains("slxeditor"))
        || top.keys().any(|line| is_among(line.key, &["STEEL_TYPE", "SUPERLEMMING", "INVINCIBILITY", "COLLECTIBLES"]))
        || top.sections("SKILLSET").flat_map(Section::keys).any(|line| is_among(line.key, &SKILLS))
        || parts.any(|part| part.has("RIVAL") || is_among(part.text("SKILL"), &SKILLS));
    if is_theirs { Err(refusal("level")) } else { Ok(()) }
}

pub fn refuse_gadget(top: Section) -> FormatResult<()> {
    if is_among(top.text("EFFECT"), &EFFECTS) { Err(refusal("gadget")) } else { Ok(()) }
}

pub fn refuse_replay(top: Section) -> FormatResult<()> {
    let is_theirs = top.has("CLASSIC_MODE")
        || ["INFINITE_SKILLS", "INFINITE_TIME"].into_iter().any(|name| top.section(name).is_some())
        || top.sections("ASSIGNMENT").any(|assignment| is_among(assignment.text("ACTION"), &SKILLS));
    if is_theirs { Err(refusal("replay")) } else { Ok(()) }
}

fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}
