//! What must hold for any commands on any terrain.

use lemmus_engine::{Blend, Command, Direction, LemmingId, Lineup, Plane, Rect, RunLimit, Skill, Stock, Stop, Terrain};
use lemmus_lix_rules::{Bomb, Effect, Fling, Gadget, Setup};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::observer::observe;
use crate::scene::Scene;

const LIXES: u16 = 12;

fn area(largest: i32) -> impl Strategy<Value = Rect> {
    (-20..180, -20..180, 0..largest, 0..largest / 2).prop_map(|(x, y, width, height)| Rect::new(x, y, width, height))
}

fn gadget() -> impl Strategy<Value = Gadget> {
    (0..8, area(30), -300..300, -300..300, any::<bool>(), 0..20u32).prop_map(|(kind, area, x, y, flag, busy)| {
        let fling = Fling { x, y, fixed_direction: flag };
        let effect = match kind {
            0 => Effect::Goal,
            1 => Effect::Water,
            2 => Effect::Fire,
            3 => Effect::Trap { busy },
            4 => Effect::Steam(fling),
            5 => Effect::Catapult { fling, busy },
            _ => Effect::Hatch(if flag { Direction::Left } else { Direction::Right }),
        };
        Gadget { effect, area }
    })
}

fn setup() -> impl Strategy<Value = Setup> {
    let size = (100..200, 100..200, any::<(bool, bool)>());
    (size, vec((area(90), 0..4), 0..40), vec(gadget(), 0..6)).prop_map(|(size, blocks, mut gadgets)| {
        let (width, height, (wraps_x, wraps_y)) = size;
        let (mut solid, mut steel) = (Plane::new(width, height), Plane::new(width, height));
        for (block, material) in blocks.into_iter().chain([(Rect::new(0, 90, width, 9), 2)]) {
            solid.fill(block, if material == 0 { Blend::Clear } else { Blend::Set });
            steel.fill(block, if material == 1 { Blend::Set } else { Blend::Clear });
        }
        gadgets.push(Gadget { effect: Effect::Hatch(Direction::Right), area: Rect::new(50, 60, 0, 0) });
        Setup {
            terrain: Terrain::new(solid).with_steel(steel).with_wrapping(wraps_x, wraps_y),
            lixes: LIXES,
            required: LIXES,
            spawn_interval: 2,
            skills: Skill::ALL.map(|skill| (skill, Stock::Unlimited)).into(),
            bomb: Bomb::Exploder,
            overtime: 0,
            lineup: None,
            gadgets,
        }
    })
}

/// Each command comes with how many frames to play after it.
fn commands() -> impl Strategy<Value = Vec<(Command, u32)>> {
    let assign =
        (0..=LIXES, 0..Skill::ALL.len()).prop_map(|(id, skill)| Command::assign(LemmingId(id), Skill::ALL[skill]));
    vec((prop_oneof![200 => assign, 1 => Just(Command::Nuke)], 0..6u32), 100)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: prop::test_runner::RngSeed::Fixed(4), ..Default::default() })]

    #[test]
    fn steel_stays_and_refusals_change_nothing(setup in setup(), commands in commands()) {
        let mut scene = Scene::new(&setup);
        for (command, frames) in commands {
            let before = scene.game.state_hash();
            if scene.give(command).is_err() {
                prop_assert_eq!(scene.game.state_hash(), before);
            }
            scene.run(frames);
        }
        let mut lost_steel = setup.terrain.steel().unwrap().clone();
        lost_steel.stamp(scene.game.terrain().solid(), Default::default(), Blend::Clear);
        prop_assert_eq!(lost_steel.count(), 0);
    }

    #[test]
    fn a_clone_plays_on_alike_even_when_observed(setup in setup(), commands in commands()) {
        let mut scene = Scene::new(&setup);
        for (command, frames) in commands {
            let mut clone = scene.clone();
            prop_assert_eq!(scene.give(command), clone.give(command));
            scene.run(frames);
            for _ in 0..frames { observe(&mut clone); }
            prop_assert_eq!(scene.game.state_hash(), clone.game.state_hash());
            prop_assert!(scene.game.lemmings().eq(clone.game.lemmings()));
            prop_assert_eq!(scene.game.terrain(), clone.game.terrain());
            prop_assert_eq!(&scene.events, &clone.events);
        }
    }

    #[test]
    fn a_run_ends_as_single_frames_do(setup in setup(), teams in 1..=2u8, commands in commands()) {
        let lineup = (teams > 1).then(|| Lineup::alone(teams).into());
        let mut stepped = Scene::new(&Setup { lineup, overtime: 40, ..setup });
        let mut run = stepped.game.clone();
        for (command, frames) in commands.into_iter().take(40) {
            prop_assert_eq!(stepped.give(command), run.give(command, &mut Vec::new()));
            let limit = RunLimit { frame: run.frame() + 1 + 3 * frames * frames, effort: u64::MAX };
            run.advance_until(limit, Stop::AtEnd, &mut Vec::new());
            while stepped.run(1).game.frame() < limit.frame && !stepped.game.is_over() {}
            prop_assert_eq!((run.frame(), run.state_hash()), (stepped.game.frame(), stepped.game.state_hash()));
            prop_assert!(run.lemmings().eq(stepped.game.lemmings()));
        }
    }

    #[test]
    fn a_frame_allocates_only_to_unshare_terrain(setup in setup(), commands in commands()) {
        let mut scene = Scene::new(&setup).clone();
        scene.events.reserve(100_000);
        for (command, frames) in commands {
            scene.give(command).ok();
            let terrain = scene.game.terrain().fingerprint();
            let allocations = allocation_counter::measure(|| _ = scene.run(frames.min(1))).count_total;
            prop_assert!(allocations == 0 || scene.game.terrain().fingerprint() != terrain);
            scene.run(frames);
        }
    }
}
