//! The one list of games. Nothing else in the program names one.

use lemmus_dos::{Dos, PackSettings};
use lemmus_library::Lineages;

/// `pack_settings` are the user's choices for custom DOS levels.
pub fn lineages(pack_settings: PackSettings) -> Lineages {
    Lineages::new(vec![
        Box::new(lemmus_own::Own),
        Box::new(Dos { pack_settings }),
        Box::new(lemmus_lix::Lix),
        Box::new(lemmus_neo::Neo),
    ])
}
