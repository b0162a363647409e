//! One sitting at a level: it moves through a [`PlayHistory`] at a [`PlayPace`], and takes the player's commands.

use std::time::Duration;

use lemmus_engine::{
    Command, Event, Frame, Game, LemmingId, PlayerId, Recording, Refusal, Replay, Skill, TeamId, TimedCommand,
    Timeline, limits,
};

use crate::history::{Opened, PlayHistory};
use crate::live::{Heard, Live, Said};
use crate::pace::{PlayPace, Speed};
use crate::queue::{Queued, SkillQueue};
use crate::win::Win;

/// A stall, such as a hidden tab or a dialog, moves the game on by no more than this.
const LONGEST_TICK: Duration = Duration::from_millis(250);

/// Equal stamps mean equal games, so whatever is worked out from a game can be kept until its stamp changes.
pub type Stamp = (Frame, u64);

pub struct Session {
    pub(crate) history: PlayHistory,
    pace: PlayPace,
    pub recording: Recording,
    /// What has happened in live play, until it is taken.
    events: Vec<Event>,
    queue: SkillQueue,
    /// Set in a match.
    live: Option<Live>,
}

impl Session {
    pub fn new(start: Game) -> Self {
        Self::open(start, None)
    }

    /// Plays a match as one of its players, or with `None` observes it.
    pub fn in_match(start: Game, me: Option<PlayerId>) -> Self {
        let live = Some(Live::new(start.lineup(), me));
        let mut session = Self { live, recording: Recording::Insert, ..Self::new(start) };
        session.history.set_player(me.unwrap_or(session.timeline().player()));
        session
    }

    /// Plays somebody else's replay.
    pub fn watch(start: Game, replay: Replay) -> Self {
        Self::open(start, Some(Opened { replay, is_own: false }))
    }

    /// Plays a replay that is the player's own.
    pub fn review(start: Game, replay: Replay) -> Self {
        Self::open(start, Some(Opened { replay, is_own: true }))
    }

    fn open(start: Game, opened: Option<Opened>) -> Self {
        let mut session = Self {
            history: PlayHistory::new(start, opened),
            pace: PlayPace::default(),
            recording: Recording::Overwrite,
            events: Vec::new(),
            queue: SkillQueue::default(),
            live: None,
        };
        session.restore_replay();
        session
    }

    /// Plays the replay that was opened from its start.
    pub fn restore_replay(&mut self) {
        if self.history.restore() {
            self.restart();
        }
    }

    /// Whether a replay was opened, and has been changed since.
    pub fn can_restore_replay(&self) -> bool {
        self.history.can_restore()
    }

    /// Goes to the same frame, with the same commands, on another version of the level.
    pub fn move_to_level(&mut self, start: Game) {
        let frame = self.frame();
        self.history.move_to_level(start);
        self.seek(frame);
    }

    pub fn timeline(&self) -> &Timeline {
        self.history.timeline()
    }

    pub fn game(&self) -> &Game {
        self.timeline().game()
    }

    pub fn frame(&self) -> Frame {
        self.timeline().frame()
    }

    pub fn replay(&self) -> &Replay {
        self.timeline().replay()
    }

    /// The team whose panel shows, and for which the nuke votes.
    pub fn team(&self) -> TeamId {
        self.game().lineup().and_then(|lineup| lineup.team_of(self.timeline().player())).unwrap_or_default()
    }

    /// The one team that the player is tied to, if they are.
    pub fn own_team(&self) -> Option<TeamId> {
        self.live.as_ref()?.me().map(|_| self.team())
    }

    /// Changes sides, unless the player is tied to one.
    pub fn take_team(&mut self, team: TeamId) {
        if self.own_team().is_none() {
            self.history.set_player(self.game().player_for(team));
        }
    }

    pub fn live(&self) -> Option<&Live> {
        self.live.as_ref()
    }

    /// Takes in a match's news.
    pub fn hear_all(&mut self, news: impl IntoIterator<Item = Heard>) {
        let played = self.time_at(self.frame()) + self.pace.owed();
        if let Some(live) = &mut self.live {
            live.hear_all(news, played, &mut self.history);
        }
    }

    pub fn chat(&mut self, text: String) {
        if let Some(live) = &mut self.live {
            live.say(Said::Chat(text));
        }
    }

    /// What the other players have yet to be told.
    pub fn take_said(&mut self) -> Vec<Said> {
        self.live.as_mut().map(Live::take_said).unwrap_or_default()
    }

    pub fn stamp(&self) -> Stamp {
        (self.frame(), self.history.revision())
    }

    /// Whether the replay is one that was opened, or still holds somebody else's commands.
    pub fn is_watching(&self) -> bool {
        self.history.is_watched()
    }

    /// Whether there are commands to come, which a new one would drop.
    pub fn is_replaying(&self) -> bool {
        self.recording == Recording::Overwrite && !self.to_come().is_empty()
    }

    /// The commands that are later than the present frame.
    pub fn to_come(&self) -> &[TimedCommand] {
        &self.replay().commands()[self.replay().count_through(self.frame())..]
    }

    pub fn frames_in(&self, seconds: u32) -> Frame {
        Duration::from_secs(seconds.into()).div_duration_f64(self.game().profile().frame_time).round() as Frame
    }

    /// How long the game takes to reach a frame at normal speed.
    pub fn time_at(&self, frame: Frame) -> Duration {
        self.game().profile().frame_time * frame.saturating_sub(self.timeline().start().frame())
    }

    pub fn is_paused(&self) -> bool {
        self.pace.is_paused()
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.pace.set_paused(is_paused);
    }

    pub fn speed(&self) -> Speed {
        self.pace.speed
    }

    /// Runs at this speed, whether or not the game was paused.
    pub fn run_at(&mut self, speed: Speed) {
        self.pace.speed = speed;
        self.set_paused(false);
    }

    /// Rewinds for as long as this is true, and pauses when it stops being so.
    pub fn hold_rewind(&mut self, is_held: bool) {
        if is_held != (self.pace.speed == Speed::Rewind) {
            self.pace.speed = if is_held { Speed::Rewind } else { Speed::Normal };
            self.set_paused(!is_held);
        }
    }

    /// The wait until the next frame is due, or `None` while nothing moves.
    pub fn next_frame_in(&self) -> Option<Duration> {
        let has_room = if self.pace.speed == Speed::Rewind {
            self.frame() > self.timeline().start().frame()
        } else {
            !self.game().is_over() && self.live().is_none_or(|live| live.lost().is_none())
        };
        self.pace.next_frame_in(self.game().profile().frame_time).filter(|_| has_room)
    }

    pub fn pass_time(&mut self, elapsed: Duration) {
        self.pass_time_until(elapsed, None);
    }

    /// If the game runs forwards into the frame `stop`, it pauses there.
    pub(crate) fn pass_time_until(&mut self, elapsed: Duration, stop: Option<Frame>) {
        if self.next_frame_in().is_none() {
            return;
        }
        let (mut elapsed, normal) = (elapsed.min(LONGEST_TICK), self.game().profile().frame_time);
        if let Some(live) = &mut self.live {
            let leap = live.take_leap();
            elapsed = live.paced(elapsed);
            if !leap.is_zero() {
                self.jump(leap.div_duration_f64(self.pace.frame_time(normal)).round() as i32);
            }
        }
        let frames = self.pace.take_frames(elapsed, normal);
        if self.pace.speed == Speed::Rewind {
            return self.seek(self.frame().saturating_sub(frames));
        }
        for _ in 0..frames {
            self.step();
            if Some(self.frame()) == stop {
                return self.set_paused(true);
            }
        }
    }

    /// Runs one frame, with its sounds.
    pub fn step(&mut self) {
        if !self.game().is_over() {
            if let Some(command) = self.queue.next_due(self.history.timeline().game()) {
                self.give(command).ok();
            }
            self.history.step(&mut self.events);
        }
    }

    /// Winds to a frame in silence, and drops the skills that wait.
    pub fn seek(&mut self, frame: Frame) {
        self.queue.clear();
        self.history.seek(frame);
    }

    pub fn jump(&mut self, frames: i32) {
        self.seek(self.frame().saturating_add_signed(frames));
    }

    pub fn jump_seconds(&mut self, seconds: i32) {
        self.jump(seconds.signum() * self.frames_in(seconds.unsigned_abs()) as i32);
    }

    pub fn pause_at(&mut self, frame: Frame) {
        self.seek(frame);
        self.set_paused(true);
    }

    /// Plays again from the start, keeping the replay.
    pub fn restart(&mut self) {
        self.seek(0);
        self.run_at(Speed::Normal);
    }

    /// Plays again from the start, with no commands.
    pub fn start_afresh(&mut self) {
        self.restart();
        self.history.edit(|replay| *replay = Replay::default());
    }

    /// Gives and records a command.
    pub fn give(&mut self, command: Command) -> Result<(), Refusal> {
        // A replay past the limits could not be read back.
        if self.frame() > limits::LAST_COMMAND_FRAME || self.replay().commands().len() >= limits::COMMANDS {
            return Err(Refusal::Unsupported);
        }
        if self.live().is_some_and(|live| live.me().is_none()) {
            return Err(Refusal::OtherTeam);
        }
        if let Command::Assign { lemming, skill, .. } = command {
            self.take_team(self.game().lemming(lemming).map_or(self.team(), |lemming| lemming.team));
            if self.game().can_assign(lemming, skill) == Err(Refusal::SecondInFrame) {
                self.history.make_way_for(lemming, skill)?;
            }
            self.queue.forget(lemming);
        }
        if let Some(live) = &mut self.live {
            live.announce(command, self.history.timeline())?;
        }
        self.history.give(command, self.recording, &mut self.events)
    }

    /// Gives the skill in the first of the next few frames in which the lemming can take it.
    pub(crate) fn queue(&mut self, lemming: LemmingId, skill: Skill) {
        self.queue.add(self.history.timeline().game(), lemming, skill);
    }

    pub fn queued(&self) -> &[Queued] {
        self.queue.waiting()
    }

    /// Moves the release rate as far as the level allows.
    pub fn change_rate(&mut self, change: i8) {
        let Some(rate) = self.game().status().release_rate else { return };
        let wanted = rate.now.saturating_add_signed(change).min(rate.most).max(rate.least);
        if wanted != rate.now {
            self.give(Command::SetRate(wanted)).ok();
        }
    }

    /// Drops the commands that are still to come, and makes the others the player's own.
    pub fn take_over(&mut self) {
        self.history.take_over();
    }

    /// What has happened in live play since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// The player's wins that have been made or improved since the last call, in order.
    pub fn take_wins(&mut self) -> Vec<Win> {
        self.history.take_wins()
    }
}
