//! Skills' icons, for the panel and for pickups. NeoLemmix makes them from the level's sprites.

use lemmus_engine::{Direction, Point, Rect, Skill};
use lemmus_files::FormatResult;
use lemmus_neo_rules::{Action, Setup};
use lemmus_render::{Picture, colour};

use super::own_icons;
use super::sprites::StyleSprites;
use super::theme::Theme;
use crate::animation::PICKUP_SIDE;
use crate::styles::Styles;

const FOOT: Point = Point::new(11, 18);

/// An installation with no panel of its own has ours.
pub fn for_panel(
    sprites: &StyleSprites,
    theme: &Theme,
    setup: &Setup,
    styles: &Styles,
) -> FormatResult<Vec<(Skill, Picture)>> {
    let has_panel = styles.folders().iter().any(|folder| folder.contains("gfx/panel"));
    let mut icons = Vec::new();
    for &(skill, _) in &setup.skills {
        let theirs = if has_panel { from_sprites(skill, sprites, theme)? } else { None };
        let icon = theirs.map_or_else(|| own_icons::skill(skill), |icon| icon.cropped(Rect::new(3, 3, 18, 18)));
        icons.push((skill, icon));
    }
    Ok(icons)
}

pub fn for_pickup(skill: Skill, sprites: &StyleSprites, theme: &Theme) -> FormatResult<Picture> {
    let ours = || {
        let icon = own_icons::skill(skill);
        let [x, y] = icon.size().map(|side| (side - PICKUP_SIDE) / 2);
        icon.cropped(Rect::new(x, y, PICKUP_SIDE, PICKUP_SIDE))
    };
    Ok(from_sprites(skill, sprites, theme)?.unwrap_or_else(ours))
}

fn from_sprites(skill: Skill, sprites: &StyleSprites, theme: &Theme) -> FormatResult<Option<Picture>> {
    let (action, row, [right, down]) = pose(skill);
    let Some(animation) = sprites.animation(action)? else { return Ok(None) };
    let mut icon = Picture::new(PICKUP_SIDE, PICKUP_SIDE);
    let twin = (skill == Skill::Cloner).then_some((Direction::Left, -right));
    for (direction, right) in twin.into_iter().chain([(Direction::Right, right)]) {
        if let Some(sprite) = animation.sprite(direction, row) {
            icon.stamp(&sprite.picture, sprite.area(FOOT.offset(right, down)).corner());
        }
    }
    let brick = Some(theme.colour("PICKUP_BRICKS")).filter(|&it| it != theme.colour("MASK")).unwrap_or(colour::WHITE);
    for place in 0..4 {
        match skill {
            Skill::Builder => icon.fill(Rect::new(FOOT.x - 3 + 2 * place, FOOT.y - place, 3, 1), brick),
            Skill::Platformer => icon.fill(Rect::new(FOOT.x - 5 + 3 * place, FOOT.y - 1, 3, 1), brick),
            Skill::Stacker => icon.fill(Rect::new(FOOT.x + 2, FOOT.y - 3 - 2 * place, 3, 2), brick),
            _ => {}
        }
    }
    Ok(Some(icon))
}

/// The action and the row that show a skill, and how far they are moved to sit in the middle.
fn pose(skill: Skill) -> (Action, u8, [i32; 2]) {
    match skill {
        Skill::Jumper => (Action::Jumper, 0, [0, -2]),
        Skill::Shimmier => (Action::Shimmier, 1, [0, -3]),
        Skill::Slider => (Action::Slider, 0, [3, -1]),
        Skill::Climber => (Action::Climber, 3, [3, -1]),
        Skill::Swimmer => (Action::Swimmer, 2, [1, -5]),
        Skill::Floater => (Action::Floater, 4, [0, 2]),
        Skill::Glider => (Action::Glider, 4, [0, 2]),
        Skill::Disarmer => (Action::Disarmer, 6, [-2, -2]),
        Skill::Bomber => (Action::Ohnoer, 7, [0, -1]),
        Skill::Stoner => (Action::Petrifier, 0, [1, -1]),
        Skill::Blocker => (Action::Blocker, 0, [0, -1]),
        Skill::Platformer => (Action::Platformer, 1, [0, -1]),
        Skill::Builder => (Action::Builder, 1, [0, -1]),
        Skill::Stacker => (Action::Stacker, 0, [-1, -1]),
        Skill::Laserer => (Action::Laserer, 0, [0, -1]),
        Skill::Basher => (Action::Basher, 0, [0, -1]),
        Skill::Fencer => (Action::Fencer, 1, [0, -1]),
        Skill::Miner => (Action::Miner, 12, [-2, -1]),
        Skill::Digger => (Action::Digger, 4, [0, -3]),
        Skill::Cloner => (Action::Walker, 1, [2, -1]),
        _ => (Action::Walker, 1, [0, -1]),
    }
}
