use std::collections::BTreeSet;

use lemmus_parade::publish::SpriteSet;
use lemmus_parade::{
    Animation, AnimationFrame, AnimationKind, Ink, InkRun, LoopingMarch, March, PageTerrain, PageWalk, PixelBuffer,
};

const WHITE: Ink = Ink::Fixed([255; 3]);

/// A solid block of 2 by 2 with a frame for each step, which stands on its left column.
fn block(kind: AnimationKind, ink: Ink, steps: &[i32]) -> Animation {
    let runs = vec![InkRun { ink, x: 0, length: 2, y: 0 }, InkRun { ink, x: 0, length: 2, y: 1 }];
    let frames = steps.iter().map(|&step| AnimationFrame { step, runs: runs.clone() }).collect();
    Animation { kind, moves_down: kind == AnimationKind::Faller, width: 2, height: 2, anchor: (0, 2), frames }
}

/// The x, y and colour of every pixel that is drawn.
fn drawn(canvas: &PixelBuffer) -> Vec<(i32, i32, [u8; 4])> {
    let width = canvas.size().0;
    let pixels = (0..).zip(canvas.pixels()).filter(|(_, pixel)| pixel[3] != 0);
    pixels.map(|(index, &pixel)| (index % width, index / width, pixel)).collect()
}

fn film(march: &mut March, (width, height): (u16, u16), ticks: usize) -> Vec<Vec<(i32, i32, [u8; 4])>> {
    let mut canvas = PixelBuffer::new(width, height);
    let next = |_| {
        march.tick();
        march.draw(&mut canvas);
        drawn(&canvas)
    };
    (0..ticks).map(next).collect()
}

#[test]
fn a_lemming_moves_by_its_steps_times_its_scale() {
    let mut march = March::new(vec![block(AnimationKind::Faller, WHITE, &[0, 0, 2])], 1, 3..=3, 1, (21, 4000));
    let frames = film(&mut march, (21, 4000), 7);
    let mut moves: Vec<_> =
        frames.array_windows().map(|[old, new]| (new[0].0 - old[0].0, new[0].1 - old[0].1)).collect();
    moves.sort();
    assert_eq!(moves, [(0, 0), (0, 0), (0, 0), (0, 0), (0, 6), (0, 6)]);
    assert!(frames.iter().all(|frame| frame.len() == 36));
}

#[test]
fn one_that_leaves_is_replaced_at_once_in_new_colours_but_for_its_skin() {
    for (ink, is_recoloured) in [(Ink::Hair, true), (Ink::Skin, false)] {
        let mut march = March::new(vec![block(AnimationKind::Other, ink, &[1])], 1, 1..=1, 2, (13, 5));
        let frames = film(&mut march, (13, 5), 150);
        assert_eq!(frames.iter().filter(|frame| frame.is_empty()).count(), 10);
        let colours: BTreeSet<_> = frames.iter().flatten().map(|pixel| pixel.2).collect();
        assert_eq!(colours.len(), if is_recoloured { 11 } else { 1 });
    }
}

#[test]
fn small_lemmings_are_dimmer_and_behind() {
    let animations = || vec![block(AnimationKind::Other, WHITE, &[1])];
    let brightnesses = |count| {
        let frame = film(&mut March::new(animations(), count, 1..=3, 3, (99, 61)), (99, 61), 1).remove(0);
        let inner = frame.iter().filter(|&&(x, ..)| (6..93).contains(&x));
        inner.map(|pixel| pixel.2[0]).collect::<BTreeSet<_>>()
    };
    assert_eq!(brightnesses(40), [128, 192, 255].into());
    assert_eq!(brightnesses(100_000), [255].into());
}

#[test]
fn a_reel_comes_back_to_its_first_picture_with_no_jump_and_as_many_in_sight() {
    // One that crosses in a third of the film, and one that needs two or three films.
    for (steps, ticks) in [(&[1][..], 200), (&[0, 1], 50)] {
        let mut canvas = PixelBuffer::new(60, 4000);
        let march = March::new(vec![block(AnimationKind::Other, WHITE, steps)], 12, 1..=1, 5, canvas.size());
        let mut looping = LoopingMarch::new(march, ticks);
        let next = |_| {
            looping.draw(&mut canvas);
            looping.tick();
            BTreeSet::from_iter(drawn(&canvas).into_iter().map(|(x, y, _)| (x, y)))
        };
        let frames: Vec<_> = (0..=ticks).map(next).collect();
        assert_eq!(frames.first(), frames.last());
        for [old, new] in frames.array_windows() {
            for (one, other) in [(old, new), (new, old)] {
                assert!(
                    one.iter().all(|&(x, y)| x == 0 || x == 59 || (x - 1..=x + 1).any(|x| other.contains(&(x, y))))
                );
            }
        }
        assert!((11..=15).contains(&(frames.iter().map(BTreeSet::len).sum::<usize>() / (4 * frames.len()))));
    }
}

#[test]
fn a_reel_does_not_loop_if_nobody_could_cross_in_time() {
    for (step, ticks, loops) in [(1, 20, true), (1, 3, false), (0, 20, false)] {
        let march = March::new(vec![block(AnimationKind::Other, WHITE, &[step])], 12, 1..=1, 5, (60, 60));
        assert_eq!(LoopingMarch::new(march, ticks).loops(), loops);
    }
}

/// Lemmings on a ground of 100 by 100, of which all is in view.
fn walk(count: usize, is_solid: impl Fn(usize, usize) -> bool) -> (PageWalk, PixelBuffer) {
    let animations = vec![block(AnimationKind::Walker, WHITE, &[1]), block(AnimationKind::Floater, Ink::Skin, &[1])];
    let mut walk = PageWalk::new(animations, count, 1, 4);
    walk.set_ground(ground(is_solid));
    (walk, PixelBuffer::new(100, 100))
}

fn ground(is_solid: impl Fn(usize, usize) -> bool) -> PageTerrain {
    PageTerrain::new(
        100,
        &(0..100 * 100).map(|pixel| 255 * u8::from(is_solid(pixel % 100, pixel / 100))).collect::<Vec<_>>(),
    )
}

/// The rows in which walkers are drawn over some ticks.
fn walkers_rows((walk, canvas): &mut (PageWalk, PixelBuffer), ticks: usize) -> BTreeSet<i32> {
    let next = |_| {
        walk.tick();
        walk.draw(canvas, (0, 0));
        drawn(canvas).into_iter().filter(|pixel| pixel.2 == [255; 4]).map(|pixel| pixel.1)
    };
    (0..ticks).flat_map(next).collect()
}

#[test]
fn a_ledge_is_never_empty_for_good() {
    let mut show = walk(5, |x, y| (20..80).contains(&x) && y == 50);
    walkers_rows(&mut show, 2000);
    assert_eq!(walkers_rows(&mut show, 200), [48, 49].into());
}

#[test]
fn narrow_slots_are_bridged_and_nobody_stays_in_a_pit() {
    let mut show = walk(9, |x, y| y == 30 && x % 10 > 3 || y < 30 && !(5..95).contains(&x) || y == 90);
    let first = walkers_rows(&mut show, 1);
    assert!(first.contains(&29) && first.is_subset(&walkers_rows(&mut show, 400)));

    let mut show = walk(1, |x, y| y == 30 || (20..30).contains(&y) && (x == 0 || x == 99) || y == 90 && x < 2);
    assert_eq!(walkers_rows(&mut show, 450), [28, 29].into());
    let (walk, canvas) = &mut show;
    let mut is_below_the_pit = |_| {
        walk.tick();
        walk.draw(canvas, (0, 0));
        drawn(canvas).iter().any(|pixel| pixel.1 > 40)
    };
    assert!((0..1100).any(&mut is_below_the_pit));
}

#[test]
fn those_buried_by_a_new_layout_get_out() {
    let mut show = walk(9, |_, y| y == 50);
    walkers_rows(&mut show, 1);
    show.0.set_ground(ground(|_, y| (20..60).contains(&y)));
    walkers_rows(&mut show, 100);
    assert_eq!(walkers_rows(&mut show, 100), [18, 19].into());
}

#[test]
fn a_ledge_under_another_is_walked_on_and_a_hollow_does_not_fill() {
    let is_hollow = |x, y| y == 20 && (40..52).contains(&x) || (8..20).contains(&y) && (x == 40 || x == 51);
    let (mut walk, mut canvas) = walk(40, |x, y| is_hollow(x, y) || (y == 50 || y == 80) && (20..80).contains(&x));
    let mut walkers_pixels = [0; 100];
    for _ in 0..4000 {
        walk.tick();
        walk.draw(&mut canvas, (0, 0));
        drawn(&canvas)
            .iter()
            .filter(|pixel| pixel.2 == [255; 4])
            .for_each(|&(_, y, _)| walkers_pixels[y as usize] += 1);
    }
    let [hollow, upper, lower] = [19, 49, 79].map(|row| walkers_pixels[row]);
    assert!(4 * lower > upper && 2 * hollow < upper, "{hollow} {upper} {lower}");
}

#[test]
fn our_creature_has_a_dark_edge_all_round() {
    for Animation { width, height, frames, .. } in SpriteSet::default().animations() {
        for AnimationFrame { runs, .. } in frames {
            let is_drawn = |x, y| runs.iter().any(|run| run.y == y && (run.x..run.x + run.length).contains(&x));
            assert!(runs.iter().all(|run| run.x + run.length <= width && run.y < height));
            for &InkRun { x, length, y, .. } in runs.iter().filter(|run| !matches!(run.ink, Ink::Fixed(_))) {
                assert!(is_drawn(x - 1, y) && is_drawn(x + length, y) && is_drawn(x, y - 1) && is_drawn(x, y + 1));
            }
        }
    }
}
