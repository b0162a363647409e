//! Edits, their undo, and the warnings.

use lemmus_editor::{Checks, Design, EditedLevel, Item, ItemEdit, SolutionState, Work};
use lemmus_library::Library;
use lemmus_library::document::{Document, Facing};

use crate::formats::random_edit;
use crate::{WALK, format};

#[test]
fn any_edits_of_the_campaigns_levels_keep_the_comments_of_their_files() {
    let library = Library::built_in(crate::lineages());
    for (seed, entry) in (0..).zip(library.levels()).step_by(2) {
        let (original, mut random) = (library.editable(entry).unwrap().document, fastrand::Rng::with_seed(seed));
        let original = original.self_contained();
        let mut edited = EditedLevel::new(Design::new(&format(), original.clone()));
        for _ in 0..50 {
            edited.select(random.choose_multiple(Item::all(edited.level()), 1 + seed as usize % 3));
            for _ in 0..2 {
                edited.apply(random_edit(&mut random, &edited)).ok();
            }
        }
        let last = Document::clone(edited.level());
        assert_ne!(last, original, "seed {seed}");
        let file = lemmus_own::write(&original).replace("    { rect", "    # A note\n    { rect");
        let saved = lemmus_own::rewrite(file.as_bytes(), &original, &last);
        assert_eq!(lemmus_own::parse(saved.as_bytes()).unwrap(), last, "seed {seed}");
        assert_eq!(saved.matches("# A note").count(), file.matches("# A note").count(), "seed {seed}");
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
        edited.apply([ItemEdit::Reface(Facing::MIRROR)]).unwrap();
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
        checks.built.as_mut().unwrap().trial.advance();
    }
    assert_eq!(checks.verdict(), SolutionState::Wins { saved: 1 });
}
