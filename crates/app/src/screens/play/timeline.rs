//! A bar that shows the game from its start, with assignments above and departures below. Dragging it winds the game.

use eframe::egui::{Align2, Mesh, Rangef, Rect, Role, Sense, Ui, WidgetInfo, lerp, pos2, remap_clamp, vec2};
use lemmus_engine::{Fate, Frame};
use lemmus_play::{Intent, Playthrough, Session, entries};
use lemmus_words::say;

use crate::theme::{self, EDGE, FAINT, GOLD, GREEN, RAISED, RED, SKY, SMALL, TEXT, widgets};
use crate::words::clock;

/// The bar grows by this many seconds at a time.
const GROWTH: u32 = 30;

#[derive(Default)]
pub struct TimelineBar {
    /// The frame at the right end, held still during a drag.
    held_end: Option<Frame>,
}

impl TimelineBar {
    pub fn is_dragged(&self) -> bool {
        self.held_end.is_some()
    }

    pub fn show(&mut self, ui: &Ui, area: Rect, playthrough: &Playthrough) -> Option<Intent> {
        let (session, may_wind) = (playthrough.session(), playthrough.has_aids());
        theme::paint_well(ui.painter(), area);
        let (track, counter) = area.shrink2(vec2(10.0, 5.0)).split_left_right_at_x(area.right() - 52.0);
        let end = self.held_end.unwrap_or_else(|| last_frame(session));
        let frames = Rangef::new(session.timeline().start().frame() as f32, end as f32);
        let frame_at = |x: f32| lerp(frames, remap_clamp(x, track.x_range(), 0.0..=1.0)).round() as Frame;

        let sense = if may_wind { Sense::CLICK | Sense::DRAG } else { Sense::hover() };
        let response = ui.interact(area.with_max_x(counter.left() + 4.0), ui.scope_id().with("timeline"), sense);
        response.widget_info(|| WidgetInfo::labeled(Role::Slider, may_wind, say!("play-timeline")));
        self.held_end = (may_wind && response.is_pointer_button_down_on()).then_some(end);

        paint_track(ui, track, frames, session);
        ui.painter().text(counter.right_center(), Align2::RIGHT_CENTER, session.frame(), SMALL, FAINT);
        if let Some(at) = response.hover_pos().filter(|_| may_wind) {
            let frame = frame_at(at.x);
            let label = say!("play-timeline-moment", time = clock(session.time_at(frame)), frame = frame);
            widgets::paint_tag(ui.painter(), pos2(at.x, area.top() - 8.0), Align2::CENTER_BOTTOM, &label, TEXT);
        }
        let wanted = frame_at(response.interact_pointer_pos().filter(|_| may_wind)?.x);
        (wanted != session.frame() || !session.is_paused()).then_some(Intent::GoTo(wanted))
    }
}

fn last_frame(session: &Session) -> Frame {
    let furthest = session.timeline().furthest();
    let known = furthest.frame().max(session.replay().last_frame().unwrap_or(0));
    let first = session.timeline().start().frame();
    let rounded = first + (known.saturating_sub(first) + 1).next_multiple_of(session.frames_in(GROWTH));
    if furthest.is_over() { known.max(first + 1) } else { rounded }
}

fn paint_track(ui: &Ui, track: Rect, frames: Rangef, session: &Session) {
    let x = |frame: Frame| remap_clamp(frame as f32, frames, track.x_range()).round();
    let middle = track.center().y.round();
    let mut mesh = Mesh::default();
    let mut add =
        |across: Rangef, down: Rangef, colour| mesh.add_colored_rect(Rect::from_x_y_ranges(across, down), colour);
    let tick = |frame| Rangef::point(x(frame)).expand(EDGE / 2.0);

    let (furthest, rail) = (session.timeline().furthest(), Rangef::point(middle).expand(3.0));
    add(track.x_range(), rail, theme::PANEL);
    add(Rangef::new(track.left(), x(furthest.frame())), rail, RAISED);
    add(Rangef::new(track.left(), x(session.frame())), rail, SKY);
    for entry in entries(session.replay()) {
        let (top, colour) = if entry.is_rate() { (middle - 9.0, FAINT) } else { (track.top(), GOLD) };
        add(tick(entry.frame()), Rangef::new(top, middle - 5.0), colour);
    }
    for departure in furthest.lemmings().filter_map(|lemming| lemming.departure) {
        let (bottom, colour) =
            if departure.fate == Fate::Saved { (middle + 9.0, GREEN) } else { (track.bottom(), RED) };
        add(tick(departure.frame), Rangef::new(middle + 5.0, bottom), colour);
    }
    ui.painter().add(mesh);
    ui.painter().add(theme::notched(Rect::from_center_size(pos2(x(session.frame()), middle), vec2(10.0, 18.0)), TEXT));
}
