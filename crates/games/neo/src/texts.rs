//! What a level or its pack says before and after play.

use lemmus_neo_rules::{Numbers, Setup};

use crate::level::NeoLevel;
use crate::packs::GroupInfo;
use crate::skills;
use crate::styles::Styles;
use crate::syntax::Section;

const MOST_LINES: usize = 21;
const MOST_LETTERS: usize = 200;
const KEY_MARK: &str = "[HOTKEY:";

/// The lines as NeoLemmix limits them. Its marks for keys become ours.
pub fn shown(lines: &[String]) -> Vec<String> {
    lines.iter().take(MOST_LINES).map(|line| with_keys_named(&line[..line.floor_char_boundary(MOST_LETTERS)])).collect()
}

fn with_keys_named(mut line: &str) -> String {
    let mut text = String::new();
    while let Some(start) = line.to_ascii_uppercase().find(KEY_MARK)
        && let Some((function, rest)) = line[start + KEY_MARK.len()..].split_once(']')
    {
        text += &line[..start];
        text += &match action_for(&function.to_lowercase()) {
            Some(action) => format!("[key:{action}]"),
            None => format!("NeoLemmix's {} key", function.replace(['_', ':'], " ")),
        };
        line = rest;
    }
    text + line
}

/// What Lemmus calls a function of one of NeoLemmix's keys, if it has the like.
fn action_for(function: &str) -> Option<&'static str> {
    let (name, detail) = function.split_once(':').unwrap_or((function, ""));
    Some(match (name, detail.parse().unwrap_or(0)) {
        ("skip", ..-17) => "leap-back",
        ("skip", -17..-1) => "second-back",
        ("skip", -1) => "step-back",
        ("skip", 1) => "step-forward",
        ("skip", 2..=17) => "second-forward",
        ("skip", 18..) => "leap-forward",
        ("skill", _) => skills::named(detail)?.name(),
        ("pause", _) => "pause",
        ("restart", _) => "restart",
        ("nuke", _) => "nuke",
        ("fastforward" | "fast_forward", _) => "fast",
        ("slow_motion", _) => "slow",
        ("clear_physics", _) => "physics",
        ("force_walker", _) => "walkers-only",
        ("dir_select_left", _) => "face-left",
        ("dir_select_right", _) => "face-right",
        ("fall_distance", _) => "ruler",
        ("cancel_replay", _) => "take-over",
        ("replay_insert", _) => "insert",
        ("edit_replay", _) => "replay-list",
        ("rate_up", _) => "rate-up",
        ("rate_down", _) => "rate-down",
        _ => return None,
    })
}

/// The level's own text if it is won and has one, or else its pack's remark on the number saved.
pub fn after(level: &NeoLevel, setup: &Setup, group: &GroupInfo, styles: &Styles, saved: u32) -> Vec<String> {
    let numbers = Numbers::of(setup);
    if saved >= numbers.required && !level.text_after.is_empty() {
        return shown(&level.text_after);
    }
    let possible = i64::from(numbers.lemmings - numbers.zombies) + i64::from(numbers.cloners);
    let rescues = Rescues { saved: saved.into(), required: numbers.required.into(), possible };
    // A remark that cannot be read is not worth a message.
    let remark = styles.pack_file(group.remarks_folder.as_ref(), "postview.nxmi", |top| rescues.remark(top));
    shown(&remark.unwrap_or_default())
}

#[derive(Clone, Copy)]
struct Rescues {
    saved: i64,
    required: i64,
    possible: i64,
}

impl Rescues {
    fn remark(self, top: Section) -> Vec<String> {
        let mut best = None;
        for result in top.sections("RESULT") {
            let condition = result.text("CONDITION");
            let Some(least) = self.least_saved(condition).filter(|&least| self.saved >= least) else { continue };
            if matches!(condition, "+0" | "100%") || best.is_none_or(|(highest, _)| least > highest) {
                best = Some((least, result));
            }
        }
        best.map(|(_, result)| result.texts("LINE")).unwrap_or_default()
    }

    fn least_saved(self, condition: &str) -> Option<i64> {
        let is_relative = condition.starts_with(['+', '-']);
        let number = |text: &str| text.parse::<i32>().ok().map(i64::from);
        Some(match condition.strip_suffix('%') {
            Some(share) if is_relative => self.required + self.required * number(share)? / 100,
            Some(share) => self.possible * number(share)? / 100,
            None if is_relative => self.required + number(condition)?,
            None => number(condition)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_for_a_key_becomes_ours() {
        let line = "Use [HOTKEY:Pause], [hotkey:Skip:-17] or [HOTKEY:Save_State]. [HOTKEY:";
        assert_eq!(with_keys_named(line), "Use [key:pause], [key:second-back] or NeoLemmix's Save State key. [HOTKEY:");
    }

    #[test]
    fn the_highest_condition_that_is_met_gives_the_remark() {
        let result = |condition| format!("$RESULT\nCONDITION {condition}\nLINE {condition}\n$END\n");
        let file = ["0", "-50%", "-1", "50%", "+0", "+20%", "100%"].map(result).concat();
        let remark = |saved| {
            let rescues = Rescues { saved, required: 10, possible: 20 };
            crate::syntax::parse(file.as_bytes(), |top| Ok(rescues.remark(top).concat())).unwrap()
        };
        assert_eq!([4, 5, 9, 11, 12, 20].map(remark), ["0", "-50%", "-1", "+0", "+20%", "100%"]);
    }
}
