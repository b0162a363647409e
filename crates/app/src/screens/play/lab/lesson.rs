//! A lesson on the play screen: its words and switches take the place of the skills.

use eframe::egui::{Rect, Ui, vec2};
use lemmus_engine::ActionKind;
use lemmus_library::{Error, Library};
use lemmus_play::lab::{LESSONS, Lesson, Switch, SwitchEffect};
use lemmus_play::{Intent, Playthrough};

use crate::Stage;
use crate::screens::play::layout::{Layout, SPACING};
use crate::screens::play::wish::Wish;
use crate::theme::{self, Button, GAP, SMALL, TEXT, icons, widgets};

const ARROW_WIDTH: f32 = 44.0;

pub struct OpenLesson {
    /// In [`LESSONS`].
    index: usize,
    switched_on: Vec<Switch>,
}

impl OpenLesson {
    pub fn new(index: usize) -> Self {
        Self { index, switched_on: Vec::new() }
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.index]
    }

    pub fn next(&self) -> Option<Self> {
        (self.index + 1 < LESSONS.len()).then(|| Self::new(self.index + 1))
    }

    pub fn throw(&mut self, switch: Switch) {
        if self.switched_on.contains(&switch) {
            self.switched_on.retain(|&other| other != switch);
        } else {
            self.switched_on.push(switch);
        }
    }

    /// Fails if the level needs the tiles of a game that the library lacks.
    pub fn stage(&self, library: &Library) -> Result<Stage, Error> {
        let (lesson, mut apart) = (self.lesson(), library.apart());
        apart.add_bytes(lesson.file_name(), lesson.level_text(&self.switched_on).into_bytes())?;
        let mut stage = Stage::new(library.load(&apart.find(lesson.title)?)?)?;
        if self.switched_on.iter().any(|switch| switch.effect == SwitchEffect::LopsidedArt) {
            make_walker_lopsided(&mut stage, lesson);
        }
        Ok(stage)
    }
}

/// The lesson's own walker tells which of the pictures are a walker's.
fn make_walker_lopsided(stage: &mut Stage, lesson: &Lesson) {
    let scene = Playthrough::lesson(stage.start.clone(), lesson.moment);
    if let Some(walker) = scene.game().lemmings().find(|lemming| lemming.action.kind == ActionKind::Walking) {
        let pictures = &mut stage.art.lemmings.actions[usize::from(walker.action.number)];
        pictures.right = pictures.left.iter().map(|sprite| sprite.mirrored(2)).collect();
    }
}

pub(in crate::screens::play) fn show(
    ui: &mut Ui,
    layout: &Layout,
    open: &OpenLesson,
    playthrough: &Playthrough,
) -> Vec<Wish> {
    let (lesson, mut wishes) = (open.lesson(), Vec::new());
    theme::paint_well(ui.painter(), layout.skills);
    widgets::within(ui, layout.skills.shrink2(vec2(GAP, SPACING / 2.0)), |ui| {
        let words = widgets::scrolling(lesson.title).min_scrolled_height(0.0);
        words.show(ui, |ui| widgets::text(ui, lesson.explanation, SMALL, TEXT));
    });

    let (switches, steps, has_words) = split(layout.minimap, lesson.switches.is_empty());
    for (rect, &switch) in widgets::cells(switches, lesson.switches.len(), 1, SPACING).zip(lesson.switches) {
        let button = Button::new(switch.name).small().selected(open.switched_on.contains(&switch));
        if button.unfocusable().at(ui, rect).clicked() {
            wishes.push(Wish::Throw(switch));
        }
    }
    let rows = if steps.height() > 2.0 * ARROW_WIDTH { 2 } else { 1 };
    let [physics, next] = [0, 1].map(|cell| widgets::cells(steps, 2, rows, SPACING).nth(cell).unwrap_or(steps));
    let button = |icon, name| if has_words { Button::new(name).small() } else { Button::icon(icon, name) };
    if button(icons::EYE, "Clear physics").selected(playthrough.shows_physics()).unfocusable().at(ui, physics).clicked()
    {
        wishes.push(Wish::Intent(Intent::TogglePhysics));
    }
    if button(icons::RIGHT, "Next lesson").unfocusable().at(ui, next).clicked() {
        wishes.push(Wish::NextLesson);
    }
    wishes
}

/// The switches' room, that of the other two buttons, and whether those have space for words.
fn split(area: Rect, lacks_switches: bool) -> (Rect, Rect, bool) {
    if lacks_switches {
        (area, area, true)
    } else if area.height() > 2.0 * ARROW_WIDTH {
        let (top, bottom) = area.split_top_bottom_at_fraction(0.5);
        (top.with_max_y(top.bottom() - SPACING / 2.0), bottom.with_min_y(bottom.top() + SPACING / 2.0), true)
    } else {
        let (left, right) = area.split_left_right_at_x(area.right() - 2.0 * ARROW_WIDTH - SPACING);
        (left.with_max_x(left.right() - SPACING), right, false)
    }
}
