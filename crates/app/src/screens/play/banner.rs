//! What floats over the field: that a replay is playing, by which rules, or that the level is won.

use eframe::egui::{self, Align2, Color32, Painter, Rect, Ui, vec2};
use lemmus_engine::Recording;
use lemmus_files::names::slug;
use lemmus_play::{Intent, Playthrough, Session, Speed, has_too_few_left};
use lemmus_words::{lookup, say};

use super::wish::Wish;
use crate::Stage;
use crate::screens::talismans;
use crate::theme::{Button, GAP, GOLD, GREEN, RED, SKY, SMALL, TEXT, icons, widgets};
use crate::words::{self, colour_name};

/// How long a battle's aim shows at its start.
const OPENING_SECONDS: u32 = 8;
const LOW_FIELD: f32 = 240.0;
/// How far down the field the line of modes ends.
const BELOW_MODES: f32 = 40.0;

pub fn show(ui: &Ui, field: Rect, stage: &Stage, playthrough: &Playthrough) -> Option<Wish> {
    // Nothing may lie over the lemming that a hint asks for.
    if playthrough.hand().hinted().is_some() {
        return None;
    }
    let (painter, mut free) = (ui.painter_at(field), field.shrink(GAP));
    if playthrough.session().live().is_some() {
        paint_advice(&painter, free, playthrough);
        return None;
    }
    paint_modes(&painter, free, playthrough);
    if let Some(rules) = rules_to_name(stage, playthrough) {
        widgets::paint_tag(&painter, free.left_bottom(), Align2::LEFT_BOTTOM, say!("play-rules", rules = rules), TEXT);
        free.max.y -= SMALL.size + GAP;
    }
    paint_advice(&painter, free, playthrough);
    talismans::show_in_play(ui, free.with_min_y(field.top() + BELOW_MODES), &stage.level.entry, playthrough.game());
    let is_replaying = playthrough.session().is_replaying();
    let (button, wish) = if is_replaying {
        let button = Button::new(say!("play-take-over")).with_icon(icons::PLAY).small().colour(SKY);
        (button, Wish::Intent(Intent::TakeOver))
    } else if playthrough.game().is_won() {
        (Button::new(say!("play-finish")).with_icon(icons::TICK).colour(GREEN), Wish::Finish)
    } else if playthrough.is_in_extra_time() {
        (Button::new(say!("play-finish")).with_icon(icons::CLOCK).colour(RED), Wish::Finish)
    } else if is_hopeless(playthrough) {
        (Button::new(say!("play-what-went-wrong")).small().colour(GOLD), Wish::Finish)
    } else {
        return None;
    };
    let area = egui::Area::new(egui::Id::unique(("banner", is_replaying))).pivot(Align2::RIGHT_TOP).fade_in(false);
    let shown =
        area.fixed_pos(field.right_top() + vec2(-GAP, GAP)).show(ui.ctx(), |ui| button.unfocusable().fitted(ui));
    shown.inner.clicked().then_some(wish)
}

/// Whose rules the game runs under, where they came with a replay and might have been others.
pub fn rules_to_name(stage: &Stage, playthrough: &Playthrough) -> Option<String> {
    let title = stage.level.rules_title();
    let title = title.map(|it| lookup(&format!("play-rules-named-{}", slug(it)), &[]).unwrap_or_else(|| it.into()));
    if stage.level.rules().without_lineup() != stage.level.entry.rules.without_lineup() {
        title.or_else(|| Some(say!("play-rules-of-replay")))
    } else {
        title.filter(|_| playthrough.session().is_watching())
    }
}

/// The part of the field that the advice leaves free.
pub fn free_part(field: Rect, playthrough: &Playthrough) -> Rect {
    let free = field.shrink(GAP);
    match advice(playthrough) {
        Some(_) if free.height() >= LOW_FIELD => free.with_max_y(free.bottom() - SMALL.size - 2.0 * GAP),
        _ => free,
    }
}

fn is_hopeless(playthrough: &Playthrough) -> bool {
    has_too_few_left(playthrough.game()) && !playthrough.game().is_over() && !playthrough.is_inspecting()
}

fn paint_modes(painter: &Painter, area: Rect, playthrough: &Playthrough) {
    let session = playthrough.session();
    if let Some((record, turn)) = playthrough.inspector().unfinished().filter(|_| playthrough.is_inspecting()) {
        let note = say!("play-within-frame", frame = session.frame(), taken = turn + 1, turns = record.turns.len());
        return widgets::paint_tag(painter, area.left_top(), Align2::LEFT_TOP, &note, SKY);
    }
    let modes = [
        session.game().is_over().then(|| say!("play-has-ended")),
        playthrough.is_in_extra_time().then(|| say!("play-time-is-up")),
        (session.is_paused() && !session.game().is_over()).then(|| say!("play-paused")),
        (session.speed() == Speed::Slow).then(|| say!("play-slow-motion")),
        (session.recording == Recording::Insert).then(|| say!("play-inserting")),
    ];
    let modes: Vec<_> = modes.into_iter().flatten().collect();
    if !modes.is_empty() {
        widgets::paint_tag(painter, area.left_top(), Align2::LEFT_TOP, modes.join(", "), TEXT);
    }
}

fn paint_advice(painter: &Painter, area: Rect, playthrough: &Playthrough) {
    let Some((note, colour)) = advice(playthrough) else { return };
    // A low field shows only a strip of the level, and the lemmings are often at its bottom.
    let is_at_top = area.height() < LOW_FIELD && playthrough.game().team_count() == 1;
    let anchor = if is_at_top { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
    widgets::paint_tag(painter, anchor.pos_in_rect(&area), anchor, &note, colour);
}

fn advice(playthrough: &Playthrough) -> Option<(String, Color32)> {
    let session = playthrough.session();
    let is_own_game = session.live().is_none() && !session.is_watching() && playthrough.tip().is_none();
    if let Some(note) = battle_note(session) {
        Some((note, GOLD))
    } else if let Some(misfit) = session.timeline().misfit() {
        Some((words::misfit(misfit), RED))
    } else if playthrough.hand().aim().skill.is_some() && !playthrough.may_assign() {
        Some((say!("play-classic-paused"), GOLD))
    } else if is_own_game && session.game().is_won() {
        Some((say!("play-enough-home"), GREEN))
    } else {
        (is_own_game && is_hopeless(playthrough)).then(|| (say!("play-too-few-left"), GOLD))
    }
}

fn battle_note(session: &Session) -> Option<String> {
    let (battle, is_opening) = (session.game().battle()?, session.frame() < session.frames_in(OPENING_SECONDS));
    let own = session.own_team().map(|team| battle.teams[team.index()]);
    let are_others_done = battle.teams.iter().all(|team| team.is_done || Some(team.team) == session.own_team());
    Some(match (own, battle.overtime) {
        (_, Some(0)) => return None,
        (_, Some(_)) => say!("play-overtime"),
        (Some(own), None) if own.has_voted => say!("play-you-voted"),
        (Some(own), None) if own.is_done => say!("play-you-are-done"),
        (Some(_), None) if are_others_done => say!("play-others-are-done"),
        (Some(own), None) if is_opening && battle.full_overtime == 0 => {
            say!("play-aim-of-race", colour = colour_name(own.colour))
        }
        (Some(own), None) if is_opening => say!("play-aim-of-battle", colour = colour_name(own.colour)),
        (None, None) if is_opening && session.live().is_none() && session.replay().is_empty() => {
            say!("play-every-team")
        }
        _ => return None,
    })
}
