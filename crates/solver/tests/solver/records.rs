use lemmus_engine::{Category, Command, Game, Replay, Score, Skill, Timeline};
use lemmus_solver::threads::{self, Budget, Effort, Hunt};
use lemmus_solver::{RecordSearch, Search, Solution, Terms};

use crate::levels::{assignments, cellar, cellar_solution, floor, gap_and_wall, pit};
use crate::{A_GOOD_LOOK, MEMORY, PLENTY};

/// The score of the win to improve on, the best that is found, and whether that can still be beaten.
fn improved(start: &Game, win: &Replay, category: Category) -> (Score, Solution, bool) {
    let mut search = RecordSearch::new(start.clone(), category, &Terms::default(), 0, MEMORY);
    search.add_replay(win);
    let before = search.best().unwrap().score;
    let goes_on = search.advance(A_GOOD_LOOK);
    (before, search.best().unwrap().clone(), goes_on)
}

#[test]
fn a_bomber_gives_way_to_a_digger_and_then_there_is_no_more_to_save() {
    let (before, best, goes_on) = improved(&floor(), &assignments(&[(100, 0, Skill::Bomber)]), Category::Saved);
    assert_eq!((before.saved, best.score.saved, best.score.skills, goes_on), (9, 10, 1, false));
}

#[test]
fn the_fewest_skills_may_take_another_way() {
    let (before, best, _) = improved(&cellar("earth"), &cellar_solution(), Category::Skills);
    assert_eq!((before.skills, best.replay.skills().collect()), (2, vec![Skill::Digger]));
}

#[test]
fn the_least_time_uses_the_release_rate_and_the_nuke() {
    let (before, best, _) = improved(&floor(), &assignments(&[(100, 0, Skill::Digger)]), Category::Time);
    let gives = |wanted: fn(Command) -> bool| best.replay.commands().iter().any(|timed| wanted(timed.command));
    assert!(gives(|command| command == Command::Nuke) && gives(|command| matches!(command, Command::SetRate(_))));
    // The first lemming alone needs about 330 frames.
    assert!(before.frames > 800 && best.score.frames < 380, "{before:?} became {:?}", best.score);
}

#[test]
fn a_wins_score_is_the_one_that_the_game_shows() {
    for (start, replay) in [
        (floor(), assignments(&[(100, 0, Skill::Digger), (130, 1, Skill::Floater)])),
        (
            gap_and_wall(),
            Search::new(gap_and_wall(), &Terms::default(), 0, MEMORY).advance(PLENTY).unwrap().replay.clone(),
        ),
    ] {
        let mut timeline = Timeline::new(start.clone(), replay.clone());
        timeline.seek(5000);
        assert_eq!(Solution::as_played(&start, replay).unwrap().score, Score::of(&mut timeline));
    }
}

#[test]
fn terms_raise_the_target_and_cap_skills() {
    let solve = |save, most: &[_]| {
        let terms = Terms { save, most: most.to_vec() };
        Search::new(floor(), &terms, 0, MEMORY)
            .advance(A_GOOD_LOOK / 4)
            .map(|win| (win.score.saved, win.replay.skills().collect()))
    };
    assert_eq!(solve(Some(10), &[]), Some((10, vec![Skill::Digger])));
    let (_, skills) = solve(None, &[(Skill::Digger, 0)]).unwrap();
    assert!(skills.contains(&Skill::Bomber) && !skills.contains(&Skill::Digger), "{skills:?}");
    assert_eq!(solve(Some(10), &[(Skill::Digger, 0)]), None);
}

#[test]
fn a_hunt_shows_only_better_wins_and_ends_with_the_last() {
    let effort = Effort { budget: Budget::Steps(A_GOOD_LOOK), threads: 1, memory: MEMORY, seed: 0 };
    let (hunt, mut shown) = (Hunt { best: Some(Category::Time), ..Hunt::default() }, Vec::new());
    let best = threads::hunt(&pit("builder = 9, blocker = 1, bomber = 1, digger = 1"), &hunt, effort, |_, win| {
        shown.extend(win.cloned());
        true
    });
    assert!(best.is_some() && best.as_ref() == shown.last());
    assert!(shown.is_sorted_by(|earlier, later| later.outdoes(earlier, Category::Time)));
}
