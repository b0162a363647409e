//! The exported game, on the real firmware.

use fastrand::Rng;
use lemmus_agon::game::{Loss, SdCard, Unfit};
use lemmus_engine::{ActionKind, Command, Pointer, Skill};
use lemmus_library::{Level, Library, Lineages};

use crate::corpus;
use crate::machine::Agon;
use crate::player::{ESCAPE, Player, card};

const COURSE: &str = include_str!("course.toml");

fn library() -> Library {
    Library::built_in(Lineages::new(vec![Box::new(lemmus_own::Own), Box::new(lemmus_dos::Dos::default())]))
}

fn level(text: &str) -> Level {
    let mut library = library().apart();
    library.add_bytes("level.toml", text.as_bytes()).unwrap();
    assert!(library.problems().is_empty(), "{:?}", library.problems());
    library.load(library.levels().last().unwrap()).unwrap()
}

/// The levels that play by the DOS rules and fit.
fn campaign() -> Vec<Level> {
    let library = library();
    let levels = library.levels().iter().map(|entry| library.load(entry).unwrap());
    levels.filter(|level| SdCard::default().add(level).is_ok_and(|losses| losses.is_empty())).collect()
}

/// Takes a few minutes, to play the whole campaign and many more random games.
fn is_thorough() -> bool {
    std::env::var_os("LEMMUS_THOROUGH").is_some()
}

#[test]
fn a_level_says_what_it_loses_or_why_it_cannot_go() {
    let add = |text: &str| SdCard::default().add(&level(&format!("version = 1\n{text}")));
    assert_eq!(add("lemmings = 1\nobjects = [{ hatch = [9, 9] }]").unwrap(), []);
    assert_eq!(
        add("fast = true\nquirks = { nuke-glitch = true }").unwrap(),
        [Loss::Quirks(vec!["nuke-glitch"]), Loss::Speed]
    );
    assert!(matches!(add("lemmings = 101\nobjects = [{ hatch = [9, 9] }]"), Err(Unfit::TooManyLemmings(101))));
    assert!(matches!(add("lemmings = 1"), Err(Unfit::NoHatch)));
    assert!(matches!(add("lemmings = 1\nobjects = [{ hatch = [-9, 9] }]"), Err(Unfit::NoHatch)));
    assert_eq!(add(&format!("objects = [{}]", "{ exit = [50, 50] },".repeat(70))).unwrap(), [Loss::Unseen(6)]);
}

#[test]
#[ignore = "needs the corpus"]
fn the_campaign_is_won_with_keys_and_mouse_as_the_engine_plays_it() {
    let levels: Vec<_> = campaign().into_iter().step_by(if is_thorough() { 1 } else { 4 }).collect();
    let (mut player, mut wins) = (Player::with_card(&levels, true), 0);
    for (number, level) in levels.iter().enumerate() {
        player.start(level, true);
        let mut commands = level.solution.as_ref().unwrap().commands().iter();
        // A click cannot reach a lemming that others hide.
        let is_all_given = commands.all(|timed| {
            player.play_to(timed.frame);
            player.give(timed.command)
        });
        player.photograph(&number.to_string());
        if !is_all_given {
            player.give(Command::Nuke);
        }
        player.play_to_end();
        player.compare_terrain();
        assert_eq!(player.game.is_won(), is_all_given, "{}", level.entry.title);
        player.wait_for(if is_all_given { "You did it!" } else { "Not enough" });
        player.photograph("result");
        player.answer(b' ');
        if !is_all_given {
            player.wait_for("press a key to start");
            player.agon.key(ESCAPE.0, ESCAPE.1, true);
            player.wait_for("Choose a level");
            player.answer(10);
        }
        wins += usize::from(is_all_given);
    }
    println!("{wins} of {} won", levels.len());
    assert!(wins >= 5);
}

/// Gives random skills to random lemmings.
fn play_at_random(player: &mut Player, seed: u64, clicks: u32) {
    let mut random = Rng::with_seed(seed);
    for click in 0..clicks {
        player.play_to(player.game.frame() + [0, 1, 2, 17, 18][random.usize(..5)]);
        let lemmings: Vec<_> = player.game.lemmings_in_play().collect();
        let Some(lemming) = random.choice(lemmings).filter(|_| !player.is_over()) else { continue };
        let skills = player.game.panel().skills();
        let at = lemming.position.offset(random.i32(-6..9), random.i32(-13..2));
        player.click(Pointer { prefer_walkers: random.u8(..5) == 0, ..Pointer::at(at) }, skills[random.usize(..8)]);
        if click == clicks * 9 / 10 && random.bool() {
            player.give(Command::Nuke);
        }
    }
    player.compare_terrain();
}

#[test]
#[ignore = "needs the corpus"]
fn random_play_is_the_engines_in_every_frame() {
    let with_rules = |rules: &str| level(&COURSE.replace("width =", &format!("rules = \"{rules}\"\nwidth =")));
    let levels = ["lemmus", "original", "custlemm"].map(with_rules);
    let mut player = Player::with_card(&levels, true);
    let rounds = if is_thorough() { 12 } else { 2 };
    for (seed, level) in (0..rounds).zip(levels.iter().cycle()) {
        player.start(level, true);
        play_at_random(&mut player, seed, 120);
        player.photograph("course");
        player.play_to_end();
        player.compare_terrain();
        player.agon.key(ESCAPE.0, ESCAPE.1, true);
        player.wait_for("Choose a level");
        player.answer(if seed % 3 == 2 { 8 } else { 10 });
    }
    assert_eq!(player.actions_seen.len(), 18, "{:?}", player.actions_seen);
}

#[test]
#[ignore = "needs the corpus"]
fn a_dos_level_loads_in_time_and_plays_as_in_the_engine() {
    let mut library = library();
    library.add_path(&corpus::path("../dos/games/original")).unwrap();
    let level = library.level("original/fun/19").unwrap().as_in("lemmix").unwrap();
    let mut player = Player::with_card(std::slice::from_ref(&level), false);
    player.start(&level, false);
    println!("a DOS level starts after {:.1} s", player.agon.seconds());
    assert!(player.agon.seconds() < 8.0);
    player.agon.hurries = true;
    player.play_to(200);
    play_at_random(&mut player, 0, 15);
    player.photograph("dos");
}

#[test]
#[ignore = "needs the corpus"]
fn fifty_lemmings_at_work_keep_the_pace() {
    let skills = [Skill::Basher, Skill::Miner, Skill::Digger, Skill::Builder, Skill::Basher];
    let placed = (0..50).map(|number| {
        let (x, y) = (20 + number / 5 * 68, [30, 50, 90, 20, 150][number % 5]);
        format!("{{ at = [{x}, {y}], skills = [\"{}\"] }},", skills[number % 5].name())
    });
    let level = level(&format!(
        "version = 1\nwidth = 720\nseconds = 99\nterrain = [{{ rect = [0, 20, 720, 140] }}]\nplaced = [{}]",
        placed.collect::<String>()
    ));
    let mut player = Player::with_card(std::slice::from_ref(&level), false);
    player.wait_for("press a key to start");
    player.photograph("briefing");
    let loaded_at = player.agon.seconds();
    player.start(&level, false);
    // The pointer at the edge keeps the level scrolling.
    player.agon.mouse(319, 100, 0);
    let started_at = player.agon.seconds();
    (0..102).for_each(|_| player.show());
    let pace = f64::from(player.game.frame()) / (player.agon.seconds() - started_at);
    println!("loaded after {loaded_at:.1} s, and then {pace:.2} ticks a second");
    player.photograph("fifty");
    let at_work = player.game.lemmings_in_play().filter(|it| matches!(it.action.kind, ActionKind::Working(_)));
    assert_eq!((at_work.count(), player.scroll()), (50, 400));
    assert!(loaded_at < 8.0 && (17.0..17.5).contains(&pace));
}

#[test]
#[ignore = "needs the corpus"]
fn a_level_can_be_won_with_the_keys_alone_and_escape_leaves() {
    const DOWN: u8 = 152;
    const LEFT: u8 = 154;
    let level = level(
        "version = 1\ntitle = \"崖\\\":END\\r\\u0016\"\nwidth = 320\nskills = { digger = 1 }\nplaced = [{ at = [129, 100] }]\n\
         terrain = [{ rect = [0, 100, 200, 4] }, { rect = [0, 130, 320, 9] }]\nobjects = [{ exit = [150, 130] }]",
    );
    let mut player = Player::with_card(std::slice::from_ref(&level), true);
    player.start(&level, false);
    player.set_paused(true);
    assert!(player.agon.video().words_shown().starts_with("?\":ENDOut 1"));
    for key in [DOWN, LEFT] {
        player.agon.key(0, key, true);
        (0..7).for_each(|_| player.show());
        player.agon.key(0, key, false);
        player.show();
    }
    player.press(b' ');
    player.game.give(Command::assign(lemmus_engine::LemmingId(0), Skill::Digger), &mut Vec::new()).unwrap();
    player.press(b'f');
    player.press(b'p');
    assert_eq!(player.game.frame(), 4);
    while !player.is_over() {
        player.show();
    }
    player.wait_for("You saved 1 and needed 1.");
    player.agon.key(ESCAPE.0, ESCAPE.1, true);
    player.agon.run_until(5, |agon| agon.video().has_prompted);
    assert!(player.agon.video().mode == 0 && !player.agon.video().has_mouse);
}

#[test]
#[ignore = "needs the corpus"]
fn the_menu_and_the_panel_take_clicks() {
    let text = |number| {
        format!("version = 1\ntitle = 'No. {number}'\nwidth = 40\nlemmings = 9\nobjects = [{{ hatch = [9, 9] }}]")
    };
    let levels: Vec<_> = (1..=22).map(|number| level(&text(number))).collect();
    let mut player = Player::with_card(&levels, true);
    let click = |player: &mut Player, x, y| {
        for buttons in [1, 0] {
            let until = player.agon.seconds() + 0.3;
            player.agon.mouse(x, y, buttons);
            player.agon.run_until(1, |agon| agon.seconds() > until);
        }
    };
    player.wait_for("More levels");
    player.photograph("menu");
    click(&mut player, 160, 203);
    player.wait_for(">21 No. 21");
    click(&mut player, 160, 43);
    player.wait_for("No. 22Save 1 of 9");
    player.start(&levels[21], false);
    for button in [11, 10, 10, 9, 13, 13] {
        for buttons in [1, 0] {
            player.agon.mouse(24 * button - 8, 228, buttons);
            player.show();
        }
    }
    assert!(player.game.frame() == 0 && player.agon.video().words_shown().ends_with("50 51 "));
    player.game.give(Command::Nuke, &mut Vec::new()).unwrap();
    player.press(b'.');
    player.wait_for("Not enough got home");
}

#[test]
#[ignore = "needs the corpus"]
fn a_missing_file_is_named() {
    let mut files = card(&[level("version = 1")]);
    files.retain(|(name, _)| name != "level1.map");
    let mut agon = Agon::running("game.bbc", &files);
    agon.run_until(20, |agon| agon.video().has_prompted);
    assert!(agon.video().text.contains("Cannot open level1.map."), "{}", agon.video().last_text());
}
