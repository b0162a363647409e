//! Lets browser tests see what is on the canvas, through the accessibility tree. It changes nothing in the game.

use eframe::egui::{self, accesskit};
use js_sys::{Array, Function, Reflect};
use wasm_bindgen::prelude::*;

/// A global function that a test defines before the page loads. It is given each frame's widgets.
const LISTENER: &str = "lemmusInspector";

pub struct Inspector;

impl Inspector {
    pub fn attach_if_wanted(context: &egui::Context) {
        if listener().is_some() {
            context.enable_accesskit();
            context.add_plugin(Self);
        }
    }
}

impl egui::Plugin for Inspector {
    fn debug_name(&self) -> &'static str {
        LISTENER
    }

    fn output_hook(&mut self, context: &egui::Context, output: &mut egui::FullOutput) {
        if let (Some(tree), Some(listener)) = (&output.platform_output.accesskit_update, listener()) {
            let zoom = f64::from(context.zoom_factor());
            let widgets: Array = tree.nodes.iter().filter_map(|(_, node)| describe(node, zoom)).collect();
            listener.call1(&JsValue::NULL, &widgets).unwrap_throw();
        }
    }
}

fn listener() -> Option<Function> {
    Reflect::get(&js_sys::global(), &LISTENER.into()).ok()?.dyn_into().ok()
}

/// A widget's text, and its centre in CSS pixels.
fn describe(node: &accesskit::Node, zoom: f64) -> Option<Array> {
    let text = node.label().or(node.value()).filter(|_| node.role() != accesskit::Role::TextRun)?;
    let bounds = node.bounds()?;
    let middle = |from: f64, to: f64| JsValue::from(from.midpoint(to) * zoom);
    Some(Array::of3(&text.into(), &middle(bounds.x0, bounds.x1), &middle(bounds.y0, bounds.y1)))
}
