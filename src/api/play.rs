//! A level, a game and a replay. Each gives the other two, so they lie together.

use std::fmt;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use lemmus_engine::{self as engine, Command, LemmingId, Material, Playback, Point, Stock, Stop, TeamId, TimedCommand};
use lemmus_library::{ReplayFile, replay_extension, write_atomically};
use lemmus_render::Art;
use lemmus_render::export::{Excerpt, Lens, Subject};

use super::error::{Error, Refusal, Result};
use crate::games::lineages;
use crate::{Area, Event, Gadget, Image, Lemming, LevelInfo, Outcome, Skill, Status};

/// A level that is ready to play. It outlives its [`crate::Library`], and clones share it.
#[derive(Clone)]
pub struct Level(Arc<Shared>);

struct Shared {
    info: LevelInfo,
    loaded: lemmus_library::Level,
    /// Read when something is first drawn, since play needs none of it.
    art: OnceLock<Result<Art>>,
}

impl Level {
    pub(super) fn new(loaded: lemmus_library::Level) -> Self {
        Self(Arc::new(Shared { info: LevelInfo::of(&loaded.entry), loaded, art: OnceLock::new() }))
    }

    /// Its id, title and numbers.
    pub fn info(&self) -> &LevelInfo {
        &self.0.info
    }

    /// A new game, before its first frame.
    pub fn start(&self) -> Game {
        Game::new(self.clone(), engine::Replay::default())
    }

    /// The solution that is stored with it. Every level of the built-in campaign has one.
    pub fn solution(&self) -> Option<Replay> {
        self.loaded().solution.clone().map(|commands| Replay::new(self.clone(), commands))
    }

    /// Searches for a winning replay, and returns as soon as it has one that has won in a fresh run. `None` does not
    /// mean that there is none. It needs threads, so WebAssembly builds lack it.
    ///
    /// ```
    /// use lemmus::{Effort, Library};
    ///
    /// let level = Library::built_in().level("Down to Earth")?;
    /// let replay = level.solve(Effort::steps(100_000_000)).expect("one digger is enough");
    /// assert!(replay.verify().won);
    /// # Ok::<(), lemmus::Error>(())
    /// ```
    #[cfg(not(target_arch = "wasm32"))]
    pub fn solve(&self, effort: crate::Effort) -> Option<Replay> {
        self.solve_for(crate::Goal::any_win(), effort)
    }

    /// As [`Level::solve`], for a win on some terms or for the best that can be found.
    ///
    /// ```
    /// use lemmus::{Effort, Goal, Library};
    ///
    /// let level = Library::built_in().level("Down to Earth")?;
    /// let replay = level.solve_for(Goal::fewest_skills().saving(10), Effort::steps(5_000_000)).unwrap();
    /// assert_eq!((replay.verify().saved, replay.verify().skills), (10, 1));
    /// # Ok::<(), lemmus::Error>(())
    /// ```
    #[cfg(not(target_arch = "wasm32"))]
    pub fn solve_for(&self, goal: crate::Goal, effort: crate::Effort) -> Option<Replay> {
        let start = Some(self.loaded().start()).filter(|start| start.team_count() == 1)?;
        let solution = lemmus_solver::threads::hunt(&start, &goal.0, effort.0, |_, _| true)?;
        Some(Replay::new(self.clone(), solution.replay))
    }

    fn loaded(&self) -> &lemmus_library::Level {
        &self.0.loaded
    }

    fn art(&self) -> Result<&Art> {
        self.0.art.get_or_init(|| self.loaded().art().map_err(Error)).as_ref().map_err(Error::clone)
    }
}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Level").field("id", &self.info().id).finish_non_exhaustive()
    }
}

/// A game in progress. It knows no clock and no chance: the same commands at the same frames give the same game on
/// every machine. To look ahead or to go back, keep a clone, which shares the terrain that neither has changed.
///
/// Positions are in the map's pixels, with x to the right and y downwards.
///
/// In a battle, the lemmings of each further team have ids 4096 higher, and any can be given a skill. The status, the
/// skills and the nuke are the first team's.
#[derive(Clone)]
pub struct Game {
    level: Level,
    playback: Playback,
    /// The replay that is being watched, until a command takes over from it.
    script: engine::Replay,
    /// The commands that the rules have accepted.
    history: engine::Replay,
    /// What the rules told of the last step.
    events: Vec<engine::Event>,
    /// How many of each team had come out before that step. `None` if no frame was run.
    released_before: Option<Vec<u32>>,
}

impl Game {
    pub(super) fn new(level: Level, script: engine::Replay) -> Self {
        let playback = Playback::new(level.loaded().start());
        let mut game = Self {
            level,
            playback,
            script,
            history: engine::Replay::default(),
            events: Vec::new(),
            released_before: None,
        };
        game.follow_script();
        game
    }

    /// Runs one frame, or does nothing if the game is over.
    pub fn step(&mut self) {
        self.events.clear();
        self.released_before = (!self.is_over()).then(|| self.released().collect());
        if !self.is_over() {
            self.playback.advance(&self.script, &mut self.events);
            self.follow_script();
        }
    }

    /// What happened in the last [`Game::step`].
    pub fn events(&self) -> Vec<Event> {
        let Some(released_before) = &self.released_before else { return Vec::new() };
        let mut events = Vec::new();
        for ((team, &before), now) in (0..).map(TeamId).zip(released_before).zip(self.released()) {
            events.extend((before..now).map(|number| Event::Released(u32::from(LemmingId::of(team, 0).0) + number)));
        }
        events.extend(self.events.iter().copied().filter_map(Event::of));
        for lemming in self.state().lemmings() {
            let departure = lemming.departure.filter(|departure| departure.frame == self.frame());
            events.extend(departure.map(|departure| Event::departure(lemming.id.0.into(), departure.fate)));
        }
        events
    }

    /// Whether [`Game::assign`] would be accepted now.
    pub fn can_assign(&self, lemming: u32, skill: Skill) -> bool {
        self.in_play(lemming).is_ok_and(|id| self.state().can_assign(id, skill.to_engine()).is_ok())
    }

    /// Gives a skill to the lemming that has this [`Lemming::id`].
    ///
    /// # Errors
    /// If it is not in play, or cannot take that skill now, or none of the skill is left.
    pub fn assign(&mut self, lemming: u32, skill: Skill) -> Result<(), Refusal> {
        self.give(Command::assign(self.in_play(lemming)?, skill.to_engine()))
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

    /// Whether this pixel is steel now. Under the DOS rules steel is an [`Area`], which may lie over air too; to ask
    /// about many pixels there, keep [`Game::areas`].
    pub fn is_steel(&self, x: i32, y: i32) -> bool {
        match self.state().terrain() {
            terrain if terrain.steel().is_some() => terrain.material(Point::new(x, y)) == Material::Steel,
            _ => self.areas().iter().any(|area| area.gadget == Gadget::Steel && area.contains(x, y)),
        }
    }

    /// Where the hatches are, and where the other gadgets and the blockers act now.
    pub fn areas(&self) -> Vec<Area> {
        self.state().zones().into_iter().filter_map(Area::of).collect()
    }

    /// Equal for two games of one level that will play on alike from the same frame, however they got there. It is
    /// the same on every machine, but may change between releases.
    pub fn state_hash(&self) -> u64 {
        self.state().state_hash()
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

    fn released(&self) -> impl Iterator<Item = u32> {
        (0..self.state().team_count()).map(|team| self.state().status_of(TeamId(team)).released)
    }

    fn in_play(&self, lemming: u32) -> Result<LemmingId, Refusal> {
        match u16::try_from(lemming).ok().and_then(|id| self.state().lemming(LemmingId(id))) {
            None => Err(Refusal(engine::Refusal::NotReleased)),
            // The DOS rules would spend a skill on it, which only old replays need.
            Some(lemming) if !lemming.is_in_play() => Err(Refusal(engine::Refusal::Busy)),
            Some(lemming) => Ok(lemming.id),
        }
    }

    fn give(&mut self, command: Command) -> Result<(), Refusal> {
        let mut state = self.state().clone();
        let team = if let Command::Assign { lemming, .. } = command { lemming.team() } else { TeamId::FIRST };
        let player = state.player_for(team);
        state.give_as(player, command, &mut Vec::new()).map_err(Refusal)?;
        self.history.insert(TimedCommand::new(state.frame(), command).by(player));
        (self.playback, self.script) = (Playback::new(state), engine::Replay::default());
        Ok(())
    }

    fn follow_script(&mut self) {
        while let Some((timed, answer)) = self.playback.give_next_due(&self.script, &mut Vec::new()) {
            if answer.is_ok() {
                self.history.insert(TimedCommand { check: None, ..timed });
            }
        }
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Game").field("level", &self.level).field("frame", &self.frame()).finish_non_exhaustive()
    }
}

/// A level, and a player's commands with their frames. It displays as the text of a `.lemmus` file.
#[derive(Clone, Debug)]
pub struct Replay {
    pub(super) level: Level,
    pub(super) commands: engine::Replay,
    pub(super) warnings: Vec<String>,
}

impl Replay {
    pub(super) fn new(level: Level, commands: engine::Replay) -> Self {
        Self { level, commands, warnings: Vec::new() }
    }

    /// Its level, with the quirks that the replay was recorded under.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Plays it as `lemmus verify` does: to the end under the DOS rules, to the end or the time limit under
    /// NeoLemmix's, and to the moment of winning under Lix's.
    /// A game that would never end is played until it repeats itself. If that would take many seconds, the check gives
    /// up and says so in a warning.
    pub fn verify(&self) -> Outcome {
        let mut playback = Playback::new(self.level.loaded().start());
        let outcome = playback.run(&self.commands, Stop::WhenDecided);
        let mut warnings = self.warnings.clone();
        warnings.extend(outcome.telling_misfit().map(|misfit| misfit.to_string()));
        warnings.extend(outcome.broken_off.map(|cause| cause.to_string()));
        let talismans = outcome.talismans.among(self.level.loaded().entry.source.talismans()).map(|it| it.id).collect();
        let engine::Outcome { won, saved, required, frames, skills, last_rescue, .. } = outcome;
        let teams = crate::Team::all_of(playback.game());
        Outcome { won, saved, required, frames, skills, last_rescue, talismans, teams, warnings }
    }

    /// As [`Level::solve_for`], starting from this replay, which need not win. Any of its commands may be changed. If
    /// it meets the goal and nothing better is found, it comes back itself.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn improve(&self, mut goal: crate::Goal, effort: crate::Effort) -> Option<Self> {
        goal.0.from = Some(self.commands.clone());
        self.level.solve_for(goal, effort)
    }

    /// A game that gives the replay's commands as it is stepped. A command of your own, once accepted, takes over, and
    /// the rest of the replay is dropped.
    pub fn start(&self) -> Game {
        Game::new(self.level.clone(), self.commands.clone())
    }

    /// Writes a file, whole or not at all, in the format that its extension names: `.lemmus` for any replay, `.lrb`
    /// (Lemmix) for one of a DOS game's level, `.txt` for one of a Lix level, and `.nxrp` for one of a NeoLemmix level.
    ///
    /// Lemmix lacks some quirks of the DOS programs, so a `.lrb` may play otherwise.
    ///
    /// # Errors
    /// If that format cannot hold the replay, or would turn its win into a loss, or the file cannot be written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let extension = replay_extension(&lineages(Default::default()), path).map_err(Error)?;
        let bytes = self.level.loaded().write_replay(&self.commands, extension).map_err(Error)?;
        let name = path.display().to_string();
        let written = ReplayFile::from_bytes(&lineages(Default::default()), &name, &bytes).map_err(Error)?;
        let written = written.on_level(self.level.loaded().clone()).map_err(Error)?;
        let wins = || engine::wins(&written.level.start(), &written.replay);
        if written.level.rules() != self.level.loaded().rules() && self.verify().won && !wins() {
            let player = written.level.rules_title().unwrap_or("that format");
            return Err(Error::new(&name, format!("the replay wins, but would not in {player}; save it as .lemmus")));
        }
        write_atomically(path, &bytes).map_err(Error)
    }

    /// The contents of a GIF file that follows the action, as `lemmus render` draws it.
    ///
    /// # Errors
    /// If the level's pictures are missing or damaged, or the replay lasts more than about twenty minutes.
    pub fn to_gif(&self) -> Result<Vec<u8>> {
        let subject = Subject { art: self.level.art()?, start: &self.level.loaded().start(), replay: &self.commands };
        let gif = subject.animation(Excerpt::WHOLE, Lens::default(), |_, _| ());
        gif.map_err(|cause| Error::new(&self.level.info().id, cause))
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.level.loaded().replay_text(&self.commands))
    }
}
