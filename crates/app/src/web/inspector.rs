//! Tells browser tests what is on the canvas: the accessibility tree, and the lemmings in view. It changes nothing.

use eframe::egui::{self, Pos2, accesskit, pos2};
use js_sys::{Array, Function, Reflect};
use lemmus_play::body_centre;
use wasm_bindgen::prelude::*;

use crate::App;
use crate::screens::Play;

/// A global function that a test defines before the page loads. After each frame it is given `[text, x, y]` for
/// everything in sight, in CSS pixels.
const LISTENER: &str = "lemmusInspector";

/// The app itself, unless a test is listening.
pub fn attach(app: App, context: &egui::Context) -> Box<dyn eframe::App> {
    if listener().is_none() {
        return Box::new(app);
    }
    context.enable_accesskit();
    context.add_plugin(Reporter::default());
    Box::new(Inspected(app))
}

fn listener() -> Option<Function> {
    Reflect::get(&js_sys::global(), &LISTENER.into()).ok()?.dyn_into().ok()
}

struct Inspected(App);

impl eframe::App for Inspected {
    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        self.0.ui(ui, frame);
        let lemmings = self.0.screen().map(lemmings_in_view).unwrap_or_default();
        ui.ctx().with_plugin(|reporter: &mut Reporter| reporter.lemmings = lemmings);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        self.0.clear_color(visuals)
    }
}

#[derive(Default)]
struct Reporter {
    lemmings: Vec<(String, Pos2)>,
}

impl egui::Plugin for Reporter {
    fn debug_name(&self) -> &'static str {
        LISTENER
    }

    fn output_hook(&mut self, context: &egui::Context, output: &mut egui::FullOutput) {
        let (Some(tree), Some(listener)) = (&output.platform_output.accesskit_update, listener()) else { return };
        let widgets = tree.nodes.iter().filter_map(|(_, node)| widget(node));
        let row = |(text, centre): (String, Pos2)| {
            let centre = centre * context.zoom_factor();
            Array::of3(&text.into(), &centre.x.into(), &centre.y.into())
        };
        let rows: Array = widgets.chain(self.lemmings.drain(..)).map(row).collect();
        listener.call1(&JsValue::NULL, &rows).unwrap_throw();
    }
}

fn widget(node: &accesskit::Node) -> Option<(String, Pos2)> {
    let is_widget = !matches!(node.role(), accesskit::Role::TextRun | accesskit::Role::Heading);
    let text = node.label().or(node.value()).filter(|_| is_widget)?;
    let bounds = node.bounds()?;
    Some((text.into(), pos2(bounds.x0.midpoint(bounds.x1) as f32, bounds.y0.midpoint(bounds.y1) as f32)))
}

fn lemmings_in_view(play: &Play) -> Vec<(String, Pos2)> {
    let (game, camera) = (play.session().game(), play.camera());
    let named = game.lemmings().filter(|lemming| lemming.is_in_play()).map(|lemming| {
        (format!("Lemming {} {}", lemming.id, lemming.action.name), camera.to_screen(body_centre(game, &lemming)))
    });
    named.filter(|(_, centre)| camera.view().contains(*centre)).collect()
}
