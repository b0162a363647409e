use lemmus_engine::{Direction, Rect};
use lemmus_lix_rules::{Effect, Fling, Gadget};

use super::{layout, png, tiles};
use crate::Layout;

/// Cells of 2 by 1: three idle ones, and two for the action.
const GRID: &str = "++++++++++ +aa+bb+cc+ ++++++++++ +dd+ee++++ ++++++++++";

fn place(name: &str, flags: &str, drawing: &str, definition: &str) -> Layout {
    let (picture, text) = (format!("{name}.png"), format!("{name}.txt"));
    let tiles = tiles(&[(&picture, png(drawing)), (&text, definition.into())]);
    layout(&format!(":{name}: 100 200 {flags}"), &tiles).unwrap()
}

fn gadget(name: &str, flags: &str, drawing: &str, definition: &str) -> Gadget {
    place(name, flags, drawing, definition).setup().gadgets[0]
}

#[test]
fn each_kind_has_its_usual_area() {
    let block = format!("{} ", "#".repeat(30)).repeat(50);
    for (name, effect, area) in [
        ("a.H", Effect::Hatch(Direction::Left), Rect::new(15, 26, 0, 0)),
        ("a.G", Effect::Goal, Rect::new(9, 42, 12, 12)),
        ("a.T", Effect::Trap { busy: 0 }, Rect::new(13, 37, 4, 6)),
        ("a.W", Effect::Water, Rect::new(0, 20, 30, 30)),
        ("a.F", Effect::Fire, Rect::new(0, 0, 30, 62)),
    ] {
        assert_eq!(gadget(name, "r", &block, ""), Gadget { effect, area: area.offset(100, 200) });
    }
}

#[test]
fn a_definition_moves_the_area_and_makes_flingers() {
    let steam = "#TRIGGER_AREA_POSITION_ABSOLUTE_X 5\r\n#TRIGGER_AREA_POSITION_FROM_BOTTOM_Y 11\r\n\
                 #TRIGGER_AREA_SIZE_Y 8 remark\r\n#FLING_SPEED_Y -7\r\n";
    let fling = Fling { x: 0, y: -7, fixed_direction: false };
    let expected = Gadget { effect: Effect::Steam(fling), area: Rect::new(105, 206, 4, 8) };
    assert_eq!(gadget("a.T", "", GRID, steam), expected);
    let catapult = format!("{steam}#FLING_NONPERMANENT");
    assert_eq!(gadget("a.T", "", GRID, &catapult).effect, Effect::Catapult { fling, busy: 2 });
}

#[test]
fn a_trap_plays_its_second_row_and_then_starts_its_first_afresh() {
    let layout = place("a.T", "", GRID, "");
    let cell = |frame| layout.gadgets()[0].tile.cell_in(frame, (frame >= 71).then_some(71));
    let corners = [70, 71, 72, 73, 74].map(|frame| (cell(frame).x, cell(frame).y));
    assert_eq!(corners, [(4, 1), (1, 3), (4, 3), (1, 1), (4, 1)]);
}

#[test]
fn a_hatch_opens_once() {
    let layout = place("a.H", "", GRID, "");
    let cell = |frame| layout.gadgets()[0].tile.cell_in(frame, None);
    assert_eq!([45, 55, 999].map(cell), [Rect::new(1, 1, 2, 1), Rect::new(4, 1, 2, 1), Rect::new(4, 3, 2, 1)]);
}
