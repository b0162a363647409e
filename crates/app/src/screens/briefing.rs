//! What a level asks for, before it starts.

use std::rc::Rc;
use std::time::Duration;

use eframe::egui::{Align2, Color32, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use lemmus_engine::Category;
use lemmus_play::Session;
use lemmus_render::Scene;

use super::skill_icons::{SkillIcons, count, explanation};
use super::{figures, level_text, talismans};
use crate::screen::{Go, Route, Screen, Whereabouts};
use crate::texture::Cached;
use crate::theme::widgets::{self, Page};
use crate::theme::{self, BODY, BUTTON_HEIGHT, Button, EDGE, FAINT, GAP, GREEN, HEADING, SKY, SMALL, TEXT, icons};
use crate::words::{capitalised, clock};
use crate::{Shell, Stage, bot_match, match_replays, open, staging, wins};

const LARGEST_PICTURE: i32 = 2000;
/// A level with so few kinds of skill is likely to be teaching them.
const MOST_EXPLAINED: usize = 2;
const EDIT_WIDTH: f32 = 72.0;
const SKILL_WIDTH: f32 = 76.0;

pub struct Briefing {
    stage: Rc<Stage>,
    picture: Cached<()>,
    icons: SkillIcons,
    shows_hint: bool,
    /// The name of its replay, once that has been looked for.
    last_match: Option<Option<String>>,
    /// How tall the facts were when they last showed. The picture leaves them that much.
    facts_height: f32,
}

impl Briefing {
    pub fn new(stage: Rc<Stage>) -> Self {
        Self {
            stage,
            picture: Cached::default(),
            icons: SkillIcons::default(),
            shows_hint: false,
            last_match: None,
            facts_height: 0.0,
        }
    }

    fn show_picture(&mut self, ui: &Ui, area: Rect) {
        let Stage { art, start, .. } = &*self.stage;
        let draw = |picture: &mut _| {
            *picture = lemmus_render::thumbnail(art, &Scene::of(start, art), LARGEST_PICTURE, LARGEST_PICTURE);
        };
        self.picture.get(ui.ctx(), (), draw).paint_large(ui.painter(), area);
    }

    fn show_facts(&mut self, ui: &mut Ui, shell: &Shell) {
        let (entry, status) = (&self.stage.level.entry, self.stage.start.status());
        let battle = self.stage.start.battle();
        let heading = match &battle {
            Some(battle) => format!("{} teams of {}", battle.teams.len(), status.total),
            None => format!("Save {} of {}", status.required, status.total),
        };
        widgets::text(ui, heading, HEADING, TEXT);
        let overtime = battle.map(|battle| match self.stage.start.profile().frame_time * battle.full_overtime {
            Duration::ZERO => "The first point wins".into(),
            time => format!("Overtime {}", clock(Duration::from_secs(time.as_secs_f64().round() as u64))),
        });
        let time = status.seconds_left.map(|seconds| Duration::from_secs(seconds.into()));
        let facts = [
            Some(format!("{} {}", entry.rank.rsplit('/').next().unwrap_or_default(), entry.number))
                .filter(|_| !entry.rank.is_empty()),
            Some(format!("By {}", entry.author)).filter(|_| !entry.author.is_empty()),
            status.release_rate.map(|rate| format!("Release rate {}", rate.now)),
            overtime.or(Some(time.map_or("No time limit".into(), |time| format!("Time {}", clock(time))))),
        ];
        widgets::text(ui, facts.into_iter().flatten().collect::<Vec<_>>().join("  ·  "), SMALL, FAINT);
        if let Some(best) = shell.records.best(entry.fingerprint).filter(|_| !entry.rules.is_battle()) {
            let best = best.best(Category::Saved);
            widgets::text(ui, format!("Your best: {}", figures::all(best.score, best.time())), SMALL, GREEN);
        }
        if let Some(hint) = self.stage.level.hint.as_ref().filter(|_| self.shows_hint) {
            widgets::text(ui, hint, BODY, SKY);
        }
        level_text::show_before(ui, shell, &self.stage);
        self.show_skills(ui);
        talismans::show_in_briefing(ui, &self.stage.start, shell.records.best(self.stage.fingerprint()));
    }

    fn show_skills(&mut self, ui: &mut Ui) {
        let Stage { art, start, .. } = &*self.stage;
        let skills: Vec<_> = start.panel().skills().iter().filter(|&&skill| !start.stock(skill).is_empty()).collect();
        ui.add_space(GAP);
        let mut in_a_row = ((ui.available_width() + GAP) / (SKILL_WIDTH + GAP)).max(1.0) as usize;
        // A low screen has no room for a second row of full size, so there the skills do without their names.
        let is_tight = widgets::is_low(ui) && skills.len() > in_a_row;
        let (width, height) = if is_tight { (SKILL_WIDTH - 2.0 * GAP, 40.0) } else { (SKILL_WIDTH, 60.0) };
        if is_tight {
            in_a_row = ((ui.available_width() + GAP) / (width + GAP)).max(1.0) as usize;
        }
        for row in skills.chunks(in_a_row) {
            let (_, area) = ui.allocate_space(vec2(row.len() as f32 * (width + GAP) - GAP, height));
            for (rect, &&skill) in widgets::cells(area, row.len(), 1, GAP).zip(row) {
                theme::paint_well(ui.painter(), rect);
                let (top, bottom) = rect.shrink(EDGE).split_top_bottom_at_y(rect.top() + 40.0);
                let (picture, number) = top.split_left_right_at_fraction(0.52);
                let (name, stock) = (capitalised(skill.name()), count(start.stock(skill)));
                self.icons.paint(ui, art, skill, picture, Color32::WHITE);
                ui.painter().text(number.center(), Align2::CENTER_CENTER, &stock, BODY, TEXT);
                if !is_tight {
                    ui.painter().text(bottom.center(), Align2::CENTER_CENTER, &name, SMALL, FAINT);
                }
                let response = ui.interact(rect, ui.scope_id().with(skill), Sense::hover());
                response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {stock}")));
                response.on_hover_text(explanation(skill));
            }
        }
        for &&skill in skills.iter().filter(|_| skills.len() <= MOST_EXPLAINED) {
            widgets::text(ui, explanation(skill), SMALL, TEXT);
        }
    }

    fn show_battle_buttons(&mut self, ui: &Ui, [bots, alone, hint, last]: [Rect; 4], shell: &mut Shell) -> Option<Go> {
        let level = &self.stage.level;
        let label = if level.entry.rules.team_count() > 2 { "Play bots" } else { "Play a bot" };
        let bots = Button::new(label).with_icon(icons::PLAY).primary().at(ui, bots);
        let alone = Button::new("Play all teams").at(ui, alone);
        self.shows_hint ^= Button::new("Hint").enabled(level.hint.is_some()).at(ui, hint).clicked();
        let last_match = self.last_match.get_or_insert_with(|| match_replays::latest(shell, &self.stage));
        if Button::new("Last match").enabled(last_match.is_some()).at(ui, last).clicked() {
            let opened = match_replays::open(shell, last_match.as_ref()?).map_err(|it| shell.notices.warn(it)).ok()?;
            Some(Go::into(Route::watching(staging::stage_of(shell, opened.level, None)?, opened.replay)))
        } else if bots.clicked() {
            bot_match::route(shell, level).map(Go::into)
        } else {
            alone.clicked().then(|| Go::On(Route::playing(self.stage.clone())))
        }
    }

    fn show_buttons(&mut self, ui: &Ui, [play, hint, solution, best]: [Rect; 4], shell: &mut Shell) -> Option<Go> {
        let level = &self.stage.level;
        let has_best = shell.records.best(level.entry.fingerprint).is_some();
        let play = Button::new("Start").with_icon(icons::PLAY).primary().at(ui, play);
        self.shows_hint ^= Button::new("Hint").enabled(level.hint.is_some()).at(ui, hint).clicked();
        let solution = Button::new("Solution").enabled(level.solution.is_some()).at(ui, solution);
        let best = Button::new("Your best").enabled(has_best).at(ui, best);
        if best.clicked() {
            let opened = wins::best_replay(shell, &self.stage).map_err(|problem| shell.notices.warn(problem)).ok()?;
            let stage = staging::stage_of(shell, opened.level, None)?;
            let session = Session::review(stage.start.clone(), opened.replay);
            Some(Go::into(Route::Play(stage, session.into())))
        } else if solution.clicked() {
            Some(Go::into(Route::watching(self.stage.clone(), level.solution.clone()?)))
        } else {
            play.clicked().then(|| Go::On(Route::playing(self.stage.clone())))
        }
    }
}

impl Screen for Briefing {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Go> {
        if let Some(stage) = staging::reloaded(shell, &self.stage) {
            *self = Self::new(stage);
        }
        let page = Page::leaving_room(ui, self.stage.title(), 1000.0, EDIT_WIDTH + BUTTON_HEIGHT + 2.0 * GAP);
        let (is_narrow, is_low) = (widgets::is_narrow(ui), widgets::is_low(ui));
        let height = if is_narrow { 2.0 * BUTTON_HEIGHT + GAP } else { BUTTON_HEIGHT };
        let body = page.body.with_max_y(page.body.bottom() - if is_low { 0.0 } else { 2.0 * GAP });
        let (rest, buttons) = body.split_top_bottom_at_y(body.bottom() - height);
        let rest = rest.with_max_y(rest.bottom() - GAP);
        let (picture, facts) = if is_low && !is_narrow {
            let (picture, facts) = rest.split_left_right_at_fraction(0.5);
            (picture, facts.with_min_x(facts.left() + 2.0 * GAP))
        } else {
            let tallest = (rest.height() * 0.6).min(rest.width() * 0.5);
            let height = (rest.height() - GAP - self.facts_height).min(tallest).max(tallest / 3.0);
            let (picture, facts) = rest.split_top_bottom_at_y(rest.top() + height.floor());
            (picture, facts.with_min_y(facts.top() + GAP))
        };
        self.show_picture(ui, picture);
        let shown = widgets::within(ui, facts, |ui| {
            widgets::scrolling("facts").show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = GAP / 2.0;
                ui.vertical_centered(|ui| self.show_facts(ui, shell));
            })
        });
        if (std::mem::replace(&mut self.facts_height, shown.content_size.y) - shown.content_size.y).abs() > 1.0 {
            ui.ctx().request_repaint();
        }
        let mut cells = widgets::cells(buttons, 4, if is_narrow { 2 } else { 1 }, GAP);
        let show = if self.stage.level.rules().is_battle() { Self::show_battle_buttons } else { Self::show_buttons };
        let go = show(self, ui, std::array::from_fn(|_| cells.next().unwrap_or(buttons)), shell);
        let corner = page.bar.with_min_x(page.bar.right() - EDIT_WIDTH);
        if self.stage.can_be_edited() && Button::new("Edit").at(ui, corner).clicked() {
            return open::editor_of(&self.stage, shell).map(Go::into);
        }
        let records =
            Rect::from_x_y_ranges(corner.left() - GAP - BUTTON_HEIGHT..=corner.left() - GAP, corner.y_range());
        let is_won = shell.records.best(self.stage.fingerprint()).is_some();
        if is_won && Button::icon(icons::CUP, "Records").at(ui, records).on_hover_text("Records").clicked() {
            return Some(Go::into(Route::LevelRecords(self.stage.clone(), None)));
        }
        page.wants_back.then_some(Go::Back).or(go)
    }

    fn leave(&mut self, _: &mut Shell) {
        self.last_match = None;
    }

    fn place(&self) -> Option<Whereabouts> {
        Some(Whereabouts::Level(self.stage.fingerprint().to_string()))
    }
}
