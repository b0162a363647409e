//! What `lemmus solve` is asked to find.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use lemmus_engine::{Category, Frame, Game, Playback, Replay, Skill, TimedCommand, limits, wins};
use lemmus_solver::threads::Hunt;
use lemmus_solver::{Solution, Terms};

use crate::commands::output::counted;

#[derive(clap::Args)]
pub struct GoalArgs {
    /// Go on after the first win, for the most saved, the fewest skills or the least time
    #[arg(long, value_name = "RECORD", ignore_case = true, value_parser = category_parser())]
    pub best: Option<Category>,
    /// Start from this replay: improve it if it wins, or else carry on from its last command
    #[arg(long, value_name = "REPLAY", conflicts_with = "all")]
    pub from: Option<PathBuf>,
    /// Keep that replay's commands through this frame, and search from there
    #[arg(long, value_name = "N", requires = "from", value_parser = frame_parser())]
    frame: Option<Frame>,
    /// Save at least this many, if that is more than the level needs
    #[arg(long, value_name = "N")]
    save: Option<u32>,
    /// Use a skill at most N times, such as `builder=3`; may be repeated
    #[arg(long, value_name = "SKILL=N", value_parser = parse_cap)]
    max: Vec<(Skill, u32)>,
}

/// A search from some frame of a level, and the commands that lead there.
pub struct SearchStart {
    pub start: Game,
    pub hunt: Hunt,
    kept: Replay,
}

impl GoalArgs {
    pub fn terms(&self) -> Terms {
        Terms { save: self.save, most: self.max.clone() }
    }

    /// Whether what happens after the level is won matters.
    pub fn counts_to_the_end(&self) -> bool {
        self.best.is_some() || self.save.is_some()
    }

    /// The capped skills that a level does not have.
    pub fn needless_caps(&self, start: &Game) -> impl Iterator<Item = Skill> {
        self.max.iter().map(|&(skill, _)| skill).filter(|&skill| start.panel().slot_of(skill).is_none())
    }

    /// `from` is the replay to start from, whether it was named or is an earlier result.
    pub fn search_start(&self, start: Game, from: Option<Replay>) -> Result<SearchStart> {
        let mut hunt = Hunt { terms: self.terms(), best: self.best, from };
        let frame = self.frame.or_else(|| hunt.from.as_ref().filter(|from| !wins(&start, from))?.last_frame());
        let (Some(frame), Some(from)) = (frame, &hunt.from) else {
            return Ok(SearchStart { start, hunt, kept: Replay::default() });
        };
        let (mut playback, mut events, mut kept) = (Playback::new(start), Vec::new(), Replay::default());
        loop {
            while let Some((timed, answer)) = playback.give_next_due(from, &mut events) {
                if answer.is_ok() {
                    kept.insert(TimedCommand { check: None, ..timed });
                }
            }
            if playback.game().frame() >= frame || playback.game().is_over() {
                break;
            }
            playback.advance(from, &mut events);
            events.clear();
        }
        let (game, advice) = (playback.into_game(), "give an earlier --frame");
        ensure!(!game.is_over() || game.is_won(), "that replay has lost by frame {}; {advice}", game.frame());
        for &(skill, most) in &self.max {
            let used = game.panel().used_of(skill);
            let uses = counted(used as usize, skill.name());
            ensure!(used <= most, "that replay has used {uses} by frame {frame}; {advice}");
        }
        hunt.from = Some(from.commands()[from.count_through(frame)..].iter().copied().collect());
        Ok(SearchStart { start: game, hunt, kept })
    }
}

impl SearchStart {
    /// From the level's start.
    pub fn whole_replay(&self, win: &Solution) -> Replay {
        let mut replay: Replay = self.kept.commands().iter().chain(win.replay.commands()).copied().collect();
        replay.is_solvers = true;
        replay
    }
}

fn category_parser() -> impl TypedValueParser<Value = Category> {
    PossibleValuesParser::new(Category::ALL.map(<&str>::from)).try_map(|name| name.parse::<Category>())
}

fn frame_parser() -> impl TypedValueParser<Value = Frame> {
    clap::value_parser!(u32).range(..=i64::from(limits::LAST_COMMAND_FRAME))
}

fn parse_cap(text: &str) -> Result<(Skill, u32), String> {
    let (name, count) = text.split_once('=').ok_or("expected a skill and a number, such as `builder=3`")?;
    let name = name.trim();
    let skill = Skill::from_name(name).or_else(|| Skill::from_name(name.strip_suffix(['s', 'S'])?));
    let skill = skill.ok_or_else(|| format!("the skills are {}", Skill::ALL.map(Skill::name).join(", ")))?;
    Ok((skill, count.trim().parse().map_err(|_| "expected a whole number after the `=`")?))
}
