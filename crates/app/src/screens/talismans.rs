//! A level's further goals: as cups, and in words.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Color32, Painter, Pos2, Rect, Role, Sense, TextFormat, Ui, Vec2, WidgetInfo, vec2};
use lemmus_engine::{Game, Grade, Talisman};
use lemmus_library::records::Record;

use crate::theme::{EDGE, FAINT, GAP, GOLD, GREEN, NIGHT, RED, SMALL, TEXT, icons, notched, widgets};
use crate::words::{capitalised, clock, counted};

const CUP_SIZE: f32 = 28.0;
const BRONZE: Color32 = Color32::from_rgb(0xd9, 0x8a, 0x4e);
const SILVER: Color32 = Color32::from_rgb(0xd5, 0xdd, 0xea);
/// The share of the window's height that the list may take in a dialog. A longer one scrolls.
const MOST_HEIGHT: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    Earned,
    Open,
    /// This game has passed one of its limits.
    Missed,
}

impl State {
    fn in_game(game: &Game, place: usize) -> Self {
        if game.earned_talismans().contains(place) {
            Self::Earned
        } else if !game.is_decided() && game.talismans()[place].is_within_limits(game.frame(), game.panel()) {
            Self::Open
        } else {
            Self::Missed
        }
    }

    fn in_record(record: Option<&Record>, talisman: &Talisman) -> Self {
        if record.is_some_and(|record| record.has_talisman(talisman.id)) { Self::Earned } else { Self::Open }
    }

    fn note(self) -> (&'static str, Color32) {
        match self {
            Self::Earned => (" Earned.", GREEN),
            Self::Open => ("", FAINT),
            Self::Missed => (" Missed.", RED),
        }
    }
}

/// Lists them, with those that the player has ever earned.
pub fn show_in_briefing(ui: &mut Ui, start: &Game, record: Option<&Record>) {
    for talisman in start.talismans() {
        show_line(ui, start, talisman, State::in_record(record, talisman));
    }
}

/// Lists them as they stand in this game. On a low screen a dialog has no room for that.
pub fn show_in_dialog(ui: &mut Ui, game: &Game) {
    if game.talismans().is_empty() || widgets::is_low(ui) {
        return;
    }
    let room = widgets::scrolling("talismans").max_height(MOST_HEIGHT * ui.ctx().content_rect().height());
    room.auto_shrink([false, true]).show(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            for (place, talisman) in game.talismans().iter().enumerate() {
                show_line(ui, game, talisman, State::in_game(game, place));
            }
        })
    });
}

/// A column of cups down the left of an area. Each says what it asks when it is pointed at.
pub fn show_in_play(ui: &Ui, area: Rect, game: &Game) {
    for ((place, talisman), rect) in game.talismans().iter().enumerate().zip(cup_places(area, Vec2::DOWN)) {
        let state = State::in_game(game, place);
        paint_cup(ui.painter(), rect, talisman.grade, state);
        let words = format!("{} {}{}", name(talisman), conditions(game, talisman), state.note().0);
        let response = ui.interact(rect, ui.scope_id().with(("talisman", place)), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
        response.on_hover_text(words);
    }
}

/// A row of cups along the top of an area.
pub fn paint_on_card(painter: &Painter, area: Rect, talismans: &[Talisman], record: Option<&Record>) {
    for (talisman, rect) in talismans.iter().zip(cup_places(area, Vec2::RIGHT)) {
        paint_cup(painter, rect, talisman.grade, State::in_record(record, talisman));
    }
}

/// As many as fit, from the top left.
fn cup_places(area: Rect, way: Vec2) -> impl Iterator<Item = Rect> {
    let corners = (0u8..=u8::MAX).map(move |place| area.min + way * f32::from(place) * (CUP_SIZE + EDGE));
    let places = corners.map(|corner: Pos2| Rect::from_min_size(corner, Vec2::splat(CUP_SIZE)));
    places.take_while(move |&rect| area.contains_rect(rect))
}

fn paint_cup(painter: &Painter, rect: Rect, grade: Grade, state: State) {
    painter.add(notched(rect, NIGHT.gamma_multiply(0.9)));
    let (icon, strength) = match state {
        State::Earned => (icons::CUP, 1.0),
        State::Open => (icons::EMPTY_CUP, 0.9),
        State::Missed => (icons::EMPTY_CUP, 0.35),
    };
    icon.paint(painter, rect.center(), EDGE, colour(grade).gamma_multiply(strength));
    if state == State::Missed {
        icons::CROSS.paint(painter, rect.right_bottom() - vec2(7.0, 7.0), 1.0, RED);
    }
}

fn show_line(ui: &mut Ui, game: &Game, talisman: &Talisman, state: State) {
    let mut line = LayoutJob { halign: Align::Center, ..LayoutJob::default() };
    let parts =
        [(&*name(talisman), colour(talisman.grade)), (&format!(" {}", conditions(game, talisman)), TEXT), state.note()];
    for (words, colour) in parts {
        line.append(words, 0.0, TextFormat::simple(SMALL, colour));
    }
    ui.label(line);
}

fn colour(grade: Grade) -> Color32 {
    match grade {
        Grade::Bronze => BRONZE,
        Grade::Silver => SILVER,
        Grade::Gold => GOLD,
    }
}

/// "Gold talisman, Thrifty:"
fn name(talisman: &Talisman) -> String {
    let grade = match talisman.grade {
        Grade::Bronze => "Bronze",
        Grade::Silver => "Silver",
        Grade::Gold => "Gold",
    };
    match talisman.title.trim() {
        "" => format!("{grade} talisman:"),
        title => format!("{grade} talisman, {title}:"),
    }
}

/// "Save 20 in under 1:30, with at most 4 skills, with no builder or digger."
fn conditions(game: &Game, talisman: &Talisman) -> String {
    let goal = format!("save {}", talisman.save.unwrap_or(0).max(game.status().required));
    let time = |frames| format!("in under {} ({frames} frames)", clock(game.profile().frame_time * frames));
    let offered = || talisman.most_of.iter().filter(|(skill, _)| game.panel().slot_of(*skill).is_some());
    let banned: Vec<_> = offered().filter(|(_, most)| *most == 0).map(|(skill, _)| skill.name()).collect();
    let mut caps = Vec::from_iter(talisman.most_skills.map(|most| counted(most, "skill")));
    caps.extend(talisman.most_kinds.map(|most| format!("{} of skill", counted(most, "kind"))));
    caps.extend(offered().filter(|(_, most)| *most > 0).map(|&(skill, most)| counted(most, skill.name())));

    let mut limits = Vec::from_iter(talisman.before_frame.map(time));
    limits.extend(listed(&caps, "and").map(|caps| format!("with at most {caps}")));
    limits.extend(listed(&banned, "or").map(|banned| format!("with no {banned}")));
    capitalised(format!("{goal} {}", limits.join(", ")).trim_end()) + "."
}

/// "a, b and c"
fn listed(items: &[impl std::borrow::Borrow<str>], last_joint: &str) -> Option<String> {
    let (last, others) = items.split_last()?;
    let last = last.borrow();
    Some(if others.is_empty() { last.to_owned() } else { format!("{} {last_joint} {last}", others.join(", ")) })
}
