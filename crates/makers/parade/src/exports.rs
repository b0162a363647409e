//! What `assets/element/engine.js` calls. It has checked every value, and makes a new instance for each parade.

#![allow(unsafe_code, reason = "`no_mangle` is the only way to export a function, and these names clash with none")]

use std::cell::RefCell;
use std::mem;

use crate::{Animation, Canvas, Frame, Ground, Ink, March, Ramble, Role, Run};

#[derive(Default)]
struct State {
    cast: Vec<Animation>,
    canvas: Canvas,
    alpha: Vec<u8>,
    show: Option<Show>,
}

enum Show {
    March(March),
    Ramble(Ramble),
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
}

#[unsafe(no_mangle)]
extern "C" fn add_animation(role: i32, moves_down: bool, width: i32, height: i32, anchor_x: i32, anchor_y: i32) {
    let roles = [Role::Walker, Role::Faller, Role::Floater, Role::Climber];
    let role = roles.get(role as usize).copied().unwrap_or(Role::Other);
    let animation = Animation { role, moves_down, width, height, anchor: (anchor_x, anchor_y), frames: Vec::new() };
    STATE.with_borrow_mut(|state| state.cast.push(animation));
}

#[unsafe(no_mangle)]
extern "C" fn add_frame(step: i32) {
    STATE.with_borrow_mut(|state| {
        if let Some(animation) = state.cast.last_mut() {
            animation.frames.push(Frame { step, runs: Vec::new() });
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
        if let Some(frame) = state.cast.last_mut().and_then(|animation| animation.frames.last_mut()) {
            frame.runs.push(Run { ink, x, length, y });
        }
    });
}

#[unsafe(no_mangle)]
extern "C" fn resize(width: u16, height: u16) {
    STATE.with_borrow_mut(|state| {
        state.canvas = Canvas::new(width, height);
        if let Some(Show::March(march)) = &mut state.show {
            march.resize(state.canvas.size());
        }
    });
}

#[unsafe(no_mangle)]
extern "C" fn start_march(count: usize, smallest: u8, largest: u8, seed: u32) {
    STATE.with_borrow_mut(|state| {
        let march = March::new(mem::take(&mut state.cast), count, smallest..=largest, seed, state.canvas.size());
        state.show = Some(Show::March(march));
    });
}

#[unsafe(no_mangle)]
extern "C" fn start_ramble(count: usize, scale: u8, seed: u32) {
    STATE.with_borrow_mut(|state| {
        state.show = Some(Show::Ramble(Ramble::new(mem::take(&mut state.cast), count, scale, seed)));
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
        if let Some(Show::Ramble(ramble)) = &mut state.show {
            ramble.set_ground(Ground::new(width, &state.alpha));
        }
    });
}

#[unsafe(no_mangle)]
extern "C" fn count() -> usize {
    STATE.with_borrow(|state| match &state.show {
        Some(Show::March(march)) => march.count(),
        Some(Show::Ramble(ramble)) => ramble.count(),
        None => 0,
    })
}

#[unsafe(no_mangle)]
extern "C" fn tick() {
    STATE.with_borrow_mut(|state| match &mut state.show {
        Some(Show::March(march)) => march.tick(),
        Some(Show::Ramble(ramble)) => ramble.tick(),
        None => {}
    });
}

/// Returns the pixels. `left` and `top` say which part of the page a ramble shows.
#[unsafe(no_mangle)]
extern "C" fn draw(left: i32, top: i32) -> *const [u8; 4] {
    STATE.with_borrow_mut(|state| {
        match &mut state.show {
            Some(Show::March(march)) => march.draw(&mut state.canvas),
            Some(Show::Ramble(ramble)) => ramble.draw(&mut state.canvas, (left, top)),
            None => {}
        }
        state.canvas.pixels().as_ptr()
    })
}
