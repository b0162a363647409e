//! The habits that keep a crowd spread over a page. By its rules alone it would gather in the hollows of letters, and
//! pour off each edge in one file.

use std::ops::Range;

use lemmus_crowd::{Action, Lemming};

use crate::PageTerrain;
use crate::colouring::Colouring;
use crate::random::Random;
use crate::terrain::BODY_HEIGHT;

/// The ticks without meeting an edge after which a lemming sinks through what it stands on.
const PATIENCE: Range<i32> = 500..1500;
/// Two turns this close together mean a tight spot, which costs this much patience.
const TIGHT_SPOT_TICKS: i32 = 30;
const TIGHT_SPOT_COST: i32 = 50;
/// The most pixels that an umbrella is carried sideways.
const LONGEST_DRIFT: i32 = 32;
/// A newcomer opens its umbrella this far above its ledge.
const LAST_STRETCH: i16 = 30;
const PLUMMET_SPEED: i16 = 3;

/// A lemming, with what the crowd does not know about it.
pub(crate) struct PageWalker {
    pub lemming: Lemming,
    pub colouring: Colouring,
    patience: i32,
    ticks_since_turn: i32,
    drift: i32,
    /// It passes in front of the terrain until it is at least this low, and in the open.
    passes_to: Option<i16>,
}

impl PageWalker {
    pub fn new(lemming: Lemming, colouring: Colouring, random: &mut Random) -> Self {
        let patience = patience(random);
        Self { lemming, colouring, patience, ticks_since_turn: TIGHT_SPOT_TICKS, drift: 0, passes_to: None }
    }

    /// Makes it come down from `top` to where it now stands, past whatever lies between.
    pub fn drop_from(&mut self, top: i16) {
        self.passes_to = Some(self.lemming.y - 1);
        self.lemming = Lemming { y: top.min(self.lemming.y - BODY_HEIGHT), action: Action::Falling, ..self.lemming };
    }

    pub fn lose_patience(&mut self) {
        self.patience = 0;
    }

    /// Takes the move that the crowd's rules have made, or one of its own.
    pub fn advance(&mut self, moved: Lemming, ground: &PageTerrain, random: &mut Random) {
        self.patience -= 1;
        self.ticks_since_turn += 1;
        self.lemming = match (self.passes_to, self.lemming.action, moved.action) {
            (Some(goal), ..) => self.pass(goal, ground),
            (_, Action::Walking, _) if self.patience <= 0 => self.sink(random),
            (_, Action::Walking, Action::Falling) => self.meet_edge(moved, ground, random),
            (_, Action::Floating, Action::Floating) => self.drift(moved, ground),
            _ => self.count_turn(moved),
        };
    }

    fn pass(&mut self, goal: i16, ground: &PageTerrain) -> Lemming {
        let Lemming { x, y, .. } = self.lemming;
        let (speed, action) =
            if y < goal - LAST_STRETCH { (PLUMMET_SPEED, Action::Falling) } else { (1, Action::Floating) };
        let y = y + speed;
        self.passes_to.take_if(|_| y >= goal && ground.is_open_air(x, y));
        Lemming { y, action, ..self.lemming }
    }

    fn sink(&mut self, random: &mut Random) -> Lemming {
        (self.patience, self.drift, self.passes_to) = (patience(random), 0, Some(self.lemming.y));
        Lemming { action: Action::Floating, ..self.lemming }
    }

    /// Half of them turn back at a long drop.
    fn meet_edge(&mut self, falling: Lemming, ground: &PageTerrain, random: &mut Random) -> Lemming {
        let Lemming { x, y, facing_left, .. } = self.lemming;
        let behind = x - heading(facing_left);
        let is_brink = ground.is_open_air(x, y + BODY_HEIGHT) && ground.map.is_solid(behind, y);
        if is_brink && random.one_in(2) {
            return self.count_turn(Lemming { x: behind, facing_left: !facing_left, ..self.lemming });
        }
        (self.patience, self.drift) = (patience(random), random.below(LONGEST_DRIFT));
        falling
    }

    fn drift(&mut self, floating: Lemming, ground: &PageTerrain) -> Lemming {
        let x = floating.x + heading(floating.facing_left);
        let has_room = (0..ground.map.width()).contains(&x) && ground.is_open_air(x, floating.y);
        if self.drift == 0 || floating.y % 2 == 0 || !has_room {
            return floating;
        }
        self.drift -= 1;
        Lemming { x, ..floating }
    }

    fn count_turn(&mut self, moved: Lemming) -> Lemming {
        if moved.facing_left != self.lemming.facing_left {
            self.patience -= if self.ticks_since_turn < TIGHT_SPOT_TICKS { TIGHT_SPOT_COST } else { 0 };
            self.ticks_since_turn = 0;
        }
        moved
    }
}

fn heading(facing_left: bool) -> i16 {
    if facing_left { -1 } else { 1 }
}

fn patience(random: &mut Random) -> i32 {
    PATIENCE.start + random.below(PATIENCE.len() as i32)
}
