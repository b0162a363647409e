//! Dressing egui's own widgets to match.

use std::sync::Arc;

use eframe::egui::style::{ScrollStyle, WidgetVisuals};
use eframe::egui::{self, CornerRadius, FontData, Margin, Stroke, vec2};

use super::look::{BODY, EDGE, FAINT, GAP, GOLD, HEADING, PANEL, RAISED, SMALL, TEXT, WELL, lighter};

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
        // The size of text is a setting.
        options.zoom_with_keyboard = false;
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
