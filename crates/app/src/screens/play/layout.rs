//! Where each part of the play screen goes, on a monitor and on a phone held either way.

use eframe::egui::Rect;

pub const SPACING: f32 = 4.0;
pub const TRANSPORT_BUTTONS: usize = 7;
pub const AID_BUTTONS: usize = 6;
pub const REPLAY_BUTTONS: usize = 3;
/// A screen narrower than this stacks the panels, unless that would leave no room for the level.
const NARROW: f32 = 620.0;
const SIDE_WIDTH: f32 = 340.0;
/// Over a lower field than this, a hint's panel could hide the lemming that it speaks of.
const LOWEST_FIELD_UNDER_HINT: f32 = 300.0;

/// What the screen has to make room for.
#[derive(Clone, Copy)]
pub struct LayoutNeeds {
    pub has_side: bool,
    pub has_hint: bool,
    pub is_lesson: bool,
    /// A match has no buttons for time or the replay.
    pub is_match: bool,
    pub scoreboard_height: f32,
}

pub struct PlayLayout {
    pub top_bar: Rect,
    pub bottom_bar: Rect,
    pub scoreboard: Rect,
    pub field: Rect,
    pub side: Option<Rect>,
    /// A hint takes the side panel's place if it cannot float over the field.
    pub hint: Option<Rect>,
    pub menu: Rect,
    pub status: Rect,
    pub aids: Rect,
    pub transport: Rect,
    pub timeline: Rect,
    pub replay_buttons: Rect,
    pub skills: Rect,
    pub skill_rows: usize,
    pub minimap: Rect,
}

/// What is left of an area as strips are cut from its sides.
struct FreeArea(Rect);

impl FreeArea {
    fn inside(bar: Rect) -> Self {
        Self(bar.shrink(SPACING).with_min_y(bar.top() + 1.5 * SPACING))
    }

    fn left(&mut self, width: f32) -> Rect {
        let strip = self.0.with_max_x(self.0.left() + width.round());
        self.0.min.x = strip.right() + SPACING;
        strip
    }

    fn right(&mut self, width: f32) -> Rect {
        let strip = self.0.with_min_x(self.0.right() - width.round());
        self.0.max.x = strip.left() - SPACING;
        strip
    }

    fn top(&mut self, height: f32) -> Self {
        let strip = self.0.with_max_y(self.0.top() + height);
        self.0.min.y = strip.bottom() + SPACING;
        Self(strip)
    }

    /// A row of what a match does without, and so has no room for.
    fn time_row(&mut self, height: f32, is_match: bool) -> Self {
        if is_match { Self(self.0) } else { self.top(height) }
    }
}

impl PlayLayout {
    pub fn new(screen: Rect, needs: LayoutNeeds) -> Self {
        let is_upright = screen.width() < NARROW && screen.width() < 1.5 * screen.height();
        let mut layout = if is_upright { Self::upright(screen, needs) } else { Self::sideways(screen, needs) };
        (layout.scoreboard, layout.field) =
            layout.field.split_top_bottom_at_y(layout.field.top() + needs.scoreboard_height);
        if needs.is_match {
            (layout.transport, layout.timeline, layout.replay_buttons) = (Rect::NOTHING, Rect::NOTHING, Rect::NOTHING);
        }
        if needs.is_lesson {
            layout.make_room_for_lesson();
        }
        let whole = layout.field;
        let (smaller, side) = if is_upright {
            whole.split_top_bottom_at_y(whole.center().y.round())
        } else {
            whole.split_left_right_at_x(whole.right() - SIDE_WIDTH.min(0.6 * whole.width()))
        };
        if needs.has_side {
            (layout.field, layout.side) = (smaller, Some(side));
        }
        if needs.has_hint && layout.field.height() < LOWEST_FIELD_UNDER_HINT {
            (layout.field, layout.side, layout.hint) = (smaller, None, Some(side));
        }
        layout
    }

    /// A lesson has no aim and no replay. Its words go where the skills were, and its buttons where the minimap was.
    fn make_room_for_lesson(&mut self) {
        if self.minimap.y_range() == self.aids.y_range() {
            self.minimap = self.minimap.union(self.aids);
        }
        self.timeline = self.timeline.union(self.replay_buttons);
        (self.aids, self.replay_buttons) = (Rect::NOTHING, Rect::NOTHING);
    }

    fn sideways(screen: Rect, LayoutNeeds { is_lesson, is_match, .. }: LayoutNeeds) -> Self {
        let is_roomy = screen.height() >= 560.0 && screen.width() >= 1000.0;
        let (row, skill_row) = if is_roomy { (44.0, 100.0) } else { (38.0, 52.0) };
        let (top_bar, field, bottom_bar) = bars(screen, row, skill_row + if is_match { 0.0 } else { row + SPACING });
        let is_tiny = screen.width() < NARROW;
        let button = if is_tiny { 38.0 } else { (screen.width() / 20.0).clamp(40.0, 56.0) };

        let (mut top, mut bottom) = (FreeArea::inside(top_bar), FreeArea::inside(bottom_bar));
        let mut time = bottom.time_row(row, is_match);
        let aids = top.right(button * AID_BUTTONS as f32);
        let minimap = if is_roomy {
            bottom.right(screen.width() * 0.21)
        } else if screen.width() >= 800.0 && !is_lesson {
            // This leaves the top bar room for the title.
            bottom.right(screen.width() * 0.16)
        } else if is_tiny && !is_lesson {
            bottom.right(screen.width() * 0.12)
        } else {
            top.right(screen.width() * 0.16)
        };
        Self {
            top_bar,
            bottom_bar,
            scoreboard: Rect::NOTHING,
            field,
            side: None,
            hint: None,
            menu: top.left(button),
            status: top.0,
            aids,
            transport: time.left(button * TRANSPORT_BUTTONS as f32),
            replay_buttons: time.right(button * REPLAY_BUTTONS as f32),
            timeline: time.0,
            skills: bottom.0,
            skill_rows: 1,
            minimap,
        }
    }

    fn upright(screen: Rect, LayoutNeeds { is_match, .. }: LayoutNeeds) -> Self {
        let (row, skill_row) = (44.0, if screen.height() >= 700.0 { 66.0 } else { 52.0 });
        let rows = if is_match { 1.0 } else { 3.0 };
        let (top_bar, field, bottom_bar) = bars(screen, row, rows * (row + SPACING) + 2.0 * skill_row + SPACING);
        let (mut top, mut bottom) = (FreeArea::inside(top_bar), FreeArea::inside(bottom_bar));
        let (mut view, mut time) = (bottom.top(row), bottom.time_row(row, is_match));
        let button = view.0.width() / 8.0;
        Self {
            top_bar,
            bottom_bar,
            scoreboard: Rect::NOTHING,
            field,
            side: None,
            hint: None,
            menu: top.left(button),
            status: top.0,
            aids: view.right(button * AID_BUTTONS as f32 - SPACING),
            minimap: view.0,
            replay_buttons: time.right(button * REPLAY_BUTTONS as f32 - SPACING / 2.0),
            timeline: time.0,
            transport: bottom.time_row(row, is_match).0,
            skills: bottom.0,
            skill_rows: 2,
        }
    }
}

/// The top bar, the field and the bottom bar, given the heights of what the bars hold.
fn bars(screen: Rect, top: f32, bottom: f32) -> (Rect, Rect, Rect) {
    let (top_bar, rest) = screen.split_top_bottom_at_y(screen.top() + top + 2.5 * SPACING);
    let (field, bottom_bar) =
        rest.split_top_bottom_at_y((rest.bottom() - bottom - 2.5 * SPACING).max(rest.top() + 1.0));
    (top_bar, field, bottom_bar)
}
