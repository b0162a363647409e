//! A pack's ranks and levels as rows, which can be chosen and dragged.

use eframe::egui::{Color32, CursorIcon, Rect, Role, Sense, TextEdit, Ui, WidgetInfo, vec2};
use lemmus_pack::{PackDraft, PackEdit, PackFolder, Verdict, Verdicts};
use lemmus_words::{say, translate};

use crate::Shell;
use crate::theme::icons::{self, Icon};
use crate::theme::{
    BODY, BUTTON_HEIGHT, Button, EDGE, FAINT, GAP, GOLD, GREEN, PANEL, RAISED, RED, SKY, SMALL, TEXT, widgets,
};

const ROW_HEIGHT: f32 = 50.0;
const HANDLE_WIDTH: f32 = 40.0;
const MARK_WIDTH: f32 = 190.0;
/// How far a drag near the list's edge scrolls it in a frame.
const SCROLL_STEP: f32 = 10.0;

pub struct PackView<'a> {
    pub folder: &'a PackFolder,
    pub draft: &'a PackDraft,
    pub verdicts: &'a Verdicts,
    pub shell: &'a Shell,
}

/// How a level stands, as its row shows it.
pub struct LevelMark {
    icon: Option<Icon>,
    pub colour: Color32,
    pub words: String,
    /// What is wrong, in full.
    pub detail: Option<String>,
}

impl PackView<'_> {
    pub fn mark_of(&self, name: &str) -> LevelMark {
        let marked = |icon, colour, words, detail| LevelMark { icon, colour, words, detail };
        let Some(level) = self.folder.level(name) else {
            let detail = self.folder.problem_with(name).map(translate);
            return marked(Some(icons::CROSS), RED, say!("pack-unreadable"), detail);
        };
        match self.verdicts.of(level) {
            None => marked(None, FAINT, say!("pack-checking"), None),
            Some(Verdict::Solved { .. }) => marked(Some(icons::TICK), GREEN, say!("pack-wins"), None),
            Some(Verdict::ForTeams) => marked(Some(icons::TICK), GREEN, say!("check-for-teams"), None),
            Some(Verdict::Broken(fault)) => {
                marked(Some(icons::CROSS), RED, say!("pack-unloadable"), Some(translate(fault)))
            }
            Some(Verdict::Loses { replay }) => {
                let replay = replay.rsplit(['/', '\\']).next().unwrap_or_default();
                marked(Some(icons::CROSS), RED, say!("pack-loses"), Some(say!("pack-loses-detail", replay = replay)))
            }
            Some(Verdict::NoSolution) if self.shell.records.best(level.fingerprint).is_some() => {
                let detail = say!("pack-won-detail");
                marked(Some(icons::TICK), SKY, say!("pack-won"), Some(detail))
            }
            Some(Verdict::NoSolution) => marked(Some(icons::MINUS), GOLD, say!("pack-no-solution"), None),
        }
    }
}

#[derive(Default)]
pub struct LevelRows {
    /// The name of the level that the buttons act on.
    pub chosen: Option<String>,
    /// Whether that is to be brought into sight.
    pub follows: bool,
    dragged: Option<String>,
}

/// Somewhere that a level can be dropped: its height on the screen, and its rank and place unless it leaves the pack.
type Slot = (f32, Option<(usize, usize)>);

impl LevelRows {
    pub fn show(&mut self, ui: &mut Ui, view: &PackView) -> Option<PackEdit> {
        let (mut edit, mut slots) = (None, Vec::new());
        for (index, rank) in view.draft.as_typed().ranks.iter().enumerate() {
            ui.add_space(GAP);
            edit = edit.or(ui.push_id(index, |ui| show_rank(ui, index, &rank.name, view.draft)).inner);
            for (place, name) in rank.levels.iter().enumerate() {
                slots.push((ui.cursor().top(), Some((index, place))));
                self.show_level(ui, name, Some(place + 1), view);
            }
            slots.push((ui.cursor().top(), Some((index, rank.levels.len()))));
        }
        ui.add_space(GAP);
        if Button::new(say!("pack-add-rank")).with_icon(icons::PLUS).small().wide(ui).clicked() {
            edit = Some(PackEdit::AddRank);
        }
        let left_out = view.draft.left_out();
        if !left_out.is_empty() || self.dragged.is_some() {
            ui.add_space(GAP);
            widgets::text(ui, say!("pack-left-out"), BODY, FAINT);
            slots.push((ui.cursor().top(), None));
        }
        for name in left_out {
            self.show_level(ui, name, None, view);
        }
        self.follows = false;
        edit.or(self.follow_drag(ui, &slots))
    }

    fn show_level(&mut self, ui: &mut Ui, name: &str, number: Option<usize>, view: &PackView) {
        let row = widgets::strip(ui, ROW_HEIGHT);
        let is_chosen = self.chosen.as_deref() == Some(name);
        if is_chosen && self.follows {
            ui.scroll_to_rect(row, None);
        }
        if !is_chosen && !ui.clip_rect().expand(3.0 * BUTTON_HEIGHT).intersects(row) {
            return;
        }
        let (id, level_mark) = (ui.scope_id().with(name), view.mark_of(name));
        let title = view.folder.level(name).map_or(name, |level| &level.title);
        let label = format!("{title}: {}", level_mark.words);
        let button =
            Button::blank(&label).selected(is_chosen).colour(if is_chosen { RAISED } else { PANEL }).show(ui, id, row);
        let (handle, rest) = row.split_left_right_at_x(row.left() + HANDLE_WIDTH);
        let grip = ui.interact(handle, id.with("handle"), Sense::DRAG).on_hover_cursor(CursorIcon::Grab);
        grip.widget_info(|| WidgetInfo::labeled(Role::Image, true, say!("pack-drag", title = title)));
        if button.clicked() || grip.drag_started() {
            self.chosen = Some(name.to_owned());
            self.dragged = self.chosen.clone().filter(|_| grip.drag_started());
            ui.ctx().request_repaint();
        }

        let painter = ui.painter();
        icons::MENU.paint(painter, handle.center(), EDGE, if is_chosen { GOLD } else { FAINT });
        let width = if widgets::is_narrow(ui) { HANDLE_WIDTH } else { MARK_WIDTH };
        let (words, mark) = rest.split_left_right_at_x(rest.right() - width);
        let (mark, remark) = mark.split_left_right_at_x(mark.left() + HANDLE_WIDTH);
        let numbered = number.map_or(title.to_owned(), |number| format!("{number}. {title}"));
        let (top, bottom) = words.shrink2(vec2(0.0, 6.0)).split_top_bottom_at_fraction(0.5);
        widgets::paint_line(painter, top, &numbered, SMALL, if is_chosen { GOLD } else { TEXT });
        widgets::paint_line(painter, bottom, name, SMALL, FAINT);
        if let Some(icon) = level_mark.icon {
            icon.paint(painter, mark.center(), EDGE, level_mark.colour);
        }
        if remark.width() > 0.0 {
            widgets::paint_line(painter, remark, level_mark.words, SMALL, level_mark.colour);
        }
    }

    /// Marks where the level would land, and gives the edit once it is let go.
    fn follow_drag(&mut self, ui: &Ui, slots: &[Slot]) -> Option<PackEdit> {
        let (is_held, at) = ui.input(|input| (input.pointer.any_down(), input.pointer.interact_pos()));
        let level = if is_held { self.dragged.clone() } else { self.dragged.take() }?;
        let (y, sight) = (at?.y, ui.clip_rect());
        let &(line, slot) = slots.iter().min_by(|one, other| (one.0 - y).abs().total_cmp(&(other.0 - y).abs()))?;
        if !is_held {
            return Some(match slot {
                Some((rank, place)) => PackEdit::Put { level, rank, place },
                None => PackEdit::LeaveOut(level),
            });
        }
        ui.painter().rect_filled(Rect::from_x_y_ranges(ui.max_rect().x_range(), line - 2.0 * EDGE..=line), 0.0, GOLD);
        let way = f32::from(y < sight.top() + BUTTON_HEIGHT) - f32::from(y > sight.bottom() - BUTTON_HEIGHT);
        if way != 0.0 {
            ui.scroll_with_delta(vec2(0.0, way * SCROLL_STEP));
            ui.ctx().request_repaint();
        }
        None
    }
}

fn show_rank(ui: &mut Ui, index: usize, name: &str, draft: &PackDraft) -> Option<PackEdit> {
    let row = widgets::strip(ui, BUTTON_HEIGHT);
    let (field, buttons) = row.split_left_right_at_x(row.right() - 3.0 * BUTTON_HEIGHT - GAP);
    let (number, field) = (index + 1, field.with_max_x(field.right() - GAP / 2.0));
    let renamed = text_field(ui, field, &say!("pack-rank-name", number = number), name, GOLD);
    let mut edit = renamed.map(|name| PackEdit::RenameRank(index, name));
    let choices = [
        (icons::UP, say!("pack-rank-up", number = number), PackEdit::SwapRanks(index.wrapping_sub(1))),
        (icons::DOWN, say!("pack-rank-down", number = number), PackEdit::SwapRanks(index)),
        (icons::CROSS, say!("pack-rank-remove", number = number), PackEdit::RemoveRank(index)),
    ];
    for (cell, (icon, label, choice)) in widgets::cells(buttons, 3, 1, GAP / 2.0).zip(choices) {
        let button = Button::icon(icon, &label).enabled(draft.allows(&choice)).destructive().at(ui, cell);
        edit = edit.or(widgets::tip(button, &label).clicked().then_some(choice));
    }
    edit
}

/// Returns the text if it has been changed.
pub fn text_field(ui: &mut Ui, area: Rect, label: &str, text: &str, colour: Color32) -> Option<String> {
    let mut text = text.to_owned();
    let field = TextEdit::singleline(&mut text).id(ui.scope_id().with(label)).hint_text(label.to_owned());
    widgets::text_field(ui, area, label, field.text_color(colour).char_limit(100)).changed().then_some(text)
}
