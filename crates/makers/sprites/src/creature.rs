//! Our own creature, built from the strips and manifest in `assets/creature`.

use std::sync::LazyLock;

use crate::{Manifest, ManifestEntry, Outfit, SourceImage, Sprite, Symbol, build};

macro_rules! strips {
    ($($name:literal)*) => {
        &[$((concat!($name, ".png"), include_bytes!(concat!("../assets/creature/", $name, ".png")))),*]
    };
}

const MANIFEST: &str = include_str!("../assets/creature/sprites.toml");
const STRIPS: &[(&str, &[u8])] = strips! {
    "walker" "ascender" "faller" "floater" "climber" "hoister" "builder" "shrugger" "basher"
    "miner" "digger" "blocker" "ohnoer" "explosion" "splatter" "drowner" "burner" "exiter"
    "runner" "jumper" "tumbler" "stunner" "lander" "platformer" "stacker" "batter" "cuber" "implosion"
    "glider" "slider" "swimmer" "reacher" "shimmier" "fencer" "laserer" "disarmer" "stoner" "sleeper"
};

#[derive(Clone, Debug)]
pub struct Creature {
    /// One for each action of the DOS rules, and then those that Lix and NeoLemmix add. They are named as players name
    /// the actions, and face right.
    pub sprites: Vec<Sprite>,
    /// The colours that it was drawn in.
    pub outfit: Outfit,
}

impl Creature {
    pub fn sprite(&self, name: &str) -> Option<&Sprite> {
        self.sprites.iter().find(|sprite| sprite.name == name)
    }
}

/// Runs the pipeline the first time that it is called.
pub fn creature() -> &'static Creature {
    static CREATURE: LazyLock<Creature> =
        LazyLock::new(|| assemble().unwrap_or_else(|cause| panic!("assets/creature/{cause}")));
    &CREATURE
}

fn assemble() -> Result<Creature, String> {
    let manifest = Manifest::parse(MANIFEST).map_err(|error| format!("sprites.toml: {error}"))?;
    let table = manifest.colours.unwrap_or_default();
    let sprite = |ManifestEntry { name, image, settings }: &ManifestEntry| {
        let (_, bytes) = STRIPS.iter().find(|strip| strip.0 == image).ok_or(format!("{image} is not in STRIPS"))?;
        let sprite = SourceImage::decode(bytes).and_then(|picture| Ok(build(name, &picture, &table, settings)?.sprite));
        sprite.map_err(|error| format!("{image}: {error}"))
    };
    let colour = |symbol| table.colour(symbol).ok_or(format!("sprites.toml has no colour for {symbol}"));
    let outfit = Outfit {
        skin: colour(Symbol::SKIN)?,
        hair: colour(Symbol::HAIR)?,
        clothes: colour(Symbol::CLOTHES)?,
        umbrella: colour(Symbol::UMBRELLA)?,
        dirt: colour(Symbol::DIRT)?,
    };
    Ok(Creature { sprites: manifest.sprites.iter().map(sprite).collect::<Result<_, _>>()?, outfit })
}
