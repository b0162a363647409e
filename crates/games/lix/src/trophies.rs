//! Lix's record of its player's results: SDLang, with a `trophy` line for each level.

use lemmus_files::names::{has_extension, split, stem};
use lemmus_files::{FormatError, FormatResult, text};
use lemmus_library::records::ImportedWin;
use lemmus_library::{LevelEntry, ProgressFormat, SavedProgress};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::limits;
use crate::line::{plain, quoted};
use crate::source::{LixSource, TITLE};

#[derive(Debug)]
pub(crate) struct Trophies;

/// A level's file name, title and author. Its folder does not count.
type TrophyKey = [String; 3];

impl ProgressFormat for Trophies {
    fn program(&self) -> &'static str {
        TITLE
    }

    fn path(&self) -> &'static str {
        "user/trophies.sdl"
    }

    fn data_folder(&self) -> Option<&'static str> {
        Some("lix")
    }

    fn is_progress(&self, name: &str, start: &str) -> bool {
        let is_trophy = |line| after_tag(line).is_some_and(|rest| rest.to_ascii_lowercase().contains("lixsaved="));
        has_extension(name, "sdl") || start.split(['\n', '\r']).any(is_trophy)
    }

    fn read(&self, bytes: &[u8], levels: &[LevelEntry]) -> FormatResult<SavedProgress> {
        let mut progress = SavedProgress::default();
        let results = results_in(&text::decode(bytes)?, &mut progress)?;
        let (mut at_hand, mut won) = (FxHashSet::default(), FxHashSet::default());
        for level in levels.iter().filter(|level| !level.rules.is_battle()) {
            let Some(source) = level.source_as::<LixSource>() else { continue };
            let Some((key, &(saved, skills))) =
                results.get_key_value(&key_of(stem(split(&source.path).1), &level.title, &level.author))
            else {
                continue;
            };
            at_hand.insert(key);
            // Lix keeps a result that is no win too, and the level may have changed since.
            if saved >= level.required {
                won.insert(key);
                let saved = Some(saved).filter(|&saved| saved <= level.lemmings);
                progress.add_win(level, ImportedWin { program: TITLE.into(), saved, skills, ..Default::default() });
            }
        }
        (progress.not_won, progress.absent) = (at_hand.len() - won.len(), results.len() - at_hand.len());
        Ok(progress)
    }
}

/// A level with no title is listed under its file's name.
fn key_of(file: &str, title: &str, author: &str) -> TrophyKey {
    [file, if title.trim().is_empty() { file } else { title }, author].map(|part| text::folded(&plain(part)))
}

/// The most saved on each level, and the skills that it took.
fn results_in(text: &str, progress: &mut SavedProgress) -> FormatResult<FxHashMap<TrophyKey, (u32, Option<u32>)>> {
    let mut results = FxHashMap::default();
    for (number, line) in (1..).zip(text.lines()) {
        match after_tag(line).map(trophy) {
            None => {}
            Some(Err(cause)) => progress.add_damage(FormatError::at_line(number, cause))?,
            Some(Ok(_)) if results.len() >= limits::TROPHIES => {
                return Err(FormatError::at_line(number, format!("the limit is {} trophies", limits::TROPHIES)));
            }
            Some(Ok((key, result))) => {
                let best: &mut (u32, _) = results.entry(key).or_insert(result);
                if result.0 > best.0 {
                    *best = result;
                }
            }
        }
    }
    if results.is_empty() && progress.damage.is_empty() && !text.trim().is_empty() {
        return Err(FormatError::new("it has no `trophy` line; Lix keeps its progress in user/trophies.sdl"));
    }
    Ok(results)
}

/// The attributes of a trophy's line.
fn after_tag(line: &str) -> Option<&str> {
    let (tag, rest) = line.trim_start().split_once(char::is_whitespace)?;
    tag.eq_ignore_ascii_case("trophy").then_some(rest)
}

fn trophy(mut rest: &str) -> Result<(TrophyKey, (u32, Option<u32>)), String> {
    let (mut file, mut title, mut author, mut saved, mut skills) = (None, String::new(), String::new(), None, None);
    loop {
        rest = rest.trim_start();
        if rest.is_empty() || ["//", "--", "#", ";"].iter().any(|end| rest.starts_with(end)) {
            break;
        }
        let (name, after) = rest.split_once('=').ok_or_else(|| format!("{} has no value", quoted(rest)))?;
        let value;
        (value, rest) = value_in(after.trim_start())?;
        let count = || value.parse().map_err(|_| format!("{} is not a count", quoted(&value)));
        match name.trim_end().to_ascii_lowercase().as_str() {
            "file" => file = Some(value),
            "title" => title = value,
            "author" => author = value,
            "lixsaved" => saved = Some(count()?),
            "skillsused" => skills = Some(count()?),
            _ => {}
        }
    }
    let (file, saved) = (file.ok_or("the trophy has no `file`")?, saved.ok_or("the trophy has no `lixSaved`")?);
    Ok((key_of(&file, &title, &author), (saved, skills)))
}

/// A value, and what follows it.
fn value_in(text: &str) -> Result<(String, &str), &'static str> {
    let Some(inner) = text.strip_prefix('"') else {
        let (word, rest) = text.split_at(text.find(|it: char| it.is_whitespace() || it == ';').unwrap_or(text.len()));
        return Ok((word.to_owned(), rest));
    };
    let (mut value, mut letters) = (String::new(), inner.chars());
    while let Some(letter) = letters.next() {
        match letter {
            '"' => return Ok((value, letters.as_str())),
            // The escapes for tabs and line ends stand for what no listed title has.
            '\\' => value.extend(letters.next().filter(|escaped| !matches!(escaped, 't' | 'n' | 'r'))),
            _ => value.push(letter),
        }
    }
    Err("a text has no closing quote")
}
