//! NeoLemmix's record of its player's results: a section for each level, named by the level's path.

use lemmus_files::names::{has_extension, join, split};
use lemmus_files::{FormatError, FormatResult};
use lemmus_library::records::ImportedWin;
use lemmus_library::{LevelEntry, ProgressFormat, SavedProgress};
use lemmus_neo_rules::FRAME_TIME;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::installation::LEVELS_FOLDER;
use crate::source::{NeoSource, TITLE};
use crate::syntax::{self, Section, quoted};

#[derive(Debug)]
pub struct UserData;

/// What the file says of one level.
struct PlayedLevel {
    /// From the installation, in lower case.
    path: String,
    /// That of the level's file, as it was then.
    checksum: Option<u32>,
    win: Option<ImportedWin>,
}

impl ProgressFormat for UserData {
    fn program(&self) -> &'static str {
        TITLE
    }

    fn path(&self) -> &'static str {
        "settings/userdata.nxsv"
    }

    fn is_progress(&self, name: &str, start: &str) -> bool {
        has_extension(name, "nxsv") || start.split(['\n', '\r']).any(|it| it.trim().eq_ignore_ascii_case("$LEVELS"))
    }

    fn read(&self, bytes: &[u8], levels: &[LevelEntry]) -> FormatResult<SavedProgress> {
        let mut progress = SavedProgress::default();
        let entries = syntax::parse(bytes, |top| entries_in(top, &mut progress))?;
        let by_path: FxHashMap<_, _> = entries.iter().map(|entry| (&*entry.path, entry)).collect();
        let names: FxHashSet<_> = by_path.keys().map(|path| split(path).1).collect();
        // A pack may lie elsewhere here, or have been added as its zip.
        let wins = by_path.values().filter(|entry| entry.win.is_some());
        let mut by_content = FxHashMap::default();
        by_content.extend(wins.filter_map(|&entry| Some(((split(&entry.path).1, entry.checksum?), entry))));

        let (mut at_hand, mut won) = (FxHashSet::default(), FxHashSet::default());
        for level in levels {
            let Some(NeoSource { place, .. }) = level.source_as() else { continue };
            let name = split(&place.path).1.to_lowercase();
            if !names.contains(&*name) {
                continue;
            }
            let folder = split(level.id.split_once('/').unwrap_or_default().1).0.to_lowercase();
            let checksum = place.files.read(&place.path).ok().map(|file| crc32fast::hash(&file));
            let same_path = by_path.get(&*join(LEVELS_FOLDER, &join(&folder, &name))).copied();
            at_hand.extend(same_path.map(|entry| &entry.path));
            let unchanged =
                same_path.filter(|it| it.win.is_some() && it.checksum.is_none_or(|it| Some(it) == checksum));
            let entry = unchanged.or_else(|| by_content.get(&(&*name, checksum?)).copied());
            if let Some(PlayedLevel { path, win: Some(win), .. }) = entry {
                at_hand.insert(path);
                won.insert(path);
                progress.add_win(level, win.clone());
            }
        }
        (progress.not_won, progress.absent) = (at_hand.len() - won.len(), by_path.len() - at_hand.len());
        Ok(progress)
    }
}

fn entries_in(top: Section, progress: &mut SavedProgress) -> FormatResult<Vec<PlayedLevel>> {
    let no_levels = || FormatError::new("it has no $LEVELS; NeoLemmix keeps its progress in settings/userdata.nxsv");
    let levels = top.section("LEVELS").or(top.is_empty().then_some(top)).ok_or_else(no_levels)?;
    let mut entries = Vec::new();
    for (path, section) in levels.named_sections() {
        match played(path, section) {
            Ok(entry) => entries.push(entry),
            Err(damage) => progress.add_damage(damage)?,
        }
    }
    Ok(entries)
}

fn played(path: &str, section: Section) -> FormatResult<PlayedLevel> {
    let win = match section.text("STATUS").to_ascii_lowercase().as_str() {
        "completed" => Some(win(section)?),
        "attempted" | "outdated" | "" => None,
        other => return Err(section.error(format!("{} is no STATUS of a level", quoted(other)))),
    };
    let checksum = section.number("CRC")?.map(|checksum| checksum as u32).filter(|&checksum| checksum != 0);
    Ok(PlayedLevel { path: path.to_lowercase().replace('\\', "/"), checksum, win })
}

fn win(level: Section) -> FormatResult<ImportedWin> {
    // `WORLD` is somebody else's. In older files a record is a plain line.
    let record = |name| -> FormatResult<Option<u32>> {
        let number = level.section(name).map_or_else(|| level.number(name), |record| record.number("USER"))?;
        Ok(number.and_then(|number| number.try_into().ok()))
    };
    let time = record("TIME_RECORD")?.filter(|&frames| frames > 0).map(|frames| FRAME_TIME * frames);
    let talismans = level.keys().filter(|line| line.is("TALISMAN")).map(|line| line.number());
    Ok(ImportedWin {
        program: TITLE.into(),
        saved: record("LEMMING_RECORD")?,
        skills: record("FEWEST_SKILLS")?,
        milliseconds: time.map(|time| time.as_millis() as u64),
        talismans: talismans.collect::<FormatResult<_>>()?,
        ..ImportedWin::default()
    })
}
