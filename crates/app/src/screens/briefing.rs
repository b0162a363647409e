//! What a level asks for, before it starts.

use std::rc::Rc;
use std::time::Duration;

use eframe::egui::{Align2, Color32, Rect, Ui, vec2};
use lemmus_engine::{Category, Status};
use lemmus_play::coach::{self, Novelty, Topic};
use lemmus_words::say;

use super::skill_icons::{SkillIcons, count, explanation};
use super::{figures, level_text, talismans};
use crate::screen::{Go, Route, Screen, Whereabouts};
use crate::shell::OrWarn;
use crate::theme::{
    self, BODY, BUTTON_HEIGHT, Button, EDGE, FAINT, GAP, GOLD, GREEN, HEADING, Page, SKY, SMALL, TEXT, icons, widgets,
};
use crate::words::{clock, level_hint, level_title, short_rank_name, skill_name};
use crate::{Shell, Stage, bot_match, match_replays, open, staging, wins};

/// Any further skills and gadgets that are new to the player are explained in play.
const MOST_EXPLAINED: usize = 3;
const EDIT_WIDTH: f32 = 96.0;
const SKILL_WIDTH: f32 = 80.0;

pub struct Briefing {
    stage: Rc<Stage>,

    icons: SkillIcons,
    /// All that the level has which may need explaining.
    novelties: Vec<Novelty>,
    shows_hint: bool,
    /// The name of its replay, once that has been looked for.
    last_match: Option<Option<String>>,
    /// How tall the facts were when they last showed. The picture leaves them that much.
    facts_height: f32,
}

impl Briefing {
    pub fn new(stage: Rc<Stage>) -> Self {
        Self {
            novelties: coach::novelties(&stage.start).into_iter().map(|(novelty, _)| novelty).collect(),
            stage,

            icons: SkillIcons::default(),
            shows_hint: false,
            last_match: None,
            facts_height: 0.0,
        }
    }

    fn show_facts(&mut self, ui: &mut Ui, shell: &Shell) {
        let (entry, status) = (&self.stage.level.entry, self.stage.start.status());
        let battle = self.stage.start.battle();
        let Status { required, total, .. } = status;
        let heading = match &battle {
            Some(battle) => say!("briefing-teams", teams = battle.teams.len(), lemmings = total),
            None => say!("briefing-goal", required = required, total = total),
        };
        widgets::text(ui, heading, HEADING, TEXT);
        let best = shell.records.best(entry.fingerprint).filter(|_| battle.is_none());
        // A level that has been won holds nothing new, whatever the file of what is learned says.
        let is_new = |novelty: &Novelty| {
            !shell.records.is_won(entry.fingerprint) && !shell.learned.value.knows(Topic::New(*novelty))
        };
        let new: Vec<_> = self.novelties.iter().copied().filter(is_new).collect();
        let has_room = !self.shows_hint && !widgets::is_low(ui) && (new.len() < 2 || !widgets::is_narrow(ui));
        if let Some(best) = best.map(|record| record.best(Category::Saved)) {
            widgets::text(ui, say!("briefing-best", figures = figures::all(best.score, best.time())), SMALL, GREEN);
        } else if let Some(win) = shell.records.imported(entry.fingerprint) {
            widgets::text(ui, say!("records-imported", program = &win.program), SMALL, SKY);
        } else if battle.is_none() && total > 1 && has_room {
            let plea = match total.saturating_sub(required) {
                0 => say!("briefing-all-needed"),
                spare => say!("briefing-some-to-spare", count = spare),
            };
            widgets::text(ui, plea, SMALL, TEXT);
        }
        let time = match battle.map(|battle| self.stage.start.profile().frame_time * battle.full_overtime) {
            Some(Duration::ZERO) => say!("briefing-first-point-wins"),
            Some(time) => say!("briefing-overtime", time = clock(Duration::from_secs_f64(time.as_secs_f64().round()))),
            None => match status.seconds_left {
                Some(seconds) => say!("briefing-time", time = clock(Duration::from_secs(seconds.into()))),
                None => say!("briefing-no-time-limit"),
            },
        };
        let facts = [
            short_rank_name(entry).map(|rank| say!("briefing-number", rank = rank, number = entry.number)),
            (!entry.author.is_empty()).then(|| say!("briefing-author", author = &entry.author)),
            status.release_rate.map(|rate| say!("briefing-rate", rate = rate.now)),
            Some(time),
        ];
        let facts: Vec<_> = facts.into_iter().flatten().collect();
        let lines = facts.chunks(if widgets::is_narrow(ui) { 2 } else { facts.len() }).map(|it| it.join("  ·  "));
        widgets::note(ui, lines.collect::<Vec<_>>().join("\n"));
        if let Some(hint) = level_hint(&self.stage.level).filter(|_| self.shows_hint) {
            widgets::text(ui, hint, BODY, SKY);
        }
        level_text::show_before(ui, shell, &self.stage);
        self.show_skills(ui, &new);
        if !new.is_empty() {
            widgets::text(ui, say!("briefing-new"), SMALL, GOLD);
        }
        for &novelty in new.iter().take(MOST_EXPLAINED) {
            widgets::text(ui, explanation(novelty), SMALL, TEXT);
        }
        let (entry, start) = (&self.stage.level.entry, &self.stage.start);
        talismans::show_in_briefing(ui, entry, start, &shell.records);
    }

    fn show_skills(&mut self, ui: &mut Ui, new: &[Novelty]) {
        let Stage { art, start, .. } = &*self.stage;
        let skills: Vec<_> = start.panel().skills().iter().filter(|&&skill| !start.stock(skill).is_empty()).collect();
        ui.add_space(GAP);
        let room = ui.available_width();
        let in_a_row = |width: f32| ((room + GAP) / (width + GAP)).max(1.0) as usize;
        // A low screen has no room for a second row of full size, so there the skills do without their names.
        let is_tight = widgets::is_low(ui) && skills.len() > in_a_row(SKILL_WIDTH);
        let (width, height) = if is_tight { (SKILL_WIDTH - 2.0 * GAP, 40.0) } else { (SKILL_WIDTH, 60.0) };
        for row in skills.chunks(in_a_row(width)) {
            let (_, area) = ui.allocate_space(vec2(row.len() as f32 * (width + GAP) - GAP, height));
            for (rect, &&skill) in widgets::cells(area, row.len(), 1, GAP).zip(row) {
                theme::paint_well(ui.painter(), rect);
                let (top, bottom) = rect.shrink(EDGE).split_top_bottom_at_y(rect.top() + 40.0);
                let (picture, number) = top.split_left_right_at_fraction(0.52);
                let (name, stock) = (skill_name(skill), count(start.stock(skill)));
                self.icons.paint(ui, art, skill, picture, Color32::WHITE);
                ui.painter().text(number.center(), Align2::CENTER_CENTER, &stock, BODY, TEXT);
                if !is_tight {
                    widgets::paint_centred(ui.painter(), bottom, &name, SMALL, FAINT);
                }
                if new.contains(&Novelty::Skill(skill)) {
                    icons::STAR.paint(ui.painter(), rect.right_top() + vec2(-EDGE, EDGE), EDGE, GOLD);
                }
                let words = say!("briefing-stock", skill = &name, count = &stock);
                widgets::tip(widgets::describe(ui, rect, skill, &words), explanation(Novelty::Skill(skill)));
            }
        }
    }

    fn show_battle_buttons(&mut self, ui: &Ui, [bots, alone, hint, last]: [Rect; 4], shell: &mut Shell) -> Option<Go> {
        let level = &self.stage.level;
        let label = say!("briefing-play-bots", bots = level.entry.rules.team_count() - 1);
        let bots = Button::new(label).with_icon(icons::PLAY).primary().at(ui, bots);
        let alone = Button::new(say!("briefing-play-all-teams")).at(ui, alone);
        self.shows_hint ^= Button::new(say!("common-hint")).enabled(level.hint.is_some()).at(ui, hint).clicked();
        let last_match = self.last_match.get_or_insert_with(|| match_replays::latest(shell, &self.stage));
        if Button::new(say!("briefing-last-match")).enabled(last_match.is_some()).at(ui, last).clicked() {
            let opened = match_replays::open(shell, last_match.as_ref()?).or_warn(shell)?;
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
        let play = Button::new(say!("briefing-start")).with_icon(icons::PLAY).primary().at(ui, play);
        self.shows_hint ^= Button::new(say!("common-hint")).enabled(level.hint.is_some()).at(ui, hint).clicked();
        let solution = Button::new(say!("briefing-solution")).enabled(level.solution.is_some()).at(ui, solution);
        let best = Button::new(say!("result-your-best")).enabled(has_best).at(ui, best);
        if best.clicked() {
            let opened = wins::best_replay(shell, &self.stage).or_warn(shell)?;
            Some(Go::into(Route::reviewing(staging::stage_of(shell, opened.level, None)?, opened.replay)))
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
        let is_won = shell.records.is_won(self.stage.fingerprint());
        let room = EDIT_WIDTH + GAP + if is_won { BUTTON_HEIGHT + GAP } else { 0.0 };
        let page = Page::leaving_room(ui, level_title(&self.stage.level.entry), 1000.0, room);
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
        self.stage.paint_picture(ui, picture);
        let height_of_facts = widgets::list(ui, facts, "facts", |ui| {
            ui.spacing_mut().item_spacing.y = GAP / 2.0;
            ui.vertical_centered(|ui| self.show_facts(ui, shell)).response.rect.height() + 2.0 * EDGE
        });
        if (std::mem::replace(&mut self.facts_height, height_of_facts) - height_of_facts).abs() > 1.0 {
            ui.ctx().request_repaint();
        }
        let mut cells = widgets::cells(buttons, 4, if is_narrow { 2 } else { 1 }, GAP);
        let show = if self.stage.level.rules().is_battle() { Self::show_battle_buttons } else { Self::show_buttons };
        let go = show(self, ui, std::array::from_fn(|_| cells.next().unwrap_or(buttons)), shell);
        let corner = page.corner(EDIT_WIDTH);
        if self.stage.can_be_edited() && Button::new(say!("common-edit")).at(ui, corner).clicked() {
            return open::editor_of(&self.stage, shell).map(Go::into);
        }
        let records = page.corner(BUTTON_HEIGHT).translate(vec2(-EDIT_WIDTH - GAP, 0.0));
        let name = say!("common-records");
        if is_won && widgets::tip(Button::icon(icons::CUP, &name).at(ui, records), &name).clicked() {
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
