//! The built-in campaign keeps its promises.

use std::collections::BTreeSet;

use lemmus_engine::{Command, Outcome, Playback, Replay, Skill, Stop};
use lemmus_formats::own::{self, Material, ObjectKind, SKILLS, Theme};
use lemmus_library::{Level, Library, Source};

fn campaign() -> Vec<Level> {
    let library = Library::built_in();
    assert!(library.problems().is_empty(), "{:?}", library.problems());
    library.levels().iter().map(|entry| library.load(entry).unwrap()).collect()
}

fn design(level: &Level) -> &own::Level {
    let Source::Own(source) = &level.source else { panic!("{} is not in our format", level.entry.id) };
    &source.level
}

fn solution(level: &Level) -> &Replay {
    level.solution.as_ref().unwrap_or_else(|| panic!("{} has no solution", level.entry.id))
}

fn skills_used(level: &Level) -> BTreeSet<Skill> {
    solution(level).skills().collect()
}

fn play(level: &Level, replay: &Replay) -> Outcome {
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
    let library = Library::built_in();
    for level in campaign() {
        let file = level.entry.solution_place().unwrap().read().unwrap();
        let opened = library.open_replay(file).unwrap();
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
fn there_are_three_ranks_of_eight_with_titles_and_hints() {
    let levels = campaign();
    let ranks = levels.chunk_by(|one, next| one.entry.rank == next.entry.rank);
    let ranks: Vec<_> = ranks.map(|rank| (rank[0].entry.rank.as_str(), rank.len())).collect();
    assert_eq!(ranks, [("Stroll", 8), ("Scramble", 8), ("Summit", 8)]);
    assert_eq!(levels.iter().map(|level| &level.entry.title).collect::<BTreeSet<_>>().len(), levels.len());
    assert!(levels.iter().all(|level| level.hint.is_some()));
}

#[test]
fn the_first_rank_teaches_each_skill_alone() {
    let mut taught = BTreeSet::new();
    for level in &campaign()[..8] {
        let offered: BTreeSet<_> = SKILLS.into_iter().filter(|&skill| !level.start().stock(skill).is_empty()).collect();
        assert_eq!((offered.len(), &offered), (1, &skills_used(level)), "{}", level.entry.id);
        taught.extend(offered);
    }
    assert_eq!(taught, SKILLS.into());
}

#[test]
fn the_last_rank_takes_three_kinds_of_skill_and_spares_little() {
    for level in &campaign()[16..] {
        let (id, outcome) = (&level.entry.id, play(level, solution(level)));
        assert!(skills_used(level).len() >= 3, "{id}");
        assert_eq!(solution(level).skills().count(), design(level).skills.iter().sum::<u16>().into(), "{id}");
        assert!(outcome.saved <= outcome.required + 1, "{id}");
    }
}

#[test]
fn the_puzzles_use_every_feature() {
    let levels = campaign();
    let any = |has: &dyn Fn(&own::Level) -> bool| levels[8..].iter().any(|level| has(design(level)));
    let count = |level: &own::Level, kind| level.objects.iter().filter(|object| object.kind == kind).count();
    use ObjectKind::{ArrowsLeft, Crusher, Fire, Hatch, Snapper, Water};
    for kind in [ArrowsLeft, Crusher, Fire, Snapper, Water] {
        assert!(any(&|level| count(level, kind) > 0), "{kind:?}");
    }
    for &theme in Theme::ALL {
        assert!(any(&|level| level.theme == theme), "{theme:?}");
    }
    assert!(any(&|level| count(level, Hatch) > 1));
    assert!(any(&|level| level.terrain.iter().any(|piece| piece.material == Some(Material::Steel))));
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
        if clicked.give(Command::assign(lemmus_engine::LemmingId(0), Skill::Digger), &mut Vec::new()).is_ok() {
            assert!(Playback::new(clicked).run(&Replay::default(), Stop::AtEnd).won, "at frame {}", game.frame());
            clicks += 1;
        }
    }
    assert!(clicks > 75);
}
