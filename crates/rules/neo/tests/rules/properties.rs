//! Random play on random levels that are crowded with gadgets.

use std::fmt;

use enumset::EnumSet;
use lemmus_engine::{
    Arrow, Command, Direction, Game, Lemming, LemmingId, Nature, Observer, Point, Rect, Skill, Stock, Terrain,
};
use lemmus_neo_rules::GadgetKind::*;
use lemmus_neo_rules::{Gadget, GadgetKind, PlacedLemming, SKILLS, Setup, Traits, start};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::scene::plane;

fn area(largest: i32) -> impl Strategy<Value = [i32; 4]> {
    (-10..140, -10..130, -1..largest, -1..largest / 2).prop_map(Into::into)
}

fn traits() -> impl Strategy<Value = Traits> {
    (any::<(bool, u8, u8)>(), 0..8).prop_map(|((is_left, one, other), nature)| Traits {
        direction: if is_left { Direction::Left } else { Direction::Right },
        abilities: EnumSet::from_u8_truncated(one & other),
        is_zombie: nature == 0,
        is_neutral: nature == 1,
    })
}

fn kind() -> impl Strategy<Value = GadgetKind> {
    (traits(), any::<bool>(), select(&SKILLS[..])).prop_flat_map(|(gives, flag, skill)| {
        let limit = flag.then_some(2);
        let (teleporter, portal) = (Teleporter { pairing: 0, is_flipped: flag }, Portal { pairing: 0 });
        select(vec![
            Hatch { gives, limit },
            Exit { is_locked: gives.is_neutral, limit },
            Button,
            Pickup { skill, count: 2 },
            Trap { is_one_shot: flag },
            Decoration { is_one_shot: flag },
            Water,
            Fire,
            teleporter,
            teleporter,
            Receiver { pairing: 0, is_flipped: false, mirrored_point: Point::default() },
            portal,
            portal,
            Splitter(gives.direction),
            Updraft,
            ForceField(gives.direction),
            SplatPad,
            AntiSplatPad,
            Neutralizer,
            Deneutralizer,
            SkillAdder(skill),
            SkillRemover,
        ])
    })
}

fn setup() -> impl Strategy<Value = Setup> {
    let gadget =
        (kind(), area(30), 0..9u16, 0..4u16, 0..4u16).prop_map(|(kind, [x, y, w, h], pictures, key, first)| Gadget {
            kind,
            area: Rect::new(x, y, w, h),
            pictures,
            key_picture: key,
            first_picture: first,
        });
    let placed =
        (-2..130, -2..120, traits(), any::<(bool, bool)>()).prop_map(|(x, y, traits, (is_shimmier, is_blocker))| {
            PlacedLemming { position: Point::new(x, y), traits, is_shimmier, is_blocker }
        });
    let ground =
        (vec(area(60), 4..14), area(30), area(40), select(vec![Arrow::Left, Arrow::Right, Arrow::Up, Arrow::Down]));
    (ground, vec(gadget, 0..24), vec(placed, 8..14), proptest::option::of(5..30u32)).prop_map(
        |((mut earth, steel, marked, arrow), gadgets, placed, seconds)| {
            earth.extend([steel, marked, [0, 120, 140, 20], [135, 0, 5, 120]]);
            let terrain = Terrain::new(plane(&earth)).with_steel(plane(&[steel])).with_arrows(arrow, plane(&[marked]));
            let skills = SKILLS.map(|skill| (skill, Stock::Unlimited)).into();
            Setup { lemmings: 24, interval: 10, seconds, skills, gadgets, placed, ..Setup::new(terrain) }
        },
    )
}

/// Each with the frames to run after it.
fn commands() -> impl Strategy<Value = Vec<(Command, u32)>> {
    let assign = (0..24u16, select(&Skill::ALL[..])).prop_map(|(id, skill)| Command::assign(LemmingId(id), skill));
    let command = prop_oneof![300 => assign, 6 => any::<u8>().prop_map(Command::SetRate), 1 => Just(Command::Nuke)];
    vec((command, 0..6u32), 200)
}

/// Counts the turns that changed an action other than at the end of an animation, and did not say why.
#[derive(Default)]
struct Listener {
    before: Option<Lemming>,
    has_reason: bool,
    unexplained: Vec<(Lemming, Lemming)>,
}

impl Observer for Listener {
    fn turn_begins(&mut self, lemming: &Lemming) {
        (self.before, self.has_reason) = (Some(*lemming), false);
    }

    fn reason(&mut self, reason: fmt::Arguments) {
        self.has_reason = !reason.to_string().is_empty();
    }

    fn turn_ends(&mut self, after: &Lemming) {
        let before = self.before.take().unwrap();
        let plays_once = ["hoister", "dehoister", "shrugger", "ohnoer", "stoner"].contains(&before.action.name);
        if !self.has_reason && (before.direction != after.direction || before.action != after.action && !plays_once) {
            self.unexplained.push((before, *after));
        }
    }
}

fn views(game: &Game) -> Vec<Lemming> {
    game.lemmings().collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..Default::default() })]

    /// An observed game takes no quick steps.
    #[test]
    fn a_game_plays_the_same_when_it_is_observed_and_says_why(setup in setup(), commands in commands()) {
        let (mut quick, mut observed, mut listener) = (start(&setup), start(&setup), Listener::default());
        for (command, frames) in commands {
            let [mut events, mut observed_events] = [Vec::new(), Vec::new()];
            prop_assert_eq!(quick.give(command, &mut events), observed.give(command, &mut observed_events));
            for _ in 0..frames {
                quick.advance(&mut events);
                observed.advance_observed(&mut observed_events, &mut listener);
            }
            prop_assert_eq!(events, observed_events);
            prop_assert_eq!(views(&quick), views(&observed));
            prop_assert_eq!(quick.state_hash(), observed.state_hash());
        }
        prop_assert_eq!(listener.unexplained, []);
    }

    #[test]
    fn the_numbers_add_up_and_asking_agrees_with_giving(setup in setup(), commands in commands()) {
        let first = start(&setup);
        let (mut game, first_hash) = (first.clone(), first.state_hash());
        for (index, (command, frames)) in commands.into_iter().enumerate() {
            if let Command::Assign { lemming, skill, .. } = command {
                if index % 50 == 49 {
                    game.dismiss(lemming);
                }
                prop_assert_eq!(game.can_assign(lemming, skill), game.clone().give(command, &mut Vec::new()));
            }
            game.give(command, &mut Vec::new()).ok();
            for _ in 0..frames {
                game.advance(&mut Vec::new());
            }
            let is_counted = |it: &Lemming| {
                it.extras.nature != Nature::Zombie && !(it.action.name == "sleeper" && it.extras.age >= 19)
            };
            prop_assert_eq!(game.status().in_play as usize, game.lemmings_in_play().filter(is_counted).count());
        }
        for (number, gadget) in setup.gadgets.iter().enumerate().filter(|_| game.frame() > 0) {
            prop_assert!(game.gadget(number).picture < Some(gadget.pictures.max(1)));
        }
        let (mut steel_left, steel) = (game.terrain().solid().clone(), game.terrain().steel().unwrap());
        steel_left.stamp(steel, Point::default(), lemmus_engine::Blend::Set);
        prop_assert_eq!(&steel_left, game.terrain().solid());
        prop_assert_eq!(first.state_hash(), first_hash, "a copy shares nothing that play changes");
    }
}
