//! The pipeline against the output of Sam Pikesley's scripts, and against awkward images and real sheets.

use std::fs;
use std::path::{Path, PathBuf};

use lemmus_sprites::{
    ColourTable, Error, Manifest, SourceImage, SpriteSettings, Variant, build, preview, propose_table, stored, survey,
};

use crate::{build_picture, build_surveyed, gunzip, settings};

fn corpus(path: impl AsRef<Path>) -> PathBuf {
    Path::new(&std::env::var_os("LEMMUS_CORPUS").expect("LEMMUS_CORPUS names the corpus")).join("sprites").join(path)
}

fn picture(path: impl AsRef<Path>) -> SourceImage {
    SourceImage::decode(&fs::read(corpus(path)).unwrap()).unwrap()
}

fn rows(path: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(corpus(path)).unwrap();
    let rows: Vec<_> = text.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

#[test]
#[ignore = "needs LEMMUS_CORPUS"]
fn strips_and_their_stages_equal_the_reference_byte_for_byte() {
    let strips: Vec<_> = fs::read_dir(corpus("strips")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!strips.is_empty());
    for path in strips {
        let (name, picture) = (path.file_stem().unwrap().to_str().unwrap(), picture(&path));
        let reference = |stage: &str, file: &str| fs::read(corpus(format!("reference/{stage}/{name}/{file}"))).unwrap();
        let built = build(name, &picture, &ColourTable::default(), &SpriteSettings::default()).unwrap();
        assert_eq!(built.warnings, [], "{name}");
        assert_eq!(survey(&picture, &SpriteSettings::default()).cutting_flags(), "", "{name}");
        for (variant, file) in [Variant::Regular, Variant::Inverted].into_iter().zip(stored::files(&built.sprite)) {
            assert_eq!(gunzip(&file.bytes), gunzip(&reference("encoded", variant.file_name())), "{name}");
        }
        for file in built.stages().unwrap().iter().filter(|file| file.path.ends_with(".json")) {
            let (stage, frame) = file.path.split_once('/').unwrap();
            assert_eq!(file.bytes, reference(stage, frame), "{name} {}", file.path);
        }
    }
}

#[test]
#[ignore = "needs LEMMUS_CORPUS"]
fn every_case_gives_its_answer() {
    let setting = |word: &str| match word.split_once('=') {
        Some(("scale", number)) => format!("scale = {number};"),
        Some((key, value)) => format!("{key} = '{value}';"),
        None => format!("cut_at_gaps = {};", word == "gaps"),
    };
    for row in rows("cases.tsv") {
        let [input, given, frames, width, height, answer] = &row[..] else { panic!("{row:?}") };
        let result = build_picture(&picture(input), &given.split(' ').map(setting).collect::<String>());
        if let Some(message) = answer.strip_prefix("error: ") {
            assert!(result.unwrap_err().to_string().contains(message), "{input}");
            continue;
        }
        let (sprite, _) = result.unwrap();
        let size = format!("{} {} {}", sprite.frames.len(), sprite.width, sprite.height);
        assert_eq!(size, format!("{frames} {width} {height}"), "{input}");
        for (sprite, file) in [(sprite.inverted(), "inverted.json"), (sprite, "regular.json")] {
            assert_eq!(stored::runs_json(&sprite), fs::read_to_string(corpus(answer).join(file)).unwrap(), "{input}");
        }
    }
}

#[test]
#[ignore = "needs LEMMUS_CORPUS"]
fn every_case_gives_its_answer_with_no_geometry_given() {
    for row in rows("cases.tsv").iter().filter(|row| !row[5].starts_with("error")) {
        let cells = row[1].split_once("cells=").map(|(_, cells)| format!("cells = '{cells}'")).unwrap_or_default();
        let (sprite, _) = build_surveyed(&picture(&row[0]), &cells).unwrap();
        let answer = fs::read_to_string(corpus(&row[5]).join("regular.json")).unwrap();
        assert_eq!(stored::runs_json(&sprite), answer, "{}", row[0]);
    }
}

#[test]
#[ignore = "needs LEMMUS_CORPUS"]
fn the_grids_of_real_sheets_are_found_and_their_unused_cells_left_out() {
    let lix_cells = rows("answers/lix-cells.tsv").iter().filter(|row| row[6] != "0").count();
    for (path, flags, frames) in [
        ("sheets/agon-lemmings.png", "--frame 16x10", 24),
        ("sheets/lix.png", "--frame 34x34 --origin 1,1 --gap 1,1 --background 0,0,0", lix_cells),
    ] {
        let sheet = picture(path);
        let found = survey(&sheet, &SpriteSettings::default());
        assert_eq!(found.cutting_flags(), flags);
        let second_row = SpriteSettings { cells: "26".parse().ok(), ..found.clone() };
        let shown = preview::numbered_cells(&sheet, &second_row).unwrap();
        assert!(shown == preview::numbered_cells(&sheet, &SpriteSettings { background: None, ..second_row }).unwrap());
        assert_eq!(build("a", &sheet, &propose_table(&sheet), &found).unwrap().sprite.frames.len(), frames);
    }
}

#[test]
#[ignore = "needs LEMMUS_CORPUS"]
fn a_proposed_table_cuts_every_cell_of_the_lix_sheet() {
    let sheet = picture("sheets/lix.png");
    let table = Manifest::parse(&Manifest::text_of(&propose_table(&sheet))).unwrap().colours.unwrap();
    for row in rows("answers/lix-cells.tsv") {
        let numbers: Vec<u16> = row.iter().map(|number| number.parse().unwrap()).collect();
        let cell = numbers[0] * 26 + numbers[1];
        let given = settings(&format!("frame = '34x34'; origin = 1; gap = 1; scale = 1; cells = {cell}"));
        let found = match build("a", &sheet, &table, &given) {
            Err(Error::Blank) => [0; 5],
            built => {
                let sprite = built.unwrap().sprite;
                let runs = &sprite.frames[0];
                let (top, bottom) = (runs[0].y, runs[runs.len() - 1].y);
                [sprite.margins.left, top, sprite.width, bottom + 1 - top, runs.iter().map(|run| run.length).sum()]
            }
        };
        assert_eq!(found, numbers[2..], "cell {cell}");
    }
}

#[test]
#[ignore = "needs LEMMUS_CORPUS"]
fn a_table_proposed_for_a_noisy_strip_covers_it() {
    let strip = picture("awkward/jpeg-noise.png");
    let sprite = build("a", &strip, &propose_table(&strip), &SpriteSettings::default()).unwrap().sprite;
    assert_eq!(stored::runs_json(&sprite), fs::read_to_string(corpus("answers/basher/regular.json")).unwrap());
}
