//! Comparing hashes of this client's game with the others'.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use lemmus_engine::PlayerId;

use crate::packet::StateCheck;

/// Of each client. Either side's check of a frame may come first.
const CHECKS_KEPT: usize = 8;

#[derive(Default)]
pub struct Audit {
    own: VecDeque<StateCheck>,
    others: BTreeMap<PlayerId, (String, VecDeque<StateCheck>)>,
    /// Each is told of once.
    out_of_step: BTreeSet<PlayerId>,
}

impl Audit {
    /// Returns the names of those who are now found to be out of step.
    pub fn add_own(&mut self, check: StateCheck) -> Vec<String> {
        keep(&mut self.own, check);
        self.newly_out_of_step()
    }

    pub fn add(&mut self, who: PlayerId, name: String, check: StateCheck) -> Option<String> {
        let (known_name, checks) = self.others.entry(who).or_default();
        *known_name = name;
        keep(checks, check);
        self.newly_out_of_step().pop()
    }

    /// Games whose inputs differ prove nothing: a command was still on its way to one of them.
    fn newly_out_of_step(&mut self) -> Vec<String> {
        let contradicts = |theirs: &StateCheck| {
            self.own
                .iter()
                .any(|own| (own.frame, own.inputs) == (theirs.frame, theirs.inputs) && own.state != theirs.state)
        };
        let found = self
            .others
            .iter()
            .filter(|(who, (_, checks))| checks.iter().any(contradicts) && self.out_of_step.insert(**who));
        found.map(|(_, (name, _))| name.clone()).collect()
    }
}

fn keep(checks: &mut VecDeque<StateCheck>, check: StateCheck) {
    checks.push_front(check);
    checks.truncate(CHECKS_KEPT);
}
