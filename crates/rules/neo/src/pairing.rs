//! Which gadgets take part in play, and where teleporters and portals lead.

use std::collections::HashMap;

use lemmus_engine::Rect;

use crate::lemming::GadgetNumber;
use crate::setup::{Gadget, GadgetKind};

/// A gadget as play finds it.
#[derive(Clone, Copy, Debug)]
pub struct PreparedGadget {
    pub gadget: Gadget,
    pub is_off: bool,
    /// A teleporter's receiver, or where a portal leads.
    pub partner: Option<GadgetNumber>,
    /// The receiver of which this is a copy.
    pub copy_of: Option<GadgetNumber>,
}

/// Gives each receiver the flip of the last teleporter that takes it, which moves its point. NeoLemmix does this once
/// before it sets the gadgets up for play, and so must whatever makes a [`crate::Setup`].
pub fn flip_receivers(gadgets: &mut [Gadget], map: Rect) {
    for (teleporter, receiver) in receivers_taken(gadgets, map) {
        let wanted = matches!(gadgets[teleporter].kind, GadgetKind::Teleporter { is_flipped: true, .. });
        let Gadget { kind, area, .. } = &mut gadgets[receiver];
        if let GadgetKind::Receiver { is_flipped, mirrored_point, .. } = kind
            && *is_flipped != wanted
        {
            let point = std::mem::replace(mirrored_point, area.corner());
            (*is_flipped, area.x, area.y) = (wanted, point.x, point.y);
        }
    }
}

/// The level's gadgets, and after them a copy of a receiver for each further teleporter that takes it.
pub fn set_up(gadgets: &[Gadget], map: Rect) -> Vec<PreparedGadget> {
    let entry =
        |&gadget: &Gadget| PreparedGadget { gadget, is_off: is_off_map(&gadget, map), partner: None, copy_of: None };
    let mut prepared: Vec<_> = gadgets.iter().map(entry).collect();

    for (teleporter, mut receiver) in receivers_taken(gadgets, map) {
        if prepared[receiver].partner.is_some() {
            prepared.push(PreparedGadget { copy_of: Some(receiver as GadgetNumber), ..prepared[receiver] });
            receiver = prepared.len() - 1;
        }
        link(&mut prepared, teleporter, receiver);
    }

    let portals = by_pairing(gadgets, map, portal_pairing);
    for (portal, gadget) in gadgets.iter().enumerate() {
        if let Some(others) = portal_pairing(gadget.kind).and_then(|pairing| portals.get(&pairing))
            && !prepared[portal].is_off
            && prepared[portal].partner.is_none()
            && others.len() > 1
        {
            link(&mut prepared, portal, next_after(portal, others));
        }
    }

    for entry in &mut prepared {
        let needs_partner = matches!(
            entry.gadget.kind,
            GadgetKind::Teleporter { .. } | GadgetKind::Receiver { .. } | GadgetKind::Portal { .. }
        );
        entry.is_off |= needs_partner && entry.partner.is_none();
    }
    prepared
}

fn link(prepared: &mut [PreparedGadget], one: usize, other: usize) {
    prepared[one].partner = Some(other as GadgetNumber);
    prepared[other].partner = Some(one as GadgetNumber);
}

/// An area that only touches the map's edge from outside is not off it.
fn is_off_map(gadget: &Gadget, map: Rect) -> bool {
    let area = gadget.area;
    area.x > map.width || area.y > map.height || area.columns().end < 0 || area.rows().end < 0
}

/// Each teleporter in turn, with the next receiver of its pairing.
fn receivers_taken(gadgets: &[Gadget], map: Rect) -> Vec<(usize, usize)> {
    let receivers = by_pairing(gadgets, map, receiver_pairing);
    let mut taken = Vec::new();
    for (teleporter, gadget) in gadgets.iter().enumerate() {
        if let GadgetKind::Teleporter { pairing, .. } = gadget.kind
            && let Some(receivers) = receivers.get(&pairing)
            && !is_off_map(gadget, map)
        {
            taken.push((teleporter, next_after(teleporter, receivers)));
        }
    }
    taken
}

fn receiver_pairing(kind: GadgetKind) -> Option<i64> {
    if let GadgetKind::Receiver { pairing, .. } = kind { Some(pairing) } else { None }
}

fn portal_pairing(kind: GadgetKind) -> Option<i64> {
    if let GadgetKind::Portal { pairing } = kind { Some(pairing) } else { None }
}

fn by_pairing(gadgets: &[Gadget], map: Rect, pairing_of: fn(GadgetKind) -> Option<i64>) -> HashMap<i64, Vec<usize>> {
    let mut groups = HashMap::<_, Vec<_>>::new();
    for (number, gadget) in gadgets.iter().enumerate() {
        if let Some(pairing) = pairing_of(gadget.kind).filter(|_| !is_off_map(gadget, map)) {
            groups.entry(pairing).or_default().push(number);
        }
    }
    groups
}

/// Goes round from the end of the list to its start.
fn next_after(number: usize, candidates: &[usize]) -> usize {
    candidates[candidates.partition_point(|&candidate| candidate <= number) % candidates.len()]
}
