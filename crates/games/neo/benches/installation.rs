//! What it costs to list and open levels in an installation of real size.

#[path = "../tests/neo/fixtures.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod fixtures;

use std::fs;
use std::path::Path;
use std::time::Instant;

use lemmus_library::{Library, Lineages};

const STYLES: usize = 250;
const PIECES_A_STYLE: usize = 85;
const GADGETS_A_STYLE: usize = 15;
const LEVELS: usize = 10_000;
const LEVELS_A_GROUP: usize = 25;
/// The levels of Lemmings Redux have about this many.
const PIECES_A_LEVEL: usize = 150;
const LEVELS_OPENED: usize = 20;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    write_installation(folder.path());
    println!("{} pieces in {STYLES} styles, and {LEVELS} levels", STYLES * (PIECES_A_STYLE + GADGETS_A_STYLE));

    let began = Instant::now();
    let mut library = Library::new(Lineages::new(vec![Box::new(lemmus_neo::Neo)]));
    library.add_path(folder.path()).unwrap();
    assert_eq!((library.levels().len(), library.problems()), (LEVELS, &[][..]));
    println!("  the list: {:.1?}", began.elapsed());

    let times = library.levels().iter().step_by(LEVELS / LEVELS_OPENED + 1).map(|entry| {
        let began = Instant::now();
        library.load(entry).unwrap().art().unwrap();
        began.elapsed()
    });
    println!("  the slowest of {LEVELS_OPENED} levels to open, with its art: {:.1?}", times.max().unwrap());
}

fn write_installation(top: &Path) {
    let write = |path: String, bytes: &[u8]| {
        fs::create_dir_all(top.join(&path).parent().unwrap()).unwrap();
        fs::write(top.join(path), bytes).unwrap();
    };
    for (path, bytes) in fixtures::styles() {
        write(path, &bytes);
    }
    let picture = fixtures::png(64, 48, |x, y| [(x * y) as u8, (x + y) as u8, 40, if x + y > 16 { 255 } else { 0 }]);
    for style in 0..STYLES {
        write(format!("styles/style_{style}/theme.nxtm"), fixtures::THEME.as_bytes());
        for piece in 0..PIECES_A_STYLE {
            write(format!("styles/style_{style}/terrain/Piece_{piece}.png"), &picture);
        }
        for gadget in 0..GADGETS_A_STYLE {
            write(format!("styles/style_{style}/objects/gadget_{gadget}.png"), &picture);
            write(format!("styles/style_{style}/objects/gadget_{gadget}.nxmo"), fixtures::EXIT.as_bytes());
        }
    }
    for number in 0..LEVELS {
        let group = number / LEVELS_A_GROUP;
        write(format!("levels/pack_{}/group_{group}/{number}.nxlv", group / 4), level(number).as_bytes());
    }
}

fn level(number: usize) -> String {
    let mut text = format!("{}TITLE Level {number}\nID {number}\nWIDTH 1600\nHEIGHT 160\n", fixtures::LEVEL);
    for (section, name, count, kinds) in
        [("GADGET", "gadget", 5, GADGETS_A_STYLE), ("TERRAIN", "piece", PIECES_A_LEVEL, PIECES_A_STYLE)]
    {
        for place in 0..count {
            let (style, piece, x, y) =
                (number % STYLES, (number / STYLES + place % 30) % kinds, place * 10, place * 37 % 120);
            text += &format!(
                "\n${section}\n  STYLE style_{style}\n  PIECE {name}_{piece}\n  X {x}\n  Y {y}\n  ONE_WAY\n$END\n"
            );
        }
    }
    text
}
