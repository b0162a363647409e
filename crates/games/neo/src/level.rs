//! A `.nxlv` as it is written. It only names its pieces.

use lemmus_engine::{Direction, Point, Skill, Stock, Talisman};
use lemmus_files::names::has_extension;
use lemmus_files::{FormatError, FormatResult};
use lemmus_library::document::Facing;
use lemmus_neo_rules::{Ability, MOST_LEMMINGS, PlacedLemming, SKILLS, Traits};
use rustc_hash::FxHashMap;

use crate::aliases::PieceName;
use crate::syntax::{self, Section, quoted};
use crate::{limits, skills, superlemmix, talismans};

pub const EXTENSION: &str = "nxlv";

/// SuperLemmix's count too, so that they can be refused by name.
pub fn is_named_as_level(path: &str) -> bool {
    has_extension(path, EXTENSION) || has_extension(path, superlemmix::LEVEL_EXTENSION)
}

#[derive(Debug)]
pub struct NeoLevel {
    pub title: String,
    pub author: String,
    /// By this, replays find it.
    pub id: u64,
    pub version: u64,
    pub width: i32,
    pub height: i32,
    pub start_view: Option<Point>,
    pub theme: String,
    pub background: Option<PieceName>,
    pub music: String,
    pub lemmings: u16,
    pub required: u32,
    pub seconds: Option<u32>,
    pub interval: u8,
    pub is_interval_locked: bool,
    pub skills: Vec<(Skill, Stock)>,
    /// Each piece of terrain that it names, once.
    pub pieces: Vec<PieceName>,
    /// A group's members can only be earlier groups, so groups cannot loop.
    pub groups: Vec<TerrainGroup>,
    pub terrain: Vec<TerrainUse>,
    pub gadgets: Vec<GadgetUse>,
    pub placed: Vec<PlacedLemming>,
    pub talismans: Vec<Talisman>,
    pub text_before: Vec<String>,
    pub text_after: Vec<String>,
}

#[derive(Debug)]
pub struct TerrainGroup {
    pub name: String,
    pub members: Vec<TerrainUse>,
}

/// A place in [`NeoLevel::pieces`] or in [`NeoLevel::groups`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PieceOrGroup {
    Piece(usize),
    Group(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub corner: Point,
    /// The size that is wanted, after turning. 0 is no wish.
    pub size: [i32; 2],
    pub facing: Facing,
    pub goes_behind: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct TerrainUse {
    pub what: PieceOrGroup,
    pub placement: Placement,
    pub erases: bool,
    /// One-way arrows can take hold on it.
    pub is_markable: bool,
}

/// Which of these count depends on the gadget's effect, which only its style knows.
#[derive(Clone, Debug)]
pub struct GadgetUse {
    pub name: PieceName,
    pub placement: Placement,
    pub is_only_on_terrain: bool,
    pub gives: Traits,
    pub direction: Option<Direction>,
    pub turns_passengers: bool,
    pub limit: Option<u32>,
    pub pairing: i64,
    pub skill: Skill,
    pub skill_count: u32,
    pub angle: i32,
    pub speed: i32,
}

impl NeoLevel {
    pub fn read(bytes: &[u8]) -> FormatResult<Self> {
        syntax::parse(bytes, |top| {
            superlemmix::refuse_level(bytes, top)?;
            Self::of(top)
        })
    }

    fn of(top: Section) -> FormatResult<Self> {
        let (width, height) = size(top)?;
        let mut reader = TerrainReader::default();
        let groups = top.sections("TERRAINGROUP").map(|group| reader.group(group)).collect::<FormatResult<_>>()?;
        let terrain = reader.members(top)?;
        let placed = at_most(top.sections("LEMMING"), MOST_LEMMINGS.into(), "lemmings", placed_lemming)?;
        let lemmings = match top.line("LEMMINGS") {
            Some(line) if top.number("LEMMINGS")? > Some(MOST_LEMMINGS.into()) => {
                return Err(line.error(format!("the limit is {MOST_LEMMINGS}")));
            }
            _ => top.clamped("LEMMINGS", placed.len() as u32, MOST_LEMMINGS.into())?,
        };
        let start_view =
            Point::new(top.pixels("START_X")?.clamp(0, width - 1), top.pixels("START_Y")?.clamp(0, height - 1));
        let interval = top.number("MAX_SPAWN_INTERVAL")?.unwrap_or(53 - top.number("RELEASE_RATE")?.unwrap_or(0) / 2);
        let text = |name| top.section(name).unwrap_or_default().texts("LINE");
        Ok(Self {
            title: top.text("TITLE").to_owned(),
            author: top.text("AUTHOR").to_owned(),
            id: top.number("ID")?.unwrap_or(0) as u64,
            version: top.number("VERSION")?.unwrap_or(0) as u64,
            width,
            height,
            start_view: (top.has("START_X") && top.has("START_Y")).then_some(start_view),
            theme: top.text("THEME").to_owned(),
            background: Some(PieceName::split(top.text("BACKGROUND"), "")).filter(|name| !name.piece.is_empty()),
            music: top.text("MUSIC").to_owned(),
            lemmings: lemmings as u16,
            required: top.clamped(top.key_or("SAVE_REQUIREMENT", "REQUIREMENT"), 0, u16::MAX.into())?,
            seconds: seconds(top.text("TIME_LIMIT")),
            interval: interval.clamp(4, 102) as u8,
            is_interval_locked: top.has("SPAWN_INTERVAL_LOCKED") || top.has("RELEASE_RATE_LOCKED"),
            skills: skills::read(top.section("SKILLSET").unwrap_or_default())?,
            pieces: reader.pieces,
            groups,
            terrain,
            gadgets: at_most(top.sections_or("GADGET", "OBJECT"), limits::GADGETS, "gadgets", gadget)?,
            placed,
            talismans: talismans::read(top)?,
            text_before: text("PRETEXT"),
            text_after: text("POSTTEXT"),
        })
    }
}

fn size(top: Section) -> FormatResult<(i32, i32)> {
    if !top.has("WIDTH") && !top.has("HEIGHT") {
        return Err(FormatError::new("this is no NeoLemmix level, as it has neither WIDTH nor HEIGHT"));
    }
    let (width, height) = (top.pixels("WIDTH")?.max(1), top.pixels("HEIGHT")?.max(1));
    if width.max(height) as u32 > limits::MAP_SIDE || width as u64 * height as u64 > limits::MAP_PIXELS {
        let (side, pixels) = (limits::MAP_SIDE, limits::MAP_PIXELS);
        let cause = format!("the map is {width} by {height}; the limit is {side} pixels a side and {pixels} in all");
        return Err(FormatError::new(cause));
    }
    Ok((width, height))
}

fn seconds(limit: &str) -> Option<u32> {
    let is_none = limit.is_empty() || limit.eq_ignore_ascii_case("infinite");
    (!is_none).then(|| syntax::number(limit).unwrap_or(1).clamp(1, 5999) as u32)
}

fn at_most<'a, T>(
    sections: impl Iterator<Item = Section<'a>>,
    limit: usize,
    things: &str,
    read: fn(Section) -> FormatResult<T>,
) -> FormatResult<Vec<T>> {
    let within_limit = |(count, section): (usize, Section)| {
        if count < limit { read(section) } else { Err(section.error(format!("the limit is {limit} {things}"))) }
    };
    sections.enumerate().map(within_limit).collect()
}

#[derive(Default)]
struct TerrainReader<'a> {
    pieces: Vec<PieceName>,
    piece_places: FxHashMap<(&'a str, &'a str), usize>,
    /// By name in lower case.
    group_places: FxHashMap<String, usize>,
    groups: usize,
    uses: usize,
}

impl<'a> TerrainReader<'a> {
    fn group(&mut self, section: Section<'a>) -> FormatResult<TerrainGroup> {
        let group = TerrainGroup { name: section.text("NAME").to_owned(), members: self.members(section)? };
        self.group_places.entry(group.name.to_lowercase()).or_insert(self.groups);
        self.groups += 1;
        Ok(group)
    }

    fn members(&mut self, within: Section<'a>) -> FormatResult<Vec<TerrainUse>> {
        within.sections("TERRAIN").map(|section| self.member(section)).collect()
    }

    fn member(&mut self, section: Section<'a>) -> FormatResult<TerrainUse> {
        self.uses += 1;
        if self.uses > limits::PIECES {
            return Err(section.error(format!("the limit is {} pieces of terrain", limits::PIECES)));
        }
        let (style, piece) = style_and_piece(section);
        let what = if style.eq_ignore_ascii_case("*group") {
            let undefined = || section.error(format!("the group {} is not defined before it is used", quoted(piece)));
            PieceOrGroup::Group(*self.group_places.get(&piece.to_lowercase()).ok_or_else(undefined)?)
        } else {
            PieceOrGroup::Piece(*self.piece_places.entry((style, piece)).or_insert_with(|| {
                self.pieces.push(PieceName::new(style, piece));
                self.pieces.len() - 1
            }))
        };
        let (erases, is_markable) = (section.has("ERASE"), section.has("ONE_WAY"));
        Ok(TerrainUse { what, placement: placement(section)?, erases, is_markable })
    }
}

fn style_and_piece(section: Section<'_>) -> (&str, &str) {
    (section.text(section.key_or("STYLE", "COLLECTION")), section.text("PIECE"))
}

fn placement(section: Section) -> FormatResult<Placement> {
    Ok(Placement {
        corner: Point::new(section.pixels("X")?, section.pixels("Y")?),
        size: [section.pixels("WIDTH")?, section.pixels("HEIGHT")?],
        facing: Facing {
            turned: section.has("ROTATE"),
            mirrored: section.has("FLIP_HORIZONTAL"),
            upside_down: section.has("FLIP_VERTICAL"),
        },
        goes_behind: section.has("NO_OVERWRITE"),
    })
}

fn gadget(section: Section) -> FormatResult<GadgetUse> {
    let (style, piece) = style_and_piece(section);
    Ok(GadgetUse {
        name: PieceName::new(style, piece),
        placement: placement(section)?,
        is_only_on_terrain: section.has("ONLY_ON_TERRAIN"),
        gives: traits(section),
        direction: section.side("DIRECTION"),
        turns_passengers: section.has("FLIP_LEMMING"),
        limit: Some(section.clamped("LEMMINGS", 0, u16::MAX.into())?).filter(|&limit| limit > 0),
        pairing: section.number("PAIRING")?.unwrap_or(0),
        skill: skills::named(section.text("SKILL")).unwrap_or(Skill::Walker),
        skill_count: section.clamped(section.key_or("SKILL_COUNT", "SKILLCOUNT"), 1, u16::MAX.into())?,
        angle: section.pixels("ANGLE")?,
        speed: section.pixels("SPEED")?,
    })
}

fn placed_lemming(section: Section) -> FormatResult<PlacedLemming> {
    Ok(PlacedLemming {
        position: Point::new(section.pixels("X")?, section.pixels("Y")?),
        traits: traits(section),
        is_shimmier: section.has("SHIMMIER"),
        is_blocker: section.has("BLOCKER"),
    })
}

fn traits(section: Section) -> Traits {
    let faces_left = section.has("FLIP_HORIZONTAL") || section.side("DIRECTION") == Some(Direction::Left);
    let abilities = SKILLS.into_iter().filter_map(|skill| Ability::of(skill).filter(|_| section.has(skill.name())));
    Traits {
        direction: if faces_left { Direction::Left } else { Direction::Right },
        abilities: abilities.collect(),
        is_zombie: section.has("ZOMBIE"),
        is_neutral: section.has("NEUTRAL"),
    }
}
