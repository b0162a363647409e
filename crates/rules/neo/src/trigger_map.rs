//! Finding the trigger areas at a point.

use enumset::{EnumSet, EnumSetType};
use lemmus_engine::{Blend, Direction, Plane, PlaneReader, Point, Rect};

use crate::effort::{Operation, WorkCount};
use crate::lemming::GadgetNumber;
use crate::pairing::PreparedGadget;
use crate::setup::GadgetKind;

const BAND_WIDTH: usize = 32;
/// How far across and down a quick step's path can be from its end.
const QUICK_REACH: Point = Point::new(1, 3);

/// Gadgets that one rule treats together.
#[derive(Debug, EnumSetType)]
#[enumset(repr = "u32")]
pub enum Trigger {
    Pickup,
    Button,
    Fire,
    Water,
    Trap,
    Portal,
    Teleporter,
    Neutralizer,
    Deneutralizer,
    SkillAdder,
    SkillRemover,
    Exit,
    Splitter,
    Decoration,
    Updraft,
    ForceLeft,
    ForceRight,
    SplatPad,
    AntiSplatPad,
}

impl Trigger {
    pub fn force(direction: Direction) -> Self {
        if direction == Direction::Left { Self::ForceLeft } else { Self::ForceRight }
    }

    fn of(kind: GadgetKind) -> Option<Self> {
        Some(match kind {
            GadgetKind::Hatch { .. } | GadgetKind::Receiver { .. } | GadgetKind::Scenery { .. } => return None,
            GadgetKind::Exit { .. } => Self::Exit,
            GadgetKind::Button => Self::Button,
            GadgetKind::Pickup { .. } => Self::Pickup,
            GadgetKind::Trap { .. } => Self::Trap,
            GadgetKind::Decoration { .. } => Self::Decoration,
            GadgetKind::Water => Self::Water,
            GadgetKind::Fire => Self::Fire,
            GadgetKind::Teleporter { .. } => Self::Teleporter,
            GadgetKind::Portal { .. } => Self::Portal,
            GadgetKind::Splitter(_) => Self::Splitter,
            GadgetKind::Updraft => Self::Updraft,
            GadgetKind::ForceField(direction) => Self::force(direction),
            GadgetKind::SplatPad => Self::SplatPad,
            GadgetKind::AntiSplatPad => Self::AntiSplatPad,
            GadgetKind::Neutralizer => Self::Neutralizer,
            GadgetKind::Deneutralizer => Self::Deneutralizer,
            GadgetKind::SkillAdder(_) => Self::SkillAdder,
            GadgetKind::SkillRemover => Self::SkillRemover,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct TriggerArea {
    pub gadget: GadgetNumber,
    pub trigger: Trigger,
    area: Rect,
}

#[derive(Debug)]
pub struct TriggerMap {
    /// The pixels in or near any area. Most are not, and cost one look.
    near: Plane,
    areas: Vec<TriggerArea>,
    /// For each band of columns, the areas that reach into it, in file order.
    bands: Vec<Vec<u32>>,
}

impl TriggerMap {
    pub fn new(prepared: &[PreparedGadget], map: Rect) -> Self {
        let mut near = Plane::new(map.width, map.height);
        let (mut areas, mut bands) = (Vec::new(), vec![Vec::new(); (map.width as usize).div_ceil(BAND_WIDTH)]);
        for (gadget, entry) in (0..).zip(prepared) {
            let area = entry.gadget.area.intersection(map);
            if let Some(trigger) = Trigger::of(entry.gadget.kind).filter(|_| !entry.is_off && !area.is_empty()) {
                let Point { x, y } = QUICK_REACH;
                near.fill(Rect::new(area.x - x, area.y - y, area.width + 2 * x, area.height + 2 * y), Blend::Set);
                for band in &mut bands[area.x as usize / BAND_WIDTH..(area.columns().end as usize).div_ceil(BAND_WIDTH)]
                {
                    band.push(areas.len() as u32);
                }
                areas.push(TriggerArea { gadget, trigger, area });
            }
        }
        Self { near, areas, bands }
    }

    /// Set wherever a quick step could end that has passed through an area.
    #[inline]
    pub fn near(&self) -> PlaneReader<'_> {
        self.near.reader()
    }

    #[inline]
    pub fn at(&self, at: Point, work: &mut WorkCount) -> EnumSet<Trigger> {
        if !self.near.get(at.x, at.y) {
            return EnumSet::empty();
        }
        self.areas_at(at, work).map(|area| area.trigger).collect()
    }

    /// From the last in file order to the first.
    pub fn areas_at(&self, at: Point, work: &mut WorkCount) -> impl Iterator<Item = TriggerArea> + use<'_> {
        let band = self.bands.get(at.x as u32 as usize / BAND_WIDTH).map_or(&[][..], Vec::as_slice);
        work.spend(Operation::Test, band.len());
        band.iter().rev().map(|&index| self.areas[index as usize]).filter(move |it| it.area.contains(at))
    }
}
