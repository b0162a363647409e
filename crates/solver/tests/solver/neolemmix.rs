//! Each level can be won only by understanding one of NeoLemmix's additions.

use lemmus_engine::Skill;
use lemmus_solver::{Search, Terms};

use crate::{MEMORY, PLENTY, wins};

/// Solves a room with these things in it, and gives the skills that were used.
fn solved(numbers: &str, terrain: &str, objects: &str) -> Vec<Skill> {
    let text = format!(
        "version = 2
         physics = 'neo'
         width = 320
         height = 160
         {numbers}
         terrain = [
             {{ rect = [0, 0, 16, 160], material = 'steel' }},
             {{ rect = [304, 0, 16, 160], material = 'steel' }},
             {{ rect = [0, 140, 320, 20], material = 'steel' }},
             {terrain}
         ]
         objects = [{objects}]"
    );
    let start = lemmus_own::start(&lemmus_own::parse(text.as_bytes()).unwrap());
    let win = Search::new(start.clone(), &Terms::default(), 0, MEMORY).advance(PLENTY).cloned().unwrap();
    assert!(wins(&start, &win.replay));
    win.replay.skills().collect()
}

#[test]
fn clones_make_up_the_numbers_though_they_change_everyones_id() {
    let numbers = "lemmings = 20\nrequired = 23\nskills = { cloner = 3, basher = 1 }";
    let used = solved(numbers, "{ rect = [150, 0, 30, 140] }", "{ hatch = [60, 110] }, { exit = [280, 140] }");
    assert_eq!(used.iter().filter(|&&skill| skill == Skill::Cloner).count(), 3);
}

#[test]
fn a_button_far_from_the_exit_is_pressed_with_a_skill_that_is_picked_up() {
    let objects = "{ hatch = [200, 110] }, { exit = [280, 140], locked = true }, { button = [30, 140] },
                   { pickup = [140, 140], skill = 'basher', count = 1 }";
    let used = solved(
        "lemmings = 20\nrequired = 20\nskills = { basher = 1 }",
        "{ rect = [50, 0, 20, 140] }, { rect = [160, 0, 20, 140] }",
        objects,
    );
    assert_eq!(used, [Skill::Basher; 2]);
}

#[test]
fn zombies_who_come_later_are_kept_from_the_crowd() {
    let objects = "{ hatch = [200, 110] }, { hatch = [40, 110], zombie = true }, { exit = [290, 140] }";
    let numbers = "lemmings = 30\nrequired = 15\nskills = { stacker = 2, basher = 1 }";
    // The wall is too thick to get through before they come.
    let used = solved(numbers, "{ rect = [220, 0, 60, 140] }", objects);
    assert!(used.contains(&Skill::Stacker), "{used:?}");
}

#[test]
fn a_fencer_cuts_up_to_the_teleporter_that_leads_to_the_exit() {
    let terrain = "{ rect = [100, 110, 110, 30] }, { rect = [210, 0, 16, 140], material = 'steel' }";
    let objects =
        "{ hatch = [40, 110] }, { exit = [290, 140] }, { teleporter = [195, 110] }, { receiver = [250, 140] }";
    assert_eq!(
        solved("lemmings = 10\nrequired = 10\nskills = { fencer = 1, miner = 5 }", terrain, objects),
        [Skill::Fencer]
    );
}

#[test]
fn a_one_way_wall_is_opened_from_its_far_side_by_one_who_climbs_ahead() {
    let objects = "{ hatch = [40, 110] }, { exit = [240, 140] }, { arrows-left = [100, 90, 80, 50] }";
    let numbers = "lemmings = 20\nrequired = 19\nskills = { climber = 1, walker = 1, basher = 1 }";
    let used = solved(numbers, "{ rect = [100, 90, 80, 50] }", objects);
    assert_eq!(used, [Skill::Climber, Skill::Walker, Skill::Basher]);
}
