//! A level being played, with all its aids.

use std::time::Duration;

use lemmus_engine::{Command, Event, Frame, Game, LemmingId, Point, Recording, Refusal, Skill};

use crate::aim::{Aim, Target, body_centre, hatch_of};
use crate::entries::entries;
use crate::hand::Hand;
use crate::hint::{Guide, HintStep, Searches, Tip};
use crate::intent::{Intent, SidePanel};
use crate::lab::{Inspector, Until};
use crate::last_assignment::LastAssignment;
use crate::link::MatchLink;
use crate::loss::Loss;
use crate::pace::Speed;
use crate::replay_list::ReplayList;
use crate::session::Session;
use crate::shadow::{Shadow, ShadowCache};
use crate::win::{Standing, Win};

/// Finishing plays on for this many seconds.
const STRAGGLERS_SECONDS: i32 = 180;

pub struct Playthrough {
    session: Session,
    mode: PlayMode,
    hand: Hand,
    shadow: ShadowCache,
    guide: Guide,
    inspector: Inspector,
    list: ReplayList,
    last_assignment: LastAssignment,
    panel: Option<SidePanel>,
    shows_ruler: bool,
    shows_physics: bool,
    news: Vec<News>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PlayMode {
    Aided,
    Classic,
    Match,
    /// With the frame that its text describes.
    Lesson(Frame),
}

/// What a screen should do something about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// This place should be in view.
    LookAt(Point),
    /// The inspector looked ahead for this in vain.
    NeverComes(Until),
    /// The player has chosen a skill.
    TookUp {
        is_used_up: bool,
    },
    /// The player has given a skill, or has tried to.
    Assigned,
    Refused(Skill, Refusal),
}

impl Playthrough {
    pub fn new(session: Session) -> Self {
        let panel = session.timeline().start().panel_of(session.team());
        let is_observer = session.live().is_some() && session.own_team().is_none();
        let skill = panel.skills().iter().copied().find(|&skill| !panel.stock(skill).is_empty() && !is_observer);
        Self {
            mode: if session.live().is_some() { PlayMode::Match } else { PlayMode::Aided },
            hand: Hand::holding(skill, session.own_team()),
            session,
            shadow: ShadowCache::default(),
            guide: Guide::default(),
            inspector: Inspector::default(),
            list: ReplayList::default(),
            last_assignment: LastAssignment::default(),
            panel: None,
            shows_ruler: false,
            shows_physics: false,
            news: Vec::new(),
        }
    }

    /// Paused at a lesson's moment, with the inspector open. Whenever it runs up to that frame, it pauses again.
    pub fn lesson(start: Game, moment: Frame) -> Self {
        let mut session = Session::new(start);
        session.seek(moment);
        session.set_paused(true);
        Self {
            mode: PlayMode::Lesson(moment),
            panel: Some(SidePanel::Inspector),
            shows_physics: true,
            ..Self::new(session)
        }
    }

    /// Replays the commands so far on another version of the level.
    pub fn move_to_level(&mut self, start: Game) {
        self.session.move_to_level(start);
        self.guide.close();
    }

    /// A classic game has no aids. A lesson always has them, and a match has its own few.
    pub fn set_classic(&mut self, is_classic: bool) {
        if matches!(self.mode, PlayMode::Lesson(_) | PlayMode::Match) {
            return;
        }
        self.mode = if is_classic { PlayMode::Classic } else { PlayMode::Aided };
        if is_classic {
            self.set_panel(None);
            self.guide.close();
            self.hand.face_any_way();
            (self.shows_physics, self.shows_ruler) = (false, false);
            self.session.recording = Recording::Overwrite;
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    pub fn target(&self) -> Option<Target> {
        self.hand.target(self.game())
    }

    /// The target's, as of the last update.
    pub fn shadow(&self) -> Option<&Shadow> {
        self.shadow.get()
    }

    /// What the hint says now, if one is open.
    pub fn tip(&self) -> Option<Tip> {
        self.guide.tip(&self.session)
    }

    pub fn inspector(&self) -> &Inspector {
        &self.inspector
    }

    pub fn list(&self) -> &ReplayList {
        &self.list
    }

    pub fn panel(&self) -> Option<SidePanel> {
        self.panel
    }

    pub fn is_inspecting(&self) -> bool {
        self.panel == Some(SidePanel::Inspector)
    }

    pub fn shows_ruler(&self) -> bool {
        self.shows_ruler
    }

    pub fn shows_physics(&self) -> bool {
        self.shows_physics
    }

    /// Whether play goes on although nobody can be saved any more.
    pub fn is_in_extra_time(&self) -> bool {
        let game = self.game();
        game.is_decided() && !game.is_over() && game.status().seconds_left == Some(0)
    }

    pub fn has_aids(&self) -> bool {
        self.mode != PlayMode::Classic
    }

    pub fn allows(&self, intent: Intent) -> bool {
        match intent {
            _ if self.mode == PlayMode::Match => intent.suits_a_match(),
            Intent::Hint => self.mode == PlayMode::Aided && self.game().lineup().is_none(),
            _ => self.has_aids() || !intent.is_aid(),
        }
    }

    pub fn may_assign(&self) -> bool {
        self.has_aids() || !self.session.is_paused()
    }

    /// A classic game drops the player's own commands, but not a replay that they are watching.
    pub fn restart_keeps_replay(&self) -> bool {
        self.has_aids() || self.session.is_watching()
    }

    pub fn standing(&mut self) -> Standing {
        self.session.history.standing()
    }

    pub fn take_wins(&mut self) -> Vec<Win> {
        self.session.take_wins()
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.session.take_events()
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// Tells the other players of a match what this one has done, and takes in what they have.
    pub fn exchange(&mut self, link: &mut dyn MatchLink) {
        for said in self.session.take_said() {
            link.send(said);
        }
        let news = link.poll(&self.session);
        self.session.hear_all(news);
    }

    pub fn chat(&mut self, text: String) {
        self.session.chat(text);
    }

    pub fn inspect(&mut self, lemming: LemmingId) {
        self.inspector.pick(lemming);
    }

    /// Lets time pass, and brings the aids up to date. A screen calls this before it draws.
    pub fn update(&mut self, elapsed: Duration, searches: &mut dyn Searches) {
        let before = self.session.frame();
        // No hand can hit a given frame of a running game.
        let stop = match self.mode {
            PlayMode::Lesson(moment) => Some(moment),
            PlayMode::Aided | PlayMode::Classic | PlayMode::Match => self.tip().and_then(|tip| tip.moment()),
        };
        self.session.pass_time_until(elapsed, stop);
        self.guide.search(&self.session, searches);
        self.follow_hint();
        self.hand.look(self.session.game());
        let command = self.target().and_then(|target| target.command?.ok());
        self.shadow.cast(&self.session, command.filter(|_| self.has_aids()));
        match self.panel {
            Some(SidePanel::Inspector) => self.inspector.catch_up(&mut self.session),
            Some(SidePanel::ReplayList) => self.list.catch_up(&self.session),
            None => {}
        }
        if self.session.frame() != before {
            self.follow_in_lesson();
        }
    }

    pub fn act(&mut self, intent: Intent) {
        if !self.allows(intent) {
            return;
        }
        let before = self.session.frame();
        let (has_aids, keeps_replay) = (self.has_aids(), self.restart_keeps_replay());
        let (session, hand) = (&mut self.session, &mut self.hand);
        match intent {
            Intent::Point(pointing) => {
                hand.pointing = pointing;
                hand.look(session.game());
                self.take_targets_team();
            }
            Intent::Narrow { facing, walkers_only, unskilled_only } => {
                hand.held = Aim { facing: facing.filter(|_| has_aids), walkers_only, unskilled_only, ..Aim::default() };
            }
            Intent::ToggleFacing(facing) => hand.toggle_facing(facing),
            Intent::ToggleWalkersOnly => hand.chosen.walkers_only ^= true,
            Intent::ToggleUnskilledOnly => hand.toggle_unskilled_only(),
            Intent::Mark(side) => {
                hand.mark_neighbour(session.game(), side);
                self.inspect_target();
                self.take_targets_team();
            }
            Intent::Unmark => hand.marked = None,
            // In the inspector a second press puts the skill down again.
            Intent::TakeUp(skill) if self.panel == Some(SidePanel::Inspector) && hand.aim().skill == Some(skill) => {
                hand.chosen.skill = None;
            }
            Intent::TakeUp(skill) => {
                hand.chosen.skill = Some(skill);
                let is_used_up = session.game().panel_of(session.team()).stock(skill).is_empty();
                self.news.push(News::TookUp { is_used_up });
            }
            Intent::Press => {
                self.inspect_target();
                self.assign(self.target());
            }
            Intent::Assign => self.assign(self.hand.target_of_key(self.game())),
            // With no skill in hand the player is only looking. So they are with a replay that they opened.
            Intent::ClickOnNothing if hand.aim().skill.is_none() || session.is_watching() => {}
            Intent::ClickOnNothing if session.is_replaying() => session.take_over(),
            Intent::ClickOnNothing => {}
            Intent::ChangeRate(change) => self.guide.change_rate(change, session),
            Intent::Nuke => self.nuke(),
            Intent::GoToTeam(team) => {
                session.take_team(team);
                self.news.extend(hatch_of(session.game(), team).map(News::LookAt));
            }

            Intent::TogglePause if session.is_paused() => session.run_at(session.speed().min(Speed::Normal)),
            Intent::TogglePause => session.set_paused(true),
            Intent::ToggleSpeed(speed) if !session.is_paused() && session.speed() == speed => {
                session.run_at(Speed::Normal);
            }
            Intent::ToggleSpeed(speed) => session.run_at(speed),
            Intent::HoldRewind(is_held) => session.hold_rewind(is_held),
            Intent::StepBack => session.pause_at(session.frame().saturating_sub(1)),
            Intent::StepForward => {
                session.step();
                session.set_paused(true);
            }
            Intent::JumpSeconds(seconds) => session.jump_seconds(seconds),
            Intent::GoTo(frame) => session.pause_at(frame),
            Intent::GoToLastAssignment => self.last_assignment.visit(session),
            Intent::GoToMishap => self.go_to_mishap(),
            Intent::Restart if !keeps_replay => session.start_afresh(),
            Intent::Restart | Intent::WatchAgain => session.restart(),
            Intent::StartAfresh => session.start_afresh(),
            Intent::Finish => session.jump_seconds(STRAGGLERS_SECONDS),

            Intent::TakeOver => session.take_over(),
            Intent::RestoreReplay => session.restore_replay(),
            Intent::ToggleInsert if session.recording == Recording::Insert => session.recording = Recording::Overwrite,
            Intent::ToggleInsert => session.recording = Recording::Insert,
            Intent::DeleteLast => self.last_assignment.delete(session),
            Intent::ShiftLast(frames) => self.last_assignment.shift(frames, session),
            Intent::EditRow(row, edit) => self.list.edit(row, edit, session),
            Intent::SortRows => self.list.sort(session),

            Intent::Hint => self.take_hint_step(self.tip().map_or(HintStep::Search, |tip| tip.step_of_key())),
            Intent::HintStep(step) if self.tip().is_some_and(|tip| tip.offers(step)) => self.take_hint_step(step),
            Intent::HintStep(_) => {}

            Intent::TogglePanel(panel) => self.set_panel(if self.panel == Some(panel) { None } else { Some(panel) }),
            Intent::ToggleRuler => self.shows_ruler ^= true,
            Intent::TogglePhysics => self.shows_physics ^= true,
            Intent::PreviousTurn => self.with_inspector(Inspector::previous_turn),
            Intent::NextTurn => self.with_inspector(Inspector::next_turn),
            Intent::RunUntil(until) => {
                if !self.with_inspector(|inspector, session| inspector.run_until(session, until)) {
                    self.news.push(News::NeverComes(until));
                }
            }
            Intent::InspectNeighbour { is_next } => {
                self.with_inspector(|inspector, session| inspector.pick_by_number(session.game(), is_next));
            }
        }
        self.follow_hint();
        if self.session.frame() != before {
            self.follow_in_lesson();
        }
    }

    /// In a paused game this then runs a frame to show that the skill has taken, unless a hint wants more in this one.
    fn assign(&mut self, target: Option<Target>) {
        let (Some(target), Some(skill)) = (target, self.hand.aim().skill) else { return };
        let command = match target.command {
            _ if target.can_wait && self.may_assign() => return self.session.queue(target.lemming.id, skill),
            Some(Ok(command)) => command,
            Some(Err(refusal)) => return self.news.push(News::Refused(skill, refusal)),
            None => return,
        };
        if self.may_assign() && self.session.give(command).is_ok() {
            self.news.push(News::Assigned);
            let wants_more = self.guide.next_moment(&self.session) == Some(self.session.frame());
            if self.session.is_paused() && !wants_more {
                self.session.step();
            }
        }
    }

    fn go_to_mishap(&mut self) {
        let session = &mut self.session;
        let Some(mishap) = Loss::of(session).and_then(|loss| loss.mishap) else {
            return self.last_assignment.visit(session);
        };
        session.pause_at(mishap.rewind_to);
        // The player gave up with it, and is now trying again.
        let nuke = entries(session.replay()).find(|entry| entry.command() == Command::Nuke);
        if let Some(nuke) = nuke.filter(|nuke| nuke.frame() >= session.frame() && !session.is_watching()) {
            nuke.delete(session);
        }
        self.news.push(News::LookAt(mishap.place));
    }

    fn nuke(&mut self) {
        if matches!(self.tip(), Some(Tip::Nuke { .. })) {
            self.take_hint_step(HintStep::GoThere);
        }
        if self.session.give(Command::Nuke).is_ok()
            && self.guide.next_moment(&self.session).is_none()
            && self.session.is_paused()
        {
            self.session.set_paused(false);
        }
    }

    fn take_hint_step(&mut self, step: HintStep) {
        self.guide.take(step, &mut self.session);
        self.follow_hint();
        if let Some(Tip::Assign { skill, lemming, .. }) = self.tip() {
            self.hand.chosen.skill = Some(skill);
            self.hand.marked = self.hand.hinted();
            self.news.push(News::LookAt(body_centre(self.session.game(), &lemming)));
        }
    }

    fn follow_hint(&mut self) {
        self.guide.follow(&self.session);
        self.hand.set_hinted(match self.tip() {
            Some(Tip::Assign { lemming, frame, .. }) if frame == self.session.frame() => Some(lemming.id),
            _ => None,
        });
    }

    /// The inspector has the player put the skill down, so that a click picks a lemming without changing it.
    fn set_panel(&mut self, panel: Option<SidePanel>) {
        if matches!(self.mode, PlayMode::Lesson(_)) && panel.is_none() {
            return self.set_panel(Some(SidePanel::Inspector));
        }
        let was_inspecting = self.is_inspecting();
        self.panel = panel;
        if self.is_inspecting() && !was_inspecting {
            self.hand.put_skill_down();
            self.inspect_target();
        } else if was_inspecting && !self.is_inspecting() {
            self.hand.take_skill_up_again();
        }
    }

    fn take_targets_team(&mut self) {
        if let Some(target) = self.target().filter(|_| self.game().team_count() > 1) {
            self.session.take_team(target.lemming.team);
        }
    }

    fn inspect_target(&mut self) {
        if let Some(target) = self.target() {
            self.inspector.pick(target.lemming.id);
        }
    }

    /// Opens the inspector, uses it, and looks at its lemming.
    fn with_inspector<T>(&mut self, work: impl FnOnce(&mut Inspector, &mut Session) -> T) -> T {
        self.set_panel(Some(SidePanel::Inspector));
        self.inspector.catch_up(&mut self.session);
        let result = work(&mut self.inspector, &mut self.session);
        self.look_at_inspected();
        result
    }

    fn follow_in_lesson(&mut self) {
        if matches!(self.mode, PlayMode::Lesson(_)) {
            self.look_at_inspected();
        }
    }

    fn look_at_inspected(&mut self) {
        let game = self.session.game();
        if let Some(lemming) = self.inspector.picked().and_then(|id| game.lemming(id)) {
            self.news.push(News::LookAt(body_centre(game, &lemming)));
        }
    }
}
