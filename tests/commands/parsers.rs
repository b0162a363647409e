//! Every parser that we wrote, each with sound files to start from and a use for whatever it accepts.
//!
//! The seeded mutations and the targets in `fuzz/` both run these. A panic is a fault, and a refusal is not.
//! A fuzzer is told of every comparison, which makes work on pixels dear,
//! so what no input changes is small, or is built once in `samples`.

use std::io::Cursor;
use std::net::Ipv4Addr;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use lemmus_agon::basic;
use lemmus_dos::sound::{Adlib, Driver};
use lemmus_dos::{
    Dos, DosLevel, DosMap, GraphicSet, GroundFile, MainDat, PackSettings, Release, SpecialPicture, dat, lrb,
};
use lemmus_engine::{Game, Playback, PlayerId, Point, Rect, Replay, RuleSet, TeamColour};
use lemmus_files::text;
use lemmus_library::backup::{Backup, add_files};
use lemmus_library::document::{Document, Stack};
use lemmus_library::link::Link;
use lemmus_library::records::Records;
use lemmus_library::store::MemoryStore;
use lemmus_library::{Files, Level, Library, Lineages, ProgressFile, ReplayFile, replay_text};
use lemmus_lix::{Layout, Lix, LixLevel, LixReplay, LoadedLix, Tiles};
use lemmus_net::packet::{About, FromServer, Greeting, MapKinds, Secret, ToServer};
use lemmus_net::{Client, Identity, Invitation, Output, Server};
use lemmus_render::{Picture, Scene, View};
use lemmus_sprites::{Manifest, SourceImage, stored};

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
    dos_dat dos_level dos_graphics dos_special dos_sound pack_settings lemmix_replay
    lix_level lix_gadget lix_replay lix_progress
    neo_level neo_style neo_pack neo_replay neo_progress
    own_level own_replay link backup packets
    sprite_manifest sheet_json stored_sprite basic
};

/// Long enough for lemmings to come out, land, work and reach an exit.
const FRAMES: usize = 300;
/// What [`fixtures::pack`] can put in one section.
const SECTION_BYTES: usize = 50_000;

/// A meeting. Each packet comes after its length and a byte for who sends it: one of three clients, or their server.
/// A packet of no length ends its sender's connection.
fn packets(mut bytes: &[u8]) -> Option<()> {
    String::from_utf8_lossy(bytes).parse::<Invitation>().ok();
    let (mut server, mut now) = (Server::new(0, About::default()), Duration::ZERO);
    let greeting = Greeting { maps: MapKinds::ours(true), key: Secret::default() };
    let mut client = Client::new(Identity { name: String::new(), colour: TeamColour::Red, greeting });
    let connect = |server: &mut Server, now| server.connect(Ipv4Addr::LOCALHOST.into(), now).unwrap();
    let ids: [PlayerId; 3] = std::array::from_fn(|_| connect(&mut server, now));
    while let [length, sender, rest @ ..] = bytes {
        let packet;
        (packet, bytes) = rest.split_at_checked((*length).into())?;
        now += Duration::from_millis(250);
        assert!(ToServer::read(packet).is_none_or(|read| ToServer::read(&read.write()).is_some()));
        match ids.get(usize::from(sender % 4)) {
            Some(&id) if packet.is_empty() => {
                server.disconnect(id, now);
                connect(&mut server, now);
            }
            Some(&id) => server.receive(id, packet, now),
            None => client.receive(packet, now),
        }
        server.tick(now);
        for output in server.take_output() {
            if let Output::Send(to, packet) = output {
                FromServer::read(&packet).expect("what the server sends can be read");
                client.receive(if to == ids[0] { &packet } else { &[] }, now);
            }
        }
    }
    (client.running?.time(now) > Duration::ZERO).then_some(())
}

fn dos_dat(bytes: &[u8]) -> Option<()> {
    MainDat::read(bytes).ok();
    dat::sections(bytes).try_for_each(|section| section?.unpack().map(drop)).ok()
}

fn dos_level(bytes: &[u8]) -> Option<()> {
    let level = DosLevel::read(bytes).ok()?;
    edit("lvl", bytes);
    let _ = (level.title(), level.hash(), level.view_middle(), level.graphic_set(), level.special_picture());
    play_and_draw_dos(level, samples::DOS_GRAPHICS.clone())
}

/// A `GROUND` file, and then the pictures, which are packed here so that no checksum keeps changes out.
fn dos_graphics(bytes: &[u8]) -> Option<()> {
    let (ground, pictures) = bytes.split_at_checked(samples::GROUND_BYTES)?;
    let set = Arc::new(GraphicSet::read(GroundFile::read(ground).ok()?, packed(pictures)?.repeat(2)).ok()?);
    play_and_draw_dos(samples::DOS_SHOWROOM.clone(), set.clone())?;
    set.object_pictures().ok().map(drop)
}

fn dos_special(bytes: &[u8]) -> Option<()> {
    let picture = SpecialPicture::read(&packed(bytes)?).ok()?;
    (0..160).for_each(|y| _ = picture.colour(Point::new(304 + 6 * y + 5, y)));
    Some(())
}

/// A driver's tunes and effects, without the code and the packing that would keep changes out.
fn dos_sound(bytes: &[u8]) -> Option<()> {
    let mut driver = Driver::new(Arc::new(Adlib::unpacked(samples::adlib_driver(bytes)?).ok()?));
    for tune in 0..8 {
        driver.request_tune(tune);
        for tick in 0..80 {
            driver.request_effect(tick / 4);
            driver.tick();
        }
        driver.stop();
    }
    Some(())
}

fn pack_settings(bytes: &[u8]) -> Option<()> {
    if let Ok(Some(manifest)) = lemmus_library::PackManifest::read(bytes) {
        lemmus_library::PackManifest::check_keys(bytes, &[]).ok();
        let written = lemmus_library::PackManifest::read(manifest.to_text().as_bytes());
        assert_eq!(written, Ok(Some(manifest)));
    }
    PackSettings::read(bytes).ok().map(drop)
}

fn lemmix_replay(bytes: &[u8]) -> Option<()> {
    let replay = lrb::read(bytes).ok()?.replay;
    let level =
        ReplayFile::from_bytes(&lineages(), "replay.lrb", bytes).ok()?.on_level(samples::DOS_LEVEL.clone()).ok()?.level;
    play(level.start(), &replay);
    let written = level.write_replay(&replay, "lrb").ok()?;
    lrb::read(&written).expect("what was written can be read");
    Some(())
}

fn lix_level(bytes: &[u8]) -> Option<()> {
    let level = LixLevel::read(bytes).ok()?;
    edit("txt", bytes);
    LixLevel::read(level.to_string().as_bytes()).expect("what was written can be read");
    let level = load([&samples::LIX_TILES[..], &[("levels/level.txt".into(), bytes.into())]].concat())?;
    play_lix(&level.loaded::<LoadedLix>()?.layout, level.start());
    level.landscape().ok().map(drop)
}

/// A definition file, a zero byte, and the greys of a picture that is sixteen pixels wide.
fn lix_gadget(bytes: &[u8]) -> Option<()> {
    let (definition, greys) = in_two(bytes)?;
    let picture = image::GrayImage::from_raw(16, greys.len() as u32 / 16, greys[..greys.len() / 16 * 16].to_vec())?;
    let mut bitmap = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut bitmap, image::ImageFormat::Bmp).ok()?;
    let (bitmap, definition) = (bitmap.into_inner(), definition.to_vec());
    let tiles = Tiles::new(move |path| {
        Ok(match path {
            "images/it.T.png" => Some(bitmap.clone()),
            "images/it.T.txt" => Some(definition.clone()),
            "images/door.H.txt" => None,
            _ => Some(samples::LIX_STRIP.clone()),
        })
    });
    let layout = Layout::of(&samples::LIX_GADGET_LEVEL, &tiles).ok()?;
    play_lix(&layout, lemmus_lix_rules::start(&layout.setup()));
    Some(())
}

fn lix_replay(bytes: &[u8]) -> Option<()> {
    let file = LixReplay::read(bytes).ok()?;
    let rules = RuleSet { lineup: file.lineup.clone(), ..samples::LIX_LEVEL.rules().clone() };
    play(samples::LIX_LEVEL.clone().with_rules(rules).ok()?.start(), &file.replay);
    let written = file.write(None).expect("Lix has every command that it has read");
    assert_eq!(LixReplay::read(written.as_bytes()).map(|again| again.replay), Ok(file.replay));
    Some(())
}

fn neo_level(bytes: &[u8]) -> Option<()> {
    edit("nxlv", bytes);
    play_and_draw_neo("levels/Pack/level.nxlv", bytes)
}

/// Whatever the editor opens, it can change and save.
fn edit(extension: &str, bytes: &[u8]) -> Option<()> {
    let format = Library::new(lineages()).format_of(None, &format!("level.{extension}"))?;
    let old = format.read(bytes, None).ok()?;
    let mut new = Document { title: "Edited".into(), ..old.clone() };
    new[Stack::Terrain].reverse();
    format.tidy(&mut new);
    format.check(&new).ok()?;
    let read = format.read(&format.rewrite(bytes, &old, &new), None).expect("what was written can be read");
    assert_eq!(read, new);
    Some(())
}

/// A letter that chooses one of a style's text files, and then that file.
fn neo_style(bytes: &[u8]) -> Option<()> {
    let (letter, text) = bytes.split_first()?;
    play_and_draw_neo(samples::NEO_STYLE_FILES.iter().find(|(known, ..)| known == letter)?.1, text)
}

/// One text stands for each of a pack's files, as they have no key in common.
fn neo_pack(bytes: &[u8]) -> Option<()> {
    let files = ["levels", "info", "music", "postview"].map(|name| (format!("levels/Pack/{name}.nxmi"), bytes.into()));
    let level = load([&samples::NEO_GAME[..], &files].concat())?;
    (0..6).for_each(|saved| drop(level.text_after(saved)));
    level.sound().ok().map(drop)
}

fn neo_replay(bytes: &[u8]) -> Option<()> {
    let open =
        |bytes: &[u8]| ReplayFile::from_bytes(&lineages(), "replay.nxrp", bytes)?.on_level(samples::NEO_LEVEL.clone());
    let opened = open(bytes).ok()?;
    let written =
        opened.level.write_replay(&opened.replay, "nxrp").expect("NeoLemmix has every command that it has read");
    let again = open(&written).expect("what was written can be read");
    let [before, after] = [opened, again].map(|it| play(it.level.start(), &it.replay).status());
    assert_eq!(before, after);
    Some(())
}

fn lix_progress(bytes: &[u8]) -> Option<()> {
    import_progress("trophies.sdl", bytes, &samples::LIX_LEVEL)
}

fn neo_progress(bytes: &[u8]) -> Option<()> {
    import_progress("userdata.nxsv", bytes, &samples::NEO_LEVEL)
}

/// Whatever is imported is stored, and is no news the next time.
fn import_progress(name: &str, bytes: &[u8], level: &Level) -> Option<()> {
    let file = ProgressFile::of(lineages().progress_formats(), name, bytes)?;
    let (saved, store) = (file.read(std::slice::from_ref(&level.entry)).ok()?, Rc::new(MemoryStore::default()));
    let news = Records::load(store.clone()).import_progress(&saved);
    assert_eq!(Records::load(store).news_in(&saved), 0);
    (news > 0).then_some(())
}

fn play_and_draw_neo(path: &str, bytes: &[u8]) -> Option<()> {
    let mut files = samples::NEO_GAME.clone();
    files.iter_mut().find(|(known, _)| known == path).expect("the game has this file").1 = bytes.into();
    let level = load(files)?;
    let (game, art) = (play(level.start(), &Replay::default()), level.art().ok()?);
    let view = View::of(Rect::new(0, 0, 96, 48));
    lemmus_render::draw(&art, &Scene::of(&game, &art), &view, &mut Picture::default());
    Some(())
}

fn own_level(bytes: &[u8]) -> Option<()> {
    let level = lemmus_own::parse(bytes).ok()?;
    assert_eq!(lemmus_own::parse(lemmus_own::write(&level).as_bytes()).as_ref(), Ok(&level));
    let mut edited = level.clone();
    edited.terrain.reverse();
    edited.required = 7;
    edited[Stack::Gadgets] = edited[Stack::Gadgets].iter().skip(1).cloned().collect();
    assert_eq!(lemmus_own::parse(lemmus_own::rewrite(bytes, &level, &edited).as_bytes()), Ok(edited));
    play(lemmus_own::level(&level).start(), &Replay::default()).zones();
    Some(())
}

fn own_replay(bytes: &[u8]) -> Option<()> {
    let file = read_replay(bytes).ok()?;
    assert_eq!(read_replay(file.to_string().as_bytes()).map(|again| again.replay), Ok(file.replay.clone()));
    for level in [&*samples::DOS_LEVEL, &samples::LIX_LEVEL] {
        let by_its_rules = file.rules.clone().and_then(|rules| level.clone().with_rules(rules).ok());
        play(by_its_rules.as_ref().unwrap_or(level).start(), &file.replay);
    }
    Some(())
}

fn link(bytes: &[u8]) -> Option<()> {
    let link = Link::read(&String::from_utf8_lossy(bytes)).ok()?;
    assert_eq!(Link::read(&link.fragment()).as_ref(), Ok(&link));
    own_replay(&link.replay).and(link.level.map_or(Some(()), |level| own_level(&level)))
}

fn backup(bytes: &[u8]) -> Option<()> {
    let (backup, store) = (Backup::read(Cursor::new(bytes)).ok()??, MemoryStore::default());
    assert_eq!(add_files(&store, &backup.files).unwrap().count, backup.files.len());
    assert_eq!(add_files(&store, &backup.files).unwrap().count, 0);
    Some(())
}

fn sheet_json(bytes: &[u8]) -> Option<()> {
    let entries = lemmus_sprites::aseprite::sprites("sheet", &text::decode(bytes).ok()?).ok()?;
    let strip = SourceImage::decode(samples::STRIP).ok()?;
    let table = lemmus_sprites::propose_table(&strip);
    for entry in entries.iter().take(4) {
        lemmus_sprites::build(&entry.name, &strip, &table, &entry.settings).ok();
    }
    Some(())
}

fn sprite_manifest(bytes: &[u8]) -> Option<()> {
    let manifest = Manifest::parse(&text::decode(bytes).ok()?).ok()?;
    let (table, strip) = (manifest.colours.unwrap_or_default(), SourceImage::decode(samples::STRIP).ok()?);
    for entry in manifest.sprites.iter().take(4) {
        lemmus_sprites::build(&entry.name, &strip, &table, &entry.settings)
            .map(|built| stored::files(&built.sprite))
            .ok();
    }
    Some(())
}

/// Its runs, a zero byte, and its metadata.
fn stored_sprite(bytes: &[u8]) -> Option<()> {
    let (runs, metadata) = in_two(bytes)?;
    let sprite = stored::read("sprite", runs, Some(metadata)).ok()?;
    let [regular, _, metadata] = stored::files(&sprite);
    assert_eq!(stored::read("sprite", &regular.bytes, Some(&metadata.bytes)).ok(), Some(sprite));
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

pub fn lineages() -> Lineages {
    Lineages::new(vec![Box::new(Dos::default()), Box::new(Lix), Box::new(lemmus_neo::Neo)])
}

pub fn read_replay(bytes: &[u8]) -> lemmus_files::FormatResult<replay_text::ReplayText> {
    replay_text::parse(bytes, &lineages().rules())
}

/// The first level in some files.
pub fn load(tree: Tree) -> Option<Level> {
    let mut library = Library::new(lineages());
    library.add_files(&Files::in_memory("game", tree.into_iter().map(|(path, bytes)| (path, bytes.into())))).ok()?;
    library.load(library.levels().first()?).ok()
}

fn packed(section: &[u8]) -> Option<Vec<u8>> {
    (section.len() <= SECTION_BYTES).then(|| fixtures::pack(&[section.to_vec()]))
}

fn play_and_draw_dos(level: DosLevel, set: Arc<GraphicSet>) -> Option<()> {
    let map = DosMap::new(level, set, None, false).ok()?;
    for quirks in [Release::OhNo.quirks(), Release::OhNo.quirks().as_lemmix()] {
        play(lemmus_dos_rules::start(&map.setup(quirks), quirks), &Replay::default()).zones();
        map.paint_pieces(quirks).expect("pieces that have a shape have colours");
    }
    Some(())
}

fn play_lix(layout: &Layout, start: Game) {
    play(start, &Replay::default()).zones();
    for gadget in layout.gadgets() {
        (0..100).step_by(9).for_each(|frame| _ = gadget.tile.cell_in(frame, Some(frame / 2)));
    }
}

fn play(start: Game, replay: &Replay) -> Game {
    let (mut playback, mut events) = (Playback::new(start), Vec::new());
    for _ in 0..FRAMES {
        if !playback.game().is_over() {
            playback.advance(replay, &mut events);
        }
    }
    playback.into_game()
}
