//! Making a video of a replay, and handing it to the player.

use std::rc::Rc;
use std::time::Duration;

use eframe::egui::Ui;
use lemmus_engine::Replay;
use lemmus_render::export::{Excerpt, Lens, Subject};
use lemmus_video::Video;
use lemmus_words::say;

use crate::platform::{FileRequest, Filming, FilmingState};
use crate::screen::{Go, Screen};
use crate::theme::{BODY, Button, GAP, GOLD, GREEN, Page, RED, SMALL, TEXT, widgets};
use crate::words::{clock, level_title, sentence};
use crate::{Shell, Stage};

/// Of the words and buttons under the picture.
const FOOT_HEIGHT: f32 = 150.0;

pub struct VideoScreen {
    stage: Rc<Stage>,

    length: Duration,
    state: VideoState,
}

enum VideoState {
    Filming(Box<dyn Filming>, f32),
    /// It is kept, so that it can be saved again if the dialog was cancelled.
    Ready(FileRequest),
    Failed(String),
}

impl VideoScreen {
    pub fn new(stage: Rc<Stage>, replay: &Replay, shell: &mut Shell) -> Self {
        let sounds = shell.sounds_of(&stage.level);
        let subject = Subject { art: &stage.art, start: &stage.start, replay };
        let (length, state) = match Video::new(subject, &sounds, Excerpt::WHOLE, Lens::default()) {
            Ok(video) => {
                let length = video.picture_time() * video.picture_count() as u32;
                (length, VideoState::Filming(shell.platform.workers.record(video, stage.art.clone()), 0.0))
            }
            Err(error) => (Duration::ZERO, VideoState::Failed(error.to_string())),
        };
        Self { stage, length, state }
    }

    fn advance(&mut self, shell: &mut Shell) {
        let VideoState::Filming(recording, share) = &mut self.state else { return };
        match recording.poll() {
            FilmingState::Running(done) => *share = done,
            FilmingState::Done { extension, bytes } => {
                let request = FileRequest::Save { name: format!("{}.{extension}", self.stage.file_stem()), bytes };
                shell.platform.dialogs.ask(request.clone());
                self.state = VideoState::Ready(request);
            }
            FilmingState::Failed(cause) => self.state = VideoState::Failed(cause),
        }
    }

    /// Returns whether the player wants to leave.
    fn show_state(&self, ui: &mut Ui, shell: &mut Shell) -> bool {
        match &self.state {
            VideoState::Filming(_, share) => {
                let words =
                    say!("video-recording", done = clock(self.length.mul_f32(*share)), length = clock(self.length));
                widgets::text(ui, words, BODY, TEXT);
                widgets::progress_bar(ui, *share, GOLD);
                if shell.platform.page.is_some() {
                    widgets::note(ui, say!("video-takes-time"));
                }
                // The browser's recorder gets its pictures in these frames.
                ui.ctx().request_repaint_after(Duration::from_millis(30));
                Button::new(say!("common-cancel")).wide(ui).clicked()
            }
            VideoState::Ready(request) => {
                widgets::text(ui, say!("video-ready", length = clock(self.length)), BODY, GREEN);
                let [done, again] = widgets::row(ui);
                if Button::new(say!("video-save-again")).at(ui, again).clicked() {
                    shell.platform.dialogs.ask(request.clone());
                }
                Button::new(say!("video-done")).primary().at(ui, done).clicked()
            }
            VideoState::Failed(cause) => {
                widgets::text(ui, say!("video-failed"), BODY, RED);
                widgets::text(ui, sentence(cause), SMALL, TEXT);
                Button::new(say!("common-close")).primary().wide(ui).clicked()
            }
        }
    }
}

impl Screen for VideoScreen {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        self.advance(shell);
        let page = Page::show(ui, level_title(&self.stage.level.entry), 720.0);
        let height = (page.body.height() - FOOT_HEIGHT).clamp(0.0, page.body.width() * 0.5).round();
        let (picture, foot) = page.body.split_top_bottom_at_y(page.body.top() + height);
        self.stage.paint_picture(ui, picture);
        let foot = foot.with_min_y(foot.top() + GAP);
        let leaves = widgets::within(ui, foot, |ui| ui.vertical_centered(|ui| self.show_state(ui, shell)).inner);
        (leaves || page.wants_back).then_some(Go::Back)
    }
}
