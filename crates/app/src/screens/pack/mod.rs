//! Arranging a pack, seeing which of its levels are solved, and publishing it. All that it shows is a [`PackDraft`].

mod keeping;
mod list;
mod publishing;

use std::sync::Arc;

use eframe::egui::{self, Key, Rect, Ui, vec2};
use lemmus_audio::Sounds;
use lemmus_library::{Error, Files};
use lemmus_pack::{Finding, PackDraft, PackEdit, PackFolder, PackTrial, Verdict, Verdicts};
use lemmus_words::{say, translate};

use self::keeping::ManifestSaver;
use self::list::{LevelRows, PackView, text_field};
use self::publishing::Publishing;
use crate::backlog::Backlog;
use crate::screen::{Go, Route, Screen};
use crate::shell::OrWarn;
use crate::theme::{BUTTON_HEIGHT, Button, FAINT, GAP, GOLD, GREEN, Page, RED, SKY, SMALL, TEXT, icons, widgets};
use crate::{Shell, staging};

const PUBLISH_WIDTH: f32 = 120.0;
const LABEL_WIDTH: f32 = 72.0;
const MOST_PROBLEMS_SHOWN: usize = 5;

pub struct PackScreen {
    folder: Arc<PackFolder>,
    draft: PackDraft,
    verdicts: Verdicts,
    check: Backlog<PackTrial, Finding>,
    saver: ManifestSaver,
    rows: LevelRows,
    publishing: Option<Publishing>,
    /// Another screen has been over it, and may have changed a level or saved a solution.
    was_left: bool,
}

impl PackScreen {
    pub fn open(files: &Files, shell: &Shell) -> Result<Self, Error> {
        let folder = Arc::new(PackFolder::open(shell.catalogue.library(), files)?);
        let (draft, checked) = (PackDraft::new(folder.manifest(), folder.names()), folder.clone());
        let run = move |trials: Vec<PackTrial>| trials.iter().filter_map(|trial| trial.run(&checked)).collect();
        Ok(Self {
            check: Backlog::new(PackTrial::all_of(&folder), run),
            saver: ManifestSaver::new(&folder, draft.manifest(), shell),
            folder,
            draft,
            verdicts: Verdicts::default(),
            rows: LevelRows::default(),
            publishing: None,
            was_left: false,
        })
    }

    /// Changes that could not be saved are not thrown away for this.
    fn read_again(&mut self, shell: &mut Shell) {
        if std::mem::take(&mut self.was_left) && self.folder.is_on_disk() && self.saver.has(&self.draft.manifest()) {
            match Self::open(self.folder.files(), shell) {
                Ok(fresh) => *self = Self { rows: std::mem::take(&mut self.rows), ..fresh },
                Err(problem) => shell.notices.warn(problem),
            }
        }
    }

    fn edit(&mut self, edit: PackEdit, context: &egui::Context, shell: &Shell) {
        self.draft.edit(edit);
        self.saver.note_change(context, &self.folder, shell);
        context.request_repaint();
    }

    fn show_heading(&self, ui: &mut Ui) -> Option<PackEdit> {
        let rows = if widgets::is_narrow(ui) { 2 } else { 1 };
        let area = widgets::strip(ui, rows as f32 * (BUTTON_HEIGHT + GAP) - GAP);
        let (cells, manifest): (Vec<_>, _) = (widgets::cells(area, 2, rows, GAP).collect(), self.draft.as_typed());
        let mut field = |cell: Rect, label: String, text| {
            let (name, field) = cell.split_left_right_at_x(cell.left() + LABEL_WIDTH);
            widgets::paint_line(ui.painter(), name.shrink2(vec2(GAP, 0.0)), &label, SMALL, FAINT);
            text_field(ui, field, &label, text, TEXT)
        };
        let title = field(cells[0], say!("pack-title"), &manifest.title).map(PackEdit::SetTitle);
        let author = field(cells[1], say!("pack-author"), &manifest.author).map(PackEdit::SetAuthor);

        let names: Vec<_> = manifest.ranks.iter().flat_map(|rank| &rank.levels).collect();
        let verdicts = names.iter().filter_map(|name| self.verdicts.of(self.folder.level(name)?));
        let solved = verdicts.filter(|verdict| verdict.is_settled()).count();
        let colour = if solved == names.len() { GREEN } else { GOLD };
        widgets::text(ui, say!("pack-solved", solved = solved, count = names.len()), SMALL, colour);
        if self.check.is_done() {
            widgets::progress_bar(ui, solved as f32 / names.len().max(1) as f32, GREEN);
        } else {
            widgets::progress_bar(ui, self.check.share_done(), SKY);
        }
        widgets::note(
            ui,
            if self.folder.is_on_disk() { say!("pack-kept-in-folder") } else { say!("pack-kept-in-copy") },
        );
        for problem in self.folder.library().problems().iter().take(MOST_PROBLEMS_SHOWN) {
            widgets::text(ui, translate(problem), SMALL, RED);
        }
        title.or(author)
    }

    /// The buttons for the level that is chosen.
    fn show_tools(&mut self, ui: &Ui, area: Rect, shell: &mut Shell) -> Option<Go> {
        let (is_chosen, level) = (self.rows.chosen.is_some(), self.rows.chosen.clone().unwrap_or_default());
        let last = self.draft.as_typed().ranks.len() - 1;
        let in_or_out = match self.draft.place_of(&level) {
            None if is_chosen => {
                (say!("pack-put-in"), PackEdit::Put { level: level.clone(), rank: last, place: usize::MAX })
            }
            _ => (say!("pack-leave-out"), PackEdit::LeaveOut(level.clone())),
        };
        let (moves, others) = area.split_left_right_at_fraction(0.4);
        let cells =
            widgets::cells(moves, 2, 1, GAP).chain(widgets::cells(others.with_min_x(others.left() + GAP), 2, 1, GAP));
        let cells: Vec<_> = cells.collect();
        let buttons = [
            (Button::icon(icons::UP, say!("pack-move-up")), PackEdit::Raise(level.clone())),
            (Button::icon(icons::DOWN, say!("pack-move-down")), PackEdit::Lower(level.clone())),
            (Button::new(in_or_out.0), in_or_out.1),
        ];
        for ((button, edit), &cell) in buttons.into_iter().zip(&cells) {
            if button.enabled(self.draft.allows(&edit)).at(ui, cell).clicked() {
                self.edit(edit, ui.ctx(), shell);
                self.rows.follows = true;
            }
        }
        let entry = self.folder.level(&level).filter(|it| !matches!(self.verdicts.of(it), Some(Verdict::Broken(_))));
        let is_opened = Button::new(say!("common-open")).enabled(entry.is_some()).at(ui, cells[3]).clicked();
        let level = self.folder.library().load(entry.filter(|_| is_opened)?).or_warn(shell)?;
        staging::stage_of(shell, level, None).map(|stage| Go::into(Route::Briefing(stage)))
    }

    fn show_bar(&mut self, ui: &Ui, bar: Rect, shell: &Shell) {
        let publish = bar.with_min_x(bar.right() - PUBLISH_WIDTH);
        let undo = Rect::from_x_y_ranges(publish.left() - GAP - 56.0..=publish.left() - GAP, bar.y_range());
        let is_typing = ui.ctx().text_edit_focused();
        let by_key =
            !is_typing && self.publishing.is_none() && ui.input(|it| it.modifiers.command && it.key_pressed(Key::Z));
        let button = Button::icon(icons::UNDO, say!("editor-undo")).enabled(self.draft.allows(&PackEdit::Undo));
        if button.at(ui, undo).clicked() || by_key {
            self.edit(PackEdit::Undo, ui.ctx(), shell);
        }
        if Button::new(say!("pack-publish")).colour(GOLD).enabled(self.check.is_done()).at(ui, publish).clicked() {
            self.publishing = Some(Publishing::new(&self.folder, self.draft.manifest(), &self.verdicts));
        }
    }

    fn show_list(&mut self, ui: &mut Ui, area: Rect, shell: &Shell) -> Option<PackEdit> {
        let view = PackView { folder: &self.folder, draft: &self.draft, verdicts: &self.verdicts, shell };
        // What is wrong with the chosen level stands above its buttons.
        let mark = self.rows.chosen.as_ref().map(|name| view.mark_of(name));
        let mut list = area;
        if let Some((detail, colour)) = mark.and_then(|mark| Some((mark.detail?, mark.colour))) {
            let words = ui.painter().layout(detail, SMALL, colour, area.width());
            list.max.y -= words.size().y.min(area.height() / 2.0) + GAP;
            ui.painter_at(area).galley(list.left_bottom() + vec2(0.0, GAP), words, colour);
        }
        let mut rows = std::mem::take(&mut self.rows);
        let edit = widgets::list(ui, list, "pack", |ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            self.show_heading(ui).or(rows.show(ui, &view))
        });
        self.rows = rows;
        edit
    }
}

impl Screen for PackScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        self.read_again(shell);
        self.verdicts.extend(self.check.poll(ui.ctx(), &*shell.platform.workers));
        if self.saver.is_due(ui.ctx()) {
            self.saver.store(&self.folder, self.draft.manifest(), shell);
        }
        let page = Page::show(ui, say!("pack-heading"), 900.0);
        self.show_bar(ui, page.bar, shell);
        let (list, tools) = page.body.split_top_bottom_at_y(page.body.bottom() - BUTTON_HEIGHT);
        let list = shell.notices.room_above(list.with_max_y(list.bottom() - GAP));
        if let Some(edit) = self.show_list(ui, list, shell) {
            self.edit(edit, ui.ctx(), shell);
        }
        let go = self.show_tools(ui, tools, shell);
        if let Some(publishing) = &mut self.publishing {
            let stays = publishing.show(ui, &self.folder, &self.verdicts, shell) && !page.wants_back;
            self.publishing.take_if(|_| !stays);
            return None;
        }
        go.or(page.wants_back.then_some(Go::Back))
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.was_left = true;
        self.saver.store(&self.folder, self.draft.manifest(), shell);
        self.saver.tell_catalogue(shell).or_warn(shell);
    }

    fn tune(&self) -> Option<Sounds> {
        Some(Sounds::MENU)
    }
}
