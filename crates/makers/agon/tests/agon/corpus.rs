//! The tools against Mike Dailly's own output, and against what real interpreters printed.

use std::path::PathBuf;
use std::{env, fs};

use image::{RgbaImage, imageops};
use lemmus_agon::basic::{Options, convert};
use lemmus_agon::{bitmap, map, mask};

use crate::machine::Agon;
use crate::{brandy, every_option};

pub fn path(name: &str) -> PathBuf {
    PathBuf::from(env::var_os("LEMMUS_CORPUS").expect("LEMMUS_CORPUS names the corpus")).join("agon").join(name)
}

pub fn bytes(name: &str) -> Vec<u8> {
    fs::read(path(name)).expect(name)
}

fn text(name: &str) -> String {
    String::from_utf8(bytes(name)).expect(name)
}

fn picture(name: &str) -> RgbaImage {
    image::open(path(name)).expect(name).into_rgba8()
}

fn table(name: &str) -> Vec<Vec<String>> {
    text(name).lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect()
}

#[test]
#[ignore = "needs the corpus"]
fn maps_come_out_byte_for_byte() {
    for (image, map) in
        [("images/collision", "data/coll"), ("walker/steps", "walker/steps"), ("walker/thin", "walker/thin")]
    {
        assert!(map::from_picture(&picture(&format!("{image}.png"))) == bytes(&format!("{map}.dat")), "{map}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn bitmaps_come_out_byte_for_byte() {
    let rows = table("sprites.tsv");
    assert_eq!(rows.len(), 30);
    for row in rows {
        let sheet = picture(&row[1]);
        let [left, top, width, height] = [2, 3, 4, 5].map(|column| row[column].parse::<u32>().unwrap());
        let cell = top / height * sheet.width().div_ceil(width) + left / width;
        assert!(bitmap::cells(&sheet, width, height).nth(cell as usize) == Some(bytes(&row[0])), "{}", row[0]);
        assert!(bitmap::whole(&imageops::crop_imm(&sheet, left, top, width, height).to_image()) == bytes(&row[0]));
    }
}

/// His file differs on purpose in its length field and in the seven shifted masks, which he left unshifted.
#[test]
#[ignore = "needs the corpus"]
fn the_mask_has_his_shape_in_both_forms() {
    let (ours, his) = (mask::from_picture(&picture("images/masks.png")).unwrap(), bytes("data/masks.spr"));
    let shared = 2..6 + 16 * 22 + 3 * 22;
    assert_eq!((ours.len(), &ours[shared.clone()]), (his.len(), &his[shared]));
}

#[test]
#[ignore = "needs the corpus and Brandy"]
fn every_program_prints_what_it_should() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("data")).unwrap();
    fs::write(folder.path().join("data/coll.dat"), bytes("data/coll.dat")).unwrap();
    let data = [("data/coll.dat".into(), bytes("data/coll.dat"))];
    let files = fs::read_dir(path("dialect")).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: Vec<String> = files.filter_map(|file| Some(file.strip_suffix(".src")?.to_owned())).collect();
    assert_eq!(names.len(), 11);
    for (name, options) in names.iter().flat_map(|name| every_option().map(|options| (name, options))) {
        let program = convert(&text(&format!("dialect/{name}.src")), options).unwrap();
        let expected = text(&format!("dialect/{name}.out"));
        assert_eq!(Agon::printed_by(&program, &data), expected, "{name} with {options:?}");
        assert_eq!(brandy::printed(folder.path(), &program.text), expected, "{name} with {options:?}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn a_program_is_tokenised_as_basic_itself_does_it() {
    const PAGE: usize = 0x4400;
    let names = ["labels", "blocks", "else", "truth", "case", "strings", "names", "numbers", "tail", "probe"];
    let mut sources = names.map(|name| text(&format!("dialect/{name}.src"))).to_vec();
    sources.push(lemmus_agon::game::SOURCE.into());
    for (index, source) in sources.iter().enumerate() {
        let options = every_option()[if index == names.len() { 3 } else { 0 }];
        let program = convert(&format!("end\n{source}"), options).unwrap();
        let mut agon = Agon::running("program.bas", &[("program.bas".into(), program.bytes())]);
        agon.run_until(30, |agon| agon.video().has_prompted);
        let difference = program.tokenised.iter().zip(agon.memory(PAGE)).position(|(ours, its)| ours != its);
        let near = |bytes: &[u8]| difference.map(|at| bytes[at.saturating_sub(9)..][..20].escape_ascii().to_string());
        assert_eq!(near(&program.tokenised), near(agon.memory(PAGE)));
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_bad_program_is_refused_at_its_line() {
    let rows = table("dialect/errors/errors.tsv");
    assert_eq!(rows.len(), 12);
    for row in rows {
        let error = convert(&text(&format!("dialect/errors/{}", row[0])), Options::default()).unwrap_err();
        assert_eq!(error.line.to_string(), row[1], "{}: {error}", row[0]);
    }
}
