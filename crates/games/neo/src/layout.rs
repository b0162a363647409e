//! A level put together from its styles.

use lemmus_engine::{Point, Terrain};
use lemmus_files::FormatResult;
use lemmus_neo_rules::{Gadget, GadgetKind, Setup, Traits, flip_receivers};

use crate::gadget::PlacedGadget;
use crate::level::{GadgetUse, NeoLevel};
use crate::styles::Styles;
use crate::{map, skills, talismans};

#[derive(Debug)]
pub struct Layout {
    pub setup: Setup,
    /// In the order of the level's gadgets, and of the setup's.
    pub gadgets: Vec<PlacedGadget>,
}

impl Layout {
    pub fn of(level: &NeoLevel, styles: &Styles) -> FormatResult<Self> {
        let place = |used: &GadgetUse| Ok(PlacedGadget::new(styles.gadget(&used.name)?, used));
        let mut gadgets = level.gadgets.iter().map(place).collect::<FormatResult<Vec<_>>>()?;
        let arrows: Vec<_> = gadgets.iter().filter_map(PlacedGadget::arrows).collect();
        let terrain = map::terrain(level, styles, &arrows)?;
        let mut for_rules: Vec<_> = gadgets.iter().zip(&level.gadgets).map(|(it, used)| it.for_rules(used)).collect();
        flip_receivers(&mut for_rules, terrain.topology().bounds());
        for (placed, gadget) in gadgets.iter_mut().zip(&for_rules) {
            if let GadgetKind::Receiver { is_flipped, .. } = gadget.kind {
                placed.facing.mirrored = is_flipped;
            }
        }
        Ok(Self { setup: setup(level, terrain, for_rules), gadgets })
    }

    /// The hatch, exit or placed lemming that is nearest to the middle of the hatches, or else of the placed lemmings.
    pub fn automatic_start(&self) -> Option<Point> {
        let obeys = |traits: Traits| !traits.is_zombie && !traits.is_neutral;
        let points = |is_wanted: &dyn Fn(GadgetKind) -> bool| -> Vec<Point> {
            self.setup.gadgets.iter().filter(|it| is_wanted(it.kind)).map(|it| it.area.centre()).collect()
        };
        let hatches = points(&|kind| matches!(kind, GadgetKind::Hatch { gives, .. } if obeys(gives)));
        let exits = points(&|kind| matches!(kind, GadgetKind::Exit { .. }));
        let placed: Vec<_> = self.setup.placed.iter().filter(|it| obeys(it.traits)).map(|it| it.position).collect();
        let sources = [&hatches, &placed].into_iter().find(|points| !points.is_empty())?;
        let mean =
            |axis: fn(&Point) -> i32| sources.iter().map(|it| i64::from(axis(it))).sum::<i64>() / sources.len() as i64;
        let (x, y) = (mean(|point| point.x), mean(|point| point.y));
        let distance = |point: &Point| (i64::from(point.x) - x).pow(2) + (i64::from(point.y) - y).pow(2);
        [hatches, exits, placed].concat().into_iter().min_by_key(distance)
    }
}

pub fn setup(level: &NeoLevel, terrain: Terrain, gadgets: Vec<Gadget>) -> Setup {
    let mut setup = Setup {
        terrain,
        lemmings: level.lemmings,
        required: level.required,
        interval: level.interval,
        is_interval_locked: level.is_interval_locked,
        seconds: level.seconds,
        skills: skills::panel(&level.skills, &gadgets),
        gadgets,
        placed: level.placed.clone(),
        talismans: Vec::new(),
    };
    setup.talismans = level.talismans.iter().map(|it| talismans::beyond_level(it.clone(), &setup)).collect();
    setup
}
