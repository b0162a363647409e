//! Files of earlier versions, which every later one must open. See "Stored formats" in `CONTRIBUTING.md`.
//! Neither the files nor what is expected of them here may change.

use std::fs;
use std::path::{Path, PathBuf};

use lemmus::Library;
use lemmus_library::Home;
use lemmus_sprites::stored;

use crate::desk::Desk;

fn kept(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/kept/version-1").join(path)
}

fn desk() -> Desk {
    let desk = Desk::new();
    desk.copy(kept(""), ".");
    desk
}

/// A fingerprint that had changed would give a warning.
#[test]
fn replays_know_their_levels_and_end_as_they_did() {
    for (game, saved, frames) in [("own", 1, 1051), ("mirrored", 3, 321), ("pack", 10, 458), ("lix", 1, 136)] {
        let library = Library::open(kept(game)).unwrap();
        let outcome = library.open_replay(kept(&format!("{game}.lemmus"))).unwrap().verify();
        assert_eq!((outcome.won, outcome.saved, outcome.frames, outcome.warnings), (true, saved, frames, vec![]));
    }
}

#[test]
fn levels_under_each_physics_keep_their_fingerprints_and_challenges() {
    let kept = |path: &str| kept("../version-2").join(path);
    let library = Library::open(kept("levels")).unwrap();
    for (name, saved, challenges) in [("dos", 4, 1), ("lix", 4, 1), ("neo", 5, 1), ("match", 3, 0)] {
        let outcome = library.open_replay(kept(&format!("{name}.lemmus"))).unwrap().verify();
        assert_eq!((outcome.saved, outcome.talismans.len(), outcome.warnings), (saved, challenges, vec![]), "{name}");
    }
    let desk = Desk::new();
    desk.copy(kept("levels"), "levels");
    let stored = desk.succeed_quietly("verify --data levels");
    assert!(stored.contains("challenge-1") && stored.contains("earns talisman 268383606  Full house"), "{stored}");
}

#[test]
fn a_level_with_every_key_gives_the_same_trace() {
    assert_eq!(desk().succeed_quietly("trace own.lemmus --data own"), fs::read_to_string(kept("own.trace")).unwrap());
}

/// Without its offset the level would not find its graphics.
#[test]
fn a_packs_settings_choose_its_rules_and_graphics() {
    let level = Library::open(kept("pack")).unwrap().level("A kept level").unwrap();
    assert!(level.start().replay().to_string().contains(" abba "));
}

#[test]
fn a_folders_record_tells_an_earlier_output_from_a_changed_one() {
    let desk = desk();
    desk.succeed_quietly("agon bitmaps sprites/sheet.png -o written --name same");
    desk.refuse("agon bitmaps sprites/sheet.png -o written --name changed", "was changed");
}

#[test]
fn the_list_of_games_is_read() {
    assert_eq!(Home::at(kept("home")).games().unwrap(), ["/games/LEMMINGS", "/games/lix.zip"].map(PathBuf::from));
}

#[test]
fn a_sprite_manifest_builds_the_sprite_that_it_did() {
    let desk = desk();
    desk.succeed_quietly("sprites build sprites/sprites.toml -o built");
    for variant in ["regular.json.gz", "inverted.json.gz"] {
        let [new, old] = [desk.path("built/dot"), kept("sprites/dot")].map(|folder| {
            let [runs, metadata] = [variant, "metadata.json"].map(|name| fs::read(folder.join(name)).unwrap());
            stored::read("dot", &runs, Some(&metadata)).unwrap()
        });
        assert_eq!(new, old);
    }
}

#[test]
fn a_match_has_its_players_and_its_level() {
    let outcome =
        Library::open(kept("lix")).unwrap().open_replay(kept("../version-2/lix-match.lemmus")).unwrap().verify();
    let teams: Vec<_> = outcome.teams.iter().map(|team| (team.colour, team.players.join("+"), team.points)).collect();
    assert_eq!((teams, outcome.frames), (vec![("red", "Ada+".into(), 1), ("blue", "Jo Anne".into(), 1)], 246));
}

#[test]
fn a_manifest_gives_its_pack_a_title_an_author_and_ranks() {
    let desk = desk();
    desk.copy("tests/kept/version-2/pack/lemmus-pack.toml", "pack/lemmus-pack.toml");
    let level = Library::open(desk.path("pack")).unwrap().level("a-kept-pack/hard/1").unwrap();
    assert!(level.info().author == "Ann" && level.start().replay().to_string().contains(" abba "));
}
