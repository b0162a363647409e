//! The first screen.

mod demo;

use eframe::egui::{self, Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Ui, ViewportCommand, pos2, vec2};
use lemmus_audio::Sounds;
use lemmus_library::LevelEntry;
use lemmus_words::say;

use self::demo::Demo;
use crate::screen::{Go, Route, Screen};
use crate::theme::{self, BODY, BUTTON_HEIGHT, Button, GAP, GOLD, NIGHT, SMALL, TEXT, icons, widgets};
use crate::{Shell, staging};

#[derive(Default)]
pub struct Title {
    demo: Demo,
}

#[derive(Clone, Copy, PartialEq)]
enum MenuItem {
    Play,
    Levels,
    Matches,
    Lessons,
    Editor,
    Games,
    Settings,
    Help,
    Quit,
    Parade,
}

impl Screen for Title {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        let screen = ui.max_rect();
        let last = if shell.platform.disk.is_some() {
            (MenuItem::Quit, say!("title-quit"))
        } else {
            (MenuItem::Parade, say!("title-parade"))
        };
        let choices = [
            (MenuItem::Play, say!("common-play")),
            (MenuItem::Levels, say!("common-levels")),
            (MenuItem::Matches, say!("matches-heading")),
            (MenuItem::Lessons, say!("lessons-heading")),
            (MenuItem::Editor, say!("common-editor")),
            (MenuItem::Games, say!("common-add-games")),
            (MenuItem::Settings, say!("common-settings")),
            (MenuItem::Help, say!("title-help")),
            last,
        ];
        let is_narrow = widgets::is_narrow(ui);
        let rows = if is_narrow { choices.len().div_ceil(2) } else { 1 + usize::from(screen.width() < 1200.0) };
        let margin = if widgets::is_low(ui) { GAP } else { 3.0 * GAP };
        let size = vec2((screen.width() - 4.0 * GAP).min(1240.0), rows as f32 * (BUTTON_HEIGHT + 2.0 * GAP) - GAP);
        let menu = Align2::CENTER_BOTTOM.anchor_size(screen.center_bottom() - vec2(0.0, margin), size);

        let scenery = screen.with_max_y((menu.top() + 2.0 * GAP).max(screen.height() / 2.0));
        self.demo.show(ui, scenery, shell.catalogue.library().lineages());
        paint_fade(ui.painter(), scenery.with_max_y(scenery.top() + scenery.height() * 0.4), [0.75, 0.0]);
        paint_fade(ui.painter(), scenery.with_min_y(scenery.bottom() - scenery.height() * 0.12), [0.0, 1.0]);
        let dot = (screen.width() / 75.0).min(screen.height() / 75.0).floor().clamp(3.0, 10.0);
        paint_logo(ui, screen.center_top() + vec2(0.0, margin + 7.0 * dot), dot);
        shell.notices.room_above(screen.with_max_y(menu.top() - GAP).shrink(GAP));

        let mut go = None;
        for (rect, (choice, label)) in menu_cells(menu, &choices, rows).into_iter().zip(choices) {
            let button = Button::new(label);
            let button = if choice == MenuItem::Play { button.with_icon(icons::PLAY).primary() } else { button };
            if button.at(ui, rect).clicked() {
                go = choose(choice, ui.ctx(), shell);
            }
        }
        go
    }

    fn tune(&self) -> Option<Sounds> {
        Some(Sounds::MENU)
    }
}

/// In one row the longest label gets more room. In several, Play takes up the cell that would be left over.
fn menu_cells(menu: Rect, choices: &[(MenuItem, String)], rows: usize) -> Vec<Rect> {
    let span = |&(choice, _): &(MenuItem, String)| match rows {
        1 => 4 + usize::from(choice == MenuItem::Games),
        _ => 1 + usize::from(choice == MenuItem::Play && !choices.len().is_multiple_of(2)),
    };
    let mut cells = widgets::cells(menu, choices.iter().map(span).sum(), rows, GAP);
    choices.iter().filter_map(|choice| cells.by_ref().take(span(choice)).reduce(Rect::union)).collect()
}

fn choose(choice: MenuItem, context: &egui::Context, shell: &mut Shell) -> Option<Go> {
    match choice {
        MenuItem::Play => Some(first_unwon(shell).unwrap_or_else(|| Go::into(Route::Levels(String::new())))),
        MenuItem::Levels => Some(Go::into(Route::Levels(String::new()))),
        MenuItem::Matches => Some(Go::into(Route::Matches { invitation: None, joins_at_once: false })),
        MenuItem::Lessons => Some(Go::into(Route::Lessons)),
        MenuItem::Editor => Some(Go::into(Route::Editor(None))),
        MenuItem::Games => Some(Go::into(Route::Games)),
        MenuItem::Settings => Some(Go::into(Route::Settings)),
        MenuItem::Help => Some(Go::into(Route::Help)),
        MenuItem::Parade => {
            context.open_url(egui::OpenUrl::same_tab("parade/"));
            None
        }
        MenuItem::Quit => {
            context.send_viewport_cmd(ViewportCommand::Close);
            None
        }
    }
}

fn first_unwon(shell: &mut Shell) -> Option<Go> {
    let is_unwon = |level: &&LevelEntry| !level.rules.is_battle() && !shell.records.is_won(level.fingerprint);
    let entry = shell.catalogue.levels().find(is_unwon)?.clone();
    let briefing = Route::Briefing(staging::stage(shell, &entry)?);
    Some(Go::Into(vec![Route::Levels(entry.game), briefing]))
}

/// Darkens an area by an amount that changes from its top to its bottom.
fn paint_fade(painter: &Painter, area: Rect, [top, bottom]: [f32; 2]) {
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(area, NIGHT);
    for vertex in &mut mesh.vertices {
        vertex.color = NIGHT.gamma_multiply(if vertex.pos.y < area.center().y { top } else { bottom });
    }
    painter.add(mesh);
}

/// `dot` is the size of one of the letters' pixels.
fn paint_logo(ui: &Ui, centre: Pos2, dot: f32) {
    const ORANGE: Color32 = Color32::from_rgb(0xf2, 0x8a, 0x2e);
    let (painter, font) = (ui.painter(), FontId { size: SMALL.size * dot, ..SMALL });
    let paint = |painter: &Painter, offset: egui::Vec2, colour| {
        painter.text(centre + offset * dot, Align2::CENTER_CENTER, "LEMMUS", font.clone(), colour);
    };
    for offset in [-0.5, 0.5].into_iter().flat_map(|x| [-0.5, 0.5, 1.5].map(|y| vec2(x, y))) {
        paint(painter, offset, NIGHT);
    }
    paint(painter, vec2(0.0, 1.0), theme::darker(ORANGE));
    for (colour, down_to) in [(ORANGE, 6.0), (GOLD, 1.0), (TEXT, -4.0)] {
        paint(&painter.with_clip_rect(Rect::everything_above(centre.y + down_to * dot)), egui::Vec2::ZERO, colour);
    }
    let (motto, font) = (say!("title-motto"), if dot > 5.0 { BODY } else { SMALL });
    for (drop, colour) in [(2.0, NIGHT), (0.0, TEXT)] {
        painter.text(pos2(centre.x, centre.y + 7.5 * dot + drop), Align2::CENTER_TOP, &motto, font.clone(), colour);
    }
}
