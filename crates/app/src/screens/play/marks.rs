//! What the aids draw over the level.

use eframe::egui::{Align2, Color32, Mesh, Painter, Rect, Vec2, pos2, vec2};
use lemmus_engine::{ActionKind, Change, Command, Direction, Fate, Game, Lemming, Refusal};
use lemmus_play::{Queued, Ruler, Session, Shadow, Target, body_centre, frame_radius};
use lemmus_words::say;

use crate::screen_camera::ScreenCamera;
use crate::theme::{EDGE, GOLD, GREEN, NIGHT, RED, SKY, TEXT, icons, widgets};
use crate::words::{self, activity_name, lemming_name, skill_name, traits};

/// A finger hides this many points above where it touches.
const FINGERTIP: f32 = 40.0;

pub fn paint_target(
    painter: &Painter,
    camera: &ScreenCamera,
    session: &Session,
    target: &Target,
    is_under_finger: bool,
) {
    let game = session.game();
    // To have given a skill, even the last one, is no mistake.
    let refusal = target.command.and_then(Result::err).filter(|_| target.can_wait || !has_just_taken(session, target));
    let (remark, colour) = match refusal {
        None => (None, TEXT),
        Some(refusal) if target.can_wait => (Some(say!("play-can-wait", reason = words::refusal(refusal))), SKY),
        Some(Refusal::NoneLeft) => (Some(say!("play-used-up")), TEXT),
        Some(refusal @ Refusal::AlreadyHas) => (Some(words::refusal(refusal)), TEXT),
        Some(refusal) => (Some(words::refusal(refusal)), RED),
    };
    let can_take = !matches!(target.command, Some(Err(_)));
    let frame = paint_corners(painter, camera, game, &target.lemming, if can_take { GOLD } else { colour });
    let mut name = describe(game, &target.lemming);
    if target.crowd > 1 {
        name += &format!("  +{}", target.crowd - 1);
    }
    name.extend(remark.map(|remark| format!("\n{remark}")));
    let above = frame.center_top() - vec2(0.0, if is_under_finger { FINGERTIP } else { 14.0 });
    widgets::paint_tag(painter, above, Align2::CENTER_BOTTOM, &name, colour);
}

/// Whether the latest command was this lemming's, and it is still at that work or has only just been given it.
fn has_just_taken(session: &Session, target: &Target) -> bool {
    session.replay().commands_through(session.frame()).last().is_some_and(|last| match last.command {
        Command::Assign { lemming, skill, .. } if lemming == target.lemming.id => {
            target.lemming.action.kind == ActionKind::Working(skill)
                || session.frame() < last.frame + session.frames_in(2)
        }
        _ => false,
    })
}

/// A skill that waits for its lemming.
pub fn paint_queued(painter: &Painter, camera: &ScreenCamera, game: &Game, queued: &Queued) {
    if let Some(lemming) = game.lemming(queued.lemming) {
        let below = paint_corners(painter, camera, game, &lemming, SKY).center_bottom() + vec2(0.0, 4.0);
        let words = say!("play-queued", skill = skill_name(queued.skill));
        widgets::paint_tag(painter, below, Align2::CENTER_TOP, words, SKY);
    }
}

/// Where a hint says that a lemming should be given its skill.
pub fn paint_place(painter: &Painter, camera: &ScreenCamera, game: &Game, lemming: &Lemming) {
    let frame = paint_corners(painter, camera, game, lemming, SKY);
    painter.rect_filled(frame, 0.0, SKY.gamma_multiply(0.3));
    let arrow = if lemming.direction == Direction::Left { icons::LEFT } else { icons::RIGHT };
    arrow.paint(painter, frame.center(), EDGE, TEXT);
    widgets::paint_tag(painter, frame.center_bottom() + vec2(0.0, 4.0), Align2::CENTER_TOP, say!("play-here"), SKY);
}

/// Returns the square that they mark.
fn paint_corners(painter: &Painter, camera: &ScreenCamera, game: &Game, lemming: &Lemming, colour: Color32) -> Rect {
    let side = 2.0 * frame_radius(game) as f32 * camera.pixel_size() + 4.0;
    let frame = Rect::from_center_size(camera.to_screen(body_centre(game, lemming)), Vec2::splat(side));
    for corner in [frame.left_top(), frame.right_top(), frame.left_bottom(), frame.right_bottom()] {
        let inwards = (frame.center() - corner) / (side / 2.0);
        for arm in [vec2(side / 4.0, EDGE), vec2(EDGE, side / 4.0)] {
            painter.rect_filled(Rect::from_two_pos(corner, corner + inwards * arm), 0.0, colour);
        }
    }
    frame
}

/// "Walker 3 (climbs) ›"
fn describe(game: &Game, lemming: &Lemming) -> String {
    let (activity, name) = (activity_name(lemming.action), lemming_name(game, lemming.id));
    let notes: Vec<_> =
        traits(lemming).chain(lemming.bricks.map(|count| say!("count-bricks", count = count))).collect();
    let name = if notes.is_empty() {
        say!("play-lemming", activity = activity, name = name)
    } else {
        say!("play-lemming-with-traits", activity = activity, name = name, traits = notes.join(", "))
    };
    match lemming.direction {
        Direction::Left => format!("‹ {name}"),
        Direction::Right => format!("{name} ›"),
    }
}

pub fn paint_shadow(painter: &Painter, camera: &ScreenCamera, shadow: &Shadow) {
    let mut mesh = Mesh::default();
    for &(strip, change) in &shadow.changes {
        let colour = match change {
            Change::Added => Color32::WHITE.gamma_multiply(0.7),
            Change::Removed => SKY.gamma_multiply(0.55),
        };
        mesh.add_colored_rect(camera.area_to_screen(strip), colour);
    }
    let mut last_dot = None;
    for at in shadow.path.iter().map(|&point| camera.to_screen(point).round()) {
        if last_dot.is_none_or(|last| at.distance(last) >= 9.0) {
            last_dot = Some(at);
            mesh.add_colored_rect(Rect::from_center_size(at, Vec2::splat(4.0)), NIGHT.gamma_multiply(0.7));
            mesh.add_colored_rect(Rect::from_center_size(at, Vec2::splat(2.0)), Color32::WHITE);
        }
    }
    painter.add(mesh);
    if let (Some(fate), Some(&end)) = (shadow.fate, shadow.path.last()) {
        let (icon, colour) = if fate == Fate::Saved { (icons::HOME, GREEN) } else { (icons::SKULL, RED) };
        let bottom = camera.view().bottom().min(camera.visible_on_screen().bottom());
        let at = camera.to_screen(end).min(pos2(f32::MAX, bottom)) - vec2(0.0, 12.0);
        painter.add(crate::theme::notched(Rect::from_center_size(at, Vec2::splat(22.0)), NIGHT.gamma_multiply(0.8)));
        icon.paint(painter, at, EDGE, colour);
    }
}

pub fn paint_ruler(painter: &Painter, camera: &ScreenCamera, ruler: Ruler) {
    let top = camera.to_screen(ruler.top) - vec2(0.0, camera.pixel_size() / 2.0);
    let level = |depth: i32| top.y + depth as f32 * camera.pixel_size();
    let bar = |half_width: f32, from: f32, to: f32, colour| {
        let rect = Rect::from_x_y_ranges(top.x - half_width..=top.x + half_width, from..=to);
        painter.rect_filled(rect.expand(1.0), 0.0, NIGHT);
        painter.rect_filled(rect, 0.0, colour);
    };
    let limit = level(ruler.safe_fall + 1);
    if ruler.is_fatal() {
        bar(1.0, limit, ruler.drop.map_or(camera.view().bottom(), level).max(limit), RED);
    }
    bar(1.0, top.y, limit, GREEN);
    bar(14.0, top.y, top.y + EDGE, GREEN);
    bar(14.0, limit, limit + EDGE, RED);
    let verdict = match ruler.drop {
        Some(drop) if ruler.is_fatal() => say!("play-drop-fatal", pixels = drop),
        Some(drop) => say!("play-drop-safe", pixels = drop),
        None => say!("play-no-ground"),
    };
    let colour = if ruler.is_fatal() { RED } else { GREEN };
    widgets::paint_tag(painter, top + vec2(18.0, 12.0), Align2::LEFT_TOP, &verdict, colour);
    let note = say!("play-safe-to", pixels = ruler.safe_fall);
    widgets::paint_tag(painter, pos2(top.x + 18.0, limit), Align2::LEFT_CENTER, &note, TEXT);
}
