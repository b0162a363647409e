//! How a battle or a match ended, and where to go from there.

use std::rc::Rc;

use eframe::egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use lemmus_engine::{Battle, TeamScore};
use lemmus_play::{Intent, Session};
use lemmus_words::say;

use super::layout::SPACING;
use super::match_play::MatchPlay;
use super::menu::show_sharing;
use super::result::headcount;
use super::wish::Wish;
use crate::screen::{Go, Route};
use crate::screens::team_badge;
use crate::theme::{self, BODY, Button, FAINT, GAP, GOLD, GREEN, HEADING, RED, SMALL, TEXT, WELL, widgets};
use crate::words::{capitalised, colour_name, team_name};
use crate::{Shell, Stage, bot_match};

const ROW_HEIGHT: f32 = 32.0;

pub fn show(ui: &Ui, shell: &mut Shell, stage: &Rc<Stage>, session: &Session, live: Option<&MatchPlay>) -> Vec<Wish> {
    widgets::dialog(ui, "standings", 520.0, |ui| {
        show_heading(ui, session);
        if let Some(battle) = session.game().battle() {
            show_ranking(ui, session, &battle);
        }
        if let Some(name) = live.and_then(MatchPlay::saved_as).filter(|_| !widgets::is_low(ui)) {
            widgets::text(ui, say!("result-kept-as", name = name), SMALL, FAINT);
        }
        let ([link, file, video], replay) = (widgets::row(ui), session.replay());
        let mut wishes = Vec::new();
        show_sharing(ui, [link, file], shell, stage, replay);
        if Button::new(say!("play-save-video")).at(ui, video).clicked() {
            wishes.push(Wish::Go(Go::into(Route::Video(stage.clone(), replay.clone()))));
        }
        if live.is_some_and(MatchPlay::has_people) {
            let [watch, leave] = widgets::row(ui);
            wishes.extend(show_watch(ui, watch, stage, session));
            wishes.extend(
                Button::new(say!("result-back-to-room"))
                    .primary()
                    .at(ui, leave)
                    .clicked()
                    .then_some(Wish::Go(Go::Back)),
            );
            return wishes;
        }
        let [again, watch, leave] = widgets::row(ui);
        if Button::new(say!("result-play-again")).primary().at(ui, again).clicked() {
            match live {
                Some(_) => wishes.extend(bot_match::route(shell, &stage.level).map(Go::On).map(Wish::Go)),
                None => wishes.extend([Wish::Intent(Intent::StartAfresh), Wish::CloseDialog]),
            }
        }
        wishes.extend(show_watch(ui, watch, stage, session));
        wishes.extend(Button::new(say!("result-leave")).at(ui, leave).clicked().then_some(Wish::Go(Go::Back)));
        wishes
    })
}

fn show_watch(ui: &Ui, rect: Rect, stage: &Rc<Stage>, session: &Session) -> Vec<Wish> {
    match (Button::new(say!("result-watch")).at(ui, rect).clicked(), session.live()) {
        (false, _) => Vec::new(),
        (true, Some(_)) => vec![Wish::Go(Go::On(Route::watching(stage.clone(), session.replay().clone())))],
        (true, None) => vec![Wish::Intent(Intent::WatchAgain), Wish::CloseDialog],
    }
}

fn show_heading(ui: &mut Ui, session: &Session) {
    let (game, status) = (session.game(), session.game().status());
    if let Some(reason) = session.live().and_then(|live| live.lost()).filter(|_| !game.is_over()) {
        widgets::text(ui, say!("result-cut-off"), BODY, RED);
        widgets::text(ui, say!("result-cut-off-cause", cause = capitalised(reason.trim_end_matches('.'))), SMALL, TEXT);
    } else if let Some(battle) = game.battle() {
        let first: Vec<_> = battle.teams.iter().filter(|team| battle.place_of(team) == 1).collect();
        let (heading, colour) = match first[..] {
            [winner] if Some(winner.team) == session.own_team() => (say!("result-you-win"), GREEN),
            [winner] => (say!("result-team-wins", colour = colour_name(winner.colour)), GOLD),
            _ => (say!("result-draw"), GOLD),
        };
        widgets::text(ui, heading, HEADING, colour);
    } else {
        let (heading, colour) =
            if game.is_won() { (say!("result-won"), GREEN) } else { (say!("result-not-enough"), RED) };
        widgets::text(ui, heading, HEADING, colour);
        widgets::text(ui, headcount(status), BODY, TEXT);
    }
}

fn show_ranking(ui: &mut Ui, session: &Session, battle: &Battle) {
    let mut ranking = battle.ranking();
    // Among equals, the player's own team is first.
    ranking.sort_by_key(|team| (battle.place_of(team), Some(team.team) != session.own_team()));
    let columns = if widgets::is_low(ui) && ranking.len() > 4 { 2 } else { 1 };
    let rows = ranking.len().div_ceil(columns);
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), rows as f32 * (ROW_HEIGHT + SPACING) - SPACING));
    for (rect, team) in widgets::cells(area, ranking.len(), rows, SPACING).zip(&ranking) {
        show_team(ui, rect, session, team, battle.place_of(team));
    }
}

fn show_team(ui: &Ui, rect: Rect, session: &Session, team: &TeamScore, place: usize) {
    let (painter, name, score) = (ui.painter(), team_name(session.game(), team.team), team.score().short());
    painter.add(theme::bordered(rect, if Some(team.team) == session.own_team() { GOLD } else { WELL }, WELL));
    painter.text(rect.left_center() + vec2(16.0, 0.0), Align2::CENTER_CENTER, place, SMALL, FAINT);
    team_badge::paint(painter, rect.left_center() + vec2(44.0, 0.0), team.colour);
    let figure = painter.text(rect.right_center() - vec2(GAP, 0.0), Align2::RIGHT_CENTER, &score, BODY, TEXT);
    widgets::paint_line(
        painter,
        rect.with_min_x(rect.left() + 66.0).with_max_x(figure.left() - GAP),
        &name,
        SMALL,
        TEXT,
    );
    let response = ui.interact(rect, ui.scope_id().with(team.team), Sense::hover());
    let words = || say!("result-place", place = place, team = &name, score = &score);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words()));
}
