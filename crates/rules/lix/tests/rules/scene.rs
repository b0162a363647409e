//! Levels drawn in text, and a short way to play them.

use lemmus_engine::{
    Command, Direction, Event, Game, Lemming, LemmingId, Plane, Point, Rect, Refusal, Skill, Stock, Terrain,
};
use lemmus_lix_rules::{Bomb, Effect, Gadget, Setup};

/// How many pixels each character stands for, each way.
pub const CELL: i32 = 8;

/// `#` is earth, `S` steel, `G` a goal, `W` water and `F` fire. Each `>` or `<` is a hatch that puts one lix on the
/// bottom of its cell, half-way across. They come out a frame apart, in reading order. There are nine of each skill.
pub fn drawn(drawing: &str) -> Setup {
    let rows: Vec<&[u8]> = drawing.split_whitespace().map(str::as_bytes).collect();
    let (width, height) = (rows[0].len() as i32, rows.len() as i32);
    let cell = |column: i32, row: i32| rows[row as usize][column as usize];
    let plane = |of: &[u8]| Plane::from_fn(width * CELL, height * CELL, |x, y| of.contains(&cell(x / CELL, y / CELL)));
    let gadget = |(column, row)| {
        let area = Rect::new(column * CELL, row * CELL, CELL, CELL);
        let (effect, area) = match cell(column, row) {
            b'>' => (Effect::Hatch(Direction::Right), area.offset(4, 6)),
            b'<' => (Effect::Hatch(Direction::Left), area.offset(6, 6)),
            b'G' => (Effect::Goal, area),
            b'W' => (Effect::Water, area),
            b'F' => (Effect::Fire, area),
            _ => return None,
        };
        Some(Gadget { effect, area })
    };
    let lixes = drawing.matches(['<', '>']).count() as u16;
    Setup {
        terrain: Terrain::new(plane(b"#S")).with_steel(plane(b"S")),
        lixes,
        required: lixes,
        spawn_interval: 1,
        skills: Skill::ALL.map(|skill| (skill, Stock::Limited(9))).into(),
        bomb: Bomb::Exploder,
        overtime: 0,
        lineup: None,
        gadgets: (0..height).flat_map(|row| (0..width).map(move |column| (column, row))).filter_map(gadget).collect(),
    }
}

/// One lix at 20,38, facing right, over ground whose surface is at the given row in each column.
pub fn landscape(surface: impl Fn(i32) -> i32) -> Setup {
    let terrain = Terrain::new(Plane::from_fn(200, 240, |x, y| y >= surface(x)));
    Setup { terrain, ..drawn("... ... ... ... ..>") }
}

pub fn with_gadget(mut setup: Setup, effect: Effect, area: Rect) -> Setup {
    setup.gadgets.push(Gadget { effect, area });
    setup
}

#[derive(Clone)]
pub struct Scene {
    pub game: Game,
    pub events: Vec<Event>,
}

impl Scene {
    /// Plays until the last lix is out.
    pub fn new(setup: &Setup) -> Self {
        let mut scene = Self { game: lemmus_lix_rules::start(setup), events: Vec::new() };
        while scene.game.status().released < setup.lixes.into() {
            scene.run(1);
        }
        scene
    }

    pub fn drawn(drawing: &str) -> Self {
        Self::new(&drawn(drawing))
    }

    pub fn run(&mut self, frames: u32) -> &mut Self {
        for _ in 0..frames {
            self.game.advance(&mut self.events);
        }
        self
    }

    /// Plays until a lix does something else, or leaves play.
    #[track_caller]
    pub fn finish(&mut self, lix: u16) -> &mut Self {
        let (action, deadline) = (self.lix(lix).action, self.game.frame() + 1000);
        while self.lix(lix).action == action && self.lix(lix).is_in_play() {
            assert!(self.game.frame() < deadline, "she stays a {}", action.name);
            self.run(1);
        }
        self
    }

    pub fn give(&mut self, command: Command) -> Result<(), Refusal> {
        self.game.give(command, &mut self.events)
    }

    #[track_caller]
    pub fn assign(&mut self, lix: u16, skill: Skill) -> &mut Self {
        self.give(Command::assign(LemmingId(lix), skill)).unwrap();
        self
    }

    pub fn lix(&self, lix: u16) -> Lemming {
        self.game.lemming(LemmingId(lix)).unwrap()
    }

    pub fn doing(&self, lix: u16) -> (&'static str, Direction) {
        (self.lix(lix).action.trace_name, self.lix(lix).direction)
    }

    /// How far a lix moves while something is played.
    pub fn travel(&mut self, lix: u16, play: impl FnOnce(&mut Self) -> &mut Self) -> Point {
        let start = self.lix(lix).position;
        play(self).lix(lix).position.offset(-start.x, -start.y)
    }

    pub fn is_solid(&self, x: i32, y: i32) -> bool {
        self.game.terrain().solid().get(x, y)
    }
}
