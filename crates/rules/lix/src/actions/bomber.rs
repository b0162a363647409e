//! Imploders and exploders. The exploder also flings those near her.

use lemmus_engine::{Fate, Mask, Observer, Point};

use crate::Bomb;
use crate::activity::{Activity, Speed};
use crate::edits::Edit;
use crate::roster::Others;
use crate::turn::Turn;

const BLAST_RADIUS: i32 = 58;
/// The blast comes from below her foot, so that it throws her neighbours upwards.
const BLAST_DEPTH: i32 = 4;

static EXPLODER_CRATER: Mask = {
    const RADIUS: i32 = 22;
    let mut mask = Mask::empty(-RADIUS, -6 - RADIUS);
    let mut pixel = 0;
    while pixel < (RADIUS + 1) * (RADIUS + 1) {
        let (across, down) = (pixel % (RADIUS + 1), pixel / (RADIUS + 1));
        if across * across + down * down <= RADIUS * (RADIUS + 1) {
            mask.add(-across, -6 - down);
            mask.add(1 + across, -6 - down);
            mask.add(-across, down - 5);
            mask.add(1 + across, down - 5);
        }
        pixel += 1;
    }
    mask
};

static IMPLODER_CRATER: Mask = {
    const TOP: i32 = -26;
    const HALF_WIDTHS: [i32; 44] = [
        3, 6, 8, 9, 10, 11, 12, 12, 13, 13, 14, 14, 15, 15, 15, 16, 16, 16, 16, 16, 17, 17, 17, 17, 17, 17, 17, 17, 17,
        17, 17, 17, 16, 16, 16, 15, 15, 14, 13, 12, 11, 10, 8, 5,
    ];
    let mut mask = Mask::empty(-16, TOP);
    let mut row = 0;
    while row < HALF_WIDTHS.len() {
        let mut dx = 1 - HALF_WIDTHS[row];
        while dx <= HALF_WIDTHS[row] {
            mask.add(dx, TOP + row as i32);
            dx += 1;
        }
        row += 1;
    }
    mask
};

pub fn begin_if_due(turn: &mut Turn<impl Observer>) {
    if let Some(bomb) = turn.lix.primed.take_if(|_| turn.lix.fuse == 0) {
        turn.switch(Activity::Bomber(bomb), 0);
    }
}

pub fn act(turn: &mut Turn<impl Observer>, bomb: Bomb, others: Others) {
    let (crater, fate) = match bomb {
        Bomb::Imploder => (&IMPLODER_CRATER, Fate::Imploded),
        Bomb::Exploder => (&EXPLODER_CRATER, Fate::Exploded),
    };
    turn.explain(format_args!("went off"));
    turn.queue(Edit::Remove(crater));
    turn.leave_at_once(fate);
    if bomb == Bomb::Exploder {
        let (map, centre) = (turn.map(), turn.lix.position.offset(0, BLAST_DEPTH));
        others.each(|other| {
            if let Some(speed) = blast(map.offset(centre, other.position)).filter(|_| other.is_alive()) {
                other.hit(speed, turn.lix.team);
                turn.explain(format_args!("caught lix {} in the blast", other.id));
            }
        });
    }
}

/// The speed that a blast gives at an offset from its centre, if it reaches that far.
///
/// Lix works this out in floating point. Here it is a fraction with a fixed-point root, which rounds the same way at
/// every offset.
fn blast(offset: Point) -> Option<Speed> {
    const ONE: i64 = 1 << 20;
    let (x, y) = (i64::from(offset.x), i64::from(offset.y));
    let squared = x * x + y * y;
    if squared > i64::from(BLAST_RADIUS * BLAST_RADIUS) {
        return None;
    }
    let unit = (squared * ONE + 20 * (squared * ONE * ONE).isqrt()).max(1);
    let (across, down) = (350 * x * ONE, 330 * y * ONE);
    // Weak throws get some extra lift.
    let twice_down = match down {
        _ if down > -10 * unit => 2 * (down - 5 * unit),
        _ if down > -20 * unit => down - 20 * unit,
        _ => 2 * down,
    };
    let round = |twice: i64| (twice + unit).div_euclid(2 * unit) as i16;
    Some(Speed { x: round(2 * across), y: round(twice_down) })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blast_in_floating_point(u: i32, v: i32) -> Option<Speed> {
        let r = f64::from(u * u + v * v).sqrt();
        let scale = |force: i32| if r == 0.0 { 0.0 } else { f64::from(force) / (r * (r + 20.0)) };
        let down = match scale(330 * v) {
            down if down > -10.0 => down - 5.0,
            down if down > -20.0 => down + (-20.0 - down) / 2.0,
            down => down,
        };
        let round = |speed: f64| (speed + 0.5).floor() as i16;
        (r <= 58.0).then(|| Speed { x: round(scale(350 * u)), y: round(down) })
    }

    #[test]
    fn the_blast_equals_its_floating_point_formula_at_every_offset() {
        for (u, v) in (-60..=60).flat_map(|u| (-60..=60).map(move |v| (u, v))) {
            assert_eq!(blast(Point::new(u, v)), blast_in_floating_point(u, v), "at {u},{v}");
        }
    }

    #[test]
    fn halves_round_upwards_on_both_sides() {
        assert_eq!(blast(Point::new(8, 0)), Some(Speed { x: 13, y: -5 }));
        assert_eq!(blast(Point::new(-8, 0)), Some(Speed { x: -12, y: -5 }));
    }
}
