//! Completes the tree that egui gives a screen reader. It costs nothing while none is listening.
//!
//! egui tells only of widgets. This adds all the text that is merely painted, hides what lies behind a dialog, and has
//! each new screen or dialog announced.

use std::collections::HashMap;

use eframe::egui::accessibility::is_input;
use eframe::egui::accesskit::{self, Live, Node, NodeId, Role};
use eframe::egui::{self, Id, Rect, Shape, Ui, pos2};

#[derive(Default)]
pub struct ScreenReader {
    /// In this frame, but for what a dialog covers.
    painted: Vec<(String, Rect)>,
    /// The heading that was announced last, and all that was said with it.
    announced: (String, String),
}

impl egui::Plugin for ScreenReader {
    fn debug_name(&self) -> &'static str {
        "screen reader"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        self.painted.clear();
        if !ui.ctx().has_accesskit_node(egui::accesskit_root_id()) {
            return;
        }
        let layers: Vec<_> =
            ui.memory(|memory| memory.layer_ids().filter(|&layer| memory.is_above_modal_layer(layer)).collect());
        ui.ctx().graphics(|graphics| {
            for clipped in layers.into_iter().filter_map(|layer| graphics.get(layer)).flat_map(|it| it.all_entries()) {
                let Shape::Text(text) = &clipped.shape else { continue };
                let (words, rect) = (text.galley.text().trim(), text.galley.rect.translate(text.pos.to_vec2()));
                // Lettering with a shadow or an outline is painted several times.
                let is_copy = self.painted.last().is_some_and(|last| last.0 == words && last.1.intersects(rect));
                if !words.is_empty() && !is_copy && clipped.clip_rect.intersects(rect) {
                    self.painted.push((words.into(), rect));
                }
            }
        });
    }

    fn output_hook(&mut self, _context: &egui::Context, output: &mut egui::FullOutput) {
        let Some(update) = &mut output.platform_output.accesskit_update else { return };
        let mut tree = Outline::new(&mut update.nodes);
        let (root, dialog) = (egui::accesskit_root_id().accesskit_id(), tree.raise_dialog());
        let stage = dialog.unwrap_or(root);
        let widgets = tree.widgets_in(root);
        for (index, (words, rect)) in self.painted.iter().enumerate() {
            let earlier = self.painted[..index].iter().filter(|other| other.0 == *words).count();
            tree.add_text(Id::unique(("painted", words, earlier)).accesskit_id(), words, *rect, &widgets, stage);
        }

        let role = if dialog.is_some() { Role::Label } else { Role::Heading };
        let mut texts = tree.widgets_in(stage);
        texts.retain(|it| tree.node(it.id).role() == role);
        if let Some((dialog, heading)) = dialog.zip(texts.first()) {
            tree.node_mut(dialog).set_labelled_by([heading.id]);
        }
        let texts: Vec<_> = texts.iter().filter_map(|it| name_of(tree.node(it.id))).collect();
        let heading = texts.first().copied().unwrap_or_default();
        if heading != self.announced.0 {
            self.announced = (heading.into(), texts.join("\n"));
        }
        if !self.announced.1.is_empty() {
            let mut announcer = Node::new(Role::Status);
            announcer.set_label(&*self.announced.1);
            announcer.set_live(Live::Polite);
            tree.insert(Id::unique("announcer").accesskit_id(), announcer, root, None);
        }
        tree.node_mut(root).set_label("Lemmus");
    }
}

/// The nodes of one frame.
struct Outline<'a> {
    nodes: &'a mut Vec<(NodeId, Node)>,
    places: HashMap<NodeId, usize>,
}

/// A control or a text.
struct Widget {
    id: NodeId,
    parent: NodeId,
    rect: Rect,
}

impl<'a> Outline<'a> {
    fn new(nodes: &'a mut Vec<(NodeId, Node)>) -> Self {
        Self { places: nodes.iter().enumerate().map(|(place, (id, _))| (*id, place)).collect(), nodes }
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[self.places[&id]].1
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[self.places[&id]].1
    }

    /// If there is a dialog, hides all else but the notices, and returns it.
    fn raise_dialog(&mut self) -> Option<NodeId> {
        let layers = self.node(egui::accesskit_root_id().accesskit_id()).children().to_vec();
        let dialog = *layers.iter().find(|&&id| self.node(id).role() == Role::Dialog)?;
        for id in layers {
            match self.node(id).role() {
                Role::Dialog => self.node_mut(id).set_modal(),
                Role::Log => {}
                _ => self.node_mut(id).set_hidden(),
            }
        }
        Some(dialog)
    }

    /// In the order of reading.
    fn widgets_in(&self, parent: NodeId) -> Vec<Widget> {
        let mut widgets = Vec::new();
        for &id in self.node(parent).children().iter().filter(|&&id| !self.node(id).is_hidden()) {
            let node = self.node(id);
            match node.bounds().filter(|_| is_input(node.role()) || matches!(node.role(), Role::Label | Role::Heading))
            {
                Some(accesskit::Rect { x0, y0, x1, y1 }) => {
                    let rect = Rect::from_min_max(pos2(x0 as f32, y0 as f32), pos2(x1 as f32, y1 as f32));
                    widgets.push(Widget { id, parent, rect });
                }
                None => widgets.extend(self.widgets_in(id)),
            }
        }
        widgets
    }

    /// Text on a control describes it. Other text is read before the nearest widget beside or below it, or else last.
    fn add_text(&mut self, id: NodeId, words: &str, rect: Rect, widgets: &[Widget], stage: NodeId) {
        let beneath = || widgets.iter().filter(|widget| widget.rect.contains(rect.center()));
        let says_it = |node: &Node| {
            let said = [node.label(), node.value(), node.placeholder()];
            said.into_iter().flatten().any(|said| said.contains(words))
        };
        if beneath().any(|widget| says_it(self.node(widget.id))) {
            return;
        }
        if let Some(control) = beneath().rfind(|widget| is_input(self.node(widget.id).role())) {
            let node = self.node_mut(control.id);
            let description = node.description().map_or(words.into(), |before| format!("{before}\n{words}"));
            return node.set_description(description);
        }
        let follows = |widget: &&Widget| {
            let is_beside = widget.rect.y_range().contains(rect.center().y) && widget.rect.left() > rect.left();
            is_beside || widget.rect.top() > rect.center().y && widget.rect.x_range().intersects(rect.x_range())
        };
        let next = widgets.iter().filter(follows).min_by_key(|it| (it.rect.top() as i32, it.rect.left() as i32));
        let mut label = Node::new(Role::Label);
        label.set_value(words);
        let [x0, y0, x1, y1] = [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(f64::from);
        label.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
        self.insert(id, label, next.map_or(stage, |next| next.parent), next.map(|next| next.id));
    }

    fn insert(&mut self, id: NodeId, node: Node, parent: NodeId, before: Option<NodeId>) {
        let mut children = self.node(parent).children().to_vec();
        children.insert(children.iter().position(|&child| Some(child) == before).unwrap_or(children.len()), id);
        self.node_mut(parent).set_children(children);
        self.places.insert(id, self.nodes.len());
        self.nodes.push((id, node));
    }
}

/// That of a label is its value.
fn name_of(node: &Node) -> Option<&str> {
    node.label().or(node.value())
}
