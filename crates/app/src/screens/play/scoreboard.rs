//! A strip with each team's score, over the field of a battle.

use eframe::egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use lemmus_engine::{Game, TeamScore};
use lemmus_play::{Intent, Session};
use lemmus_words::say;

use super::layout::SPACING;
use crate::screens::team_badge;
use crate::theme::{self, BODY, EDGE, FAINT, GOLD, NIGHT, PANEL, RED, SMALL, TEXT, WELL, icons, widgets};
use crate::words::team_name;

const ROW_HEIGHT: f32 = 34.0;
const NARROWEST: f32 = 76.0;
/// What a badge takes of a team's cell, and what the sign that it is done does.
const BADGE_WIDTH: f32 = 34.0;
const DONE_WIDTH: f32 = 22.0;

fn rows(teams: u8, width: f32) -> usize {
    usize::from(teams).div_ceil(((width / (NARROWEST + SPACING)) as usize).max(1))
}

pub fn height(teams: u8, width: f32) -> f32 {
    if teams > 1 { rows(teams, width) as f32 * (ROW_HEIGHT + SPACING) } else { 0.0 }
}

/// A click on a team looks at its hatch.
pub fn show(ui: &Ui, area: Rect, session: &Session) -> Option<Intent> {
    let (game, battle) = (session.game(), session.game().battle()?);
    ui.painter().rect_filled(area, 0.0, PANEL);
    let inside = area.shrink2(vec2(SPACING, 0.0)).with_max_y(area.bottom() - SPACING);
    let cells = widgets::cells(inside, battle.teams.len(), rows(game.team_count(), area.width()), SPACING);
    let mut intent = None;
    for (rect, team) in cells.zip(&battle.teams) {
        paint_team(ui, rect, game, team, team.team == session.team());
        let (name, score, left) = (team_name(game, team.team), team.score().short(), team.left);
        let words = if team.is_done {
            say!("play-team-score-done", team = name, score = score, left = left)
        } else {
            say!("play-team-score", team = name, score = score, left = left)
        };
        let response = theme::panel_focus::interact(ui, rect, ui.scope_id().with(team.team), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &words));
        intent = intent.or(widgets::tip(response, &words).clicked().then_some(Intent::GoToTeam(team.team)));
    }
    intent
}

fn paint_team(ui: &Ui, rect: Rect, game: &Game, team: &TeamScore, is_shown: bool) {
    let painter = ui.painter();
    painter.add(theme::bordered(rect, if is_shown { GOLD } else { WELL }, WELL));
    let (badge, mut rest) = rect.shrink(EDGE).split_left_right_at_x(rect.left() + BADGE_WIDTH);
    team_badge::paint(painter, badge.center(), team.colour);

    // The line below shows the share of its lemmings that are left.
    let share = team.left as f32 / game.status_of(team.team).total.max(1) as f32;
    let line = rest.with_min_y(rest.bottom() - 3.0 * EDGE).shrink2(vec2(EDGE, 1.5));
    painter.rect_filled(line, 0.0, NIGHT);
    painter.rect_filled(line.split_left_right_at_fraction(share).0, 0.0, team_badge::light_colour(team.colour));
    rest.max.y = line.top();

    let (score, is_roomy) = (team.score().short(), rest.width() > 90.0);
    let font = if is_roomy || score.len() < 3 { BODY } else { SMALL };
    let ink = if team.is_done && !is_roomy { RED } else { TEXT };
    rest.max.x =
        painter.text(rest.right_center() - vec2(SPACING, 0.0), Align2::RIGHT_CENTER, score, font, ink).left() - SPACING;
    if team.is_done && rest.width() >= DONE_WIDTH - SPACING {
        icons::NUKE.paint(painter, rest.right_center() - vec2(DONE_WIDTH / 2.0 - EDGE, 0.0), 1.5, RED);
        rest.max.x -= DONE_WIDTH;
    } else if team.is_done {
        icons::NUKE.paint(painter, badge.right_bottom() - vec2(SPACING, SPACING + EDGE), 1.0, TEXT);
    }
    if rest.width() > 50.0 {
        let ink = if is_shown { TEXT } else { FAINT };
        widgets::paint_line(painter, rest.shrink2(vec2(EDGE, 0.0)), team_name(game, team.team), SMALL, ink);
    }
}
