//! The coach's prompt: a note that points at what it speaks of. Clicks go through it, so it is never in the way.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, TextFormat, Ui, Vec2, pos2, vec2};

use lemmus_play::coach::{Control, Prompt, Subject, Topic};
use lemmus_play::{Playthrough, frame_radius};
use lemmus_words::say;

use crate::bindings::{Bindings, KeyAction};
use crate::gamepad;
use crate::last_input::{InputKind, last_input};
use crate::screen_camera::ScreenCamera;
use crate::screens::skill_icons::explanation;
use crate::theme::{self, EDGE, GAP, NIGHT, RAISED, SMALL, TEXT, widgets};
use crate::words::{any_of, skill_name};

const WIDEST: f32 = 420.0;
const PADDING: Vec2 = vec2(10.0, 4.0);
/// The length of the note's tail, and half its width.
const TAIL: f32 = 8.0;

/// Where things are on the screen.
pub struct ScreenPlaces<'a> {
    /// The part of the field in which the note may lie.
    pub room: Rect,
    pub camera: &'a ScreenCamera,
    pub minimap: Rect,
    pub buttons: &'a [(KeyAction, Rect)],
}

pub fn show(ui: &Ui, prompt: Prompt, places: &ScreenPlaces, keys: &Bindings, playthrough: &Playthrough) {
    let Some(target) = place_of(prompt.subject, places, playthrough) else { return };
    let keys = keys.for_panel(playthrough.game().panel().skills());
    let (what, how) = match prompt.topic {
        Topic::New(novelty) => (explanation(novelty), None),
        Topic::Control(control) => {
            (purpose(control, playthrough), Some(method(control, prompt.subject, last_input(ui.ctx()), &keys)))
        }
    };
    let mut job = LayoutJob { halign: Align::Center, ..LayoutJob::default() };
    job.wrap.max_width = WIDEST.min(places.room.width()) - 2.0 * PADDING.x;
    job.append(&what, 0.0, TextFormat::simple(SMALL, NIGHT));
    if let Some(how) = how {
        job.append(&format!("\n{how}"), 0.0, TextFormat::simple(SMALL, theme::lighter(RAISED)));
    }
    let words = ui.painter().layout_job(job);
    let note = place_note(words.size() + 2.0 * PADDING, target, places.room);

    let painter = ui.painter();
    let is_button = !matches!(prompt.subject, Subject::Lemming(_) | Subject::Area(_));
    if is_button {
        painter.rect_stroke(target, 0.0, Stroke::new(EDGE, TEXT), StrokeKind::Outside);
    }
    painter.add(theme::bordered(note.expand(EDGE), NIGHT, TEXT));
    paint_tail(painter, note, target, is_button);
    widgets::describe(ui, note, "prompt", words.text());
    painter.galley(note.center() - words.rect.center().to_vec2(), words, NIGHT);
}

fn action_of(subject: Subject) -> Option<KeyAction> {
    Some(match subject {
        Subject::SkillButton(skill) => KeyAction::choosing(skill),
        Subject::Control(Control::Pause) => KeyAction::Pause,
        Subject::Control(Control::Rewind) => KeyAction::Rewind,
        Subject::Control(Control::SpeedUp) => KeyAction::Fast,
        Subject::Control(Control::ReleaseRate) => KeyAction::RateUp,
        Subject::Control(_) | Subject::Lemming(_) | Subject::Area(_) => return None,
    })
}

fn place_of(subject: Subject, places: &ScreenPlaces, playthrough: &Playthrough) -> Option<Rect> {
    // Its art is larger than a gadget's trigger area, and a label may hang over a lemming.
    let body = 2.0 * frame_radius(playthrough.game()) as f32 * places.camera.pixel_size();
    match subject {
        Subject::Lemming(at) => Some(Rect::from_center_size(places.camera.to_screen(at), Vec2::splat(body))),
        Subject::Area(area) => {
            let area = places.camera.area_to_screen(area).intersect(places.camera.view());
            Some(area.with_min_y(area.top().min(area.bottom() - 2.0 * body)))
        }
        Subject::Control(Control::Scroll) => Some(places.minimap),
        _ => places.buttons.iter().find(|(action, _)| Some(*action) == action_of(subject)).map(|&(_, rect)| rect),
    }
}

/// In the room, as near to the target as it can be without covering it. Below is best, since the label of a lemming
/// that is pointed at goes above.
fn place_note(size: Vec2, target: Rect, room: Rect) -> Rect {
    let (above, below) = (target.top() - TAIL - EDGE - size.y, target.bottom() + TAIL + EDGE);
    let top = if below + size.y <= room.bottom() || above < room.top() { below } else { above };
    let corner = pos2(target.center().x - size.x / 2.0, top).min(room.max - size).max(room.min);
    Rect::from_min_size(corner.round(), size)
}

/// A button may be some rows away, so a line leads on to it.
fn paint_tail(painter: &Painter, note: Rect, target: Rect, has_line: bool) {
    let x = target.center().x.min(note.right() - TAIL - GAP / 2.0).max(note.left() + TAIL + GAP / 2.0).round();
    let is_below = target.center().y > note.center().y;
    let (from, to, way) =
        if is_below { (note.bottom(), target.top(), 1.0) } else { (note.top(), target.bottom(), -1.0) };
    let mut tail = Mesh::default();
    for (colour, grown) in [(NIGHT, EDGE), (TEXT, 0.0)] {
        for step in (0..TAIL as u8).step_by(EDGE as usize).map(f32::from) {
            let (half, y) = (TAIL - step + grown, from + way * (step + grown));
            tail.add_colored_rect(Rect::from_two_pos(pos2(x - half, y), pos2(x + half, y + way * EDGE)), colour);
        }
    }
    painter.add(tail);
    if has_line {
        painter.line_segment([Pos2::new(x, from), Pos2::new(x, to)], Stroke::new(EDGE, TEXT));
    }
}

fn purpose(control: Control, playthrough: &Playthrough) -> String {
    match control {
        Control::GiveSkill => {
            say!("coach-give-skill", skill = playthrough.hand().aim().skill.map(skill_name).unwrap_or_default())
        }
        Control::ChooseSkill => say!("coach-choose-skill"),
        Control::Rewind => say!("coach-rewind"),
        Control::Scroll => say!("coach-scroll"),
        Control::Pause => say!("coach-pause"),
        Control::ReleaseRate => say!("coach-release-rate"),
        Control::SpeedUp => say!("coach-speed-up"),
    }
}

/// How to work a control with what the player has in their hands.
fn method(control: Control, subject: Subject, input: InputKind, keys: &Bindings) -> String {
    let key_of = |action| match (input, action) {
        (InputKind::Touch, _) => None,
        (InputKind::Gamepad, KeyAction::Skill(_)) => gamepad::label(KeyAction::NextSkill),
        (InputKind::Gamepad, _) => gamepad::label(action),
        (InputKind::Mouse | InputKind::Keys, _) => Some(keys.label(action)).filter(|label| !label.is_empty()),
    };
    let any_key_of = |actions: &[KeyAction]| {
        let labels = actions.iter().map(|&action| key_of(action)).collect::<Option<Vec<_>>>()?;
        Some(any_of(&labels))
    };
    let marks = any_key_of(&[KeyAction::PreviousLemming, KeyAction::NextLemming]);
    let arrows =
        any_key_of(&[KeyAction::ScrollLeft, KeyAction::ScrollRight, KeyAction::ScrollUp, KeyAction::ScrollDown]);
    let key = key_of(action_of(subject).unwrap_or(KeyAction::Assign));
    match (control, input, key) {
        (Control::GiveSkill, InputKind::Touch, _) => say!("coach-tap-lemming"),
        (Control::GiveSkill, InputKind::Gamepad, Some(key)) => say!("coach-aim-at-lemming", key = key),
        (Control::GiveSkill, InputKind::Keys, Some(key)) if let Some(mark) = marks => {
            say!("coach-mark-lemming", mark = mark, key = key)
        }
        (Control::GiveSkill, ..) => say!("coach-click-lemming"),

        (Control::Scroll, InputKind::Touch, _) => say!("coach-drag-with-finger"),
        (Control::Scroll, InputKind::Gamepad, _) => say!("coach-scroll-with-stick"),
        (Control::Scroll, InputKind::Keys, _) if let Some(key) = arrows => say!("coach-hold", key = key),
        (Control::Scroll, ..) => say!("coach-drag-with-mouse"),

        (Control::Rewind | Control::ReleaseRate, _, None) => say!("coach-hold-button"),
        (Control::Rewind | Control::ReleaseRate, InputKind::Mouse, Some(key)) => {
            say!("coach-hold-button-or-key", key = key)
        }
        (Control::Rewind | Control::ReleaseRate, _, Some(key)) => say!("coach-hold", key = key),

        (_, InputKind::Touch, _) => say!("coach-tap"),
        (_, _, None) => say!("coach-use-button"),
        (_, InputKind::Mouse, Some(key)) => say!("coach-click", key = key),
        (_, _, Some(key)) => say!("coach-press", key = key),
    }
}
