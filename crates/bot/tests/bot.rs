//! The bot on small maps of our own.

use lemmus_bot::Bot;
use lemmus_engine::{Command, Direction, Frame, Game, Lineup, Plane, PlayerId, Rect, Skill, Stock, Terrain};
use lemmus_lix_rules::{Bomb, Effect, Gadget, Setup};

/// The first team's hatch is at the left and its goal at the right. The other team falls off the map.
fn map(skills: &[Skill], is_solid: impl Fn(i32, i32) -> bool) -> Game {
    let hatch = |x, y| Gadget { effect: Effect::Hatch(Direction::Right), area: Rect::new(x, y, 0, 0) };
    let goal = |x, y| Gadget { effect: Effect::Goal, area: Rect::new(x, y, 12, 12) };
    lemmus_lix_rules::start(&Setup {
        terrain: Terrain::new(Plane::from_fn(640, 240, |x, y| x < 560 && y < 200 && is_solid(x, y))),
        lixes: 20,
        required: 20,
        spawn_interval: 30,
        skills: skills.iter().map(|&skill| (skill, Stock::Limited(5))).collect(),
        bomb: Bomb::Exploder,
        gadgets: vec![hatch(60, 120), hatch(600, 20), goal(500, 150), goal(620, 0)],
        overtime: 900,
        lineup: Some(Lineup::alone(2).into()),
    })
}

fn play(mut game: Game, seed: u64) -> (u32, Vec<(Frame, Command)>) {
    let (mut bot, mut commands) = (Bot::new(&game, PlayerId::FIRST, seed), Vec::new());
    while !game.is_over() {
        if let Some(command) = bot.command(&game) {
            assert_eq!(game.give(command, &mut Vec::new()), Ok(()));
            commands.push((game.frame(), command));
        }
        game.advance(&mut Vec::new());
        assert!(game.frame() < 5000, "it neither finishes nor gives up");
    }
    (game.status().saved, commands)
}

#[test]
fn it_holds_the_crowd_while_it_bridges_a_gap_and_cuts_a_wall() {
    let is_solid = |x, y| y >= 160 && !(200..270).contains(&x) || x < 16 || (380..420).contains(&x);
    let game = map(&[Skill::Platformer, Skill::Basher, Skill::Blocker, Skill::Walker], is_solid);
    let (saved, commands) = play(game.clone(), 1);
    assert!(saved >= 16, "{saved} with {commands:?}");
    assert!(commands.windows(2).all(|pair| pair[1].0 >= pair[0].0 + 4), "{commands:?}");
    assert_eq!(play(game, 1).1, commands);
}

#[test]
fn it_leaves_well_alone() {
    assert_eq!(play(map(&[Skill::Digger, Skill::Blocker], |_, y| y >= 160), 1), (20, vec![]));
}

#[test]
fn it_votes_when_there_is_no_hope() {
    let (saved, commands) = play(map(&[Skill::Floater], |x, y| y >= 160 || !(16..300).contains(&x)), 1);
    assert_eq!((saved, commands.iter().map(|&(_, command)| command).collect()), (0, vec![Command::Nuke]));
}
