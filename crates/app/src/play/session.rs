//! One sitting at a level: a timeline, and how time moves along it.

use std::time::Duration;

use lemmus_engine::{Command, Event, Frame, Game, Recording, Refusal, Replay, TimedCommand, Timeline, limits};

use super::win::{Win, WinKeeper};
use super::{Entry, entries};

/// A stall, such as a hidden tab or a dialog, moves the game on by no more than this.
const LONGEST_TICK: Duration = Duration::from_millis(250);

/// Equal stamps mean equal games, so whatever is worked out from a game can be kept until its stamp changes.
pub type Stamp = (Frame, u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Turbo,
    /// Backwards, at three times the normal speed.
    Rewind,
}

impl Speed {
    fn frame_time(self, normal: Duration) -> Duration {
        match self {
            Self::Slow => normal * 4,
            Self::Normal => normal,
            Self::Fast => normal / 4,
            Self::Turbo => normal / 24,
            Self::Rewind => normal / 3,
        }
    }
}

pub struct Session {
    timeline: Timeline,
    pub recording: Recording,
    speed: Speed,
    is_paused: bool,
    /// Time that has passed and is too short to make a frame yet.
    owed: Duration,
    unheard: Vec<Event>,
    /// Whether the replay came from elsewhere and the player has not touched it.
    is_watching: bool,
    revision: u64,
    wins: WinKeeper,
}

impl Session {
    pub fn new(start: Game) -> Self {
        Self {
            timeline: Timeline::new(start, Replay::default()),
            recording: Recording::Overwrite,
            speed: Speed::Normal,
            is_paused: false,
            owed: Duration::ZERO,
            unheard: Vec::new(),
            is_watching: false,
            revision: 0,
            wins: WinKeeper::default(),
        }
    }

    /// Plays a replay, having run through it once so that the timeline shows what is to come.
    pub fn watch(start: Game, replay: Replay) -> Self {
        let (first, last) = (start.frame(), start.deadline(replay.last_frame()));
        let mut session =
            Self { is_watching: true, timeline: Timeline::new(start.clone(), replay), ..Self::new(start) };
        session.seek(last);
        session.seek(first);
        session
    }

    /// The same commands and frame on another version of the level.
    pub fn on_level(&self, start: Game) -> Self {
        let timeline = Timeline::new(start.clone(), self.replay().clone());
        let Self { recording, speed, is_paused, is_watching, .. } = *self;
        let mut session = Self { timeline, recording, speed, is_paused, is_watching, ..Self::new(start) };
        session.seek(self.frame());
        session
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    pub fn frame(&self) -> Frame {
        self.timeline.frame()
    }

    pub fn replay(&self) -> &Replay {
        self.timeline.replay()
    }

    /// The game a frame ago, with that frame's commands given.
    pub fn game_before(&mut self) -> Option<Game> {
        let now = Some(self.frame()).filter(|&now| now > self.timeline.start().frame())?;
        self.timeline.seek(now - 1);
        let before = self.game().clone();
        self.timeline.seek(now);
        Some(before)
    }

    pub fn stamp(&self) -> Stamp {
        (self.frame(), self.revision)
    }

    pub fn is_watching(&self) -> bool {
        self.is_watching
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
        self.game().profile().frame_time * frame.saturating_sub(self.timeline.start().frame())
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        self.owed = Duration::ZERO;
    }

    pub fn speed(&self) -> Speed {
        self.speed
    }

    /// Runs at this speed, whether or not the game was paused.
    pub fn run_at(&mut self, speed: Speed) {
        self.speed = speed;
        self.set_paused(false);
    }

    /// Rewinds for as long as this is true, and pauses when it stops being so.
    pub fn hold_rewind(&mut self, is_held: bool) {
        if is_held != (self.speed == Speed::Rewind) {
            self.speed = if is_held { Speed::Rewind } else { Speed::Normal };
            self.set_paused(!is_held);
        }
    }

    /// The wait until the next frame is due, or `None` while nothing moves.
    pub fn next_frame_in(&self) -> Option<Duration> {
        let has_room = if self.speed == Speed::Rewind {
            self.frame() > self.timeline.start().frame()
        } else {
            !self.game().is_over()
        };
        (has_room && !self.is_paused).then(|| self.frame_time().saturating_sub(self.owed))
    }

    pub fn pass_time(&mut self, elapsed: Duration) {
        if self.next_frame_in().is_none() {
            return;
        }
        self.owed += elapsed.min(LONGEST_TICK);
        let frames = (self.owed.as_nanos() / self.frame_time().as_nanos()) as Frame;
        self.owed -= self.frame_time() * frames;
        if self.speed == Speed::Rewind {
            self.seek(self.frame().saturating_sub(frames));
        } else {
            (0..frames).for_each(|_| self.step());
        }
    }

    /// Runs one frame, with its sounds.
    pub fn step(&mut self) {
        if !self.game().is_over() {
            self.timeline.step(&mut self.unheard);
            self.look_for_win();
        }
    }

    /// Winds to a frame in silence.
    pub fn seek(&mut self, frame: Frame) {
        self.timeline.seek(frame.max(self.timeline.start().frame()));
        self.look_for_win();
    }

    pub fn jump(&mut self, frames: i32) {
        self.seek(self.frame().saturating_add_signed(frames));
    }

    /// Winds on in silence to the first frame in which `find` finds something, and pauses there. If none does within so
    /// many frames, nothing changes.
    pub fn wind_until<T>(&mut self, most: Frame, mut find: impl FnMut(&Game, &[Event]) -> Option<T>) -> Option<T> {
        let (mut ahead, mut events) = (self.timeline.playback().clone(), Vec::new());
        while ahead.game().frame() < self.frame() + most && !ahead.game().is_over() {
            events.clear();
            ahead.advance(self.replay(), &mut events);
            ahead.give_due(self.replay(), &mut events);
            if let Some(found) = find(ahead.game(), &events) {
                self.seek(ahead.game().frame());
                self.set_paused(true);
                return Some(found);
            }
        }
        None
    }

    /// Plays again from the start, keeping the replay.
    pub fn restart(&mut self) {
        self.seek(0);
        self.run_at(Speed::Normal);
    }

    /// Plays again from the start, with no commands.
    pub fn start_afresh(&mut self) {
        self.restart();
        self.edit(|replay| *replay = Replay::default());
    }

    /// Pauses just before the latest assignment or nuke, where another can take its place; or else at the start.
    pub fn go_to_last_assignment(&mut self) {
        self.seek(self.last_assignment().map_or(0, |entry| entry.frame.saturating_sub(1)));
        self.set_paused(true);
    }

    /// The latest assignment or nuke that has been given.
    pub fn last_assignment(&self) -> Option<Entry> {
        entries(self.replay()).take_while(|entry| entry.frame <= self.frame()).filter(|entry| !entry.is_rate()).last()
    }

    /// Gives and records a command. In a paused game an assignment then runs a frame, to show that it has taken.
    pub fn give(&mut self, command: Command) -> Result<(), Refusal> {
        // A replay past the limits could not be read back.
        if self.frame() > limits::LAST_COMMAND_FRAME || self.replay().commands().len() >= limits::COMMANDS {
            return Err(Refusal::Unsupported);
        }
        self.timeline.give(command, self.recording, &mut self.unheard)?;
        self.note_change();
        if self.is_paused && matches!(command, Command::Assign { .. }) {
            self.step();
        }
        Ok(())
    }

    /// Moves the release rate as far as the level allows.
    pub fn change_rate(&mut self, change: i8) {
        let Some(rate) = self.game().status().release_rate else { return };
        let wanted = rate.now.saturating_add_signed(change).min(rate.most).max(rate.least);
        if wanted != rate.now {
            self.give(Command::SetRate(wanted)).ok();
        }
    }

    /// Drops the commands that are still to come.
    pub fn take_over(&mut self) {
        let frame = self.frame();
        self.edit(|replay| replay.cut_after(frame));
    }

    /// Pauses at a frame, with these commands and no others.
    pub fn resume(&mut self, commands: &[TimedCommand], frame: Frame) {
        self.seek(frame.min(self.frame()));
        self.edit(|replay| *replay = commands.iter().copied().collect());
        self.seek(frame);
        self.set_paused(true);
    }

    /// Lets somebody else's replay play on. As with any other, its win is not the player's until they take over.
    pub fn watch_from_here(&mut self, other: Replay) {
        self.edit(|replay| *replay = other);
        self.is_watching = true;
        self.run_at(Speed::Normal);
    }

    pub fn delete(&mut self, entry: &Entry) {
        self.edit(|replay| drop(entry.take_from(replay)));
    }

    /// Makes an entry earlier or later. One that has been given stays in the past, so that its effect shows.
    pub fn shift(&mut self, entry: &Entry, frames: i32) {
        let first = self.timeline.start().frame();
        let moved = |frame: Frame| frame.saturating_add_signed(frames).clamp(first, limits::LAST_COMMAND_FRAME);
        self.edit(|replay| {
            for timed in entry.take_from(replay) {
                replay.insert(TimedCommand::new(moved(timed.frame), timed.command));
            }
        });
        if entry.frame <= self.frame() {
            self.seek(self.frame().max(moved(entry.frame)));
        }
    }

    /// What has happened in live play since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.unheard)
    }

    /// A win that is ready to be stored: the moment of winning, and the final score once it can rise no further.
    pub fn take_win(&mut self) -> Option<Win> {
        self.wins.take_if_settled(&self.timeline)
    }

    /// The win that is not stored yet, if any, as the player leaves.
    pub fn take_last_win(&mut self) -> Option<Win> {
        self.wins.take()
    }

    fn frame_time(&self) -> Duration {
        self.speed.frame_time(self.game().profile().frame_time)
    }

    fn edit(&mut self, change: impl FnOnce(&mut Replay)) {
        self.timeline.edit(change);
        self.note_change();
    }

    fn note_change(&mut self) {
        self.revision += 1;
        self.is_watching = false;
        self.look_for_win();
    }

    fn look_for_win(&mut self) {
        if !self.is_watching {
            self.wins.look_at(&self.timeline);
        }
    }
}
