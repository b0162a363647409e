//! The list of the lab's lessons.

use std::rc::Rc;

use eframe::egui::{Color32, Rect, Ui, vec2};
use lemmus_engine::{Game, Playback, Point, Replay};
use lemmus_library::Library;
use lemmus_play::lab::LESSONS;
use lemmus_render::{Art, Picture, View};
use lemmus_words::say;

use super::open_lesson::OpenLesson;
use crate::screen::{Go, Route, Screen, Whereabouts};
use crate::texture::{Texture, draw_game};
use crate::theme::{BODY, Button, EDGE, FAINT, GAP, GOLD, PANEL, Page, SMALL, TEXT, WELL, widgets};
use crate::{Shell, Stage, staging, words};

/// The built-in level that is won by what "Over the Crater" shows.
const PUZZLE: &str = "lemmus/encore/1";
const NARROWEST_CARD: f32 = 340.0;
/// In map pixels.
const PICTURE: Point = Point::new(40, 36);

#[derive(Default)]
pub struct Lessons {
    /// Made when they first show. The puzzle's is last.
    cards: Vec<LessonCard>,
    last_opened: usize,
}

struct LessonCard {
    title: String,
    summary: String,
    /// `None` if it cannot be opened.
    picture: Option<Texture>,
}

impl Screen for Lessons {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        let page = Page::show(ui, say!("lessons-heading"), 1240.0);
        if self.cards.is_empty() {
            self.cards = (0..LESSONS.len()).map(|index| LessonCard::of(index, ui, shell.catalogue.library())).collect();
            self.cards.extend(puzzle(shell).map(|stage| LessonCard::of_puzzle(&stage, ui)));
        }
        let chosen = widgets::list(ui, shell.notices.room_above(page.body), "lessons", |ui| self.show_cards(ui));
        let Some(index) = chosen else { return page.wants_back.then_some(Go::Back) };
        self.last_opened = index;
        if index < LESSONS.len() {
            Some(Go::into(Route::Lesson(index)))
        } else {
            puzzle(shell).map(|stage| Go::into(Route::Briefing(stage)))
        }
    }

    /// A game may be added meanwhile.
    fn leave(&mut self, _shell: &mut Shell) {
        self.cards.clear();
    }

    fn place(&self) -> Option<Whereabouts> {
        Some(Whereabouts::Lessons)
    }
}

impl Lessons {
    fn show_cards(&self, ui: &mut Ui) -> Option<usize> {
        widgets::note(ui, say!("lessons-introduction"));
        let columns = ((ui.available_width() / NARROWEST_CARD) as usize).clamp(1, 3);
        let height = if columns == 3 { 158.0 } else { 86.0 };
        let mut chosen = None;
        for (row, cards) in self.cards.chunks(columns).enumerate() {
            let area = widgets::strip(ui, height);
            for ((index, rect), card) in (row * columns..).zip(widgets::cells(area, columns, 1, GAP)).zip(cards) {
                let button = Button::blank(&card.title).colour(PANEL).focused_at_first(index == self.last_opened);
                chosen = chosen.or(button.enabled(card.picture.is_some()).at(ui, rect).clicked().then_some(index));
                card.paint(ui, rect);
            }
        }
        chosen
    }
}

impl LessonCard {
    fn of(index: usize, ui: &Ui, library: &Library) -> Self {
        let lesson = &LESSONS[index];
        let picture = OpenLesson::new(index).stage(library).ok().map(|stage| {
            let mut playback = Playback::new(stage.start.clone());
            while playback.game().frame() < lesson.moment {
                playback.advance(&Replay::default(), &mut Vec::new());
            }
            close_up(ui, playback.game(), &stage.art, lesson.view.0)
        });
        let summary = if picture.is_some() { words::of_lesson(lesson, "summary") } else { say!("lessons-needs-lix") };
        Self { title: words::of_lesson(lesson, "title"), summary, picture }
    }

    fn of_puzzle(stage: &Stage, ui: &Ui) -> Self {
        let centre = stage.level.start_view.unwrap_or_default().offset(-10, -40);
        let picture = Some(close_up(ui, &stage.start, &stage.art, centre));
        Self { title: words::level_title(&stage.level.entry), summary: say!("lessons-puzzle"), picture }
    }

    fn paint(&self, ui: &Ui, rect: Rect) {
        let (painter, inside) = (ui.painter(), rect.shrink(3.0 * EDGE).with_max_y(rect.bottom() - 4.0 * EDGE));
        let scale = (inside.height() / PICTURE.y as f32).floor();
        let size = vec2(PICTURE.x as f32, PICTURE.y as f32) * scale;
        let (picture, words) =
            (Rect::from_min_size(inside.min.round(), size), inside.with_min_x(inside.left() + size.x));
        match &self.picture {
            Some(texture) => texture.paint(painter, picture, Color32::WHITE),
            None => _ = painter.rect_filled(picture, 0.0, WELL),
        }
        let words = words.with_min_x(words.left() + 1.5 * GAP);
        let (title, summary) = words.split_top_bottom_at_y(words.top() + 32.0);
        let (bright, plain) = if self.picture.is_some() { (GOLD, TEXT) } else { (FAINT, FAINT) };
        widgets::paint_line(painter, title, &self.title, BODY, bright);
        painter.galley(summary.min, painter.layout(self.summary.clone(), SMALL, plain, summary.width()), plain);
    }
}

/// It is built in, so it is there even when the game was opened on other data.
fn puzzle(shell: &mut Shell) -> Option<Rc<Stage>> {
    let library = Library::built_in(shell.catalogue.library().lineages().clone());
    let level = library.find(PUZZLE).and_then(|entry| library.load(&entry));
    staging::stage_of(shell, level.ok()?, None)
}

fn close_up(ui: &Ui, game: &Game, art: &Art, centre: Point) -> Texture {
    let area = lemmus_engine::Rect::new(centre.x - PICTURE.x / 2, centre.y - PICTURE.y / 2, PICTURE.x, PICTURE.y);
    let mut picture = Picture::default();
    draw_game(game, art, &View::of(area), &mut picture);
    Texture::new(ui.ctx(), &picture)
}
