//! A camera that keeps a moving point in view.
//!
//! It stands still for as long as it can and then glides to its next place. That is easier to watch than a camera
//! that never rests, and makes a far smaller GIF, in which every frame that scrolls must be stored whole.

use std::ops::Range;

use lemmus_engine::{Point, Rect, Topology};

/// A glide is a jump averaged twice, each time over this many frames before and after.
const EASING: usize = 5;

/// The view's top left corner for each point of focus. It keeps to the occupied area, except along an axis that wraps.
pub fn path(focus: &[Point], (width, height): (i32, i32), occupied: Rect, map: Topology) -> Vec<Point> {
    let along = |coordinate: fn(&Point) -> i32, size: i32, occupied: Range<i32>, wraps: bool| {
        let focus: Vec<i32> = focus.iter().map(coordinate).collect();
        if size >= occupied.len() as i32 {
            vec![(occupied.start + occupied.end - size) / 2; focus.len()]
        } else {
            let corners = if wraps { i32::MIN..i32::MAX } else { occupied.start..occupied.end - size };
            eased(&eased(&stops(&focus, size, corners)))
        }
    };
    let on_map = |x: i32| if width <= map.width && !map.wraps_x { x.clamp(0, map.width - width) } else { x };
    let across = along(|point| point.x, width, occupied.columns(), map.wraps_x);
    let down = along(|point| point.y, height, occupied.rows(), map.wraps_y);
    across.into_iter().zip(down).map(|(x, y)| Point::new(on_map(x), y)).collect()
}

/// Cuts the focus into the longest stretches that each fit one view with a margin, and centres the view on each.
fn stops(focus: &[i32], size: i32, corners: Range<i32>) -> Vec<i32> {
    let room = size * 3 / 4;
    // Near the area's edge the view can go no further, so movement there does not count.
    let margin = (size - room) / 2;
    let reachable = |at: i32| at.clamp(corners.start.saturating_add(margin), corners.end.saturating_add(size - margin));
    let mut stops = Vec::with_capacity(focus.len());
    while let Some(&first) = focus.get(stops.len()) {
        let (mut least, mut most) = (reachable(first), reachable(first));
        let fitting = focus[stops.len()..].iter().map(|&at| reachable(at)).take_while(|&at| {
            let fits = most.max(at) - least.min(at) <= room;
            if fits {
                (least, most) = (least.min(at), most.max(at));
            }
            fits
        });
        let length = fitting.count();
        stops.extend(std::iter::repeat_n(((least + most - size) / 2).clamp(corners.start, corners.end), length));
    }
    stops
}

fn eased(values: &[i32]) -> Vec<i32> {
    let span = 2 * EASING + 1;
    let mean_around = |index: usize| {
        let near = (index..index + span).map(|at| i64::from(values[at.saturating_sub(EASING).min(values.len() - 1)]));
        (near.sum::<i64>() + EASING as i64).div_euclid(span as i64) as i32
    };
    (0..values.len()).map(mean_around).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAP: Topology = Topology::flat(1000, 160);

    fn follow(xs: impl Iterator<Item = i32>, map: Topology) -> Vec<(i32, i32)> {
        let focus: Vec<_> = xs.map(|x| Point::new(x, 80)).collect();
        let corners = path(&focus, (320, 160), map.bounds(), map);
        focus.iter().zip(corners).map(|(focus, corner)| (focus.x, corner.x)).collect()
    }

    #[test]
    fn a_walker_stays_in_view_and_the_camera_mostly_rests() {
        let track = follow(0..1000, MAP);
        assert!(track.iter().all(|&(x, left)| (left..left + 320).contains(&x) && (0..=680).contains(&left)));
        let steps: Vec<_> = track.windows(2).map(|pair| pair[1].1 - pair[0].1).collect();
        assert!(steps.iter().all(|step| (0..=24).contains(step)), "{steps:?}");
        assert!(steps.iter().filter(|&&step| step != 0).count() < 120);
    }

    #[test]
    fn pacing_to_and_fro_moves_nothing() {
        let track = follow((0..900).map(|frame: i32| 400 + (frame % 300 - 150).abs()), MAP);
        assert!(track.iter().all(|&(_, left)| left == 315));
    }

    #[test]
    fn the_camera_runs_on_past_a_wrapping_edge() {
        let track = follow(900..1600, Topology { wraps_x: true, ..MAP });
        assert!(track.iter().all(|&(x, left)| (left..left + 320).contains(&x)));
    }
}
