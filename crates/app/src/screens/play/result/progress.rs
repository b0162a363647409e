//! How far the player has come through a level's rank and its game.

use eframe::egui::{Rect, Sense, Ui, Vec2, vec2};
use lemmus_library::LevelEntry;
use lemmus_words::say;

use crate::theme::{self, EDGE, GOLD, GREEN, SMALL, TEXT, icons, widgets};
use crate::words::short_rank_name;
use crate::{Shell, Stage};

const PIP: f32 = 22.0;

/// What a win has finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Rank,
    Game,
}

pub struct RankProgress {
    pub rank: String,
    pub milestone: Option<Milestone>,
    /// Whether each of its levels is won, and the place of the present one.
    wins: Vec<bool>,
    place: usize,
    /// Of what the milestone has finished: its levels, and the lemmings that their best wins save.
    totals: (usize, u32),
    next_rank: Option<String>,
}

impl RankProgress {
    /// Only a level's first win finishes anything, and a level that is alone finishes nothing.
    pub fn of(shell: &Shell, stage: &Stage, is_first_win: bool) -> Option<Self> {
        let this = Some(&stage.level.entry).filter(|_| stage.playtest.is_none())?;
        let saved_on = |level: &&LevelEntry| {
            let imported = shell.records.imported(level.fingerprint).and_then(|win| win.saved);
            shell.records.best(level.fingerprint).map(|best| best.score.saved).max(imported)
        };
        let is_won = |level: &&LevelEntry| shell.records.is_won(level.fingerprint);
        let game: Vec<_> = shell.catalogue.levels_of(&this.game).filter(|it| !it.rules.is_battle()).collect();
        let rank: Vec<_> = game.iter().copied().filter(|level| level.rank == this.rank).collect();
        let place = rank.iter().position(|level| level.id == this.id)?;

        let is_finished = |levels: &[&LevelEntry]| is_first_win && levels.len() > 1 && levels.iter().all(is_won);
        let (milestone, finished) = match (is_finished(&game), is_finished(&rank)) {
            (true, _) => (Some(Milestone::Game), &game),
            (false, is_finished) => (is_finished.then_some(Milestone::Rank), &rank),
        };
        let name_of = |it: &LevelEntry| short_rank_name(it).unwrap_or_else(|| shell.catalogue.title_of(&it.game));
        Some(Self {
            rank: name_of(this),
            milestone,
            wins: rank.iter().map(is_won).collect(),
            place,
            totals: (finished.len(), finished.iter().filter_map(saved_on).sum()),
            next_rank: shell.catalogue.after(stage).filter(|next| next.rank != this.rank).map(|next| name_of(&next)),
        })
    }

    /// What there is to say of a milestone.
    pub fn show_praise(&self, ui: &mut Ui) {
        let (levels, saved) = self.totals;
        widgets::text(ui, say!("result-rank-praise", levels = levels, saved = saved), SMALL, TEXT);
        if self.milestone == Some(Milestone::Game) {
            widgets::text(ui, say!("result-thanks"), SMALL, GOLD);
        } else if let Some(rank) = &self.next_rank {
            widgets::text(ui, say!("result-next-rank", rank = rank), SMALL, GOLD);
        }
    }

    /// A box for each level of the rank, ticked if it is won. A long rank has only the words.
    pub fn show(&self, ui: &mut Ui) {
        let (won, levels) = (self.wins.iter().filter(|&&is_won| is_won).count(), self.wins.len());
        if levels < 2 {
            return;
        }
        let width = levels as f32 * (PIP + 2.0 * EDGE) - 2.0 * EDGE;
        let spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, EDGE);
        if width <= ui.available_width() {
            let (row, _) = ui.allocate_exact_size(vec2(width, PIP), Sense::hover());
            for (place, (cell, &is_won)) in widgets::cells(row, levels, 1, 2.0 * EDGE).zip(&self.wins).enumerate() {
                let cell = Rect::from_center_size(cell.center().round(), Vec2::splat(PIP));
                theme::paint_well(ui.painter(), cell);
                if is_won {
                    let colour = if place == self.place { GOLD } else { GREEN };
                    icons::TICK.paint(ui.painter(), cell.center(), EDGE, colour);
                }
            }
        }
        ui.spacing_mut().item_spacing.y = spacing;
        widgets::note(ui, say!("result-rank-progress", rank = &self.rank, won = won, levels = levels));
    }
}
