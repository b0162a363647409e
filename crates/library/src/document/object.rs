//! Hatches, exits, hazards, plain areas, and lemmings that are there from the start.

use lemmus_engine::{Direction, Point, Rect, Skill};
use strum::{IntoStaticStr, VariantArray};

/// From the corner of a hatch's picture to where lemmings appear.
pub const HATCH_MOUTH: Point = Point::new(24, 14);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlacedLemming {
    pub position: Point,
    pub direction: Direction,
    /// Given in this order at frame 0, free of charge.
    pub skills: Vec<Skill>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Object {
    pub kind: ObjectKind,
    /// A kind that [is an area](ObjectKind::is_area) fills this. The others have no size and are placed by its corner:
    /// for a hatch, where lemmings appear; for an exit or a trap, the floor pixel under its middle.
    pub area: Rect,
    /// Where it acts, measured from the corner of `area`, if not where its kind usually does.
    pub trigger: Option<Rect>,
    /// For how many frames a trap is busy after a kill, if not for as long as its kind usually is.
    pub busy: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ObjectKind {
    Hatch,
    Exit,
    Crusher,
    Snapper,
    Water,
    Fire,
    /// Can be tunnelled only leftwards.
    ArrowsLeft,
    ArrowsRight,
    /// This and the kinds below it are not drawn.
    Steel,
    PushLeft,
    PushRight,
    BlockerCentre,
    /// Wipes out steel and the triggers of earlier objects.
    Nothing,
}

impl ObjectKind {
    /// Its word in a file.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it has a width and a height of its own.
    pub const fn is_area(self) -> bool {
        !matches!(self, Self::Hatch | Self::Exit | Self::Crusher | Self::Snapper)
    }

    /// The length of a trap's animation.
    pub const fn trap_frames(self) -> Option<u8> {
        match self {
            Self::Crusher => Some(16),
            Self::Snapper => Some(12),
            _ => None,
        }
    }
}

impl Object {
    pub const fn new(kind: ObjectKind, area: Rect) -> Self {
        Self { kind, area, trigger: None, busy: None }
    }

    pub const fn at(kind: ObjectKind, at: Point) -> Self {
        Self::new(kind, Rect::new(at.x, at.y, 0, 0))
    }

    /// Where on the level it acts. The rules widen this to every cell of their grid that it touches.
    pub fn trigger_area(&self) -> Rect {
        let Rect { x, y, width, height } = self.area;
        let usual = match self.kind {
            ObjectKind::Hatch => Rect::default(),
            ObjectKind::Exit => Rect::new(0, -4, 4, 8),
            ObjectKind::Crusher | ObjectKind::Snapper => Rect::new(0, -4, 1, 8),
            // Lemmings sink below the ripples before they drown.
            ObjectKind::Water if height > 4 => Rect::new(0, 4, width, height - 4),
            // Flames stand on a floor, and a lemming's coordinate is in that floor.
            ObjectKind::Fire => Rect::new(0, 0, width, height + 1),
            _ => Rect::new(0, 0, width, height),
        };
        self.trigger.unwrap_or(usual).offset(x, y)
    }

    /// Makes it act in an area of the level.
    pub fn set_trigger_area(&mut self, area: Rect) {
        self.trigger = None;
        self.trigger = (self.trigger_area() != area).then(|| area.offset(-self.area.x, -self.area.y));
    }

    /// For how many frames it is busy after a kill, if it is a trap.
    pub fn busy_frames(&self) -> Option<u8> {
        self.kind.trap_frames().map(|usual| self.busy.unwrap_or(usual))
    }
}

/// An area widened to the cells of the rules' grid that it touches.
pub fn cells_of(area: Rect) -> Rect {
    if area.is_empty() {
        return area;
    }
    let (x, y) = (area.x & !3, area.y & !3);
    Rect::new(x, y, ((area.columns().end + 3) & !3) - x, ((area.rows().end + 3) & !3) - y)
}
