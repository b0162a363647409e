//! A game's timeline, whose commands are on it, and the wins that they make. Every change to a replay goes through here.

use lemmus_engine::{
    Command, Event, Frame, Game, LemmingId, Playback, PlayerId, Recording, Refusal, Replay, Skill, Stop, TeamId,
    TimedCommand, Timeline,
};

use crate::borrowed::Borrowed;
use crate::win::{Standing, Win, WinKeeper};

pub(crate) struct PlayHistory {
    timeline: Timeline,
    /// Counts the changes to the replay.
    revision: u64,
    opened: Option<Opened>,
    wins: WinKeeper,
}

/// The replay that a session began with, as it was then.
pub(crate) struct Opened {
    pub replay: Replay,
    pub is_own: bool,
}

impl PlayHistory {
    /// It has no commands until [`PlayHistory::restore`].
    pub fn new(start: Game, opened: Option<Opened>) -> Self {
        Self { timeline: timeline_of(start, Replay::default()), revision: 0, opened, wins: WinKeeper::default() }
    }

    /// Brings back the replay that was opened, and runs through it so that the timeline shows what is to come. Returns
    /// whether there is one.
    pub fn restore(&mut self) -> bool {
        let Some(Opened { replay, is_own }) = &self.opened else { return false };
        let start = self.timeline.start().clone();
        self.wins.borrowed = if *is_own { Borrowed::default() } else { Borrowed::new(replay.clone()) };
        let last = Playback::new(start.clone()).run(replay, Stop::AtEnd).frames;
        self.timeline = timeline_of(start, replay.clone());
        self.revision += 1;
        self.seek(last);
        true
    }

    /// Whether a replay was opened, and has been changed since.
    pub fn can_restore(&self) -> bool {
        self.opened.as_ref().is_some_and(|opened| opened.replay != *self.timeline.replay())
    }

    /// Whether the replay is one that was opened, or still holds somebody else's commands.
    pub fn is_watched(&self) -> bool {
        !self.wins.borrowed.replay().is_empty() || (self.opened.is_some() && !self.can_restore())
    }

    /// Puts the same commands at the start of another version of the level.
    pub fn move_to_level(&mut self, start: Game) {
        self.wins.forget_level();
        self.timeline = timeline_of(start, self.timeline.replay().clone());
        self.revision += 1;
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn set_player(&mut self, player: PlayerId) {
        self.timeline.set_player(player);
    }

    pub fn step(&mut self, events: &mut Vec<Event>) {
        self.timeline.step(events);
        self.wins.look_at(&mut self.timeline);
    }

    pub fn seek(&mut self, frame: Frame) {
        self.timeline.seek(frame.max(self.timeline.start().frame()));
        self.wins.look_at(&mut self.timeline);
    }

    /// The game a frame ago, with that frame's commands given.
    pub fn game_before(&mut self) -> Option<Game> {
        let now = Some(self.timeline.frame()).filter(|&now| now > self.timeline.start().frame())?;
        self.timeline.seek(now - 1);
        let before = self.timeline.game().clone();
        self.timeline.seek(now);
        Some(before)
    }

    pub fn give(&mut self, command: Command, recording: Recording, events: &mut Vec<Event>) -> Result<(), Refusal> {
        // The new command is the player's, even if it is just like one that it drops.
        let so_far = self.timeline.replay().commands_through(self.timeline.frame());
        let drops_some = recording == Recording::Overwrite && so_far.len() < self.timeline.replay().commands().len();
        let kept = drops_some.then(|| so_far.to_vec());
        self.timeline.give(command, recording, events)?;
        if let Some(kept) = kept {
            self.wins.borrowed.keep_only(&kept);
        }
        self.note_change();
        Ok(())
    }

    /// Drops the present frame's assignments, unless this one depends on them.
    pub fn make_way_for(&mut self, lemming: LemmingId, skill: Skill) -> Result<(), Refusal> {
        let (frame, before) = (self.timeline.frame(), self.timeline.replay().clone());
        let stays = |timed: &TimedCommand| timed.frame != frame || !matches!(timed.command, Command::Assign { .. });
        self.timeline.edit(|replay| *replay = replay.commands().iter().copied().filter(stays).collect());
        let answer = self.timeline.game().can_assign(lemming, skill);
        if answer.is_err() {
            self.timeline.edit(|replay| *replay = before);
        }
        answer
    }

    /// Takes in other players' commands.
    pub fn receive(&mut self, commands: &[TimedCommand]) {
        self.timeline.receive(commands);
        self.note_change();
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Replay)) {
        self.timeline.edit(change);
        self.note_change();
    }

    /// Drops the commands that are still to come, and makes the others the player's own.
    pub fn take_over(&mut self) {
        let frame = self.timeline.frame();
        if !self.wins.borrowed.replay().is_solvers {
            self.wins.borrowed = Borrowed::default();
        }
        self.edit(|replay| replay.cut_after(frame));
    }

    /// Puts somebody else's replay in the place of this one.
    pub fn borrow(&mut self, mut other: Replay) {
        other.is_solvers |= self.timeline.replay().is_solvers;
        self.wins.borrowed = Borrowed::new(other.clone());
        self.edit(|replay| *replay = other);
    }

    pub fn take_wins(&mut self) -> Vec<Win> {
        self.wins.take()
    }

    pub fn standing(&mut self) -> Standing {
        self.wins.standing(&mut self.timeline)
    }

    fn note_change(&mut self) {
        self.revision += 1;
        self.wins.borrowed.keep_only(self.timeline.replay().commands());
        let is_solvers = self.wins.borrowed.replay().is_solvers;
        if self.timeline.replay().is_solvers != is_solvers {
            self.timeline.edit(|replay| replay.is_solvers = is_solvers);
        }
        self.wins.look_at(&mut self.timeline);
    }
}

fn timeline_of(start: Game, replay: Replay) -> Timeline {
    let mut timeline = Timeline::new(start, replay);
    timeline.set_player(timeline.start().player_for(TeamId::FIRST));
    timeline
}
