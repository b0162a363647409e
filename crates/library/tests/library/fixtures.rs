//! Small games of our own making, in the formats of DOS Lemmings, Lix and Lemmus.

use std::fs;
use std::io::Cursor;
use std::path::Path;

pub type Tree = Vec<(String, Vec<u8>)>;

pub fn write_tree(folder: &Path, tree: &Tree) {
    for (path, bytes) in tree {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}

/// A DAT file that stores every byte as a literal.
pub fn pack(sections: &[Vec<u8>]) -> Vec<u8> {
    sections.iter().flat_map(|section| pack_section(section)).collect()
}

fn pack_section(bytes: &[u8]) -> Vec<u8> {
    // The byte that is read first has only the bits that are left over.
    let left_over = 5 * bytes.len().div_ceil(8) % 8;
    let (mut payload, mut pending, mut count) = (Vec::new(), 0, 8 - left_over);
    let mut put = |value: u8, width: usize| {
        pending |= u32::from(value.reverse_bits()) >> (8 - width) << count;
        count += width;
        while count >= 8 {
            payload.push(pending as u8);
            (pending, count) = (pending >> 8, count - 8);
        }
    };
    for run in bytes.rchunks(8) {
        put(run.len() as u8 - 1, 5);
        run.iter().rev().for_each(|&byte| put(byte, 8));
    }
    let first = payload.first().map_or(0, |&byte| byte.unbounded_shr(8 - left_over as u32));
    let payload: Vec<u8> = payload.into_iter().skip(1).rev().chain([first]).collect();
    let checksum = payload.iter().fold(0, |sum, byte| sum ^ byte);
    let sizes = [bytes.len(), payload.len() + 10].map(|size| (size as u32).to_be_bytes());
    [&[left_over as u8, checksum], sizes.as_flattened(), &payload].concat()
}

/// Ten lemmings drop onto a floor 320 wide and walk to an exit. Five must get there.
pub fn dos_level(title: &str, graphic_set: u8) -> Vec<u8> {
    let mut level = vec![0; 2048];
    level[..8].copy_from_slice(&[0, 50, 0, 10, 0, 5, 0, 1]);
    level[8..24].copy_from_slice(&[0, 5].repeat(8));
    level[0x1B] = graphic_set;
    level[0x20..0x30].copy_from_slice(&[0, 56, 0, 60, 0, 1, 0, 15, 0, 216, 0, 100, 0, 0, 0, 15]);
    level[0x120..0x760].fill(0xFF);
    for (slot, x) in (0x120..).step_by(4).zip((16u32..336).step_by(32)) {
        level[slot..slot + 4].copy_from_slice(&(x << 16 | 104 << 7).to_be_bytes());
    }
    level[0x7E0..].copy_from_slice(format!("{title:^32}").as_bytes());
    level
}

/// Moves the exit of a [`dos_level`] to a slot where it works in Lemmix 3 but not in DOS.
pub fn with_false_exit(mut level: Vec<u8>) -> Vec<u8> {
    level[0x28..0xB0].rotate_left(8);
    level
}

/// Raises the hatch of a [`dos_level`] to where its drop kills in Lemmix 3, but not in the later DOS games.
pub fn with_long_drop(mut level: Vec<u8>) -> Vec<u8> {
    level[0x23] = 25;
    level
}

/// Cuts a gap in the floor of a [`dos_level`], with a piece that Lemmix 3 draws and DOS does not.
pub fn with_false_gap(mut level: Vec<u8>) -> Vec<u8> {
    level[0x200..0x204].copy_from_slice(&(1u32 << 29 | 112 << 16 | 104 << 7).to_be_bytes());
    level
}

/// An exit, a hatch and one piece of floor, which is 32 wide and this thick.
pub fn dos_graphics(number: u8, thickness: u8) -> Tree {
    let mut ground = vec![0; 1056];
    for (kind, effect) in [(0, 1), (1, 0)] {
        let entry = &mut ground[28 * kind..];
        entry[3..6].copy_from_slice(&[1, 8, 8]);
        entry[16..21].copy_from_slice(&[1, 0, 1, 1, effect]);
    }
    ground[448..450].copy_from_slice(&[32, thickness]);
    let pictures = pack(&[vec![0xFF; 16 * usize::from(thickness)], vec![0x0F; 32]]);
    vec![(format!("GROUND{number}O.DAT"), ground), (format!("VGAGR{number}.DAT"), pictures)]
}

/// Passes for Xmas Lemmings 1992, which is known by its first title and has only graphic set 2.
pub fn dos_game() -> Tree {
    let levels = [dos_level("Jingle Lemming", 2), dos_level("Twin", 2), dos_level(" Twin ", 2)];
    let mut levels = [&levels[..], &[with_false_exit(dos_level("False exit", 2))]].concat();
    levels[2][5] = 6;
    [dos_graphics(2, 8), vec![("LEVEL000.DAT".into(), pack(&levels))]].concat()
}

/// Two lix drop onto a floor and walk to a goal. `floor` names a tile.
pub fn lix_level(title: &str, floor: &str) -> Vec<u8> {
    let numbers = "#SIZE_X 320\n#SIZE_Y 160\n#INITIAL 2\n#REQUIRED 1\n#CLIMBER 2";
    format!("$ENGLISH {title}\n{numbers}\n:door.H: 20 50\n:goal.G: 200 70\n:{floor}: 0 100\n").into_bytes()
}

pub fn lix_game() -> Tree {
    let tiles = [("door.H", 32, 32), ("goal.G", 32, 32), ("floor", 320, 16), ("slab", 300, 16)];
    let tiles = tiles.map(|(name, width, height)| (format!("images/{name}.png"), png(width, height)));
    let levels = [
        ("levels/easy/Stroll.txt".into(), lix_level("A stroll", "floor")),
        ("levels/easy/amble.txt".into(), lix_level("An amble", "slab")),
        ("levels/easy/_order.X.txt".into(), b"amble.txt\n".to_vec()),
        ("levels/easy/notes.txt".into(), b"Thanks for playing.".to_vec()),
    ];
    [tiles, levels].concat()
}

/// One plain colour.
pub fn png(width: u32, height: u32) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let picture = image::RgbaImage::from_pixel(width, height, image::Rgba([90, 60, 30, 255]));
    picture.write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}

/// One of our own levels, whose floor is the picture `floor.png`. Its one lemming wins only if it is made a floater.
pub fn own_level(title: &str) -> Tree {
    let level = format!(
        "version = 1\ntitle = \"{title}\"\nhint = \"Mind the drop.\"\nlemmings = 1\nrequired = 1\n\
         skills = {{ floater = 1 }}\nterrain = [{{ picture = \"floor.png\", at = [0, 140] }}]\n\
         objects = [{{ hatch = [60, 20] }}, {{ exit = [120, 140] }}]\n"
    );
    vec![("drop.toml".into(), level.into_bytes()), ("floor.png".into(), png(200, 10))]
}

pub fn own_solution(title: &str) -> String {
    format!("lemmus replay 1\nlevel {title}\n55 floater 0\n")
}
