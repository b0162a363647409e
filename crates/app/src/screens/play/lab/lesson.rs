//! A lesson on the play screen: its words and switches take the place of the skills.

use std::rc::Rc;

use eframe::egui::{Rect, Ui, vec2};
use lemmus_engine::{Frame, LemmingId};

use crate::Shell;
use crate::play::Session;
use crate::play::lab::{LESSONS, Switch};
use crate::screens::Go;
use crate::screens::play::layout::{Layout, SPACING};
use crate::screens::play::{Play, Side};
use crate::theme::{self, Button, GAP, SMALL, TEXT, icons, widgets};

const ARROW_WIDTH: f32 = 44.0;

#[derive(Clone)]
pub struct OpenLesson {
    /// In [`LESSONS`].
    index: usize,
    switched_on: Vec<Switch>,
}

impl Play {
    /// Opens one of [`LESSONS`] at its moment. If that fails, the player has been told why.
    pub fn lesson(index: usize, shell: &mut Shell) -> Option<Self> {
        Self::in_lesson(OpenLesson { index, switched_on: Vec::new() }, LESSONS[index].moment, shell)
    }

    fn in_lesson(open: OpenLesson, frame: Frame, shell: &mut Shell) -> Option<Self> {
        let lesson = &LESSONS[open.index];
        let stage = lesson.stage(shell.catalogue.library(), &open.switched_on);
        let stage = Rc::new(stage.map_err(|problem| shell.notices.warn(problem)).ok()?);
        let mut session = Session::new(stage.start.clone());
        session.seek(frame);
        session.set_paused(true);
        let mut play = Self { lesson: Some(open), side: Some(Side::Inspector), ..Self::of(session, stage) };
        play.field.camera = play.field.camera.close_to(lesson.view.0, lesson.view.1);
        play.field.shows_physics = true;
        Some(play)
    }

    /// Plays the lesson again with a switch thrown, to the same frame and with an eye on the same creature.
    fn throw(&mut self, switch: Switch, mut open: OpenLesson, shell: &mut Shell) {
        if open.switched_on.extract_if(.., |on| *on == switch).count() == 0 {
            open.switched_on.push(switch);
        }
        let Some(mut play) = Self::in_lesson(open, self.session.frame(), shell) else { return };
        (play.field.camera, play.field.shows_physics) = (self.field.camera, self.field.shows_physics);
        play.session.set_paused(self.session.is_paused());
        let last = self.session.game().status().total as u16 - 1;
        let renumbered = |id: LemmingId| if switch == Switch::SwapOrder { LemmingId(last - id.0) } else { id };
        self.inspector.picked().into_iter().for_each(|id| play.inspector.pick(renumbered(id)));
        *self = play;
    }

    pub(in crate::screens::play) fn show_lesson(
        &mut self,
        ui: &mut Ui,
        layout: &Layout,
        shell: &mut Shell,
    ) -> Option<Go> {
        let open = self.lesson.clone()?;
        let lesson = &LESSONS[open.index];
        theme::paint_well(ui.painter(), layout.skills);
        widgets::within(ui, layout.skills.shrink2(vec2(GAP, SPACING / 2.0)), |ui| {
            let words = widgets::scrolling(lesson.title).min_scrolled_height(0.0);
            words.show(ui, |ui| widgets::text(ui, lesson.explanation, SMALL, TEXT));
        });

        let (switches, steps, has_words) = split(layout.minimap, lesson.switches.is_empty());
        for (rect, &switch) in widgets::cells(switches, lesson.switches.len(), 1, SPACING).zip(lesson.switches) {
            let button = Button::new(switch.name()).small().selected(open.switched_on.contains(&switch));
            if button.unfocusable().at(ui, rect).clicked() {
                self.throw(switch, open.clone(), shell);
                ui.ctx().request_repaint();
            }
        }
        let rows = if steps.height() > 2.0 * ARROW_WIDTH { 2 } else { 1 };
        let [physics, next] = [0, 1].map(|cell| widgets::cells(steps, 2, rows, SPACING).nth(cell).unwrap_or(steps));
        let button = |icon, name| if has_words { Button::new(name).small() } else { Button::icon(icon, name) };
        let physics =
            button(icons::EYE, "Clear physics").selected(self.field.shows_physics).unfocusable().at(ui, physics);
        self.field.shows_physics ^= physics.clicked();
        if !button(icons::RIGHT, "Next lesson").unfocusable().at(ui, next).clicked() {
            return None;
        }
        let can_open = |index: &usize| LESSONS[*index].stage(shell.catalogue.library(), &[]).is_ok();
        let next = Some(open.index + 1).filter(|&index| index < LESSONS.len()).filter(can_open);
        Some(next.and_then(|index| Self::lesson(index, shell)).map_or(Go::Back, Go::on))
    }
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
