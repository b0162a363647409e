//! The library, as another program uses it. A change that breaks these tests breaks a promise.

#[path = "../crates/library/tests/library/fixtures.rs"]
#[expect(dead_code, reason = "other tests share these")]
mod fixtures;

#[path = "../examples/search.rs"]
#[expect(dead_code, reason = "it has a `main` of its own")]
mod search;

use fixtures::{dos_game, lix_game, write_tree};
use lemmus::{Direction, Effort, Error, Event, Gadget, Game, Goal, Image, Level, Library, Refusal, Replay, Skill};
use tempfile::TempDir;

fn first_level() -> Level {
    Library::built_in().level("Down to Earth").unwrap()
}

fn at_frame(mut game: Game, frame: u32) -> Game {
    (game.frame()..frame).for_each(|_| game.step());
    game
}

fn dos_and_lix() -> (TempDir, Library) {
    let folder = tempfile::tempdir().unwrap();
    write_tree(&folder.path().join("dos"), &dos_game());
    write_tree(&folder.path().join("lix"), &lix_game());
    let mut library = Library::open(folder.path().join("dos")).unwrap();
    library.add(folder.path().join("lix")).unwrap();
    (folder, library)
}

fn first_with_rules(library: &Library, rules: &str) -> Level {
    library.level(&library.levels().iter().find(|info| info.rules == rules).unwrap().id).unwrap()
}

#[test]
fn every_built_in_level_is_listed_as_it_loads_and_is_won_by_its_solution() {
    let library = Library::built_in();
    assert!(library.problems().is_empty() && library.levels().len() >= 24);
    for info in library.levels().into_iter().filter(|info| !info.id.starts_with("lemmus/matches/")) {
        let level = library.level(&info.id).unwrap();
        let outcome = level.solution().unwrap().verify();
        assert_eq!(level.info(), &info);
        assert!(outcome.won && outcome.required == info.required && outcome.warnings.is_empty(), "{}", info.id);
    }
}

#[test]
fn stepping_a_replay_ends_as_verifying_it_does_and_then_stands_still() {
    let solution = first_level().solution().unwrap();
    let outcome = solution.verify();
    let game = at_frame(solution.start(), outcome.frames + 50);
    assert!(game.is_over() && game.is_won());
    assert_eq!((game.frame(), game.status().saved), (outcome.frames, outcome.saved));
    assert_eq!(game.replay().to_string(), solution.to_string());
}

#[test]
fn a_digger_spends_a_skill_and_removes_the_floor_in_its_own_game_only() {
    let before = at_frame(first_level().start(), 107);
    let lemming = before.lemmings().next().unwrap();
    assert_eq!((lemming.id, lemming.action, lemming.direction), (0, "walker", Direction::Right));

    let mut game = before.clone();
    game.assign(lemming.id, Skill::Digger).unwrap();
    let game = at_frame(game, 130);
    assert_eq!(game.lemmings().next().unwrap().action, "digger");
    assert_eq!(game.skills().collect::<Vec<_>>(), [(Skill::Digger, 9)]);
    assert!(before.is_solid(lemming.x, lemming.y) && !game.is_solid(lemming.x, lemming.y));
    assert!([i32::MIN, -1, i32::MAX].iter().all(|&far| !game.is_solid(far, lemming.y) && !game.is_solid(5, far)));
}

#[test]
fn a_refused_command_says_why_and_is_not_recorded() {
    let mut game = at_frame(first_level().start(), 107);
    let refusals = [(0, Skill::Builder), (9, Skill::Digger), (1 << 16, Skill::Digger)]
        .map(|(lemming, skill)| game.assign(lemming, skill).unwrap_err().to_string());
    assert!(refusals[0].contains("none left") && refusals[1..].iter().all(|why| why.contains("not come out")));
    assert_eq!(game.replay().to_string(), first_level().start().replay().to_string());
}

#[test]
fn no_skill_is_wasted_on_a_lemming_that_has_left() {
    let (_folder, library) = dos_and_lix();
    let mut game = first_with_rules(&library, "dos").start();
    while game.status().saved == 0 {
        game.step();
    }
    assert!(game.assign(0, Skill::Floater).is_err() && game.assign(1, Skill::Floater).is_ok());
}

#[test]
fn an_accepted_command_takes_over_from_a_replay_and_a_refused_one_does_not() {
    let watched = at_frame(first_level().solution().unwrap().start(), 20);
    let (mut refused, mut accepted) = (watched.clone(), watched);
    refused.assign(0, Skill::Digger).unwrap_err();
    accepted.set_release_rate(1000).unwrap();
    assert_eq!(accepted.status().release_rate, Some(99));
    assert!(at_frame(refused, 2000).is_won());
    assert!(!at_frame(accepted, 2000).is_won());
}

#[test]
fn games_of_both_rule_sets_are_played_saved_and_opened_alike() {
    let (folder, library) = dos_and_lix();
    for (rules, first_frame, extension) in [("dos", 0, "lrb"), ("lix", 45, "txt")] {
        let start = first_with_rules(&library, rules).start();
        assert_eq!(start.frame(), first_frame);
        let mut game = at_frame(start, 62);
        assert_eq!(game.set_release_rate(80).is_ok(), game.status().release_rate.is_some());
        game.nuke().unwrap();
        for extension in ["lemmus", extension] {
            let path = folder.path().join("nuke").with_extension(extension);
            game.replay().save(&path).unwrap();
            let opened = library.open_replay(&path).unwrap();
            assert_eq!(opened.verify(), game.replay().verify(), "{rules} as {extension}");
            assert!(opened.to_string().contains("62 nuke"), "{opened}");
        }
    }
}

#[test]
fn errors_name_their_file() {
    let (folder, library) = (tempfile::tempdir().unwrap(), Library::built_in());
    let solution = first_level().solution().unwrap();
    let errors = [
        (Library::open(folder.path().join("absent")).unwrap_err(), "absent"),
        (library.level("Down to Erth").unwrap_err(), "Down to Erth"),
        (library.read_replay("upload", b"lemmus replay 1\nlevel x\n5 dance 0").unwrap_err(), "upload: line 3"),
        (solution.save(folder.path().join("win.mp4")).unwrap_err(), "win.mp4"),
    ];
    errors.iter().for_each(|(error, name)| assert!(error.to_string().contains(name), "{error}"));
}

#[test]
fn a_replay_of_a_level_that_has_changed_is_verified_with_a_warning() {
    let text = b"lemmus replay 1\nlevel Down to Earth\ncontent 0123456789abcdef\n107 digger 0";
    let outcome = Library::built_in().read_replay("old", text).unwrap().verify();
    assert!(outcome.won && outcome.warnings[0].contains("not its content"), "{outcome:?}");
}

#[test]
fn pictures_show_the_whole_map_as_it_is_now() {
    let solution = first_level().solution().unwrap();
    let (start, later) = (solution.start(), at_frame(solution.start(), 300));
    let image = later.render().unwrap();
    assert_eq!((image.width() as i32, image.height() as i32), later.size());
    assert_ne!(image, start.render().unwrap());
    assert_eq!(image::load_from_memory(&image.to_png().unwrap()).unwrap().to_rgba8().as_raw(), image.rgba());
    assert_eq!(image::guess_format(&solution.to_gif().unwrap()).unwrap(), image::ImageFormat::Gif);
}

#[test]
fn a_search_of_so_many_steps_repeats_exactly() {
    let solve = |steps| first_level().solve(Effort::steps(steps).with_seed(7)).map(|replay| replay.to_string());
    assert!(solve(100_000_000).is_some_and(|text| text.contains("digger")));
    assert_eq!(solve(100_000_000), solve(100_000_000));
    assert_eq!(solve(0), None);
}

const _: () = {
    const fn crosses_threads<T: Send + Sync + 'static>() {}
    crosses_threads::<(Library, Level, Game, Replay, Image, Effort, Error, Refusal)>();
};

#[test]
fn a_timed_search_uses_at_least_one_thread() {
    let effort = Effort::time(std::time::Duration::MAX).with_threads(0);
    assert!(first_level().solve(effort).unwrap().verify().won);
}

/// Its one lemming falls on to steel, and has water behind it and the exit ahead.
const PLATE: &str = "version = 1\ntitle = \"Plate\"\nlemmings = 1\nrequired = 1\n\
    skills = { floater = 1, bomber = 1, digger = 1 }\nterrain = [{ rect = [0, 100, 200, 10] }]\n\
    objects = [{ hatch = [60, 60] }, { exit = [160, 100] }, { steel = [40, 96, 60, 16] }, { water = [0, 88, 20, 12] }]\n";

fn plate() -> Level {
    Library::built_in().read_level("plate.toml", PLATE).unwrap()
}

fn all_events(mut game: Game) -> Vec<Event> {
    let mut events = Vec::new();
    while !game.is_over() {
        game.step();
        events.extend(game.events());
    }
    game.step();
    [events, game.events()].concat()
}

#[test]
fn a_level_from_a_string_shows_its_gadgets_and_steel_and_a_bad_one_names_its_line() {
    let game = plate().start();
    let area = |gadget| game.areas().into_iter().find(|area| area.gadget == gadget).unwrap();
    assert!(area(Gadget::Exit).contains(160, 100) && area(Gadget::Water).contains(10, 95));
    assert!(game.is_steel(60, 102) && game.is_solid(120, 102) && !game.is_steel(120, 102));
    let error = Library::built_in().read_level("plate.toml", PLATE.replace("rect", "wreck")).unwrap_err();
    assert!(error.to_string().contains("plate.toml: line 6"), "{error}");

    let (_folder, library) = dos_and_lix();
    let lix = library.read_level("new.txt", fixtures::lix_level("New", "floor")).unwrap();
    assert_eq!(lix.start().replay().verify().saved, 1);
}

#[test]
fn each_lemming_is_released_and_leaves_once_under_any_rules() {
    assert_eq!(all_events(plate().start()), [Event::Released(0), Event::Saved(0)]);
    let (_folder, library) = dos_and_lix();
    let lix = all_events(first_with_rules(&library, "lix").start());
    assert_eq!(lix, [Event::Released(0), Event::Released(1), Event::Saved(0), Event::Saved(1)]);
}

#[test]
fn abilities_a_fuse_and_the_hash_follow_what_can_be_assigned() {
    let before = at_frame(plate().start(), 56);
    let mut game = before.clone();
    for skill in [Skill::Digger, Skill::Builder, Skill::Floater, Skill::Floater, Skill::Bomber] {
        let can = game.can_assign(0, skill);
        assert_eq!(game.assign(0, skill).is_ok(), can);
        game.step();
    }
    let lemming = game.lemmings().next().unwrap();
    assert!(
        lemming.abilities.floats
            && !lemming.abilities.climbs
            && lemming.fuse.is_some()
            && !game.can_assign(1, Skill::Digger)
    );
    assert_eq!(game.state_hash(), at_frame(game.replay().start(), game.frame()).state_hash());
    assert_ne!(game.state_hash(), at_frame(before, game.frame()).state_hash());
    assert_eq!(all_events(game), [Event::Lost(0, "exploded")]);
}

#[test]
fn the_solver_spares_a_needless_skill_and_keeps_to_its_terms() {
    let (mut game, effort) = (at_frame(plate().start(), 56), Effort::steps(2_000_000).with_memory(64 << 20));
    game.assign(0, Skill::Floater).unwrap();
    assert_eq!(game.replay().improve(Goal::fewest_skills(), effort).unwrap().verify().skills, 0);
    assert!(first_level().solve_for(Goal::any_win().with_at_most(Skill::Digger, 0), effort).is_none());
    assert!(plate().solve_for(Goal::any_win().saving(2), effort).is_none());
}

#[test]
fn the_example_that_searches_wins_levels_that_take_several_moves() {
    for name in ["stroll/4", "stroll/7"] {
        let replay = search::search(Library::built_in().level(name).unwrap().start());
        assert!(replay.is_some_and(|replay| replay.verify().won), "{name}");
    }
}
