//! What must hold for any commands on any terrain.

use lemmus_engine::{Blend, Command, Direction, LemmingId, Lineup, Observer, Plane, Rect, Skill, Stock, Terrain};
use lemmus_lix_rules::{Bomb, Effect, Fling, Gadget, Setup};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::observer::observe;
use crate::scene::Scene;

const LIXES: u16 = 12;

/// It notes nothing, but a game takes no short cut in front of it.
struct Listener;

impl Observer for Listener {}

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
    fn a_crowd_walks_as_observed_lixes_do(setup in setup(), teams in 1..=2u8, commands in commands()) {
        let lineup = (teams > 1).then(|| Lineup::alone(teams).into());
        let mut scene = Scene::new(&Setup { lineup, lixes: 30, overtime: 40, ..setup });
        let mut observed = scene.clone();
        for (number, (command, frames)) in commands.into_iter().take(30).enumerate() {
            prop_assert_eq!(scene.give(command), observed.give(command));
            match number {
                15 => [&mut scene, &mut observed].into_iter().for_each(|it| it.game.dismiss(LemmingId(20))),
                25 => scene = scene.clone(),
                _ => {}
            }
            for _ in 0..2 * frames * frames {
                scene.run(1);
                observed.game.advance_observed(&mut observed.events, &mut Listener);
            }
            prop_assert_eq!(scene.game.state_hash(), observed.game.state_hash());
            prop_assert!(scene.game.lemmings().eq(observed.game.lemmings()));
        }
        prop_assert_eq!(scene.events, observed.events);
    }

    /// The crowd allocates too as it grows, but only in a copy that has run for a while.
    #[test]
    fn a_frame_allocates_only_to_unshare_terrain(setup in setup(), commands in commands()) {
        let mut scene = Scene::new(&setup).clone();
        scene.events.reserve(100_000);
        for (command, frames) in commands {
            scene.give(command).ok();
            scene.game = scene.game.clone();
            let terrain = scene.game.terrain().fingerprint();
            let allocations = allocation_counter::measure(|| _ = scene.run(frames.min(1))).count_total;
            prop_assert!(allocations == 0 || scene.game.terrain().fingerprint() != terrain);
            scene.run(frames);
        }
    }
}
