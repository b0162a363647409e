//! The game itself: the field, the panels round it, and the dialogs over it.

mod actions;
mod banner;
mod controls;
mod field;
mod gestures;
mod hint;
mod lab;
mod layout;
mod marks;
mod menu;
mod minimap;
mod replay_list;
mod result;
mod skills;
mod status;
mod timeline;

use std::rc::Rc;
use std::time::Duration;

use eframe::egui::{self, Ui};
use lemmus_engine::{Event, Replay, Skill};
use lemmus_library::OpenedReplay;

use self::field::Field;
use self::hint::Hinting;
use self::lab::OpenLesson;
use self::layout::Layout;
use self::minimap::Minimap;
use self::skills::SkillPanel;
use self::timeline::TimelineBar;
use super::{Go, Screen};
use crate::bindings::Action;
use crate::play::lab::Inspector;
use crate::play::{Aim, Camera, Session};
use crate::theme::{self, PANEL};
use crate::words::capitalised;
use crate::{Shell, Stage};

pub struct Play {
    stage: Rc<Stage>,
    session: Session,
    /// What the panel's buttons have set. Keys that are held narrow it further.
    aim: Aim,
    field: Field,
    skills: SkillPanel,
    timeline: TimelineBar,
    minimap: Minimap,
    side: Option<Side>,
    inspector: Inspector,
    /// What the player had in hand on opening the inspector.
    skill_put_down: Option<Skill>,
    lesson: Option<OpenLesson>,
    hinting: Option<Hinting>,
    dialog: Option<Dialog>,
    /// Until when a second press sets off the nuke.
    nuke_armed_until: f64,
    is_rewind_pressed: bool,
    is_music_on: bool,
    /// The time of the last repaint, if the game was running then.
    running_since: Option<f64>,
}

/// The panel beside the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Side {
    ReplayList,
    Inspector,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Dialog {
    Menu,
    /// The result, asked for before play has ended.
    Result,
}

impl Play {
    pub fn new(stage: Rc<Stage>) -> Self {
        Self::of(Session::new(stage.start.clone()), stage)
    }

    pub fn watching(stage: Rc<Stage>, replay: Replay) -> Self {
        Self::of(Session::watch(stage.start.clone(), replay), stage)
    }

    /// Watches a replay that brings its own level and rules. If that fails, the player has been told why.
    pub fn opening(opened: OpenedReplay, shell: &mut Shell) -> Option<Self> {
        opened.warnings.iter().for_each(|warning| shell.notices.warn(capitalised(warning)));
        Some(Self::watching(shell.stage_of(opened.level, None)?, opened.replay))
    }

    pub fn of(session: Session, stage: Rc<Stage>) -> Self {
        let game = &stage.start;
        let skill = game.panel().skills().iter().copied().find(|&skill| !game.stock(skill).is_empty());
        Self {
            session,
            aim: Aim { skill, ..Aim::default() },
            field: Field::new(stage.camera()),
            skills: SkillPanel::default(),
            timeline: TimelineBar::default(),
            minimap: Minimap::default(),
            side: None,
            inspector: Inspector::default(),
            skill_put_down: None,
            lesson: None,
            hinting: None,
            dialog: None,
            nuke_armed_until: f64::NEG_INFINITY,
            is_rewind_pressed: false,
            is_music_on: false,
            running_since: None,
            stage,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn camera(&self) -> &Camera {
        &self.field.camera
    }

    pub fn inspector(&self) -> &Inspector {
        &self.inspector
    }

    /// A classic game has none, but a lesson is all aids.
    fn has_aids(&self, shell: &Shell) -> bool {
        !shell.settings.value.classic || self.lesson.is_some()
    }

    /// Takes up a changed level file, and replays the commands so far on it.
    fn reload_if_changed(&mut self, shell: &mut Shell) {
        let Some(stage) = shell.reloaded(&self.stage) else { return };
        self.leave(shell);
        let mut reloaded = Self::of(self.session.on_level(stage.start.clone()), stage);
        if reloaded.session.game().terrain().topology() == self.session.game().terrain().topology() {
            reloaded.field.camera = self.field.camera;
        }
        (reloaded.field.shows_physics, reloaded.field.shows_ruler) = (self.field.shows_physics, self.field.shows_ruler);
        self.inspector.picked().into_iter().for_each(|id| reloaded.inspector.pick(id));
        let Self { aim, side, skill_put_down, is_music_on, .. } = *self;
        *self = Self { aim, side, skill_put_down, is_music_on, ..reloaded };
    }

    fn open_dialog(&self) -> Option<Dialog> {
        let is_busy = self.timeline.is_dragged() || self.is_inspecting() || self.hinting.is_some();
        let has_ended = self.session.game().is_over() && !is_busy;
        self.dialog.or(has_ended.then_some(Dialog::Result))
    }

    fn pass_time(&mut self, context: &egui::Context) {
        if let Some(since) = self.running_since.filter(|_| self.is_running()) {
            self.session.pass_time(Duration::from_secs_f64((context.time() - since).max(0.0)));
        }
    }

    fn is_running(&self) -> bool {
        self.dialog.is_none() && !self.timeline.is_dragged() && self.session.next_frame_in().is_some()
    }

    /// Sleeps until the next frame is due, or for good if none is.
    fn schedule(&mut self, context: &egui::Context) {
        let wait = self.session.next_frame_in().filter(|_| self.is_running());
        self.running_since = wait.map(|_| context.time());
        if let Some(wait) = wait {
            super::wake_after(context, wait);
        }
    }

    fn show_panels(&mut self, ui: &mut Ui, shell: &Shell, layout: &Layout, aim: Aim) -> Vec<Action> {
        for bar in [layout.top_bar, layout.bottom_bar] {
            ui.painter().rect_filled(bar, 0.0, PANEL);
            ui.painter().rect_filled(bar.with_max_y(bar.top() + theme::EDGE), 0.0, theme::lighter(PANEL));
        }
        let mut actions = self.show_controls(ui, shell, layout, aim);
        let (keys, has_aids) = (&shell.settings.value.keys, self.has_aids(shell));
        if self.lesson.is_some() {
            status::paint_title(ui, layout.status, self.stage.title());
        } else {
            let is_armed = self.is_nuke_armed(ui.ctx());
            let panel = skills::State { game: self.session.game(), art: &self.stage.art, chosen: aim.skill, is_armed };
            actions.extend(self.skills.show(ui, layout, keys, &panel));
            status::show(ui, layout.status, self.stage.title(), &self.session);
            self.minimap.show(ui, layout.minimap, &self.stage.art, &self.session, &mut self.field.camera);
        }
        match self.side.zip(layout.side) {
            Some((Side::ReplayList, area)) => replay_list::show(ui, area, &mut self.session),
            Some((Side::Inspector, area)) => actions.extend(self.show_inspector(ui, area, keys)),
            None => {}
        }
        self.timeline.show(ui, layout.timeline, &mut self.session, has_aids);
        actions
    }

    fn sound(&mut self, shell: &mut Shell) {
        let events = self.session.take_events();
        // A game that was wound past the music's cue has music too.
        self.is_music_on |= events.contains(&Event::MusicStarts) || self.session.game().status().released > 0;
        shell.platform.speaker().play_events(&events);
        shell.tune = (self.is_music_on && self.is_running() && self.lesson.is_none()).then(|| self.stage.tune());
    }
}

impl Screen for Play {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        let context = ui.ctx().clone();
        self.reload_if_changed(shell);
        let has_aids = self.has_aids(shell);
        if !has_aids {
            self.put_aids_away();
        }
        let layout = Layout::new(ui.max_rect(), self.side.is_some(), self.lesson.is_some());
        self.field.camera.place(layout.field, ui.pixels_per_point());
        let (frame, side) = (self.session.frame(), self.side);

        // Input comes before time passes, so that a click means the frame that the player saw.
        let dialog = self.open_dialog();
        let mut go = self.follow_keys(&context, shell, dialog);
        let aim = self.narrowed_aim(&context, shell);
        if dialog.is_none() {
            self.field.follow_pointer(ui, &shell.settings.value, &mut self.session, aim);
        }
        self.pass_time(&context);
        self.field.take_chosen().into_iter().for_each(|lemming| self.inspector.pick(lemming));
        if self.is_inspecting() {
            self.inspector.catch_up(&mut self.session);
        }
        if self.lesson.is_some() && self.session.frame() != frame {
            self.look_at_picked();
        }

        let stamp = self.session.stamp();
        let inspector = self.is_inspecting().then_some(&self.inspector);
        self.field.paint(ui, &self.stage.art, &self.session, aim, has_aids, inspector);
        for action in self.show_panels(ui, shell, &layout, aim) {
            go = go.or(self.perform(action, &context, shell));
            context.request_repaint();
        }
        go = go.or(self.show_lesson(ui, &layout, shell));
        go = match self.open_dialog() {
            Some(Dialog::Menu) => go.or(self.show_menu(ui, shell)),
            Some(Dialog::Result) => go.or(self.show_result(ui, shell)),
            None => {
                self.show_banner(ui, layout.field, shell);
                self.show_hint(ui, layout.field, shell);
                go
            }
        };
        if self.session.stamp() != stamp || self.side != side {
            context.request_repaint();
        }

        if let Some(win) = self.session.take_win() {
            crate::records::keep_win(shell, &self.stage, &win);
        }
        self.sound(shell);
        self.schedule(&context);
        go
    }

    fn leave(&mut self, shell: &mut Shell) {
        (self.running_since, self.hinting) = (None, None);
        if let Some(win) = self.session.take_last_win() {
            crate::records::keep_win(shell, &self.stage, &win);
        }
    }
}
