//! What a screen reader finds, and what it can do.

use std::collections::HashMap;

use eframe::egui::Event;
use eframe::egui::accesskit::{Action, ActionRequest, Live, Node, NodeId, Role, TreeId};

use crate::driver::Driver;

pub fn name_of(node: &Node) -> &str {
    node.label().or(node.value().filter(|_| node.role() == Role::Label)).unwrap_or_default()
}

impl Driver {
    /// In the order of reading, without what is hidden.
    pub fn read(&self) -> Vec<(NodeId, Node)> {
        let update = self.tree.as_ref().unwrap();
        let nodes: HashMap<_, _> = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
        let (mut read, mut next) = (Vec::new(), vec![update.tree.as_ref().unwrap().root]);
        while let Some(id) = next.pop() {
            if !nodes[&id].is_hidden() && nodes[&id].role() != Role::TextRun {
                next.extend(nodes[&id].children().iter().rev());
                read.push((id, nodes[&id].clone()));
            }
        }
        read
    }

    /// A control goes before a text with the same words.
    #[track_caller]
    pub fn node(&self, name: &str) -> (NodeId, Node) {
        let named = self.read().into_iter().filter(|(_, node)| name_of(node) == name);
        named.min_by_key(|(_, node)| !node.supports_action(Action::Click)).unwrap_or_else(|| panic!("no {name:?}"))
    }

    #[track_caller]
    pub fn ask(&mut self, name: &str, action: Action) {
        let (target_node, node) = self.node(name);
        assert!(node.supports_action(action), "{name:?} offers no {action:?}");
        let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None };
        self.frame(vec![Event::AccessKitActionRequest(request)]);
        self.settle();
    }

    pub fn focus(&self) -> NodeId {
        self.tree.as_ref().unwrap().focus
    }

    pub fn focused_name(&self) -> String {
        let nodes = &self.tree.as_ref().unwrap().nodes;
        nodes.iter().find(|(id, _)| *id == self.focus()).map(|(_, node)| name_of(node).into()).unwrap_or_default()
    }

    /// All that is spoken as soon as it appears.
    pub fn announced(&self) -> String {
        let live = self.read().into_iter().filter(|(_, node)| node.live().is_some_and(|live| live != Live::Off));
        live.map(|(_, node)| name_of(&node).to_owned()).collect::<Vec<_>>().join("\n")
    }
}
