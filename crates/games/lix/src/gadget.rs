//! Hatches, goals, hazards and flingers: what a picture and its definition file make of them.

use std::sync::Arc;

use image::RgbaImage;
use lemmus_engine::{Direction, Frame, Point, Rect};
use lemmus_files::FormatResult;
use lemmus_lix_rules::{Effect, Fling, Gadget, HATCH_FRAME};

use crate::Cells;
use crate::kind::Kind;
use crate::line::{Line, lines};

/// Only feet are tested against fire, so its area reaches this far below its picture to catch heads.
const FIRE_REACH: i32 = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GadgetTile {
    /// [`crate::Tiles::picture`] gives its picture by this name.
    pub name: String,
    pub cells: Cells,
    /// Here every hatch faces right.
    pub effect: Effect,
    /// The trigger area, from a cell's top left corner.
    pub area: Rect,
    opening_cell: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlacedGadget {
    pub tile: Arc<GadgetTile>,
    /// Where the top left corner of its cell goes.
    pub at: Point,
    /// Matters only for a hatch, and never changes the picture.
    pub facing: Direction,
}

impl PlacedGadget {
    pub(crate) fn for_rules(&self) -> Gadget {
        let effect = match self.tile.effect {
            Effect::Hatch(_) => Effect::Hatch(self.facing),
            effect => effect,
        };
        Gadget { effect, area: self.tile.area.offset(self.at.x, self.at.y) }
    }
}

impl GadgetTile {
    pub(crate) fn new(name: &str, kind: Kind, picture: &RgbaImage, definition_file: &[u8]) -> FormatResult<Self> {
        let cells = Cells::find(picture);
        let mut definition = Definition::default_for(kind, &cells);
        for line in lines(definition_file)?.filter(|line| line.form == b'#') {
            definition.take(line, &cells)?;
        }
        let Definition { x, y, opening_cell, .. } = definition;
        let effect = definition.effect(if cells.rows() > 1 { cells.row_length(1) } else { cells.columns - 1 });
        let reach = if effect == Effect::Fire { FIRE_REACH } else { 0 };
        let area = Rect::new(x.start(), y.start(), x.size, y.size + reach);
        Ok(Self { name: name.to_owned(), cells, effect, area, opening_cell })
    }

    /// The part of its picture that shows in a frame, given when it last went off.
    pub fn cell_in(&self, frame: Frame, fired_at: Option<Frame>) -> Rect {
        match self.effect {
            Effect::Hatch(_) => {
                let cell = frame.saturating_add_signed(self.opening_cell).saturating_sub(HATCH_FRAME);
                self.cells.nth(cell.min(self.cells.count() - 1))
            }
            Effect::Trap { busy } | Effect::Catapult { busy, .. } => {
                let has_action_row = self.cells.rows() > 1;
                let idle_cells = if has_action_row { self.cells.row_length(0) } else { 1 };
                match fired_at.and_then(|fired_at| frame.checked_sub(fired_at)) {
                    Some(since) if since < busy && has_action_row => self.cells.cell(since, 1),
                    Some(since) if since < busy => self.cells.cell(since + 1, 0),
                    since => self.cells.cell(since.map_or(frame, |since| since - busy) % idle_cells, 0),
                }
            }
            _ => self.cells.nth(frame),
        }
    }
}

struct Definition {
    /// `None` for a flinger.
    kind: Option<Kind>,
    x: Span,
    y: Span,
    opening_cell: i32,
    fling: Fling,
    is_catapult: bool,
}

/// A trigger area along one axis.
#[derive(Clone, Copy)]
struct Span {
    anchor: Anchor,
    size: i32,
}

#[derive(Clone, Copy)]
enum Anchor {
    Start(i32),
    Middle(i32),
}

impl Span {
    fn start(self) -> i32 {
        match self.anchor {
            Anchor::Start(start) => start,
            Anchor::Middle(middle) => middle - self.size / 2,
        }
    }
}

impl Definition {
    fn default_for(kind: Kind, &Cells { width, height, .. }: &Cells) -> Self {
        use Anchor::{Middle, Start};
        let spans = match kind {
            Kind::Hatch => [(Start(width / 2), 0), (Start(20.max(height - 24)), 0)],
            Kind::Goal => [(Middle(width / 2), 12), (Middle(height - 2), 12)],
            Kind::Trap => [(Middle(width / 2), 4), (Middle(4 * height / 5), 6)],
            Kind::Water => [(Start(0), width), (Start(20), height - 20)],
            _ => [(Start(0), width), (Start(0), height)],
        };
        let [x, y] = spans.map(|(anchor, size)| Span { anchor, size });
        Self { kind: Some(kind), x, y, opening_cell: 1, fling: Fling::default(), is_catapult: false }
    }

    fn take(&mut self, mut line: Line, &Cells { width, height, .. }: &Cells) -> FormatResult<()> {
        use Anchor::{Middle, Start};
        let key = line.key();
        let mut number = || line.coordinate();
        match key {
            "TRIGGER_AREA_POSITION_ABSOLUTE_X" => self.x.anchor = Start(number()?),
            "TRIGGER_AREA_POSITION_ABSOLUTE_Y" => self.y.anchor = Start(number()?),
            "TRIGGER_AREA_POSITION_FROM_CENTER_X" => self.x.anchor = Middle(width / 2 + number()?),
            "TRIGGER_AREA_POSITION_FROM_CENTER_Y" => self.y.anchor = Middle(height / 2 + number()?),
            "TRIGGER_AREA_POSITION_FROM_BOTTOM_Y" => self.y.anchor = Middle(height - 2 + number()?),
            "TRIGGER_AREA_SIZE_X" => self.x.size = number()?.max(0),
            "TRIGGER_AREA_SIZE_Y" => self.y.size = number()?.max(0),
            "HATCH_OPENING_FRAME" => (self.kind, self.opening_cell) = (Some(Kind::Hatch), number()?),
            "FLING_SPEED_X" => (self.kind, self.fling.x) = (None, number()?),
            "FLING_SPEED_Y" => (self.kind, self.fling.y) = (None, number()?),
            "FLING_IGNORE_X_ORIENTATION" => (self.kind, self.fling.fixed_direction) = (None, true),
            "FLING_NONPERMANENT" => (self.kind, self.is_catapult) = (None, true),
            _ => {}
        }
        Ok(())
    }

    fn effect(&self, busy: u32) -> Effect {
        match self.kind {
            Some(Kind::Hatch) => Effect::Hatch(Direction::Right),
            Some(Kind::Goal) => Effect::Goal,
            Some(Kind::Water) => Effect::Water,
            Some(Kind::Fire) => Effect::Fire,
            Some(_) => Effect::Trap { busy },
            None if self.is_catapult => Effect::Catapult { fling: self.fling, busy },
            None => Effect::Steam(self.fling),
        }
    }
}
