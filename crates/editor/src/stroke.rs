//! Turning a line that was drawn by hand into a few points.

use lemmus_engine::Point;
use lemmus_library::document::limits::POINTS;

/// Keeps the points that matter, so that none strays from the result by much more than `tolerance` pixels.
pub fn straightened(stroke: &[Point], tolerance: f32) -> Vec<Point> {
    let mut kept = Vec::from_iter(stroke.first().copied());
    keep_bends(stroke, tolerance, &mut kept);
    kept.dedup();
    if kept.len() > POINTS { straightened(stroke, 1.0 + 1.5 * tolerance) } else { kept }
}

/// The method of Ramer, Douglas and Peucker. Adds all that is kept after the first point.
fn keep_bends(stroke: &[Point], tolerance: f32, kept: &mut Vec<Point>) {
    let [first, between @ .., last] = stroke else { return };
    let vector = |to: &Point| ((to.x - first.x) as f32, (to.y - first.y) as f32);
    let (dx, dy) = vector(last);
    let distance = |at: &Point| {
        let (x, y) = vector(at);
        let part = ((x * dx + y * dy) / (dx * dx + dy * dy).max(1.0)).clamp(0.0, 1.0);
        (x - part * dx).hypot(y - part * dy)
    };
    match between.iter().map(distance).zip(1..).max_by(|one, other| one.0.total_cmp(&other.0)) {
        Some((distance, bend)) if distance > tolerance => {
            keep_bends(&stroke[..=bend], tolerance, kept);
            keep_bends(&stroke[bend..], tolerance, kept);
        }
        _ => kept.push(*last),
    }
}
