//! From a Lix level's file to a document, and to the passages that it is patched by.

use lemmus_engine::{Point, Skill};
use lemmus_files::FormatResult;
use lemmus_library::document::{Document, GroupList, PlacedTile, Stack, Values, keys};
use lemmus_library::patching::Passage;
use lemmus_lix_rules::{Bomb, has_skill};
use rustc_hash::FxHashMap;

use super::vocabulary::*;
use crate::flags::Flags;
use crate::header::skill_named;
use crate::kind::Kind;
use crate::level::GROUP_PREFIX;
use crate::line::{Line, lines, numbered_lines};
use crate::source::RULES;
use crate::{LevelHeader, LixLevel};

pub const GADGETS: &str = "gadgets";
pub const GROUPS: &str = "groups";
pub const TERRAIN: &str = "terrain";

pub fn document(bytes: &[u8]) -> FormatResult<Document> {
    LixLevel::read(bytes)?;
    let Reader { header, gadgets, terrain, groups, .. } = Reader::of(bytes)?;
    let mut document = of_header(&header);
    document.groups = groups.finish(&terrain)?;
    (document[Stack::Terrain], document[Stack::Gadgets]) = (terrain, gadgets);
    Ok(document)
}

/// `words` are the keys that are topics of their own.
pub fn passages(bytes: &[u8], words: &[&'static str]) -> FormatResult<Vec<Passage>> {
    let reader = Reader::of(bytes)?;
    let mut topics: FxHashMap<usize, &str> = reader.topics.into_iter().collect();
    for mut line in lines(bytes)?.filter(|line| matches!(line.form, b'$' | b'#')) {
        let key = if line.form == b'#' { number_topic(line.key()) } else { line.key() };
        // A text's key and a number's are different things, though they be spelled alike.
        let is_text = ["BUILT", "AUTHOR", "ENGLISH", "GERMAN", "TAG"].contains(&key);
        topics
            .extend(words.iter().find(|&&it| it == key && is_text == (line.form == b'$')).map(|&it| (line.number, it)));
    }
    let (mut passages, mut group_end) = (Vec::<Passage>::new(), 0);
    for (number, line) in numbered_lines(bytes)? {
        let (topic, text) = (topics.get(&number).copied().unwrap_or_default(), format!("{}\n", line.trim_end()));
        match passages.last_mut().filter(|_| number <= group_end) {
            Some(group) => {
                group.remarks += if topic.is_empty() { &text } else { "" };
                group.text += &text;
            }
            None => passages.push(Passage { topic, text, remarks: String::new() }),
        }
        group_end = reader.group_ends.get(&number).copied().unwrap_or(group_end);
    }
    Ok(passages)
}

fn number_topic(key: &str) -> &str {
    match skill_named(key) {
        Some(skill) if Bomb::of(skill).is_some() => BOMB,
        Some(skill) => skill.name(),
        None if key == "RATE" => "SPAWN_INTERVAL",
        None if key == BOMB => "",
        None => key,
    }
}

pub fn of_header(header: &LevelHeader) -> Document {
    let is_offered = |&skill: &Skill| has_skill(skill) && Bomb::of(skill).is_none_or(|bomb| bomb == header.bomb);
    let [red, green, blue] = header.background;
    let values = Values::default()
        .with(GERMAN_TITLE, header.german_title.trim())
        .with(TAGS, tags(&header.tags.join("\n")).as_str())
        .with(BACKGROUND, i64::from(u32::from_be_bytes([0, red, green, blue])))
        .with(BOMB, header.bomb.skill().name())
        .with(keys::INTERVAL, i64::from(header.spawn_interval))
        .with(keys::TEAMS, i64::from(header.players))
        .with(keys::OVERTIME, i64::from(header.seconds));
    Document {
        title: header.english_title.trim().to_owned(),
        author: header.author.trim().to_owned(),
        width: header.topology.width,
        height: header.topology.height,
        wraps_x: header.topology.wraps_x,
        wraps_y: header.topology.wraps_y,
        lemmings: header.lixes,
        required: header.required,
        skills: Skill::ALL.into_iter().filter(is_offered).map(|skill| (skill, header.stock(skill))).collect(),
        values,
        ..Document::blank(RULES, &[])
    }
}

/// As a file holds them.
pub fn tags(text: &str) -> String {
    text.to_lowercase().lines().map(str::trim).filter(|tag| !tag.is_empty()).collect::<Vec<_>>().join("\n")
}

#[derive(Default)]
struct Reader<'a> {
    header: LevelHeader,
    gadgets: Vec<PlacedTile>,
    terrain: Vec<PlacedTile>,
    groups: GroupList,
    by_name: FxHashMap<&'a str, PlacedTile>,
    /// Its name, its first line and its members.
    open_group: Option<(&'a str, usize, Vec<PlacedTile>)>,
    /// Of the lines that place tiles or bound groups, by their numbers.
    topics: Vec<(usize, &'static str)>,
    /// The last line of each group, by its first.
    group_ends: FxHashMap<usize, usize>,
}

impl<'a> Reader<'a> {
    fn of(bytes: &'a [u8]) -> FormatResult<Self> {
        let mut reader = Self::default();
        lines(bytes)?.try_for_each(|line| reader.take(line))?;
        Ok(reader)
    }

    fn take(&mut self, mut line: Line<'a>) -> FormatResult<()> {
        if line.form == b':' {
            return self.place(line);
        }
        match (line.form, line.key()) {
            (b'$', "BEGIN_TILE_GROUP") => self.open_group = Some((line.text(), line.number, Vec::new())),
            (b'$', "END_TILE_GROUP") => {
                if let Some((name, first, members)) = self.open_group.take().filter(|(.., members)| !members.is_empty())
                {
                    self.by_name.insert(name, self.groups.define(name, members, Values::default())?);
                    self.topics.extend([(first, GROUPS), (line.number, GROUPS)]);
                    self.group_ends.insert(first, line.number);
                }
            }
            (_, key) => self.header.take(key, line),
        }
        Ok(())
    }

    fn place(&mut self, mut line: Line<'a>) -> FormatResult<()> {
        let name = line.tile_name();
        let mut tile = match name.strip_prefix(GROUP_PREFIX).map(|group| self.by_name.get(group)) {
            Some(Some(group)) => group.clone(),
            Some(None) => return Ok(()),
            None => PlacedTile::new(name, Point::default()),
        };
        tile.at = Point::new(line.coordinate()?, line.coordinate()?);
        let letters = line.word();
        let Flags { orientation, erases, goes_behind } = Flags::read(letters);
        if tile.members.is_none() && Kind::of(name).is_some_and(Kind::is_gadget) {
            tile.facing.mirrored = orientation.turns % 2 == 1;
            tile.kept.set(IDLE_FLAGS, letters.replacen('r', "", tile.facing.mirrored.into()).as_str());
            self.gadgets.push(tile);
            self.topics.push((line.number, GADGETS));
            return Ok(());
        }
        tile.facing = facing_of(orientation);
        tile.values.set(keys::ERASES, erases);
        tile.values.set(keys::NO_OVERWRITE, goes_behind);
        self.topics.push((line.number, if self.open_group.is_some() { GROUPS } else { TERRAIN }));
        self.open_group.as_mut().map_or(&mut self.terrain, |(.., members)| members).push(tile);
        Ok(())
    }
}
