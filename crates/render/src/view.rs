//! What part of a scene is drawn, and in what style.

use lemmus_engine::{LemmingId, Rect, TeamId};

/// What to draw, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// In map pixels. It may reach past the map's edges, where a wrapping map repeats and any other is dark.
    pub area: Rect,
    /// Picture pixels to a map pixel. [`Style::Art`] gains no detail from it, so a caller that can scale a picture
    /// itself may leave it at 1. [`Style::Physics`] draws its lines and lettering at the picture's resolution.
    pub zoom: i32,
    pub style: Style,
    /// A lemming to outline and bring to the front.
    pub highlight: Option<LemmingId>,
    /// The team that is played. It is drawn in front, and its hatches are pointed out.
    pub team: Option<TeamId>,
    /// Whether a battle's scores stand in the corner.
    pub shows_scores: bool,
}

impl View {
    pub const fn of(area: Rect) -> Self {
        Self { area, zoom: 1, style: Style::Art, highlight: None, team: None, shows_scores: false }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Art,
    /// What the rules see: materials, trigger areas and effective coordinates.
    Physics,
}
