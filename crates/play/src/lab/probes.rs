//! Tested pixels, gathered into stretches that can be read out.

use std::collections::HashSet;

use lemmus_engine::{Material, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TestedPixel {
    pub at: Point,
    pub held: Material,
}

/// A box of pixels, from the corner that was tested first to the one that was tested last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub from: Point,
    pub to: Point,
}

/// Each pixel counts once, however often it was tested.
pub fn stretches<Held: PartialEq>(tests: impl IntoIterator<Item = (Point, Held)>) -> Vec<(Stretch, Held)> {
    let mut seen = HashSet::new();
    let pixels = tests.into_iter().filter(|(at, _)| seen.insert(*at));
    let columns = joined(pixels.map(|(at, held)| (Stretch { from: at, to: at }, held)), |at| (at.y, at.x));
    joined(columns, |at| (at.x, at.y))
}

/// Joins those that follow each other along an axis. `split` gives a point's place along that axis, and across it.
fn joined<Held: PartialEq>(
    parts: impl IntoIterator<Item = (Stretch, Held)>,
    split: fn(Point) -> (i32, i32),
) -> Vec<(Stretch, Held)> {
    let mut wholes: Vec<(Stretch, Held)> = Vec::new();
    for (part, held) in parts {
        let leads_on = |(whole, whole_held): &&mut (Stretch, Held)| {
            let [first, last, next, end] = [whole.from, whole.to, part.from, part.to].map(split);
            *whole_held == held && (first.1, last.1) == (next.1, end.1) && last.0.abs_diff(next.0) == 1
        };
        match wholes.iter_mut().find(leads_on) {
            Some((whole, _)) => whole.to = part.to,
            None => wholes.push((part, held)),
        }
    }
    wholes
}

#[cfg(test)]
mod tests {
    use Material::{Air, Earth};

    use super::*;

    fn read_out(probes: &[(i32, i32, Material)]) -> Vec<String> {
        let tests = probes.iter().map(|&(x, y, held)| (Point::new(x, y), held));
        let words = |(Stretch { from, to }, held)| format!("x {}-{}, y {}-{}: {held:?}", from.x, to.x, from.y, to.y);
        stretches(tests).into_iter().map(words).collect()
    }

    #[test]
    fn a_column_keeps_its_direction_and_breaks_where_the_material_changes() {
        let probes = [(5, 9, Earth), (5, 8, Earth), (5, 9, Earth), (5, 7, Air)];
        assert_eq!(read_out(&probes), ["x 5-5, y 9-8: Earth", "x 5-5, y 7-7: Air"]);
    }

    #[test]
    fn wide_pixels_join_only_if_their_halves_are_alike() {
        assert_eq!(read_out(&[(4, 1, Air), (5, 1, Air), (4, 2, Air), (5, 2, Air)]), ["x 4-5, y 1-2: Air"]);
        let halves = [(4, 1, Air), (5, 1, Earth), (4, 2, Air), (5, 2, Earth)];
        assert_eq!(read_out(&halves), ["x 4-4, y 1-2: Air", "x 5-5, y 1-2: Earth"]);
    }
}
