//! What is said of a lost game, and where it is rewound to.

use lemmus_engine::{ActionKind, Command, Skill};
use lemmus_play::LossCause::{self, *};
use lemmus_play::{Intent, Loss, News, Session, has_too_few_left};

use crate::{Player, assign, built_in, level_of, yard};

/// Four lemmings come out on a floor at y 100 that ends at x 160. The exit is out of their reach.
fn ledge(physics: &str, extras: &str, objects: &str) -> Player {
    Player::new(&level_of(&format!(
        "version = 2\nphysics = '{physics}'\nwidth = 320\nheight = 320\nlemmings = 4\nrequired = 3\n{extras}\n\
         objects = [{{ hatch = [60, 70] }}, {{ exit = [300, 20] }}, {objects}]"
    )))
}

const FLOOR: &str = "terrain = [{ rect = [0, 100, 160, 10] }]";
const PIT: &str = "terrain = [{ rect = [0, 100, 160, 10] }, { rect = [0, 300, 320, 20] }]";
const PEN: &str = "terrain = [{ rect = [0, 100, 160, 10] }, { rect = [0, 40, 8, 60], repeat = 2, step = [150, 0] }]";

fn loss_of(player: &mut Player) -> Loss {
    player.act(&[Intent::Finish]);
    Loss::of(player.play.session()).unwrap()
}

#[test]
fn each_end_is_named_under_every_physics() {
    let cases: [(_, _, LossCause); 6] = [
        (PIT, "", Fell),
        (FLOOR, "", LeftTheLevel),
        (PIT, "{ water = [160, 120, 100, 30] }", Drowned),
        (PEN, "{ fire = [100, 80, 30, 20] }", Burned),
        (PEN, "{ crusher = [120, 100] }", Caught),
        (PEN, "", LeftBehind),
    ];
    for physics in ["lix", "neo"] {
        for (terrain, objects, cause) in cases {
            let loss = loss_of(&mut ledge(physics, terrain, objects));
            assert_eq!((loss.missing, loss.cause, loss.tolls), (3, cause, vec![(cause, 4)]), "{physics}");
        }
    }
    assert_eq!(loss_of(&mut Player::new(&built_in("stroll/2"))).tolls, [(Fell, 8)]);
}

#[test]
fn those_who_are_alive_when_time_runs_out_are_too_late_whatever_befalls_them_afterwards() {
    let loss = loss_of(&mut ledge("neo", &format!("seconds = 5\n{PIT}"), ""));
    assert_eq!((loss.tolls, loss.mishap), (vec![(TooLate, 4)], None));
    let mut dos = Player::new(&level_of(&crate::YARD.replace("width =", "seconds = 60\nwidth =")));
    assert_eq!(loss_of(&mut dos).tolls, [(TooLate, 4)]);
}

#[test]
fn a_zombie_is_no_loss_but_those_that_it_touches_are() {
    let loss = loss_of(&mut ledge("neo", &format!("{PEN}\nplaced = [{{ at = [140, 100], zombie = true }}]"), ""));
    assert!(matches!(loss.tolls[..], [(TurnedZombie, 3 | 4)]), "{loss:?}");
}

#[test]
fn a_rewind_goes_to_before_the_first_faller_left_its_ledge_and_looks_there() {
    let mut player = ledge("neo", PIT, "");
    let mishap = loss_of(&mut player).mishap.unwrap();
    assert!((158..=161).contains(&mishap.place.x) && mishap.place.y == 100, "{mishap:?}");
    player.act(&[Intent::GoToMishap]);
    let first = player.play.game().lemmings().next().unwrap();
    assert!(player.play.session().is_paused() && first.action.kind == ActionKind::Walking);
    assert_eq!(mishap.place.x - first.position.x, player.play.session().frames_in(2) as i32);
    assert!(player.play.take_news().contains(&News::LookAt(mishap.place)));
}

#[test]
fn the_blame_goes_to_what_took_the_first_that_could_not_be_spared() {
    for (bombers, cause) in [(2, Nuked), (3, Sacrificed)] {
        let mut commands =
            Vec::from_iter((0..bombers).map(|it| (300 + 100 * u32::from(it), assign(it, Skill::Bomber))));
        commands.push((700, Command::Nuke));
        // This floor is too thick for a crater to open a way home.
        let level = level_of(&crate::YARD.replace("[0, 80, 320, 8]", "[0, 80, 320, 40]"));
        let mut player = Player::of(Session::review(level.start(), crate::replay(&commands)), &level);
        let loss = loss_of(&mut player);
        assert_eq!(
            (loss.cause, loss.tolls),
            (cause, vec![(Sacrificed, bombers.into()), (Nuked, 4 - u32::from(bombers))])
        );
        let order = if cause == Nuked { 700 } else { 500 };
        assert_eq!(loss.mishap.unwrap().rewind_to, order - player.play.session().frames_in(2));
    }
}

#[test]
fn a_rewind_takes_back_the_nuke_with_which_the_player_gave_up() {
    let mut player = Player::new(&yard());
    player.act(&[Intent::GoTo(300), Intent::Nuke, Intent::Finish, Intent::GoToMishap]);
    assert_eq!((player.frame(), player.commands()), (300 - player.play.session().frames_in(2), vec![]));
}

#[test]
fn too_few_are_left_only_if_no_more_can_be_made() {
    for (skills, is_hopeless) in [("builder", true), ("cloner", false)] {
        let mut player = ledge("neo", &format!("skills = {{ {skills} = 1 }}\n{PIT}"), "");
        assert!(!has_too_few_left(player.play.game()));
        while player.play.game().lemmings().filter(|lemming| !lemming.is_in_play()).count() < 2 {
            player.act(&[Intent::StepForward]);
        }
        assert_eq!(has_too_few_left(player.play.game()), is_hopeless);
    }
}

#[test]
fn a_won_game_has_no_loss() {
    let level = built_in("stroll/1");
    let mut player = Player::of(Session::watch(level.start(), level.solution.clone().unwrap()), &level);
    player.act(&[Intent::Finish]);
    assert_eq!(Loss::of(player.play.session()), None);
}
