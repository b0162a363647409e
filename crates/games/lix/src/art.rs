//! The art of a Lix level, from the user's copy of Lix.

use std::sync::Arc;

use lemmus_engine::{Fate, Frame, Point, Rect, Skill, TeamColour};
use lemmus_files::{FormatError, FormatResult};
use lemmus_lix_rules::{Effect, FUSE, surplus_gadgets};
use lemmus_render::art::{
    Aftermath, Animation, Backdrop, BrickColours, Fuse, Layer, LemmingArt, Motion, Nudge, ObjectArt, Sprite, TeamArt,
};
use lemmus_render::colour::{self, rgb};
use lemmus_render::{Art, Colour, Picture};
use rustc_hash::FxHashMap;

use crate::{Cells, GadgetTile, Layout, PlacedGadget, Tiles};

/// The most cells that are read along a row, or of one gadget. Lix's own have a few dozen.
const MOST_CELLS: u32 = 1000;
/// A hatch that has not stirred by this frame has only one cell.
const LATEST_OPENING: Frame = 1000;
/// From a lix's coordinate to the top left of her cell, whichever way she faces.
const CELL_CORNER: Point = Point::new(-16, -26);
/// From her coordinate to the middle of her blast.
const BLAST_CENTRE: Point = Point::new(1, -5);
const CLIMBER_ROW: u32 = 11;
const EXITER_ROW: u32 = 8;
const SPARKS: [Colour; 3] = [rgb(0xFFF7A8), rgb(0xFFD21E), rgb(0xFF9614)];
/// In the order of `skillsinpanel.png`.
const ICONS: [Skill; 15] = [
    Skill::Walker,
    Skill::Runner,
    Skill::Climber,
    Skill::Floater,
    Skill::Imploder,
    Skill::Exploder,
    Skill::Blocker,
    Skill::Builder,
    Skill::Platformer,
    Skill::Basher,
    Skill::Miner,
    Skill::Digger,
    Skill::Jumper,
    Skill::Batter,
    Skill::Cuber,
];

pub fn landscape(layout: &Layout, teams: u8, tiles: &Tiles) -> FormatResult<Art> {
    let [red, green, blue] = layout.header().background;
    let background = [red, green, blue, u8::MAX];
    let mut terrain = Picture::from(layout.paint(tiles)?);
    terrain.pixels_mut().iter_mut().for_each(|pixel| *pixel = colour::over(*pixel, background));
    Ok(Art {
        backdrop: Backdrop::Plain(background),
        terrain,
        objects: gadgets(layout, teams, tiles)?,
        ..Art::default()
    })
}

/// Adds the lix themselves, their bricks and their skills' icons.
pub fn add_lemmings(art: &mut Art, tiles: &Tiles) -> FormatResult<()> {
    let style = Sheet::read(tiles, "lixrecol")?.picture;
    let poses = Sheet::read(tiles, "lixsprites")?;
    let dressed = |colour: TeamColour| {
        let brick = |from_right: i32| style.get(style.width() - from_right, style_row(colour));
        let poses = poses.clone().dressed(&style, colour);
        let actions = (0..poses.cells.rows().min(u8::MAX.into())).map(|row| poses.animation(row)).collect();
        TeamArt { colour, actions, bricks: BrickColours { top: brick(3), middle: brick(2), underside: brick(1) } }
    };
    for team in art.teams.iter_mut().filter(|team| style_row(team.colour) < style.height()) {
        *team = dressed(team.colour);
    }
    let TeamArt { actions, bricks, .. } = dressed(TeamColour::Garden);
    art.bricks = bricks;

    let blast = |name| Ok(Aftermath::Sprites(Sheet::read(tiles, name)?.centred_on(BLAST_CENTRE)));
    art.lemmings = LemmingArt {
        actions,
        fuse: if art.teams.len() > 1 { Fuse::burning(FUSE) } else { Fuse::default() },
        aftermaths: vec![
            (Fate::Imploded, blast("implode")?),
            (Fate::Exploded, blast("explode")?),
            (Fate::Exploded, Aftermath::Confetti { colours: SPARKS.into(), size: 2 }),
        ],
        first_in_front: true,
        ..LemmingArt::default()
    };
    art.icons = ICONS
        .into_iter()
        .zip(Sheet::read(tiles, "skillsinpanel")?.dressed(&style, TeamColour::Garden).row(0))
        .collect();
    Ok(())
}

/// The row of `lixrecol.png` that has a team's colours.
fn style_row(colour: TeamColour) -> i32 {
    1 + i32::from(colour.number())
}

fn gadgets(layout: &Layout, teams: u8, tiles: &Tiles) -> FormatResult<Vec<ObjectArt>> {
    let surplus = surplus_gadgets(&layout.gadgets().iter().map(PlacedGadget::for_rules).collect::<Vec<_>>(), teams);
    let mut placed: Vec<_> = layout.gadgets().iter().enumerate().filter(|(it, _)| !surplus.contains(it)).collect();
    placed.sort_by_key(|(_, gadget)| depth(gadget.tile.effect));
    let mut loaded: FxHashMap<&str, Arc<[Picture]>> = FxHashMap::default();
    let mut objects = Vec::new();
    for (number, gadget) in placed {
        let GadgetTile { name, cells, .. } = &*gadget.tile;
        if !loaded.contains_key(name.as_str()) {
            let picture = Picture::from(tiles.picture(name)?);
            let numbers = 0..cells.count().min(MOST_CELLS);
            loaded.insert(name, numbers.map(|cell| picture.cropped(cells.nth(cell))).collect());
        }
        objects.push(ObjectArt {
            area: Rect::new(gadget.at.x, gadget.at.y, cells.width, cells.height),
            layer: Layer::BehindTerrain,
            pictures: loaded[name.as_str()].clone(),
            motion: motion(&gadget.tile, number),
        });
    }
    Ok(objects)
}

/// Gadgets are drawn by kind, from the back.
fn depth(effect: Effect) -> u8 {
    match effect {
        Effect::Hatch(_) => 0,
        Effect::Goal => 1,
        Effect::Water => 2,
        Effect::Fire => 3,
        Effect::Trap { .. } => 4,
        Effect::Steam(_) => 5,
        Effect::Catapult { .. } => 6,
    }
}

fn motion(tile: &GadgetTile, number: usize) -> Motion {
    match tile.effect {
        Effect::Hatch(_) => {
            let last_shut =
                (1..LATEST_OPENING).take_while(|&frame| tile.cell_in(frame, None) == tile.cells.nth(0)).count();
            Motion::Once { start: last_shut as Frame }
        }
        Effect::Trap { .. } | Effect::Catapult { .. } => {
            let idle = if tile.cells.rows() > 1 { tile.cells.row_length(0) } else { 1 };
            Motion::Triggered { object: number, idle: idle as usize }
        }
        _ => Motion::Looping { pace: 1 },
    }
}

/// One of the pictures in `data/images`.
#[derive(Clone)]
struct Sheet {
    picture: Picture,
    cells: Cells,
}

impl Sheet {
    fn read(tiles: &Tiles, name: &str) -> FormatResult<Self> {
        let path = format!("data/images/{name}.png");
        let picture =
            tiles.picture_at(&path)?.ok_or_else(|| FormatError::new(format!("Lix's picture {path} is missing")))?;
        Ok(Self { cells: Cells::find(&picture), picture: picture.into() })
    }

    /// Swaps each colour in the style's first row for a team's. That is also what makes black clear.
    fn dressed(mut self, style: &Picture, team: TeamColour) -> Self {
        let swaps: FxHashMap<Colour, Colour> =
            (0..style.width()).map(|x| (style.get(x, 0), style.get(x, style_row(team)))).collect();
        for run in self.picture.pixels_mut().chunk_by_mut(|left, right| left == right) {
            if let Some(&colour) = swaps.get(&run[0]) {
                run.fill(colour);
            }
        }
        self
    }

    /// Every cell of a row. One that is absent, and so filled with the grid's colour, comes out empty.
    fn row(&self, row: u32) -> impl Iterator<Item = Picture> {
        (0..self.cells.columns.min(MOST_CELLS)).map(move |column| {
            let cell = self.cells.cell(column, row);
            let is_absent = cell.x > 0 && self.picture.get(cell.x, cell.y) == self.picture.get(0, 0);
            if is_absent { Picture::default() } else { self.picture.cropped(cell) }
        })
    }

    fn centred_on(&self, centre: Point) -> Vec<Sprite> {
        let corner = centre.offset(-self.cells.width / 2, -self.cells.height / 2);
        self.row(0).map(|cell| Sprite::new(&cell, corner)).collect()
    }

    fn animation(&self, row: u32) -> Animation {
        let right: Vec<_> = self.row(row).map(|cell| Sprite::new(&cell, CELL_CORNER)).collect();
        let twice_the_middle = 2 * CELL_CORNER.x + self.cells.width;
        let left = right.iter().map(|sprite| sprite.mirrored(twice_the_middle)).collect();
        let shown = right.iter().filter(|sprite| sprite.picture.height() > 0);
        let height = shown.map(|sprite| -sprite.offset.y).max().unwrap_or(0);
        let nudge = match row {
            CLIMBER_ROW => Nudge::TowardsWall { right: Point::new(2, -6), left: Point::new(-1, -6) },
            EXITER_ROW => Nudge::TowardsExit,
            _ => Nudge::None,
        };
        Animation { right, left, height, nudge, ..Animation::default() }
    }
}
