//! What keys and buttons ask for.

use eframe::egui::{self, Event, Key, Modifiers};
use lemmus_engine::{Point, Replay};

use super::Editor;
use super::canvas::GRIDS;
use super::dialogs::Dialog;
use super::tools::{TOOLS, Tool};
use crate::Shell;
use crate::edit::{Clip, Edit, Item, Order, Work};
use crate::platform::Pick;
use crate::screens::{Go, Play};
use crate::words::sentence;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Edit(Edit),
    Undo,
    Redo,
    Copy,
    Duplicate,
    SelectAll,
    Tool(Tool),
    FinishShape,
    /// Backs out of whatever is under way.
    Escape,
    Grid,
    Physics,
    Paths,
    Zoom {
        inwards: bool,
    },
    Fit,
    Playtest,
    Menu,
    New,
    Open,
    Save,
    SaveAs,
    CopyLink,
    Leave,
}

impl Editor {
    pub(super) fn read_keys(&self, context: &egui::Context) -> Vec<Command> {
        let command = |event: &Event| match event {
            Event::Key { key: Key::Escape, pressed: true, .. } if self.dialog.is_some() => vec![Command::Escape],
            _ if self.dialog.is_some() => Vec::new(),
            Event::Key { key, pressed: true, modifiers, .. } => {
                Vec::from_iter(self.bound_to(*key, *modifiers).filter(|it| !self.is_typing || *it == Command::Save))
            }
            _ if self.is_typing => Vec::new(),
            Event::Copy => vec![Command::Copy],
            Event::Cut => vec![Command::Copy, Command::Edit(Edit::Erase)],
            Event::Paste(text) => Vec::from_iter(Clip::from_text(text).ok().map(Edit::Add).map(Command::Edit)),
            _ => Vec::new(),
        };
        context.input(|input| input.events.iter().flat_map(command).collect())
    }

    fn bound_to(&self, key: Key, keys: Modifiers) -> Option<Command> {
        let stride = if keys.shift { self.canvas.grid.max(4) } else { 1 };
        let nudge = |x, y| Command::Edit(Edit::Move(Point::new(x * stride, y * stride)));
        Some(match (key, keys.command) {
            (Key::Z, true) if keys.shift => Command::Redo,
            (Key::Z, true) => Command::Undo,
            (Key::Y, true) => Command::Redo,
            (Key::D, true) => Command::Duplicate,
            (Key::A, true) => Command::SelectAll,
            (Key::S, true) if keys.shift => Command::SaveAs,
            (Key::S, true) => Command::Save,
            (Key::O, true) => Command::Open,
            (_, true) => return None,
            (Key::Delete | Key::Backspace, _) => Command::Edit(Edit::Erase),
            (Key::ArrowLeft, _) => nudge(-1, 0),
            (Key::ArrowRight, _) => nudge(1, 0),
            (Key::ArrowUp, _) => nudge(0, -1),
            (Key::ArrowDown, _) => nudge(0, 1),
            (Key::Home, _) => Command::Edit(Edit::Reorder(Order::Top)),
            (Key::PageUp, _) => Command::Edit(Edit::Reorder(Order::Up)),
            (Key::PageDown, _) => Command::Edit(Edit::Reorder(Order::Down)),
            (Key::End, _) => Command::Edit(Edit::Reorder(Order::Bottom)),
            (Key::F, _) => Command::Edit(Edit::Mirror),
            (Key::G, _) => Command::Grid,
            (Key::C, _) => Command::Physics,
            (Key::W, _) => Command::Paths,
            (Key::Plus | Key::Equals, _) => Command::Zoom { inwards: true },
            (Key::Minus, _) => Command::Zoom { inwards: false },
            (Key::Num0, _) => Command::Fit,
            (Key::T, _) => Command::Playtest,
            (Key::Enter, _) => Command::FinishShape,
            (Key::Escape, _) => Command::Escape,
            _ => Command::Tool(TOOLS.iter().find(|(_, _, own, _)| *own == key)?.0),
        })
    }

    pub(super) fn perform_all(
        &mut self,
        commands: Vec<Command>,
        context: &egui::Context,
        shell: &mut Shell,
    ) -> Option<Go> {
        let mut go = None;
        for command in commands {
            go = go.or(self.perform(command, context, shell));
            context.request_repaint();
        }
        go
    }

    fn perform(&mut self, command: Command, context: &egui::Context, shell: &mut Shell) -> Option<Go> {
        let (document, canvas) = (&mut self.work.document, &mut self.canvas);
        canvas.cancel_press(document);
        let mut result = Ok(());
        match command {
            Command::Edit(edit) => result = document.apply(edit),
            Command::Undo if !canvas.points.is_empty() => drop(canvas.points.pop()),
            Command::Undo => document.undo(),
            Command::Redo => document.redo(),
            Command::Copy if document.selection().is_empty() => {}
            Command::Copy => context.copy_text(Clip::of(document.level(), document.selection()).into_text()),
            Command::Duplicate => result = document.amend([Edit::Duplicate, Edit::Move(Point::new(8, 0))]),
            Command::SelectAll => document.select(Item::all(&document.level().clone())),
            Command::Tool(tool) => {
                (canvas.tool, canvas.points) = (tool, Vec::new());
                if tool != Tool::Select {
                    document.select([]);
                    self.panel.show_item();
                }
            }
            Command::FinishShape => result = canvas.finish_points(document),
            Command::Escape if self.dialog.is_some() => self.dialog = None,
            Command::Escape if !canvas.points.is_empty() => canvas.points.clear(),
            Command::Escape if canvas.tool != Tool::Select => canvas.tool = Tool::Select,
            Command::Escape if !document.selection().is_empty() => document.select([]),
            Command::Escape | Command::Menu => self.dialog = Some(Dialog::Menu),
            Command::Grid => canvas.grid = *GRIDS.iter().cycle().skip_while(|&&grid| grid != canvas.grid).nth(1)?,
            Command::Physics => self.preview.shows_physics ^= true,
            Command::Paths => self.preview.shows_paths ^= true,
            Command::Zoom { inwards } => {
                canvas.lens.step_zoom(inwards, canvas.hover.unwrap_or(canvas.lens.view().center()))
            }
            Command::Fit => canvas.lens.fit(),
            Command::Playtest => return self.stage(shell).map(|stage| Go::into(Play::new(stage))),
            Command::New => self.switch_to(Self::of(Work::default()), shell),
            Command::Open => shell.platform.pick(Pick::File),
            Command::Save => self.save(shell),
            Command::SaveAs => self.ask_where(shell),
            Command::CopyLink => {
                self.stage(shell).iter().for_each(|it| shell.copy_link(context, it, &Replay::default()))
            }
            Command::Leave => {
                self.tell_of_draft(shell);
                return Some(Go::Back);
            }
        }
        result.err().inspect(|refusal| shell.notices.warn(sentence(refusal)));
        None
    }
}
