//! A folder for the SD card on which levels can be played by the DOS rules.
//!
//! The program is in `assets/game`, and its `procName` describes the memory that these modules fill.

mod bitmaps;
mod cast;
mod limits;
mod losses;
mod maps;
mod objects;
mod reduction;
mod state;

use lemmus_library::Level;
use lemmus_render::Art;

use self::bitmaps::Bitmaps;
pub use self::limits::{MAX_HEIGHT, MAX_LEMMINGS, MAX_LEVELS, MAX_WIDTH, Unfit, has_rules_of};
pub use self::losses::Loss;
use self::objects::Objects;
use self::reduction::Reduction;
use crate::basic::{self, Options};
use crate::text;

const MAX_TITLE: usize = 35;

pub const SOURCE: &str = concat!(
    include_str!("../../assets/game/1-play.txt"),
    include_str!("../../assets/game/2-names.txt"),
    include_str!("../../assets/game/3-frame.txt"),
    include_str!("../../assets/game/4-actions.txt"),
    include_str!("../../assets/game/5-senses.txt"),
    include_str!("../../assets/game/6-orders.txt"),
    include_str!("../../assets/game/7-drawing.txt"),
);

#[derive(Default)]
pub struct SdCard {
    titles: Vec<String>,
    files: Vec<(String, Vec<u8>)>,
}

impl SdCard {
    /// Says what the level loses.
    pub fn add(&mut self, level: &Level) -> Result<Vec<Loss>, Unfit> {
        if self.titles.len() == MAX_LEVELS {
            return Err(Unfit::CardIsFull);
        }
        let game = level.start();
        let reduction = Reduction::of(&game);
        let (size, scale) = (game.terrain().solid().bounds(), reduction.scale);
        let total = game.lemmings().count() as u32 + game.status().waiting;
        if game.team_count() > 1 {
            return Err(Unfit::ForTeams);
        } else if reduction.bounds.width > MAX_WIDTH || reduction.bounds.height > MAX_HEIGHT {
            let (most_width, most_height) = (MAX_WIDTH * scale, MAX_HEIGHT * scale);
            return Err(Unfit::TooLarge { width: size.width, height: size.height, most_width, most_height });
        } else if total > MAX_LEMMINGS {
            return Err(Unfit::TooManyLemmings(total));
        }
        let art = level.landscape().map_err(|error| Unfit::NoArt(error.to_string()))?;

        let mut bitmaps = Bitmaps::default();
        let has_backdrop = bitmaps.add_layers(&art, &game, reduction);
        let rests_in_full = !has_rules_of(level) || level.rules().quirks().contains(&"full-trap-time");
        let objects = Objects::new(&art, reduction, rests_in_full, &mut bitmaps);
        let zones = maps::zones(&game, reduction, &objects);
        let look = state::Dressing { art: &art, objects: &objects, has_backdrop };
        let state = state::image(level, reduction, &look)?;
        let losses = losses::of(level, &objects);

        self.titles.push(text::printable(&level.entry.title, MAX_TITLE));
        let parts = [("dat", state), ("map", maps::solid(&game, reduction)), ("zon", zones), ("vdu", bitmaps.commands)];
        self.files.extend(parts.map(|(extension, bytes)| (format!("level{}.{extension}", self.titles.len()), bytes)));
        Ok(losses)
    }

    /// Each file's name and bytes. The art is that of any level of which [`has_rules_of`] holds.
    pub fn files(mut self, lemmings: &Art) -> Vec<(String, Vec<u8>)> {
        let program = basic::convert(SOURCE, Options { drop_comments: true, shorten_names: true });
        let (corners, bitmaps) = cast::of(lemmings);
        let shared = [
            ("game.bbc", program.expect("the game is valid").tokenised),
            ("game.txt", SOURCE.into()),
            ("levels.dat", [vec![self.titles.len() as u8], text::in_memory(&self.titles)].concat()),
            ("cast.dat", corners),
            ("cast.vdu", bitmaps.commands),
        ];
        self.files.extend(shared.map(|(name, bytes)| (name.to_owned(), bytes)));
        self.files
    }
}
