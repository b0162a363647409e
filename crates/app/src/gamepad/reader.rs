//! From a gamepad's states to presses, and what they mean.

use std::time::Duration;

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Context, Event, FocusDirection, Key, Modifiers, Ui, Vec2, vec2};
use enumset::EnumSet;

use super::input::PadInput;
use super::layout::{self, SHIFT};
use crate::bindings::KeyAction;
use crate::last_input::{self, InputKind};
use crate::platform::{PadButton, PadState};
use crate::theme::panel_focus;

/// A stick at rest may lean this far.
const DEAD_ZONE: f32 = 0.2;
/// In menus, the left stick is a direction from when it leans this far until it is back in the dead zone.
const FIRM_LEAN: f32 = 0.6;
const REPEAT_DELAY: f64 = 0.4;
const REPEAT_INTERVAL: f64 = 0.09;
/// Of a list, in points a second.
const SCROLL_SPEED: f32 = 900.0;

#[derive(Default)]
pub struct PadReader {
    state: PadState,
    /// The direction that the left stick stands for.
    lean: Option<PadButton>,
    held: Vec<HeldButton>,
}

/// A button keeps the meaning that it had when it went down.
struct HeldButton {
    button: PadButton,
    meaning: Meaning,
    repeats_at: Option<f64>,
}

#[derive(Clone, Copy)]
enum Meaning {
    Action(KeyAction),
    Key(Key),
    Focus(FocusDirection),
    /// Onto the buttons round the level, or off them.
    Panel,
}

impl PadReader {
    /// To be called in every frame, before the screen is shown. `is_play` says whether that takes actions.
    pub fn follow(&mut self, ui: &Ui, states: Vec<PadState>, is_play: bool) {
        let context = ui.ctx();
        let has_dialog = context.memory(|memory| memory.top_modal_layer().is_some());
        let is_in_menu = !is_play || has_dialog || panel_focus::is_on(context) || context.text_edit_focused();
        let mut meanings: Vec<_> = states.into_iter().flat_map(|it| self.take_in(context, it, is_in_menu)).collect();
        meanings.extend(self.repeats(context));

        let mut input = PadInput { held: self.held_actions(), ..PadInput::default() };
        for meaning in meanings {
            match meaning {
                Meaning::Action(action) => input.pressed.push(action),
                Meaning::Key(key) => press(context, key),
                Meaning::Focus(direction) if is_in_menu => move_focus(context, direction),
                Meaning::Focus(_) => {}
                Meaning::Panel if panel_focus::is_on(context) => panel_focus::step_off(context),
                Meaning::Panel => move_focus(context, FocusDirection::Next),
            }
        }
        let [aim, scroll] = [self.state.left_stick, self.state.right_stick].map(past_dead_zone);
        if !is_in_menu {
            (input.aim, input.scroll) = (aim, scroll);
        } else if scroll.y != 0.0 {
            let points = scroll.y * SCROLL_SPEED * context.input(|input| input.stable_dt.min(0.1));
            ui.scroll_with_delta_animation(vec2(0.0, -points), ScrollAnimation::none());
            context.request_repaint();
        }
        input.publish(context);
    }

    /// Returns the meanings of the buttons that have gone down.
    fn take_in(&mut self, context: &Context, state: PadState, is_in_menu: bool) -> Vec<Meaning> {
        let lean = lean_of(state.left_stick, self.lean);
        let mut pressed = state.buttons - self.state.buttons;
        pressed.extend(lean.filter(|_| is_in_menu && lean != self.lean));
        (self.state, self.lean) = (state, lean);
        let down = state.buttons | EnumSet::from_iter(lean.filter(|_| is_in_menu));
        self.held.retain(|held| down.contains(held.button) && !pressed.contains(held.button));
        if !pressed.is_empty() || [state.left_stick, state.right_stick].map(past_dead_zone) != [Vec2::ZERO; 2] {
            last_input::note(context, InputKind::Gamepad);
        }

        let mut meanings = Vec::new();
        for button in pressed {
            let Some(meaning) = meaning_of(button, state.buttons.contains(SHIFT), is_in_menu) else { continue };
            let repeats = match meaning {
                Meaning::Action(action) => action.repeats(),
                Meaning::Focus(_) => true,
                Meaning::Key(_) | Meaning::Panel => false,
            };
            self.held.push(HeldButton { button, meaning, repeats_at: repeats.then(|| context.time() + REPEAT_DELAY) });
            meanings.push(meaning);
        }
        meanings
    }

    fn repeats(&mut self, context: &Context) -> Vec<Meaning> {
        let (now, mut meanings) = (context.time(), Vec::new());
        for HeldButton { meaning, repeats_at, .. } in &mut self.held {
            let Some(due) = repeats_at else { continue };
            if now >= *due {
                *due = now + REPEAT_INTERVAL;
                meanings.push(*meaning);
            }
            context.request_repaint_after(Duration::from_secs_f64(*due - now));
        }
        meanings
    }

    fn held_actions(&self) -> Vec<KeyAction> {
        let action = |held: &HeldButton| if let Meaning::Action(action) = held.meaning { Some(action) } else { None };
        self.held.iter().filter_map(action).collect()
    }
}

/// A button that menus have no use for keeps its action there, so that one can rewind out of a lost game.
fn meaning_of(button: PadButton, is_shifted: bool, is_in_menu: bool) -> Option<Meaning> {
    Some(match button {
        PadButton::Select => Meaning::Panel,
        _ if !is_in_menu => Meaning::Action(layout::action_of(button, is_shifted)?),
        PadButton::A => Meaning::Key(Key::Enter),
        PadButton::B => Meaning::Key(Key::Escape),
        PadButton::Up => Meaning::Focus(FocusDirection::Up),
        PadButton::Down => Meaning::Focus(FocusDirection::Down),
        PadButton::Left => Meaning::Focus(FocusDirection::Left),
        PadButton::Right => Meaning::Focus(FocusDirection::Right),
        PadButton::LeftBumper => Meaning::Focus(FocusDirection::Previous),
        PadButton::RightBumper => Meaning::Focus(FocusDirection::Next),
        _ => Meaning::Action(layout::action_of(button, is_shifted)?),
    })
}

/// It grows slowly at first, for fine aim.
fn past_dead_zone(stick: Vec2) -> Vec2 {
    let share = ((stick.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
    if share > 0.0 { stick.normalized() * share * share } else { Vec2::ZERO }
}

fn lean_of(stick: Vec2, before: Option<PadButton>) -> Option<PadButton> {
    let ways = [
        (PadButton::Up, -stick.y),
        (PadButton::Down, stick.y),
        (PadButton::Left, -stick.x),
        (PadButton::Right, stick.x),
    ];
    let goes_on = ways.iter().any(|&(way, lean)| Some(way) == before && lean > DEAD_ZONE);
    let (furthest, lean) = ways.into_iter().max_by(|one, other| one.1.total_cmp(&other.1))?;
    if goes_on { before } else { (lean > FIRM_LEAN).then_some(furthest) }
}

fn press(context: &Context, key: Key) {
    let event = Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE };
    context.input_mut(|input| input.events.push(event));
    context.request_repaint();
}

/// With nothing focused, any direction finds the first control.
fn move_focus(context: &Context, direction: FocusDirection) {
    panel_focus::step_on(context);
    context.memory_mut(|memory| memory.move_focus(memory.focused().map_or(FocusDirection::Next, |_| direction)));
    context.request_repaint();
}
