//! A level's colours and sprites, as NeoLemmix draws them.

mod gadgets;
mod icons;
mod own_icons;
mod recolouring;
mod sprites;
mod terrain;
mod theme;

use lemmus_engine::{Nature, Plane, Point, Terrain};
use lemmus_files::FormatResult;
use lemmus_neo_rules::{Action, STONE_SHADE};
use lemmus_render::art::{BrickColours, Recolouring, Sprite, Wearer};
use lemmus_render::{Art, Colour, Picture, colour};

pub use self::gadgets::gadget_portrait;
use self::sprites::StyleSprites;
pub use self::terrain::coloured_pieces;
use self::theme::Theme;
use crate::layout::{self, Layout};
use crate::level::NeoLevel;
use crate::styles::Styles;

const STONE: Colour = colour::rgb(0x909098);

pub fn landscape(level: &NeoLevel, layout: &Layout, styles: &Styles) -> FormatResult<Art> {
    let theme = Theme::read(&level.theme, styles)?;
    let brick = theme.colour("MASK");
    let shade = |shade: u8| {
        let lit = |channel: u8| (i32::from(channel) + 4 * (6 - i32::from(shade))).clamp(0, 255) as u8;
        if shade == STONE_SHADE { STONE } else { colour::with_alpha(brick.map(lit), 255) }
    };
    let terrain = terrain::paint(level, layout.setup.terrain.solid(), styles)?;
    let mut art = Art {
        backdrop: terrain::backdrop(level, &theme, styles)?,
        is_terrain_translucent: terrain.pixels().iter().any(|[.., alpha]| (1..255).contains(alpha)),
        terrain,
        bricks: BrickColours::flat(brick),
        brick_shades: (0..=STONE_SHADE).map(shade).collect(),
        ..Art::default()
    };
    gadgets::add(&mut art, level, layout, &theme, styles)?;
    Ok(art)
}

/// The level's first placed lemming, standing still.
pub fn lemming_portrait(level: &NeoLevel, styles: &Styles) -> FormatResult<Sprite> {
    let (lemming, setup) = (&level.placed[0], layout::setup(level, Terrain::new(Plane::new(1, 1)), Vec::new()));
    let sprites = StyleSprites::for_level(&Theme::read(&level.theme, styles)?, &setup, styles)?;
    let action = match (lemming.is_shimmier, lemming.is_blocker) {
        (true, _) => Action::Shimmier,
        (false, true) => Action::Blocker,
        (false, false) => Action::Walker,
    };
    let sprite = sprites.animation(action)?.and_then(|it| it.sprite(lemming.traits.direction, 0).cloned());
    let mut sprite = sprite.unwrap_or_else(|| Sprite::new(&Picture::filled(4, 10, STONE), Point::new(-2, -10)));
    let is_worn = |wearer| match wearer {
        Wearer::Athlete => !lemming.traits.abilities.is_empty(),
        Wearer::Of(Nature::Zombie) => lemming.traits.is_zombie,
        Wearer::Of(Nature::Neutral) => lemming.traits.is_neutral,
        _ => false,
    };
    sprite.picture = sprite.picture.map(|pixel| Recolouring::apply(sprites.recolourings(), is_worn, pixel));
    Ok(sprite)
}

pub fn add_lemmings(art: &mut Art, level: &NeoLevel, layout: &Layout, styles: &Styles) -> FormatResult<()> {
    let theme = Theme::read(&level.theme, styles)?;
    let sprites = StyleSprites::for_level(&theme, &layout.setup, styles)?;
    art.lemmings = sprites.lemming_art()?;
    art.icons = icons::for_panel(&sprites, &theme, &layout.setup, styles)?;
    Ok(())
}
