//! Lemmings of many sizes that cross the picture and are replaced.

use std::ops::RangeInclusive;

use crate::canvas::Figure;
use crate::colouring::{Colouring, Hue};
use crate::random::Random;
use crate::stencil::InkStencil;
use crate::{Animation, AnimationKind, MAX_LEMMINGS, PixelBuffer};

/// There are this many walkers on screen for each lemming of any other kind.
const WALKER_SHARE: i32 = 6;
const MOONWALK_ODDS: i32 = 20;
const DIMMEST: i32 = 128;
/// How many lemmings are drawn between two looks at how full the picture is.
const BATCH: usize = 1024;

pub struct March {
    pub(crate) spawner: Spawner,
    pub(crate) marchers: Vec<Marcher>,
    stencils: Vec<InkStencil>,
}

/// Makes new marchers.
#[derive(Clone)]
pub(crate) struct Spawner {
    pub animations: Vec<Animation>,
    /// For each animation, its share of the screen.
    shares: Vec<i32>,
    /// For each animation, how often it enters. Slow ones stay longer, so must come more seldom to keep their share.
    rates: Vec<i32>,
    scales: RangeInclusive<u8>,
    pub size: (i32, i32),
    pub hue: Hue,
    pub random: Random,
}

#[derive(Clone, Copy)]
pub(crate) struct Marcher {
    pub animation: u16,
    frame: u16,
    pub scale: u8,
    /// Across and down: each is -1, 0 or 1.
    heading: (i8, i8),
    mirrored: bool,
    left: i32,
    top: i32,
    colouring: Colouring,
}

impl March {
    /// A parade that is already under way. `animations` is not empty, and `scales` starts at 1 or more.
    pub fn new(
        animations: Vec<Animation>,
        count: usize,
        scales: RangeInclusive<u8>,
        seed: u32,
        size: (i32, i32),
    ) -> Self {
        let rates = animations.iter().map(|animation| share(animation) * pace(animation)).collect();
        let shares = animations.iter().map(share).collect();
        let stencils = animations.iter().map(InkStencil::of).collect();
        let mut random = Random::new(seed);
        let mut spawner = Spawner { animations, shares, rates, scales, size, hue: Hue::random(&mut random), random };
        let marchers = (0..count.min(MAX_LEMMINGS)).map(|_| spawner.scatter()).collect();
        Self { spawner, marchers, stencils }
    }

    pub fn count(&self) -> usize {
        self.marchers.len()
    }

    /// Spreads the lemmings over a picture of another size.
    pub fn resize(&mut self, size: (i32, i32)) {
        let stretch = |at: i32, old: i32, new: i32| (i64::from(at) * i64::from(new) / i64::from(old.max(1))) as i32;
        for marcher in &mut self.marchers {
            marcher.left = stretch(marcher.left.max(0), self.spawner.size.0, size.0) + marcher.left.min(0);
            marcher.top = stretch(marcher.top.max(0), self.spawner.size.1, size.1) + marcher.top.min(0);
        }
        self.spawner.size = size;
    }

    pub fn tick(&mut self) {
        for marcher in &mut self.marchers {
            let animation = &self.spawner.animations[usize::from(marcher.animation)];
            marcher.advance(animation);
            if marcher.has_left(animation, self.spawner.size) {
                *marcher = self.spawner.enter();
            }
        }
        self.spawner.hue.advance();
    }

    /// Larger lemmings are in front.
    pub fn draw(&self, canvas: &mut PixelBuffer) {
        let tallest = self.stencils.iter().map(|stencil| stencil.height).max().unwrap_or(0);
        canvas.draw(|canvas| {
            for scale in self.spawner.scales.clone().rev() {
                for batch in self.marchers.chunks(BATCH) {
                    let full = canvas.full_rows();
                    let hidden = full.start..full.end - tallest * i32::from(scale);
                    // One test and not three, since in a dense crowd the processor can guess its outcome.
                    let may_show =
                        |it: &&Marcher| (it.scale == scale) & ((it.top < hidden.start) | (it.top >= hidden.end));
                    for &Marcher { animation, frame, mirrored, left, top, colouring, .. } in
                        batch.iter().filter(may_show)
                    {
                        let (stencil, frame) = (&self.stencils[usize::from(animation)], frame.into());
                        canvas.draw_behind(&Figure {
                            stencil,
                            frame,
                            mirrored,
                            left,
                            top,
                            scale: scale.into(),
                            colouring,
                        });
                    }
                }
            }
        });
    }
}

impl Spawner {
    /// A lemming anywhere on screen, in any colours.
    fn scatter(&mut self) -> Marcher {
        let (animation, hue) = (choose(&self.shares, &mut self.random), Hue::random(&mut self.random));
        self.spawn(animation, hue)
    }

    /// A lemming just off screen, in the colours of the moment.
    pub fn enter(&mut self) -> Marcher {
        let index = choose(&self.rates, &mut self.random);
        let mut marcher = self.spawn(index, self.hue);
        let (animation, scale) = (&self.animations[index], i32::from(marcher.scale));
        match marcher.heading {
            (0, _) => marcher.top = -animation.height * scale,
            (-1, _) => marcher.left = self.size.0,
            _ => marcher.left = -animation.width * scale,
        }
        marcher
    }

    fn spawn(&mut self, index: usize, hue: Hue) -> Marcher {
        let (animation, random) = (&self.animations[index], &mut self.random);
        let (smallest, spread) = (i32::from(*self.scales.start()), self.scales.len() as i32 - 1);
        let scale = smallest + random.below(spread + 1);
        let brightness = 255 - (255 - DIMMEST) * (smallest + spread - scale) / spread.max(1);
        let goes_left = random.one_in(2);
        let moonwalks = animation.kind == AnimationKind::Walker && random.one_in(MOONWALK_ODDS);
        Marcher {
            animation: index as u16,
            frame: random.below(animation.frames.len() as i32) as u16,
            scale: scale as u8,
            heading: if animation.moves_down { (0, 1) } else { (if goes_left { -1 } else { 1 }, 0) },
            mirrored: goes_left != moonwalks,
            left: random.below(self.size.0 - animation.width * scale + 1),
            top: random.below(self.size.1 - animation.height * scale + 1),
            colouring: Colouring::new(hue.turned(moonwalks.into()), brightness as u8),
        }
    }
}

impl Marcher {
    pub fn advance(&mut self, animation: &Animation) {
        self.frame = if usize::from(self.frame) + 1 < animation.frames.len() { self.frame + 1 } else { 0 };
        let distance = animation.frames[usize::from(self.frame)].step * i32::from(self.scale);
        self.left += i32::from(self.heading.0) * distance;
        self.top += i32::from(self.heading.1) * distance;
    }

    fn has_left(&self, animation: &Animation, (width, height): (i32, i32)) -> bool {
        let ((across, down), right) = (self.heading, self.left + animation.width * i32::from(self.scale));
        (down > 0) & (self.top >= height) | (across < 0) & (right <= 0) | (across > 0) & (self.left >= width)
    }
}

/// Climbers need a wall, and a sprite that never moves would never leave.
fn share(animation: &Animation) -> i32 {
    match animation.kind {
        _ if pace(animation) == 0 => 0,
        AnimationKind::Climber => 0,
        AnimationKind::Walker => WALKER_SHARE,
        _ => 1,
    }
}

/// The pixels moved in 256 ticks.
fn pace(animation: &Animation) -> i32 {
    256 * animation.frames.iter().map(|frame| frame.step).sum::<i32>() / animation.frames.len() as i32
}

/// An index, with chances in proportion to the weights; or the first, if they are all 0.
fn choose(weights: &[i32], random: &mut Random) -> usize {
    let mut rest = random.below(weights.iter().sum());
    let chosen = weights.iter().position(|weight| {
        rest -= weight;
        rest < 0
    });
    chosen.unwrap_or(0)
}
