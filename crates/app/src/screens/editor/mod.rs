//! The level editor's screen: a canvas, the bars and the panel round it, and the dialogs over it. What it edits is in
//! `lemmus_editor`.

mod bars;
mod commands;
mod dialogs;
mod draft_list;
mod fields;
mod files;
mod layout;
mod marks;
mod mosaic;
mod palette;
mod panel;
mod pointer_input;
mod preview;
mod tools;

use std::path::Path;
use std::rc::Rc;

use eframe::egui::{self, Key, Pos2, Ui, UiBuilder, ViewportCommand};
use lemmus_editor::{
    CanvasCommand, CanvasTool, EditorCanvas, EditorFormat, LevelSolution, LooseItems, OverLimit, Work, corner_on_screen,
};
use lemmus_engine::{Point, Replay};
use lemmus_words::{say, translate};

use self::commands::{EditorCommand, WayOut};
use self::dialogs::EditorDialog;
use self::files::{Dropped, OpenWork};
use self::layout::EditorLayout;
use self::palette::TilePalette;
use self::panel::EditorPanel;
use self::pointer_input::PointerInput;
use self::preview::Preview;
use crate::platform::{Arrival, FileRequest, Pick};
use crate::screen::{Go, Route, Screen, Whereabouts};
use crate::shell::OrWarn;
use crate::stage::PlaytestWin;
use crate::theme::{GAP, PANEL, widgets};
use crate::words::sentence;
use crate::{Shell, Stage, sharing};

pub struct Editor {
    open: OpenWork,
    canvas: EditorCanvas,
    input: PointerInput,
    preview: Preview,
    palette: TilePalette,
    panel: EditorPanel,
    dialog: Option<EditorDialog>,
    /// The field that had the keyboard at the end of the last frame.
    typing_in: Option<egui::Id>,
    playtest_win: PlaytestWin,
    /// Whether the user has chosen to close the window though the work is not kept.
    is_quitting: bool,
    /// The frame in which this level first showed.
    opened_in: Option<u64>,
}

impl Editor {
    /// Goes on with the newest draft, or else starts a new level.
    pub fn resume(shell: &mut Shell) -> Self {
        Self::of(OpenWork::newest(shell))
    }

    /// If the work has a draft, that is brought back.
    pub fn opening(work: Work, shell: &mut Shell) -> Self {
        Self::of(OpenWork::or_its_draft(work, shell))
    }

    fn of(open: OpenWork) -> Self {
        let edited = &open.work().edited;
        Self {
            canvas: EditorCanvas::new(edited.level()),
            input: PointerInput::default(),
            preview: Preview::new(edited),
            palette: TilePalette::default(),
            panel: EditorPanel::default(),
            dialog: None,
            typing_in: None,
            playtest_win: PlaytestWin::default(),
            is_quitting: false,
            opened_in: None,
            open,
        }
    }

    pub fn work(&self) -> &Work {
        self.open.work()
    }

    /// Where the top left corner of one of the level's pixels shows.
    pub fn to_screen(&self, at: Point) -> Pos2 {
        corner_on_screen(&self.canvas.camera, at).into()
    }

    fn perform_all(&mut self, commands: Vec<EditorCommand>, context: &egui::Context, shell: &mut Shell) -> Option<Go> {
        let mut go = None;
        for command in commands {
            go = go.or(self.perform(command, context, shell));
            context.request_repaint();
        }
        go
    }

    fn perform(&mut self, command: EditorCommand, context: &egui::Context, shell: &mut Shell) -> Option<Go> {
        let edited = &mut self.open.work_mut().edited;
        self.canvas.cancel_press(edited);
        match command {
            EditorCommand::Canvas(command) => {
                match &command {
                    CanvasCommand::Tool(CanvasTool::Select) => {}
                    CanvasCommand::Tool(_) => self.panel.open_item_tab(),
                    CanvasCommand::Take(entry) => {
                        self.palette.note_use(entry);
                        self.panel.open_item_tab();
                    }
                    _ => {}
                }
                report(self.canvas.perform(command, edited), shell);
            }
            EditorCommand::TakeRole(role) => match self.palette.likeliest(role, edited) {
                Some(entry) => return self.perform(CanvasCommand::Take(entry).into(), context, shell),
                None => shell.notices.warn(say!("editor-no-such-tile", role = translate(role.name()))),
            },
            EditorCommand::DropTile if self.input.hover().is_none() => {}
            EditorCommand::DropTile => {
                self.canvas.press(self.input.pointer, edited, self.preview.checks.start());
                report(self.canvas.release(self.input.pointer, edited, self.preview.checks.start()), shell);
                report(self.canvas.perform(CanvasCommand::Tool(CanvasTool::Select), edited), shell);
            }
            EditorCommand::Copy if edited.selection().is_empty() => {}
            EditorCommand::Copy => {
                let text = LooseItems::of(edited.level(), edited.selection()).into_text(edited.design());
                palette::keep_copied(context, &text);
                context.copy_text(text);
            }
            EditorCommand::Paste(text) => {
                let loose = LooseItems::from_text(edited.design(), &text.or_else(|| palette::copied(context))?);
                report(self.canvas.perform(CanvasCommand::Paste(loose.or_warn(shell)?), edited), shell);
            }
            EditorCommand::TogglePhysics => self.preview.shows_physics ^= true,
            EditorCommand::TogglePaths => self.preview.shows_paths ^= true,
            EditorCommand::Playtest => return self.playtest_stage(shell).map(|stage| Go::into(Route::playing(stage))),
            EditorCommand::Watch(replay) => {
                return self.playtest_stage(shell).map(|stage| Go::into(Route::watching(stage, replay)));
            }
            EditorCommand::ShowMenu => self.dialog = Some(EditorDialog::Menu),
            EditorCommand::ShowDrafts => self.dialog = Some(EditorDialog::Drafts(self.open.other_drafts(shell))),
            EditorCommand::ShowFormats => {
                self.dialog = Some(EditorDialog::New(EditorFormat::all(shell.catalogue.library(), None)));
            }
            EditorCommand::ShowPack => {
                return Some(Go::into(Route::Pack(self.work().path().and_then(Path::parent).map(Into::into))));
            }
            EditorCommand::ShowSaveAs(path) => self.dialog = Some(EditorDialog::SaveAs(path.display().to_string())),
            EditorCommand::ExportSolution => self.open.export_solution(shell).or_warn(shell)?,
            EditorCommand::CloseDialog => self.dialog = None,
            EditorCommand::PickFile => shell.platform.dialogs.ask(FileRequest::Open(Pick::File)),
            EditorCommand::Save => self.dialog = self.open.save(shell),
            EditorCommand::SaveAs => self.dialog = self.open.save_elsewhere(shell),
            EditorCommand::SaveTo(path, accepted) => self.dialog = self.open.save_to(path, &accepted, shell),
            EditorCommand::Revert => self.open.revert(shell),
            EditorCommand::CopyLink => {
                let stage = self.playtest_stage(shell)?;
                sharing::copy_link(shell, context, &stage, &Replay::default());
            }
            EditorCommand::Depart(way_out) => return self.depart_if_kept(way_out, shell),
            EditorCommand::DepartAnyway => {
                if let Some(EditorDialog::NotKept(_, way_out)) = self.dialog.take() {
                    return self.depart(way_out, shell);
                }
            }
        }
        None
    }

    fn playtest_stage(&mut self, shell: &mut Shell) -> Option<Rc<Stage>> {
        let level = self.open.work_mut().begin_playtest();
        let stage = level.and_then(Stage::new).or_warn(shell)?;
        Some(Rc::new(Stage { playtest: Some(self.playtest_win.clone()), ..stage }))
    }

    /// Asks first if the work would be lost.
    fn depart_if_kept(&mut self, way_out: WayOut, shell: &mut Shell) -> Option<Go> {
        if let Err(cause) = self.open.keep(shell) {
            self.dialog = Some(EditorDialog::NotKept(cause, way_out));
            return None;
        }
        let (title, draft) = (self.work().title().to_owned(), self.open.draft_name());
        let is_unsaved = self.work().is_unsaved();
        let go = self.depart(way_out, shell);
        if is_unsaved && (go.is_some() || self.open.draft_name() != draft) {
            shell.notices.tell(say!("draft-is-kept", title = title));
        }
        go
    }

    fn depart(&mut self, way_out: WayOut, shell: &mut Shell) -> Option<Go> {
        match way_out {
            WayOut::Leave => return Some(Go::Back),
            WayOut::AddGames => return Some(Go::On(Route::Games)),
            WayOut::Quit => self.is_quitting = true,
            WayOut::Open(work) => *self = Self::opening(*work, shell),
            WayOut::Restore(stored) => *self = Self::of(OpenWork::restore(&stored, None, shell)?),
        }
        None
    }

    /// The window stays open, with a question, if the work would be lost with it.
    fn guard_window(&mut self, context: &egui::Context, shell: &Shell) {
        if self.is_quitting {
            context.send_viewport_cmd(ViewportCommand::Close);
        } else if context.input(|input| input.viewport().close_requested())
            && let Err(cause) = self.open.keep(shell)
        {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            context.request_repaint();
            self.dialog = Some(EditorDialog::NotKept(cause, WayOut::Quit));
        }
    }

    /// The draft is written at once, as the game may be closed before the editor shows again.
    fn take_win(&mut self, win: LevelSolution, shell: &mut Shell) {
        self.open.work_mut().take_win(win);
        self.open.keep_or_warn(shell);
        if self.work().other_win().is_some() {
            self.panel.open_check_tab();
        }
    }

    /// A drag, a key that is held, or the typing in one field is one step of undo.
    fn finish_step_at_rest(&mut self, context: &egui::Context, shell: &mut Shell) {
        let field = context.memory(|memory| memory.focused()).filter(|_| context.text_edit_focused());
        let (is_pressed, is_key_held) = context.input(|input| (input.pointer.any_down(), !input.keys_down.is_empty()));
        let has_left_field = self.typing_in.is_some() && self.typing_in != field;
        let is_busy = field.is_some() || is_pressed || commands::is_nudging(context);
        if !is_busy || has_left_field && !is_pressed {
            self.open.work_mut().edited.finish_step();
        }
        self.typing_in = field;
        if !is_pressed {
            self.open.keep_soon(context, is_busy || is_key_held, shell);
        }
    }
}

impl Screen for Editor {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        let (context, layout) = (ui.ctx().clone(), EditorLayout::new(ui, !self.work().format().documents.has_shapes()));
        shell.notices.float_in(layout.canvas);
        // A playtest hands over its last win as it closes.
        self.while_covered(shell);
        self.open.follow_file(shell);
        let (edited, is_typing) = (&self.open.work().edited, self.typing_in.is_some());
        let before = (edited.design().clone(), edited.selection().to_vec());
        // Keys come first, so that a tool's key and a click in the same frame use that tool. A field comes before the
        // canvas and before saving, so that what was typed in it counts.
        let (mut go, mut commands) = (None, Vec::new());
        match self.dialog {
            Some(_) => commands.extend(widgets::is_pressed(ui, Key::Escape).then_some(EditorCommand::CloseDialog)),
            None if is_typing => commands.extend(commands::while_typing(&context)),
            None => {
                let keys = commands::of_keys(&context, &self.canvas, edited, layout.canvas, self.input.hover());
                go = self.perform_all(keys, &context, shell);
            }
        }
        for bar in [layout.top_bar, layout.tool_bar, layout.panel].into_iter().chain(layout.palette) {
            ui.painter().rect_filled(bar, 0.0, PANEL);
        }
        // Each level has ids of its own, so that no list stays scrolled from the last one.
        let ui =
            &mut ui.new_child(UiBuilder::new().id_salt(*self.opened_in.get_or_insert(context.cumulative_frame_nr())));
        let work = self.open.work_mut();
        commands.extend(widgets::within(ui, layout.panel.shrink(GAP), |ui| {
            let palette = layout.palette.is_none().then_some(&mut self.palette);
            self.panel.show(ui, work, &mut self.canvas.toolbox, palette, &self.preview.checks, shell)
        }));
        if let Some(area) = layout.palette {
            let show = |ui: &mut Ui| self.palette.show(ui, &work.edited, &self.canvas.toolbox);
            commands.extend(widgets::within(ui, area.shrink(GAP), show));
        }

        let view = [layout.canvas.min.into(), layout.canvas.max.into()];
        self.canvas.place(view, ui.pixels_per_point(), &work.edited);
        let start = self.preview.checks.start();
        report(self.input.follow(ui, layout.canvas, &mut self.canvas, &mut work.edited, start), shell);
        self.preview.update(&context, &work.edited, self.canvas.is_dragging());
        let painter = ui.painter_at(layout.canvas);
        self.preview.paint(&painter, &self.canvas.camera);
        marks::paint_detours(&painter, &self.canvas.camera, self.panel.detours());
        if self.input.hover().is_some() && self.dialog.is_none() {
            self.preview.paint_ghost(&painter, &self.canvas, &self.input.pointer, &work.edited);
        }
        marks::paint(&painter, &self.canvas, &work.edited, &self.input);

        commands.extend(bars::show_top(ui, layout.top_bar, work));
        commands.extend(bars::show_tools(ui, &layout, &self.canvas.toolbox, &work.edited, &self.preview));
        bars::show_status(ui, layout.status, &self.canvas, &self.input, &self.preview, self.open.failure());
        if let Some(dialog) = &mut self.dialog {
            commands.extend(dialog.show(ui, self.open.work(), is_typing, shell));
        }
        if self.dialog.is_some() && commands.iter().any(EditorCommand::closes_dialog) {
            self.dialog = None;
        }
        go = go.or(self.perform_all(commands, &context, shell));

        self.finish_step_at_rest(&context, shell);
        self.guard_window(&context, shell);
        let edited = &self.open.work().edited;
        if before.0 != *edited.design() || before.1 != edited.selection() {
            context.request_repaint();
        }
        go
    }

    fn while_covered(&mut self, shell: &mut Shell) {
        if let Some(replay) = self.playtest_win.take()
            && let Ok(level) = self.work().edited.design().playable()
        {
            self.take_win(LevelSolution::new(&replay, &level), shell);
        }
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.while_covered(shell);
        self.open.work_mut().edited.finish_step();
        self.open.keep_or_warn(shell);
    }

    fn place(&self) -> Option<Whereabouts> {
        Some(Whereabouts::Editor)
    }

    fn takes_every_key(&self) -> bool {
        self.typing_in.is_some()
    }

    fn receive(&mut self, arrival: Arrival, shell: &mut Shell) -> Option<Arrival> {
        if let Arrival::Destination(path) = arrival {
            self.dialog = self.open.save_to(path, &[], shell);
            return None;
        }
        match self.open.take_in(&arrival, shell) {
            Ok(Dropped::Picture) => {}
            Ok(Dropped::Level(work)) => drop(self.depart_if_kept(WayOut::Open(work), shell)),
            Ok(Dropped::Replay(win)) => {
                self.take_win(win, shell);
                self.panel.open_check_tab();
            }
            // Whatever else arrives closes the editor.
            Ok(Dropped::Other) => match self.open.keep(shell) {
                Err(cause) if !matches!(arrival, Arrival::Problem(_) | Arrival::News(_)) => {
                    self.dialog = Some(EditorDialog::NotKept(cause, WayOut::Leave));
                }
                _ => return Some(arrival),
            },
            Err(problem) => shell.notices.warn(problem),
        }
        None
    }
}

fn report(result: Result<(), OverLimit>, shell: &mut Shell) {
    result.map_err(sentence).or_warn(shell);
}
