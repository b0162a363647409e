//! What floats over the field: that a replay is playing, by which rules, or that the level is won.

use eframe::egui::{self, Align2, Painter, Rect, Ui, vec2};
use lemmus_engine::Recording;
use lemmus_play::{Intent, Playthrough, Session, Speed};

use super::wish::Wish;
use crate::Stage;
use crate::screens::talismans;
use crate::theme::{Button, GAP, GOLD, GREEN, RED, SKY, SMALL, TEXT, icons, widgets};
use crate::words::capitalised;

/// How long a battle's aim shows at its start.
const OPENING_SECONDS: u32 = 8;
const LOW_FIELD: f32 = 240.0;
/// How far down the field the line of modes ends.
const BELOW_MODES: f32 = 40.0;

pub fn show(ui: &Ui, field: Rect, stage: &Stage, playthrough: &Playthrough, is_newcomer: bool) -> Option<Wish> {
    // Nothing may lie over the lemming that a hint asks for.
    if playthrough.hand().hinted().is_some() {
        return None;
    }
    let painter = ui.painter_at(field);
    if playthrough.session().live().is_some() {
        paint_advice(&painter, field.shrink(GAP), playthrough, false);
        return None;
    }
    paint_modes(&painter, field.shrink(GAP), playthrough);
    let mut free = field.shrink(GAP);
    if let Some(rules) = rules_to_name(stage, playthrough) {
        widgets::paint_tag(&painter, free.left_bottom(), Align2::LEFT_BOTTOM, &format!("Rules of {rules}"), TEXT);
        free.max.y -= SMALL.size + GAP;
    }
    paint_advice(&painter, free, playthrough, is_newcomer);
    talismans::show_in_play(ui, free.with_min_y(field.top() + BELOW_MODES), playthrough.game());
    let is_replaying = playthrough.session().is_replaying();
    if !is_replaying && !playthrough.game().is_won() && !playthrough.is_in_extra_time() {
        return None;
    }
    let (button, wish) = if is_replaying {
        (Button::new("Replay: take over").with_icon(icons::PLAY).small().colour(SKY), Wish::Intent(Intent::TakeOver))
    } else if !playthrough.game().is_won() {
        (Button::new("Finish").with_icon(icons::CLOCK).colour(RED), Wish::Finish)
    } else {
        (Button::new("Finish").with_icon(icons::TICK).colour(GREEN), Wish::Finish)
    };
    let area = egui::Area::new(egui::Id::unique(("banner", is_replaying))).pivot(Align2::RIGHT_TOP).fade_in(false);
    let shown =
        area.fixed_pos(field.right_top() + vec2(-GAP, GAP)).show(ui.ctx(), |ui| button.unfocusable().fitted(ui));
    shown.inner.clicked().then_some(wish)
}

/// Whose rules the game runs under, where they came with a replay and might have been others.
pub fn rules_to_name(stage: &Stage, playthrough: &Playthrough) -> Option<&'static str> {
    if stage.level.rules().without_lineup() != stage.level.entry.rules.without_lineup() {
        Some(stage.level.rules_title().unwrap_or("this replay"))
    } else {
        stage.level.rules_title().filter(|_| playthrough.session().is_watching())
    }
}

fn paint_modes(painter: &Painter, area: Rect, playthrough: &Playthrough) {
    let session = playthrough.session();
    if let Some((record, turn)) = playthrough.inspector().unfinished().filter(|_| playthrough.is_inspecting()) {
        let note = format!("Within frame {}: {} of {} turns taken", session.frame(), turn + 1, record.turns.len());
        return widgets::paint_tag(painter, area.left_top(), Align2::LEFT_TOP, &note, SKY);
    }
    let modes = [
        (session.game().is_over(), "Play has ended"),
        (playthrough.is_in_extra_time(), "Time is up"),
        (session.is_paused() && !session.game().is_over(), "Paused"),
        (session.speed() == Speed::Slow, "Slow motion"),
        (session.recording == Recording::Insert, "Inserting"),
    ];
    let modes: Vec<_> = modes.into_iter().filter_map(|(is_on, name)| is_on.then_some(name)).collect();
    if !modes.is_empty() {
        widgets::paint_tag(painter, area.left_top(), Align2::LEFT_TOP, &modes.join(", "), TEXT);
    }
}

fn paint_advice(painter: &Painter, area: Rect, playthrough: &Playthrough, is_newcomer: bool) {
    let session = playthrough.session();
    if let Some(note) = battle_note(session) {
        return widgets::paint_tag(painter, area.center_bottom(), Align2::CENTER_BOTTOM, &note, GOLD);
    }
    let is_at_a_loss =
        is_newcomer && session.game().team_count() == 1 && session.replay().is_empty() && playthrough.tip().is_none();
    let (note, colour) = match (session.timeline().misfit(), playthrough.hand().aim().skill) {
        (Some(misfit), _) => (capitalised(&misfit.to_string()), RED),
        (None, Some(_)) if !playthrough.may_assign() => ("A classic game takes no skills while paused.".into(), GOLD),
        (None, Some(skill)) if is_at_a_loss => (format!("Click or tap a lemming to give it the {skill} skill."), GOLD),
        _ => return,
    };
    // A low field shows only a strip of the level, and the lemmings are often at its bottom.
    let anchor = if area.height() < LOW_FIELD { Align2::CENTER_TOP } else { Align2::CENTER_BOTTOM };
    widgets::paint_tag(painter, anchor.pos_in_rect(&area), anchor, &note, colour);
}

fn battle_note(session: &Session) -> Option<String> {
    let (battle, is_opening) = (session.game().battle()?, session.frame() < session.frames_in(OPENING_SECONDS));
    let own = session.own_team().map(|team| battle.teams[team.index()]);
    let are_others_done = battle.teams.iter().all(|team| team.is_done || Some(team.team) == session.own_team());
    Some(match (own, battle.overtime) {
        (_, Some(0)) => return None,
        (_, Some(_)) => "Overtime: the nuke is coming.".into(),
        (Some(own), None) if own.has_voted => "You have voted to end the match.".into(),
        (Some(own), None) if own.is_done => "You have no lemmings left. The others play on.".into(),
        (Some(_), None) if are_others_done => "The others are done. Press Nuke twice when you are too.".into(),
        (Some(own), None) if is_opening && battle.full_overtime == 0 => {
            format!("You are {}. The first team to get a lemming into its exit wins.", own.colour.name())
        }
        (Some(own), None) if is_opening => {
            format!(
                "You are {}. Each lemming that enters your exit is a point, whoever it belongs to.",
                own.colour.name()
            )
        }
        (None, None) if is_opening && session.live().is_none() && session.replay().is_empty() => {
            "You play every team. Point at a lemming to take its side.".into()
        }
        _ => return None,
    })
}
