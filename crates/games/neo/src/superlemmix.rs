//! SuperLemmix is a fork with the same syntax and other physics. Its files would load, and play wrongly.

use lemmus_files::{FormatError, FormatResult};

use crate::syntax::{self, Section};

pub const PROGRAM: &str = "SuperLemmix.exe";
pub const LEVEL_EXTENSION: &str = "sxlv";

const SKILLS: [&str; 8] =
    ["BALLOONER", "BATTER", "FREEZER", "GRENADER", "LADDERER", "PROPELLER", "SPEARER", "TIMEBOMBER"];
/// NeoLemmix tried these too, and passes over them in the levels that its editor made then.
const TRIED_IN_NEOLEMMIX: [&str; 2] = ["GRENADER", "SPEARER"];
const EFFECTS: [&str; 7] = ["BLASTICINE", "COLLECTIBLE", "LAVA", "POISON", "RADIATION", "SLOWFREEZE", "VINEWATER"];

pub fn refusal(what: &str) -> FormatError {
    FormatError::new(format!(
        "this is a {what} of SuperLemmix, whose rules are not NeoLemmix's; Lemmus does not play it"
    ))
}

pub fn refuse_level(bytes: &[u8], top: Section) -> FormatResult<()> {
    let start = syntax::decode(&bytes[..bytes.len().min(1024)]).to_ascii_lowercase();
    let lines = start.split(['\n', '\r']).map(str::trim);
    let first_comments: String = lines.take_while(|line| line.is_empty() || line.starts_with('#')).collect();
    let is_their_skill = |name: &str| {
        is_among(name, &SKILLS) && !(first_comments.contains("neolemmix") && is_among(name, &TRIED_IN_NEOLEMMIX))
    };
    let mut parts = top.sections("LEMMING").chain(top.sections("GADGET"));
    let is_theirs = first_comments.contains("superlemmix")
        || first_comments.contains("slxeditor")
        || top.keys().any(|line| is_among(line.key, &["STEEL_TYPE", "SUPERLEMMING", "INVINCIBILITY", "COLLECTIBLES"]))
        || top.sections("SKILLSET").flat_map(Section::keys).any(|line| is_their_skill(line.key))
        || parts.any(|part| part.has("RIVAL") || is_their_skill(part.text("SKILL")));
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
