//! Our creature fits the rules.

use lemmus_sprites::{Sprite, Symbol, creature};

/// Each action's number of pictures, and how far its top is above its position.
const ACTIONS: [(&str, usize, i32); 38] = [
    ("walker", 8, 10),
    ("ascender", 1, 10),
    ("faller", 4, 10),
    ("floater", 8, 16),
    ("climber", 8, 12),
    ("hoister", 8, 12),
    ("builder", 16, 13),
    ("shrugger", 8, 10),
    ("basher", 32, 10),
    ("miner", 24, 13),
    ("digger", 16, 12),
    ("blocker", 16, 10),
    ("ohnoer", 16, 10),
    ("explosion", 1, 25),
    ("splatter", 16, 10),
    ("drowner", 16, 10),
    ("burner", 14, 14),
    ("exiter", 8, 13),
    ("runner", 6, 10),
    ("jumper", 5, 10),
    ("tumbler", 8, 11),
    ("stunner", 6, 11),
    ("lander", 2, 10),
    ("platformer", 16, 13),
    ("stacker", 8, 11),
    ("batter", 8, 13),
    ("cuber", 6, 10),
    ("implosion", 8, 15),
    ("glider", 8, 16),
    ("slider", 3, 13),
    ("swimmer", 8, 10),
    ("reacher", 3, 10),
    ("shimmier", 10, 9),
    ("fencer", 16, 10),
    ("laserer", 2, 10),
    ("disarmer", 8, 10),
    ("stoner", 16, 10),
    ("sleeper", 7, 12),
];

fn sprite(name: &str) -> &'static Sprite {
    creature().sprite(name).unwrap()
}

/// Where a frame has a symbol, counted from the creature's position.
fn places(name: &str, frame: usize, symbol: Symbol) -> Vec<(i32, i32)> {
    let Sprite { frames, anchor, .. } = sprite(name);
    let runs = frames[frame].iter().filter(|run| run.symbol == symbol);
    let pixels = runs.flat_map(|run| (run.x..run.x + run.length).map(|x| (x, run.y)));
    pixels.map(|(x, y)| (i32::from(x) - anchor.x, i32::from(y) - anchor.y)).collect()
}

#[test]
fn every_action_has_its_pictures_at_its_height() {
    let found = creature().sprites.iter().map(|sprite| (sprite.name.as_str(), sprite.frames.len(), sprite.anchor.y));
    assert_eq!(found.collect::<Vec<_>>(), ACTIONS);
    for sprite in &creature().sprites {
        let column = match sprite.name.as_str() {
            "explosion" | "implosion" => 16,
            "batter" => 12,
            _ => 8,
        };
        assert_eq!(sprite.anchor.x + i32::from(sprite.margins.left), column, "{}", sprite.name);
        assert!(sprite.frames.iter().all(|runs| !runs.is_empty()), "{}", sprite.name);
    }
}

#[test]
fn the_walker_always_has_a_foot_on_the_ground() {
    assert!((0..8).all(|frame| places("walker", frame, Symbol::SKIN).iter().any(|&(_, y)| y == -1)));
}

#[test]
fn climbers_and_sliders_touch_the_wall_and_stay_out_of_it() {
    for name in ["climber", "slider"] {
        assert_eq!(sprite(name).anchor.x, i32::from(sprite(name).width), "{name}");
    }
}

#[test]
fn the_shimmier_always_has_a_glove_just_under_the_ceiling() {
    for frame in 0..10 {
        assert_eq!(places("shimmier", frame, Symbol::UMBRELLA).iter().map(|&(_, y)| y).min(), Some(-8));
    }
}

#[test]
fn the_builder_holds_its_plank_where_the_brick_appears() {
    assert_eq!(places("builder", 9, Symbol::DIRT), (0..6).map(|x| (x, -1)).collect::<Vec<_>>());
    assert_eq!(places("platformer", 9, Symbol::DIRT), (0..6).map(|x| (x, 0)).collect::<Vec<_>>());
}

#[test]
fn tools_are_where_the_ground_gives_way() {
    let drill = [(2, (6, -8)), (3, (6, -7)), (4, (7, -5)), (5, (7, -3))];
    let strokes = drill.into_iter().flat_map(|(frame, cut)| [("basher", frame, cut), ("basher", frame + 16, cut)]);
    let others = [("miner", 1, (6, -9)), ("miner", 2, (5, -1)), ("digger", 0, (0, -1)), ("digger", 8, (0, -1))];
    for (name, frame, (x, y)) in strokes.chain(others) {
        let tool = places(name, frame, Symbol::UMBRELLA);
        assert!(tool.iter().any(|at| at.0.abs_diff(x) + at.1.abs_diff(y) <= 1), "{name} {frame}");
    }
}
