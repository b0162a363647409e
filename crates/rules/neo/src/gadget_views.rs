//! Gadgets as drawing and clear physics see them.

use lemmus_engine::{Frame, GadgetState, Rect, Zone, ZoneKind};

use crate::gadgets::Gadgets;
use crate::hatches::Hatches;
use crate::lemming::GadgetNumber;
use crate::setup::GadgetKind;
use crate::timing::HATCHES_OPEN;

pub fn zones(gadgets: &Gadgets) -> impl Iterator<Item = Zone> {
    let originals = (0..).zip(gadgets.prepared()).filter(|(_, it)| it.copy_of.is_none() && !it.gadget.area.is_empty());
    originals.filter_map(|(number, it)| Some(Zone { kind: zone_kind(gadgets, number)?, area: it.gadget.area }))
}

/// The areas of each teleporter or portal and its partner.
pub fn links(gadgets: &Gadgets) -> impl Iterator<Item = (Rect, Rect)> {
    let carries = |&number: &_| matches!(zone_kind(gadgets, number), Some(ZoneKind::Teleporter | ZoneKind::Portal));
    let carriers = (0..gadgets.prepared().len() as GadgetNumber).filter(carries);
    carriers.map(|number| (gadgets.gadget(number).area, gadgets.gadget(gadgets.partner(number)).area))
}

/// `None` for a gadget that will never act.
pub fn zone_kind(gadgets: &Gadgets, number: GadgetNumber) -> Option<ZoneKind> {
    let state = gadgets.state(number);
    Some(match gadgets.gadget(number).kind {
        _ if state.is_off || state.room == Some(0) => return None,
        GadgetKind::Button | GadgetKind::Pickup { .. } if !gadgets.is_ready(number) => return None,
        GadgetKind::Decoration { .. } | GadgetKind::Scenery { .. } => return None,
        GadgetKind::Hatch { gives, .. } => ZoneKind::Hatch(gives.direction),
        GadgetKind::Exit { is_locked: true, .. } if gadgets.are_exits_locked() => ZoneKind::LockedExit,
        GadgetKind::Exit { .. } => ZoneKind::Exit,
        GadgetKind::Button => ZoneKind::Button,
        GadgetKind::Pickup { skill, .. } => ZoneKind::Pickup(skill),
        GadgetKind::Trap { .. } => ZoneKind::Trap,
        GadgetKind::Water => ZoneKind::Water,
        GadgetKind::Fire => ZoneKind::Fire,
        GadgetKind::Teleporter { .. } => ZoneKind::Teleporter,
        GadgetKind::Receiver { .. } => ZoneKind::Receiver,
        GadgetKind::Portal { .. } => ZoneKind::Portal,
        GadgetKind::Splitter(_) => ZoneKind::Splitter(gadgets.splitter_direction(number)),
        GadgetKind::Updraft => ZoneKind::Updraft,
        GadgetKind::ForceField(direction) => ZoneKind::Push(direction),
        GadgetKind::SplatPad => ZoneKind::SplatPad,
        GadgetKind::AntiSplatPad => ZoneKind::AntiSplatPad,
        GadgetKind::Neutralizer => ZoneKind::Neutralizer,
        GadgetKind::Deneutralizer => ZoneKind::Deneutralizer,
        GadgetKind::SkillAdder(skill) => ZoneKind::AbilityAdder(skill),
        GadgetKind::SkillRemover => ZoneKind::AbilityRemover,
    })
}

/// Its flags are the conditions that a style's further animations can ask for.
pub fn state(gadgets: &Gadgets, hatches: &Hatches, frame: Frame, number: GadgetNumber) -> GadgetState {
    use GadgetKind::*;
    let number = shown_copy(gadgets, number);
    let (gadget, state) = (gadgets.gadget(number), gadgets.state(number));
    let pictures = Frame::from(gadget.pictures.max(1));
    let picture = match gadget.kind {
        Hatch { .. } => Some(1 + (frame + 1).saturating_sub(HATCHES_OPEN)).filter(|&it| it < pictures).unwrap_or(0),
        Exit { is_locked: true, .. } | Scenery { is_animated: false } => state.counter as u32,
        Button | Pickup { .. } | SkillAdder(_) | Trap { .. } | Decoration { .. } => state.counter as u32,
        Teleporter { .. } | Receiver { .. } | Splitter(_) => state.counter.max(0) as u32,
        _ => (Frame::from(gadget.first_picture) + frame) % pictures,
    };
    let left = match gadget.kind {
        Hatch { .. } => Some(hatches.to_come().iter().filter(|&&hatch| hatch == number).count() as u32),
        _ => state.room,
    };
    let (is_off, is_empty) = (state.is_off, left == Some(0));
    let by_use = |is_idle: bool| (is_idle && !is_off, !is_idle, false, false);
    let (is_ready, is_busy, is_disabled, is_spent) = match gadget.kind {
        Trap { is_one_shot: false } => (picture == 0 && !is_off, picture > 0, is_off, false),
        Decoration { is_one_shot: false } => by_use(picture == 0),
        Teleporter { .. } => by_use(picture == 0 && !gadgets.state(gadgets.partner(number)).is_running),
        Receiver { .. } => by_use(picture == 0 && !state.is_reserved),
        Trap { .. } | Decoration { .. } | Button => {
            (picture == 1 && !is_off, picture > 1, is_off || picture == 0, picture == 0)
        }
        Pickup { .. } => (picture % 2 == 1 && !is_off, false, is_off || picture % 2 == 0, picture % 2 == 0),
        Exit { is_locked: false, .. } => (true, false, is_off || is_empty, is_empty),
        Exit { .. } => {
            (picture == 0 && !is_empty && !is_off, picture > 1, is_off || picture == 1 || is_empty, is_empty)
        }
        Hatch { .. } => (picture == 0 && !is_empty && !is_off, picture > 1, is_off || is_empty, is_empty),
        _ => (true, false, false, false),
    };
    let shows_number = !matches!(gadget.kind, Hatch { gives, limit: None } if !gives.is_zombie);
    GadgetState {
        fired_at: state.fired_at,
        is_busy,
        is_spent,
        is_ready,
        is_disabled,
        holds: state.holds,
        picture: Some(picture as u16),
        lemmings_left: left.filter(|_| shows_number),
        owners: Vec::new(),
    }
}

/// A receiver that several teleporters share shows whichever of its copies is running.
fn shown_copy(gadgets: &Gadgets, number: GadgetNumber) -> GadgetNumber {
    let copies = gadgets.prepared().iter().enumerate().rev().take_while(|(_, it)| it.copy_of.is_some());
    let mut own = copies.filter(|(_, it)| it.copy_of == Some(number)).map(|(copy, _)| copy as GadgetNumber);
    own.find(|&copy| gadgets.state(copy).is_running).unwrap_or(number)
}
