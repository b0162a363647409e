//! Being turned by a blocker, a force field or a splitter.

use lemmus_engine::{Direction, Observer, Point, ZoneKind};

use crate::action::Action;
use crate::fields::Field;
use crate::lemming::Lemming;
use crate::masks;
use crate::tool::Tool;
use crate::trigger_map::Trigger;
use crate::turn::{Turn, because};

pub fn has_push(turn: &mut Turn<impl Observer>, at: Point, direction: Direction) -> bool {
    let field = turn.world.fields.at(at, &mut turn.world.work);
    turn.triggers(at).contains(Trigger::force(direction)) || field.is_some_and(|it| it.push(at) == Some(direction))
}

/// Lets the push at the lemming's position act on it. One to the left wins over one to the right.
#[inline]
pub fn obey_push(turn: &mut Turn<impl Observer>) {
    let at = turn.lemming.position();
    let field = turn.world.fields.at(at, &mut turn.world.work);
    let forces = turn.world.triggers_at(at) & (Trigger::ForceLeft | Trigger::ForceRight);
    if field.is_none() && forces.is_empty() {
        return;
    }
    let by_blocker = field.filter(|&field| !spares_builder(turn, field)).and_then(|field| field.push(at));
    let pushes = |&direction: &Direction| forces.contains(Trigger::force(direction)) || by_blocker == Some(direction);
    let Some(direction) = [Direction::Left, Direction::Right].into_iter().find(pushes) else { return };
    turn.observer.trigger_probe(at, Some(ZoneKind::Push(direction)));
    if shove(turn, direction) {
        because!(turn, "was turned by a {}", if by_blocker == Some(direction) { "blocker" } else { "force field" });
        if let Some(field) = field.filter(|field| turn.lemming.is_zombie && field.owner != turn.lemming.id) {
            turn.world.infect(field.owner, turn.events);
        }
    }
}

/// A blocker that was made on the tip of a builder's last brick would otherwise send it back at once.
fn spares_builder(turn: &Turn<impl Observer>, field: Field) -> bool {
    let (builder, blocker) = (&turn.lemming, &turn.world.lemmings[field.owner.index()]);
    let ahead = if blocker.direction == builder.direction { 2 } else { 3 };
    builder.action == Action::Builder
        && blocker.x == builder.offset(ahead, 0).x
        && (-3..=1).contains(&(blocker.y - builder.y))
}

/// Lets the splitter at a point act, and says whether it turned the lemming.
pub fn obey_splitter(turn: &mut Turn<impl Observer>, at: Point) -> bool {
    let Some(splitter) = turn.world.gadgets.ready_at(Trigger::Splitter, at, &mut turn.world.work) else { return false };
    if turn.lemming.last_splitter.replace(splitter) == Some(splitter) {
        return false;
    }
    let direction = turn.world.gadgets.splitter_direction(splitter);
    because!(turn, "was sent {} by a splitter", direction.name());
    let state = turn.world.gadgets.state_mut(splitter);
    state.counter = 1 - state.counter;
    shove(turn, direction)
}

/// Says whether it turned.
fn shove(turn: &mut Turn<impl Observer>, direction: Direction) -> bool {
    let lemming = &mut turn.lemming;
    if lemming.direction == direction || matches!(lemming.action, Action::Hoister | Action::Dehoister) {
        return false;
    }
    lemming.turn();
    if matches!(lemming.action, Action::Climber | Action::Slider) {
        lemming.move_by(1, i32::from(!lemming.is_fresh));
        turn.change_to(Action::Walker);
    } else {
        mend_work(turn);
    }
    true
}

/// Gives a worker that has just been turned the ground that it needs to go on the other way.
pub fn mend_work(turn: &mut Turn<impl Observer>) {
    let Lemming { action, pose, direction, .. } = turn.lemming;
    match (action, pose) {
        (Action::Builder, 9..) => turn.build(&masks::BUILDER_BRICK, 0),
        (Action::Platformer, 9..) => turn.build(&masks::PLATFORMER_BRICK, 0),
        (Action::Miner, 2) => turn.cut(Tool::Miner, &masks::MINER[1]),
        (Action::Miner, 3..=14) => {
            turn.cut_at(Tool::Miner, masks::MINER[1].facing(direction), turn.lemming.offset(-2, -1))
        }
        _ => {}
    }
}
