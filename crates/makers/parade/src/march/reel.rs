//! A march that comes back to how it began, for a film that repeats.

use super::{March, Marcher, Stage};
use crate::Canvas;
use crate::outfit::Hue;

/// A lemming that needs several films to cross is drawn that many times, a film apart. More would look like a queue.
const MOST_COPIES: u32 = 8;
/// Those that are slower still are left out, up to this many in a hundred.
const MOST_LEFT_OUT: usize = 20;

pub struct Reel {
    march: March,
    /// One for each marcher, or none if the film is too short to loop.
    rounds: Vec<Round>,
}

/// A marcher enters again each time that its clock goes round.
struct Round {
    entrance: Marcher,
    clock: u32,
    /// The clock goes up by this in a tick: the times that a quick marcher crosses in one film.
    crossings: u32,
    /// A multiple of the film's length.
    length: u32,
}

impl Reel {
    /// Recasts a march so that it repeats after `ticks`, with about as many lemmings in sight. If many could not cross
    /// the picture in a few such spans, it is left as it is.
    pub fn new(mut march: March, ticks: u16) -> Self {
        let rounds = rounds(march.stage.clone(), march.count() as u32, ticks.into());
        if !rounds.is_empty() {
            let under_way = |round: &Round| {
                let mut marcher = round.entrance;
                let animation = &march.stage.cast[usize::from(marcher.animation)];
                (0..round.clock / round.crossings).for_each(|_| marcher.advance(animation));
                marcher
            };
            march.marchers = rounds.iter().map(under_way).collect();
        }
        Self { march, rounds }
    }

    pub fn loops(&self) -> bool {
        self.rounds.len() == self.march.count()
    }

    pub fn tick(&mut self) {
        if !self.loops() {
            return self.march.tick();
        }
        for (marcher, round) in self.march.marchers.iter_mut().zip(&mut self.rounds) {
            round.clock = (round.clock + round.crossings) % round.length;
            if round.clock < round.crossings {
                *marcher = round.entrance;
            } else {
                marcher.advance(&self.march.stage.cast[usize::from(marcher.animation)]);
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.march.draw(canvas);
    }
}

fn rounds(mut stage: Stage, count: u32, ticks: u32) -> Vec<Round> {
    let audition = |stage: &mut Stage| {
        stage.hue = Hue::random(&mut stage.random);
        let entrance = stage.enter();
        let crossing = ticks_to_cross(&entrance, stage)?;
        (crossing <= ticks * count.min(MOST_COPIES)).then_some((entrance, crossing))
    };
    if (0..100).filter(|_| audition(&mut stage).is_none()).count() > MOST_LEFT_OUT {
        return Vec::new();
    }
    let (mut rounds, mut ticks_in_sight) = (Vec::new(), 0);
    while ticks_in_sight < u64::from(count) * u64::from(ticks) {
        let Some((entrance, crossing)) = audition(&mut stage) else { continue };
        let (copies, crossings) = (crossing.div_ceil(ticks), (ticks / crossing).max(1));
        let (first, length) = (stage.random.below(ticks as i32) as u32, copies * ticks);
        rounds.extend((0..copies).map(|copy| Round { entrance, clock: first + copy * ticks, crossings, length }));
        ticks_in_sight += u64::from(crossing * crossings);
    }
    rounds
}

/// In whole cycles of its animation, so that it has surely left by then. `None` if it never moves.
fn ticks_to_cross(marcher: &Marcher, stage: &Stage) -> Option<u32> {
    let (animation, scale) = (&stage.cast[usize::from(marcher.animation)], i32::from(marcher.scale));
    let (side, body) =
        if animation.moves_down { (stage.size.1, animation.height) } else { (stage.size.0, animation.width) };
    let cycle: i32 = animation.frames.iter().map(|frame| frame.step * scale).sum();
    (cycle > 0).then(|| ((side + body * scale) as u32).div_ceil(cycle as u32) * animation.frames.len() as u32)
}
