//! Which of a pack's levels load, and which have a replay that wins.

use std::collections::{BTreeSet, HashMap};

use lemmus_engine::{Playback, Stop, wins};
use lemmus_files::{Error, Result};
use lemmus_library::{
    Fingerprint, Level, LevelEntry, Library, OpenedReplay, ReplayFile, ReplayPlace, open_replay, replays_in,
};

use crate::folder::PackFolder;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No replay in the folder is for this level.
    NoSolution,
    /// This replay is for it, and does not win.
    Loses { replay: String },
    /// With the replay, in our own format.
    Solved { text: String },
    /// It is a map for teams, which nobody wins alone.
    ForTeams,
    /// It cannot be loaded.
    Broken(Error),
}

/// One piece of the work. They can be done in any order, and on any thread.
#[derive(Clone, Debug)]
pub enum PackTrial {
    /// Loads a level, and plays the solutions that are stored with it.
    Level(LevelEntry),
    /// Plays a replay that lies anywhere in the folder.
    Replay(ReplayPlace),
}

#[derive(Clone, Debug)]
pub struct Finding {
    level: Fingerprint,
    verdict: Verdict,
    is_of_stored_solution: bool,
    /// The level's id, with the number of each challenge whose stored solution does not earn it.
    failed_challenges: Vec<(String, usize)>,
}

#[derive(Debug, Default)]
pub struct Verdicts {
    by_level: HashMap<Fingerprint, Finding>,
    /// These go by id, since challenges are no part of a fingerprint.
    failed_challenges: BTreeSet<(String, usize)>,
}

impl PackTrial {
    pub fn all_of(folder: &PackFolder) -> Vec<Self> {
        let (library, files) = (folder.library(), folder.files());
        let replays = replays_in(library.lineages(), files).into_iter().flatten().map(Self::Replay);
        library.levels().iter().cloned().map(Self::Level).chain(replays).collect()
    }

    /// `None` for a replay that is for none of the levels.
    pub fn run(&self, folder: &PackFolder) -> Option<Finding> {
        let library = folder.library();
        Some(match self {
            Self::Level(entry) => {
                let (verdict, failed_challenges) = match library.load(entry) {
                    Ok(level) => (try_solution(&level, library), try_challenges(&level, library)),
                    Err(error) => (Verdict::Broken(error), Vec::new()),
                };
                Finding { level: entry.fingerprint, verdict, is_of_stored_solution: true, failed_challenges }
            }
            Self::Replay(place) => {
                let opened = open_replay(library, read(place, library).ok()?).ok()?;
                let level = opened.level.entry.fingerprint;
                Finding {
                    level,
                    verdict: play(opened, place),
                    is_of_stored_solution: false,
                    failed_challenges: Vec::new(),
                }
            }
        })
    }
}

fn try_solution(level: &Level, library: &Library) -> Verdict {
    match level.entry.source.solution() {
        _ if level.start().team_count() > 1 => Verdict::ForTeams,
        None => Verdict::NoSolution,
        Some(place) => match read(&place, library).and_then(|file| file.on_level(level.clone())) {
            Ok(opened) => play(opened, &place),
            Err(_) => Verdict::Loses { replay: place.name() },
        },
    }
}

fn try_challenges(level: &Level, library: &Library) -> Vec<(String, usize)> {
    let mut failed = Vec::new();
    for (challenge, place) in level.entry.source.talisman_solutions() {
        let opened = read(&place, library).and_then(|file| file.on_level(level.clone()));
        let outcome = opened.map(|it| Playback::new(level.start()).run(&it.replay, Stop::WhenDecided));
        if !outcome.is_ok_and(|outcome| outcome.talismans.contains(challenge)) {
            failed.push((level.entry.id.clone(), challenge + 1));
        }
    }
    failed
}

/// The replay is not told where it lies, as the pack's own levels are all that it may mean.
fn read(place: &ReplayPlace, library: &Library) -> Result<ReplayFile> {
    ReplayFile::from_bytes(library.lineages(), &place.name(), &place.files.read(&place.path)?)
}

fn play(opened: OpenedReplay, place: &ReplayPlace) -> Verdict {
    let OpenedReplay { level, replay, .. } = opened.by_fair_rules();
    if wins(&level.start(), &replay) {
        Verdict::Solved { text: level.replay_text(&replay) }
    } else {
        Verdict::Loses { replay: place.name() }
    }
}

impl Verdict {
    /// Whether the level needs no further solution.
    pub fn is_settled(&self) -> bool {
        matches!(self, Self::Solved { .. } | Self::ForTeams)
    }
}

impl Finding {
    /// Of two findings on one level, the weightier stands.
    fn weight(&self) -> (u8, bool) {
        let weight = match self.verdict {
            Verdict::NoSolution => 0,
            Verdict::Loses { .. } => 1,
            Verdict::Solved { .. } => 2,
            Verdict::ForTeams => 3,
            Verdict::Broken(_) => 4,
        };
        (weight, self.is_of_stored_solution)
    }
}

impl Verdicts {
    /// `None` until a trial has been about it.
    pub fn of(&self, level: &LevelEntry) -> Option<&Verdict> {
        self.by_level.get(&level.fingerprint).map(|finding| &finding.verdict)
    }

    /// The numbers, from 1, of the level's challenges whose stored solutions do not earn them.
    pub fn failed_challenges(&self, level: &LevelEntry) -> impl Iterator<Item = usize> {
        self.failed_challenges.iter().filter(|(id, _)| *id == level.id).map(|&(_, number)| number)
    }
}

impl Extend<Finding> for Verdicts {
    fn extend<T: IntoIterator<Item = Finding>>(&mut self, findings: T) {
        for mut finding in findings {
            self.failed_challenges.extend(finding.failed_challenges.drain(..));
            if self.by_level.get(&finding.level).is_none_or(|known| known.weight() < finding.weight()) {
                self.by_level.insert(finding.level, finding);
            }
        }
    }
}
