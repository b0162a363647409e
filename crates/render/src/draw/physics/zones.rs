//! Trigger areas and blockers' fields. Zones of one kind that touch are drawn as one shape.

use lemmus_engine::{Arrow, Direction, Point, Rect, Zone, ZoneKind};

use super::overlay::Overlay;
use super::{arrows, palette};
use crate::Scene;
use crate::colour::CLEAR;
use crate::draw::canvas::{Canvas, Patch};
use crate::font::lettering;

/// How far a name may move up to make way for others.
const NAME_ROWS: i32 = 3;

/// For each pixel of the window, a bit for each kind of zone that covers it.
pub struct ZoneMap {
    bounds: Rect,
    kinds: Vec<u32>,
}

impl ZoneMap {
    /// Colours every zone on the canvas.
    pub fn paint(canvas: &mut Canvas, view: Rect, scene: &Scene) -> Self {
        let bounds = Rect::new(0, 0, view.width.max(0), view.height.max(0));
        let mut kinds = vec![0; bounds.width as usize * bounds.height as usize];
        for zone in &scene.zones {
            let bit = bit_of(zone.kind);
            for patch in canvas.window.patches(zone.area) {
                for (y, row) in patch.part.rows().zip(patch.target.y..) {
                    let covered = &mut kinds[(row * bounds.width + patch.target.x) as usize..];
                    // Zones mostly cover long runs of one colour.
                    let mut last = (CLEAR, CLEAR);
                    for (pixel, kinds) in canvas.span(patch, y).iter_mut().zip(covered) {
                        if *kinds & bit == 0 {
                            if *pixel != last.0 {
                                last = (*pixel, palette::inside_zone(zone.kind, *pixel));
                            }
                            (*pixel, *kinds) = (last.1, *kinds | bit);
                        }
                    }
                }
            }
        }
        Self { bounds, kinds }
    }

    pub fn draw_outlines(&self, overlay: &mut Overlay, scene: &Scene) {
        for zone in &scene.zones {
            for patch in overlay.window.patches(zone.area) {
                self.draw_outline(overlay, zone.kind, patch.target_area());
                match zone.kind {
                    ZoneKind::OneWay(direction) => arrows::draw_where(overlay, arrow(direction), patch, |_| true),
                    ZoneKind::Hatch(_) | ZoneKind::Receiver => draw_ring(overlay, zone.kind, patch),
                    ZoneKind::Push(direction) if patch.part == zone.area => draw_arrow(overlay, zone, direction, patch),
                    _ => {}
                }
            }
        }
    }

    /// Names each shape once, above its top left zone.
    pub fn draw_names(&self, overlay: &mut Overlay, scene: &Scene) {
        for zone in &scene.zones {
            let Some(name) = name_of(zone.kind) else { continue };
            for area in overlay.window.patches(zone.area).map(Patch::target_area) {
                let above = area.columns().map(|x| Point::new(x, area.y - 1));
                let before = area.rows().map(|y| Point::new(area.x - 1, y));
                if !above.chain(before).any(|at| self.covers(zone.kind, at) == Some(true)) {
                    let area = overlay.enlarged(area);
                    let gap = if matches!(zone.kind, ZoneKind::Hatch(_) | ZoneKind::Receiver) {
                        ring_radius(overlay)
                    } else {
                        0
                    };
                    let foot = Point::new(area.centre().x, area.y - gap - 1);
                    overlay.label(&(scene.translate)(name), palette::zone(zone.kind), foot, NAME_ROWS);
                }
            }
        }
    }

    /// Draws just inside each edge beyond which the zone's kind does not go on.
    fn draw_outline(&self, overlay: &mut Overlay, kind: ZoneKind, area: Rect) {
        let (width, inset) = (overlay.line_width(), overlay.zoom - overlay.line_width());
        let (right, bottom) = (area.columns().end - 1, area.rows().end - 1);
        let across = area.columns().flat_map(|x| [(x, area.y, 0, -1), (x, bottom, 0, 1)]);
        let down = area.rows().flat_map(|y| [(area.x, y, -1, 0), (right, y, 1, 0)]);
        for (x, y, dx, dy) in across.chain(down) {
            if self.covers(kind, Point::new(x + dx, y + dy)) == Some(false) {
                let square = overlay.enlarged(Rect::new(x, y, 1, 1));
                let line = if dx == 0 { Rect { height: width, ..square } } else { Rect { width, ..square } };
                overlay.picture.fill(line.offset(dx.max(0) * inset, dy.max(0) * inset), palette::zone(kind));
            }
        }
    }

    /// `None` outside the window.
    fn covers(&self, kind: ZoneKind, at: Point) -> Option<bool> {
        self.bounds.contains(at).then(|| self.kinds[(at.y * self.bounds.width + at.x) as usize] & bit_of(kind) != 0)
    }
}

fn draw_arrow(overlay: &mut Overlay, zone: &Zone, direction: Direction, patch: Patch) {
    let stamp =
        lettering(arrows::sign(arrow(direction)), overlay.text_scale(), palette::zone(zone.kind), palette::SHADOW);
    let area = overlay.enlarged(patch.target_area());
    if stamp.width() <= area.width && stamp.height() <= area.height {
        overlay.stamp_centred(&stamp, area.centre());
    }
}

/// A hatch is a single pixel, which needs help to be seen.
fn draw_ring(overlay: &mut Overlay, kind: ZoneKind, patch: Patch) {
    let (square, radius) = (overlay.enlarged(patch.target_area()), ring_radius(overlay));
    let (size, width) = (square.width + 2 * radius, overlay.line_width());
    let corner = square.corner().offset(-radius, -radius);
    for (x, y, across, down) in
        [(0, 0, size, width), (0, size - width, size, width), (0, 0, width, size), (size - width, 0, width, size)]
    {
        overlay.picture.fill(Rect::new(corner.x + x, corner.y + y, across, down), palette::zone(kind));
    }
}

fn ring_radius(overlay: &Overlay) -> i32 {
    2 + overlay.zoom
}

fn arrow(direction: Direction) -> Arrow {
    if direction == Direction::Left { Arrow::Left } else { Arrow::Right }
}

fn name_of(kind: ZoneKind) -> Option<&'static str> {
    match kind {
        ZoneKind::Hatch(Direction::Left) => Some("<HATCH"),
        ZoneKind::Hatch(Direction::Right) => Some("HATCH>"),
        ZoneKind::Exit => Some("EXIT"),
        ZoneKind::Water => Some("WATER"),
        ZoneKind::Fire => Some("FIRE"),
        ZoneKind::Trap => Some("TRAP"),
        ZoneKind::Flinger => Some("FLING"),
        ZoneKind::LockedExit => Some("LOCKED"),
        ZoneKind::Button => Some("BUTTON"),
        ZoneKind::Pickup(_) => Some("PICKUP"),
        ZoneKind::Teleporter => Some("TELEPORT"),
        ZoneKind::Receiver => Some("RECEIVER"),
        ZoneKind::Portal => Some("PORTAL"),
        ZoneKind::Updraft => Some("UPDRAFT"),
        ZoneKind::Splitter(Direction::Left) => Some("<SPLIT"),
        ZoneKind::Splitter(Direction::Right) => Some("SPLIT>"),
        ZoneKind::SplatPad => Some("SPLAT"),
        ZoneKind::AntiSplatPad => Some("SOFT"),
        ZoneKind::Neutralizer => Some("NEUTRAL"),
        ZoneKind::Deneutralizer => Some("NORMAL"),
        ZoneKind::AbilityAdder(_) => Some("GIVES"),
        ZoneKind::AbilityRemover => Some("TAKES"),
        ZoneKind::Steel | ZoneKind::OneWay(_) | ZoneKind::Push(_) | ZoneKind::BlockerCentre => None,
    }
}

fn bit_of(kind: ZoneKind) -> u32 {
    1 << match kind {
        ZoneKind::Hatch(_) => 0,
        ZoneKind::Exit => 1,
        ZoneKind::Water => 2,
        ZoneKind::Fire => 3,
        ZoneKind::Trap => 4,
        ZoneKind::Flinger => 5,
        ZoneKind::Steel => 6,
        ZoneKind::OneWay(Direction::Left) => 7,
        ZoneKind::OneWay(Direction::Right) => 8,
        ZoneKind::Push(Direction::Left) => 9,
        ZoneKind::Push(Direction::Right) => 10,
        ZoneKind::BlockerCentre => 11,
        ZoneKind::LockedExit => 12,
        ZoneKind::Button => 13,
        ZoneKind::Pickup(_) => 14,
        ZoneKind::Teleporter => 15,
        ZoneKind::Receiver => 16,
        ZoneKind::Portal => 17,
        ZoneKind::Updraft => 18,
        ZoneKind::Splitter(_) => 19,
        ZoneKind::SplatPad => 20,
        ZoneKind::AntiSplatPad => 21,
        ZoneKind::Neutralizer => 22,
        ZoneKind::Deneutralizer => 23,
        ZoneKind::AbilityAdder(_) => 24,
        ZoneKind::AbilityRemover => 25,
    }
}
