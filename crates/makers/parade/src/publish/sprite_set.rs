//! The sprites of one parade.

use lemmus_sprites::{Orientation, Rgb, Sprite, Symbol, creature, outlined};

use crate::{Animation, AnimationFrame, AnimationKind, Ink, InkRun};

/// `assets/element/sprites.js` holds sprites that a page fetches to the same limits.
const MAX_SPRITES: usize = 64;
const MAX_SIDE: u16 = 128;
const MAX_FRAMES: usize = 256;

/// Dark enough not to glow on a dark page.
const EDGE: Rgb = Rgb([14, 10, 24]);

pub struct SpriteSet(Vec<Sprite>);

impl SpriteSet {
    pub fn new(sprites: Vec<Sprite>) -> Result<Self, String> {
        if !(1..=MAX_SPRITES).contains(&sprites.len()) {
            return Err(format!("a parade takes 1 to {MAX_SPRITES} sprites, and there are {}", sprites.len()));
        }
        let is_too_large =
            |sprite: &&Sprite| sprite.width.max(sprite.height) > MAX_SIDE || sprite.frames.len() > MAX_FRAMES;
        match sprites.iter().find(is_too_large) {
            Some(Sprite { name, .. }) => {
                Err(format!("{name} is over the parade's limit of {MAX_FRAMES} frames of {MAX_SIDE}x{MAX_SIDE}"))
            }
            None => Ok(Self(sprites)),
        }
    }

    pub(super) fn sprites(&self) -> &[Sprite] {
        &self.0
    }

    pub fn animations(&self) -> Vec<Animation> {
        self.0.iter().map(animation).collect()
    }
}

/// Our own creature.
impl Default for SpriteSet {
    fn default() -> Self {
        let names = ["walker", "basher", "miner", "faller", "floater", "digger", "climber"];
        let sprites = names.into_iter().filter_map(|name| creature().sprite(name).cloned());
        Self(sprites.map(|sprite| if sprite.name == "floater" { swaying(sprite) } else { sprite }).map(edged).collect())
    }
}

/// With an edge it shows on a white page, and in a crowd.
fn edged(mut sprite: Sprite) -> Sprite {
    sprite.colours.insert(Symbol::DETAIL, EDGE);
    outlined(sprite)
}

/// The game's floater opens its umbrella first. This one has it open, and sways to and fro.
fn swaying(floater: Sprite) -> Sprite {
    let frames: Vec<_> =
        [4, 4, 5, 5, 6, 6, 7, 7, 7, 7, 6, 6, 5, 5, 4, 4].map(|frame| floater.frames[frame].clone()).into();
    Sprite { steps: vec![1; frames.len()], frames, ..floater }
}

fn animation(sprite: &Sprite) -> Animation {
    let run = |run: &lemmus_sprites::Run| {
        let ink = match run.symbol {
            Symbol::SKIN => Ink::Skin,
            Symbol::HAIR => Ink::Hair,
            Symbol::CLOTHES => Ink::Clothes,
            Symbol::UMBRELLA => Ink::Umbrella,
            Symbol::DIRT => Ink::Dirt,
            other => Ink::Fixed(sprite.colour(other, None).0),
        };
        InkRun { ink, x: run.x.into(), length: run.length.into(), y: run.y.into() }
    };
    let frames = sprite.frames.iter().zip(&sprite.steps);
    Animation {
        kind: match sprite.name.to_lowercase().as_str() {
            "walker" => AnimationKind::Walker,
            "faller" => AnimationKind::Faller,
            "floater" | "umbrella" => AnimationKind::Floater,
            "climber" => AnimationKind::Climber,
            _ => AnimationKind::Other,
        },
        moves_down: sprite.orientation == Orientation::Vertical,
        width: sprite.width.into(),
        height: sprite.height.into(),
        anchor: (sprite.anchor.x, sprite.anchor.y),
        frames: frames
            .map(|(runs, &step)| AnimationFrame { step: step.into(), runs: runs.iter().map(run).collect() })
            .collect(),
    }
}
