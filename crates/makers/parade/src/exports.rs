//! What `assets/element/engine.js` calls. It has checked every value, and makes a new instance for each parade.

#![allow(unsafe_code, reason = "`no_mangle` is the only way to export a function, and these names clash with none")]

use std::cell::RefCell;
use std::mem;

use crate::{Animation, AnimationFrame, AnimationKind, Ink, InkRun, March, PageTerrain, PageWalk, PixelBuffer};

#[derive(Default)]
struct State {
    animations: Vec<Animation>,
    canvas: PixelBuffer,
    alpha: Vec<u8>,
    show: Option<Movement>,
}

enum Movement {
    March(March),
    PageWalk(PageWalk),
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
}

#[unsafe(no_mangle)]
extern "C" fn add_animation(kind: i32, moves_down: bool, width: i32, height: i32, anchor_x: i32, anchor_y: i32) {
    let kinds = [AnimationKind::Walker, AnimationKind::Faller, AnimationKind::Floater, AnimationKind::Climber];
    let kind = kinds.get(kind as usize).copied().unwrap_or(AnimationKind::Other);
    let animation = Animation { kind, moves_down, width, height, anchor: (anchor_x, anchor_y), frames: Vec::new() };
    STATE.with_borrow_mut(|state| state.animations.push(animation));
}

#[unsafe(no_mangle)]
extern "C" fn add_frame(step: i32) {
    STATE.with_borrow_mut(|state| {
        if let Some(animation) = state.animations.last_mut() {
            animation.frames.push(AnimationFrame { step, runs: Vec::new() });
        }
    });
}

/// `colour` is `0xRRGGBB`, and counts when `part` is none of an outfit's.
#[unsafe(no_mangle)]
extern "C" fn add_run(part: i32, colour: u32, x: i32, length: i32, y: i32) {
    let [_, fixed @ ..] = colour.to_be_bytes();
    let parts = [Ink::Skin, Ink::Hair, Ink::Clothes, Ink::Umbrella, Ink::Dirt];
    let ink = parts.get(part as usize).copied().unwrap_or(Ink::Fixed(fixed));
    STATE.with_borrow_mut(|state| {
        if let Some(frame) = state.animations.last_mut().and_then(|animation| animation.frames.last_mut()) {
            frame.runs.push(InkRun { ink, x, length, y });
        }
    });
}

#[unsafe(no_mangle)]
extern "C" fn resize(width: u16, height: u16) {
    STATE.with_borrow_mut(|state| {
        state.canvas = PixelBuffer::new(width, height);
        if let Some(Movement::March(march)) = &mut state.show {
            march.resize(state.canvas.size());
        }
    });
}

#[unsafe(no_mangle)]
extern "C" fn start_march(count: usize, smallest: u8, largest: u8, seed: u32) {
    STATE.with_borrow_mut(|state| {
        let march = March::new(mem::take(&mut state.animations), count, smallest..=largest, seed, state.canvas.size());
        state.show = Some(Movement::March(march));
    });
}

#[unsafe(no_mangle)]
extern "C" fn start_page_walk(count: usize, scale: u8, seed: u32) {
    STATE.with_borrow_mut(|state| {
        state.show = Some(Movement::PageWalk(PageWalk::new(mem::take(&mut state.animations), count, scale, seed)));
    });
}

/// Makes room for the alpha of each pixel of the ground, to be filled before `set_ground`.
#[unsafe(no_mangle)]
extern "C" fn ground_alpha(length: usize) -> *mut u8 {
    STATE.with_borrow_mut(|state| {
        state.alpha.resize(length, 0);
        state.alpha.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn set_ground(width: u16) {
    STATE.with_borrow_mut(|state| {
        if let Some(Movement::PageWalk(walk)) = &mut state.show {
            walk.set_ground(PageTerrain::new(width, &state.alpha));
        }
    });
}

#[unsafe(no_mangle)]
extern "C" fn count() -> usize {
    STATE.with_borrow(|state| match &state.show {
        Some(Movement::March(march)) => march.count(),
        Some(Movement::PageWalk(walk)) => walk.count(),
        None => 0,
    })
}

#[unsafe(no_mangle)]
extern "C" fn tick() {
    STATE.with_borrow_mut(|state| match &mut state.show {
        Some(Movement::March(march)) => march.tick(),
        Some(Movement::PageWalk(walk)) => walk.tick(),
        None => {}
    });
}

/// Returns the pixels. `left` and `top` say which part of the page is in view.
#[unsafe(no_mangle)]
extern "C" fn draw(left: i32, top: i32) -> *const [u8; 4] {
    STATE.with_borrow_mut(|state| {
        match &mut state.show {
            Some(Movement::March(march)) => march.draw(&mut state.canvas),
            Some(Movement::PageWalk(walk)) => walk.draw(&mut state.canvas, (left, top)),
            None => {}
        }
        state.canvas.pixels().as_ptr()
    })
}
