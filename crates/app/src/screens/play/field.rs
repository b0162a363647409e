//! The level on the screen, and aiming at it.

use eframe::egui::{self, Color32, CursorIcon, Pos2, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use lemmus_engine::{Command, Direction, Game, LemmingId, Point, Recording};
use lemmus_render::{Art, Scene, Style, View};

use super::gestures::{Gesture, Gestures};
use super::{lab, marks};
use crate::play::lab::Inspector;
use crate::play::{Aim, Camera, Ruler, Session, Shadow, Stamp, Target, body_centre, neighbour};
use crate::storage::Settings;
use crate::texture::{Cached, draw_game};

/// How many points from a lemming a finger may land.
const FINGER_REACH: f32 = 36.0;
const SCROLLING_EDGE: f32 = 10.0;
/// In points a second.
const SCROLL_SPEED: f32 = 900.0;

pub struct Field {
    pub camera: Camera,
    pub shows_ruler: bool,
    pub shows_physics: bool,
    gestures: Gestures,
    /// The lemming chosen by keys, until the pointer moves.
    marked: Option<LemmingId>,
    /// Where the player last pointed, so that the ruler stays when a finger lifts.
    last_pointed: Option<Point>,
    /// The lemming that was clicked, tapped or marked, until somebody asks.
    chosen: Option<LemmingId>,
    /// Also by the last turn that shows, if the frame is unfinished.
    picture: Cached<(Stamp, Option<usize>, View)>,
    shadow: Option<((Stamp, Command, Recording), Option<Shadow>)>,
}

impl Field {
    pub fn new(camera: Camera) -> Self {
        Self {
            camera,
            shows_ruler: false,
            shows_physics: false,
            gestures: Gestures::default(),
            marked: None,
            last_pointed: None,
            chosen: None,
            picture: Cached::default(),
            shadow: None,
        }
    }

    pub fn follow_pointer(&mut self, ui: &Ui, settings: &Settings, session: &mut Session, aim: Aim) {
        let may_assign = !(settings.classic && session.is_paused());
        let mut hit_lemming = false;
        for gesture in self.gestures.read(ui, self.camera.view()) {
            match gesture {
                Gesture::Point => self.marked = None,
                Gesture::Press(at) | Gesture::Tap(at) => {
                    self.last_pointed = Some(self.camera.to_map(at));
                    let target = self.target_at(session.game(), aim, at);
                    hit_lemming = target.is_some();
                    self.chosen = target.map(|target| target.lemming.id);
                    give(session, target.filter(|_| may_assign));
                }
                Gesture::Click => {
                    let is_replaying = session.recording == Recording::Overwrite && !session.to_come().is_empty();
                    // With no skill in hand, the player is only looking.
                    if !hit_lemming && is_replaying && aim.skill.is_some() {
                        session.take_over();
                    }
                }
                Gesture::Scroll(points) => _ = self.camera.scroll(points),
                Gesture::Pinch(factor, at) => self.camera.zoom_by(factor, at),
                Gesture::ZoomStep { inwards } => self.step_zoom(inwards),
            }
        }
        if hit_lemming {
            self.gestures.use_up_press();
        }
        if settings.edge_scrolling && !self.gestures.is_touch() && !self.gestures.is_pressed() {
            self.glide(ui.ctx(), self.edge_push(ui));
        }
    }

    /// Scrolls smoothly for as long as it is asked to and there is room.
    pub fn glide(&mut self, context: &egui::Context, way: Vec2) {
        let seconds = context.input(|input| input.stable_dt.min(0.1));
        if way != Vec2::ZERO && self.camera.scroll(way * SCROLL_SPEED * seconds) {
            self.marked = None;
            context.request_repaint();
        }
    }

    pub fn step_zoom(&mut self, inwards: bool) {
        self.camera.step_zoom(inwards, self.gestures.hover().unwrap_or(self.camera.view().center()));
    }

    pub fn mark_neighbour(&mut self, game: &Game, aim: Aim, side: Direction) {
        self.marked = neighbour(game, &aim, self.marked, side);
        self.chosen = self.marked;
    }

    pub fn mark(&mut self, lemming: LemmingId) {
        self.marked = Some(lemming);
    }

    pub fn take_chosen(&mut self) -> Option<LemmingId> {
        self.chosen.take()
    }

    pub fn aimed_at(&self, game: &Game, aim: Aim) -> Option<LemmingId> {
        self.target(game, aim).map(|target| target.lemming.id)
    }

    pub fn assign(&self, session: &mut Session, aim: Aim) {
        give(session, self.target(session.game(), aim));
    }

    pub fn paint(
        &mut self,
        ui: &Ui,
        art: &Art,
        session: &Session,
        aim: Aim,
        has_aids: bool,
        inspector: Option<&Inspector>,
    ) {
        let (game, area) = (session.game(), self.camera.view());
        let target = self.target(game, aim);
        if let Some(target) = target.filter(|_| self.marked.is_some()) {
            self.camera.keep_in_view(body_centre(game, &target.lemming));
        }
        let response =
            ui.interact(area, ui.scope_id().with("field"), Sense::CLICK).on_hover_cursor(CursorIcon::Crosshair);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Level"));

        let painter = ui.painter_at(area);
        let aimed_at = target.map(|target| target.lemming.id).filter(|_| has_aids);
        let view = self.view(inspector.and_then(Inspector::picked).or(aimed_at));
        let unfinished = inspector.and_then(Inspector::unfinished);
        let key = (session.stamp(), unfinished.map(|(_, turn)| turn), view);
        let texture = self.picture.get(ui.ctx(), key, |picture| match unfinished {
            Some((record, turn)) => {
                let terrain = &record.terrain_after(turn);
                let (lemmings, zones) = (record.lemmings_after(turn), record.zones_after(turn));
                lemmus_render::draw(art, &Scene { terrain, lemmings, zones, ..Scene::of(game, art) }, &view, picture);
            }
            None => draw_game(game, art, &view, picture),
        });
        texture.paint(&painter, self.camera.visible_on_screen(), Color32::WHITE);
        if let Some(sight) = inspector.and_then(|inspector| inspector.sight(game)) {
            lab::marks::paint(&painter, &self.camera, &sight);
        }

        let pointed = self.gestures.hover().map(|at| self.camera.to_map(at));
        let feet = self.marked.and(target).map(|target| target.lemming.position);
        self.last_pointed = feet.or(pointed).or(self.last_pointed);
        if self.shows_ruler {
            let at = self.last_pointed.unwrap_or_else(|| self.camera.to_map(area.center()));
            marks::paint_ruler(&painter, &self.camera, Ruler::at(game, at));
        }
        // With no skill in hand, a frame round the lemming that is being inspected would only hide its marks.
        let is_plain = |target: &Target| {
            target.command.is_none() && (unfinished.is_some() || Some(target.lemming.id) == view.highlight)
        };
        if let Some(target) = target.filter(|target| inspector.is_none() || !is_plain(target)) {
            let camera = self.camera;
            if has_aids && let Some(shadow) = self.shadow(session, target) {
                marks::paint_shadow(&painter, &camera, shadow);
            }
            marks::paint_target(&painter, &camera, game, &target, self.gestures.is_touch());
        }
    }

    fn view(&self, highlight: Option<LemmingId>) -> View {
        let view = View { highlight, ..View::of(self.camera.visible()) };
        let zoom = (self.camera.pixel_size().round() as i32).max(1);
        if self.shows_physics { View { style: Style::Physics, zoom, ..view } } else { view }
    }

    fn target(&self, game: &Game, aim: Aim) -> Option<Target> {
        match self.marked {
            Some(lemming) => aim.on(game, lemming),
            None => self.target_at(game, aim, self.gestures.hover()?),
        }
    }

    fn target_at(&self, game: &Game, aim: Aim, position: Pos2) -> Option<Target> {
        let (at, pixel_size) = (self.camera.to_map(position), self.camera.pixel_size());
        if self.gestures.is_touch() {
            aim.nearest(game, at, ((FINGER_REACH / pixel_size) as i32).max(game.profile().body_height))
        } else {
            aim.under_cursor(game, at, (pixel_size as i32).max(1))
        }
    }

    fn shadow(&mut self, session: &Session, target: Target) -> Option<&Shadow> {
        let command = target.command?.ok()?;
        let key = (session.stamp(), command, session.recording);
        self.shadow.take_if(|(cast_for, _)| *cast_for != key);
        let to_come = if session.recording == Recording::Insert { session.to_come() } else { &[] };
        self.shadow.get_or_insert_with(|| (key, Shadow::cast(session.game(), command, to_come))).1.as_ref()
    }

    /// Only the window's edges push, as the pointer crosses the field's others on its way to a panel.
    fn edge_push(&self, ui: &Ui) -> Vec2 {
        // A window that gains the focus may be told of a pointer that is far outside it.
        let pointer = ui.input(|input| input.pointer.hover_pos().filter(|_| input.focused));
        let Some(at) = pointer.filter(|&at| ui.max_rect().contains(at)) else { return Vec2::ZERO };
        let (field, window) = (self.camera.view().shrink(SCROLLING_EDGE), ui.max_rect().shrink(3.0));
        let push = |at: f32, inside: egui::Rangef| f32::from(at > inside.max) - f32::from(at < inside.min);
        let sideways = self.gestures.hover().map_or(0.0, |at| push(at.x, field.x_range()));
        let has_panel_beside = self.camera.view().right() < window.right();
        vec2(if has_panel_beside { sideways.min(0.0) } else { sideways }, push(at.y, window.y_range()))
    }
}

fn give(session: &mut Session, target: Option<Target>) {
    if let Some(Ok(command)) = target.and_then(|target| target.command) {
        session.give(command).ok();
    }
}
