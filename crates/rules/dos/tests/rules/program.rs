//! Where the DOS programs differ from Lemmix: each quirk, on and off. Those that only change how a level's file is read
//! are tested with the files.

use lemmus_dos_rules::{Effect, LEFT_MARGIN, Quirk, Quirks};
use lemmus_engine::Direction::{Left, Right};
use lemmus_engine::Skill::{Blocker, Bomber, Builder, Climber};
use lemmus_engine::{
    Blend, Check, Command, Event, LemmingId, Plane, Playback, Point, Rect, Refusal, TimedCommand, ZoneKind,
};

use crate::quirks::{decorated, has_zone, on_and_off};
use crate::scene::{Run, Scene};

fn bomber() -> Scene {
    Scene::floor().lemming(20, 100, Right, &[Bomber])
}

/// The frame in which the nuke, set off in frame 100, lights the second lemming's fuse.
fn second_fuse(run: &mut Run) -> u32 {
    run.at(100).give(Command::Nuke).unwrap();
    (101..110).find(|&frame| run.at(frame).game.lemming(LemmingId(1)).unwrap().fuse.is_some()).unwrap()
}

#[test]
fn only_lemmix_kills_at_a_ledge_of_66_in_the_later_games() {
    let ledge = Scene::floor().solid(0..=19, 34..=35).lemming(18, 34, Right, &[]);
    let lands = |quirks| ledge.play_under(quirks).at(26).game.lemming(LemmingId(0)).unwrap().action.name;
    assert_eq!(
        [Quirks::OH_NO_PROGRAM, Quirks::OH_NO, Quirks::ORIGINAL_PROGRAM].map(lands),
        ["walker", "splatter", "splatter"]
    );
}

#[test]
fn last_frame() {
    assert_eq!(on_and_off(Quirk::LastFrame, &bomber(), Run::finish), [97, 148]);
    assert_eq!(on_and_off(Quirk::LastFrame, &bomber().with(|setup| setup.seconds = Some(1)), Run::finish), [18, 17]);
}

#[test]
fn a_nuke_in_the_last_frame_is_too_late_for_the_score() {
    let scene = Scene::floor().trigger(Effect::Exit, 20..=27, 100..=103).lemming(20, 100, Right, &[]);
    let scene = scene.with(|setup| (setup.lemmings, setup.required, setup.seconds) = (1, 2, Some(1)));
    let wins = [17, 18].map(|frame| {
        let mut run = scene.play_under(Quirks::ORIGINAL_PROGRAM);
        run.at(frame).give(Command::Nuke).unwrap();
        (run.finish(), run.game.is_won())
    });
    assert_eq!(wins, [(18, true), (18, false)]);
}

#[test]
fn lingering() {
    let out = |run: &mut Run| [96, 146, 147].map(|frame| run.at(frame).game.status().in_play);
    assert_eq!(on_and_off(Quirk::Lingering, &bomber(), out), [[1, 1, 0], [0, 0, 0]]);
    assert_eq!(on_and_off(Quirk::Lingering, &bomber().lemming(30, 100, Right, &[]), second_fuse), [102, 101]);
    assert_eq!(bomber().play_under(Quirks::ORIGINAL_PROGRAM).finish(), 148);
}

#[test]
fn stale_fuse() {
    let scene = bomber().trigger(Effect::Exit, 20..=27, 100..=103).lemming(30, 100, Right, &[]);
    assert_eq!(on_and_off(Quirk::StaleFuse, &scene, second_fuse), [102, 101]);
}

#[test]
fn wide_terrain_bears_a_walker_out_of_sight() {
    let mut wide = Plane::new(1664, 160);
    wide.fill(Rect::new(LEFT_MARGIN + 1580, 100, 40, 4), Blend::Set);
    let scene = Scene::empty().solid(1580..=1583, 100..=103).lemming(1580, 100, Right, &[]);
    let scene = scene.with(|setup| setup.wide_terrain = Some(wide));
    let seen = on_and_off(Quirk::WideTerrain, &scene, |run| (run.at(10).lemming(0), run.solid_pixels()));
    assert_eq!(seen, [("walker 1590,100 right".into(), 16), ("faller 1584,122 right".into(), 16)]);
}

#[test]
fn wide_terrain_takes_bricks_below_the_bottom() {
    let scene = Scene::empty().lemming(50, 162, Right, &[Builder]);
    let action = |run: &mut Run| {
        run.at(16).assign(0, Blocker).unwrap();
        run.at(17).game.lemming(LemmingId(0)).unwrap().action.name
    };
    assert_eq!(on_and_off(Quirk::WideTerrain, &scene, action), ["blocker", "walker"]);
}

#[test]
fn wide_terrain_joins_its_rows_end_to_end() {
    let mut wide = Plane::new(1664, 160);
    wide.fill(Rect::new(0, 101, 8, 1), Blend::Set);
    let scene = Scene::empty().lemming(1650, 100, Left, &[Blocker]).with(|setup| setup.wide_terrain = Some(wide));
    let action = |run: &mut Run| run.at(1).game.lemming(LemmingId(0)).unwrap().action.name;
    assert_eq!(on_and_off(Quirk::WideTerrain, &scene, action), ["blocker", "walker"]);
}

#[test]
fn file_slots() {
    let seventeenth = decorated(Scene::empty().hatch(0, 0), 15).trigger(Effect::Exit, 40..=43, 40..=43);
    let stored_at_0 = Scene::empty().trigger(Effect::Exit, -16..=3, 40..=43);
    for scene in [seventeenth, stored_at_0] {
        assert_eq!(on_and_off(Quirk::FileSlots, &scene, has_zone(ZoneKind::Exit)), [false, true]);
    }
}

#[test]
fn no_low_triggers() {
    let scene = Scene::empty().trigger(Effect::Water, 0..=99, 160..=163).lemming(50, 150, Right, &[]);
    assert_eq!(on_and_off(Quirk::NoLowTriggers, &scene, |run| run.at(40).lemming(0)), ["LeftTheMap", "Drowned"]);
}

#[test]
fn wrapping_map() {
    let scene = Scene::floor().trigger(Effect::Exit, 1684..=1687, 96..=99).lemming(15, 100, Right, &[]);
    assert_eq!(on_and_off(Quirk::WrappingMap, &scene, |run| run.at(20).game.status().saved), [1, 0]);
    let above = Scene::empty().trigger(Effect::Exit, 40..=43, -8..=-1);
    assert_eq!(on_and_off(Quirk::WrappingMap, &above, has_zone(ZoneKind::Exit)), [false, true]);
}

#[test]
fn raw_numbers() {
    let scene = Scene::empty().hatch(0, 0).with(|setup| (setup.lemmings, setup.release_rate) = (2, 101));
    let second_release = |run: &mut Run| {
        run.give(Command::SetRate(99)).unwrap();
        (1..300).find(|&frame| run.at(frame).game.status().released == 2)
    };
    assert_eq!(on_and_off(Quirk::RawNumbers, &scene, second_release), [Some(54 + 131), Some(54 + 4)]);
}

#[test]
fn stiff_ohnoer() {
    let scene = Scene::floor().lemming(20, 100, Right, &[Blocker, Bomber]).lemming(60, 100, Right, &[Bomber]);
    let answers = on_and_off(Quirk::StiffOhnoer, &scene, |run| [0, 1].map(|id| run.at(80).assign(id, Climber)));
    assert_eq!(answers, [[Err(Refusal::Busy), Ok(())], [Ok(()), Ok(())]]);
}

#[test]
fn gone_unchecked() {
    let check = Some(Check::At(Point::new(1, 1)));
    let late = TimedCommand { check, ..TimedCommand::new(100, Command::assign(LemmingId(0), Climber)) };
    let is_abandoned = |run: &mut Run| {
        let mut playback = Playback::new(run.at(100).game.clone());
        playback.give_due(&[late].into_iter().collect(), &mut Vec::new());
        playback.misfit().is_some_and(|misfit| misfit.abandons_replay())
    };
    assert_eq!(on_and_off(Quirk::GoneUnchecked, &bomber(), is_abandoned), [false, true]);
}

#[test]
fn program_pace() {
    let millis = |run: &mut Run| run.game.profile().frame_time.as_secs_f32().mul_add(1000.0, 0.5) as u32;
    assert_eq!(on_and_off(Quirk::ProgramPace, &bomber(), millis), [69, 58]);
    assert_eq!(on_and_off(Quirk::ProgramPace, &bomber().with(|setup| setup.is_fast = true), millis), [14, 20]);
}

#[test]
fn program_sounds() {
    let frames_heard = |run: &mut Run| {
        run.give(Command::Nuke).unwrap();
        let mut heard = Vec::new();
        for frame in 1..100 {
            let mut events = Vec::new();
            run.game.advance(&mut events);
            if events.iter().any(|event| matches!(event, Event::HatchesOpen | Event::OhNo(_))) {
                heard.push(frame);
            }
        }
        heard
    };
    let scene = Scene::floor().lemming(20, 100, Right, &[]);
    assert_eq!(on_and_off(Quirk::ProgramSounds, &scene, frames_heard), [vec![35, 80], vec![34]]);
}
