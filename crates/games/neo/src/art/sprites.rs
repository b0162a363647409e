//! The lemmings' sprite sheets.

use lemmus_engine::{Fate, Nature, Point, Rect};
use lemmus_files::{FormatError, FormatResult};
use lemmus_neo_rules::{Action, FRAMES_PER_SECOND, GadgetKind, Setup};
use lemmus_render::Colour;
use lemmus_render::art::{Aftermath, Animation, Fuse, LemmingArt, Recolouring, Sequence, Sprite, Wearer};
use lemmus_render::colour::{BLACK, WHITE, is_clear};
use lemmus_render::font::lettering;

use super::own_icons;
use super::recolouring::SpriteColours;
use super::theme::Theme;
use crate::styles::Styles;
use crate::syntax::{self, Section};

const DEFAULT_SET: &str = "default";
/// A sheet has at most this many pixels.
const SHEET_PIXELS: usize = 1 << 20;
const HEIGHT: i32 = 10;
const JUMP_PEAK_STAGE: u8 = 6;

pub struct StyleSprites<'a> {
    styles: &'a Styles,
    style: String,
    palette: SpriteColours,
    /// By [`Action`].
    sheets: Vec<Option<ActionSheet>>,
}

#[derive(Clone, Copy)]
struct ActionSheet {
    rows: i32,
    /// Facing left, and facing right.
    feet: [Point; 2],
    sequence: Sequence,
}

impl<'a> StyleSprites<'a> {
    /// The theme's set, unless it cannot show every kind of lemming that the level has.
    pub fn for_level(theme: &Theme, setup: &Setup, styles: &'a Styles) -> FormatResult<Self> {
        let read = |style: &str| {
            let set = |top: Section| {
                let animations = top.section("ANIMATIONS").unwrap_or_default();
                let sheet_of = |action| animations.section(sheet_name(action)).map(|it| sheet(it, action)).transpose();
                let sheets = Action::ALL.into_iter().map(sheet_of).collect::<FormatResult<_>>()?;
                Ok(Self { styles, style: style.to_owned(), palette: SpriteColours::of(top, theme), sheets })
            };
            styles.parse(&format!("styles/{style}/lemmings/scheme.nxmi"), |bytes| syntax::parse(bytes, set))
        };
        let is_fit = |set: &Self| wearers(setup).into_iter().all(|wearer| set.palette.shows(wearer));
        if let Some(own) = read(&theme.lemmings).ok().flatten().filter(is_fit) {
            return Ok(own);
        }
        let none = || Self { styles, style: String::new(), palette: SpriteColours::default(), sheets: Vec::new() };
        Ok(read(DEFAULT_SET)?.unwrap_or_else(none))
    }

    pub fn recolourings(&self) -> &[Recolouring] {
        &self.palette.by_state
    }

    /// `None` if the set lacks it.
    pub fn animation(&self, action: Action) -> FormatResult<Option<Animation>> {
        let Some(ActionSheet { rows, feet, sequence }) = self.sheets.get(action as usize).copied().flatten() else {
            return Ok(None);
        };
        let path = format!("styles/{}/lemmings/{}.png", self.style, sheet_name(action));
        let Some(picture) = self.styles.picture(&path)? else { return Ok(None) };
        if picture.pixels().len() > SHEET_PIXELS {
            return Err(FormatError::new(format!("{path} has more than the limit of {SHEET_PIXELS} pixels")));
        }
        let picture = picture.map(|colour| if is_clear(colour) { colour } else { self.palette.themed(colour) });
        let (width, height) = (picture.width() / 2, picture.height() / rows);
        let column = |side: i32| {
            let (cell, foot) = (|row| Rect::new(side * width, row * height, width, height), feet[side as usize]);
            (0..rows).map(|row| Sprite::new(&picture.cropped(cell(row)), Point::new(-foot.x, -foot.y))).collect()
        };
        Ok(Some(Animation { left: column(0), right: column(1), height: HEIGHT, sequence, ..Animation::default() }))
    }

    pub fn lemming_art(&self) -> FormatResult<LemmingArt> {
        let mut actions = Vec::new();
        for action in Action::ALL {
            let stand_in = || if action == Action::Sleeper { self.animation(Action::Shrugger).ok()? } else { None };
            actions.push(self.animation(action)?.or_else(stand_in).unwrap_or_else(plain_lemming));
        }
        let walker = actions[Action::Walker as usize].right.first();
        let mut colours: Vec<Colour> = walker.iter().flat_map(|it| it.picture.pixels()).copied().collect();
        colours.retain(|&colour| !is_clear(colour));
        colours.dedup();
        let confetti = Aftermath::Confetti { colours, size: 1 };
        let figure = |figure: u8| Sprite::new(&lettering(&figure.to_string(), 1, WHITE, BLACK), Point::new(-2, -8));
        Ok(LemmingArt {
            actions,
            fuse: Fuse { sprites: (1..=5).map(figure).collect(), frames_each: FRAMES_PER_SECOND as u8 },
            aftermaths: vec![(Fate::Exploded, confetti.clone()), (Fate::Petrified, confetti)],
            first_in_front: false,
            sorts_by_kind: true,
            recolourings: self.palette.by_state.clone(),
            gear: Vec::new(),
        })
    }
}

/// The sheets have older names than the actions.
fn sheet_name(action: Action) -> &'static str {
    match action {
        Action::Stoner => "ohnoer",
        Action::Exploder => "bomber",
        Action::Petrifier => "stoner",
        _ => action.name(),
    }
}

fn sheet(section: Section, action: Action) -> FormatResult<ActionSheet> {
    let foot = |side| {
        let side = section.section(side).unwrap_or_default();
        FormatResult::Ok(Point::new(side.pixels("FOOT_X")?, side.pixels("FOOT_Y")?))
    };
    let rows = section.clamped("FRAMES", 1, u8::MAX.into())?;
    let sequence = match action {
        Action::Jumper => {
            Sequence::Leap { peak_stage: JUMP_PEAK_STAGE, peak_picture: section.clamped("PEAK_FRAME", 0, rows - 1)? }
        }
        _ => Sequence::ByAge { again_from: section.clamped("LOOP_TO_FRAME", 0, rows - 1)? },
    };
    Ok(ActionSheet { rows: rows as i32, feet: [foot("LEFT")?, foot("RIGHT")?], sequence })
}

/// The kinds of lemming that a level's sprites must be able to show.
fn wearers(setup: &Setup) -> Vec<Wearer> {
    let mut wearers = vec![Wearer::Athlete, Wearer::Highlighted];
    let mut traits: Vec<_> = setup.placed.iter().map(|lemming| lemming.traits).collect();
    for gadget in &setup.gadgets {
        match gadget.kind {
            GadgetKind::Hatch { gives, .. } => traits.push(gives),
            GadgetKind::Neutralizer => wearers.push(Wearer::Of(Nature::Neutral)),
            _ => {}
        }
    }
    wearers.extend(traits.iter().any(|it| it.is_zombie).then_some(Wearer::Of(Nature::Zombie)));
    wearers.extend(traits.iter().any(|it| it.is_neutral).then_some(Wearer::Of(Nature::Neutral)));
    wearers
}

/// For an installation that has no sprites.
fn plain_lemming() -> Animation {
    let picture = own_icons::lemming();
    let right = Sprite::new(&picture, Point::new(-picture.width() / 2, -picture.height()));
    Animation { left: vec![right.mirrored(1)], right: vec![right], height: HEIGHT, ..Animation::default() }
}
