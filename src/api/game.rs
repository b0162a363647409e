use std::fmt;

use lemmus_engine::{self as engine, Command, LemmingId, Material, Playback, Point, Stock, TimedCommand};

use super::error::{Refusal, Result};
use crate::{Image, Lemming, Level, Replay, Skill, Status};

/// A game in progress. It knows no clock and no chance: the same commands at the same frames give the same game on
/// every machine. To look ahead or to go back, keep a clone, which shares the terrain that neither has changed.
///
/// Positions are in the map's pixels, with x to the right and y downwards.
#[derive(Clone)]
pub struct Game {
    level: Level,
    playback: Playback,
    /// The replay that is being watched, until a command takes over from it.
    script: engine::Replay,
    /// The commands that the rules have accepted.
    history: engine::Replay,
}

impl Game {
    pub(super) fn new(level: Level, script: engine::Replay) -> Self {
        let playback = Playback::new(level.loaded().start());
        let mut game = Self { level, playback, script, history: engine::Replay::default() };
        game.follow_script();
        game
    }

    /// Runs one frame, or does nothing if the game is over.
    pub fn step(&mut self) {
        if !self.is_over() {
            self.playback.advance(&self.script, &mut Vec::new());
            self.follow_script();
        }
    }

    /// Gives a skill to the lemming that has this [`Lemming::id`].
    ///
    /// # Errors
    /// If it is not in play, or cannot take that skill now, or none of the skill is left.
    pub fn assign(&mut self, lemming: u32, skill: Skill) -> Result<(), Refusal> {
        match u16::try_from(lemming).ok().and_then(|id| self.state().lemming(LemmingId(id))) {
            None => Err(Refusal(engine::Refusal::NotReleased)),
            // The DOS rules would spend the skill on it, which only old replays need.
            Some(lemming) if !lemming.is_in_play() => Err(Refusal(engine::Refusal::Busy)),
            Some(lemming) => self.give(Command::assign(lemming.id, skill.to_engine())),
        }
    }

    /// Sets the release rate, or the nearest one that the level allows.
    ///
    /// # Errors
    /// If the rules have no release rate, as Lix's have not.
    pub fn set_release_rate(&mut self, rate: u32) -> Result<(), Refusal> {
        self.give(Command::SetRate(rate.try_into().unwrap_or(u8::MAX)))
    }

    /// Sets off the nuke.
    ///
    /// # Errors
    /// If that has been done, or the rules do not allow it yet.
    pub fn nuke(&mut self) -> Result<(), Refusal> {
        self.give(Command::Nuke)
    }

    /// The number of the last frame that was run. A game starts at 0, or under Lix's rules at 45.
    pub fn frame(&self) -> u32 {
        self.state().frame()
    }

    /// Whether play has ended. Without a time limit it may never do so: a blocker stands for ever.
    pub fn is_over(&self) -> bool {
        self.state().is_over()
    }

    /// Whether enough lemmings have been saved so far.
    pub fn is_won(&self) -> bool {
        self.state().is_won()
    }

    /// The numbers on the panel.
    pub fn status(&self) -> Status {
        Status::of(self.state().status())
    }

    /// The skills that are not used up, in the panel's order, and how many of each are left. One that never runs out
    /// has [`u32::MAX`].
    pub fn skills(&self) -> impl Iterator<Item = (Skill, u32)> {
        self.state().panel().skills().iter().filter_map(|&skill| match self.state().stock(skill) {
            Stock::NONE => None,
            Stock::Limited(left) => Some((Skill::of(skill), left)),
            Stock::Unlimited => Some((Skill::of(skill), u32::MAX)),
        })
    }

    /// The lemmings in play, in order of release.
    pub fn lemmings(&self) -> impl Iterator<Item = Lemming> {
        self.state().lemmings_in_play().map(Lemming::of)
    }

    /// The map's width and height.
    pub fn size(&self) -> (i32, i32) {
        let map = self.state().terrain().topology();
        (map.width, map.height)
    }

    /// Whether there is terrain at this pixel now. Beyond the map's edge there is none, unless the map wraps.
    pub fn is_solid(&self, x: i32, y: i32) -> bool {
        self.state().terrain().material(Point::new(x, y)) != Material::Air
    }

    /// Draws the whole map as it is now, one pixel for each of the map's.
    ///
    /// # Errors
    /// If the level's pictures, which play does not need, are missing or damaged.
    pub fn render(&self) -> Result<Image> {
        Ok(Image::of(self.state(), self.level.art()?))
    }

    /// The commands that have been accepted so far, as a replay.
    pub fn replay(&self) -> Replay {
        Replay::new(self.level.clone(), self.history.clone())
    }

    fn state(&self) -> &engine::Game {
        self.playback.game()
    }

    fn give(&mut self, command: Command) -> Result<(), Refusal> {
        let mut state = self.state().clone();
        state.give(command, &mut Vec::new()).map_err(Refusal)?;
        self.history.insert(TimedCommand::new(state.frame(), command));
        (self.playback, self.script) = (Playback::new(state), engine::Replay::default());
        Ok(())
    }

    fn follow_script(&mut self) {
        while let Some((timed, answer)) = self.playback.give_next_due(&self.script, &mut Vec::new()) {
            if answer.is_ok() {
                self.history.insert(TimedCommand::new(timed.frame, timed.command));
            }
        }
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Game").field("level", &self.level).field("frame", &self.frame()).finish_non_exhaustive()
    }
}
