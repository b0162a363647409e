//! Every parser that we wrote, each with sound files to start from and a use for whatever it accepts.
//!
//! The seeded mutations and the targets in `fuzz/` both run these. A panic is a fault, and a refusal is not.

use lemmus_agon::basic;
use lemmus_engine::{Playback, Replay};
use lemmus_formats::dos::pack::PackSettings;
use lemmus_formats::dos::{MainDat, SpecialPicture, dat, lrb};
use lemmus_formats::link::Link;
use lemmus_formats::{lix, own, replay, text};
use lemmus_library::{Files, Level, Library, ReplayFile, ReplayFormat, Source};
use lemmus_sprites::{Manifest, Picture, Sprite};

use crate::fixtures::{self, Tree};
use crate::samples;

pub struct Parser {
    pub name: &'static str,
    pub samples: fn() -> Vec<Vec<u8>>,
    /// `None` if the bytes are refused.
    pub try_on: fn(&[u8]) -> Option<()>,
}

macro_rules! parsers {
    ($($name:ident)*) => {
        &[$(Parser { name: stringify!($name), samples: samples::$name, try_on: $name }),*]
    };
}

pub const PARSERS: &[Parser] = parsers! {
    dos_dat dos_level dos_graphics dos_special pack_settings lemmix_replay
    lix_level lix_gadget lix_replay
    own_level own_replay link
    sprite_manifest stored_sprite basic
};

/// Long enough for lemmings to come out, land, work and reach an exit.
const FRAMES: usize = 300;
/// What [`fixtures::pack`] can put in one section.
const SECTION_BYTES: usize = 50_000;

fn dos_dat(bytes: &[u8]) -> Option<()> {
    MainDat::read(bytes).ok();
    dat::sections(bytes).try_for_each(|section| section?.unpack().map(drop)).ok()
}

fn dos_level(bytes: &[u8]) -> Option<()> {
    play_and_draw(fixtures::dos_graphics(0, 8), "level.lvl", bytes)
}

/// A `GROUND` file, and then the pictures, which are packed here so that no checksum keeps changes out.
fn dos_graphics(bytes: &[u8]) -> Option<()> {
    let (ground, pictures) = bytes.split_at_checked(samples::GROUND_BYTES)?;
    let pictures = Some(pictures.to_vec()).filter(|pictures| pictures.len() <= SECTION_BYTES)?;
    let packed = fixtures::pack(&[pictures.clone(), pictures]);
    let set = vec![("GROUND0O.DAT".into(), ground.to_vec()), ("VGAGR0.DAT".into(), packed)];
    play_and_draw(set, "level.lvl", &fixtures::dos_level("Level", 0))
}

fn dos_special(bytes: &[u8]) -> Option<()> {
    let packed = fixtures::pack(&[Some(bytes.to_vec()).filter(|bytes| bytes.len() <= SECTION_BYTES)?]);
    SpecialPicture::read(&packed).ok()?.picture().expect("a picture that was read can be drawn");
    Some(())
}

fn pack_settings(bytes: &[u8]) -> Option<()> {
    PackSettings::read(bytes).ok().map(drop)
}

fn lemmix_replay(bytes: &[u8]) -> Option<()> {
    let replay = lrb::read(bytes).ok()?.replay;
    let level = ReplayFile::from_bytes("replay.lrb", bytes).ok()?.on_level(samples::DOS_LEVEL.clone()).ok()?.level;
    play(&level, &replay);
    let written = level.write_replay(&replay, ReplayFormat::Lemmix).ok()?;
    lrb::read(&written).expect("what was written can be read");
    Some(())
}

fn lix_level(bytes: &[u8]) -> Option<()> {
    let level = lix::Level::read(bytes).ok()?;
    lix::Level::read(level.to_string().as_bytes()).expect("what was written can be read");
    play_and_draw(samples::LIX_TILES.clone(), "levels/level.txt", bytes)
}

/// A definition file, a zero byte, and the greys of a picture that is sixteen pixels wide.
fn lix_gadget(bytes: &[u8]) -> Option<()> {
    let (definition, greys) = in_two(bytes)?;
    let picture = image::GrayImage::from_raw(16, greys.len() as u32 / 16, greys[..greys.len() / 16 * 16].to_vec())?;
    let mut bitmap = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut bitmap, image::ImageFormat::Bmp).ok()?;
    let gadget = [("images/it.T.bmp".into(), bitmap.into_inner()), ("images/it.T.txt".into(), definition.to_vec())];
    let level = [&fixtures::lix_level("Level", "floor")[..], b":it.T: 60 90"].concat();
    play_and_draw([&samples::LIX_TILES[..], &gadget].concat(), "levels/level.txt", &level)
}

fn lix_replay(bytes: &[u8]) -> Option<()> {
    let file = lix::ReplayFile::read(bytes).ok()?;
    play(&samples::LIX_LEVEL, &file.replay);
    let written = file.write(None).expect("Lix has every command that it has read");
    assert_eq!(lix::ReplayFile::read(written.as_bytes()).map(|again| again.replay), Ok(file.replay));
    Some(())
}

fn own_level(bytes: &[u8]) -> Option<()> {
    let level = own::parse(bytes).ok()?;
    assert_eq!(own::parse(own::write(&level).as_bytes()).as_ref(), Ok(&level));
    play(&Level::from_own(level), &Replay::default());
    Some(())
}

fn own_replay(bytes: &[u8]) -> Option<()> {
    let file = replay::ReplayFile::read(bytes).ok()?;
    assert_eq!(
        replay::ReplayFile::read(file.to_string().as_bytes()).map(|again| again.replay),
        Ok(file.replay.clone())
    );
    for level in [&*samples::DOS_LEVEL, &samples::LIX_LEVEL] {
        play(level, &file.replay);
        let rules = file.rules.and_then(|rules| level.clone().with_rules(rules).ok());
        rules.inspect(|level| play(level, &file.replay));
    }
    Some(())
}

fn link(bytes: &[u8]) -> Option<()> {
    let link = Link::read(&String::from_utf8_lossy(bytes)).ok()?;
    assert_eq!(Link::read(&link.fragment()).as_ref(), Ok(&link));
    own_replay(&link.replay).and(link.level.map_or(Some(()), |level| own_level(&level)))
}

fn sprite_manifest(bytes: &[u8]) -> Option<()> {
    let manifest = Manifest::parse(&text::decode(bytes).ok()?).ok()?;
    let (table, strip) = (manifest.colours.unwrap_or_default(), Picture::decode(samples::STRIP).ok()?);
    for entry in manifest.sprites.iter().take(4) {
        lemmus_sprites::build(&entry.name, &strip, &table, &entry.settings).map(|built| built.sprite.files()).ok();
    }
    Some(())
}

/// Its runs, a zero byte, and its metadata.
fn stored_sprite(bytes: &[u8]) -> Option<()> {
    let (runs, metadata) = in_two(bytes)?;
    let sprite = Sprite::read("sprite", runs, Some(metadata)).ok()?;
    let [regular, _, metadata] = sprite.files();
    assert_eq!(Sprite::read("sprite", &regular.bytes, Some(&metadata.bytes)).ok(), Some(sprite));
    Some(())
}

fn basic(bytes: &[u8]) -> Option<()> {
    let source = text::decode(bytes).ok()?;
    basic::convert(&source, basic::Options { drop_comments: true, shorten_names: true }).ok();
    basic::convert(&source, basic::Options::default()).ok().map(drop)
}

fn in_two(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    bytes.iter().position(|&byte| byte == 0).map(|at| (&bytes[..at], &bytes[at + 1..]))
}

/// The first level in some files.
pub fn load(tree: Tree) -> Option<Level> {
    let mut library = Library::new();
    library.add_files(&Files::in_memory("game", tree.into_iter().map(|(path, bytes)| (path, bytes.into())))).ok()?;
    library.load(library.levels().first()?).ok()
}

fn play_and_draw(mut graphics: Tree, path: &str, level: &[u8]) -> Option<()> {
    graphics.push((path.to_owned(), level.to_vec()));
    let level = load(graphics)?;
    play(&level, &Replay::default());
    match &level.source {
        Source::Dos(source) => source.terrain_picture().and(source.object_pictures()).ok().map(drop),
        Source::Lix(source) => {
            for gadget in source.layout.gadgets() {
                (0..100).step_by(9).for_each(|frame| _ = gadget.tile.cell_in(frame, Some(frame / 2)));
            }
            source.layout.paint(&source.tiles).ok().map(drop)
        }
        Source::Own(_) => Some(()),
    }
}

fn play(level: &Level, replay: &Replay) {
    let (mut playback, mut events) = (Playback::new(level.start()), Vec::new());
    (0..FRAMES).for_each(|_| playback.advance(replay, &mut events));
    playback.game().zones();
}
