//! A level as it is listed, and as it is played.

use std::any::Any;
use std::fmt;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use lemmus_engine::{Game, Lineup, Point, Replay, RuleSet, Talisman};
use lemmus_files::names::stem;
use lemmus_files::{Error, Files, Result, text};
use lemmus_render::Art;
use lemmus_render::art::TeamArt;

use crate::document::LevelTheme;
use crate::lenders::Lenders;
use crate::loaded::LoadedLevel;
use crate::replay_place::ReplayPlace;
use crate::replay_text::{self, ReplayText};
use crate::sound::GameSound;

/// Equal for levels that are the same, wherever they are kept. Such levels share their replays and wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Fingerprint(pub u64);

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// What a list shows of a level. [`crate::Library::load`] makes it playable.
#[derive(Clone, Debug)]
pub struct LevelEntry {
    /// Such as `original/fun/1`. No two in a library are the same.
    pub id: String,
    pub title: String,
    /// Empty if the level names none.
    pub author: String,
    /// The id of its [`crate::GameEntry`].
    pub game: String,
    /// A rank's name, or the folder or file that holds the level. It may be empty.
    pub rank: String,
    /// Its place in its rank, from 1.
    pub number: usize,
    /// Those of new play.
    pub rules: RuleSet,
    pub lemmings: u32,
    pub required: u32,
    pub fingerprint: Fingerprint,
    pub native_name: Option<NativeName>,
    pub source: Arc<dyn LevelSource>,
}

impl LevelEntry {
    pub fn listed_as(&self) -> ListedAs {
        ListedAs { game: self.game.clone(), id: self.id.clone(), rank: self.rank.clone(), number: self.number }
    }

    /// What its game knows of where it is, for that game's own use.
    pub fn source_as<T: LevelSource>(&self) -> Option<&T> {
        (&*self.source as &dyn Any).downcast_ref()
    }
}

/// The file that a level is in.
#[derive(Clone, Debug)]
pub struct LevelPlace {
    pub files: Files,
    pub path: String,
    /// Its number from 1, if the file holds several.
    pub part: Option<usize>,
}

impl LevelPlace {
    /// That of a level which is a file of its own.
    pub fn of_file(files: &Files, path: &str) -> Self {
        Self { files: files.clone(), path: path.to_owned(), part: None }
    }
}

/// Where a level stands in its game.
#[derive(Clone, Debug)]
pub struct ListedAs {
    pub game: String,
    pub id: String,
    pub rank: String,
    pub number: usize,
}

/// What the replays of a level's own game call it.
#[derive(Clone, Debug)]
pub struct NativeName {
    /// That of such a replay's file.
    pub extension: &'static str,
    /// A title as it is stored, or a path.
    pub name: String,
    /// Of levels with one name, the game takes that with the lowest.
    pub precedence: u8,
}

/// What tells apart levels that have one [`NativeName`]. A replay may leave any of it empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct LevelDetails {
    pub pack: String,
    pub title: String,
    pub version: Option<u64>,
}

/// Where a listed level is, in terms that only its game understands.
pub trait LevelSource: Any + fmt::Debug + Send + Sync {
    /// Builds what the rules need of the level.
    fn load(&self, entry: &LevelEntry, lenders: &Lenders) -> Result<Level>;

    /// `None` for a level that only its game's own tables can find, and so no pack can name.
    fn place(&self) -> Option<LevelPlace> {
        None
    }

    /// The file on a disk that holds this level and nothing else.
    fn file(&self) -> Option<PathBuf> {
        self.place().filter(|place| place.part.is_none()).and_then(|place| place.files.on_disk(&place.path))
    }

    /// The winning replay that is stored with it: beside its file, under that name with or without its extension.
    fn solution(&self) -> Option<ReplayPlace> {
        let LevelPlace { files, path, part: None } = self.place()? else { return None };
        let [long, short] = [&path, stem(&path)].map(|name| format!("{name}.{}", replay_text::EXTENSION));
        if files.contains(&long) {
            return Some(ReplayPlace { files, path: long });
        }
        // The short name is that of a level in our own format, if there is one.
        let has_short = files.contains(&short) && !files.contains(&format!("{}.toml", stem(&path)));
        has_short.then_some(ReplayPlace { files, path: short })
    }

    /// The replays that are stored with it to show how its talismans are earned, each with its talisman's place.
    fn talisman_solutions(&self) -> Vec<(usize, ReplayPlace)> {
        Vec::new()
    }

    /// Whether a player of its game would type this code to reach it. Letter case is ignored.
    fn has_code(&self, _code: &str) -> bool {
        false
    }

    /// The names of files that it needs and that nobody lends.
    fn missing_files(&self, _lenders: &Lenders) -> Vec<String> {
        Vec::new()
    }

    fn details(&self) -> Option<&LevelDetails> {
        None
    }

    /// As [`lemmus_engine::Playable::talismans`], for a list that loads no level.
    fn talismans(&self) -> &[Talisman] {
        &[]
    }
}

/// A level that is ready to play. Copies are cheap.
#[derive(Clone, Debug)]
pub struct Level {
    pub entry: LevelEntry,
    pub hint: Option<String>,
    /// The point on the map that is in the middle of the view at the start, if the level chooses one.
    pub start_view: Option<Point>,
    /// The winning replay that comes with it.
    pub solution: Option<Replay>,
    loaded: Arc<dyn LoadedLevel>,
    rules: RuleSet,
    /// Made when first asked for, since a replay often brings other rules before that.
    start: Arc<OnceLock<Game>>,
}

impl Level {
    pub fn new(entry: LevelEntry, loaded: impl LoadedLevel) -> Self {
        let (rules, start) = (entry.rules.clone(), Arc::default());
        Self { entry, hint: None, start_view: None, solution: None, loaded: Arc::new(loaded), rules, start }
    }

    /// The game before its first frame.
    pub fn start(&self) -> Game {
        self.start.get_or_init(|| self.loaded.start(&self.rules)).clone()
    }

    /// The rules that [`Level::start`] plays by: the entry's, unless a replay has brought its own.
    pub fn rules(&self) -> &RuleSet {
        &self.rules
    }

    /// The same level with other quirks. It cannot change its rule set.
    pub fn with_rules(self, rules: RuleSet) -> Result<Self> {
        if rules == self.rules {
            Ok(self)
        } else if rules.lineup.is_some() && !self.loaded.takes_lineup() {
            Err(Error::new(&self.entry.id, "it cannot be played by teams"))
        } else if rules.name == self.rules.name {
            Ok(Self { start: Arc::default(), rules, ..self })
        } else {
            Err(Error::new(&self.entry.id, format!("it cannot be played by the {} rules", rules.name)))
        }
    }

    /// The same level, for these players.
    pub fn for_lineup(self, lineup: Lineup) -> Result<Self> {
        let rules = self.rules.clone().with_lineup(lineup);
        self.with_rules(rules)
    }

    /// The same level as the named program plays it, such as `lemmix`. `None` if that is none of its game's.
    pub fn as_in(&self, program: &str) -> Option<Self> {
        self.clone().with_rules(self.loaded.rules_as_in(program, &self.rules)?).ok()
    }

    /// Whose rules it plays by, such as "the DOS program" or "Lemmix 3". `None` where there is no choice.
    pub fn rules_title(&self) -> Option<&'static str> {
        self.loaded.rules_title(&self.rules)
    }

    /// A replay that names no players is single play, on any map.
    pub(crate) fn rules_of_bare_replay(&self) -> RuleSet {
        self.loaded.rules_of_bare_replay(&self.entry.rules).without_lineup()
    }

    /// Its physics alone, for [`crate::Lineages::start_packed`] in another copy of the same build, such as a Web
    /// Worker. The bytes are not checked when they are read, and must never be stored.
    pub fn pack(&self) -> Vec<u8> {
        [self.rules.name.as_bytes(), &self.loaded.pack(&self.rules)].join(&0)
    }

    /// Reads whatever pictures it needs.
    pub fn art(&self) -> Result<Art> {
        let mut art = self.landscape()?;
        let colours = self.rules.lineup.iter().flat_map(|lineup| lineup.colours());
        art.teams = colours.copied().map(TeamArt::new).collect();
        self.loaded.add_lemmings(&mut art)?;
        Ok(art)
    }

    /// The art of the terrain and objects alone, which is quicker and all that a thumbnail needs.
    pub fn landscape(&self) -> Result<Art> {
        self.loaded.landscape(&self.rules)
    }

    /// Reads its own game's sound, if the player's copy has any.
    pub fn sound(&self) -> Result<Option<Arc<dyn GameSound>>> {
        self.loaded.sound(&self.rules)
    }

    pub fn theme(&self) -> Option<LevelTheme> {
        self.loaded.theme()
    }

    /// The level as one file that needs no other, if it can be that.
    pub fn whole_file(&self) -> Option<Vec<u8>> {
        self.loaded.whole_file()
    }

    /// The file for [`crate::Library::level_of_copy`] on another player's machine. `None` if teams cannot play it.
    pub fn file_to_send(&self) -> Option<Vec<u8>> {
        if self.loaded.takes_lineup() { self.loaded.file_to_send() } else { None }
    }

    /// The lines that its author wants read before it is played. A mark such as `[key:pause]` stands for the player's
    /// keys for that action.
    pub fn text_before(&self) -> Vec<String> {
        self.loaded.text_before()
    }

    /// The lines that its author or its pack has for a player who has saved so many.
    pub fn text_after(&self, saved: u32) -> Vec<String> {
        self.loaded.text_after(saved)
    }

    /// What its game has loaded, for that game's own use.
    pub fn loaded<T: LoadedLevel>(&self) -> Option<&T> {
        (&*self.loaded as &dyn Any).downcast_ref()
    }

    /// A replay in our own format, which holds any.
    pub fn replay_text(&self, replay: &Replay) -> String {
        let text = ReplayText {
            title: self.entry.title.clone(),
            id: Some(self.entry.id.clone()),
            content: Some(self.entry.fingerprint.0),
            rules: Some(self.rules.clone()),
            replay: replay.clone(),
            copy: self.rules.lineup.as_ref().and_then(|_| self.file_to_send()).map(|file| text::lossy(&file).into()),
        };
        text.to_string()
    }

    /// The file of a replay that is played by the present rules, in the format that has this extension. A game's own
    /// format may lack some of our quirks, and its file may then play otherwise.
    pub fn write_replay(&self, replay: &Replay, extension: &str) -> Result<Vec<u8>> {
        let (ours, native) = (replay_text::EXTENSION, self.entry.native_name.as_ref().map(|name| name.extension));
        if extension == ours {
            Ok(self.replay_text(replay).into_bytes())
        } else if native == Some(extension) {
            self.loaded.write_native_replay(&self.rules, replay).map_err(|error| Error::new(&self.entry.id, error))
        } else {
            let other = native.map(|native| format!(" or .{native}")).unwrap_or_default();
            Err(Error::new(&self.entry.id, format!("its replays cannot be .{extension} files; use .{ours}{other}")))
        }
    }
}
