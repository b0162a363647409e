use lemmus_library::document::PiecePicture;

use crate::png;

/// The mistake is on the last line of the body.
#[track_caller]
fn check(body: &str, advice: &str) {
    let text = format!("version = 1\n\n{body}");
    let message = lemmus_own::parse(text.as_bytes()).unwrap_err().to_string();
    assert!(message.starts_with(&format!("line {}: ", text.lines().count())) && message.contains(advice), "{message}");
}

#[test]
fn a_wrong_word_gets_the_nearest_right_one() {
    check("titel = 'x'", "did you mean `title`?");
    check("theme = 'medow'", "did you mean `meadow`?");
    check("theme = 'space'", "one of meadow, cavern");
    check("[skills]\nbiulder = 1", "did you mean `builder`?");
    check("[quirks]\nworker-first = true", "did you mean `workers-first`?");
    check("terrain = [\n{ rect = [1, 1, 1, 1] },\n{ elipse = [1, 1, 1, 1] }]", "did you mean `ellipse`?");
    check("[[placed]]\nat = [1, 1]\nskills = ['climer']", "did you mean `climber`?");
}

#[test]
fn a_key_in_the_wrong_place_is_told_where_to_go() {
    check("digger = 3", "skills = { digger = 5 }");
    check("[skills]\ndigger = 1\nwidth = 300", "move it above");
    check("width = 100\nWidth = 200", "given twice");
    check("terrain = [{ ellipse = [1, 1, 1, 1], round = 2 }]", "only with a rect or a polygon");
    check("objects = [{ exit = [1, 1], busy = 2 }]", "only with crusher, snapper");
    check("objects = [{ exit = [1, 1], hatch = [2, 2] }]", "give each its own");
}

#[test]
fn a_wrong_value_is_told_what_is_wanted() {
    check("lemmings = '10'", "from 0 to 500, without quotes");
    check("width = 99999999999", "from 16 to 3200");
    check("objects = [{ water = [1, 2] }]", "[x, y, width, height]");
    check("terrain = [{ rect = [1, 2, -3, 4] }]", "from 1 to 4000, not `-3`");
    check("terrain = [{ polygon = [[1, 2], [3, 4]] }]", "3 or more");
    check("terrain = [{ rect = [1, 2, 3, 4], repeat = 2 }]", "step = [16, 0]");
    check("[[terrain]]", "one of rect, ellipse");
    check("[terrain]", "[[terrain]]");
    check("title = “Hello”", "straight quotes");
    check("width\u{A0}= 300", "no-break space");
    check("```", "backquotes");
    check("title = Hello", "quotes");
}

#[test]
fn what_another_physics_has_is_told_which() {
    check("wraps-x = true", "it needs `physics = \"lix\"`");
    check("skills = { jumper = 1 }", "`physics = \"lix\"` or `physics = \"neo\"`");
    check("objects = [{ portal = [1, 1] }]", "`physics = \"neo\"`");
    check("placed = [{ at = [1, 1], zombie = true }]", "`physics = \"neo\"`");
    check("physics = 'lix'\nquirks = { abba = true }", "`physics = \"dos\"`");
    check("physics = 'neo'\nrelease-rate = 5", "takes `interval`");
    check("physics = 'neo'\nobjects = [{ exit = [1, 1], pairing = 2 }]", "only with teleporter, receiver, portal");
    check("physics = 'lixx'", "did you mean `lix`?");
}

#[test]
fn keys_that_clash_are_refused() {
    check("physics = 'lix'\nskills = { imploder = 1, exploder = 1 }", "not both");
    check("physics = 'lix'\nteams = 2\nchallenges = [{ required = 2 }]", "cannot have challenges");
    check("width = 3000\nheight = 3000", "width times the height");
    check("physics = 'neo'\nskills = { miner = 'lots' }", "or \"unlimited\"");
    check("challenges = [{ digger = 1 }]", "most = { digger = 1 }");
    check("challenges = [{ solution = 'dig' }]", "not a replay");
}

#[test]
fn the_version_is_checked_first() {
    let message = |text: &str| lemmus_own::parse(text.as_bytes()).unwrap_err().to_string();
    assert!(message("novelty = 1\nversion = 3").starts_with("line 2: this level is in version 3"));
    assert!(message("title = 'x'").contains("`version = 1`"));
}

#[test]
fn a_picture_must_be_a_png_within_the_levels_folder() {
    for name in ["../a.png", "/a.png", "C:\\a.png", "a\\..\\..\\b.png"] {
        check(&format!("terrain = [{{ picture = '{name}' }}]"), "in the level's folder");
    }
    check("terrain = [{ picture = 'a.png' }]", "embed the picture");
    check("terrain = [{ png = 'a.png' }]", "write `picture` instead");
    check("terrain = [{ png = 'AAAA' }]", "save it again as a PNG");
    assert!(PiecePicture::from_png(&png(&[[0; 4]; 2049])).unwrap_err().cause.contains("crop it"));
}

#[test]
fn too_much_work_is_refused() {
    check("terrain = [{ rect = [0, 0, 400, 160], repeat = 999, step = [0, 0] }]", "pixels between them");
    let row = "{ rect = [0, 0, 1, 1], repeat = 3000, step = [1, 0] }";
    check(&format!("terrain = [{row},\n{row}]"), "over 4000 pieces");
    check(&format!("terrain = {}", "[".repeat(100_000)), "");
    assert!(lemmus_own::parse(&vec![b' '; 5 << 20]).unwrap_err().cause.contains("4 MB"));
}
