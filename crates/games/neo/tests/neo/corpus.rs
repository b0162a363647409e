//! A real installation, held against what NeoLemmix makes of it.

use lemmus_engine::{Playback, Replay, Stop};
use lemmus_library::{Library, OpenedReplay};
use lemmus_render::Picture;

use crate::support::{check_row, corpus, open_path, table};
use crate::{library_of, open, picture_of};

fn library() -> Library {
    let mut library = library_of([]);
    library.add_path(&corpus("neo/game")).unwrap();
    assert_eq!(library.problems(), []);
    library
}

fn opened(library: &Library, path: &str) -> OpenedReplay {
    open_path(library, &corpus("neo").join(path))
}

#[test]
#[ignore = "needs the corpus that LEMMUS_CORPUS names"]
fn every_level_starts_as_in_neolemmix() {
    let (library, rows) = (library(), table("neo/levels.tsv"));
    assert_eq!(library.levels().len(), rows.len());
    for row in rows {
        let id = row["level"].replacen("levels/", "neo/", 1).replace(".nxlv", "");
        let entry = library.levels().iter().find(|entry| entry.id == id).expect(&id);
        let game = library.load(entry).unwrap().start();
        let (terrain, solid) = (game.terrain(), game.terrain().solid());
        let columns: [(&str, &dyn ToString); 11] = [
            ("id", &entry.native_name.as_ref().unwrap().name),
            ("title", &entry.source.details().unwrap().title),
            ("width", &solid.width()),
            ("height", &solid.height()),
            ("lemmings", &entry.lemmings),
            ("required", &entry.required),
            ("required", &game.status().required),
            ("solid", &solid.count()),
            ("steel", &terrain.steel().map_or(0, |steel| steel.count())),
            ("one_way", &solid.bounds().points().filter(|&at| terrain.arrow(at).is_some()).count()),
            ("crc", &format!("{:08x}", solid.crc32())),
        ];
        check_row(&row, &id, &columns);
    }
}

#[test]
#[ignore = "needs the corpus that LEMMUS_CORPUS names"]
fn every_level_can_be_drawn() {
    let library = library();
    for entry in library.levels() {
        let level = library.load(entry).unwrap();
        assert!(picture_of(&level, &level.start()).is_opaque(), "{}", entry.id);
    }
}

#[test]
#[ignore = "needs the corpus that LEMMUS_CORPUS names"]
fn every_replay_ends_the_same_once_it_has_been_written() {
    let library = library();
    for row in table("neo/cases.tsv") {
        let (path, first) = (&row["replay"], opened(&library, &row["replay"]));
        assert_eq!(row["level"], first.level.entry.id.replacen("neo/", "levels/", 1) + ".nxlv");
        // A replay that loses its refused commands may be cut off sooner, so the games are compared at that time.
        let state_at = |opened: &OpenedReplay, last: u32| {
            let mut playback = Playback::new(opened.level.start());
            while playback.game().frame() < last && !playback.game().is_over() {
                playback.advance(&opened.replay, &mut Vec::new());
            }
            (playback.game().status().saved, playback.game().state_hash())
        };
        for format in ["nxrp", "lemmus"] {
            let again = open(&library, path, first.level.write_replay(&first.replay, format).unwrap()).unwrap();
            let outcome = Playback::new(again.level.start()).run(&again.replay, Stop::ByDeadline);
            assert_eq!(outcome.won, row["result"] == "won", "{path} as {format}");
            assert_eq!(state_at(&again, outcome.frames), state_at(&first, outcome.frames), "{path} as {format}");
        }
    }
}

#[test]
#[ignore = "needs the corpus that LEMMUS_CORPUS names"]
fn the_pictures_are_neolemmixs() {
    let library = library();
    for (name, frame) in
        [("builders-will-help-you-here", 900), ("fence-mine-for-a-diagonal-line", 1200), ("keep-your-hair-on", 100)]
    {
        let (level, replay) = if frame > 100 {
            let OpenedReplay { level, replay, .. } = opened(&library, &format!("cases/solver/{name}.nxrp"));
            (level, replay)
        } else {
            (library.level("neo/Lemmings_Redux/Gentle/Keep_your_hair_on,_Mr._Lemming").unwrap(), Replay::default())
        };
        let mut playback = Playback::new(level.start());
        (0..frame).for_each(|_| playback.advance(&replay, &mut Vec::new()));
        let ours = picture_of(&level, playback.game());
        let theirs =
            Picture::from(image::open(corpus(&format!("neo/pictures/{name}-{frame}.png"))).unwrap().into_rgba8());
        assert_eq!(ours.bounds(), theirs.bounds());
        // NeoLemmix draws lemmings that overlap in no sure order.
        let art = level.art().unwrap();
        let bodies: Vec<_> =
            playback.game().lemmings_in_play().map(|it| art.lemmings.sprite(&it).unwrap().area(it.position)).collect();
        let points = ours.bounds().points().filter(|&at| bodies.iter().filter(|body| body.contains(at)).count() < 2);
        let differing: Vec<_> = points.filter(|at| ours.get(at.x, at.y) != theirs.get(at.x, at.y)).collect();
        assert!(differing.is_empty(), "{name}: {} pixels, from {}", differing.len(), differing[0]);
    }
}
