//! What only some rule sets have: queued skills, one assignment in a frame, talismans, and play after time is up.

use lemmus_engine::{Plane, Point, Rect, Skill, Stock, Talisman, Terrain};
use lemmus_neo_rules::{Gadget, GadgetKind, PlacedLemming, SKILLS, Setup};
use lemmus_play::{Intent, Playthrough, Session};

use crate::{MOUSE, Player, SteppedSearches, assign};

/// Lemmings at these places, over a floor at y 100 with an exit at x 80.
fn player(places: &[(i32, i32)], change: impl FnOnce(&mut Setup)) -> Player {
    let place = |&(x, y)| PlacedLemming { position: Point::new(x, y), ..PlacedLemming::default() };
    let mut setup = Setup {
        skills: SKILLS.map(|skill| (skill, Stock::Limited(5))).into(),
        placed: places.iter().map(place).collect(),
        gadgets: vec![Gadget::new(GadgetKind::Exit { is_locked: false, limit: None }, Rect::new(80, 100, 1, 1), 1)],
        ..Setup::new(Terrain::new(Plane::from_fn(200, 120, |_, y| y >= 100)))
    };
    change(&mut setup);
    let start = lemmus_neo_rules::start(&setup);
    Player {
        play: Playthrough::new(Session::new(start.clone())),
        searches: SteppedSearches { start, known: Vec::new() },
    }
}

#[test]
fn a_skill_waits_16_frames_for_a_faller_to_land() {
    for (y, commands) in [(58, vec![(15, assign(0, Skill::Builder))]), (55, vec![])] {
        let mut player = player(&[(20, y)], |_| {});
        player.give(0, Skill::Builder);
        assert_eq!(player.play.session().queued().len(), 1);
        player.wait(2);
        assert_eq!(player.commands(), commands);
        assert_eq!(player.play.session().queued(), []);
    }
}

#[test]
fn winding_back_or_another_skill_drops_a_waiting_one() {
    for intents in [
        &[Intent::StepForward, Intent::StepBack, Intent::TogglePause][..],
        &[Intent::TakeUp(Skill::Climber), Intent::Press],
    ] {
        let mut player = player(&[(20, 80)], |_| {});
        player.give(0, Skill::Builder);
        player.act(intents);
        player.wait(2);
        assert!(player.frame() > 20 && player.play.session().replay().skills().all(|skill| skill == Skill::Climber));
    }
}

#[test]
fn a_second_click_in_a_frame_takes_the_place_of_the_first() {
    let mut player = player(&[(20, 100), (50, 100)], |_| {});
    player.give(0, Skill::Builder);
    player.give(1, Skill::Digger);
    assert_eq!(player.commands(), [(0, assign(1, Skill::Digger))]);
    assert_eq!(player.play.game().stock(Skill::Builder), Stock::Limited(5));
}

#[test]
fn the_aim_can_pass_over_those_with_an_ability() {
    let mut player = player(&[(20, 100), (20, 100)], |_| {});
    player.give(0, Skill::Climber);
    player.act(&[Intent::StepForward, Intent::TakeUp(Skill::Digger)]);
    player.point_at(0, MOUSE);
    assert!(player.play.target().unwrap().lemming.abilities.climbs);
    player.act(&[Intent::ToggleUnskilledOnly]);
    assert!(player.play.target().unwrap().lemming.abilities.is_empty());
}

#[test]
fn a_win_names_its_talismans_and_play_goes_on_when_time_is_up() {
    let mut player = player(&[(70, 100), (5, 100)], |setup| {
        setup.seconds = Some(2);
        setup.talismans =
            [(7, None), (8, Some(2))].map(|(id, save)| Talisman { id, save, ..Talisman::default() }).into();
    });
    player.wait(3);
    assert!(player.play.is_in_extra_time() && player.frame() == 50);
    let wins = player.play.take_wins();
    assert_eq!((wins.len(), &wins[0].talismans), (1, &vec![7]));
}
