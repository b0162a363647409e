//! How the game looks: colours, lettering and panels. egui's own widgets are dressed to match.

mod button;
pub mod icons;
pub mod widgets;

use std::sync::Arc;

use eframe::egui::style::{ScrollStyle, WidgetVisuals};
use eframe::egui::{self, Color32, CornerRadius, FontData, FontFamily, FontId, Margin, Painter, Rect, Stroke, vec2};

pub use self::button::Button;

pub const NIGHT: Color32 = Color32::from_rgb(0x0f, 0x10, 0x1f);
pub const WELL: Color32 = Color32::from_rgb(0x15, 0x17, 0x2b);
pub const PANEL: Color32 = Color32::from_rgb(0x22, 0x25, 0x42);
pub const RAISED: Color32 = Color32::from_rgb(0x37, 0x3d, 0x69);
pub const TEXT: Color32 = Color32::from_rgb(0xf6, 0xf0, 0xdf);
pub const FAINT: Color32 = Color32::from_rgb(0xa0, 0xa6, 0xcf);
pub const GOLD: Color32 = Color32::from_rgb(0xff, 0xc5, 0x47);
pub const GREEN: Color32 = Color32::from_rgb(0x7d, 0xde, 0x6b);
pub const RED: Color32 = Color32::from_rgb(0xff, 0x6b, 0x63);
pub const SKY: Color32 = Color32::from_rgb(0x6c, 0xcb, 0xff);

/// The height of a button that a finger can hit.
pub const BUTTON_HEIGHT: f32 = 44.0;
pub const GAP: f32 = 8.0;
/// The width of bevels and outlines.
pub const EDGE: f32 = 2.0;

// At these sizes, and their multiples, each dot of a letter is a whole point.
pub const SMALL: FontId = FontId::new(56.0 / 3.0, FontFamily::Monospace);
pub const BODY: FontId = FontId::new(27.0, FontFamily::Proportional);
pub const HEADING: FontId = FontId::new(112.0 / 3.0, FontFamily::Monospace);

pub fn install(context: &egui::Context) {
    let mut fonts = egui::FontDefinitions::default();
    let faces: [(_, _, &[u8]); 2] = [
        (SMALL.family, "Jersey 10", include_bytes!("../../assets/Jersey10.ttf")),
        (BODY.family, "Jersey 15", include_bytes!("../../assets/Jersey15.ttf")),
    ];
    for (family, name, bytes) in faces {
        let tweak = egui::FontTweak { hinting: Some(false), ..Default::default() };
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes).tweak(tweak)));
        fonts.families.entry(family).or_default().insert(0, name.into());
    }
    context.set_fonts(fonts);
    context.set_theme(egui::Theme::Dark);
    context.global_style_mut(dress);
    // A press is a click however long it lasts, and though a finger rolls a little.
    context.options_mut(|options| {
        (options.input_options.max_click_duration, options.input_options.max_click_dist) = (f64::INFINITY, 12.0);
    });
}

fn dress(style: &mut egui::Style) {
    use egui::TextStyle;
    let small = [TextStyle::Small, TextStyle::Body, TextStyle::Monospace, TextStyle::Button].map(|kind| (kind, SMALL));
    style.text_styles = small.into_iter().chain([(TextStyle::Heading, HEADING)]).collect();
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(GAP, GAP);
    style.spacing.menu_margin = Margin::symmetric(8, 4);
    style.spacing.scroll = ScrollStyle { bar_width: 10.0, handle_min_length: 32.0, ..ScrollStyle::solid() };

    let visuals = &mut style.visuals;
    let widget = |fill, outline| WidgetVisuals {
        bg_fill: fill,
        weak_bg_fill: fill,
        bg_stroke: Stroke::new(EDGE, outline),
        corner_radius: CornerRadius::ZERO,
        fg_stroke: Stroke::new(EDGE, TEXT),
        expansion: 0.0,
    };
    visuals.widgets.noninteractive = widget(PANEL, RAISED);
    visuals.widgets.inactive = widget(RAISED, RAISED);
    visuals.widgets.hovered = widget(lighter(RAISED), FAINT);
    visuals.widgets.active = widget(lighter(RAISED), GOLD);
    visuals.widgets.open = visuals.widgets.active;
    visuals.selection.bg_fill = RAISED;
    visuals.selection.stroke = Stroke::new(EDGE, GOLD);
    visuals.weak_text_color = Some(FAINT);
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, WELL, WELL);
    visuals.window_stroke = Stroke::new(EDGE, RAISED);
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (CornerRadius::ZERO, CornerRadius::ZERO);
    (visuals.window_shadow, visuals.popup_shadow) = (egui::Shadow::NONE, egui::Shadow::NONE);
    visuals.text_cursor.blink = false;
}

pub fn lighter(colour: Color32) -> Color32 {
    colour.lerp_to_gamma(Color32::WHITE, 0.16)
}

pub fn darker(colour: Color32) -> Color32 {
    colour.lerp_to_gamma(NIGHT, 0.45)
}

/// A rectangle with a dot missing from each corner.
pub fn notched(rect: Rect, colour: Color32) -> egui::Shape {
    let mut mesh = egui::Mesh::default();
    let inner = rect.shrink(EDGE);
    mesh.add_colored_rect(Rect::from_x_y_ranges(rect.x_range(), inner.y_range()), colour);
    mesh.add_colored_rect(Rect::from_x_y_ranges(inner.x_range(), rect.top()..=inner.top()), colour);
    mesh.add_colored_rect(Rect::from_x_y_ranges(inner.x_range(), inner.bottom()..=rect.bottom()), colour);
    mesh.into()
}

/// A slab that is lit from above.
pub fn slab(rect: Rect, colour: Color32) -> egui::Shape {
    let top = rect.with_max_y(rect.bottom() - 2.0 * EDGE);
    let face = top.with_min_y(top.top() + EDGE);
    vec![notched(rect, darker(colour)), notched(top, lighter(colour)), notched(face, colour)].into()
}

/// A panel with a coloured edge.
pub fn bordered(rect: Rect, edge: Color32, fill: Color32) -> egui::Shape {
    vec![notched(rect, edge), notched(rect.shrink(EDGE), fill)].into()
}

/// A hollow in a panel.
pub fn paint_well(painter: &Painter, rect: Rect) {
    painter.add(notched(rect, WELL));
}
