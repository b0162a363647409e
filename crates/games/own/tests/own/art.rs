//! Everything that a physics has is drawn.

use lemmus_engine::{Abilities, Direction, Skill, TeamId};
use lemmus_library::DocumentFormat;
use lemmus_library::document::{PropertyKind, Subject};
use lemmus_own::OwnFormat;
use lemmus_render::colour::is_clear;
use lemmus_render::{Art, Picture, Scene, View, drawn};

use crate::editing::with_every_tile;
use crate::{PHYSICS, kept_level, level};

fn art(physics: &str) -> Art {
    lemmus_own::level(&with_every_tile(physics)).art().unwrap()
}

#[test]
fn every_action_has_sprites_and_every_skill_an_icon_of_its_own() {
    // Row 0 of Lix's sheet is no action.
    for (physics, actions) in PHYSICS.into_iter().zip([0..18, 1..27, 0..33]) {
        let (art, level) = (art(physics), with_every_tile(physics));
        assert_eq!(art.lemmings.actions.len(), actions.end);
        for action in &art.lemmings.actions[actions] {
            assert!(!action.right.is_empty() && action.right.iter().all(|sprite| sprite.picture.width() > 0));
        }
        let stocks = OwnFormat.properties(&level, Subject::Level).into_iter();
        let skills = stocks.filter(|it| matches!(it.kind, PropertyKind::Stock { .. })).map(|it| it.key);
        let icons: Vec<_> = skills.map(|skill| art.icon(Skill::from_name(skill).unwrap()).unwrap()).collect();
        assert!(icons.len() >= 8 && (0..icons.len()).all(|place| !icons[..place].contains(&icons[place])));
    }
}

#[test]
fn a_walker_stands_on_the_floor_whichever_way_it_faces() {
    for physics in PHYSICS {
        let body = "lemmings = 1\nterrain = [{ rect = [0, 100, 400, 20] }]\nobjects = [{ hatch = [50, 80] }]";
        let level = lemmus_own::level(&level(&format!("physics = '{physics}'\n{body}")));
        let (art, mut game) = (level.art().unwrap(), level.start());
        (0..90).for_each(|_| game.advance(&mut Vec::new()));
        let mut walker = game.lemmings().next().unwrap();
        for direction in [Direction::Left, Direction::Right] {
            walker.direction = direction;
            let area = art.lemmings.sprite(&walker).unwrap().area(walker.position);
            assert_eq!(area.rows().end, 100, "{physics}");
        }
    }
}

#[test]
fn every_tile_has_a_look_that_shows_where_it_acts() {
    for physics in PHYSICS {
        let level = with_every_tile(physics);
        for (stack, _, tile) in level.tiles() {
            let look = OwnFormat.look(&level, stack, tile).unwrap();
            assert!(look.picture.pixels().iter().any(|&pixel| !is_clear(pixel)), "{}", tile.name);
            let bounds = look.bounds(Default::default());
            let touches = |area: lemmus_engine::Rect| !area.offset(0, -1).intersection(bounds).is_empty();
            assert!(look.trigger.is_none_or(touches), "{}", tile.name);
        }
    }
}

#[test]
fn each_ability_nature_and_team_looks_different() {
    let picture = |art: &Art, scene: &Scene| drawn(art, scene, &View::of(scene.terrain.topology().bounds()));
    let all_differ = |pictures: &[Picture]| (0..pictures.len()).all(|at| !pictures[..at].contains(&pictures[at]));

    let placed = |keys: &str| {
        let level = lemmus_own::level(&level(&format!(
            "physics = 'neo'\nwidth = 40\nheight = 40\nplaced = [{{ at = [20, 30], {keys} }}]"
        )));
        let (art, start) = (level.art().unwrap(), level.start());
        picture(&art, &Scene::of(&start, &art))
    };
    let abilities =
        ["slider", "climber", "swimmer", "floater", "glider", "disarmer"].map(|it| format!("skills = ['{it}']"));
    let natures = ["skills = []", "zombie = true", "neutral = true"].map(String::from);
    assert!(all_differ(&Vec::from_iter(abilities.iter().chain(&natures).map(|keys| placed(keys)))));

    let level = lemmus_own::level(&kept_level("match"));
    let (art, mut game) = (level.art().unwrap(), level.start());
    (0..100).for_each(|_| game.advance(&mut Vec::new()));
    let looks = [(0, false), (1, false), (0, true)].map(|(team, runs)| {
        let mut scene = Scene::of(&game, &art);
        (scene.lemmings[0].team, scene.lemmings[0].abilities) =
            (TeamId(team), Abilities { runs, ..Abilities::default() });
        picture(&art, &scene)
    });
    assert!(all_differ(&looks));
}
