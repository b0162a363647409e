//! A game that can be wound to any frame while its replay is being recorded and edited.

use crate::{Command, Event, Frame, Game, Misfit, Playback, PlayerId, Refusal, Replay, TimedCommand, limits};

const FIRST_SNAPSHOT_INTERVAL: Frame = 32;
/// Past this many, every other snapshot is dropped, so that a long game needs no more memory than a short one.
const MOST_SNAPSHOTS: usize = 512;

/// The present game is always the level plus the replay's commands through the present frame.
/// Snapshots only make reaching it quicker.
#[derive(Clone, Debug)]
pub struct Timeline {
    start: Game,
    replay: Replay,
    /// Whose commands [`Timeline::give`] gives.
    player: PlayerId,
    present: Playback,
    /// By ascending frame, each from before its frame's commands.
    snapshots: Vec<Playback>,
    snapshot_interval: Frame,
    /// The latest state seen before winding back, while the replay still leads there.
    left_behind: Option<Game>,
}

/// What a new command does to those later in the replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recording {
    Overwrite,
    Insert,
}

impl Timeline {
    pub fn new(start: Game, replay: Replay) -> Self {
        let mut present = Playback::new(start.clone());
        present.give_due(&replay, &mut Vec::new());
        Self {
            start,
            replay,
            player: PlayerId::FIRST,
            present,
            snapshots: Vec::new(),
            snapshot_interval: FIRST_SNAPSHOT_INTERVAL,
            left_behind: None,
        }
    }

    pub fn player(&self) -> PlayerId {
        self.player
    }

    pub fn set_player(&mut self, player: PlayerId) {
        self.player = player;
    }

    pub fn game(&self) -> &Game {
        self.present.game()
    }

    pub fn frame(&self) -> Frame {
        self.game().frame()
    }

    /// The level before any frame or command.
    pub fn start(&self) -> &Game {
        &self.start
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn misfit(&self) -> Option<Misfit> {
        self.present.misfit()
    }

    /// The present game and its place in the replay. A copy of it can play ahead.
    pub fn playback(&self) -> &Playback {
        &self.present
    }

    /// The latest state that the replay has been seen to lead to.
    pub fn furthest(&self) -> &Game {
        self.left_behind.as_ref().filter(|game| game.frame() > self.frame()).unwrap_or(self.game())
    }

    /// The game at the present frame or an earlier one, before that frame's commands.
    pub fn game_at(&self, frame: Frame) -> Option<Game> {
        (self.start.frame()..=self.frame()).contains(&frame).then(|| {
            let mut playback = self.playback_before(frame);
            while playback.game().frame() < frame {
                playback.advance(&self.replay, &mut Vec::new());
            }
            playback.into_game()
        })
    }

    pub fn step(&mut self, events: &mut Vec<Event>) {
        self.present.advance(&self.replay, events);
        let frame = self.frame();
        let is_new = self.snapshots.last().is_none_or(|last| last.game().frame() < frame);
        if is_new && frame.is_multiple_of(self.snapshot_interval) {
            self.snapshots.push(self.present.clone());
            if self.snapshots.len() > MOST_SNAPSHOTS {
                self.snapshot_interval *= 2;
                self.snapshots.retain(|snapshot| snapshot.game().frame().is_multiple_of(self.snapshot_interval));
            }
        }
        self.present.give_due(&self.replay, events);
    }

    /// Winds to a frame without a sound, stopping early where play ends, or after [`limits::EFFORT`].
    pub fn seek(&mut self, frame: Frame) {
        if frame < self.frame() {
            self.left_behind = Some(self.furthest().clone());
            self.restore(frame);
        } else if self.snapshot_for(frame).is_some_and(|snapshot| snapshot.game().frame() > self.frame()) {
            self.restore(frame);
        }
        self.run_to(frame);
    }

    /// Gives a command now and records it. One that is refused leaves the replay as it was.
    pub fn give(&mut self, command: Command, recording: Recording, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.game().clone().give_as(self.player, command, events)?;
        let timed = TimedCommand::new(self.frame(), command).by(self.player);
        self.edit(|replay| {
            if recording == Recording::Overwrite {
                replay.cut_after(timed.frame);
            }
            let index = replay.insert(timed);
            // Only the last rate set in a frame counts, so a held button adds one command.
            let sets_rate = |other: &TimedCommand| {
                (other.frame, other.player) == (timed.frame, timed.player)
                    && matches!(other.command, Command::SetRate(_))
            };
            if index > 0 && replay.commands()[index - 1..=index].iter().all(sets_rate) {
                replay.remove(index - 1);
            }
        });
        Ok(())
    }

    /// Takes in other players' commands, and plays the past again without a sound if any comes late. One that is
    /// refused is kept, since one that arrives later still may make it good.
    pub fn receive(&mut self, commands: &[TimedCommand]) {
        self.edit(|replay| *replay = replay.commands().iter().chain(commands).copied().collect());
    }

    /// Changes the replay in any way, and brings the present frame into line with it.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Replay) -> T) -> T {
        let mut replay = self.unchecked_replay();
        let result = change(&mut replay);
        let old = std::mem::replace(&mut self.replay, replay);
        if let Some(touched) = first_difference(&old, &self.replay) {
            self.snapshots.retain(|snapshot| snapshot.game().frame() <= touched);
            self.left_behind.take_if(|game| game.frame() >= touched);
            let frame = self.frame();
            if touched <= frame {
                self.restore(frame);
                self.run_to(frame);
            }
        }
        result
    }

    /// An edit moves lemmings from where they were recorded, so the checks must go, and with them whatever a failed
    /// check kept from running.
    fn unchecked_replay(&self) -> Replay {
        let mut count = self.replay.commands().len();
        if self.misfit().is_some_and(|misfit| misfit.abandons_replay()) {
            count = self.present.commands_given();
        }
        self.replay.commands()[..count].iter().map(|timed| TimedCommand { check: None, ..*timed }).collect()
    }

    fn snapshot_for(&self, frame: Frame) -> Option<&Playback> {
        self.snapshots[..self.snapshots.partition_point(|snapshot| snapshot.game().frame() <= frame)].last()
    }

    fn playback_before(&self, frame: Frame) -> Playback {
        self.snapshot_for(frame).cloned().unwrap_or_else(|| Playback::new(self.start.clone()))
    }

    fn restore(&mut self, frame: Frame) {
        self.present = self.playback_before(frame);
        self.present.give_due(&self.replay, &mut Vec::new());
    }

    fn run_to(&mut self, frame: Frame) {
        let (mut events, most_effort) = (Vec::new(), self.game().effort() + limits::EFFORT);
        while self.frame() < frame && !self.game().is_over() && self.game().effort() < most_effort {
            events.clear();
            self.step(&mut events);
        }
    }
}

/// The first frame in which two replays differ.
fn first_difference(old: &Replay, new: &Replay) -> Option<Frame> {
    let same = old.commands().iter().zip(new.commands()).take_while(|(old, new)| old == new).count();
    [old, new].iter().filter_map(|replay| replay.commands().get(same)).map(|timed| timed.frame).min()
}
