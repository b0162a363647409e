//! The level editor: a canvas, the bars and the panel round it, and the dialogs over it.

mod bars;
mod canvas;
mod commands;
mod dialogs;
mod fields;
mod files;
mod keeper;
mod lens;
mod marks;
mod panel;
mod preview;
mod tools;

use std::rc::Rc;

use eframe::egui::{self, Key, Pos2, Rect, Ui};
use lemmus_engine::{Point, Replay};
use lemmus_library::Level;

use self::canvas::Canvas;
use self::dialogs::Dialog;
use self::keeper::Keeper;
use self::panel::Panel;
use self::preview::Preview;
use super::{Go, Play, Screen};
use crate::edit::{self, Work};
use crate::platform::Arrival;
use crate::theme::{BUTTON_HEIGHT, GAP, PANEL, widgets};
use crate::words::sentence;
use crate::{Shell, Stage};

const PANEL_WIDTH: f32 = 304.0;
const STATUS_HEIGHT: f32 = 26.0;

pub struct Editor {
    work: Work,
    keeper: Keeper,
    preview: Preview,
    canvas: Canvas,
    panel: Panel,
    dialog: Option<Dialog>,
    is_typing: bool,
}

struct Layout {
    top_bar: Rect,
    tool_bar: Rect,
    tool_rows: usize,
    status: Rect,
    canvas: Rect,
    panel: Rect,
}

impl Editor {
    /// Goes on with the newest unsaved level, or else starts a new one.
    pub fn resume(shell: &mut Shell) -> Self {
        shell.drafts.refresh(&*shell.store, &mut shell.notices);
        let newest = shell.drafts.value.newest_first().next().cloned();
        newest.and_then(|draft| Self::of_draft(&draft, shell)).unwrap_or_else(|| Self::of(Work::default()))
    }

    /// If the work's file has unsaved changes, they are brought back.
    pub fn opening(work: Work, shell: &mut Shell) -> Self {
        let draft = work.draft_among(&shell.drafts.value).cloned();
        draft.and_then(|draft| Self::of_draft(&draft, shell)).unwrap_or_else(|| Self::of(work))
    }

    pub fn can_edit(stage: &Stage) -> bool {
        edit::can_copy(&stage.level) && !stage.is_playtest
    }

    /// Opens a level's own file if it has one, and otherwise a copy. If that fails, the player has been told why.
    pub fn of_stage(stage: &Stage, shell: &mut Shell) -> Option<Self> {
        let best = crate::records::best_replay(shell, stage).ok().map(|opened| opened.replay);
        let work = match stage.file.as_deref().filter(|file| file.is_file() && Work::is_ours(file)) {
            Some(file) => Work::open(file),
            None => Work::copy(&stage.level, best.as_ref()),
        };
        work.map_err(|problem| shell.notices.warn(problem)).ok().map(|work| Self::opening(work, shell))
    }

    fn of(work: Work) -> Self {
        Self {
            keeper: Keeper::default(),
            preview: Preview::new(&work),
            canvas: Canvas::default(),
            panel: Panel::default(),
            dialog: None,
            is_typing: false,
            work,
        }
    }

    pub fn work(&self) -> &Work {
        &self.work
    }

    /// Where the top left corner of one of the level's pixels shows.
    pub fn to_screen(&self, at: Point) -> Pos2 {
        self.canvas.lens.to_screen(at)
    }

    fn playable(&self) -> Level {
        let mut level = Level::from_own((**self.work.document.level()).clone());
        level.solution = self.work.solution().cloned();
        level
    }

    fn stage(&self, shell: &mut Shell) -> Option<Rc<Stage>> {
        let stage = Stage::new(self.playable()).map_err(|problem| shell.notices.warn(problem)).ok()?;
        Some(Rc::new(Stage { is_playtest: true, ..stage }))
    }

    fn watch(&self, replay: Replay, shell: &mut Shell) -> Option<Go> {
        self.stage(shell).map(|stage| Go::into(Play::watching(stage, replay)))
    }

    /// A drag, a key that is held, or a spell of typing is one step of undo.
    fn finish_step_at_rest(&mut self, context: &egui::Context) {
        let arrows = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
        let is_busy = context.input(|input| input.pointer.any_down() || arrows.iter().any(|&key| input.key_down(key)));
        if !is_busy && !self.is_typing {
            self.work.document.finish_step();
        }
    }
}

impl Screen for Editor {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        let context = ui.ctx().clone();
        shell.playtest_win.take().inspect(|replay| self.work.set_solution(replay));
        self.follow_file(shell);
        let layout = Layout::new(ui);
        // Keys come first, so that a tool's key and a click in the same frame use that tool.
        let typed = self.read_keys(&context);
        let mut go = self.perform_all(typed, &context, shell);

        self.canvas.lens.place(layout.canvas, ui.pixels_per_point(), self.work.document.level());
        let refusal = self.canvas.follow_pointer(ui, &mut self.work.document, self.preview.solid()).err();
        refusal.inspect(|refusal| shell.notices.warn(sentence(refusal)));
        self.preview.update(&context, &self.work, self.canvas.is_dragging());
        self.preview.paint(ui, &self.canvas.lens);
        self.canvas.paint_marks(ui, &self.work.document);

        let shown = (self.work.document.level().clone(), self.work.document.selection().to_vec());
        for bar in [layout.top_bar, layout.tool_bar, layout.panel] {
            ui.painter().rect_filled(bar, 0.0, PANEL);
        }
        let mut commands = self.show_bars(ui, &layout);
        go = go.or(widgets::within(ui, layout.panel.shrink(GAP), |ui| self.show_panel(ui, shell, &mut commands)));
        commands.extend(self.show_dialog(ui, shell));
        go = go.or(self.perform_all(commands, &context, shell));

        self.is_typing = context.text_edit_focused();
        self.finish_step_at_rest(&context);
        if !Rc::ptr_eq(&shown.0, self.work.document.level()) || shown.1 != self.work.document.selection() {
            context.request_repaint();
        }
        self.keeper.keep_soon(&context, &self.work, shell);
        go
    }

    fn leave(&mut self, shell: &mut Shell) {
        shell.playtest_win.take().inspect(|replay| self.work.set_solution(replay));
        self.work.document.finish_step();
        self.keeper.keep(&self.work, shell);
    }

    fn takes_every_key(&self) -> bool {
        self.is_typing
    }

    fn receive(&mut self, arrival: Arrival, shell: &mut Shell) -> Option<Arrival> {
        self.take_in(arrival, shell)
    }
}

impl Layout {
    fn new(ui: &Ui) -> Self {
        let row = BUTTON_HEIGHT + GAP / 2.0;
        let (top_bar, rest) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + row + GAP / 2.0);
        let (stage, panel) = match widgets::is_narrow(ui) {
            true => rest.split_top_bottom_at_y((rest.top() + 0.6 * rest.height()).round()),
            false => rest.split_left_right_at_x(rest.right() - PANEL_WIDTH),
        };
        let tool_rows = if stage.width() < 520.0 { 2 } else { 1 };
        let (stage, tool_bar) = stage.split_top_bottom_at_y(stage.bottom() - tool_rows as f32 * row - GAP / 2.0);
        let (canvas, status) = stage.split_top_bottom_at_y(stage.bottom() - STATUS_HEIGHT);
        Self { top_bar, tool_bar, tool_rows, status, canvas, panel }
    }
}
