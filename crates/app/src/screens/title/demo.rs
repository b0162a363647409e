//! The campaign's first levels, playing themselves behind the title. Later ones would give their puzzles away.

use std::time::Duration;

use eframe::egui::{Color32, Rect, Ui};
use lemmus_engine::{Command, Frame, Lemming};
use lemmus_library::{Library, Lineages};
use lemmus_play::Session;
use lemmus_render::View;

use crate::screen_camera::ScreenCamera;
use crate::texture::{Cached, draw_game};
use crate::{Stage, theme};

/// Places in the campaign.
const PROGRAMME: [usize; 4] = [4, 1, 3, 2];
/// Each starts this many seconds in, when there is something to see.
const HEAD_START: u32 = 7;
const LONGEST_SHOWING: u32 = 50;

#[derive(Default)]
pub struct Demo {
    campaign: Option<Library>,
    shown: usize,
    showing: Option<Showing>,
}

struct Showing {
    stage: Stage,
    session: Session,
    camera: ScreenCamera,
    picture: Cached<(Frame, View)>,
    last_time: Option<f64>,
}

impl Demo {
    pub fn show(&mut self, ui: &Ui, area: Rect, lineages: &Lineages) {
        self.showing.take_if(|showing| showing.has_ended());
        if self.showing.is_none() {
            let campaign = self.campaign.get_or_insert_with(|| Library::built_in(lineages.clone()));
            self.showing = Showing::new(campaign, PROGRAMME[self.shown % PROGRAMME.len()]);
            self.shown += 1;
        }
        if let Some(showing) = &mut self.showing {
            showing.show(ui, area);
        }
    }
}

impl Showing {
    fn new(campaign: &Library, place: usize) -> Option<Self> {
        let stage = Stage::new(campaign.load(campaign.levels().get(place)?).ok()?).ok()?;
        let mut session = Session::watch(stage.start.clone(), stage.level.solution.clone().unwrap_or_default());
        session.seek(session.frames_in(HEAD_START));
        Some(Self { camera: stage.camera(), stage, session, picture: Cached::default(), last_time: None })
    }

    fn has_ended(&self) -> bool {
        self.session.game().is_over() || self.session.frame() > self.session.frames_in(LONGEST_SHOWING)
    }

    fn show(&mut self, ui: &Ui, area: Rect) {
        let now = ui.ctx().time();
        let before = self.session.frame();
        let (seconds, is_still) = (now - self.last_time.replace(now).unwrap_or(now), theme::reduces_motion(ui.ctx()));
        self.session.pass_time(Duration::from_secs_f64(if is_still { 0.0 } else { seconds.max(0.0) }));
        self.session.take_events();
        self.camera.place(area, ui.pixels_per_point());
        self.camera.fill_view();
        // The ground matters more than the sky.
        self.camera.scroll([0.0, area.height()]);
        if let Some(star) = self.star() {
            let away = self.camera.to_screen(star.position).x - area.center().x;
            let pace = self.camera.pixel_size() * (self.session.frame() - before) as f32;
            if away.abs() > area.width() / 6.0 {
                self.camera.scroll([away.signum() * pace, 0.0]);
            }
        }

        let (game, art, view) = (self.session.game(), &self.stage.art, View::of(self.camera.visible()));
        let texture = self.picture.get(ui.ctx(), (game.frame(), view), |picture| draw_game(game, art, &view, picture));
        texture.paint(&ui.painter_at(area), self.camera.visible_on_screen(), Color32::WHITE);
        if !is_still {
            crate::screen::wake_after(ui.ctx(), self.session.next_frame_in().unwrap_or_default());
        }
    }

    /// The first lemming to get a skill, or once that has gone, the first that is left.
    fn star(&self) -> Option<Lemming> {
        let game = self.session.game();
        let mut assigned = self.session.replay().commands().iter().filter_map(|timed| match timed.command {
            Command::Assign { lemming, .. } => game.lemming(lemming),
            _ => None,
        });
        assigned.find(Lemming::is_in_play).or_else(|| game.lemmings_in_play().next())
    }
}
