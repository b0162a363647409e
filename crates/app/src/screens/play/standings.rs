//! How a battle or a match ended, and where to go from there.

use eframe::egui::{Align2, Rect, Ui, vec2};
use lemmus_engine::{Battle, TeamScore};
use lemmus_play::{Intent, Session};
use lemmus_words::say;

use super::layout::SPACING;
use super::match_play::MatchPlay;
use super::menu;
use super::result::headcount;
use super::wish::Wish;
use crate::screens::team_badge;
use crate::theme::{self, BODY, Button, FAINT, GAP, GOLD, GREEN, HEADING, RED, SMALL, TEXT, WELL, widgets};
use crate::words::{capitalised, colour_name, team_name};

const ROW_HEIGHT: f32 = 32.0;

pub fn show(ui: &Ui, session: &Session, live: Option<&MatchPlay>) -> Option<Wish> {
    widgets::dialog(ui, "standings", 520.0, |ui| {
        show_heading(ui, session);
        if let Some(battle) = session.game().battle() {
            show_ranking(ui, session, &battle);
        }
        if let Some(name) = live.and_then(MatchPlay::saved_as).filter(|_| !widgets::is_low(ui)) {
            widgets::note(ui, say!("result-kept-as", name = name));
        }
        let shared = widgets::buttons(ui, 3, menu::sharing());
        let watch = (Button::new(say!("result-watch")), Wish::WatchAgain);
        let ways = if live.is_some_and(MatchPlay::has_people) {
            vec![watch, (Button::new(say!("result-back-to-room")).primary(), Wish::Leave)]
        } else {
            let again = if live.is_some() { Wish::Rematch } else { Wish::Resume(Intent::StartAfresh) };
            let leave = (Button::new(say!("result-leave")), Wish::Leave);
            vec![(Button::new(say!("result-play-again")).primary(), again), watch, leave]
        };
        widgets::buttons(ui, 3, ways).or(shared)
    })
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
    let area = widgets::strip(ui, rows as f32 * (ROW_HEIGHT + SPACING) - SPACING);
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
    let room = rect.with_min_x(rect.left() + 66.0).with_max_x(figure.left() - GAP);
    widgets::paint_line(painter, room, &name, SMALL, TEXT);
    widgets::describe(ui, rect, team.team, &say!("result-place", place = place, team = &name, score = &score));
}
