//! Buttons and pickups: places that someone should visit on the way.

use lemmus_engine::{Game, Zone, ZoneKind};

/// Those that nobody has visited yet. A button matters only while an exit is locked.
pub fn errands(game: &Game) -> Vec<Zone> {
    let mut zones = game.zones();
    let is_locked = zones.iter().any(|zone| zone.kind == ZoneKind::LockedExit);
    zones.retain(|zone| matches!(zone.kind, ZoneKind::Pickup(_)) || zone.kind == ZoneKind::Button && is_locked);
    zones
}
