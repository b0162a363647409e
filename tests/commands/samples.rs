//! Sound files for each parser, which between them use most of its format.

use std::sync::{Arc, LazyLock};

use lemmus_dos::{DosLevel, GraphicSet, GroundFile};
use lemmus_engine::{Command, PlayerId, TeamColour, TimedCommand};
use lemmus_library::Level;
use lemmus_library::link::Link;
use lemmus_lix::LixLevel;
use lemmus_net::packet::{
    FromServer, Greeting, MapKind, MapKinds, Notice, Order, Profile, Readiness, Secret, StateCheck, ToServer,
};

use crate::fixtures::{self, Tree};
use crate::neo_fixtures as neo;
use crate::parsers::{load, read_replay};

type Samples = Vec<Vec<u8>>;

pub const GROUND_BYTES: usize = 1056;
const ADLIB_TUNES: usize = 0x0A7C;
const ADLIB_TUNE_BYTES: usize = 0x80;
const ADLIB_EFFECTS: usize = 0x29A4;
pub const STRIP: &[u8] = include_bytes!("../../crates/makers/sprites/assets/creature/walker.png");

pub static DOS_LEVEL: LazyLock<Level> = LazyLock::new(|| load(fixtures::dos_game()).unwrap());

/// Its one piece is thin, as a level may place it 400 times.
pub static DOS_GRAPHICS: LazyLock<Arc<GraphicSet>> = LazyLock::new(|| {
    let [(_, ground), (_, pictures)] = fixtures::dos_graphics(0, 2).try_into().unwrap();
    GraphicSet::read(GroundFile::read(&ground).unwrap(), pictures).unwrap().into()
});

/// A hatch and an exit, and on the way between them a set's first pieces and its third object.
pub static DOS_SHOWROOM: LazyLock<DosLevel> = LazyLock::new(|| {
    let mut level = fixtures::dos_level("Level", 0);
    level[0x28..0x38].copy_from_slice(&[0, 124, 0, 100, 0, 0, 0, 15, 0, 100, 0, 100, 0, 2, 0, 15]);
    level[0x120..0x128].fill(0xFF);
    level[0x130..0x760].fill(0xFF);
    // Piece 1 lies upside down, and piece 2 erases.
    level[0x130..0x138].copy_from_slice(&[0x40, 144, 52, 1, 0x20, 150, 52, 2]);
    DosLevel::read(&level).unwrap()
});

/// Both the hatch and the floor of [`LIX_GADGET_LEVEL`].
pub static LIX_STRIP: LazyLock<Vec<u8>> = LazyLock::new(|| fixtures::png(40, 2));

/// Two lix drop onto a floor that wraps round, with the gadget in their way.
pub static LIX_GADGET_LEVEL: LazyLock<LixLevel> = LazyLock::new(|| {
    let floor: String = (0..4).map(|strip| format!(":floor: {} 100\n", 40 * strip)).collect();
    let level = format!("#SIZE_X 160\n#SIZE_Y 160\n#TORUS_X 1\n#INITIAL 2\n:door.H: 20 50\n:it.T: 60 90\n{floor}");
    LixLevel::read(level.as_bytes()).unwrap()
});

pub static LIX_TILES: LazyLock<Tree> = LazyLock::new(|| {
    let more =
        ["plate.S", "pool.W", "flame.F", "jaws.T"].map(|name| (format!("images/{name}.png"), fixtures::png(24, 32)));
    fixtures::lix_game().into_iter().filter(|(path, _)| path.starts_with("images")).chain(more).collect()
});

pub static LIX_LEVEL: LazyLock<Level> = LazyLock::new(|| {
    load([LIX_TILES.clone(), vec![("levels/all.txt".into(), lix_level().remove(0))]].concat()).unwrap()
});

const OWN_REPLAY: &str = "lemmus replay 1\nlevel Twin\nid xmas92/xmas/2\ncontent 52b7714b04cf95e5\nrules dos\n\
    quirks abba pause-glitch\npause-credit 3\n\n60 rate 70\n61 hold faster\n70 hold none\n80 builder 0 right at 81,100\n";
const COMMANDS: &str = "lemmus replay 1\nlevel Twin # all skills\n60 floater 0 released\n70 climber 0\n90 builder 0\n\
    91 hold faster\n120 digger 1\n130 basher 1\n140 miner 0\n170 blocker 2\n171 bomber 2\n180 jumper 0\n181 cuber 1\n\
    190 batter 2\n200 platformer 3 left\n210 runner 3\n220 walker 3\n221 exploder 3\n230 nuke\n";

pub fn dos_dat() -> Samples {
    // Two literals, then a copy of four.
    let with_a_copy = vec![2, 0xAA, 0, 0, 0, 6, 0, 0, 0, 15, 0x80, 0x2C, 0x12, 0x14, 0];
    vec![fixtures::pack(&[b"one section".to_vec(), b"and another".to_vec()]), with_a_copy]
}

pub fn dos_level() -> Samples {
    vec![fixtures::dos_level("Level", 0)]
}

pub fn dos_graphics() -> Samples {
    vec![[fixtures::dos_graphics(0, 8).remove(0).1, vec![0xFF; 256]].concat()]
}

pub fn dos_special() -> Samples {
    // Runs of 128 bytes and then 64 literals fill each strip's 14,400.
    let strip = [&[129, 0x0F].repeat(112)[..], &[63], &[0xA5; 64], &[128]].concat();
    vec![[vec![21; 40], strip.repeat(4)].concat()]
}

/// The tunes of a driver, and then its effects. Tune N steps every N ticks, through the notes C5 and C6. Effect N is
/// a C6 that lasts for N + 1 steps.
pub fn dos_sound() -> Samples {
    let sine = [0xF0, 0xF0, 0x0F, 0x0F, 0x21, 0x21, 0, 0, 0, 0, 0, 127, 0, 0, 0xFF, 0];
    let mut bytes = vec![0; ADLIB_TUNE_BYTES + 0x180];
    let mut put = |at: usize, part: &[u8]| bytes[at..][..part.len()].copy_from_slice(part);
    for index in 0..6 {
        put(2 * index, &(ADLIB_TUNES as u16 + 0x10 + 8 * index as u16).to_le_bytes());
        put(0x10 + 8 * index, &[0, 0, 0x60, 0, index as u8 + 1, 1, 0x40, 0]);
    }
    put(0x40, &[0x50, 0, 0, 0, 0x40, 0]);
    put(0x50, &[0xA1, 0xE9, 44, 0x88, 0, 56, 0x80]);
    put(0x60, &sine);
    put(ADLIB_TUNE_BYTES, &sine);
    for number in 1..=18 {
        let stream = 0x130 + 4 * number;
        put(ADLIB_TUNE_BYTES + 0x100 + 2 * number, &((ADLIB_EFFECTS + stream) as u16).to_le_bytes());
        put(ADLIB_TUNE_BYTES + stream, &[0xA1, 0xE0 + number as u8, 56, 0x85]);
    }
    vec![bytes]
}

/// Lays out what [`dos_sound`] gives as the unpacked driver of Oh No is laid out.
pub fn adlib_driver(tunes_and_effects: &[u8]) -> Option<Vec<u8>> {
    let (tunes, effects) = tunes_and_effects.split_at_checked(ADLIB_TUNE_BYTES)?;
    let octaves: Vec<u8> = (0..96).map(|note| note / 12 + 1).collect();
    let tables: [(_, &[u8]); 3] =
        [(0x07B5, &[0x3F, 0x3F, 0x3E, 0x3E]), (0x0835, &[0xB2, 2, 0xB4, 2]), (0x09B5, &octaves)];
    let mut driver = vec![0; 11_064];
    for (at, part) in tables.into_iter().chain([(ADLIB_TUNES, tunes), (ADLIB_EFFECTS, effects)]) {
        driver.get_mut(at..at + part.len())?.copy_from_slice(part);
    }
    Some(driver)
}

pub fn pack_settings() -> Samples {
    let settings = "rules = \"original\"\ngraphics = \"ohno\"\n[files.\"level000.dat\"]\nset-offset = 10\n";
    let ranks = "[[ranks]]\nname = \"Fun\"\nlevels = [\"a.lvl\", \"level000.dat#2\"]\n";
    vec![format!("version = 1\n{settings}").into(), format!("version = 2\ntitle = \"A\"\n{settings}{ranks}").into()]
}

pub fn lemmix_replay() -> Samples {
    let replay = read_replay(COMMANDS.as_bytes()).unwrap().replay;
    vec![DOS_LEVEL.write_replay(&replay, "lrb").unwrap()]
}

pub fn lix_level() -> Samples {
    let skills = "WALKER JUMPER RUNNER FLOATER EXPLODER2 BLOCKER BATTER CUBER BUILDER PLATFORMER BASHER MINER DIGGER";
    let skills: String = skills.split(' ').map(|skill| format!("#{skill} -1\n")).collect();
    let rest = "$AUTHOR Nobody\n$TAG Tag\n#TORUS_X 1\n#TORUS_Y 1\n#INITIAL 6\n#SPAWN_INTERVAL 9\n#RATE 80\n\
        $BEGIN_TILE_GROUP 0\n:plate.S: 0 0 r\n:plate.S: 9 5 fd\n$END_TILE_GROUP\n\
        $BEGIN_TILE_GROUP 1\n:Group-0: 3 3 rr\n$END_TILE_GROUP\n\
        :Group-1: 310 150 frrr\n:plate.S: 250 90 d\n:slab: 100 110 n\n\
        :pool.W: 290 70\n:flame.F: 0 0\n:jaws.T: 150 75\n:door.H: 90 40 r\n";
    let plain = fixtures::lix_level("Level", "floor");
    vec![[&plain, skills.as_bytes(), rest.as_bytes()].concat(), plain]
}

pub fn lix_gadget() -> Samples {
    let area = "#TRIGGER_AREA_POSITION_ABSOLUTE_X 2\n#TRIGGER_AREA_POSITION_FROM_BOTTOM_Y -1\n\
        #TRIGGER_AREA_SIZE_X 9\n#TRIGGER_AREA_SIZE_Y 30\n";
    let flinger = "#FLING_SPEED_X 9\n#FLING_SPEED_Y -20\n#FLING_IGNORE_X_ORIENTATION 1\n#FLING_NONPERMANENT 1\n";
    let hatch = "#HATCH_OPENING_FRAME 2\n#TRIGGER_AREA_POSITION_FROM_CENTER_X 1\n#TRIGGER_AREA_POSITION_ABSOLUTE_Y 4\n";
    let grid: Vec<u8> = (0..176).map(|at| if at % 16 % 5 == 0 || at / 16 % 5 == 0 { b'+' } else { b'o' }).collect();
    ["", flinger, hatch].map(|kind| [area.as_bytes(), kind.as_bytes(), &[0], &grid].concat()).into()
}

pub fn lix_replay() -> Samples {
    let replay = "$FILENAME easy/amble.txt\n$GAME_VERSION_REQUIRED 0.10.33\n+PLAYER 0 Garden Somebody\n\
        ! 80 0 ASSIGN=BUILDER 0\n! 90 0 ASSIGN_RIGHT=JUMPER 1\n! 100 0 ASSIGN_LEFT=MINER 2\n\
        ! 110 0 ASSIGN=BATTER 3\n! 120 0 ASSIGN=EXPLODER2 0\n! 200 0 NUKE 0\n";
    let battle = "+PLAYER 0 Red Ada\n+PLAYER 3 Blue Bo\n+HANDICAP 3 LixInHatch 2/3\n+HANDICAP 3 SpawnDelayInPhyus 15\n\
        $PERMUTATION 1 0\n! 80 0 ASSIGN=EXPLODER2 0\n! 99 3 ASSIGN=BATTER 0\n! 200 3 NUKE 0\n! 210 0 NUKE 0\n";
    vec![replay.into(), battle.into()]
}

pub static NEO_GAME: LazyLock<Tree> = LazyLock::new(|| neo::installation(neo_level().concat()));

pub static NEO_LEVEL: LazyLock<Level> = LazyLock::new(|| load(NEO_GAME.clone()).unwrap());

pub const NEO_STYLE_FILES: [(u8, &str, &str); 5] = [
    (b'a', "styles/plain/alias.nxmi", neo::ALIASES),
    (b'b', "styles/plain/terrain/block.nxmt", neo::BLOCK),
    (b'e', "styles/plain/Objects/exit.nxmo", neo::EXIT),
    (b's', "styles/default/lemmings/scheme.nxmi", neo::SCHEME),
    (b't', "styles/plain/theme.nxtm", neo::THEME),
];

pub fn neo_level() -> Samples {
    vec![[neo::LEVEL, neo::MORE_OF_A_LEVEL].concat().into()]
}

pub fn neo_style() -> Samples {
    NEO_STYLE_FILES.map(|(letter, _, text)| [&[letter], text.as_bytes()].concat()).into()
}

pub fn neo_pack() -> Samples {
    let text = "BASE\nTITLE A pack\nLEVEL level.nxlv\nTRACK !a;b\nRANDOM\n$GROUP\nNAME Self\nFOLDER .\n$END\n\
        $RESULT\nCONDITION -50%\nLINE [HOTKEY:Skip:-17]\n$END\n$RESULT\nCONDITION 3\n$END";
    vec![text.into()]
}

pub fn neo_replay() -> Samples {
    vec![neo::REPLAY.into()]
}

pub fn lix_progress() -> Samples {
    let (file, title) = (LIX_LEVEL.entry.id.rsplit('/').next().unwrap(), &LIX_LEVEL.entry.title);
    let won = format!("trophy file=\"{file}\" title=\"{title}\" author=\"Nobody\" lixSaved=2 skillsUsed=4\n");
    vec![(won + "trophy file=\"a\" title=\"\\\"B\\\"\" lixSaved=1 // gone\n").into()]
}

pub fn neo_progress() -> Samples {
    let text = "$LEVELS\n $LEVELS\\PACK\\LEVEL.NXLV\n  STATUS completed\n  TALISMAN 7\n  FEWEST_SKILLS 1\n\
        $LEMMING_RECORD\n USER 3\n WORLD 4\n $END\n TIME_RECORD 200\n $END\n $LEVELS\\B.NXLV\n CRC 12\n $END\n$END\n";
    vec![text.into()]
}

pub fn own_level() -> Samples {
    vec![
        include_bytes!("../../crates/render/tests/render/fixtures/everything.toml").into(),
        include_bytes!("../kept/version-2/levels/neo.toml").into(),
        include_bytes!("../kept/version-2/levels/lix.toml").into(),
        include_bytes!("../../crates/games/own/assets/campaign/01-stroll/01-down-to-earth.toml").into(),
    ]
}

pub fn own_replay() -> Samples {
    vec![
        OWN_REPLAY.into(),
        COMMANDS.into(),
        include_bytes!("../kept/version-2/lix-match.lemmus").into(),
        [0xFEFF].into_iter().chain(COMMANDS.encode_utf16()).flat_map(u16::to_le_bytes).collect(),
    ]
}

pub fn link() -> Samples {
    let link = |level| Link { replay: OWN_REPLAY.into(), level, format: None }.fragment();
    [None, own_level().pop()].map(|level| format!("See (https://example.org/{}) for how.", link(level)).into()).into()
}

pub fn backup() -> Samples {
    vec![include_bytes!("../kept/version-1/game/backup.zip").into()]
}

pub fn sprite_manifest() -> Samples {
    vec![include_bytes!("../../crates/makers/sprites/assets/creature/sprites.toml").into()]
}

pub fn sheet_json() -> Samples {
    let sprite = lemmus_sprites::creature().sprite("ascender").unwrap();
    let [_, json] = lemmus_sprites::atlas::files(std::slice::from_ref(sprite)).unwrap();
    vec![json.bytes]
}

pub fn stored_sprite() -> Samples {
    let sprite = lemmus_sprites::creature().sprite("ascender").unwrap();
    vec![
        format!("{}\0{}", lemmus_sprites::stored::runs_json(sprite), lemmus_sprites::stored::metadata_json(sprite))
            .into(),
    ]
}

pub fn basic() -> Samples {
    vec![include_bytes!("../../crates/makers/agon/tests/agon/sample.txt").into()]
}

pub fn packets() -> Samples {
    let (from, profile) = (PlayerId(0), Profile::new(b"Ada".into(), TeamColour::Blue));
    let greeting = |key| Some(Greeting { maps: MapKinds::ours(true), key: Secret([key; 12]) });
    let hello = |key| ToServer::Hello(profile.clone(), greeting(key)).write();
    let ready =
        ToServer::Profile { room: 1, from, profile: Profile { readiness: Readiness::Ready, ..profile.clone() } };
    let order = Order::of(TimedCommand::new(9, Command::Nuke)).unwrap();
    let meeting = |room: ToServer| {
        let steps = [
            (0, hello(1)),
            (1, hello(2)),
            (2, ToServer::Hello(profile.clone(), None).write()),
            (0, room.write()),
            (1, room.write()),
            (2, ToServer::NewRoom.write()),
            (1, ToServer::Map(MapKind::Whole, b"map".as_slice().into()).write()),
            (1, ToServer::Chat(b"hello".into()).write()),
            (0, ready.write()),
            (1, ready.write()),
            (1, ToServer::Order { from, order }.write()),
            (1, ToServer::Check(StateCheck { frame: 0, inputs: 1, state: 2 }).write()),
            (0, Vec::new()),
            (0, hello(3)),
            (0, ToServer::Return(Secret([1; 12])).write()),
            (3, FromServer::Order { who: from, order }.write()),
            (3, FromServer::Profile { room: 1, who: from, profile: profile.clone() }.write()),
            (3, FromServer::Notice(Notice::Full).write()),
        ];
        steps.into_iter().flat_map(|(sender, packet)| [vec![packet.len() as u8, sender], packet].concat()).collect()
    };
    [ToServer::GoTo(7), ToServer::GoToPrivate(Secret::default())].map(meeting).into()
}
