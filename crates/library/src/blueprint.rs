//! A level's physics alone.

use std::sync::Arc;

use lemmus_dos_rules::Quirks;
use lemmus_engine::Game;
use serde::{Deserialize, Serialize};

use crate::RuleSet;

/// All that it takes to start a level, with no file or art. Its serial form carries it to another copy of the same
/// build, such as a Web Worker: that form is not checked when it is read, and must never be stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Blueprint {
    Dos(Arc<lemmus_dos_rules::Setup>, Quirks),
    Lix(Arc<lemmus_lix_rules::Setup>),
}

impl Blueprint {
    pub(crate) fn rules(&self) -> RuleSet {
        match self {
            Self::Dos(_, quirks) => RuleSet::Dos(*quirks),
            Self::Lix(_) => RuleSet::Lix,
        }
    }

    pub fn start(&self) -> Game {
        match self {
            Self::Dos(setup, quirks) => lemmus_dos_rules::start(setup, *quirks),
            Self::Lix(setup) => lemmus_lix_rules::start(setup),
        }
    }
}
