//! Changing a level's text no further than the level has changed, so that comments and unknown keys stay where they are.

use std::collections::HashMap;

/// Whole lines of a file, each ending in LF.
#[derive(Clone, Debug, Default)]
pub struct Passage {
    /// What it says, such as the title or one piece of terrain. Empty for what the format passes over.
    pub topic: &'static str,
    pub text: String,
    /// Those of its lines that stay if it goes.
    pub remarks: String,
}

/// All that a format writes of a level: its topics in their order, each with its passages.
pub type Outline = Vec<(&'static str, Vec<String>)>;

/// The text of a level that has had no file.
pub fn fresh(outline: &Outline) -> String {
    outline.iter().flat_map(|(_, texts)| texts).map(String::as_str).collect()
}

/// The text of `new`, made of a file that holds `old`. `reads_right` has the last word, since the meaning of a line can
/// depend on those around it.
pub fn patched(file: &[Passage], old: &Outline, new: &Outline, reads_right: impl Fn(&str) -> bool) -> String {
    let mut texts: Vec<_> = file.iter().map(|passage| passage.text.clone()).collect();
    let first_known = file.iter().position(|passage| !passage.topic.is_empty()).unwrap_or(file.len());
    // A topic that the file lacks follows the one before it.
    let (mut added, mut gap) = (vec![String::new(); file.len() + 1], first_known);
    for ((topic, old), (_, new)) in old.iter().zip(new) {
        let places: Vec<_> = (0..file.len()).filter(|&place| file[place].topic == *topic).collect();
        if old != new && places.is_empty() {
            added[gap] += &new.concat();
        } else if old != new {
            let found: Vec<_> = places.iter().map(|&place| &file[place]).collect();
            for (&place, text) in places.iter().zip(replaced(&found, old, new)) {
                texts[place] = text;
            }
        }
        gap = places.last().map_or(gap, |last| last + 1);
    }
    texts.push(String::new());
    let close: String = added.iter().zip(&texts).flat_map(|(added, text)| [added.as_str(), text]).collect();
    if reads_right(&close) {
        return close;
    }
    let remarks = |passages: &[Passage]| -> String {
        passages.iter().map(|it| if it.topic.is_empty() { it.text.as_str() } else { &it.remarks }).collect()
    };
    let (before, after) = file.split_at(first_known);
    Some(remarks(before) + &fresh(new) + &remarks(after)).filter(|text| reads_right(text)).unwrap_or_else(|| fresh(new))
}

/// What takes the place of each of a topic's passages, of which there is at least one.
fn replaced(found: &[&Passage], old: &[String], new: &[String]) -> Vec<String> {
    let mut texts: Vec<_> = found.iter().map(|passage| passage.remarks.clone()).collect();
    if found.len() != old.len() {
        texts[0] += &new.concat();
        return texts;
    }
    // How many more of each text are still to come in the new than in the old.
    let mut surplus: HashMap<&str, isize> = HashMap::new();
    for (text, count) in new.iter().map(|text| (text, 1)).chain(old.iter().map(|text| (text, -1))) {
        *surplus.entry(text).or_default() += count;
    }
    let mut new = new.iter().peekable();
    for (place, old) in old.iter().enumerate() {
        let mut before = String::new();
        while let Some(&next) = new.peek().filter(|&&next| next != old) {
            let (is_gone, is_added) = (surplus[old.as_str()] < 0, surplus[next.as_str()] > 0);
            if is_gone && !is_added {
                break;
            }
            before += next;
            *surplus.entry(next).or_default() -= 1;
            new.next();
            if is_gone || !is_added {
                break;
            }
        }
        if new.next_if_eq(&old).is_some() {
            texts[place] = before + &found[place].text;
        } else {
            texts[place] += &before;
            *surplus.entry(old).or_default() += 1;
        }
    }
    texts[old.len() - 1].extend(new.map(String::as_str));
    texts
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The file has the letters in capitals, with a comment among them.
    fn patch(new: &str, reads_right: fn(&str) -> bool) -> String {
        let passage =
            |it: char| Passage { topic: if it == '#' { "" } else { "t" }, text: it.into(), ..Passage::default() };
        let outline = |title: &[&str], text: &str| {
            vec![
                ("title", title.iter().map(|&it| it.into()).collect()),
                ("t", text.chars().map(String::from).collect()),
            ]
        };
        let file: Vec<_> = "#AB#CD".chars().map(passage).collect();
        patched(&file, &outline(&[], "abcd"), &outline(&["!"], new), reads_right)
    }

    #[test]
    fn only_what_changed_is_written_again() {
        let results = ["abcd", "acd", "abxcd", "xbcy", "abcdx", "bacd", ""].map(|new| patch(new, |_| true));
        assert_eq!(results, ["#!AB#CD", "#!A#CD", "#!AB#xCD", "#!xB#Cy", "#!AB#CDx", "#!bA#CD", "#!#"]);
    }

    #[test]
    fn comments_stay_even_if_all_else_must_be_written_again() {
        assert_eq!(patch("abc", |text| !text.contains('A')), "#!abc#");
    }
}
