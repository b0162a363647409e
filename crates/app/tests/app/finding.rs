//! Finding installed games, always on a made-up computer, and the links to their makers.

use std::fs;
use std::path::Path;

use lemmus_app::desktop::{Computer, find_games};
use lemmus_library::backup::zip_of;

use crate::driver::Driver;
use crate::games::fixtures::{Tree, dos_game, lix_game, png, write_tree};
use crate::games::neo as neo_files;

pub const TROPHIES: &str = "trophy file=\"amble\" title=\"An amble\" author=\"\" lixSaved=2 skillsUsed=3\n";

pub fn lix() -> Tree {
    let sheets = ["lixrecol", "lixsprites", "implode", "explode", "skillsinpanel"];
    [lix_game(), sheets.map(|name| (format!("data/images/{name}.png"), png(8, 8))).into()].concat()
}

pub fn neo() -> Tree {
    neo_files::installation(neo_files::LEVEL)
}

fn computer(drive: &Path) -> Computer {
    let home = drive.join("home/me");
    let (data, user_folders) = (home.join(".local/share"), vec![home.join("Téléchargements")]);
    Computer { drives: vec![drive.into()], home, data, user_folders, wine_prefix: Some(drive.join("srv/prefix")) }
}

fn write(path: &Path, bytes: impl Into<Vec<u8>>) {
    write_tree(Path::new(""), &vec![(path.to_str().unwrap().into(), bytes.into())]);
}

fn found_on(drive: &Path) -> Vec<String> {
    let games = find_games(&computer(drive), &crate::lineages());
    games.iter().map(|game| game.path.strip_prefix(drive).unwrap().to_str().unwrap().replace('\\', "/")).collect()
}

/// At Add games, once the search has ended.
fn add_games_on(drive: &Path) -> Driver {
    let mut driver = Driver::on_desktop(&drive.join("lemmus"), |desktop| desktop.on_computer(Some(computer(drive))));
    driver.click("Add games");
    driver.wait_until(|driver| !driver.shows("Looking for games"));
    driver
}

#[test]
fn each_game_is_found_in_each_systems_usual_places() {
    let (lix, neo, dos) = (lix(), neo(), dos_game());
    for (place, game) in [
        ("usr/share/games/lix", &lix),
        ("usr/share/lix", &lix),
        ("var/lib/flatpak/app/org.example.Game/current/active/files/share/lix", &lix),
        ("home/me/.local/share/flatpak/app/org.example.Game/current/active/files/share/games/lix", &lix),
        ("Applications/Lix.app/Contents/Resources", &lix),
        ("home/me/Téléchargements/new/unpacked", &lix),
        ("Program Files (x86)/NeoLemmix", &neo),
        ("NeoLemmix_V12", &neo),
        ("home/me/Desktop/NL", &neo),
        ("home/me/.wine/drive_c/users/me/Downloads/NL", &neo),
        ("home/me/Library/Application Support/CrossOver/Bottles/Mine/drive_c/Games/NL", &neo),
        ("srv/prefix/drive_c/Program Files/NL", &neo),
        ("DOSGAMES/XMAS", &dos),
        ("home/me/dosbox/c/XMAS", &dos),
        ("home/me/Spiele/old/XMAS", &dos),
        ("home/me/DOS Games/Lemmings.boxer/C.harddisk/XMAS", &dos),
    ] {
        let drive = tempfile::tempdir().unwrap();
        write_tree(&drive.path().join(place), game);
        assert_eq!(found_on(drive.path()), [place]);
    }
}

#[test]
fn what_only_looks_like_a_game_or_lies_elsewhere_is_not_offered() {
    let drive = tempfile::tempdir().unwrap();
    let home = drive.path().join("home/me");
    for path in ["site/levels/a", "site/images/a", "site/data/a", "site/styles/a", "other/LEVEL000.DAT", "netflix.zip"]
    {
        write(&home.join("Downloads").join(path), "Something else");
    }
    for place in ["work/copy", "Downloads/.hidden", "Downloads/a/b/c", "../other/Games/lix"] {
        write_tree(&home.join(place), &lix());
    }
    assert_eq!(found_on(drive.path()), [""; 0]);
}

#[test]
fn a_download_is_offered_until_it_has_been_unpacked() {
    let drive = tempfile::tempdir().unwrap();
    let zip = zip_of(&lix().into_iter().map(|(path, bytes)| (format!("lix/{path}"), bytes)).collect()).unwrap();
    write(&drive.path().join("home/me/Downloads/Lix-0.10.ZIP"), zip);
    assert_eq!(found_on(drive.path()), ["home/me/Downloads/Lix-0.10.ZIP"]);
    write_tree(&drive.path().join("home/me/lix"), &lix());
    assert_eq!(found_on(drive.path()), ["home/me/lix"]);
}

#[cfg(unix)]
#[test]
fn links_and_a_huge_folder_neither_hide_a_game_nor_double_it() {
    let drive = tempfile::tempdir().unwrap();
    let home = drive.path().join("home/me");
    for number in 0..6_000 {
        fs::create_dir_all(home.join(format!("Downloads/{}/{number}", number % 3))).unwrap();
    }
    write_tree(&home.join("Games/mine"), &lix());
    for (link, target) in [("Games/games", "."), ("Games/lix", "mine"), ("Games/broken-lix", "gone")] {
        std::os::unix::fs::symlink(target, home.join(link)).unwrap();
    }
    assert_eq!(found_on(drive.path()).len(), 1);
}

#[test]
fn a_found_game_is_added_only_when_asked_and_its_progress_only_when_that_is() {
    let drive = tempfile::tempdir().unwrap();
    assert!(add_games_on(drive.path()).shows("No games were found"));
    write_tree(&drive.path().join("usr/share/games/lix"), &lix());
    write(&drive.path().join("home/me/.var/app/org.example.Game/data/lix/user/trophies.sdl"), TROPHIES);

    let mut driver = add_games_on(drive.path());
    driver.expect("Found on this computer");
    assert_eq!(driver.app.shell.catalogue.games().count(), 1);
    let add = driver.rect_of("Add").center();
    driver.click_at(add);
    driver.click_at(add);
    driver.expect("Added 2 levels.");
    assert!(driver.app.shell.records.progress().imported().is_empty());

    let mut later = add_games_on(drive.path());
    assert!(!later.shows("Found on this computer"));
    later.expect("Lix has progress of yours on 1 level.");
    later.click("Import progress");
    later.expect("Imported your progress on 1 level from Lix.");
    assert!(!later.shows("Import progress") && !add_games_on(drive.path()).shows("Import progress"));
}

#[test]
fn one_click_adds_a_game_with_its_progress() {
    let drive = tempfile::tempdir().unwrap();
    write_tree(&drive.path().join("usr/share/lix"), &lix());
    assert!(!add_games_on(drive.path()).shows("with your progress"));
    write(&drive.path().join("home/me/.local/share/lix/user/trophies.sdl"), TROPHIES);
    add_games_on(drive.path()).click("Add it with your progress");
    let later = add_games_on(drive.path());
    assert_eq!(
        (later.app.shell.catalogue.games().count(), later.app.shell.records.progress().imported().len()),
        (2, 1)
    );
}

/// This platform only asks egui, which opens nothing here.
#[test]
fn a_makers_page_opens_when_its_link_is_clicked_and_not_before() {
    let mut driver = Driver::new();
    driver.click("Add games");
    driver.expect("Free, with hundreds of levels");
    assert!(driver.opened_pages.is_empty() && !driver.shows("on this computer"));
    driver.click("lixgame.com");
    assert_eq!(driver.opened_pages, ["https://www.lixgame.com/"]);
}
