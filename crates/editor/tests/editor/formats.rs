//! The same editor in every format.

use std::fs;
use std::rc::Rc;

use lemmus_editor::{
    Alignment, Checks, Conflict, Design, Drafts, EditedLevel, EditorFormat, Handle, Item, ItemEdit, LooseItems,
    Restacking, SaveError, TileLink, Work, Workspace, changed_areas, sketch,
};
use lemmus_engine::{Point, Rect, Skill, Stock};
use lemmus_library::Library;
use lemmus_library::document::{
    Document, Facing, Piece, PlacedTile, Property, PropertyKind, Shape, Stack, Subject, TileEntry, TileRole, Value,
};
use lemmus_library::store::MemoryStore;
use lemmus_render::{Picture, Scene, View};
use tempfile::TempDir;

use crate::games::{EXTENSIONS, write_games};
use crate::{change, solution};

/// The made-up games, and a format of each extension.
fn at_hand() -> (TempDir, Library, [EditorFormat; 4]) {
    let (folder, mut library) = (tempfile::tempdir().unwrap(), Library::new(crate::lineages()));
    write_games(folder.path());
    library.add_path(folder.path()).unwrap();
    let formats = EXTENSIONS.map(|extension| EditorFormat::of_file(&library, &format!("a.{extension}"), None).unwrap());
    (folder, library, formats)
}

fn catalogue(edited: &EditedLevel) -> Vec<TileEntry> {
    let (format, level) = (&edited.format().documents, edited.level());
    format.shelves(level).iter().flat_map(|shelf| format.tiles(level, shelf)).collect()
}

/// The first tile that has a role, at a place.
fn tile(edited: &EditedLevel, role: TileRole, x: i32, y: i32) -> ItemEdit {
    let entry = catalogue(edited).into_iter().find(|entry| entry.role == role).unwrap();
    ItemEdit::Add(TileEntry { tile: PlacedTile { at: Point::new(x, y), ..entry.tile }, ..entry }.into())
}

fn with_tiles(format: &EditorFormat, tiles: &[(TileRole, i32, i32)]) -> Work {
    let mut work = Work::blank(format);
    for &(role, x, y) in tiles {
        work.edited.apply([tile(&work.edited, role, x, y)]).unwrap();
    }
    work.edited.finish_step();
    work
}

fn random_value(random: &mut fastrand::Rng, Property { kind, .. }: &Property) -> Value {
    let words = ["", "A walk", "  # not a comment ", "Ünï \"cödé\" \\ 橋", "two\nlines", "$END", "x12", "a:b = 'c'"];
    match kind {
        PropertyKind::Switch => random.bool().into(),
        PropertyKind::OptionalNumber(_) if random.bool() => Value::Unset,
        PropertyKind::Number(range) | PropertyKind::OptionalNumber(range) => match random.u8(..4) {
            0 => (*range.start()).into(),
            1 => (*range.end()).into(),
            _ => random.i64(-20..400).into(),
        },
        PropertyKind::Colour | PropertyKind::Link(_) => random.i64(0..4).into(),
        PropertyKind::Text { .. } => random.choice(words).unwrap().into(),
        PropertyKind::Choice(choices) => random.choice(choices).map_or(Value::Unset, |(text, _)| text.as_str().into()),
        PropertyKind::Stock { .. } => {
            Value::Stock(random.choice([Stock::NONE, Stock::Limited(7), Stock::Unlimited]).unwrap())
        }
        PropertyKind::Skills(skills) => Value::Skills(random.choose_multiple(skills.iter().copied(), 2)),
        PropertyKind::Area => Value::Area(Rect::new(random.i32(-9..9), random.i32(-9..9), random.i32(1..9), 4)),
    }
}

pub fn random_edit(random: &mut fastrand::Rng, edited: &EditedLevel) -> Option<ItemEdit> {
    let (level, format) = (edited.level(), edited.format());
    let reach = if random.u8(..20) == 0 { 5000 } else { 150 };
    let at = Point::new(random.i32(-reach / 4..reach), random.i32(-reach / 4..reach));
    let first = edited.selection().first().copied();
    Some(match random.u8(..16) {
        0 if format.documents.has_shapes() => {
            ItemEdit::Add(Piece::new(Shape::Rect(Rect::new(at.x, at.y, 40, 9))).into())
        }
        0..=3 => {
            let entry = random.choice(catalogue(edited))?;
            ItemEdit::Add(TileEntry { tile: PlacedTile { at, ..entry.tile }, ..entry }.into())
        }
        4 => ItemEdit::Duplicate,
        5 => ItemEdit::Erase,
        6 => random.choice([ItemEdit::Move(at), ItemEdit::Nudge(Point::new(1, -1))])?,
        7 => ItemEdit::Reface(random.choice([Facing::MIRROR, Facing::FLIP, Facing::TURN])?),
        8 => {
            ItemEdit::Reorder(random.choice([Restacking::Bottom, Restacking::Down, Restacking::Up, Restacking::Top])?)
        }
        9 => ItemEdit::Align(random.choice(Alignment::ALL)?),
        10 => random.choice([ItemEdit::Group, ItemEdit::Group, ItemEdit::Ungroup])?,
        11 => ItemEdit::Link(random.choice(TileLink::of(first?, level, format)?.candidates)?),
        12 => {
            let text = LooseItems::of(level, edited.selection()).into_text(edited.design());
            ItemEdit::Add(LooseItems::from_text(edited.design(), &text).ok()?)
        }
        13 => {
            let handles = Handle::all(level, first?, random.bool(), format);
            ItemEdit::Drag(random.choice(handles)?.0, at)
        }
        _ => {
            let property = random.choice(format.documents.properties(level, first?.subject()?))?;
            ItemEdit::Set(property.key, random_value(random, &property))
        }
    })
}

fn change_a_property(random: &mut fastrand::Rng, edited: &mut EditedLevel) {
    let (mut level, format) = (Document::clone(edited.level()), edited.format().documents.clone());
    let subject = random.choice((0..level.talismans.len()).map(Subject::Talisman).collect::<Vec<_>>());
    let subject = subject.filter(|_| random.bool()).unwrap_or(Subject::Level);
    match random.choice(format.properties(&level, subject)) {
        Some(property) if random.u8(..8) > 0 => {
            format.set(&mut level, subject, &property, &random_value(random, &property))
        }
        _ => level.talismans.extend(format.new_talisman(&level)),
    }
    edited.replace_level(level).ok();
}

#[test]
fn any_edits_in_any_format_are_read_back_as_they_were_saved_and_can_all_be_undone() {
    let (folder, _, formats) = at_hand();
    for (format, seed) in formats.iter().flat_map(|format| (0..12).map(move |seed| (format, seed))) {
        let path = folder.path().join(format!("{seed}.{}", format.documents.extension()));
        let (mut work, mut random) = (Work::blank(format), fastrand::Rng::with_seed(seed));
        let (first, name) = (work.edited.level().clone(), path.display());
        for _ in 0..5 {
            for _ in 0..60 {
                let edited = &mut work.edited;
                match random.u8(..20) {
                    0 => edited.undo(),
                    1 => edited.redo(),
                    2 => edited.cancel_step(),
                    3..=5 => edited.finish_step(),
                    6..=8 => edited.select(random.choose_multiple(Item::all(edited.level()), 1 + seed as usize % 4)),
                    9..=11 => change_a_property(&mut random, edited),
                    12 => drop(edited.amend(random_edit(&mut random, edited))),
                    _ => drop(edited.apply(random_edit(&mut random, edited))),
                }
            }
            work.edited.finish_step();
            work.save(&path, &[]).unwrap_or_else(|error| panic!("{name}: {error:?}"));
            assert_eq!(Work::open(format, &path).unwrap().edited.level(), work.edited.level(), "{name}");
        }
        let (last, mut steps) = (work.edited.level().clone(), 0);
        while work.edited.can_undo() {
            work.edited.undo();
            steps += 1;
        }
        assert!(steps >= 10 && last != first, "{name}: {steps} steps");
        assert_eq!(*work.edited.level(), first, "{name}");
        for _ in 0..steps {
            work.edited.redo();
        }
        assert_eq!(*work.edited.level(), last, "{name}");
    }
}

/// Without its gadgets, whose pictures move.
fn drawn(design: &Design) -> Picture {
    let (level, mut picture) = (design.playable().unwrap(), Picture::default());
    let (art, start) = (level.landscape().unwrap(), level.start());
    lemmus_render::draw(&art, &Scene::empty(start.terrain()), &View::of(design.level.bounds()), &mut picture);
    picture
}

#[test]
fn sketching_what_an_edit_has_touched_gives_the_picture_of_the_new_level() {
    let (_folder, _, formats) = at_hand();
    for format in &formats[1..] {
        let (mut work, mut random) = (with_tiles(format, &[(TileRole::Earth, 40, 40)]), fastrand::Rng::with_seed(1));
        let wraps =
            format.documents.properties(work.edited.level(), Subject::Level).iter().any(|it| it.key == "wraps-x");
        change(&mut work, |level| level.wraps_x = wraps);
        let (edited, mut compared) = (&mut work.edited, 0);
        let backdrop = edited.design().playable().unwrap().landscape().unwrap().backdrop;
        let mut picture = drawn(edited.design());
        while compared < 30 {
            let before = edited.figures();
            let chosen = random.choose_multiple(Item::all(edited.level()), 2);
            edited.select(chosen);
            edited.apply(random_edit(&mut random, edited)).ok();
            // What is translucent is solid or not by the rules' own measure.
            let is_plain = |it: &Picture| it.pixels().iter().all(|pixel| matches!(pixel[3], 0 | 255));
            let figures = edited.figures();
            let is_terrain = |item| matches!(item, Item::Tile(Stack::Terrain, _));
            if !figures.tiles().all(|(it, tile)| is_terrain(it.item) && is_plain(&tile.look.picture)) {
                edited.cancel_step();
                continue;
            }
            edited.finish_step();
            for area in changed_areas(&before, &figures) {
                picture.stamp(&sketch(&figures, &backdrop, area), area.corner());
            }
            if !Rc::ptr_eq(&before.level, &figures.level) {
                assert!(picture == drawn(edited.design()), "{:?}", edited.level());
                compared += 1;
            }
        }
    }
}

#[test]
fn turning_grouping_and_lining_up_leave_tiles_where_one_would_expect() {
    let (_folder, _, formats) = at_hand();
    for format in &formats[2..] {
        let mut edited = with_tiles(format, &[(TileRole::Earth, 40, 40), (TileRole::Earth, 101, 63)]).edited;
        let areas = |edited: &EditedLevel| edited.figures().all.iter().map(|it| it.bounds).collect::<Vec<_>>();
        let (first, picture) = (areas(&edited), drawn(edited.design()));
        edited.select(Item::all(edited.level()));
        edited.apply([ItemEdit::Reface(Facing::TURN)]).unwrap();
        let turned = areas(&edited);
        assert_eq!(turned[1].y - turned[0].y, 61);
        edited.apply([Facing::TURN; 3].map(ItemEdit::Reface)).unwrap();
        assert_eq!(areas(&edited), first);

        edited.apply([ItemEdit::Group]).unwrap();
        assert!(areas(&edited) == [Rect::enclosing(first.clone())] && drawn(edited.design()) == picture);
        edited.apply([ItemEdit::Reface(Facing::TURN), ItemEdit::Ungroup]).unwrap();
        assert_eq!(areas(&edited), turned);

        edited.apply([Alignment::Top, Alignment::Row].map(ItemEdit::Align)).unwrap();
        assert_eq!(areas(&edited)[0], areas(&edited)[1].offset(turned[0].width, 0));
    }
}

#[test]
fn a_limit_is_shown_as_it_nears_and_an_edit_beyond_it_is_refused() {
    let (_folder, _, [_, dos, _, neo]) = at_hand();
    let mut edited = with_tiles(&dos, &[(TileRole::Earth, 40, 40)]).edited;
    let refusal = std::iter::repeat_with(|| edited.apply([ItemEdit::Duplicate])).find_map(Result::err).unwrap();
    assert!(edited.level()[Stack::Terrain].len() == 400 && refusal.to_string().contains("400"), "{refusal}");
    assert!(dos.documents.quotas(edited.level()).iter().any(|quota| (quota.used, quota.most) == (400, 400)));

    let mut edited = Work::blank(&neo).edited;
    for skill in Skill::ALL {
        let mut level = Document::clone(edited.level());
        level.set(Subject::Level, skill.name(), Value::Stock(Stock::Limited(1)));
        if level.stock(skill) != Stock::NONE {
            edited.replace_level(level).ok();
        }
    }
    assert_eq!(edited.level().skills.iter().filter(|(_, stock)| !stock.is_empty()).count(), 10);
}

#[test]
fn a_teleporter_is_linked_to_the_receiver_that_is_picked() {
    let (_folder, _, [.., neo]) = at_hand();
    let tiles = [(TileRole::Teleporter, 8, 8), (TileRole::Receiver, 40, 8), (TileRole::Receiver, 80, 8)];
    let mut edited = with_tiles(&neo, &tiles).edited;
    let [sender, _, far] = [0, 1, 2].map(|index| Item::Tile(Stack::Gadgets, index));
    edited.select([sender]);
    edited.apply([ItemEdit::Link(far)]).unwrap();
    assert_eq!(TileLink::of(sender, edited.level(), &neo).unwrap().partner, Some(far));
}

#[test]
fn a_missing_tile_is_told_of_can_be_moved_and_stays_in_the_file() {
    let (_folder, _, [_, _, lix, neo]) = at_hand();
    let files = [
        (lix, "$ENGLISH Gone\n#SIZE_X 320\n:floor: 0 100\n:lost/arch: 16 32\n", ":lost/arch: 17 32"),
        (
            neo,
            "TITLE Gone\nWIDTH 320\nHEIGHT 160\nTHEME plain\n$TERRAIN\n STYLE lost\n PIECE arch\n X 16\n Y 32\n$END\n",
            "X 17",
        ),
    ];
    for (format, file, moved) in files {
        let mut work = Work::from_bytes(&format, "", file.as_bytes()).unwrap();
        let checks = Checks::new(work.edited.design());
        assert!(checks.start().is_some() && checks.warnings[0].text.contains("arch"), "{:?}", checks.warnings);
        assert_eq!(work.edited.figures().at(Point::new(20, 36), 0), [checks.warnings[0].item.unwrap()]);
        work.edited.select(checks.warnings[0].item);
        work.edited.apply([ItemEdit::Nudge(Point::new(1, 0))]).unwrap();
        let saved = String::from_utf8(work.download().unwrap()).unwrap();
        assert!(saved.contains("arch") && saved.contains(moved), "{saved}");
    }
}

#[test]
fn levels_of_one_name_keep_their_own_solutions_and_no_other_file_is_replaced() {
    let (folder, _, formats) = at_hand();
    let path_in =
        |format: &EditorFormat, name: &str| folder.path().join(name).with_extension(format.documents.extension());
    for (frame, format) in formats.iter().enumerate() {
        let mut work = with_tiles(format, &[(TileRole::Exit, 40, 40)]);
        change(&mut work, |level| level.title = "Short Walk".into());
        work.edited.set_solution(solution(&format!("{frame} nuke")));
        work.save(&path_in(format, "twin"), &[]).unwrap();
    }
    for (frame, format) in formats.iter().enumerate() {
        let (twin, notes) = (path_in(format, "twin"), path_in(format, "notes"));
        assert_eq!(Work::open(format, &twin).unwrap().edited.solution(), Some(&solution(&format!("{frame} nuke"))));

        let (before, mut other) = (fs::read(&twin).unwrap(), Work::blank(format));
        let asked = [Conflict::AnotherLevel(twin.canonicalize().unwrap())];
        assert!(matches!(other.save(&twin, &asked), Err(SaveError::Conflicts(found)) if found == asked));
        assert_eq!(fs::read(&twin).unwrap(), before);

        fs::write(&notes, "Buy milk.").unwrap();
        assert!(Work::open(format, &notes).is_err() && other.save(&notes, &[]).is_err());
        assert_eq!(fs::read(&notes).unwrap(), b"Buy milk.");
    }
}

#[test]
fn a_draft_comes_back_in_its_own_format() {
    let (_folder, library, formats) = at_hand();
    for format in &formats {
        let (store, mut workspace) =
            (MemoryStore::default(), Workspace::new(with_tiles(format, &[(TileRole::Exit, 40, 40)])));
        workspace.keep(&store).unwrap();
        let drafts = Drafts::new(&store, format).list().unwrap();
        let (restored, _) = Workspace::restore(&library, &drafts[0], None).unwrap();
        assert_eq!(restored.work.edited.design(), workspace.work.edited.design());
    }
}

#[test]
fn tiles_are_copied_between_levels_of_one_format_only() {
    let (_folder, _, formats) = at_hand();
    for source in &formats {
        let edited = with_tiles(source, &[(TileRole::Exit, 40, 40)]).edited;
        let text = LooseItems::of(edited.level(), edited.selection()).into_text(edited.design());
        for format in &formats {
            let pasted = LooseItems::from_text(&Design::blank(format), &text).ok();
            let places = pasted.map(|loose| loose.tiles.iter().map(|(_, tile)| tile.at).collect());
            assert_eq!(places, (format == source).then(|| vec![Point::new(40, 40)]), "{text}");
        }
    }
}
