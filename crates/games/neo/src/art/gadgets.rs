//! Gadgets' animations, numbers and signs.

use std::cell::LazyCell;
use std::f64::consts::TAU;
use std::sync::Arc;

use lemmus_engine::{GadgetState, Nature, Plane, Point, Rect, Skill, Terrain};
use lemmus_files::{FormatError, FormatResult};
use lemmus_library::document::{Facing, Laying};
use lemmus_neo_rules::{Ability, FRAMES_PER_SECOND, GadgetKind, SKILLS, Setup};
use lemmus_render::art::{
    Condition, Counter, Drift, Layer, Motion, ObjectArt, Pace, Recolouring, Script, Step, Wearer,
};
use lemmus_render::colour::{BLACK, WHITE, rgb};
use lemmus_render::font::lettering;
use lemmus_render::{Art, Colour, Picture};
use rustc_hash::FxHashMap;

use super::icons;
use super::sprites::StyleSprites;
use super::theme::Theme;
use crate::aliases::PieceName;
use crate::animation::{GadgetAnimation, Source};
use crate::definition::Effect;
use crate::gadget::PlacedGadget;
use crate::layout::Layout;
use crate::level::{GadgetUse, NeoLevel};
use crate::pieces::PixelBudget;
use crate::pixel::Pixel;
use crate::styles::{self, GadgetPiece, Styles};

/// What becomes of the standard lemming in the pictures of a gadget that holds a zombie or a neutral.
const GREYS: [(Nature, u32, u32); 3] = [
    (Nature::Zombie, 0xF0D0D0, 0x808080),
    (Nature::Neutral, 0x4040E0, 0x888888),
    (Nature::Neutral, 0x00B000, 0x686868),
];
const SIGN_INK: Colour = rgb(0xFFDC50);

pub fn add(art: &mut Art, level: &NeoLevel, layout: &Layout, theme: &Theme, styles: &Styles) -> FormatResult<()> {
    let sprites = LazyCell::new(|| StyleSprites::for_level(theme, &layout.setup, styles));
    let icon_of = |skill| icons::for_pickup(skill, sprites.as_ref().map_err(FormatError::clone)?, theme);
    let map = layout.setup.terrain.topology().bounds();
    let mut painter = GadgetPainter {
        theme,
        styles,
        icon_of: &icon_of,
        map,
        finished: FxHashMap::default(),
        budget: PixelBudget::default(),
    };
    let start = lemmus_neo_rules::start(&layout.setup);

    let mut gadgets: Vec<_> = level.gadgets.iter().zip(&layout.gadgets).enumerate().collect();
    gadgets.sort_by_key(|&(number, (used, placed))| match depth(used, placed) {
        Depth::BehindTerrain => (Depth::BehindTerrain, usize::MAX - number),
        depth => (depth, number),
    });
    let mut signs = Vec::new();
    for (number, (used, placed)) in gadgets {
        art.objects.extend(painter.objects(number, used, placed, &start.gadget(number))?);
        art.counters.extend(painter.counter(number, placed, layout.setup.gadgets[number].kind)?);
        signs.extend(hatch_signs(used, placed));
    }
    art.objects.extend(signs);
    Ok(())
}

/// The level's first gadget at rest, where that picture lies, and how it meets the terrain.
pub fn gadget_portrait(
    level: &NeoLevel,
    placed: &PlacedGadget,
    styles: &Styles,
) -> FormatResult<(Picture, Point, Laying)> {
    let (used, theme) = (&level.gadgets[0], &Theme::read(&level.theme, styles)?);
    let setup = Setup::new(Terrain::new(Plane::new(1, 1)));
    let icon_of = |skill| icons::for_pickup(skill, &StyleSprites::for_level(theme, &setup, styles)?, theme);
    let (map, finished, budget) = (placed.frame, FxHashMap::default(), PixelBudget::default());
    let mut painter = GadgetPainter { theme, styles, icon_of: &icon_of, map, finished, budget };
    let (condition, main_frame) = match placed.effect() {
        Effect::Exit { is_locked: true } => (Condition::Disabled, 1),
        Effect::Trap { is_one_shot } | Effect::Decoration { is_one_shot } => (Condition::Ready, is_one_shot.into()),
        Effect::Button | Effect::Pickup | Effect::SkillAdder => (Condition::Ready, 1),
        Effect::Splitter => (Condition::Ready, usize::from(used.placement.facing.mirrored)),
        _ => (Condition::Ready, 0),
    };
    let mut animations: Vec<_> = placed.piece.definition.animations.iter().enumerate().collect();
    animations.sort_by_key(|(_, animation)| animation.depth);
    let mut layers = Vec::new();
    for (place, animation) in animations {
        let step = animation.triggers.iter().rfind(|step| [Condition::Always, condition].contains(&step.condition));
        let (area, facing) = (area(placed, place), placed.facing);
        if area.is_empty() || place > 0 && step.is_some_and(|step| step.hides) {
            continue;
        }
        let follows = place == 0 || step.is_some_and(|step| step.pace == Pace::FollowRules);
        let number = if follows { main_frame } else { animation.first_frame.unwrap_or(0).into() };
        let frames = painter.frames(&placed.piece, animation, used.skill)?;
        if let Some(frame) = frames.get(number).or(frames.first()) {
            painter.budget.keep(area.pixel_count())?;
            let (size, whole) = ([area.width, area.height], Rect::new(0, 0, area.width, area.height));
            let picture = animation.margins.oriented(facing).resize(&facing.apply(frame), size, whole);
            layers.push((area, picture));
        }
    }
    layers.extend(hatch_signs(used, placed).map(|sign| (sign.area, sign.pictures[0].clone())));
    let bounds = Rect::enclosing(layers.iter().map(|(area, _)| *area).chain([placed.frame]));
    painter.budget.keep(bounds.pixel_count())?;
    let mut sheet = Picture::new(bounds.width, bounds.height);
    for (area, picture) in layers {
        sheet.blend(&picture, area.corner().offset(-bounds.x, -bounds.y), |old, new: Colour| new.over(old));
    }
    let laying = match depth(used, placed) {
        Depth::StillBackground | Depth::MovingBackground | Depth::BehindTerrain => Laying::Behind,
        Depth::Paint | Depth::Arrows => Laying::OnTerrain,
        Depth::InFront => Laying::Over,
    };
    Ok((sheet, bounds.corner(), laying))
}

/// From the back.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Depth {
    StillBackground,
    MovingBackground,
    BehindTerrain,
    Paint,
    Arrows,
    InFront,
}

fn depth(used: &GadgetUse, placed: &PlacedGadget) -> Depth {
    let is_still = placed.piece.definition.main().frames == 1 && used.speed == 0;
    match (placed.effect(), used.placement.goes_behind, used.is_only_on_terrain) {
        (Effect::Background, _, false) if is_still => Depth::StillBackground,
        (Effect::Background, _, false) => Depth::MovingBackground,
        (Effect::OneWay(_), ..) => Depth::Arrows,
        (Effect::Paint, ..) | (_, false, true) => Depth::Paint,
        (_, true, false) => Depth::BehindTerrain,
        _ => Depth::InFront,
    }
}

/// All that decides an animation's finished pictures.
#[derive(PartialEq, Eq, Hash)]
struct Look {
    piece: PieceName,
    animation: usize,
    facing: Facing,
    size: [i32; 2],
    part: Rect,
    skill: Skill,
}

struct GadgetPainter<'a> {
    theme: &'a Theme,
    styles: &'a Styles,
    icon_of: &'a dyn Fn(Skill) -> FormatResult<Picture>,
    map: Rect,
    finished: FxHashMap<Look, Arc<[Picture]>>,
    budget: PixelBudget,
}

impl GadgetPainter<'_> {
    /// One for each animation that can be seen, from the back.
    fn objects(
        &mut self,
        number: usize,
        used: &GadgetUse,
        placed: &PlacedGadget,
        at_start: &GadgetState,
    ) -> FormatResult<Vec<ObjectArt>> {
        let (definition, drift) = (&placed.piece.definition, drift(used, placed));
        let layer = match depth(used, placed) {
            Depth::StillBackground | Depth::MovingBackground | Depth::BehindTerrain => Layer::BehindTerrain,
            Depth::Paint => Layer::OnFirstTerrain,
            Depth::Arrows => Layer::OnMarks,
            Depth::InFront => Layer::InFront,
        };
        let holds_lemmings = matches!(placed.effect(), Effect::Trap { .. } | Effect::Teleporter | Effect::Receiver);
        let grey = |(nature, from, to)| Recolouring { wearer: Wearer::Of(nature), from: rgb(from), to: rgb(to) };
        let mut animations: Vec<_> = definition.animations.iter().enumerate().collect();
        animations.sort_by_key(|(_, animation)| animation.depth);
        let mut objects = Vec::new();
        for (place, animation) in animations {
            let whole = area(placed, place);
            // What stays where it is needs only its part on the map, which bounds the cost of a vast one.
            let area = if drift.is_some() { whole } else { whole.intersection(self.map) };
            if area.is_empty() {
                continue;
            }
            let steps = match place {
                0 => vec![Step { pace: Pace::FollowRules, ..Step::default() }],
                _ => animation.triggers.clone(),
            };
            let script = Script {
                gadget: number,
                steps,
                first_picture: animation.first_frame.unwrap_or_else(|| placed.any_frame(animation.frames)).into(),
                at_start: at_start.clone(),
                busy_frames: u32::from(definition.main().frames) - 1,
                drift,
                recolourings: if holds_lemmings { GREYS.map(grey).into() } else { Vec::new() },
            };
            let look = Look {
                piece: used.name.clone(),
                animation: place,
                facing: placed.facing,
                size: [whole.width, whole.height],
                part: area.offset(-whole.x, -whole.y),
                skill: used.skill,
            };
            let pictures = self.pictures(&placed.piece, look)?;
            objects.push(ObjectArt { area, layer, pictures, motion: Motion::Scripted(Arc::new(script)) });
        }
        Ok(objects)
    }

    fn pictures(&mut self, piece: &GadgetPiece, look: Look) -> FormatResult<Arc<[Picture]>> {
        if let Some(known) = self.finished.get(&look) {
            return Ok(known.clone());
        }
        let animation = &piece.definition.animations[look.animation];
        self.budget.keep(look.part.pixel_count() * u64::from(animation.frames))?;
        let margins = animation.margins.oriented(look.facing);
        let finish = |frame: Picture| margins.resize(&look.facing.apply(&frame), look.size, look.part);
        let pictures: Arc<[Picture]> = self.frames(piece, animation, look.skill)?.into_iter().map(finish).collect();
        self.finished.insert(look, pictures.clone());
        Ok(pictures)
    }

    fn frames(&mut self, piece: &GadgetPiece, animation: &GadgetAnimation, skill: Skill) -> FormatResult<Vec<Picture>> {
        let is_horizontal = match animation.source {
            Source::File { is_horizontal } => is_horizontal,
            Source::Blank { .. } => return Ok(Vec::new()),
            Source::SkillIcons => return self.skill_frames(piece, animation, skill),
        };
        let name = &piece.resolved.name;
        let path = styles::path_of(&PieceName::new(&name.style, &animation.file(&name.piece)), "objects", "png");
        let mut strip = self.styles.picture(&path)?.ok_or_else(|| styles::missing(name))?;
        self.budget.draw(strip.bounds().pixel_count())?;
        if !animation.colour.is_empty() {
            let tint = self.theme.colour(&animation.colour).map(u16::from);
            strip =
                strip.map(|pixel| [0, 1, 2, 3].map(|channel| (u16::from(pixel[channel]) * tint[channel] / 255) as u8));
        }
        let [width, height] = animation.frame_size(strip.size());
        let (across, down) = if is_horizontal { (width, 0) } else { (0, height) };
        let cell = |frame| Rect::new(frame * across, frame * down, width, height);
        Ok((0..animation.frames.into()).map(|frame| strip.cropped(cell(frame))).collect())
    }

    /// A gadget only ever shows the two frames of its own skill, so these two stand in every place.
    fn skill_frames(
        &mut self,
        piece: &GadgetPiece,
        animation: &GadgetAnimation,
        skill: Skill,
    ) -> FormatResult<Vec<Picture>> {
        let icon = (self.icon_of)(skill)?;
        let mut pair = [Picture::new(icon.width(), icon.height()), icon.clone()];
        for (frame, mask) in pair.iter_mut().zip(self.named_frames(piece, "skill_mask")?) {
            frame.clone_from(&icon);
            frame.blend(&mask, Point::default(), Colour::erased_by);
        }
        Ok(pair.into_iter().cycle().take(animation.frames.into()).collect())
    }

    fn named_frames(&mut self, piece: &GadgetPiece, name: &str) -> FormatResult<Vec<Picture>> {
        let named = piece.definition.animations.iter().find(|animation| animation.name.eq_ignore_ascii_case(name));
        named.map_or(Ok(Vec::new()), |animation| self.frames(piece, animation, Skill::Walker))
    }

    fn counter(&mut self, gadget: usize, placed: &PlacedGadget, kind: GadgetKind) -> FormatResult<Option<Counter>> {
        let digits = placed.piece.definition.digits;
        let fixed = match kind {
            GadgetKind::Pickup { count, .. } if count > 1 || digits.least > 0 => Some(count),
            GadgetKind::Exit { limit: Some(_), .. } => None,
            GadgetKind::Hatch { gives, limit } if limit.is_some() || gives.is_zombie => None,
            _ => return Ok(None),
        };
        let mut figures = self.named_frames(&placed.piece, "digits")?;
        self.budget.keep(figures.iter().map(|figure| figure.bounds().pixel_count()).sum())?;
        if figures.len() < 10 {
            figures = (0..10).map(|figure: u8| lettering(&figure.to_string(), 1, WHITE, BLACK)).collect();
        }
        let at = placed.frame.corner().offset(digits.x.unwrap_or(placed.frame.width / 2), digits.y);
        Ok(Some(Counter { gadget, fixed, at, end: digits.end, least_figures: digits.least, figures: figures.into() }))
    }
}

/// Where one of a gadget's animations lies. It is turned and flipped about the main one's frame, and grows as that does.
fn area(placed: &PlacedGadget, animation: usize) -> Rect {
    let (piece, facing) = (&placed.piece, placed.facing);
    let counted = |place: usize| match piece.definition.animations[place].source {
        Source::SkillIcons => [1, 1],
        _ => piece.frame_sizes[place],
    };
    let (offset, [width, height]) = (piece.definition.animations[animation].offset, counted(animation));
    let corner = facing.area(Rect::new(offset.x, offset.y, width, height), counted(0)).corner();
    let ([width, height], main) = (facing.size(piece.frame_sizes[animation]), facing.size(piece.size()));
    let frame = placed.frame;
    Rect::new(frame.x + corner.x, frame.y + corner.y, width + frame.width - main[0], height + frame.height - main[1])
}

/// In the nearest of 16 directions.
fn drift(used: &GadgetUse, placed: &PlacedGadget) -> Option<Drift> {
    let (across, up) = ((f64::from(used.angle) / 22.5).round() / 16.0 * TAU).sin_cos();
    let length = 2.0 * f64::from(used.speed) * f64::from(Drift::FRAMES) / f64::from(FRAMES_PER_SECOND);
    let way = Point::new((across * length).round() as i32, (-up * length).round() as i32);
    (placed.effect() == Effect::Background && used.speed != 0).then_some(Drift { from: placed.frame, way })
}

/// Letters over a hatch for what its lemmings are, such as `CL` for climbers.
fn hatch_signs(used: &GadgetUse, placed: &PlacedGadget) -> Option<ObjectArt> {
    let is_given = |skill: &Skill| Ability::of(*skill).is_some_and(|ability| used.gives.abilities.contains(ability));
    let mut words: Vec<_> = SKILLS.into_iter().filter(is_given).map(|skill| &skill.name()[..2]).collect();
    words.extend(used.gives.is_zombie.then_some("Z").into_iter().chain(used.gives.is_neutral.then_some("N")));
    if placed.effect() != Effect::Hatch || words.is_empty() {
        return None;
    }
    let sign = lettering(&words.join(" "), 1, SIGN_INK, BLACK);
    let area = sign.bounds().offset(placed.frame.centre().x - sign.width() / 2, placed.frame.y.max(0));
    Some(ObjectArt { area, layer: Layer::InFront, pictures: [sign].into(), motion: Motion::Looping { pace: 1 } })
}
