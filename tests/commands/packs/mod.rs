//! `lemmus-pack.toml`, and `lemmus pack`.

mod corpus;
mod dat_rules;

use lemmus_library::Files;

use crate::desk::Desk;
use crate::fixtures::{dos_graphics, dos_level, lix_level, own_level, own_solution, pack, png};
use crate::neo_fixtures::{self, LEVEL};

const HEADING: &str = "version = 2\ntitle = \"Fox Trails\"\nauthor = \"Ann\"\n";

/// The file of the first level comes last by name, and that of the third lies in a folder.
fn manifest(extension: &str) -> String {
    let gentle = format!("[[ranks]]\nname = \"Gentle\"\nlevels = [\"z.{extension}\", \"A.{extension}\"]\n");
    format!("{HEADING}{gentle}[[ranks]]\nname = \"A bit hard?\"\nlevels = [\"more/m.{extension}\"]\n")
}

/// A pack in `mine/trails` of three levels and a draft.
fn desk_with(extension: &str, level: impl Fn(&str, u8) -> Vec<u8>) -> Desk {
    let desk = Desk::with_games();
    desk.write_all("neo", neo_fixtures::installation(LEVEL));
    for (number, (name, title)) in (1..).zip([("z", "First"), ("a", "Second"), ("more/m", "Third"), ("draft", "Draft")])
    {
        desk.write(&format!("mine/trails/{name}.{extension}"), level(title, number));
    }
    desk.write("mine/trails/lemmus-pack.toml", manifest(extension));
    desk
}

fn own_desk() -> Desk {
    let desk = desk_with("toml", |title, number| {
        String::from_utf8(own_level(title).remove(0).1).unwrap().replace("120", &format!("12{number}")).into()
    });
    for folder in ["mine/trails", "mine/trails/more"] {
        desk.write(&format!("{folder}/floor.png"), png(200, 10));
    }
    desk.write("mine/trails/z.lemmus", own_solution("First"));
    desk.write("mine/trails/proofs/any name.lemmus", own_solution("Second"));
    desk
}

fn dos_desk() -> Desk {
    desk_with("lvl", |title, _| dos_level(title, 9))
}

fn lix_desk() -> Desk {
    desk_with("txt", |title, number| [lix_level(title, "floor"), format!("#FLOATER {number}\n").into()].concat())
}

fn neo_desk() -> Desk {
    desk_with("nxlv", |title, number| {
        LEVEL.replace("Across", title).replace("AB", &format!("A{number}")).replace("60", &format!("6{number}")).into()
    })
}

fn listed(desk: &Desk, data: &str) -> Vec<String> {
    serde_json::from_value(desk.expect(&format!("levels --json {data}"), 0, "").column("id")).unwrap()
}

fn zip(desk: &Desk) -> Files {
    Files::zip("out.zip", desk.read("out.zip").unwrap()).unwrap()
}

fn paths(zip: &Files) -> Vec<String> {
    let mut paths: Vec<_> = zip.walk(|_, _| ()).into_iter().map(Result::unwrap).collect();
    paths.sort();
    paths
}

fn text(zip: &Files, path: &str) -> String {
    String::from_utf8(zip.read(path).unwrap()).unwrap()
}

#[test]
fn a_level_has_one_id_by_its_pack_a_folder_above_or_below_its_own_file_or_the_published_zip() {
    let cases = [
        (own_desk(), "toml", "dos", ["fox-trails/z", "fox-trails/a", "fox-trails/more/m"]),
        (dos_desk(), "lvl", "dos", ["fox-trails/gentle/1", "fox-trails/gentle/2", "fox-trails/a-bit-hard/1"]),
        (
            lix_desk(),
            "txt",
            "lix",
            ["lix/Fox Trails/Gentle/z", "lix/Fox Trails/Gentle/a", "lix/Fox Trails/A bit hard_/m"],
        ),
        (
            neo_desk(),
            "nxlv",
            "neo",
            ["neo/Fox_Trails/Gentle/z", "neo/Fox_Trails/Gentle/a", "neo/Fox_Trails/A_bit_hard_/m"],
        ),
    ];
    for (desk, extension, game, ids) in cases {
        desk.expect(
            &format!("pack mine/trails -o out.zip --data {game}"),
            0,
            &format!("draft.{extension} is in no rank"),
        );
        let in_game = listed(&desk, &format!("--data {game}")).len();
        let by = |data: &str| listed(&desk, &format!("--data {game} --data {data}")).split_off(in_game);
        assert_eq!(by("mine/trails")[..3], ids);
        assert_eq!(by("mine")[..3], ids);
        assert_eq!(by("mine/trails/more"), ids[2..]);
        assert_eq!(by(&format!("mine/trails/a.{extension}")), ids[1..2]);
        assert_eq!(by("out.zip"), ids);
        let mut library = lemmus::Library::open(desk.path(game)).unwrap();
        library.add(desk.path("out.zip")).unwrap();
        assert!(!library.level(ids[2]).unwrap().info().author.is_empty());
    }
}

#[test]
fn a_file_has_the_id_that_its_lix_or_its_folder_at_hand_gives_it() {
    let desk = own_desk();
    assert_eq!(listed(&desk, "--data lix/levels/easy"), listed(&desk, "--data lix"));
    assert_eq!(listed(&desk, "--data lix/levels/easy/amble.txt"), ["lix/easy/amble"]);

    desk.remove("mine/trails/lemmus-pack.toml");
    let verified = desk.run("verify --json mine/trails/z.lemmus --data mine");
    let by_file = desk.run("verify --json mine/trails/z.lemmus --level mine/trails/z.toml --data mine");
    assert_eq!([&verified.rows()[0]["level"], &by_file.rows()[0]["level"]], ["mine/trails/z"; 2]);
}

#[test]
fn our_own_zip_needs_no_other_file_and_has_the_solutions_unless_they_are_not_wanted() {
    let desk = own_desk();
    let table = desk.succeed("pack mine/trails -o out.zip");
    assert!(table.starts_with("Fox Trails, by Ann: 3 levels\n") && table.ends_with(", with 2 solutions.\n"), "{table}");
    assert_eq!(paths(&zip(&desk)), ["a.lemmus", "a.toml", "lemmus-pack.toml", "more/m.toml", "z.lemmus", "z.toml"]);
    assert!(desk.succeed_quietly("verify --data out.zip").contains("2 won, 0 lost"));
    desk.succeed("pack mine/trails -o out.zip --no-solutions");
    assert_eq!(paths(&zip(&desk)), ["a.toml", "lemmus-pack.toml", "more/m.toml", "z.toml"]);
}

#[test]
fn a_solution_that_has_stopped_winning_is_named_and_can_stop_the_writing() {
    let desk = own_desk();
    desk.write("mine/trails/more/m.lemmus", "lemmus replay 1\nlevel Third\n");
    desk.expect("pack mine/trails -o out.zip --require-solutions", 1, "m.lemmus does not win more/m.toml");
    assert_eq!(desk.read("out.zip"), None);
    desk.write("mine/trails/more/m.lemmus", own_solution("Third"));
    desk.succeed("pack mine/trails -o out.zip --require-solutions");
}

#[test]
fn a_challenges_solution_that_wins_but_no_longer_earns_it_is_named_and_can_stop_the_writing() {
    let desk = Desk::new();
    let level = "version = 2\ntitle = 'Walk'\nlemmings = 1\nrequired = 1\nskills = { climber = 1 }\n\
        terrain = [{ rect = [0, 100, 300, 10] }]\nobjects = [{ hatch = [60, 60] }, { exit = [220, 100] }]";
    let win = "solution = '''\nlemmus replay 1\nlevel Walk\n80 climber 0\n'''";
    let with_limit =
        |most| format!("{level}\n{win}\n[[challenges]]\nseconds = 1\n[[challenges]]\nmost-skills = {most}\n{win}");
    desk.write("pack/fair.toml", with_limit(1));
    desk.succeed_quietly("pack pack --require-solutions");

    // It has the other's fingerprint.
    desk.write("pack/strict.toml", with_limit(0));
    let warning = "warning: the solution of challenge 2 of strict.toml does not earn it\n";
    assert_eq!(desk.expect("pack pack", 0, warning).stderr, warning);
    desk.expect("pack pack -o out.zip --require-solutions", 1, warning);
    assert_eq!(desk.read("out.zip"), None);
}

#[test]
fn a_zip_that_is_written_into_the_folder_is_not_taken_for_more_levels() {
    let desk = own_desk();
    for _ in 0..2 {
        let runs =
            [0, 1].map(|_| (desk.succeed("pack mine/trails -o mine/trails/p.zip"), desk.read("mine/trails/p.zip")));
        assert_eq!(runs[0], runs[1]);
        std::fs::remove_file(desk.path("mine/trails/lemmus-pack.toml")).ok();
    }
    desk.refuse("pack mine/trails -o mine/trails/p.dat", "among the pack's own levels");
}

#[test]
fn a_lix_zip_has_lixs_order_files_and_only_the_tiles_that_are_the_packs_own() {
    let desk = lix_desk();
    desk.write("mine/trails/z.txt", lix_level("First", "ann/ledge"));
    for name in ["images/ann/ledge.png", "images/ann/unused.png", "levels/.keep"] {
        desk.write(&format!("mine/trails/{name}"), png(320, 16));
    }
    desk.succeed("pack mine/trails -o out.zip --data lix");
    let (zip, top) = (zip(&desk), "levels/Fox Trails");
    assert_eq!(
        paths(&zip).into_iter().filter(|path| !path.starts_with(top)).collect::<Vec<_>>(),
        ["images/ann/ledge.png"]
    );
    assert_eq!(text(&zip, &format!("{top}/_order.X.txt")), "Gentle/\nA bit hard_/\n");
    assert_eq!(text(&zip, &format!("{top}/Gentle/_order.X.txt")), "z.txt\na.txt\n");
    assert_eq!(text(&zip, &format!("{top}/Gentle/a.txt")), desk.text("mine/trails/a.txt"));

    // Unpacked over the game, it is listed in its order by Lix's own files alone.
    for path in paths(&zip).iter().filter(|path| !path.ends_with(".toml")) {
        desk.write(&format!("lix/{path}"), zip.read(path).unwrap());
    }
    assert_eq!(listed(&desk, "--data lix")[..2], ["lix/Fox Trails/Gentle/z", "lix/Fox Trails/Gentle/a"]);
}

#[test]
fn a_neolemmix_zip_has_its_own_lists_and_a_mark_before_any_text_that_is_not_ascii() {
    let desk = neo_desk();
    desk.write("mine/trails/lemmus-pack.toml", manifest("nxlv").replace("Ann", "Änn\\n$END"));
    desk.write("mine/trails/info.nxmi", "title Old\r\nVERSION 3\r\n");
    desk.write("mine/trails/a.nxlv", desk.text("mine/trails/a.nxlv").replace("A2", "A1"));
    desk.expect("pack mine/trails -o out.zip --data neo", 0, "a.nxlv has the ID of z.nxlv");
    let zip = zip(&desk).within("levels/Fox_Trails").unwrap();
    assert_eq!(text(&zip, "info.nxmi"), "\u{FEFF}TITLE Fox Trails\nAUTHOR Änn $END\nVERSION 3\n");
    let groups =
        "$GROUP\n  NAME Gentle\n  FOLDER Gentle\n$END\n$GROUP\n  NAME A bit hard?\n  FOLDER A_bit_hard_\n$END\n";
    assert_eq!(text(&zip, "levels.nxmi"), format!("BASE\n{groups}"));
    assert_eq!(text(&zip, "Gentle/levels.nxmi"), "LEVEL z.nxlv\nLEVEL a.nxlv\n");
}

#[test]
fn a_dat_keeps_the_encoders_rules_whatever_its_levels_hold() {
    let (desk, mut random) = (Desk::with_games(), fastrand::Rng::with_seed(17));
    // Unknown pieces are dropped, so any bytes will do for them. Few values make many copies, and all make none.
    let level = |number: u8| {
        let mut level = dos_level(&number.to_string(), 9);
        level[0x160..0x760].fill_with(|| random.u8(..=number.saturating_mul(number)));
        level
    };
    let levels: Vec<_> = (0..40).map(level).collect();
    desk.write("pack/levels.dat", pack(&levels));
    desk.succeed("pack pack -o LEVELPAK.DAT --data dos");
    assert_eq!(dat_rules::sections(&desk.read("LEVELPAK.DAT").unwrap()), levels);
}

#[test]
fn a_dos_zip_keeps_each_levels_rules_and_graphics_and_a_dat_says_what_it_cannot_hold() {
    let desk = dos_desk();
    desk.write_all("mine/trails", dos_graphics(12, 8));
    desk.write("mine/trails/two.dat", pack(&[dos_level("One", 2), dos_level("Two", 2)]));
    let settings = "[files.\"two.dat\"]\nrules = \"original\"\nset-offset = 10\n";
    desk.write("mine/trails/lemmus-pack.toml", manifest("lvl").replace("\"A.lvl\"", "\"two.dat#2\"") + settings);
    desk.succeed("pack mine/trails -o out.zip --data dos");
    let names = ["GROUND12O.DAT", "LEV00001.DAT", "LEV00002.DAT", "LEV00003.DAT", "VGAGR12.DAT", "lemmus-pack.toml"];
    assert_eq!(paths(&zip(&desk)), names);
    let level = lemmus::Library::open(desk.path("out.zip")).unwrap().level("gentle/2").unwrap();
    assert!(level.info().title == "Two" && level.start().replay().to_string().contains(" abba "));

    let warnings = desk.run("pack mine/trails -o out.dat --data dos").stderr;
    for loss in ["also need GROUND12O.DAT", "the rules of `original`", "know its graphics as set 12"] {
        assert!(warnings.contains(loss), "{warnings}");
    }
}

#[test]
fn a_fault_is_named_and_nothing_is_written_but_a_broken_draft_is_no_fault() {
    let refused = |name: &str, contents: &[u8], reason| {
        let desk = lix_desk();
        desk.write(&format!("mine/trails/{name}"), contents);
        desk.write("mine/trails/other.lvl", dos_level("Other", 9));
        desk.write("mine/trails/more/z.txt", lix_level("Twin", "slab"));
        desk.refuse("pack mine/trails -o out.zip --data lix --data dos", reason);
        assert_eq!(desk.read("out.zip"), None);
    };
    refused("a.txt", &lix_level("Second", "lost"), "a.txt: line 9: the tile");
    for (right, wrong, reason) in [
        ("A.txt", "b.txt", "b.txt: there is no such file"),
        ("A.txt", "z.txt", "the level `z.txt` twice"),
        ("A.txt", "other.lvl", "a pack is for one game"),
        ("A.txt", "more/z.txt", "two files of the pack would have this name"),
        ("title", "titel", "line 2: unknown "),
        ("version = 2\n", "", "start the file with `version = 2`"),
    ] {
        refused("lemmus-pack.toml", manifest("txt").replace(right, wrong).as_bytes(), reason);
    }
    let desk = lix_desk();
    desk.refuse("pack mine/trails -o out.dat --data lix", "a pack for Lix must be a .zip");
    desk.write("mine/trails/draft.txt", lix_level("Draft", "lost"));
    desk.succeed("pack mine/trails --data lix");
}

#[test]
fn a_manifest_is_read_as_people_save_it_and_a_fault_in_it_hides_no_level() {
    let desk = own_desk();
    let ids = listed(&desk, "--data mine/trails");
    desk.remove("mine/trails/lemmus-pack.toml");
    let as_saved = format!("\u{FEFF}{}", manifest("toml").replace("more/", ".\\\\MORE\\\\").replace('\n', "\r\n"));
    desk.write("mine/trails/Lemmus-Pack.TOML", as_saved);
    assert_eq!(listed(&desk, "--data mine/trails"), ids);

    for (text, reason) in [("version = 1\ntitel = \"A\"", "did you mean `title`?"), ("version = 2\ntitle =", "line 2")]
    {
        desk.write("mine/trails/Lemmus-Pack.TOML", text);
        let outcome = desk.run("levels --json --data mine/trails");
        assert!(outcome.rows().len() == 4 && outcome.status == 2 && outcome.stderr.contains(reason), "{outcome:?}");
    }
}

#[test]
fn a_pack_that_is_unpacked_among_other_games_leaves_them_as_they_were() {
    let desk = own_desk();
    desk.write_all("custom", dos_graphics(12, 8));
    desk.write("custom/a.lvl", dos_level("Custom", 12));
    let games = ["dos", "lix", "neo", "custom"];
    let before = games.map(|game| listed(&desk, &format!("--data {game}")));
    desk.write("z.lvl", dos_level("Stray", 9));
    desk.write("lemmus-pack.toml", format!("{HEADING}[[ranks]]\nlevels = [\"z.lvl\"]\n"));
    assert_eq!(games.map(|game| listed(&desk, &format!("--data {game}"))), before);
    let all = listed(&desk, "--data .");
    assert!(before.iter().flatten().all(|id| all.contains(id)), "{all:?}");
    assert!(desk.succeed("pack custom").contains("custom: 1 level"));
}
