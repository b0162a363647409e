//! The dialog that lists drafts, each with its picture and date.

use eframe::egui::{self, Rect, Ui, vec2};
use lemmus_editor::{Drafts, EditorFormat, StoredDraft, Work};
use lemmus_library::Library;
use lemmus_words::{say, translate};

use super::commands::{EditorCommand, WayOut};
use crate::Shell;
use crate::platform::FileRequest;
use crate::texture::{Texture, thumbnail};
use crate::theme::{self, BUTTON_HEIGHT, Button, EDGE, FAINT, GAP, RED, SMALL, TEXT, widgets};

const PICTURE: egui::Vec2 = vec2(128.0, 64.0);

pub struct DraftList {
    rows: Vec<DraftRow>,
    format: EditorFormat,
}

struct DraftRow {
    stored: StoredDraft,
    /// `None` until it has come into sight. A draft that cannot be opened has no picture.
    picture: Option<Option<Texture>>,
    /// Whether Discard has been pressed once.
    is_in_doubt: bool,
    is_discarded: bool,
}

impl DraftList {
    pub fn new(drafts: Vec<StoredDraft>, format: &EditorFormat) -> Self {
        let row = |stored| DraftRow { stored, picture: None, is_in_doubt: false, is_discarded: false };
        Self { rows: drafts.into_iter().map(row).collect(), format: format.clone() }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<EditorCommand> {
        widgets::heading(ui, say!("draft-others"));
        let mut chosen = None;
        let height = (ui.ctx().content_rect().height() - 4.0 * BUTTON_HEIGHT).clamp(2.0 * BUTTON_HEIGHT, 400.0);
        widgets::short_list(ui, "drafts", height, |ui| {
            for row in &mut self.rows {
                if ui.push_id(row.stored.name.clone(), |ui| row.show(ui, &self.format, shell)).inner {
                    chosen = Some(EditorCommand::Depart(WayOut::Restore(row.stored.clone().into())));
                }
            }
        });
        if self.rows.is_empty() {
            widgets::text(ui, say!("draft-none"), SMALL, TEXT);
        }
        Button::new(say!("common-close")).primary().wide(ui).clicked().then_some(EditorCommand::CloseDialog).or(chosen)
    }
}

impl DraftRow {
    /// Returns whether the draft is to be opened. The row keeps its size whatever is pressed, and no button appears
    /// where the one before it was, so a double click does no more than a click.
    fn show(&mut self, ui: &mut Ui, format: &EditorFormat, shell: &mut Shell) -> bool {
        let about = widgets::strip(ui, PICTURE.y);
        self.describe(ui, about, shell.catalogue.library());
        let buttons = widgets::strip(ui, BUTTON_HEIGHT);
        ui.add_space(GAP);
        let cells: Vec<_> = widgets::cells(buttons, 3, 1, GAP).collect();
        let pressed = |button: Button, cell: usize| button.small().at(ui, cells[cell]).clicked();
        let drafts = Drafts::new(&*shell.platform.store, format);
        if self.is_discarded {
            widgets::within(ui, buttons, |ui| widgets::note(ui, say!("draft-discarded")));
        } else if self.is_in_doubt {
            self.is_in_doubt = !pressed(Button::new(say!("draft-keep")), 0);
            if pressed(Button::new(say!("draft-for-good")).colour(RED).destructive(), 1) {
                let failure = drafts.discard(&self.stored.name).err();
                self.is_discarded = failure.is_none();
                if let Some(error) = failure {
                    shell.notices.warn(say!("draft-cannot-be-discarded", cause = translate(&error)));
                }
            }
        } else {
            if self.stored.draft.is_err() && pressed(Button::new(say!("draft-save-copy")), 1) {
                match drafts.bytes_of(&self.stored.name) {
                    Ok(bytes) => shell.platform.dialogs.ask(FileRequest::Save { name: "draft.txt".into(), bytes }),
                    Err(error) => shell.notices.warn(say!("draft-cannot-be-read", cause = translate(&error))),
                }
            }
            let opens = pressed(Button::new(say!("common-open")).enabled(self.stored.draft.is_ok()), 0);
            self.is_in_doubt = pressed(Button::new(say!("draft-discard")), 2);
            return opens;
        }
        false
    }

    fn describe(&mut self, ui: &Ui, area: Rect, library: &Library) {
        let (frame, words) = area.split_left_right_at_x(area.left() + PICTURE.x);
        theme::paint_well(ui.painter(), frame);
        if ui.is_rect_visible(frame)
            && let Some(picture) = self.picture.get_or_insert_with(|| picture_of(&self.stored, library, ui.ctx()))
        {
            picture.paint_over(ui.painter(), frame.shrink(EDGE));
        }
        let lines = match &self.stored.draft {
            Ok(draft) => {
                let state = if draft.is_downloaded { say!("draft-downloaded") } else { say!("draft-not-saved") };
                let file = draft.path.as_deref().and_then(|path| path.rsplit(['/', '\\']).next());
                let date = draft.date().unwrap_or_else(|| say!("draft-old"));
                [draft.title.clone(), date, file.map_or(state, |file| say!("draft-changes-to", file = file))]
            }
            Err(cause) => [say!("draft-broken"), crate::words::sentence(cause), String::new()],
        };
        let cells = widgets::cells(words.with_min_x(words.left() + GAP), lines.len(), lines.len(), 0.0);
        for ((line, cell), colour) in lines.iter().zip(cells).zip([TEXT, FAINT, FAINT]) {
            widgets::paint_line(ui.painter(), cell, line, SMALL, colour);
        }
        widgets::describe(ui, area, "about", &lines.join(", "));
    }
}

fn picture_of(stored: &StoredDraft, library: &Library, context: &egui::Context) -> Option<Texture> {
    let level = Work::from_draft(library, stored.draft.as_ref().ok()?, None).ok()?.edited.design().playable().ok()?;
    Some(Texture::new(context, &thumbnail(&level, 512, 128)?))
}
