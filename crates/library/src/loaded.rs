//! What a game must provide for a level that has been loaded.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use lemmus_engine::{Game, Replay, RuleSet};
use lemmus_files::{FormatError, FormatResult, Result};
use lemmus_render::Art;

use crate::document::LevelTheme;
use crate::sound::GameSound;

pub trait LoadedLevel: Any + Debug + Send + Sync {
    /// The game before its first frame. The rules are the level's own rule set, with any quirks.
    fn start(&self, rules: &RuleSet) -> Game;

    /// All that [`LoadedLevel::start`] needs, for [`crate::Lineage::start_packed`] in another copy of the same build.
    fn pack(&self, rules: &RuleSet) -> Vec<u8>;

    /// The terrain and the objects. Colours are read here, and never before.
    fn landscape(&self, rules: &RuleSet) -> Result<Art>;

    /// Adds the lemmings and their skills' icons to the landscape.
    fn add_lemmings(&self, art: &mut Art) -> Result<()>;

    /// Its own game's sound, if the player's copy has any. Ours stands in for what there is not.
    fn sound(&self, _rules: &RuleSet) -> Result<Option<Arc<dyn GameSound>>> {
        Ok(None)
    }

    /// For a level that is drawn with our art.
    fn theme(&self) -> Option<LevelTheme> {
        None
    }

    /// The rules of a replay that names none, which must stay as they were when it was written.
    fn rules_of_bare_replay(&self, new_play: &RuleSet) -> RuleSet {
        new_play.clone()
    }

    /// What becomes of some rules when the level is played as in the named program. `None` if that is none of its own.
    fn rules_as_in(&self, _program: &str, _rules: &RuleSet) -> Option<RuleSet> {
        None
    }

    /// Whose rules these are, in words for a player, if the level can be played by more than one program's.
    fn rules_title(&self, _rules: &RuleSet) -> Option<&'static str> {
        None
    }

    /// The file of a replay in the format of the level's [`crate::NativeName`].
    fn write_native_replay(&self, _rules: &RuleSet, _replay: &Replay) -> FormatResult<Vec<u8>> {
        Err(FormatError::new("this game's replays cannot be written"))
    }

    /// See [`crate::Level::text_before`]. An empty line parts paragraphs.
    fn text_before(&self) -> Vec<String> {
        Vec::new()
    }

    fn text_after(&self, _saved: u32) -> Vec<String> {
        Vec::new()
    }

    /// The level as one file that needs no other, if it can be that. A link then carries it.
    fn whole_file(&self) -> Option<Vec<u8>> {
        None
    }

    /// Whether its rules heed [`RuleSet::lineup`], so that several can play it.
    fn takes_lineup(&self) -> bool {
        false
    }

    /// The file that the other players of a match are sent, and that its replay carries.
    fn file_to_send(&self) -> Option<Vec<u8>> {
        self.whole_file()
    }
}
