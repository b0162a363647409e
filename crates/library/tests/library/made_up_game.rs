//! A whole game that the program has never heard of, added through the library's traits and nothing else.
//! A level is a `.row` file with a title and a drawing of the terrain. It is a model for whoever adds a game.

#[path = "../../../engine/tests/tiny_rules/rules.rs"]
mod rules;

use std::sync::Arc;

use lemmus_engine::{Game, Point, RuleSet};
use lemmus_library::*;
use lemmus_render::art::{Animation, Sprite};
use lemmus_render::colour::{BLACK, Colour, rgb};
use lemmus_render::{Art, Picture, Scene, View, draw};
use lemmus_solver::threads::{self, Budget, Effort};

use crate::{assert_fails, file, ids, in_memory, play};

const RULES: RuleSet = RuleSet::plain("rows");
const WALL: Colour = rgb(0x804000);
const WALKER: Colour = rgb(0x00FF00);

#[derive(Debug)]
struct Rows;

impl Lineage for Rows {
    fn title(&self) -> &'static str {
        "Rows"
    }

    fn rules(&self) -> RuleSet {
        RULES
    }

    fn start_packed(&self, packed: &[u8]) -> Game {
        rules::start(str::from_utf8(packed).unwrap())
    }

    fn level_reader(&self, _: &Files, _: &Lenders) -> Option<Box<dyn LevelReader>> {
        Some(Box::new(Self))
    }
}

impl LevelReader for Rows {
    fn extension(&self) -> &'static str {
        "row"
    }

    fn is_level(&self, path: &str, _: &[u8]) -> bool {
        has_extension(path, "row")
    }

    fn entry(&mut self, ListedAs { game, id, rank, number }: ListedAs, path: &str, bytes: &[u8]) -> Result<LevelEntry> {
        let text = String::from_utf8_lossy(bytes);
        let (title, drawing) = text.split_once('\n').ok_or_else(|| Error::new(path, "it has no drawing"))?;
        Ok(LevelEntry {
            id,
            title: title.into(),
            author: String::new(),
            game,
            rank,
            number,
            rules: RULES,
            lemmings: 1,
            required: 1,
            fingerprint: Fingerprint(rules::start(drawing).terrain().solid().crc32().into()),
            native_name: None,
            source: Arc::new(Row(drawing.into())),
        })
    }
}

#[derive(Clone, Debug)]
struct Row(String);

impl LevelSource for Row {
    fn load(&self, entry: &LevelEntry, _: &Lenders) -> Result<Level> {
        Ok(Level::new(entry.clone(), self.clone()))
    }
}

impl LoadedLevel for Row {
    fn start(&self, _: &RuleSet) -> Game {
        rules::start(&self.0)
    }

    fn pack(&self, _: &RuleSet) -> Vec<u8> {
        self.0.clone().into_bytes()
    }

    fn landscape(&self, _: &RuleSet) -> Result<Art> {
        Ok(Art { terrain: Picture::filled(9, 2, WALL), ..Art::default() })
    }

    fn add_lemmings(&self, art: &mut Art) -> Result<()> {
        let dot = vec![Sprite::new(&Picture::filled(1, 1, WALKER), Point::new(0, -1))];
        art.lemmings.actions = vec![Animation { right: dot.clone(), left: dot, ..Animation::default() }];
        Ok(())
    }
}

fn library() -> Library {
    let mut library = Library::built_in(Lineages::new(vec![Box::new(lemmus_own::Own), Box::new(Rows)]));
    let levels = [file("wall.row", "The wall\n#...#...# #########"), file("torn.row", "Torn")].concat();
    library.add_files(&in_memory("rows", levels)).unwrap();
    library
}

#[test]
fn it_is_listed_beside_other_games_with_its_bad_files_named() {
    let library = library();
    assert_eq!((ids(&library)[0], *ids(&library).last().unwrap()), ("lemmus/stroll/1", "rows/wall"));
    assert_fails::<()>(Err(library.problems()[0].clone()), &["torn.row", "no drawing"]);
}

#[test]
fn it_is_played_and_drawn_here_and_from_its_packed_form() {
    let (library, mut picture) = (library(), Picture::default());
    let level = library.level("the wall").unwrap();
    let art = level.art().unwrap();
    for mut game in [level.start(), library.lineages().start_packed(&level.pack())] {
        game.advance(&mut Vec::new());
        draw(&art, &Scene::of(&game, &art), &View::of(game.terrain().topology().bounds()), &mut picture);
        assert_eq!(picture.row(0)[..5], [WALL, BLACK, WALKER, BLACK, WALL]);
    }
}

#[test]
fn it_is_solved_and_its_replays_are_checked() {
    let library = library();
    let level = library.level("rows/wall").unwrap();
    let effort = Effort { budget: Budget::Steps(100_000), threads: 1, memory: 1 << 20, seed: 0 };
    let solution = threads::solve(&level.start(), effort, &|_| true).unwrap();
    let check = |text: String| {
        let file = ReplayFile::from_bytes(library.lineages(), "try.lemmus", text.as_bytes()).unwrap();
        play(&open_replay(&library, file).unwrap()).won
    };
    assert!(level.replay_text(&solution.replay).contains("rules rows\n"));
    assert!(check(level.replay_text(&solution.replay)));
    assert!(!check("lemmus replay 1\nlevel The wall".into()));
}
