//! What each team has, and what they have done towards ending the game. In single play there is one team.

use std::hash::{Hash, Hasher};
use std::ops::{Index, IndexMut};

use lemmus_engine::{Fraction, Frame, Handicap, Panel, Skill, Stock, TeamId};

use crate::schedule::Schedule;
use crate::{Bomb, Setup};

#[derive(Clone)]
pub struct Team {
    pub panel: Panel,
    pub points: u32,
    /// What a point counts for.
    pub factor: Fraction,
    pub last_point: Option<Frame>,
    /// Its lixes that are alive or in the hatches. Only a battle keeps count.
    pub left: u32,
    pub has_voted: bool,
    pub is_done: bool,
}

#[derive(Clone)]
pub struct Teams {
    all: Box<[Team]>,
    /// How long overtime is.
    pub full_overtime: Frame,
    overtime: Option<Overtime>,
}

#[derive(Clone, Copy)]
struct Overtime {
    since: Frame,
    nuke_from: Frame,
}

impl Teams {
    pub fn new(setup: &Setup, schedule: &Schedule) -> Self {
        let team = |team| Team {
            panel: panel(setup, setup.handicap_of(team)),
            points: 0,
            factor: setup.handicap_of(team).score,
            last_point: None,
            left: schedule.total_of(team),
            has_voted: false,
            is_done: false,
        };
        Self { all: setup.teams().map(team).collect(), full_overtime: setup.overtime, overtime: None }
    }

    #[inline]
    pub fn is_battle(&self) -> bool {
        self.all.len() > 1
    }

    pub fn ids(&self) -> impl Iterator<Item = TeamId> + use<> {
        (0..self.all.len() as u8).map(TeamId)
    }

    /// In single play, this is the nuke.
    pub fn vote(&mut self, team: TeamId, frame: Frame) {
        self[team].has_voted = true;
        self.finish(team, frame);
    }

    pub fn score(&mut self, team: TeamId, frame: Frame) {
        self[team].points += 1;
        self[team].last_point = Some(frame);
        if self.is_battle() && self.full_overtime == 0 {
            self.finish(team, frame);
        }
        self.call_time(team, frame);
    }

    /// One of its lixes has stopped being alive. A team whose last ones the nuke takes from the hatches is not done.
    pub fn lose_a_lix(&mut self, team: TeamId, frame: Frame) {
        if self.is_battle() {
            self[team].left -= 1;
            if self[team].left == 0 {
                self.finish(team, frame);
            }
        }
    }

    /// The last team to be done starts the nuke anew, even if it is on, and so opens the goals for a frame.
    fn finish(&mut self, team: TeamId, frame: Frame) {
        if !std::mem::replace(&mut self[team].is_done, true) && self.all.iter().all(|team| team.is_done) {
            self.overtime = Some(Overtime { since: frame, nuke_from: frame });
        }
        self.call_time(team, frame);
    }

    fn call_time(&mut self, team: TeamId, frame: Frame) {
        if self[team].is_done && self[team].points > 0 {
            self.overtime.get_or_insert(Overtime { since: frame, nuke_from: frame.saturating_add(self.full_overtime) });
        }
    }

    /// `None` until overtime runs.
    #[inline]
    pub fn overtime_left(&self, frame: Frame) -> Option<Frame> {
        self.overtime.map(|overtime| overtime.nuke_from.saturating_sub(frame))
    }

    #[inline]
    pub fn is_nuke_on(&self, frame: Frame) -> bool {
        self.overtime_left(frame) == Some(0)
    }

    #[inline]
    pub fn does_overtime_start(&self, frame: Frame) -> bool {
        self.overtime.is_some_and(|overtime| overtime.since == frame)
    }

    pub fn takes_orders(&self, team: TeamId, frame: Frame) -> bool {
        !self[team].has_voted && !self.is_nuke_on(frame)
    }

    /// The nuke shuts the goals, but not in the frame that has brought it about.
    pub fn are_goals_open(&self, frame: Frame) -> bool {
        !self.is_nuke_on(frame) || self.does_overtime_start(frame)
    }

    /// All that the frames after this one depend on.
    pub fn hash_at(&self, frame: Frame, hasher: &mut impl Hasher) {
        for team in &self.all {
            (&team.panel, team.points, team.has_voted, team.is_done).hash(hasher);
        }
        (self.overtime_left(frame), self.does_overtime_start(frame + 1)).hash(hasher);
    }
}

impl Index<TeamId> for Teams {
    type Output = Team;

    fn index(&self, team: TeamId) -> &Team {
        &self.all[team.index()]
    }
}

impl IndexMut<TeamId> for Teams {
    fn index_mut(&mut self, team: TeamId) -> &mut Team {
        &mut self.all[team.index()]
    }
}

fn panel(setup: &Setup, handicap: Handicap) -> Panel {
    let mut panel = Panel::new(panel_slots(setup.bomb).map(|skill| (skill, Stock::NONE)));
    for &(skill, stock) in setup.skills.iter().filter(|(skill, _)| *skill != Skill::Bomber) {
        panel.set_stock(skill, stock);
    }
    // The bomb that has no slot gets the extra ones too.
    let other_bomb = if setup.bomb == Bomb::Exploder { Skill::Imploder } else { Skill::Exploder };
    for skill in panel_slots(setup.bomb).into_iter().chain([other_bomb]) {
        if let Stock::Limited(count) = panel.stock(skill) {
            let count = handicap.skills.of(count).saturating_add_signed(handicap.extra.into());
            panel.set_stock(skill, Stock::Limited(count));
        }
    }
    panel
}

fn panel_slots(bomb: Bomb) -> [Skill; 14] {
    use Skill::*;
    let bomb = bomb.skill();
    [Walker, Jumper, Runner, Climber, Floater, Batter, bomb, Blocker, Cuber, Builder, Platformer, Basher, Miner, Digger]
}
