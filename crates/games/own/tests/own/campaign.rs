//! The built-in campaign keeps its promises.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use lemmus_dos_rules::SKILLS;
use lemmus_engine::{ActionKind, Command, Lemming, LemmingId, Outcome, Playback, Replay, Skill, Stop, TimedCommand};
use lemmus_library::document::{Document, LevelTheme, PieceMaterial, Stack};
use lemmus_library::{Level, Library, ReplayFile, open_replay};
use strum::VariantArray;

use crate::lineages;

static CAMPAIGN: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let library = Library::built_in(lineages());
    assert!(library.problems().is_empty(), "{:?}", library.problems());
    library.levels().iter().filter(|it| !it.rules.is_battle()).map(|entry| library.load(entry).unwrap()).collect()
});

pub fn campaign() -> Vec<Level> {
    CAMPAIGN.clone()
}

pub fn rank(name: &str) -> Vec<Level> {
    campaign().into_iter().filter(|level| level.entry.rank == name).collect()
}

pub fn design(level: &Level) -> Document {
    lemmus_own::parse(&level.whole_file().unwrap()).unwrap()
}

pub fn solution(level: &Level) -> &Replay {
    level.solution.as_ref().unwrap_or_else(|| panic!("{} has no solution", level.entry.id))
}

fn skills_used(level: &Level) -> BTreeSet<Skill> {
    solution(level).skills().collect()
}

pub fn play(level: &Level, replay: &Replay) -> Outcome {
    Playback::new(level.start()).run(replay, Stop::AtEnd)
}

#[test]
fn every_solution_wins_and_ends_its_level() {
    for level in campaign() {
        let mut playback = Playback::new(level.start());
        let outcome = playback.run(solution(&level), Stop::AtEnd);
        assert!(outcome.won && outcome.misfit.is_none(), "{}: {outcome:?}", level.entry.id);
        assert!(playback.game().is_over(), "{} leaves lemmings in play", level.entry.id);
    }
}

/// This also holds the fingerprint, and the shapes that go into it, to the values that stored replays name.
#[test]
fn every_solution_names_the_content_of_its_level() {
    let library = Library::built_in(lineages());
    for level in campaign() {
        let file = ReplayFile::from_place(library.lineages(), &level.entry.source.solution().unwrap()).unwrap();
        let opened = open_replay(&library, file).unwrap();
        assert_eq!((opened.level.entry.id, opened.warnings), (level.entry.id, vec![]));
    }
}

#[test]
fn doing_nothing_loses_every_level() {
    for level in campaign() {
        assert_eq!(play(&level, &Replay::default()).saved, 0, "{}", level.entry.id);
    }
}

#[test]
fn the_ranks_come_in_order_and_each_level_has_a_title_and_a_hint() {
    let levels = campaign();
    let ranks = levels.chunk_by(|one, next| one.entry.rank == next.entry.rank);
    let ranks: Vec<_> = ranks.map(|rank| (rank[0].entry.rank.as_str(), rank.len())).collect();
    assert_eq!(ranks[..4], [("Stroll", 8), ("Scramble", 8), ("Summit", 8), ("Encore", 1)]);
    assert_eq!(ranks[4..], ["Coast", "Woods", "Marsh", "City", "Clouds", "Moon"].map(|rank| (rank, 7)));
    assert_eq!(levels.iter().map(|level| &level.entry.title).collect::<BTreeSet<_>>().len(), levels.len());
    assert!(levels.iter().all(|level| level.hint.is_some()));
}

#[test]
fn the_first_rank_teaches_each_skill_alone() {
    let mut taught = BTreeSet::new();
    for level in &rank("Stroll") {
        let offered: BTreeSet<_> = SKILLS.into_iter().filter(|&skill| !level.start().stock(skill).is_empty()).collect();
        assert_eq!((offered.len(), &offered), (1, &skills_used(level)), "{}", level.entry.id);
        taught.extend(offered);
    }
    assert_eq!(taught, SKILLS.into());
}

#[test]
fn the_third_rank_takes_three_kinds_of_skill_and_spares_little() {
    for level in &rank("Summit") {
        let (id, outcome) = (&level.entry.id, play(level, solution(level)));
        assert!(skills_used(level).len() >= 3, "{id}");
        assert_eq!(
            solution(level).skills().count(),
            design(level).skills.iter().map(|(_, stock)| stock.at_most(99)).sum::<u32>() as usize,
            "{id}"
        );
        assert!(outcome.saved <= outcome.required + 1, "{id}");
    }
}

#[test]
fn the_puzzles_use_every_feature() {
    let levels = [rank("Scramble"), rank("Summit")].concat();
    let any = |has: &dyn Fn(&Document) -> bool| levels.iter().any(|level| has(&design(level)));
    let count = |level: &Document, kind: &str| level[Stack::Gadgets].iter().filter(|tile| &*tile.name == kind).count();
    for kind in ["arrows-left", "crusher", "fire", "snapper", "water"] {
        assert!(any(&|level| count(level, kind) > 0), "{kind:?}");
    }
    for &theme in &LevelTheme::VARIANTS[..=LevelTheme::Forge as usize] {
        assert!(any(&|level| level.theme == theme), "{theme:?}");
    }
    assert!(any(&|level| count(level, "hatch") > 1));
    assert!(any(&|level| level.terrain.iter().any(|piece| piece.material == Some(PieceMaterial::Steel))));
    let mut commands = levels.iter().flat_map(|level| solution(level).commands());
    assert!(commands.any(|timed| matches!(timed.command, Command::SetRate(_))));
}

#[test]
fn the_first_level_is_won_by_one_digger_wherever_it_digs() {
    let level = &campaign()[0];
    let (mut game, mut clicks) = (level.start(), 0);
    while game.frame() < 650 {
        (0..7).for_each(|_| game.advance(&mut Vec::new()));
        let mut clicked = game.clone();
        if clicked.give(Command::assign(LemmingId(0), Skill::Digger), &mut Vec::new()).is_ok() {
            assert!(Playback::new(clicked).run(&Replay::default(), Stop::AtEnd).won, "at frame {}", game.frame());
            clicks += 1;
        }
    }
    assert!(clicks > 75);
}

/// The walker moves on after the blast has taken its floor, and so falls in a column that was wall.
#[test]
fn the_encore_is_won_by_a_step_ahead_over_a_fresh_crater() {
    let level = rank("Encore").remove(0);
    let [blocker, bomber] = *solution(&level).commands() else { panic!("it takes two assignments") };
    assert_eq!(Vec::from_iter(solution(&level).skills()), [Skill::Blocker, Skill::Bomber]);
    assert_eq!(design(&level).skills.iter().map(|(_, stock)| stock.at_most(99)).sum::<u32>(), 2);

    let mut playback = Playback::new(level.start());
    while playback.game().terrain().fingerprint() == 0 {
        playback.advance(solution(&level), &mut Vec::new());
    }
    let is_walking = |lemming: &Lemming| lemming.action.kind == ActionKind::Walking;
    let walker = playback.game().lemmings_in_play().find(is_walking).unwrap();
    assert!(!playback.game().terrain().solid().get(walker.position.x, walker.position.y), "it stands on nothing");
    playback.advance(solution(&level), &mut Vec::new());
    let faller = playback.game().lemming(walker.id).unwrap();
    assert_eq!(faller.action.kind, ActionKind::Airborne);
    assert!(level.start().terrain().solid().get(faller.position.x, walker.position.y - 10), "the wall was there");

    for frame in [bomber.frame - 1, bomber.frame + 1] {
        assert!(!play(&level, &[blocker, TimedCommand::new(frame, bomber.command)].into_iter().collect()).won);
    }
    for (frame, id) in (50..400).flat_map(|frame| (0..3).map(move |id| (frame, LemmingId(id)))) {
        let bomber_alone = [TimedCommand::new(frame, Command::assign(id, Skill::Bomber))];
        assert!(!play(&level, &bomber_alone.into_iter().collect()).won);
    }
}

/// Wins and replays store these, so a line of that file may never change.
#[test]
fn every_level_has_the_fingerprint_that_it_is_listed_with() {
    let library = Library::built_in(lineages());
    let mut lines = String::new();
    for entry in library.levels() {
        let (fingerprint, path) = (library.load(entry).unwrap().entry.fingerprint, entry.source.place().unwrap().path);
        assert_eq!(entry.fingerprint, fingerprint, "{path} has changed");
        lines += &format!("{fingerprint} {path}\n");
    }
    assert!(include_str!("../../assets/campaign/fingerprints.txt") == lines, "fingerprints.txt should be:\n{lines}");
}
