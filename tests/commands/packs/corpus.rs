//! Real games and packs, published and read back.

use lemmus_library::Files;

use super::{dat_rules, listed};
use crate::desk::{Desk, corpus};

#[test]
#[ignore = "needs the games' files in LEMMUS_CORPUS"]
fn every_dos_level_goes_into_a_dat_that_keeps_the_rules_and_comes_out_the_same() {
    let (desk, games, mut count) = (Desk::new(), corpus("dos/games"), 0);
    let folders = [&games, &corpus("community")].map(|folder| folder.read_dir().unwrap().map(|it| it.unwrap().path()));
    for folder in folders.into_iter().flatten().filter(|folder| folder.is_dir()) {
        desk.succeed(&format!("pack {} -o out/pack.dat --data {}", folder.display(), games.display()));
        let mut library = lemmus_library::Library::new(crate::parsers::lineages());
        library.add_path(&folder).unwrap();
        // A DOS level's fingerprint is a hash of all its bytes.
        let sections = dat_rules::sections(&desk.read("out/pack.dat").unwrap());
        let written: Vec<_> = sections.iter().map(|it| lemmus_dos::DosLevel::read(it).unwrap().hash()).collect();
        let meant: Vec<_> = library.levels().iter().map(|level| level.fingerprint.0).collect();
        assert_eq!(written, meant, "{}", folder.display());
        count += meant.len();
    }
    assert!(count > 500, "{count}");
}

#[test]
#[ignore = "needs the games' files in LEMMUS_CORPUS"]
fn a_real_pack_of_lix_or_neolemmix_keeps_its_levels_ids_and_order() {
    for (game, pack) in [("lix/game", "levels/single/nepster"), ("neo/game", "levels/NeoLemmix_Introduction_Pack")] {
        let (desk, folder) = (Desk::new(), corpus(game).join(pack));
        desk.succeed(&format!("pack {} -o pack.zip", folder.display()));
        let ids = listed(&desk, &format!("--data {}", folder.display()));
        // Without the game's styles a pack is listed with complaints.
        let published = desk.run("levels --json --data pack.zip").column("id");
        assert!(ids.len() > 20 && published == serde_json::json!(ids), "{pack}");
        let zip = Files::zip("pack.zip", desk.read("pack.zip").unwrap()).unwrap();
        for path in zip.walk(|_, _| ()).into_iter().flatten().filter(|path| path.ends_with(".nxlv")) {
            assert_eq!(zip.read(&path).unwrap(), std::fs::read(corpus(game).join(&path)).unwrap(), "{path}");
        }
    }
}
