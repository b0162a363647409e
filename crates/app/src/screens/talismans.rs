//! A level's further goals: as cups, and in words.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Color32, Painter, Pos2, Rect, TextFormat, Ui, Vec2, vec2};
use lemmus_engine::{Game, Grade, Talisman};
use lemmus_library::LevelEntry;
use lemmus_library::records::Records;
use lemmus_words::say;

use crate::theme::{EDGE, FAINT, GAP, GOLD, GREEN, NIGHT, RED, SMALL, TEXT, icons, notched, widgets};
use crate::words::{all_of, challenge_title, clock, skill_count, skill_name};

const CUP_SIZE: f32 = 28.0;
const BRONZE: Color32 = Color32::from_rgb(0xd9, 0x8a, 0x4e);
const SILVER: Color32 = Color32::from_rgb(0xd5, 0xdd, 0xea);
/// The share of the window's height that the list may take in a dialog. A longer one scrolls.
const MOST_HEIGHT: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum CupState {
    Earned,
    Open,
    /// This game has passed one of its limits.
    Missed,
}

impl CupState {
    fn in_game(game: &Game, place: usize) -> Self {
        if game.earned_talismans().contains(place) {
            Self::Earned
        } else if !game.is_decided() && game.talismans()[place].is_within_limits(game.frame(), game.panel()) {
            Self::Open
        } else {
            Self::Missed
        }
    }

    fn in_records(records: &Records, level: &LevelEntry, talisman: &Talisman) -> Self {
        if records.has_talisman(level.fingerprint, talisman.id) { Self::Earned } else { Self::Open }
    }

    fn note(self) -> Option<(String, Color32)> {
        match self {
            Self::Earned => Some((say!("briefing-talisman-earned"), GREEN)),
            Self::Open => None,
            Self::Missed => Some((say!("briefing-talisman-missed"), FAINT)),
        }
    }
}

/// Lists them, with those that the player has ever earned.
pub fn show_in_briefing(ui: &mut Ui, level: &LevelEntry, start: &Game, records: &Records) {
    for talisman in start.talismans() {
        show_line(ui, sentences(level, start, talisman, CupState::in_records(records, level, talisman)));
    }
}

/// Lists them as they stand in this game. On a low screen a dialog has no room for that.
pub fn show_in_dialog(ui: &mut Ui, level: &LevelEntry, game: &Game) {
    if game.talismans().is_empty() || widgets::is_low(ui) {
        return;
    }
    widgets::short_list(ui, "talismans", MOST_HEIGHT * ui.ctx().content_rect().height(), |ui| {
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            for (place, talisman) in game.talismans().iter().enumerate() {
                show_line(ui, sentences(level, game, talisman, CupState::in_game(game, place)));
            }
        })
    });
}

/// A column of cups down the left of an area. Each says what it asks when it is pointed at.
pub fn show_in_play(ui: &Ui, area: Rect, level: &LevelEntry, game: &Game) {
    for ((place, talisman), rect) in game.talismans().iter().enumerate().zip(cup_places(area, Vec2::DOWN)) {
        let state = CupState::in_game(game, place);
        paint_cup(ui.painter(), rect, talisman.grade, state);
        let words = Vec::from_iter(sentences(level, game, talisman, state).map(|(words, _)| words)).join(" ");
        widgets::tip(widgets::describe(ui, rect, ("talisman", place), &words), words);
    }
}

/// A row of cups along the top of an area.
pub fn paint_on_card(painter: &Painter, area: Rect, level: &LevelEntry, records: &Records) {
    for (talisman, rect) in level.source.talismans().iter().zip(cup_places(area, Vec2::RIGHT)) {
        paint_cup(painter, rect, talisman.grade, CupState::in_records(records, level, talisman));
    }
}

/// As many as fit, from the top left.
fn cup_places(area: Rect, way: Vec2) -> impl Iterator<Item = Rect> {
    let corners = (0u8..=u8::MAX).map(move |place| area.min + way * f32::from(place) * (CUP_SIZE + EDGE));
    let places = corners.map(|corner: Pos2| Rect::from_min_size(corner, Vec2::splat(CUP_SIZE)));
    places.take_while(move |&rect| area.contains_rect(rect))
}

fn paint_cup(painter: &Painter, rect: Rect, grade: Grade, state: CupState) {
    painter.add(notched(rect, NIGHT.gamma_multiply(0.9)));
    let (icon, strength) = match state {
        CupState::Earned => (icons::CUP, 1.0),
        CupState::Open => (icons::EMPTY_CUP, 0.9),
        CupState::Missed => (icons::EMPTY_CUP, 0.35),
    };
    let ink = colour(grade).gamma_multiply(strength);
    icon.paint(painter, rect.center() - vec2(0.0, EDGE), EDGE, ink);
    // One dot for bronze and three for gold, for those who cannot tell the metals apart.
    let dots = grade as u8 + 1;
    for dot in 0..dots {
        let at = rect.center_bottom() + vec2(6.0 * (f32::from(dot) - f32::from(dots - 1) / 2.0), -4.0);
        painter.rect_filled(Rect::from_center_size(at, vec2(2.0 * EDGE, EDGE + 1.0)), 0.0, ink);
    }
    if state == CupState::Missed {
        icons::CROSS.paint(painter, rect.right_top() + vec2(-7.0, 7.0), 1.0, RED);
    }
}

fn show_line(ui: &mut Ui, sentences: impl Iterator<Item = (String, Color32)>) {
    let mut line = LayoutJob { halign: Align::Center, ..LayoutJob::default() };
    for (words, colour) in sentences {
        let space = if line.is_empty() { "" } else { " " };
        line.append(&format!("{space}{words}"), 0.0, TextFormat::simple(SMALL, colour));
    }
    ui.label(line);
}

/// Its name, what it asks, and how it stands.
fn sentences(
    level: &LevelEntry,
    game: &Game,
    talisman: &Talisman,
    state: CupState,
) -> impl Iterator<Item = (String, Color32)> {
    let conditions = conditions(game, talisman).into_iter().map(|condition| (condition, TEXT));
    [(name(level, talisman), colour(talisman.grade))].into_iter().chain(conditions).chain(state.note())
}

fn colour(grade: Grade) -> Color32 {
    match grade {
        Grade::Bronze => BRONZE,
        Grade::Silver => SILVER,
        Grade::Gold => GOLD,
    }
}

/// "Gold talisman, Thrifty:"
fn name(level: &LevelEntry, talisman: &Talisman) -> String {
    let grade = match talisman.grade {
        Grade::Bronze => say!("briefing-bronze"),
        Grade::Silver => say!("briefing-silver"),
        Grade::Gold => say!("briefing-gold"),
    };
    match challenge_title(level, talisman).trim() {
        "" => say!("briefing-talisman", grade = grade),
        title => say!("briefing-talisman-titled", grade = grade, title = title),
    }
}

/// "Save 20.", "Use at most 4 skills.", "Do without the Builder and Digger."
fn conditions(game: &Game, talisman: &Talisman) -> Vec<String> {
    let count = talisman.save.unwrap_or(0).max(game.status().required);
    let goal = match talisman.before_frame.map(|frames| (frames, clock(game.profile().frame_time * frames))) {
        Some((frames, time)) => say!("briefing-talisman-save-in-time", count = count, time = time, frames = frames),
        None => say!("briefing-talisman-save", count = count),
    };
    let offered = || talisman.most_of.iter().filter(|(skill, _)| game.panel().slot_of(*skill).is_some());
    let banned: Vec<_> = offered().filter(|(_, most)| *most == 0).map(|&(skill, _)| skill_name(skill)).collect();
    let mut caps = Vec::from_iter(talisman.most_skills.map(|most| say!("count-skills", count = most)));
    caps.extend(talisman.most_kinds.map(|most| say!("briefing-talisman-kinds", count = most)));
    caps.extend(offered().filter(|(_, most)| *most > 0).map(|&(skill, most)| skill_count(skill, most)));

    let caps = (!caps.is_empty()).then(|| say!("briefing-talisman-at-most", limits = all_of(&caps)));
    let bans = (!banned.is_empty()).then(|| say!("briefing-talisman-without", skills = all_of(&banned)));
    [goal].into_iter().chain(caps).chain(bans).collect()
}
