//! A scene with less flashing.

use lemmus_engine::Transit;
use lemmus_render::Scene;

/// The stage of a portal's flash at which it is smallest.
const SMALLEST_FLASH: u8 = 3;

/// Takes out what bombers leave in the air, and stills the flare of a laser and the flash of a portal.
pub fn calmed(mut scene: Scene) -> Scene {
    scene.lemmings.retain(|lemming| lemming.departure.is_none());
    for lemming in &mut scene.lemmings {
        if let Some(beam) = &mut lemming.extras.beam {
            beam.has_hit = false;
        }
        if let Some(Transit::Portal(stage)) = &mut lemming.extras.transit {
            *stage = SMALLEST_FLASH;
        }
    }
    scene
}
