//! Edits, their undo, and the warnings.

use lemmus_editor::{Checks, Design, EditedLevel, Handle, Item, ItemEdit, Restacking, Sides, SolutionState, Work};
use lemmus_engine::{Point, Rect};
use lemmus_library::Library;
use lemmus_library::document::{Document, Object, ObjectKind, Piece, Shape};

use crate::{WALK, format};

fn random_edit(random: &mut fastrand::Rng, edited: &EditedLevel) -> ItemEdit {
    let reach = if random.u8(..20) == 0 { 5000 } else { 200 };
    let at = Point::new(random.i32(-reach..reach), random.i32(-reach..reach));
    let area = Rect::new(at.x, at.y, random.i32(1..90), random.i32(1..90));
    let item = edited.selection().first();
    let handles = item.map(|&item| Handle::all(edited.level(), item, random.bool())).unwrap_or_default();
    match random.u8(..10) {
        0 => ItemEdit::Add(Piece::new(Shape::Rect(area)).into()),
        1 => ItemEdit::Add(Object::new(ObjectKind::ArrowsLeft, area).into()),
        2 => ItemEdit::Duplicate,
        3 => ItemEdit::Erase,
        4 => ItemEdit::Move(at),
        5 => ItemEdit::Mirror,
        6 => ItemEdit::Reorder(
            random.choice([Restacking::Bottom, Restacking::Down, Restacking::Up, Restacking::Top]).unwrap(),
        ),
        _ => ItemEdit::Drag(random.choice(handles).map_or(Handle::Trigger(Sides::WHOLE), |(handle, _)| handle), at),
    }
}

#[test]
fn any_edits_can_be_saved_undone_and_redone() {
    let library = Library::built_in(crate::lineages());
    for (seed, entry) in (0..).zip(library.levels()) {
        let level = library.load(entry).unwrap();
        let (original, mut random) = (level.document().unwrap(), fastrand::Rng::with_seed(seed));
        let mut edited = EditedLevel::new(Design::new(&format(), original.clone()));
        for _ in 0..300 {
            match random.u8(..12) {
                0 => edited.undo(),
                1 => edited.redo(),
                2 => edited.cancel_step(),
                3..=5 => edited.finish_step(),
                6 | 7 => {
                    edited.select(random.choose_multiple(Item::all(&edited.level().clone()), 1 + seed as usize % 3))
                }
                8 => drop(edited.amend([random_edit(&mut random, &edited)])),
                _ => drop(edited.apply([random_edit(&mut random, &edited)])),
            }
        }
        edited.finish_step();
        let last = Document::clone(edited.level());
        assert_ne!(last, original, "seed {seed}");
        let file = lemmus_own::write(&original).replace("    { rect", "    # A note\n    { rect");
        let saved = lemmus_own::rewrite(file.as_bytes(), &original, &last);
        assert_eq!(lemmus_own::parse(saved.as_bytes()).unwrap(), last, "seed {seed}");
        assert_eq!(saved.matches("# A note").count(), file.matches("# A note").count(), "seed {seed}");

        let mut steps = 0;
        while edited.can_undo() {
            edited.undo();
            steps += 1;
        }
        assert_eq!(**edited.level(), original, "seed {seed}");
        (0..steps).for_each(|_| edited.redo());
        assert_eq!(**edited.level(), last, "seed {seed}");
    }
}

#[test]
fn a_mirrored_picture_is_flipped_and_keeps_its_file() {
    let wedge = lemmus_render::Picture::from_fn(3, 1, |x, _| [200, 0, 0, if x == 0 { 255 } else { 0 }]);
    let png = lemmus_render::export::to_png(&wedge).unwrap();
    let read = |text: &str| lemmus_own::parse_with(text.as_bytes(), &|_| Ok(png.clone())).unwrap();
    let file = "version = 1\nlemmings = 1\nrequired = 1\nterrain = [{ picture = \"wedge.png\", at = [10, 5] }]\n";
    let mut edited = EditedLevel::new(Design::new(&format(), read(file)));
    edited.select([Item::Piece(0)]);
    for solid in [[false, false, true], [true, false, false]] {
        edited.apply([ItemEdit::Mirror]).unwrap();
        let saved = lemmus_own::rewrite(file.as_bytes(), &read(file), edited.level());
        assert!(saved.contains("wedge.png"), "{saved}");
        assert_eq!([10, 11, 12].map(|x| lemmus_own::start(&read(&saved)).terrain().solid().get(x, 5)), solid);
    }
}

#[test]
fn no_more_pictures_are_taken_than_a_file_can_hold() {
    let mut random = fastrand::Rng::with_seed(1);
    let noise = lemmus_render::Picture::from_fn(256, 256, |_, _| random.u32(..).to_le_bytes());
    let mut edited = EditedLevel::new(Design::new(&format(), lemmus_own::parse(WALK.as_bytes()).unwrap()));
    edited.add_picture(&lemmus_render::export::to_png(&noise).unwrap()).unwrap();
    let refusal = std::iter::repeat_with(|| edited.apply([ItemEdit::Duplicate])).find_map(Result::err).unwrap();
    assert!(refusal.to_string().contains("4 MB"), "{refusal}");
    assert_eq!(lemmus_own::parse(lemmus_own::write(edited.level()).as_bytes()).unwrap(), **edited.level());
}

#[test]
fn each_mistake_has_its_warning() {
    let sound = "version = 1\nlemmings = 20\nrequired = 20\nterrain = [{ rect = [0, 100, 200, 60] }]\n\
                 objects = [{ hatch = [50, 70] }, { exit = [150, 100] }]\n";
    let mistakes = [
        ("", "", ""),
        (", { exit = [150, 100] }", "", "no exit"),
        ("{ hatch = [50, 70] }, ", "", "no hatch"),
        ("[50, 70]", "[50, 120]", "hatch is buried"),
        ("[50, 70]", "[250, 70]", "no ground"),
        ("[50, 70]", "[50, 41]", ""),
        ("[50, 70]", "[50, 40]", "deadly"),
        ("required = 20", "required = 21", "impossible"),
        ("required = 20", "required = 20\nseconds = 5", "time runs out"),
        ("[150, 100]", "[150, 80]", "no floor"),
        ("[150, 100]", "[150, 120]", "is buried"),
        ("[150, 100] }", "[150, 100] }, { steel = [140, 90, 30, 30] }", "covered"),
    ];
    for (right, wrong, expected) in mistakes {
        let level = lemmus_own::parse(sound.replacen(right, wrong, 1).as_bytes()).unwrap();
        let found: String =
            Checks::new(&Design::new(&format(), level)).warnings.into_iter().map(|warning| warning.text).collect();
        assert!(found.contains(expected) && found.is_empty() == expected.is_empty(), "{wrong}: {found}");
    }
}

#[test]
fn a_solution_that_wins_six_minutes_after_its_last_command_is_not_said_to_fail() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/editor/fixtures/tunnel.toml");
    let mut checks = Checks::new(Work::open(&format(), file.as_ref()).unwrap().edited.design());
    while checks.verdict() == SolutionState::Playing {
        checks.trial.advance();
    }
    assert_eq!(checks.verdict(), SolutionState::Wins { saved: 1 });
}

#[test]
#[ignore = "needs LEMMUS_CORPUS"]
fn a_copy_of_a_dos_level_plays_as_the_level_does() {
    let corpus = std::path::PathBuf::from(std::env::var_os("LEMMUS_CORPUS").expect("LEMMUS_CORPUS names the corpus"));
    let mut library = Library::new(crate::lineages());
    library.add_path(&corpus.join("dos/games")).unwrap();
    for level in library.levels().iter().map(|entry| library.load(entry).unwrap()) {
        assert!(level.loaded::<lemmus_dos::LoadedDos>().is_some());
        let copy = lemmus_own::parse(lemmus_own::write(&level.document().unwrap()).as_bytes()).unwrap();
        let (mut games, mut events) = ([level.start(), lemmus_own::start(&copy)], Vec::new());
        assert_eq!(games[0].terrain().solid(), games[1].terrain().solid(), "{}", level.entry.id);
        assert_eq!(games[0].zones(), games[1].zones(), "{}", level.entry.id);
        (0..600).for_each(|_| games.iter_mut().for_each(|game| game.advance(&mut events)));
        assert!(games[0].lemmings().eq(games[1].lemmings()), "{}", level.entry.id);
        assert_eq!(games[0].status(), games[1].status(), "{}", level.entry.id);
    }
    assert!(library.levels().len() >= 120);
}
