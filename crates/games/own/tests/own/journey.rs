//! The ranks that follow the first 25 levels.

use std::collections::BTreeSet;

use lemmus_engine::{Command, Replay, Skill};
use lemmus_library::document::Stack;
use lemmus_library::{Level, ReplayFile};

use crate::campaign::{design, play, rank, solution};
use crate::lineages;

const PLACES: [&str; 6] = ["Coast", "Woods", "Marsh", "City", "Clouds", "Moon"];

fn journey() -> Vec<Level> {
    PLACES.into_iter().flat_map(rank).collect()
}

#[test]
fn each_place_has_one_look_of_its_own() {
    let looks = PLACES.map(|place| BTreeSet::from_iter(rank(place).iter().map(|level| design(level).theme.name())));
    assert!(looks.iter().all(|themes| themes.len() == 1), "{looks:?}");
    assert_eq!(BTreeSet::from(looks).len(), PLACES.len());
}

#[test]
fn no_assignment_needs_an_exact_frame() {
    for level in journey() {
        let commands = solution(&level).commands();
        for place in (0..commands.len()).filter(|&place| matches!(commands[place].command, Command::Assign { .. })) {
            for shift in [-2, -1, 1, 2] {
                let mut moved = commands.to_vec();
                moved[place].frame = moved[place].frame.strict_add_signed(shift);
                let outcome = play(&level, &Replay::from_iter(moved));
                assert!(outcome.won, "{}: {:?} moved by {shift}", level.entry.id, commands[place]);
            }
        }
    }
}

#[test]
fn each_challenge_is_earned_by_its_stored_solution() {
    let (lineages, mut challenges) = (lineages(), 0);
    for level in journey() {
        let solutions = level.entry.source.talisman_solutions();
        assert_eq!(solutions.len(), level.entry.source.talismans().len(), "{}", level.entry.id);
        for (place, file) in solutions {
            let outcome = play(&level, &ReplayFile::from_place(&lineages, &file).unwrap().parsed.replay);
            assert!(outcome.won && outcome.talismans.contains(place), "{}: {outcome:?}", level.entry.id);
            challenges += 1;
        }
    }
    assert!(challenges >= 12);
}

#[test]
fn half_are_larger_than_a_screen_and_some_are_tall_or_wrap() {
    let designs: Vec<_> = journey().iter().map(design).collect();
    // Lix's pixels are half as large.
    let sizes =
        designs.iter().map(|it| [it.width, it.height].map(|side| side / if it.rules.name == "lix" { 2 } else { 1 }));
    assert!(2 * sizes.clone().filter(|&[width, height]| width > 640 || height > 240).count() >= designs.len());
    assert!(sizes.filter(|&[_, height]| height >= 300).count() >= 4);
    assert!(designs.iter().filter(|it| it.wraps_x || it.wraps_y).count() >= 2);
}

#[test]
fn it_teaches_the_skills_and_gadgets_that_the_first_ranks_lack() {
    let levels = journey();
    let used: BTreeSet<_> = levels.iter().flat_map(|level| solution(level).skills().collect::<Vec<_>>()).collect();
    let skills = Skill::ALL.into_iter();
    let untaught: Vec<_> = skills.filter(|it| !used.contains(it) && !lemmus_dos_rules::SKILLS.contains(it)).collect();
    assert_eq!(untaught, []);
    let designs: Vec<_> = levels.iter().map(design).collect();
    for kind in ["button", "pickup", "portal", "splitter", "spring", "steam", "teleporter", "updraft"] {
        assert!(designs.iter().flat_map(|level| &level[Stack::Gadgets]).any(|tile| &*tile.name == kind), "{kind}");
    }
}
