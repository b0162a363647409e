//! The game itself: the field, the panels round it, and the dialogs over it.
//!
//! All that they show is a [`Playthrough`]. They draw it, and say what the player wishes.

mod banner;
mod calm;
mod chat;
mod controls;
mod crosshair;
mod field;
mod gestures;
mod hint;
mod keyboard;
mod lab;
mod layout;
mod marks;
mod match_play;
mod menu;
mod minimap;
mod prompt;
mod rate;
mod replay_list;
mod result;
mod scoreboard;
mod searches;
mod signs;
mod skills;
mod sound;
mod standings;
mod status;
mod timeline;
mod wish;

use std::rc::Rc;
use std::time::Duration;

use eframe::egui::{self, Ui};
use lemmus_audio::{Cue, Sounds};
use lemmus_engine::{LemmingId, PlayerId};
use lemmus_library::records::Winner;
use lemmus_play::coach::{Coach, Pupil};
use lemmus_play::hint::{HintStep, Tip};
use lemmus_play::job::NEWS_INTERVAL;
use lemmus_play::lab::{Inspector, Switch, SwitchEffect, Until};
use lemmus_play::{Intent, MatchLink, News, Playthrough, Session, SidePanel};
use lemmus_words::say;

use self::controls::Controls;
use self::field::PlayField;
use self::keyboard::PlayDialog;
use self::layout::{LayoutNeeds, PlayLayout};
use self::match_play::MatchPlay;
use self::minimap::Minimap;
use self::prompt::ScreenPlaces;
use self::result::Ending;
use self::searches::StageSearches;
use self::skills::SkillPanel;
use self::sound::PlaySound;
use self::timeline::TimelineBar;
use self::wish::{Wish, intent_of};
use super::open_lesson::OpenLesson;
use crate::bindings::KeyAction;
use crate::screen::{Go, Route, Screen, Whereabouts};
use crate::screen_camera::ScreenCamera;
use crate::shell::OrWarn;
use crate::theme::{self, PANEL};
use crate::words::level_title;
use crate::{Shell, Stage, bot_match, open, sharing, staging, wins};

pub struct Play {
    stage: Rc<Stage>,
    /// The level under the rules of the replay that was opened, while the player plays it under those of new play.
    replays_stage: Option<Rc<Stage>>,
    playthrough: Playthrough,
    coach: Coach,
    lesson: Option<OpenLesson>,
    in_match: Option<MatchPlay>,
    field: PlayField,
    controls: Controls,
    skills: SkillPanel,
    timeline: TimelineBar,
    minimap: Minimap,
    /// The one that was asked for. The result also opens by itself when play ends.
    dialog: Option<PlayDialog>,
    ending: Option<Ending>,
    /// Whether the level had been won before the game that is being played, once that has been looked up.
    was_won: Option<bool>,
    sound: PlaySound,
    /// The time of the last repaint, if the game was running then.
    running_since: Option<f64>,
}

impl Play {
    pub fn new(session: Session, stage: Rc<Stage>) -> Self {
        Self {
            field: PlayField::new(stage.camera_for(session.team())),
            playthrough: Playthrough::new(session),
            coach: Coach::default(),
            ending: None,
            was_won: None,
            in_match: None,
            replays_stage: None,
            lesson: None,
            controls: Controls::default(),
            skills: SkillPanel::default(),
            timeline: TimelineBar::default(),
            minimap: Minimap::default(),
            dialog: None,
            sound: PlaySound::default(),
            running_since: None,
            stage,
        }
    }

    pub fn in_match(stage: Rc<Stage>, me: Option<PlayerId>, link: Box<dyn MatchLink>) -> Self {
        Self { in_match: Some(MatchPlay::new(link)), ..Self::new(Session::in_match(stage.start.clone(), me), stage) }
    }

    /// Opens a lesson at its moment. If that fails, the player has been told why.
    pub fn lesson(open: OpenLesson, shell: &mut Shell) -> Option<Self> {
        let stage = open.stage(shell.catalogue.library()).or_warn(shell)?;
        let (lesson, mut play) = (open.lesson(), Self::new(Session::new(stage.start.clone()), Rc::new(stage)));
        play.playthrough = Playthrough::lesson(play.stage.start.clone(), lesson.moment);
        play.field.camera = ScreenCamera(play.field.camera.close_to(lesson.view.0, lesson.view.1));
        play.lesson = Some(open);
        Some(play)
    }

    pub fn playthrough(&self) -> &Playthrough {
        &self.playthrough
    }

    pub fn session(&self) -> &Session {
        self.playthrough.session()
    }

    pub fn camera(&self) -> &ScreenCamera {
        &self.field.camera
    }

    pub fn inspector(&self) -> &Inspector {
        self.playthrough.inspector()
    }

    /// Replays the commands so far on another version of the level.
    fn move_to(&mut self, stage: Rc<Stage>) {
        let has_same_shape = stage.start.terrain().topology() == self.field.camera.topology();
        self.field = PlayField::new(if has_same_shape { self.field.camera } else { stage.camera() });
        (self.skills, self.minimap, self.sound, self.coach, self.was_won) = Default::default();
        self.playthrough.move_to_level(stage.start.clone());
        self.stage = stage;
    }

    /// A replay's rules go with its last command.
    fn take_rules_of_new_play(&mut self, shell: &mut Shell) {
        let (session, level) = (self.session(), &self.stage.level);
        if self.stage.has_other_rules()
            && session.replay().is_empty()
            && session.can_restore_replay()
            && let Ok(level) = level.clone().with_rules(level.entry.rules.clone())
            && let Some(stage) = staging::stage_of(shell, level, self.stage.file.clone())
        {
            self.replays_stage = Some(self.stage.clone());
            self.move_to(stage);
        }
    }

    /// Plays the lesson again with a switch thrown, to the same frame and with an eye on the same creature.
    fn throw(&mut self, switch: Switch, shell: &mut Shell) {
        let Some(open) = &mut self.lesson else { return };
        open.throw(switch);
        match open.stage(shell.catalogue.library()) {
            Ok(stage) => self.move_to(Rc::new(stage)),
            Err(problem) => return shell.notices.warn(problem),
        }
        if let Some(picked) = self.inspector().picked().filter(|_| switch.effect == SwitchEffect::ReverseOrder) {
            self.playthrough.inspect(LemmingId(self.stage.start.status().total as u16 - 1 - picked.0));
        }
    }

    fn open_dialog(&self) -> Option<PlayDialog> {
        let playthrough = &self.playthrough;
        let is_busy = self.timeline.is_dragged() || playthrough.is_inspecting() || playthrough.tip().is_some();
        self.dialog.or((self.has_ended() && !is_busy).then_some(PlayDialog::Result))
    }

    fn has_ended(&self) -> bool {
        self.playthrough.game().is_over() || self.session().live().is_some_and(|live| live.lost().is_some())
    }

    /// Whether other people are playing, for whom nothing waits.
    fn has_people(&self) -> bool {
        self.in_match.as_ref().is_some_and(MatchPlay::has_people)
    }

    /// The wait until the next frame is due, or `None` while nothing moves.
    fn next_frame_in(&self) -> Option<Duration> {
        let waits = (self.dialog.is_some() || self.timeline.is_dragged()) && !self.has_people();
        self.session().next_frame_in().filter(|_| !waits)
    }

    fn layout(&self, ui: &Ui) -> PlayLayout {
        let (has_side, has_hint) = (self.playthrough.panel().is_some(), self.playthrough.tip().is_some());
        let (is_lesson, is_match) = (self.lesson.is_some(), self.in_match.is_some());
        let scoreboard_height = scoreboard::height(self.stage.start.team_count(), ui.max_rect().width());
        PlayLayout::new(ui.max_rect(), LayoutNeeds { has_side, has_hint, is_lesson, is_match, scoreboard_height })
    }

    fn follow_input(&mut self, ui: &Ui, shell: &mut Shell) -> Option<Go> {
        let (context, dialog, mut go) = (ui.ctx(), self.open_dialog(), None);
        self.playthrough.act(keyboard::narrowing(context, &shell.settings.value.keys));
        let keys = shell.settings.value.keys.for_panel(self.stage.start.panel().skills());
        let is_typing = dialog.is_none() && self.in_match.as_ref().is_some_and(|it| it.chat.is_open());
        for action in keyboard::pressed(context, &keys, dialog).into_iter().filter(|_| !is_typing) {
            self.dialog.take_if(|dialog| *dialog == PlayDialog::Result);
            if action == KeyAction::Menu && dialog.is_none() && self.playthrough.tip().is_some() {
                self.playthrough.act(Intent::HintStep(HintStep::Close));
            } else {
                go = go.or(self.perform(action, context));
            }
        }
        let settings = &shell.settings.value;
        let holds_key = self.dialog.is_none() && keyboard::holds_rewind(context, &settings.keys);
        self.playthrough.act(Intent::HoldRewind(holds_key || self.controls.holds_rewind()));
        if dialog.is_none() {
            self.field.glide(context, keyboard::scrolling(context, &settings.keys), &mut self.playthrough);
            self.field.follow_pointer(ui, settings, &mut self.playthrough);
        }
        go
    }

    fn perform(&mut self, action: KeyAction, context: &egui::Context) -> Option<Go> {
        match action {
            KeyAction::ZoomIn | KeyAction::ZoomOut => self.field.step_zoom(action == KeyAction::ZoomIn),
            KeyAction::Menu => self.dialog = self.dialog.xor(Some(PlayDialog::Menu)),
            KeyAction::Help => return Some(Go::into(Route::Help)),
            KeyAction::PreviousSkill | KeyAction::NextSkill => {
                let skill = keyboard::skill_beside(&self.playthrough, action == KeyAction::NextSkill)?;
                self.playthrough.act(Intent::TakeUp(skill));
            }
            KeyAction::Assign
                if self.has_people() && self.playthrough.hand().marked().is_none() && !self.field.has_crosshair() =>
            {
                return self.perform(KeyAction::Chat, context);
            }
            KeyAction::Chat => self.in_match.as_mut().filter(|it| it.has_people())?.chat.toggle(context),
            KeyAction::Nuke if !self.skills.confirms_nuke(context) => {}
            // It lasts for as long as it is held.
            KeyAction::Rewind => {}
            KeyAction::Inspector | KeyAction::UntilChange if self.inspector().picked().is_none() => {
                if let Some(lemming) = self.field.most_central(&self.playthrough) {
                    self.playthrough.inspect(lemming);
                }
                self.playthrough.act(intent_of(action, self.playthrough.game())?);
            }
            _ => self.playthrough.act(intent_of(action, self.playthrough.game())?),
        }
        None
    }

    fn grant(&mut self, wish: Wish, context: &egui::Context, shell: &mut Shell) -> Option<Go> {
        context.request_repaint();
        let (stage, replay) = (self.stage.clone(), self.playthrough.session().replay());
        match wish {
            Wish::Action(action) => return self.perform(action, context),
            Wish::Intent(intent) => self.playthrough.act(intent),
            Wish::Resume(intent) => self.resume(intent),
            Wish::CloseDialog => self.dialog = None,
            Wish::Finish => {
                self.playthrough.act(Intent::Finish);
                self.dialog = Some(PlayDialog::Result);
            }
            Wish::Throw(switch) => self.throw(switch, shell),
            Wish::NextLesson => {
                let next = self.lesson.as_ref()?.next().filter(|next| next.stage(shell.catalogue.library()).is_ok());
                return Some(next.map_or(Go::Back, |next| Go::On(Route::Lesson(next.index()))));
            }
            Wish::NextLevel => {
                let Some(next) = shell.catalogue.after(&stage) else { return Some(Go::Back) };
                return staging::stage(shell, &next).map(|next| Go::On(Route::Briefing(next)));
            }
            Wish::CopyLink => sharing::copy_link(shell, context, &stage, replay),
            Wish::SaveReplay => sharing::offer_replay(shell, &stage, replay),
            Wish::SaveVideo => return Some(Go::into(Route::Video(stage, replay.clone()))),
            Wish::Improve => return Some(Go::into(Route::LevelRecords(stage, Some(replay.clone())))),
            Wish::Edit => return open::editor_of(&stage, shell).map(Go::into),
            Wish::Rematch => return bot_match::route(shell, &stage.level).map(Go::On),
            Wish::WatchAgain if self.in_match.is_some() => return Some(Go::On(Route::watching(stage, replay.clone()))),
            Wish::WatchAgain => self.resume(Intent::WatchAgain),
            Wish::Open(route) => return Some(Go::into(route)),
            Wish::Leave => return Some(Go::Back),
        }
        None
    }

    fn resume(&mut self, intent: Intent) {
        if let Some(stage) = self.replays_stage.take_if(|_| intent == Intent::RestoreReplay) {
            self.move_to(stage);
        }
        self.playthrough.act(intent);
        self.dialog = None;
    }

    fn update(&mut self, context: &egui::Context, shell: &mut Shell) {
        let since = self.running_since.filter(|_| self.next_frame_in().is_some());
        let elapsed = Duration::from_secs_f64(since.map_or(0.0, |since| (context.time() - since).max(0.0)));
        self.playthrough.update(elapsed, &mut StageSearches { shell, stage: &self.stage });
        if self.lesson.is_none() && self.stage.playtest.is_none() {
            let (levels_won, view) = (shell.records.progress().of(Winner::Player).len(), self.field.camera.visible());
            let mut pupil = Pupil { learned: &mut shell.learned.value.topics, levels_won, view };
            self.coach.update(&self.playthrough, &mut pupil, elapsed);
        }
        if let Some(in_match) = &mut self.in_match {
            self.playthrough.exchange(&mut *in_match.link);
            in_match.context.get_or_insert_with(|| context.clone());
        }
        if self.has_ended() {
            self.save_match(shell);
        }
    }

    fn save_match(&mut self, shell: &mut Shell) {
        if let Some(in_match) = &mut self.in_match {
            in_match.save(shell, &self.stage, self.playthrough.session());
        }
    }

    fn take_news(&mut self, shell: &mut Shell) {
        for news in self.playthrough.take_news() {
            match news {
                News::LookAt(point) => self.field.camera.keep_in_view(point),
                News::TookUp { is_used_up } => self.sound.add(Cue::SkillChosen { is_used_up }),
                News::Assigned => self.sound.add(Cue::Clicked),
                News::Refused(skill, refusal) => self.sound.add(Cue::Refused(skill, refusal)),
                News::NeverComes(until) => {
                    let minutes = Inspector::PATIENCE_MINUTES;
                    shell.notices.tell(match until {
                        Until::ItChanges => say!("play-never-changes", minutes = minutes),
                        Until::AnyoneDies => say!("play-nobody-dies", minutes = minutes),
                    });
                }
            }
        }
    }

    fn show_panels(&mut self, ui: &mut Ui, layout: &PlayLayout, shell: &Shell) -> Vec<Wish> {
        for bar in [layout.top_bar, layout.bottom_bar] {
            ui.painter().rect_filled(bar, 0.0, PANEL);
            ui.painter().rect_filled(bar.with_max_y(bar.top() + theme::EDGE), 0.0, theme::lighter(PANEL));
        }
        let (keys, stage, playthrough) = (&shell.settings.value.keys, &self.stage, &self.playthrough);
        let chat = self.in_match.as_ref().filter(|it| it.has_people()).map(|it| it.chat.is_open());
        let mut wishes = self.controls.show(ui, layout, keys, playthrough, chat);
        wishes.extend(scoreboard::show(ui, layout.scoreboard, playthrough.session()).map(Wish::Intent));
        if let Some(lesson) = &self.lesson {
            status::paint_title(ui, layout.status, &level_title(&stage.level.entry));
            wishes.extend(lab::lesson::show(ui, layout, lesson, playthrough));
        } else {
            wishes.extend(self.skills.show(ui, layout, keys, &stage.art, playthrough).into_iter().map(Wish::Action));
            status::show(ui, layout.status, &level_title(&stage.level.entry), playthrough.session());
            let (camera, has_signs) = (&mut self.field.camera, shell.settings.value.signs);
            self.minimap.show(ui, layout.minimap, &stage.art, playthrough.game(), camera, has_signs);
        }
        wishes.extend(match playthrough.panel().zip(layout.side) {
            Some((SidePanel::ReplayList, area)) => replay_list::show(ui, area, playthrough).map(Wish::Intent),
            Some((SidePanel::Inspector, area)) => lab::panel::show(ui, area, keys, playthrough),
            None => None,
        });
        if layout.timeline.is_positive() {
            wishes.extend(self.timeline.show(ui, layout.timeline, playthrough).map(Wish::Intent));
        }
        wishes
    }

    fn show_overlays(&mut self, ui: &mut Ui, layout: &PlayLayout, shell: &mut Shell) -> Option<Wish> {
        match self.open_dialog() {
            Some(PlayDialog::Menu) if self.in_match.is_some() => {
                menu::show_in_match(ui, &self.stage, self.has_people() && !self.has_ended())
            }
            Some(PlayDialog::Result) if self.in_match.is_some() || self.stage.start.team_count() > 1 => {
                standings::show(ui, self.playthrough.session(), self.in_match.as_ref())
            }
            Some(PlayDialog::Menu) => menu::show(ui, &self.stage, &self.playthrough),
            Some(PlayDialog::Result) => self.show_result(ui, shell),
            None => {
                let wish = banner::show(ui, layout.field, &self.stage, &self.playthrough);
                if let Some(prompt) = self.coach.prompt() {
                    let room = banner::free_part(layout.field, &self.playthrough);
                    let buttons = &[&self.controls.places[..], &self.skills.places].concat();
                    let places = ScreenPlaces { room, camera: &self.field.camera, minimap: layout.minimap, buttons };
                    prompt::show(ui, prompt, &places, &shell.settings.value.keys, &self.playthrough);
                }
                let step = hint::show(ui, layout, &self.field.camera, &shell.settings.value.keys, &self.playthrough);

                let session = self.playthrough.session();
                if let Some(line) = self.in_match.as_mut().and_then(|it| it.chat.show(ui, layout.field, session)) {
                    self.playthrough.chat(line);
                }
                wish.or(step.map(Intent::HintStep).map(Wish::Intent))
            }
        }
    }

    fn show_result(&mut self, ui: &Ui, shell: &mut Shell) -> Option<Wish> {
        self.ending.take_if(|ending| !ending.is_of(&self.playthrough));
        let ending = self.ending.get_or_insert_with(|| {
            let was_won = self.was_won.get_or_insert(true);
            let ending = Ending::new(ui.ctx(), shell, &self.stage, &mut self.playthrough, *was_won);
            *was_won |= ending.is_celebrated();
            if ending.is_milestone() {
                self.sound.add(Cue::EnoughSaved);
            }
            ending
        });
        ending.show(ui, shell, &self.stage, &self.playthrough)
    }

    fn keep_wins(&mut self, shell: &mut Shell) {
        for win in self.playthrough.take_wins() {
            wins::keep_win(shell, &self.stage, &win);
        }
    }

    fn play_sound(&mut self, shell: &mut Shell) {
        // What a click caused must be heard with the click.
        self.take_news(shell);
        let (events, is_running) = (self.playthrough.take_events(), self.next_frame_in().is_some());
        self.sound.play(&events, self.playthrough.game(), is_running, &self.stage.level, shell);
    }

    /// Sleeps until the next frame, or the news of a search or a match, is due. If none is, it sleeps for good.
    fn schedule(&mut self, context: &egui::Context) {
        self.running_since = self.next_frame_in().map(|_| context.time());
        if let Some(wait) = self.next_frame_in() {
            crate::screen::wake_after(context, wait);
        }
        if self.has_people() || matches!(self.playthrough.tip(), Some(Tip::Searching { .. })) {
            context.request_repaint_after(NEWS_INTERVAL);
        }
    }
}

impl Screen for Play {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        let context = ui.ctx().clone();
        if self.in_match.is_none()
            && let Some(stage) = staging::reloaded(shell, &self.stage)
        {
            self.move_to(stage);
        }
        self.take_rules_of_new_play(shell);
        self.was_won.get_or_insert_with(|| shell.records.is_won(self.stage.fingerprint()));
        self.playthrough.set_classic(shell.settings.value.classic);

        // Input comes before time passes, so that a click means the frame that the player saw.
        self.field.camera.place(self.layout(ui).field, ui.pixels_per_point());
        let mut go = self.follow_input(ui, shell);
        self.update(&context, shell);
        let layout = self.layout(ui);
        self.field.camera.place(layout.field, ui.pixels_per_point());
        shell.notices.float_in(layout.field);
        self.take_news(shell);

        self.field.paint(ui, &self.stage.art, &self.playthrough, shell.settings.value.signs);
        let mut wishes = self.show_panels(ui, &layout, shell);
        // The result speaks of the player's best, which this very game may be.
        self.keep_wins(shell);
        wishes.extend(self.show_overlays(ui, &layout, shell));
        for wish in wishes {
            go = go.or(self.grant(wish, &context, shell));
        }
        self.keep_wins(shell);
        self.play_sound(shell);
        self.schedule(&context);
        go
    }

    fn while_covered(&mut self, shell: &mut Shell) {
        if let Some(context) = self.in_match.as_ref().and_then(|it| it.context.clone()).filter(|_| self.has_people()) {
            self.update(&context, shell);
            self.playthrough.take_events();
            self.schedule(&context);
        }
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.running_since = None;
        self.save_match(shell);
        self.playthrough.act(Intent::HintStep(HintStep::Close));
        self.keep_wins(shell);
        shell.records.end_attempt(None);
    }

    fn takes_gamepad(&self) -> bool {
        true
    }

    fn tune(&self) -> Option<Sounds> {
        self.sound.tune(self.playthrough.game(), self.next_frame_in().is_some()).filter(|_| self.lesson.is_none())
    }

    fn place(&self) -> Option<Whereabouts> {
        let is_plain = self.lesson.is_none() && self.stage.playtest.is_none() && self.in_match.is_none();
        is_plain.then(|| Whereabouts::Level(self.stage.fingerprint().to_string()))
    }
}
