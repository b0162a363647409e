//! A level's file: its header, and which tiles go where.

use std::fmt::{self, Write};

use lemmus_engine::Point;
use lemmus_files::{FormatError, FormatResult, text};
use rustc_hash::FxHashMap;

use crate::flags::Flags;
use crate::folder::confine;
use crate::kind::Kind;
use crate::line::{Line, lines};
use crate::tiles;
use crate::{LevelHeader, limits};

/// Its [`fmt::Display`] is a file that Lix reads.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LixLevel {
    pub header: LevelHeader,
    /// Each different tile, in order of first use.
    pub(crate) tiles: Vec<TileName>,
    pub(crate) gadgets: Vec<Placement>,
    /// A group's members can only be tiles and earlier groups.
    pub(crate) groups: Vec<Vec<Placement>>,
    pub(crate) terrain: Vec<Placement>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TileName {
    pub name: String,
    pub first_line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub what: TileOrGroup,
    pub at: Point,
    pub flags: Flags,
}

/// An index into a level's tiles or groups.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TileOrGroup {
    Tile(usize),
    Group(usize),
}

impl LixLevel {
    pub fn read(bytes: &[u8]) -> FormatResult<Self> {
        let mut reader = Reader::default();
        lines(bytes)?.try_for_each(|line| reader.take(line))?;
        Ok(Self { header: reader.level.header.finished(), ..reader.level })
    }

    /// A damaged level still looks like one.
    pub(crate) fn is_level(bytes: &[u8]) -> bool {
        text::any_line(bytes, |line| ["#SIZE_X ", "#INITIAL ", "$ENGLISH "].iter().any(|mark| line.starts_with(mark)))
    }

    /// The copy of its level that a replay's file may carry. A damaged one counts as none.
    pub fn embedded_in(replay: &[u8]) -> Option<Self> {
        Self::read(replay).ok().filter(Self::has_tiles)
    }

    /// False for text that is no level at all, such as a pack's notes.
    pub fn has_tiles(&self) -> bool {
        !self.tiles.is_empty()
    }

    /// Reports the first missing tile without reading any. `exists` is given paths that start at the Lix folder.
    pub fn check_tiles(&self, mut exists: impl FnMut(&str) -> bool) -> FormatResult<()> {
        let is_missing = |tile: &&TileName| !tiles::picture_paths(&tile.name).any(|path| exists(&path));
        self.tiles.iter().find(is_missing).map_or(Ok(()), |tile| Err(tile.blame(tiles::missing(&tile.name))))
    }

    /// In the order in which Lix saves them. Their order matters only within a kind.
    pub(crate) fn gadgets_by_kind(&self) -> Vec<Placement> {
        let mut gadgets = self.gadgets.clone();
        gadgets.sort_by_key(|gadget| match gadget.what {
            TileOrGroup::Tile(tile) => Kind::of(&self.tiles[tile].name),
            TileOrGroup::Group(_) => None,
        });
        gadgets
    }

    fn write_play(&self, out: &mut impl Write) -> fmt::Result {
        self.header.write_numbers(out)?;
        writeln!(out)?;
        self.write_placements(&self.gadgets_by_kind(), out)?;
        for (number, members) in self.groups.iter().enumerate() {
            writeln!(out, "\n$BEGIN_TILE_GROUP {number}")?;
            self.write_placements(members, out)?;
            writeln!(out, "$END_TILE_GROUP")?;
        }
        writeln!(out)?;
        self.write_placements(&self.terrain, out)
    }

    fn write_placements(&self, placements: &[Placement], out: &mut impl Write) -> fmt::Result {
        for &Placement { what, at, flags } in placements {
            match what {
                TileOrGroup::Tile(tile) => write!(out, ":{}", self.tiles[tile].name)?,
                TileOrGroup::Group(group) => write!(out, ":{GROUP_PREFIX}{group}")?,
            }
            writeln!(out, "{}", format!(": {} {} {flags}", at.x, at.y).trim_end())?;
        }
        Ok(())
    }
}

impl fmt::Display for LixLevel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.header.write_description(f)?;
        self.write_play(f)
    }
}

impl TileName {
    /// Points a fault of the tile's own at the line that asks for it.
    pub fn blame(&self, error: FormatError) -> FormatError {
        FormatError::at_line(self.first_line, error.cause)
    }
}

pub(crate) const GROUP_PREFIX: &str = "Group-";

#[derive(Default)]
struct Reader<'a> {
    level: LixLevel,
    tile_numbers: FxHashMap<&'a str, usize>,
    group_numbers: FxHashMap<&'a str, usize>,
    open_group: Option<(&'a str, Vec<Placement>)>,
    placements: usize,
}

impl<'a> Reader<'a> {
    fn take(&mut self, mut line: Line<'a>) -> FormatResult<()> {
        if line.form == b':' {
            return self.place(line);
        }
        match (line.form, line.key()) {
            (b'$', "BEGIN_TILE_GROUP") => self.open_group = Some((line.text(), Vec::new())),
            (b'$', "END_TILE_GROUP") => {
                if let Some((name, members)) = self.open_group.take().filter(|(_, members)| !members.is_empty()) {
                    self.group_numbers.insert(name, self.level.groups.len());
                    self.level.groups.push(members);
                }
            }
            (_, key) => self.level.header.take(key, line),
        }
        Ok(())
    }

    fn place(&mut self, mut line: Line<'a>) -> FormatResult<()> {
        let name = line.tile_name();
        let (what, is_gadget) = match name.strip_prefix(GROUP_PREFIX).map(|group| self.group_numbers.get(group)) {
            Some(Some(&group)) => (TileOrGroup::Group(group), false),
            Some(None) => return Ok(()),
            None => (TileOrGroup::Tile(self.tile_number(name, &line)?), Kind::of(name).is_some_and(Kind::is_gadget)),
        };
        let at = Point::new(line.coordinate()?, line.coordinate()?);
        let placement = Placement { what, at, flags: Flags::read(line.word()) };

        let on_map = Placement { at: self.level.header.topology.wrap(at), ..placement };
        match &mut self.open_group {
            _ if is_gadget => self.level.gadgets.push(on_map),
            Some((_, members)) => members.push(placement),
            None => self.level.terrain.push(on_map),
        }
        self.placements += 1;
        if self.placements > limits::TILES || self.level.gadgets.len() > limits::GADGETS {
            let (tiles, gadgets) = (limits::TILES, limits::GADGETS);
            return Err(line.error(format!("a level can have at most {tiles} tiles, {gadgets} of them gadgets")));
        }
        Ok(())
    }

    fn tile_number(&mut self, name: &'a str, line: &Line) -> FormatResult<usize> {
        if let Some(&number) = self.tile_numbers.get(name) {
            return Ok(number);
        }
        let (tile, number) = (TileName { name: name.to_owned(), first_line: line.number }, self.level.tiles.len());
        confine(name).map_err(|error| tile.blame(error))?;
        self.level.tiles.push(tile);
        self.tile_numbers.insert(name, number);
        Ok(number)
    }
}
