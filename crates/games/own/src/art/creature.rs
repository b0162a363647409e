//! Our creature, sized and timed for a level's physics.

use lemmus_engine::{Abilities, Fate, Nature, Point, Skill};
use lemmus_render::art::{
    Aftermath, Animation, BrickColours, Fuse, Gear, LemmingArt, Recolouring, Sprite, Wearer, team_colour,
};
use lemmus_render::colour::{BLACK, CLEAR, Colour, WHITE, is_clear, mix, rgb, with_alpha};
use lemmus_render::font::lettering;
use lemmus_render::{Art, Picture};
use lemmus_sprites::{Symbol, creature};

use super::assets::{self, enlarged, recoloured};
use super::poses::{self, Poses, StripPart};
use crate::physics::Physics;

const BRICKS: BrickColours = BrickColours { top: rgb(0xF0C987), middle: rgb(0xC99A5B), underside: rgb(0xA87843) };
const STONE: Colour = rgb(0xB8AC9C);
const DARK: Colour = rgb(0x2A1626);
/// It keeps each one distinct in a crowd.
const EDGE: Colour = with_alpha(rgb(0x1C1424), 200);
/// These strips leave no face to hang gear on, or show it already.
const UNDRESSED: [&str; 12] = [
    "floater",
    "glider",
    "swimmer",
    "tumbler",
    "ohnoer",
    "stoner",
    "cuber",
    "splatter",
    "drowner",
    "burner",
    "exiter",
    "implosion",
];

/// Adds the creature in each team's colours, its bricks and its skills' icons.
pub fn add_lemmings(art: &mut Art, physics: Physics) {
    let outfit = creature().outfit;
    let (fur, clothes) = (outfit.hair.opaque(), outfit.clothes.opaque());
    let colours = vec![fur, clothes, outfit.umbrella.opaque(), outfit.skin.opaque()];
    let mut aftermaths = vec![(Fate::Exploded, Aftermath::Confetti { colours, size: physics.scale() })];
    if physics == Physics::Lix {
        // A lix is gone in the frame in which she goes off, so her blast is all aftermath.
        let blast = |strip, frames| sprites(&StripPart { strip, frames, shift: Point::default() }, physics);
        aftermaths.push((Fate::Exploded, Aftermath::Sprites(blast("explosion", Some(&[0, 0])))));
        aftermaths.push((Fate::Imploded, Aftermath::Sprites(blast("implosion", None))));
    }
    art.lemmings = LemmingArt {
        actions: poses::of(physics).iter().map(|poses| animation(poses, physics)).collect(),
        fuse: fuse(physics),
        aftermaths,
        first_in_front: physics == Physics::Lix,
        sorts_by_kind: physics == Physics::Neo,
        recolourings: if physics == Physics::Neo { natures() } else { Vec::new() },
        gear: physics.skills().iter().filter_map(|&skill| gear_for(skill, physics)).collect(),
    };
    for team in &mut art.teams {
        let colour = team_colour(team.colour);
        let swaps = [(fur, mix(colour, WHITE, 24)), (clothes, mix(colour, BLACK, 110))];
        let dress = |sprite: &Sprite| Sprite { picture: recoloured(&sprite.picture, &swaps), ..*sprite };
        let dress = |sprites: &[Sprite]| sprites.iter().map(dress).collect();
        let dressed = |plain: &Animation| Animation { right: dress(&plain.right), left: dress(&plain.left), ..*plain };
        team.actions = art.lemmings.actions.iter().map(dressed).collect();
    }
    art.bricks = BRICKS;
    if physics == Physics::Neo {
        let plank = |shade| if shade % 2 == 0 { BRICKS.top } else { BRICKS.middle };
        art.brick_shades = (0..lemmus_neo_rules::STONE_SHADE).map(plank).chain([STONE]).collect();
    }
    art.icons = physics.skills().iter().map(|&skill| (skill, assets::icon(skill).clone())).collect();
}

fn fuse(physics: Physics) -> Fuse {
    let digit = |digit: u8| Sprite::new(&lettering(&digit.to_string(), 1, WHITE, DARK), Point::new(-2, -9));
    let counting = |frames_each| Fuse { sprites: (1..=5).map(digit).collect(), frames_each };
    match physics {
        Physics::Dos => counting(16),
        Physics::Lix => Fuse::burning(lemmus_lix_rules::FUSE),
        Physics::Neo => counting(lemmus_neo_rules::FRAMES_PER_SECOND as u8),
    }
}

/// A zombie is green with red eyes, and a neutral is grey all over.
pub fn natures() -> Vec<Recolouring> {
    let outfit = creature().outfit;
    let parts = [outfit.hair.opaque(), outfit.skin.opaque(), outfit.clothes.opaque(), DARK];
    let dress = |nature, colours: [u32; 4]| {
        let wearer = Wearer::Of(nature);
        parts.into_iter().zip(colours).map(move |(from, to)| Recolouring { wearer, from, to: rgb(to) })
    };
    let zombie = dress(Nature::Zombie, [0x58A83C, 0xC4E89C, 0x5C3478, 0xE01C1C]);
    zombie.chain(dress(Nature::Neutral, [0xA4AEC0, 0xF0F4F8, 0x5C667C, 0x2A1626])).collect()
}

/// What shows that a lemming has a skill, if it is one that lemmings keep.
pub fn gear_for(skill: Skill, physics: Physics) -> Option<Gear> {
    let is_worn: fn(Abilities) -> bool = match skill {
        Skill::Slider => |it| it.slides,
        Skill::Runner => |it| it.runs,
        Skill::Climber => |it| it.climbs,
        Skill::Swimmer => |it| it.swims,
        Skill::Floater => |it| it.floats,
        Skill::Glider => |it| it.glides,
        Skill::Disarmer => |it| it.disarms,
        _ => return None,
    };
    let scale = physics.scale();
    let picture = enlarged(assets::picture(&format!("gear/{skill}")), scale);
    let right = Sprite::new(&picture, Point::new(-8 * scale, -8 * scale));
    Some(Gear { is_worn, left: right.mirrored(scale), right })
}

pub fn first_frame(strip: &'static str, physics: Physics) -> Sprite {
    sprites(&StripPart { strip, frames: Some(&[0]), shift: Point::default() }, physics).remove(0)
}

fn animation(poses: &Poses, physics: Physics) -> Animation {
    let right: Vec<_> = poses.parts.iter().flat_map(|part| sprites(part, physics)).collect();
    // Mirrored about the middle of its own foot, the creature does not jump when it turns.
    let left = right.iter().map(|sprite| sprite.mirrored(physics.scale())).collect();
    let height = poses.parts.first().map_or(0, |part| strip(part).anchor.y * physics.scale() - physics.floor_below());
    Animation { right, left, height, nudge: poses.nudge, sequence: poses.sequence }
}

fn strip(part: &StripPart) -> &'static lemmus_sprites::Sprite {
    creature().sprite(part.strip).unwrap_or_else(|| panic!("the creature has no {}", part.strip))
}

fn sprites(part: &StripPart, physics: Physics) -> Vec<Sprite> {
    let (source, scale) = (strip(part), physics.scale());
    let place = |x: i32, y: i32| {
        let (x, y) = (x - source.anchor.x + part.shift.x, y - source.anchor.y + part.shift.y);
        Point::new(x * scale, y * scale + physics.floor_below())
    };
    let sprite = |frame: usize| {
        let picture = Picture::from_pixels(source.width.into(), source.height.into(), source.pixels(frame, None));
        let face = between_the_eyes(&source.frames[frame]).filter(|_| !UNDRESSED.contains(&part.strip));
        let sprite =
            Sprite::new(&edged(&enlarged(&picture, scale), source.anchor.y * scale), place(0, 0).offset(-1, -1));
        Sprite { face: face.map(|face| place(face.x, face.y)), ..sprite }
    };
    match part.frames {
        Some(frames) => frames.iter().copied().map(sprite).collect(),
        None => (0..source.frames.len()).map(sprite).collect(),
    }
}

/// The eyes are the topmost two details, side by side.
fn between_the_eyes(frame: &[lemmus_sprites::Run]) -> Option<Point> {
    let mut details = frame.iter().filter(|run| run.symbol == Symbol::DETAIL);
    let (left, right) = (details.next()?, details.next()?);
    (left.y == right.y).then(|| Point::new(i32::from(left.x + right.x) / 2, left.y.into()))
}

/// A pixel larger on each side. Flying dirt gets no edge, and nor does the row of the floor, which may be a thin brick.
fn edged(picture: &Picture, floor: i32) -> Picture {
    let dirt = creature().outfit.dirt.opaque();
    let is_body = |x, y| !is_clear(picture.get(x, y)) && picture.get(x, y) != dirt;
    Picture::from_fn(picture.width() + 2, picture.height() + 2, |x, y| match picture.get(x - 1, y - 1) {
        colour if !is_clear(colour) => colour,
        _ if y - 1 == floor => CLEAR,
        _ if is_body(x - 2, y - 1) || is_body(x, y - 1) || is_body(x - 1, y - 2) || is_body(x - 1, y) => EDGE,
        _ => CLEAR,
    })
}
