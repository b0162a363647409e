//! Notices for a small workspace, as cargo sees it.

use super::*;

const GAME: &str = r#"
    [workspace]
    [dependencies]
    sound = { path = "../sound" }
    spare = { path = "../spare", optional = true }
    derive = { path = "../derive" }
    [target.'cfg(target_arch = "wasm32")'.dependencies]
    letters = { path = "../letters" }
    [dev-dependencies]
    spare = { path = "../spare" }
    [build-dependencies]
    spare = { path = "../spare" }
"#;

/// The list for a game whose crate `sound` has this licence.
fn notices(licence_of_sound: &str, target: &str) -> Result<String> {
    let folder = tempfile::tempdir()?;
    for (name, licence, rest) in [
        ("game", "MIT", GAME),
        ("sound", licence_of_sound, "authors = ['Its makers']\n[dependencies]\nbits = { path = '../bits' }"),
        ("bits", "MIT", ""),
        ("letters", "MIT AND OFL-1.1", ""),
        ("spare", "GPL-3.0", ""),
        ("derive", "GPL-3.0", "[lib]\nproc-macro = true"),
    ] {
        let manifest =
            format!("[package]\nname = '{name}'\nversion = '1.2.3'\nedition = '2024'\nlicense = '{licence}'");
        write(&folder.path().join(name).join("Cargo.toml"), format!("{manifest}\n{rest}"))?;
        write(&folder.path().join(name).join("src/lib.rs"), "")?;
    }
    for (path, text) in [
        ("game/LICENSE", "Ours."),
        ("bits/LICENSE-MIT", "Do as\r\nyou like.\r\n"),
        ("sound/License.md", " Do as you like."),
        ("sound/native/c/COPYING", "For the C code."),
        ("sound/src/notice.rs", "// Code."),
        ("sound/tests/LICENSE", "For a fixture."),
        ("letters/fonts/Serif.ttf", ""),
        ("letters/fonts/Serif.txt", "For the font."),
        ("letters/notes.txt", "No licence."),
    ] {
        write(&folder.path().join(path), text)?;
    }
    list(&crates::compiled_into(&folder.path().join("game"), "game", &[], target)?)
}

#[test]
fn what_is_compiled_in_is_listed_and_each_text_is_given_once() {
    let expected = "
bits 1.2.3
    Licence: MIT
    LICENSE-MIT: text 1

letters 1.2.3
    Licence: MIT AND OFL-1.1
    No licence text of its own comes with it, so the licence's standard text applies.
    fonts/Serif.txt: text 2

sound 1.2.3
    Licence: ISC
    From: Its makers
    License.md: text 1
    native/c/COPYING: text 3
";
    let texts = (1..).zip(["Do as\nyou like.", "For the font.", "For the C code."]);
    let texts: String =
        texts.map(|(number, text)| format!("\n{}\n{text}\n", rule(&format!("Text {number}")))).collect();
    assert_eq!(notices("ISC", WASM).unwrap(), [expected, &texts].concat());
}

#[test]
fn another_targets_crates_are_left_out() {
    let notices = notices("ISC", HOST).unwrap();
    assert!(notices.contains("sound 1.2.3") && !notices.contains("letters"), "{notices}");
}

#[test]
fn a_licence_that_does_not_suit_stops_the_build() {
    let error = notices("GPL-3.0", HOST).unwrap_err().to_string();
    assert!(error.starts_with("sound 1.2.3 has the licence \"GPL-3.0\""), "{error}");
}
