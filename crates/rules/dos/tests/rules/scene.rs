//! A short way to set up a level and say what a lemming should be doing.

use std::ops::RangeInclusive;

use lemmus_dos_rules::{Effect, HEIGHT, Object, PlacedLemming, Quirks, Setup, WIDTH};
use lemmus_engine::{Blend, Command, Direction, Frame, Game, LemmingId, Plane, Point, Rect, Refusal, Skill};

#[derive(Clone, Debug)]
pub struct Scene {
    pub setup: Setup,
}

impl Scene {
    pub fn empty() -> Self {
        Self { setup: Setup { skills: [99; 8], ..Setup::new(Plane::new(WIDTH, HEIGHT)) } }
    }

    /// A floor whose top row is 100.
    pub fn floor() -> Self {
        Self::empty().solid(0..=199, 100..=119)
    }

    pub fn solid(mut self, x: RangeInclusive<i32>, y: RangeInclusive<i32>) -> Self {
        self.setup.terrain.fill(area(x, y), Blend::Set);
        self
    }

    pub fn drawn(mut self, x: i32, y: i32, drawing: &str) -> Self {
        self.setup.terrain.stamp(&Plane::from_drawing(drawing), Point::new(x, y), Blend::Set);
        self
    }

    pub fn lemming(mut self, x: i32, y: i32, direction: Direction, skills: &[Skill]) -> Self {
        self.setup.placed.push(PlacedLemming { position: Point::new(x, y), direction, skills: skills.to_vec() });
        self
    }

    pub fn trigger(self, effect: Effect, x: RangeInclusive<i32>, y: RangeInclusive<i32>) -> Self {
        self.object(false, effect, area(x, y))
    }

    pub fn hatch(self, x: i32, y: i32) -> Self {
        self.object(true, Effect::Nothing, Rect::new(x, y, 4, 4))
    }

    fn object(mut self, is_hatch: bool, effect: Effect, trigger: Rect) -> Self {
        let slot = self.setup.objects.len();
        self.setup.objects.push(Object { slot, position: trigger.corner(), is_hatch, effect, trigger, pictures: 10 });
        self
    }

    pub fn with(mut self, change: impl FnOnce(&mut Setup)) -> Self {
        change(&mut self.setup);
        self
    }

    pub fn play(&self) -> Run {
        self.play_under(Quirks::ORIGINAL)
    }

    pub fn play_under(&self, quirks: Quirks) -> Run {
        Run { game: lemmus_dos_rules::start(&self.setup, quirks) }
    }
}

fn area(x: RangeInclusive<i32>, y: RangeInclusive<i32>) -> Rect {
    Rect::new(*x.start(), *y.start(), x.end() - x.start() + 1, y.end() - y.start() + 1)
}

pub struct Run {
    pub game: Game,
}

impl Run {
    pub fn at(&mut self, frame: Frame) -> &mut Self {
        assert!(frame >= self.game.frame(), "frame {frame} has gone by");
        while self.game.frame() < frame {
            self.game.advance(&mut Vec::new());
        }
        self
    }

    /// Plays until the level is over, and returns that frame.
    pub fn finish(&mut self) -> Frame {
        while !self.game.is_over() {
            assert!(self.game.frame() < 10_000, "the level does not end");
            self.game.advance(&mut Vec::new());
        }
        self.game.frame()
    }

    pub fn give(&mut self, command: Command) -> Result<(), Refusal> {
        self.game.give(command, &mut Vec::new())
    }

    pub fn assign(&mut self, lemming: u16, skill: Skill) -> Result<(), Refusal> {
        self.give(Command::assign(LemmingId(lemming), skill))
    }

    /// Such as `walker 101,102 right`, or `Drowned` once it has left play.
    pub fn lemming(&self, id: u16) -> String {
        let lemming = self.game.lemming(LemmingId(id)).expect("the lemming has been released");
        match lemming.departure {
            Some(departure) => format!("{:?}", departure.fate),
            None => format!("{} {} {}", lemming.action.name, lemming.position, lemming.direction.name()),
        }
    }

    #[track_caller]
    pub fn expect(&mut self, id: u16, moments: &[(Frame, &str)]) -> &mut Self {
        for &(frame, expected) in moments {
            assert_eq!(self.at(frame).lemming(id), expected, "lemming {id} in frame {frame}");
        }
        self
    }

    pub fn solid_pixels(&self) -> u32 {
        self.game.terrain().solid().count()
    }

    pub fn solid_in_row(&self, y: i32) -> Vec<i32> {
        (0..WIDTH).filter(|&x| self.game.terrain().solid().get(x, y)).collect()
    }
}
