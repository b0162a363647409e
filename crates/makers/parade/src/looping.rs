//! A march that comes back to how it began, for a film that repeats.

use crate::PixelBuffer;
use crate::colouring::Hue;
use crate::march::{March, Marcher, Spawner};

/// A lemming that needs several films to cross is drawn that many times, a film apart. More would look like a queue.
const MOST_COPIES: u32 = 8;
/// Those that are slower still are left out, up to this many in a hundred.
const MOST_LEFT_OUT: usize = 20;

pub struct LoopingMarch {
    march: March,
    /// One for each marcher, or none if the film is too short to loop.
    laps: Vec<Lap>,
}

/// A marcher enters again each time that its clock reaches `length`.
struct Lap {
    entrance: Marcher,
    clock: u32,
    /// The clock goes up by this in a tick: the times that a quick marcher crosses in one film.
    crossings: u32,
    /// A multiple of the film's length.
    length: u32,
}

impl LoopingMarch {
    /// Changes a march so that it repeats after `ticks`, with about as many lemmings in sight. If many could not cross
    /// the picture in a few such spans, it is left as it is.
    pub fn new(mut march: March, ticks: u16) -> Self {
        let laps = laps(march.spawner.clone(), march.count() as u32, ticks.into());
        if !laps.is_empty() {
            let under_way = |lap: &Lap| {
                let mut marcher = lap.entrance;
                let animation = &march.spawner.animations[usize::from(marcher.animation)];
                for _ in 0..lap.clock / lap.crossings {
                    marcher.advance(animation);
                }
                marcher
            };
            march.marchers = laps.iter().map(under_way).collect();
        }
        Self { march, laps }
    }

    pub fn loops(&self) -> bool {
        self.laps.len() == self.march.count()
    }

    pub fn tick(&mut self) {
        if !self.loops() {
            return self.march.tick();
        }
        for (marcher, lap) in self.march.marchers.iter_mut().zip(&mut self.laps) {
            lap.clock = (lap.clock + lap.crossings) % lap.length;
            if lap.clock < lap.crossings {
                *marcher = lap.entrance;
            } else {
                marcher.advance(&self.march.spawner.animations[usize::from(marcher.animation)]);
            }
        }
    }

    pub fn draw(&self, canvas: &mut PixelBuffer) {
        self.march.draw(canvas);
    }
}

fn laps(mut spawner: Spawner, count: u32, ticks: u32) -> Vec<Lap> {
    let candidate = |spawner: &mut Spawner| {
        spawner.hue = Hue::random(&mut spawner.random);
        let entrance = spawner.enter();
        let crossing = ticks_to_cross(&entrance, spawner)?;
        (crossing <= ticks * count.min(MOST_COPIES)).then_some((entrance, crossing))
    };
    if (0..100).filter(|_| candidate(&mut spawner).is_none()).count() > MOST_LEFT_OUT {
        return Vec::new();
    }
    let (mut laps, mut ticks_in_sight) = (Vec::new(), 0);
    while ticks_in_sight < u64::from(count) * u64::from(ticks) {
        let Some((entrance, crossing)) = candidate(&mut spawner) else { continue };
        let (copies, crossings) = (crossing.div_ceil(ticks), (ticks / crossing).max(1));
        let (first, length) = (spawner.random.below(ticks as i32) as u32, copies * ticks);
        laps.extend((0..copies).map(|copy| Lap { entrance, clock: first + copy * ticks, crossings, length }));
        ticks_in_sight += u64::from(crossing * crossings);
    }
    laps
}

/// In whole cycles of its animation, so that it has surely left by then. `None` if it never moves.
fn ticks_to_cross(marcher: &Marcher, spawner: &Spawner) -> Option<u32> {
    let (animation, scale) = (&spawner.animations[usize::from(marcher.animation)], i32::from(marcher.scale));
    let (side, body) =
        if animation.moves_down { (spawner.size.1, animation.height) } else { (spawner.size.0, animation.width) };
    let cycle: i32 = animation.frames.iter().map(|frame| frame.step * scale).sum();
    (cycle > 0).then(|| ((side + body * scale) as u32).div_ceil(cycle as u32) * animation.frames.len() as u32)
}
