//! Saving over a file that a person wrote.

use lemmus_dos_rules::{Quirk, Quirks};
use lemmus_engine::{Point, Rect};
use lemmus_library::document::{Document, Piece, PieceMaterial, PlacedTile, Shape, Stack};

const IN_BRACKETS: &str = r#"# My first level
version = 1
Title = 'Brook'   # for now

# Hard enough?
Release_Rate = 1
skills = { builder = 2 }

terrain = [ # back to front
  # The ground
  { rect = [0,120,320,40] },  # flat
  { ellipse = [9, 84, 70, 70], rough = 4 }, # a boulder
  # Steps
  { rect = [50, 100, 8, 20] }, # low
  { rect = [58, 90, 8, 30] } # high
]
"#;

const WITH_HEADINGS: &str = r#"version = 1

[skills] # few
builder = 2 # or one

# The ground
[[terrain]]
rect = [0, 120, 320, 40] # flat

[[objects]]
exit = [9, 120]

# A hill
[[terrain]]
polygon = [
    [0, 120], # foot
    [20, 100], # top
    [40, 120],
]
"#;

fn rewritten(file: &str, change: impl FnOnce(&mut Document)) -> String {
    let old = lemmus_own::parse(file.as_bytes()).unwrap();
    let mut new = old.clone();
    change(&mut new);
    let text = lemmus_own::rewrite(file.as_bytes(), &old, &new);
    assert_eq!(lemmus_own::parse(text.as_bytes()).unwrap(), new);
    text
}

#[test]
fn an_unchanged_level_keeps_every_byte() {
    for file in [IN_BRACKETS, WITH_HEADINGS, &IN_BRACKETS.replace('\n', "\r\n")] {
        assert_eq!(rewritten(file, |_| {}), file);
    }
}

#[test]
fn only_what_has_changed_is_written_anew() {
    let text = rewritten(IN_BRACKETS, |level| {
        (level.title, level.release_rate, level.skills[0].1, level.seconds) =
            ("Beck".into(), 7, lemmus_engine::Stock::Limited(3), Some(60));
        level.terrain[0].shape = Shape::Rect(Rect::new(4, 124, 320, 40));
        level.terrain[1].material = Some(PieceMaterial::Ice);
    });
    let expected = IN_BRACKETS
        .replace("'Brook'", "\"Beck\"")
        .replace("Rate = 1", "Rate = 7")
        .replace("builder = 2 }", "builder = 2, climber = 3 }\nseconds = 60")
        .replace("[0,120,", "[4,124,")
        .replace("rough = 4", "rough = 4, material = \"ice\"");
    assert_eq!(text, expected);
}

#[test]
fn comments_follow_their_entries_and_headings_outlast_them() {
    let text = rewritten(IN_BRACKETS, |level| {
        level.terrain.remove(2);
        level.terrain.swap(0, 1);
        level.terrain[2].shape = Shape::Rect(Rect::new(70, 80, 8, 30));
        level.terrain.push(Piece::new(Shape::Rect(Rect::new(1, 2, 3, 4))));
        level[Stack::Gadgets].push(PlacedTile::new("exit", Point::new(5, 6)));
    });
    let expected = "terrain = [ # back to front
  { ellipse = [9, 84, 70, 70], rough = 4 }, # a boulder
  # The ground
  { rect = [0,120,320,40] },  # flat
  # Steps
  { rect = [70, 80, 8, 30] }, # high
  { rect = [1, 2, 3, 4] },
]

objects = [
    { exit = [5, 6] },
]
";
    assert_eq!(&text[text.find("terrain").unwrap()..], expected);
}

#[test]
fn a_file_with_headings_keeps_them() {
    let text = rewritten(WITH_HEADINGS, |level| {
        level.skills[4].1 = lemmus_engine::Stock::Limited(1);
        level.terrain[1].shape = Shape::Polygon(vec![Point::new(0, 120), Point::new(20, 90), Point::new(40, 120)]);
        level.terrain.swap(0, 1);
        level[Stack::Gadgets].push(PlacedTile::new("hatch", Point::new(5, 6)));
    });
    for kept in ["builder = 1 # or one", "# A hill\n[[terrain]]\npolygon", "[20, 90], # top", "[[objects]]\nhatch"] {
        assert!(text.contains(kept), "{kept:?} is not in {text}");
    }
}

#[test]
fn no_line_of_comment_is_lost_when_all_else_is() {
    for file in [IN_BRACKETS, WITH_HEADINGS] {
        let text = rewritten(file, |level| *level = lemmus_own::blank());
        assert!(file.lines().map(str::trim).filter(|line| line.starts_with('#')).all(|line| text.contains(line)));
    }
}

#[test]
fn quirks_are_right_whichever_rules_the_file_started_from() {
    let file = "version = 1 # one\nrules = 'custlemm'\nquirks = { fall-from-3 = true }\n";
    for quirks in [Quirks::LEMMUS, Quirks::CUSTLEMM, Quirks::OH_NO.with(Quirk::NukeGlitch)] {
        assert!(rewritten(file, |level| level.rules = quirks.into()).starts_with("version = 1 # one"));
    }
}
