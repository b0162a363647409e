//! The pointer and the keys on the canvas.

use lemmus_editor::{
    CanvasCommand, CanvasPointer, CanvasTool, Checks, Design, EditedLevel, EditorCanvas, Item, corner_on_screen,
};
use lemmus_engine::{Point, Rect};
use lemmus_library::document::{Shape, Stack, TileRole};

use crate::format;

struct Desk {
    canvas: EditorCanvas,
    edited: EditedLevel,
    /// Its place is not used.
    keys: CanvasPointer,
}

impl Desk {
    fn new() -> Self {
        let edited = EditedLevel::new(Design::blank(&format()));
        let mut canvas = EditorCanvas::new(edited.level());
        canvas.place([[0.0, 50.0], [976.0, 640.0]], 1.0, &edited);
        Self { canvas, edited, keys: CanvasPointer::default() }
    }

    fn perform(&mut self, command: CanvasCommand) {
        self.canvas.perform(command, &mut self.edited).unwrap();
    }

    /// Presses at the first place and goes through the others, without letting go.
    fn hold(&mut self, places: &[(i32, i32)]) -> CanvasPointer {
        let (checks, mut pointer) = (Checks::new(self.edited.design()), self.keys);
        for &(x, y) in places {
            pointer.at = corner_on_screen(&self.canvas.camera, Point::new(x, y));
            self.canvas.press(pointer, &mut self.edited, checks.start());
            self.canvas.drag(pointer, &mut self.edited, checks.start()).unwrap();
        }
        pointer
    }

    fn drag(&mut self, places: &[(i32, i32)]) {
        let (checks, pointer) = (Checks::new(self.edited.design()), self.hold(places));
        self.canvas.release(pointer, &mut self.edited, checks.start()).unwrap();
        self.edited.finish_step();
    }

    fn draw(&mut self, tool: CanvasTool, places: &[(i32, i32)]) {
        self.perform(CanvasCommand::Tool(tool));
        self.drag(places);
    }

    fn areas(&self) -> Vec<Rect> {
        self.edited.level().terrain.iter().map(|piece| piece.shape.bounds()).collect()
    }
}

#[test]
fn a_box_snaps_to_the_grid_and_each_drag_is_one_step_of_undo() {
    let mut desk = Desk::new();
    desk.draw(CanvasTool::Rectangle, &[(21, 39), (50, 50), (101, 81)]);
    desk.drag(&[(60, 60), (70, 60), (77, 61)]);
    assert_eq!(desk.areas(), [Rect::new(36, 40, 80, 40)]);
    desk.drag(&[(118, 82), (138, 102)]);
    assert_eq!(desk.areas(), [Rect::new(36, 40, 100, 60)]);
    desk.perform(CanvasCommand::Undo);
    desk.perform(CanvasCommand::Undo);
    assert_eq!(desk.areas(), [Rect::new(20, 40, 80, 40)]);
}

#[test]
fn an_exit_settles_on_the_floor_unless_the_pointer_is_free() {
    for (is_free, place) in [(false, Point::new(200, 120)), (true, Point::new(201, 113))] {
        let mut desk = Desk::new();
        desk.draw(CanvasTool::Rectangle, &[(0, 120), (320, 160)]);
        desk.keys.is_free = is_free;
        let tiles = format().documents.tiles(desk.edited.level(), "");
        desk.perform(CanvasCommand::Take(tiles.into_iter().find(|entry| entry.role == TileRole::Exit).unwrap()));
        desk.drag(&[(201, 113)]);
        assert_eq!(desk.edited.level()[Stack::Gadgets][0].at, place);
    }
}

#[test]
fn a_polygon_is_clicked_out_and_undo_takes_back_one_point() {
    let mut desk = Desk::new();
    desk.draw(CanvasTool::Polygon, &[(40, 120)]);
    desk.drag(&[(8, 8)]);
    desk.perform(CanvasCommand::Undo);
    for place in [(120, 40), (200, 120), (40, 120)] {
        desk.drag(&[place]);
    }
    let corners = [(40, 120), (120, 40), (200, 120)].map(|(x, y)| Point::new(x, y));
    assert_eq!(desk.edited.level().terrain[0].shape, Shape::Polygon(corners.into()));
}

#[test]
fn a_lasso_selects_what_is_inside_and_another_click_reaches_beneath() {
    let mut desk = Desk::new();
    for corners in [[(40, 40), (100, 100)], [(60, 60), (120, 120)], [(200, 40), (260, 100)]] {
        desk.draw(CanvasTool::Rectangle, &corners);
    }
    desk.drag(&[(10, 10), (210, 130)]);
    assert_eq!(desk.edited.selection(), [Item::Piece(0), Item::Piece(1)]);
    for reached in [1, 0, 1] {
        desk.drag(&[(80, 80)]);
        assert_eq!(desk.edited.selection(), [Item::Piece(reached)]);
    }
}

#[test]
fn backing_out_of_a_drag_takes_it_back() {
    let mut desk = Desk::new();
    desk.draw(CanvasTool::Rectangle, &[(20, 40), (100, 80)]);
    desk.keys.copies = true;
    desk.hold(&[(60, 60), (160, 60)]);
    assert_eq!(desk.areas(), [Rect::new(20, 40, 80, 40), Rect::new(120, 40, 80, 40)]);
    desk.perform(CanvasCommand::BackOut);
    assert_eq!(desk.areas(), [Rect::new(20, 40, 80, 40)]);
}
