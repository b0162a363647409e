use lemmus_words::{Language, say};

#[test]
fn a_tag_is_understood_as_systems_and_browsers_write_it() {
    for (tag, language) in
        [("de", "de"), ("DE-at", "de"), ("pt_BR.UTF-8", "pt"), ("fr_FR@euro", "fr"), ("es-419", "es")]
    {
        assert_eq!(Language::from_tag(tag).map(Language::tag), Some(language), "{tag}");
    }
    for tag in ["", "C", "POSIX", "ja-JP", "deu"] {
        assert_eq!(Language::from_tag(tag), None, "{tag}");
    }
}

#[test]
fn the_first_language_that_there_is_counts() {
    assert_eq!(Language::first_of(["nl-BE", "fr-BE", "de"]).tag(), "fr");
    assert_eq!(Language::first_of(["ja"]), Language::ENGLISH);
}

#[test]
fn each_language_has_its_own_plurals() {
    let counts = |tag| {
        Language::from_tag(tag).unwrap().choose();
        [0, 1, 2].map(|count| say!("count-bricks", count = count)).join(", ")
    };
    assert_eq!(counts("en"), "0 bricks, 1 brick, 2 bricks");
    assert_eq!(counts("fr"), "0 brique, 1 brique, 2 briques");
    assert_eq!(counts("pt"), "0 tijolos, 1 tijolo, 2 tijolos");
}
