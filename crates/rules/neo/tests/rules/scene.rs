//! A level made of rectangles, and a game on it.

use lemmus_engine::{
    Arrow, Blend, Command, Direction, Fate, Game, Lemming, LemmingId, Plane, Point, Rect, Refusal, Skill, Stock,
    Terrain,
};
use lemmus_neo_rules::{Ability, Gadget, GadgetKind, PlacedLemming, SKILLS, Setup, Traits, start};

pub const FLOOR: i32 = 100;
pub const EXIT: GadgetKind = GadgetKind::Exit { is_locked: false, limit: None };

pub fn plane(areas: &[[i32; 4]]) -> Plane {
    let mut plane = Plane::new(300, 200);
    for &[x, y, width, height] in areas {
        plane.fill(Rect::new(x, y, width, height), Blend::Set);
    }
    plane
}

#[derive(Clone)]
pub struct Scene(pub Setup);

impl Scene {
    /// These rectangles, nine of every skill, and nobody.
    pub fn of(areas: &[[i32; 4]]) -> Self {
        let skills = SKILLS.map(|skill| (skill, Stock::Limited(9))).into();
        Self(Setup { skills, ..Setup::new(Terrain::new(plane(areas))) })
    }

    /// A floor right across with these rectangles on it, and a lemming at x 20.
    pub fn floor_with(areas: &[[i32; 4]]) -> Self {
        Self::of(&[&[[0, FLOOR, 300, 20]], areas].concat()).lemming(20, FLOOR)
    }

    pub fn floor() -> Self {
        Self::floor_with(&[])
    }

    pub fn with(mut self, change: impl FnOnce(&mut Setup)) -> Self {
        change(&mut self.0);
        self
    }

    pub fn steel(self, area: [i32; 4]) -> Self {
        self.with(|it| it.terrain = it.terrain.clone().with_steel(plane(&[area])))
    }

    pub fn arrows(self, arrow: Arrow, area: [i32; 4]) -> Self {
        self.with(|it| it.terrain = it.terrain.clone().with_arrows(arrow, plane(&[area])))
    }

    pub fn lemming(self, x: i32, y: i32) -> Self {
        self.with(|it| it.placed.push(PlacedLemming { position: Point::new(x, y), ..PlacedLemming::default() }))
    }

    /// Changes the lemming that was placed last.
    pub fn who(self, change: impl FnOnce(&mut Traits)) -> Self {
        self.with(|it| change(&mut it.placed.last_mut().unwrap().traits))
    }

    pub fn who_can(self, ability: Ability) -> Self {
        self.who(|traits| traits.abilities |= ability)
    }

    pub fn facing_left(self) -> Self {
        self.who(|traits| traits.direction = Direction::Left)
    }

    /// It has ten pictures.
    pub fn gadget(self, kind: GadgetKind, [x, y, width, height]: [i32; 4]) -> Self {
        self.with(|it| it.gadgets.push(Gadget::new(kind, Rect::new(x, y, width, height), 10)))
    }

    pub fn on_floor(self, kind: GadgetKind, x: i32) -> Self {
        self.gadget(kind, [x, FLOOR, 1, 1])
    }

    pub fn hatch(self, x: i32, lemmings: u16) -> Self {
        let hatch = GadgetKind::Hatch { gives: Traits::default(), limit: None };
        self.gadget(hatch, [x, FLOOR - 20, 1, 1]).with(|it| it.lemmings = lemmings)
    }

    pub fn start(&self) -> Run {
        Run(start(&self.0))
    }
}

pub struct Run(pub Game);

impl Run {
    pub fn run(&mut self, frames: u32) -> &mut Self {
        for _ in 0..frames {
            self.0.advance(&mut Vec::new());
        }
        self
    }

    pub fn give(&mut self, command: Command) -> Result<(), Refusal> {
        self.0.give(command, &mut Vec::new())
    }

    pub fn offer(&mut self, id: u16, skill: Skill) -> Result<(), Refusal> {
        self.give(Command::assign(LemmingId(id), skill))
    }

    #[track_caller]
    pub fn assign(&mut self, id: u16, skill: Skill) -> &mut Self {
        self.offer(id, skill).unwrap();
        self
    }

    /// Runs until the first lemming has this action.
    #[track_caller]
    pub fn until(&mut self, action: &str) -> &mut Self {
        for _ in 0..1000 {
            if self.run(1).lemming(0).action.name == action {
                return self;
            }
        }
        panic!("it never became a {action}");
    }

    pub fn lemming(&self, id: u16) -> Lemming {
        self.0.lemming(LemmingId(id)).unwrap()
    }

    /// As a trace has it.
    pub fn state(&self, id: u16) -> String {
        let it = self.lemming(id);
        format!("{} {} {} {}", it.action.name, it.position.x, it.position.y, it.direction.name())
    }

    pub fn fate(&self, id: u16) -> Option<Fate> {
        self.lemming(id).departure.map(|departure| departure.fate)
    }

    pub fn is_solid(&self, x: i32, y: i32) -> bool {
        self.0.terrain().solid().get(x, y)
    }
}
