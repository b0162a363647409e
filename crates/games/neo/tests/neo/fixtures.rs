//! A small installation that is drawn here. The parsers' mutations and the benchmark use it too.

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};

pub type Tree = Vec<(String, Vec<u8>)>;

pub const EARTH: [u8; 4] = [150, 100, 50, 255];
pub const DOOR: [u8; 4] = [20, 200, 200, 255];
pub const CLOTHES: [u8; 4] = [0x40, 0x40, 0xE0, 255];

pub const THEME: &str = "LEMMINGS default\n$COLORS\n MASK xD08020\n BACKGROUND x000030\n CLOTHES xE04040\n$END\n";
pub const ALIASES: &str = "$TERRAIN\n FROM :slab\n TO :block\n WIDTH 20\n$END\n$STYLE\n FROM older\n TO plain\n$END\n";
pub const BLOCK: &str = "RESIZE_BOTH\nNINE_SLICE_LEFT 2\nNINE_SLICE_BOTTOM 3\nDEFAULT_HEIGHT 8\n";
pub const EXIT: &str = "EFFECT EXIT\nTRIGGER_X 2\nTRIGGER_Y 6\nTRIGGER_WIDTH 4\nTRIGGER_HEIGHT 4\nRESIZE_HORIZONTAL\n\
    SOUND_EXHAUST shut\nDIGIT_Y -6\n$PRIMARY_ANIMATION\n FRAMES 2\n$END\n\
    $ANIMATION\n FRAMES 2\n OFFSET_X 10\n HIDE\n $TRIGGER\n  CONDITION EXHAUSTED\n $END\n$END\n";
pub const SCHEME: &str = "$SPRITESET_RECOLORING\n CLOTHES x4040E0\n$END\n\
    $SHADES\n $SHADE\n  PRIMARY x4040E0\n  ALT x3030A0\n $END\n$END\n\
    $STATE_RECOLORING\n $ZOMBIE\n  FROM x4040E0\n  TO x808080\n $END\n$END\n\
    $ANIMATIONS\n $WALKER\n  FRAMES 2\n  $LEFT\n   FOOT_X 1\n   FOOT_Y 4\n  $END\n\
    $RIGHT\n   FOOT_X 1\n   FOOT_Y 4\n  $END\n $END\n$END\n";

/// Its lemmings walk to the exit unaided.
pub const LEVEL: &str = "TITLE Across\nAUTHOR Us\nID x00000000000000AB\nVERSION x2\nWIDTH 96\nHEIGHT 48\nTHEME plain\n\
    LEMMINGS 3\nSAVE_REQUIREMENT 2\nMAX_SPAWN_INTERVAL 20\nTIME_LIMIT 60\n\
    $SKILLSET\n BUILDER 2\n CLONER 1\n DIGGER infinite\n$END\n\
    $GADGET\n STYLE plain\n PIECE hatch\n X 8\n Y 16\n$END\n\
    $GADGET\n STYLE plain\n PIECE exit\n X 80\n Y 32\n$END\n\
    $TERRAIN\n STYLE plain\n PIECE block\n X 0\n Y 40\n WIDTH 96\n ONE_WAY\n$END\n";

/// With [`LEVEL`] before it, this uses most of the format.
pub const MORE_OF_A_LEVEL: &str = "MUSIC !a;?1\nBACKGROUND plain:sky\nSTART_X 5\nSTART_Y 5\n\
    $TERRAINGROUP\n NAME pile\n $TERRAIN\n  STYLE older\n  PIECE block\n  X 3\n  ROTATE\n $END\n\
    $TERRAIN\n  STYLE plain\n  PIECE slab\n  Y 6\n  ERASE\n $END\n$END\n\
    $TERRAIN\n STYLE *group\n PIECE PILE\n X 40\n Y 2\n FLIP_VERTICAL\n NO_OVERWRITE\n$END\n\
    $TERRAIN\n STYLE plain\n PIECE steel\n X 60\n Y 44\n$END\n\
    $GADGET\n STYLE plain\n PIECE arrows\n X 20\n Y 40\n ROTATE\n$END\n\
    $GADGET\n STYLE plain\n PIECE pickup\n X 30\n Y 32\n SKILL builder\n SKILL_COUNT 2\n$END\n\
    $LEMMING\n X 50\n Y 40\n CLIMBER\n$END\n\
    $TALISMAN\n ID 7\n COLOR gold\n SAVE 3\n TIME_LIMIT 900\n USE_ONLY_SKILL digger\n$END\n\
    $PRETEXT\n LINE Press [HOTKEY:Pause].\n$END\n$POSTTEXT\n LINE Well done.\n$END\n";

pub const REPLAY: &str = "TITLE Across\nID x00000000000000AB\nVERSION x0000000000000002\nCOMPLETION_FRAME 200\n\
    $SPAWN_INTERVAL\n FRAME 3\n RATE 10\n$END\n\
    $ASSIGNMENT\n FRAME 70\n LEM_INDEX 5\n LEM_IDENTIFIER n0\n ACTION CLONER\n$END\n\
    $ASSIGNMENT\n FRAME 72\n LEM_IDENTIFIER C70\n ACTION BUILDER\n$END\n$NUKE\n FRAME 280\n$END\n";

pub fn png(width: u32, height: u32, colour_at: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    RgbaImage::from_fn(width, height, |x, y| Rgba(colour_at(x, y))).write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

pub fn tree<const N: usize>(files: [(&str, &str); N]) -> Tree {
    files.map(|(path, text)| (path.to_owned(), text.into())).into()
}

pub fn styles() -> Tree {
    let gadget = |effect| format!("EFFECT {effect}\nTRIGGER_WIDTH 8\nTRIGGER_HEIGHT 10\n$PRIMARY_ANIMATION\nFRAMES 2");
    let mut files = tree([
        ("styles/default/lemmings/scheme.nxmi", SCHEME),
        ("styles/default/alias.nxmi", "$STYLE\n FROM older\n TO plain\n$END\n"),
        ("styles/plain/theme.nxtm", THEME),
        ("styles/plain/alias.nxmi", ALIASES),
        ("styles/plain/terrain/block.nxmt", BLOCK),
        ("styles/plain/terrain/steel.nxmt", "STEEL"),
        ("styles/plain/Objects/exit.nxmo", EXIT),
        ("styles/plain/Objects/hatch.nxmo", &gadget("ENTRANCE")),
        ("styles/plain/Objects/arrows.nxmo", &gadget("ONEWAYLEFT")),
        ("styles/plain/Objects/pickup.nxmo", &(gadget("PICKUPSKILL") + "\nNAME *PICKUP")),
    ]);
    let pictures = [
        ("default/lemmings/walker.png", 4, 8, CLOTHES),
        ("plain/terrain/Block.PNG", 8, 8, EARTH),
        ("plain/terrain/steel.png", 4, 4, [90, 90, 90, 255]),
        ("plain/terrain/mist.png", 4, 4, [255, 255, 255, 100]),
        ("plain/backgrounds/sky.png", 2, 2, [0, 0, 90, 255]),
        ("plain/Objects/exit.png", 8, 16, DOOR),
        ("plain/Objects/hatch.png", 8, 16, DOOR),
        ("plain/Objects/arrows.png", 8, 16, [255, 255, 0, 255]),
    ];
    files.extend(
        pictures.map(|(path, width, height, colour)| (format!("styles/{path}"), png(width, height, |_, _| colour))),
    );
    files
}

/// The styles, and one level in a pack.
pub fn installation(level: impl Into<Vec<u8>>) -> Tree {
    [styles(), vec![("levels/Pack/level.nxlv".to_owned(), level.into())]].concat()
}
