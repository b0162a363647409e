//! The level on the screen, and pointing at it.

use eframe::egui::{self, Color32, CursorIcon, Painter, Pos2, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use lemmus_engine::LemmingId;
use lemmus_play::hint::Tip;
use lemmus_play::{Device, Intent, Playthrough, PointedAt, Ruler, Stamp, body_centre};
use lemmus_render::{Art, Scene, Style, View};
use lemmus_words::{Language, say};

use super::crosshair::Crosshair;
use super::gestures::{FieldGesture, Gestures};
use super::{calm, lab, marks, signs};
use crate::gamepad::PadInput;
use crate::last_input::{InputKind, last_input};
use crate::screen_camera::ScreenCamera;
use crate::settings::Settings;
use crate::texture::{Cached, draw_game, scene_of};

const SCROLLING_EDGE: f32 = 10.0;
/// In points a second.
const SCROLL_SPEED: f32 = 900.0;

pub struct PlayField {
    pub camera: ScreenCamera,
    gestures: Gestures,
    /// It takes the pointer's place while a gamepad is in use.
    crosshair: Option<Crosshair>,
    /// Also by the last turn that shows, if the frame is unfinished, by whether it is calmed, and by the language.
    picture: Cached<(Stamp, Option<usize>, View, bool, Language)>,
}

impl PlayField {
    pub fn new(camera: ScreenCamera) -> Self {
        Self { camera, gestures: Gestures::default(), crosshair: None, picture: Cached::default() }
    }

    pub fn follow_pointer(&mut self, ui: &Ui, settings: &Settings, playthrough: &mut Playthrough) {
        if last_input(ui.ctx()) == InputKind::Gamepad {
            return self.follow_stick(ui.ctx(), playthrough);
        }
        self.crosshair = None;
        let mut hit_lemming = false;
        for gesture in self.gestures.read(ui, self.camera.view()) {
            match gesture {
                FieldGesture::Point => playthrough.act(Intent::Unmark),
                FieldGesture::Press(at) | FieldGesture::Tap(at) => {
                    playthrough.act(Intent::Unmark);
                    playthrough.act(Intent::Point(Some(self.pointing(ui, at))));
                    hit_lemming = playthrough.target().is_some();
                    playthrough.act(Intent::Press);
                }
                FieldGesture::Click if hit_lemming => {}
                FieldGesture::Click => playthrough.act(Intent::ClickOnNothing),
                FieldGesture::View(change, at) => change.apply(&mut self.camera, at),
            }
        }
        if hit_lemming {
            self.gestures.use_up_press();
        }
        if settings.edge_scrolling && !self.gestures.is_touch() && !self.gestures.is_pressed() {
            self.glide(ui.ctx(), self.edge_push(ui), playthrough);
        }
        playthrough.act(Intent::Point(self.gestures.hover().map(|at| self.pointing(ui, at))));
    }

    pub fn has_crosshair(&self) -> bool {
        self.crosshair.is_some()
    }

    /// A stick is no finer than a finger, so it gets the same help. The crosshair goes along with a marked lemming.
    fn follow_stick(&mut self, context: &egui::Context, playthrough: &mut Playthrough) {
        let (field, lean) = (self.camera.view(), PadInput::of(context).aim);
        let crosshair = self.crosshair.get_or_insert(Crosshair(field.center()));
        if let Some(marked) = playthrough.hand().marked().and(playthrough.target()) {
            crosshair.0 = self.camera.to_screen(body_centre(playthrough.game(), &marked.lemming));
        }
        self.camera.scroll(crosshair.steer(context, lean, field));
        if lean != Vec2::ZERO {
            playthrough.act(Intent::Unmark);
            context.request_repaint();
        }
        let (at, pixel_size) = (self.camera.to_map(crosshair.0), self.camera.pixel_size());
        playthrough.act(Intent::Point(Some(PointedAt { at, pixel_size, device: Device::Finger })));
    }

    /// Scrolls smoothly for as long as it is asked to and there is room.
    pub fn glide(&mut self, context: &egui::Context, way: Vec2, playthrough: &mut Playthrough) {
        let seconds = context.input(|input| input.stable_dt.min(0.1));
        if way != Vec2::ZERO && self.camera.scroll(way * SCROLL_SPEED * seconds) {
            playthrough.act(Intent::Unmark);
            context.request_repaint();
        }
    }

    pub fn step_zoom(&mut self, inwards: bool) {
        let anchor = self.crosshair.map(|it| it.0).or(self.gestures.hover()).unwrap_or(self.camera.view().center());
        self.camera.step_zoom(inwards, anchor);
    }

    /// The lemming nearest the middle of the view.
    pub fn most_central(&self, playthrough: &Playthrough) -> Option<LemmingId> {
        let view = self.camera.visible();
        Some(playthrough.hand().aim().nearest(playthrough.game(), view.centre(), view.width)?.lemming.id)
    }

    pub fn paint(&mut self, ui: &Ui, art: &Art, playthrough: &Playthrough, has_signs: bool) {
        let (game, area, target) = (playthrough.game(), self.camera.view(), playthrough.target());
        if let Some(target) = target.filter(|_| playthrough.hand().marked().is_some()) {
            self.camera.keep_in_view(body_centre(game, &target.lemming));
        }
        let response =
            ui.interact(area, ui.scope_id().with("field"), Sense::CLICK).on_hover_cursor(CursorIcon::Crosshair);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, say!("play-field")));

        let inspector = playthrough.is_inspecting().then_some(playthrough.inspector());
        let aimed_at = target.map(|target| target.lemming.id).filter(|_| playthrough.has_aids());
        let highlight = inspector.and_then(|inspector| inspector.picked()).or(aimed_at);
        let mut view = View { highlight, team: Some(playthrough.session().team()), ..View::of(self.camera.visible()) };
        if playthrough.shows_physics() {
            (view.style, view.zoom) = (Style::Physics, (self.camera.pixel_size().round() as i32).max(1));
        }
        let unfinished = inspector.and_then(|inspector| inspector.unfinished());
        let is_calm = crate::theme::reduces_motion(ui.ctx());
        let key = (playthrough.session().stamp(), unfinished.map(|(_, turn)| turn), view, is_calm, Language::current());
        let texture = self.picture.get(ui.ctx(), key, |picture| match unfinished {
            Some((record, turn)) => {
                let terrain = &record.terrain_after(turn);
                let (lemmings, zones) = (record.lemmings_after(turn), record.zones_after(turn));
                lemmus_render::draw(art, &Scene { terrain, lemmings, zones, ..scene_of(game, art) }, &view, picture);
            }
            None if is_calm => lemmus_render::draw(art, &calm::calmed(scene_of(game, art)), &view, picture),
            None => draw_game(game, art, &view, picture),
        });
        let painter = ui.painter_at(area);
        texture.paint(&painter, self.camera.visible_on_screen(), Color32::WHITE);
        // Clear physics has letters of its own for zombies.
        if has_signs && (!playthrough.shows_physics() || game.team_count() > 1) {
            signs::paint(&painter, &self.camera, game, art);
        }
        self.paint_marks(&painter, playthrough);
        if let Some(crosshair) = self.crosshair.filter(|_| playthrough.hand().marked().and(target).is_none()) {
            crosshair.paint(&painter);
        }
    }

    fn paint_marks(&self, painter: &Painter, playthrough: &Playthrough) {
        let (game, camera, inspector) = (playthrough.game(), &self.camera, playthrough.inspector());
        if playthrough.is_inspecting()
            && let Some(sight) = inspector.sight(game)
        {
            lab::marks::paint(painter, camera, &sight);
        }
        if playthrough.shows_ruler() {
            let at = playthrough.hand().last_pointed().unwrap_or_else(|| camera.to_map(camera.view().center()));
            marks::paint_ruler(painter, camera, Ruler::at(game, at));
        }
        if let Some(shadow) = playthrough.shadow() {
            marks::paint_shadow(painter, camera, shadow);
        }
        for queued in playthrough.session().queued() {
            marks::paint_queued(painter, camera, game, queued);
        }
        let target = playthrough.target();
        if let Some(target) = target {
            // With no skill in hand, a frame round the lemming that is being inspected would only hide its marks.
            let is_inspected = inspector.unfinished().is_some() || inspector.picked() == Some(target.lemming.id);
            if !(playthrough.is_inspecting() && is_inspected && target.command.is_none()) {
                marks::paint_target(painter, camera, playthrough.session(), &target, self.gestures.is_touch());
            }
        }
        if let Some(Tip::Assign { lemming, .. }) = playthrough.tip()
            && target.is_none_or(|target| target.lemming != lemming)
        {
            marks::paint_place(painter, camera, game, &lemming);
        }
    }

    fn pointing(&self, ui: &Ui, position: Pos2) -> PointedAt {
        let device = if self.gestures.is_touch() {
            Device::Finger
        } else {
            Device::Mouse { holds_right_button: ui.input(|input| input.pointer.secondary_down()) }
        };
        PointedAt { at: self.camera.to_map(position), pixel_size: self.camera.pixel_size(), device }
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
