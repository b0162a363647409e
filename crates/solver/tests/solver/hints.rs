use lemmus_engine::{Replay, Skill};
use lemmus_solver::HintSearch;

use crate::levels::{assignments, cellar, cellar_solution};
use crate::{A_GOOD_LOOK, PLENTY, wins};

#[test]
fn a_hint_carries_on_from_what_the_player_has_done() {
    let (start, played) = (cellar("steel"), assignments(&[(140, 0, Skill::Basher)]));
    let mut search = HintSearch::new(&start, &played, 500, &[], 0);
    assert!(!search.advance(PLENTY), "there is nothing better to look for than a win from the present");
    let hint = search.best().unwrap();
    assert_eq!((hint.frame, hint.rest.skills().collect()), (500, vec![Skill::Digger]));
    assert!(wins(&start, &hint.whole_replay(&played)));
}

#[test]
fn after_a_blunder_the_hint_starts_just_before_it() {
    let (start, played) = (cellar("steel"), assignments(&[(100, 0, Skill::Basher)]));
    let mut search = HintSearch::new(&start, &played, 400, &[], 0);
    search.advance(3 * A_GOOD_LOOK);
    let hint = search.best().unwrap();
    assert_eq!(hint.frame, 99);
    assert!(wins(&start, &hint.whole_replay(&played)));
}

#[test]
fn a_known_solution_gives_a_hint_without_any_search() {
    let search = HintSearch::new(&cellar("steel"), &Replay::default(), 120, &[cellar_solution()], 0);
    let hint = search.best().unwrap();
    assert_eq!((hint.frame, &hint.rest), (120, &cellar_solution()));
}
