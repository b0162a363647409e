//! Which licences let their work be compiled into a program that is under the MIT licence.

/// Each asks for no more than its notice, except that the fonts' licences keep the fonts themselves free, and the
/// Mozilla licence asks that the source of its own files be offered. The notices say where that is.
const SUITABLE: [&str; 16] = [
    "0BSD",
    "Apache-2.0",
    "Apache-2.0 WITH LLVM-exception",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "ISC",
    "MIT",
    "MIT-0",
    "MPL-2.0",
    "OFL-1.1",
    "Ubuntu-font-1.0",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
];

/// Whether an SPDX expression can be met with suitable licences alone. Old crates write `/` for `OR`.
pub fn suits_mit(expression: &str) -> bool {
    let first_group = expression.split_once(')').and_then(|(start, after)| Some((start.rsplit_once('(')?, after)));
    if let Some(((before, group), after)) = first_group {
        return suits_mit(&[before, if suits_mit(group) { "MIT" } else { "unsuitable" }, after].concat());
    }
    let mut choices = expression.split('/').flat_map(|choices| choices.split(" OR "));
    choices.any(|choice| choice.split(" AND ").all(|licence| SUITABLE.contains(&licence.trim())))
}

#[test]
fn one_of_a_choice_must_suit_and_all_of_a_combination() {
    for suitable in ["MIT/GPL-3.0", "GPL-2.0-only OR Apache-2.0", "(GPL-3.0 OR MIT) AND Zlib", "MIT OR ISC AND GPL-3.0"]
    {
        assert!(suits_mit(suitable), "{suitable}");
    }
    for other in ["", "GPL-3.0", "MIT AND LGPL-2.1", "(MIT OR ISC) AND (GPL-3.0 OR (MIT AND SSPL-1.0))", "(MIT"] {
        assert!(!suits_mit(other), "{other}");
    }
}
