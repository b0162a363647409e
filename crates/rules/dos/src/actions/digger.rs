//! A digger takes out the row under its feet every eight frames.

use lemmus_engine::{Change, Observer, Point};

use super::triggers::Triggers;
use crate::trigger_map::Cell;
use crate::turn::{Turn, because};
use crate::{Action, masks};

pub fn update(turn: &mut Turn<impl Observer>) -> Triggers {
    if turn.lemming.age == 1 {
        dig_row(turn, -2);
        dig_row(turn, -1);
    }
    if turn.lemming.age % 8 != 1 {
        return Triggers::Skip;
    }

    turn.lemming.y += 1;
    if turn.falls_off_bottom() {
        return Triggers::Skip;
    }
    let row = row_at(turn, -1);
    let had_something_to_dig = (-4..=4).any(|across| turn.is_solid(row.offset(across, 0)));
    dig_row(turn, -1);
    if !had_something_to_dig {
        because!(turn, "found all nine pixels of its row empty, so began to fall");
        turn.change_to(Action::Faller);
    } else if turn.cell(turn.lemming.position()) == Cell::STEEL {
        because!(turn, "dug down to steel, so stopped");
        turn.strike(Cell::STEEL);
        turn.change_to(Action::Walker);
    } else {
        because!(turn, "dug out a row and moved down 1");
    }
    Triggers::Test
}

/// A row above the top of the level stands for row 0.
fn row_at(turn: &Turn<impl Observer>, down: i32) -> Point {
    Point::new(turn.lemming.x, (turn.lemming.y + down).max(0))
}

fn dig_row(turn: &mut Turn<impl Observer>, down: i32) {
    turn.edit(&masks::DUG_ROW, row_at(turn, down), Change::Removed);
}
