//! A level's colours and sprites, as NeoLemmix draws them.

mod gadgets;
mod icons;
mod own_icons;
mod recolouring;
mod sprites;
mod terrain;
mod theme;

use lemmus_files::FormatResult;
use lemmus_neo_rules::STONE_SHADE;
use lemmus_render::art::BrickColours;
use lemmus_render::{Art, Colour, colour};

use self::sprites::SpriteSet;
use self::theme::Theme;
use crate::layout::Layout;
use crate::level::NeoLevel;
use crate::styles::Styles;

const STONE: Colour = colour::rgb(0x909098);

pub fn landscape(level: &NeoLevel, layout: &Layout, styles: &Styles) -> FormatResult<Art> {
    let theme = Theme::read(&level.theme, styles)?;
    let brick = theme.colour("MASK");
    let shade = |shade: u8| match shade {
        STONE_SHADE => STONE,
        _ => colour::with_alpha(
            brick.map(|channel| (i32::from(channel) + 4 * (6 - i32::from(shade))).clamp(0, 255) as u8),
            255,
        ),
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

pub fn add_lemmings(art: &mut Art, level: &NeoLevel, layout: &Layout, styles: &Styles) -> FormatResult<()> {
    let theme = Theme::read(&level.theme, styles)?;
    let sprites = SpriteSet::for_level(&theme, &layout.setup, styles)?;
    art.lemmings = sprites.lemming_art()?;
    art.icons = icons::for_panel(&sprites, &theme, &layout.setup, styles)?;
    Ok(())
}
