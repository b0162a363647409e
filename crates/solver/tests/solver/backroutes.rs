use lemmus_engine::{Replay, Skill};
use lemmus_solver::{BackrouteSearch, SkillCounts};

use crate::levels::{assignments, cellar, cellar_solution, two_floors};
use crate::{A_GOOD_LOOK, wins};

fn searched(floor: &str) -> BackrouteSearch {
    let mut search = BackrouteSearch::new(cellar(floor), &cellar_solution(), 0, 64 << 20).unwrap();
    search.advance(A_GOOD_LOOK);
    search
}

#[test]
fn a_planted_shortcut_is_found_and_says_what_it_spares() {
    let search = searched("earth");
    assert_eq!(search.intended().to_string(), "1 basher, 1 digger");
    let [backroute] = search.found() else { panic!("{:?}", search.found()) };
    assert_eq!(backroute.uses, SkillCounts::from_iter([Skill::Digger]));
    assert_eq!(backroute.spares, SkillCounts::from_iter([Skill::Basher]));
    assert!(wins(&cellar("earth"), &backroute.solution.replay));
}

#[test]
fn none_is_reported_once_the_shortcut_is_closed() {
    assert_eq!(searched("steel").found(), []);
}

#[test]
fn the_intended_replay_must_win() {
    assert!(BackrouteSearch::new(cellar("steel"), &Replay::default(), 0, 64 << 20).is_none());
}

#[test]
fn the_same_skills_in_another_way_are_found_with_the_path_that_differs() {
    let over_the_top = assignments(&[(130, 0, Skill::Basher), (500, 0, Skill::Digger)]);
    let mut search = BackrouteSearch::new(two_floors(), &over_the_top, 0, 64 << 20).unwrap();
    search.advance(A_GOOD_LOOK);
    let backroute = search.found().first().unwrap();
    assert_eq!((backroute.uses, backroute.spares.total()), (search.intended(), 0));
    assert_eq!(Vec::from_iter(backroute.solution.replay.skills()), [Skill::Digger, Skill::Basher]);
    assert!(backroute.detours.iter().flatten().any(|at| (140..180).contains(&at.x) && at.y > 80));
    assert!(wins(&two_floors(), &backroute.solution.replay));
}
