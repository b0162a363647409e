//! A crowd that walks on the page itself.

use std::cmp::min_by_key;
use std::ops::Range;

use lemmus_crowd::{Action, Crowd, Lemming, Preset};

use crate::canvas::Figure;
use crate::colouring::{Colouring, Hue};
use crate::page_walker::PageWalker;
use crate::random::Random;
use crate::stencil::InkStencil;
use crate::terrain::BODY_HEIGHT;
use crate::{Animation, AnimationKind, MAX_LEMMINGS, PageTerrain, PixelBuffer};

/// A lemming this far outside the picture cannot be seen, umbrella and all.
const OUT_OF_SIGHT: i16 = 20;

pub struct PageWalk {
    animations: Vec<Animation>,
    stencils: Vec<InkStencil>,
    count: usize,
    scale: i32,
    ground: PageTerrain,
    crowd: Crowd,
    walkers: Vec<PageWalker>,
    /// The rows of the ground that were last drawn.
    rows_in_view: Range<i16>,
    ticks: usize,
    hue: Hue,
    random: Random,
}

impl PageWalk {
    /// Nobody appears until there is ground. `animations` is not empty, and `scale` is 1 or more.
    pub fn new(animations: Vec<Animation>, count: usize, scale: u8, seed: u32) -> Self {
        Self {
            stencils: animations.iter().map(InkStencil::of).collect(),
            animations,
            count: count.min(MAX_LEMMINGS),
            scale: scale.into(),
            ground: PageTerrain::new(0, &[]),
            crowd: Crowd::new(Preset::Article),
            walkers: Vec::new(),
            rows_in_view: 0..0,
            ticks: 0,
            hue: Hue::default(),
            random: Random::new(seed),
        }
    }

    pub fn count(&self) -> usize {
        self.crowd.len()
    }

    /// Before the first tick this stands the lemmings on the ground. Later it frees those that are buried.
    pub fn set_ground(&mut self, ground: PageTerrain) {
        self.ground = ground;
        if self.ticks == 0 {
            self.crowd = Crowd::new(Preset::Article);
            self.walkers.clear();
            for _ in 0..self.count {
                let hue = Hue::random(&mut self.random);
                let walker = self.spawn(hue);
                self.crowd.release(walker.lemming);
                self.walkers.push(walker);
            }
        }
        for walker in &mut self.walkers {
            let Lemming { x, y, .. } = walker.lemming;
            if (x - 1..=x + 1).all(|x| self.ground.map.is_solid(x, y - 1)) {
                walker.lose_patience();
            }
        }
    }

    pub fn tick(&mut self) {
        self.crowd.tick(&self.ground.map);
        for number in 0..self.crowd.len() {
            self.walkers[number].advance(self.crowd.get(number), &self.ground, &mut self.random);
            let Lemming { x, y, .. } = self.walkers[number].lemming;
            if !self.is_in_view(y) && !self.ground.has_ledge_below(x, y) {
                self.walkers[number] = self.newcomer();
            }
            self.crowd.set(number, self.walkers[number].lemming);
        }
        self.hue.advance();
        self.ticks += 1;
    }

    /// Draws the part of the page whose top left is at `corner`, in the canvas's pixels.
    pub fn draw(&mut self, canvas: &mut PixelBuffer, corner: (i32, i32)) {
        let row = |y: i32| (y / self.scale).clamp(0, self.ground.map.height().into()) as i16;
        self.rows_in_view = row(corner.1)..row(corner.1 + canvas.size().1);
        let figures = self.walkers.iter().enumerate().map(|(number, &PageWalker { lemming, colouring, .. })| {
            let (stencil, frame) = self.pose(lemming, number);
            let (foot_x, foot_y) = stencil.foot;
            let foot_x = if lemming.facing_left { stencil.width - 1 - foot_x } else { foot_x };
            Figure {
                stencil,
                frame,
                mirrored: lemming.facing_left,
                left: (i32::from(lemming.x) - foot_x) * self.scale - corner.0,
                top: (i32::from(lemming.y) - foot_y) * self.scale - corner.1,
                scale: self.scale,
                colouring,
            }
        });
        canvas.draw(|canvas| figures.for_each(|figure| canvas.draw_behind(&figure)));
    }

    /// A walker's picture follows its x, so that its feet do not slip.
    fn pose(&self, lemming: Lemming, number: usize) -> (&InkStencil, usize) {
        let stride = if lemming.facing_left { -lemming.x } else { lemming.x } as u16;
        let (kinds, phase): (&[AnimationKind], usize) = match lemming.action {
            Action::Walking | Action::Splatted => (&[AnimationKind::Walker], stride.into()),
            Action::Falling => {
                (&[AnimationKind::Faller, AnimationKind::Floater, AnimationKind::Walker], self.ticks + number)
            }
            Action::Floating => {
                (&[AnimationKind::Floater, AnimationKind::Faller, AnimationKind::Walker], self.ticks + number)
            }
            Action::Climbing => (&[AnimationKind::Climber], self.ticks + number),
        };
        let stencil = &self.stencils[kinds.iter().find_map(|&kind| self.animation_for(kind)).unwrap_or(0)];
        (stencil, phase % stencil.frames.len())
    }

    fn animation_for(&self, kind: AnimationKind) -> Option<usize> {
        self.animations.iter().position(|animation| animation.kind == kind)
    }

    fn is_in_view(&self, y: i16) -> bool {
        (self.rows_in_view.start - OUT_OF_SIGHT..self.rows_in_view.end + OUT_OF_SIGHT).contains(&y)
    }

    /// On a page with no ledge, anywhere.
    fn any_ledge(&mut self) -> (i16, i16) {
        let ledge = self.ground.ledges.get(self.random.below(self.ground.ledges.len() as i32) as usize).copied();
        let mut within = |side: i16| self.random.below(side.into()) as i16;
        ledge.unwrap_or_else(|| (within(self.ground.map.width()), within(self.ground.map.height())))
    }

    /// Nobody appears from nowhere: one whose ledge is in view drops in from above the picture.
    fn newcomer(&mut self) -> PageWalker {
        let mut walker = self.spawn(self.hue);
        if self.is_in_view(walker.lemming.y) {
            walker.drop_from(self.rows_in_view.start - self.random.below(BODY_HEIGHT.into()) as i16);
        }
        walker
    }

    fn spawn(&mut self, hue: Hue) -> PageWalker {
        // Everyone ends up going down, so the higher of two ledges has more need.
        let (x, y) = min_by_key(self.any_ledge(), self.any_ledge(), |&(_, y)| y);
        let can_climb = self.random.one_in(2) && self.animation_for(AnimationKind::Climber).is_some();
        let lemming = Lemming { facing_left: self.random.one_in(2), can_float: true, can_climb, ..Lemming::at(x, y) };
        PageWalker::new(lemming, Colouring::new(hue, u8::MAX), &mut self.random)
    }
}
