use lemmus_engine::{Game, Playback, Replay, Skill, Stop};
use lemmus_solver::threads::{self, Budget, Effort};
use lemmus_solver::{Search, Solution, Terms};

use crate::levels::{assignments, cellar, cellar_solution, gap_and_wall, pit, race};
use crate::{A_GOOD_LOOK, MEMORY, PLENTY, wins};

const PIT_SKILLS: &str = "builder = 4, blocker = 1, bomber = 1, digger = 1";

fn search(start: Game, seed: u64) -> Search {
    Search::new(start, &Terms::default(), seed, MEMORY)
}

#[test]
fn solutions_win_under_both_rule_sets_and_need_every_command() {
    for start in [pit(PIT_SKILLS), cellar("steel"), gap_and_wall()] {
        let solution = search(start.clone(), 0).advance(PLENTY).cloned().unwrap();
        assert!(solution.outcome.won && wins(&start, &solution.replay));
        for index in 0..solution.replay.commands().len() {
            let mut shorter = solution.replay.clone();
            shorter.remove(index);
            assert!(!wins(&start, &shorter), "command {index} of {:?} is needless", solution.replay);
        }
    }
}

#[test]
fn a_seed_gives_one_result_however_the_steps_are_sliced() {
    let solve = |seed, slice| {
        let mut search = search(pit(PIT_SKILLS), seed);
        while search.advance(slice).is_none() {
            assert!(search.steps() < PLENTY);
        }
        (search.steps(), search.advance(0).cloned())
    };
    assert_eq!(solve(1, PLENTY), solve(1, 10_000));
    assert_ne!(solve(1, PLENTY), solve(2, PLENTY));
}

#[test]
fn a_hopeless_level_stays_unsolved_and_the_search_keeps_to_its_budget() {
    for skills in ["", "builder = 1, digger = 5"] {
        let mut search = search(pit(skills), 0);
        assert_eq!(search.advance(A_GOOD_LOOK), None);
        assert!((A_GOOD_LOOK..A_GOOD_LOOK * 3 / 2).contains(&search.steps()));
    }
}

#[test]
fn nobody_counts_as_saved_after_time_is_up() {
    for start in [140, 144].map(race) {
        let in_time = Playback::new(start.clone()).run(&Replay::default(), Stop::AtEnd).saved;
        let mut search = search(start, 0);
        assert_eq!(search.advance(A_GOOD_LOOK / 2), None);
        assert_eq!(search.most_saved(), in_time);
    }
}

#[test]
fn a_search_with_hardly_any_memory_still_finds_an_easy_win() {
    assert!(Search::new(cellar("earth"), &Terms::default(), 0, 20_000).advance(PLENTY).is_some());
}

#[test]
fn needless_commands_are_stripped_and_a_losing_replay_is_no_solution() {
    let start = cellar("steel");
    let padded =
        cellar_solution().commands().iter().chain(assignments(&[(300, 3, Skill::Miner)]).commands()).copied().collect();
    assert_eq!(search(start.clone(), 0).building_on(&padded).advance(PLENTY).unwrap().replay, cellar_solution());
    assert_eq!(Solution::as_played(&start, Replay::default()), None);
}

#[test]
fn threads_stop_when_told_to() {
    let effort = Effort { budget: Budget::Time(std::time::Duration::MAX), threads: 2, memory: 1 << 30, seed: 0 };
    assert!(threads::solve(&cellar("steel"), effort, &|_| true).is_some());
    assert_eq!(threads::solve(&pit(""), effort, &|_| false), None);
}
