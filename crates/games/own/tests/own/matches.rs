//! The built-in maps for matches.

use lemmus_bot::Bot;
use lemmus_engine::{Game, PlayerId};
use lemmus_library::{DocumentFormat, Level, Library};
use lemmus_own::OwnFormat;

fn maps() -> Vec<Level> {
    let library = Library::built_in(crate::lineages());
    library.levels().iter().filter(|it| it.rules.is_battle()).map(|entry| library.load(entry).unwrap()).collect()
}

fn points(game: &Game) -> Vec<u32> {
    game.battle().unwrap().teams.iter().map(|team| team.points).collect()
}

#[test]
fn every_team_has_the_same_ground_and_nobody_scores_or_dies_unprompted() {
    let maps = maps();
    assert_eq!(Vec::from_iter(maps.iter().map(|map| map.rules().team_count())), [2, 2, 2, 2, 3, 3, 4, 4]);
    for map in maps {
        let (mut game, title) = (map.start(), &map.entry.title);
        assert_eq!(OwnFormat.faults(&lemmus_own::parse(&map.whole_file().unwrap()).unwrap(), &game), [], "{title}");
        let (terrain, topology) = (game.terrain(), game.terrain().topology());
        let share = topology.width / i32::from(game.team_count());
        let twin = |x| if topology.wraps_x { (x + share) % topology.width } else { topology.width - 1 - x };
        for plane in [terrain.solid(), terrain.steel().unwrap_or(terrain.solid())] {
            let pixels = (0..topology.width).flat_map(|x| (0..topology.height).map(move |y| (x, y)));
            // A slope that passes through a pixel's very middle is rounded to one side.
            let uneven = pixels.filter(|&(x, y)| plane.get(x, y) != plane.get(twin(x), y)).count();
            assert!(uneven <= if topology.wraps_x { 0 } else { 100 }, "{title}: {uneven}");
        }
        (0..1500).for_each(|_| game.advance(&mut Vec::new()));
        assert_eq!(game.lemmings_in_play().count(), game.lemmings().count(), "{title}");
    }
}

#[test]
#[ignore = "bots think for some seconds"]
fn a_bot_gets_home_on_every_map() {
    for map in maps() {
        let mut game = map.start();
        let mut bot = Bot::new(&game, PlayerId::FIRST, 1);
        while points(&game)[0] == 0 {
            assert!(game.frame() < 4000 && !game.is_over(), "{}", map.entry.title);
            if let Some(command) = bot.command(&game) {
                game.give(command, &mut Vec::new()).ok();
            }
            game.advance(&mut Vec::new());
        }
    }
}
