//! A win's confetti, and a parade of the level's own lemmings. Both come to rest after a few seconds.

use std::f32::consts::TAU;

use eframe::egui::{self, Color32, Id, LayerId, Mesh, Order, Rect, Sense, Ui, vec2};
use lemmus_engine::{ActionKind, Lemming, Playback, Point};
use lemmus_play::Session;
use lemmus_render::Art;

use super::progress::Milestone;
use crate::texture::Texture;
use crate::theme::{self, EDGE, GOLD, GREEN, RED, SKY, TEXT, icons};

/// How long a piece of confetti flies, and the time between two volleys, in seconds.
const FLIGHT: f32 = 2.6;
const VOLLEY_INTERVAL: f32 = 0.9;
/// A volley has a piece for so many square points of the window, so that a small one can still be read.
const ROOM_FOR_PIECE: f32 = 8000.0;
const MOST_PIECES: u32 = 200;
const PARADE_HEIGHT: f32 = 56.0;
/// In points.
const MARCHER_HEIGHT: f32 = 40.0;
const MOST_MARCHERS: u32 = 10;

pub struct Celebration {
    milestone: Option<Milestone>,
    began: f64,
    /// The pictures of a walk, each with where its corner is from the feet. There may be none.
    walk: Vec<(Texture, Rect)>,
    marchers: u32,
}

impl Celebration {
    pub fn new(context: &egui::Context, art: &Art, session: &Session, milestone: Option<Milestone>) -> Self {
        let scale = (MARCHER_HEIGHT / session.game().profile().body_height as f32).floor().max(1.0);
        let point = |Point { x, y }| vec2(x as f32, y as f32) * scale;
        let sprites = first_walker(session).and_then(|walker| art.animation(&walker)).map(|walk| &walk.right);
        let walk = sprites.into_iter().flatten().map(|sprite| {
            let size = point(Point::new(sprite.picture.width(), sprite.picture.height()));
            (Texture::new(context, &sprite.picture), Rect::from_min_size(point(sprite.offset).to_pos2(), size))
        });
        let marchers = session.game().status().saved.min(MOST_MARCHERS);
        Self { milestone, began: context.time(), walk: walk.collect(), marchers }
    }

    fn volleys(&self) -> u32 {
        match self.milestone {
            None => 1,
            Some(Milestone::Rank) => 3,
            Some(Milestone::Game) => 8,
        }
    }

    /// The seconds since it began, while anything moves.
    fn age(&self, context: &egui::Context) -> Option<f32> {
        let length = FLIGHT + (self.volleys() - 1) as f32 * VOLLEY_INTERVAL;
        Some((context.time() - self.began) as f32).filter(|&age| age < length && !theme::reduces_motion(context))
    }

    /// A new row of those who got home, hopping for joy. A milestone's cup stands among them.
    pub fn show_parade(&self, ui: &mut Ui) {
        let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), PARADE_HEIGHT), Sense::hover());
        let (painter, age) = (ui.painter(), self.age(ui.ctx()));
        let cup_width = if self.milestone.is_some() { 2.0 * MARCHER_HEIGHT } else { 0.0 };
        if self.milestone.is_some() {
            icons::CUP.paint(painter, row.center(), 3.0 * EDGE, GOLD);
        }
        let count = self.marchers.min(((row.width() - cup_width) / MARCHER_HEIGHT) as u32);
        let count = if self.milestone.is_some() { count & !1 } else { count };
        for marcher in (0..count).filter(|_| !self.walk.is_empty()) {
            let from_middle = marcher as f32 - (count - 1) as f32 / 2.0;
            let x = row.center().x + from_middle * MARCHER_HEIGHT + from_middle.signum() * cup_width / 2.0;
            let hop = age.map_or(0.0, |age| (age * TAU * 1.5 - marcher as f32 * 0.8).sin().max(0.0));
            let step = marcher as usize * 3 + age.map_or(0, |age| (age * 15.0) as usize);
            let (picture, place) = &self.walk[step % self.walk.len()];
            let feet = vec2(x, row.bottom() - EDGE - hop * (PARADE_HEIGHT - MARCHER_HEIGHT)).round();
            picture.paint(painter, place.translate(feet), Color32::WHITE);
        }
    }

    /// Shot from the lower corners of the window, over everything.
    pub fn paint_confetti(&self, context: &egui::Context) {
        let Some(age) = self.age(context) else { return };
        let (screen, mut mesh) = (context.content_rect(), Mesh::default());
        let in_volley = ((screen.area() / ROOM_FOR_PIECE) as u32).clamp(1, MOST_PIECES);
        for piece in 0..self.volleys() * in_volley {
            let time = age - (piece / in_volley) as f32 * VOLLEY_INTERVAL;
            if !(0.0..FLIGHT).contains(&time) {
                continue;
            }
            let chance = |what: u8| (Id::unique((piece, what)).value() % 1024) as f32 / 1024.0;
            // The air soon stops it, and then it sinks.
            let thrown = 1.0 - (-3.5 * time).exp();
            let across = (0.02 + 0.48 * chance(0)) * thrown + 0.012 * (time * 5.0 + TAU * chance(2)).sin();
            let up = (0.45 + 0.75 * chance(1)) * thrown - (0.07 + 0.05 * chance(3)) * time * time;
            let at = screen.lerp_inside(vec2(if piece % 2 == 0 { across } else { 1.0 - across }, 1.0 - up));
            let size = vec2(8.0, 2.0 + 6.0 * (time * 7.0 + TAU * chance(4)).sin().abs()).round();
            let colour = [GOLD, GREEN, SKY, RED, TEXT][piece as usize % 5];
            let faded = colour.gamma_multiply((2.0 * (FLIGHT - time)).min(1.0));
            mesh.add_colored_rect(Rect::from_center_size(at.round(), size), faded);
        }
        context.layer_painter(LayerId::new(Order::Tooltip, Id::unique("confetti"))).add(mesh);
        context.request_repaint();
    }
}

fn first_walker(session: &Session) -> Option<Lemming> {
    let (mut playback, mut events) = (Playback::new(session.timeline().start().clone()), Vec::new());
    while playback.game().frame() < session.frame().min(session.frames_in(60)) {
        let walker = playback.game().lemmings_in_play().find(|lemming| lemming.action.kind == ActionKind::Walking);
        if walker.is_some() {
            return walker;
        }
        events.clear();
        playback.advance(session.replay(), &mut events);
    }
    None
}
