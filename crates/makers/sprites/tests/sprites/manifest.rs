//! The TOML manifest.

use lemmus_sprites::{ColourTable, Manifest, Orientation, Rgb, Symbol};

use crate::settings;

#[test]
fn sprites_keep_their_order_and_inherit_the_defaults() {
    let text = "[defaults]\nframe = 9\norientation = ' Vertical'\n[sprites.z]\n[sprites.a]\ncut_at_gaps = true";
    let [z, a] = &Manifest::parse(text).unwrap().sprites[..] else { panic!("two sprites") };
    assert_eq!((z.image.as_str(), z.settings.frame), ("z.png", "9".parse().ok()));
    assert_eq!((a.settings.orientation, a.settings.frame), (Some(Orientation::Vertical), None));
}

#[test]
fn a_value_may_be_spelt_as_a_flag_or_as_a_list() {
    let lists = settings("frame = [16, 10]; gap = [1, 1]; cells = [0, '1-2']; background = [255, 0, 255]");
    assert_eq!(lists, settings("frame = '16 X 10'; gap\u{A0}= 1; cells = '0-2'; background = 'ff00FF'"));
}

#[test]
fn a_symbol_has_one_colour_or_several() {
    let table = Manifest::parse("[colors]\nHR = [1, 2, 3]\nsk = ['#ff0000', [0, 0, 255]]").unwrap().colours.unwrap();
    let symbols = [[1, 2, 3], [255, 0, 0], [0, 0, 255]].map(|colour| table.symbol(Rgb(colour)).unwrap());
    assert_eq!(symbols, [Symbol::HAIR, Symbol::SKIN, Symbol::SKIN]);
    assert_eq!(Manifest::parse(&Manifest::text_of(&table)).unwrap().colours, Some(table));
    assert!(Manifest::text_of(&ColourTable::default()).contains("um = [\"#ffff00\", \"#fffb00\"]\n"));
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    for (text, message) in [
        ("[sprites.a]\nfarme = 8", "line 2: unknown field `farme`, expected one of `image`, `frame`"),
        ("[sprites.a]\n\nframe = 0", "line 3: \"0\" is not a frame size"),
        ("[sprites.a]\ncells = '0-99999999999'", "line 2: a sprite may have at most 4096 frames"),
        ("\n[sprites.'../a']", "line 2: \"../a\" cannot name a sprite"),
        ("[colours]\nhr = 'green'", "line 2: \"green\" is not a colour"),
        ("[colours]\nhr = '#010203'\nsk = '1,2,3'", "line 3: #010203 is listed for both hr and sk"),
        ("[colours]\n'a\"b' = '#010203'", "line 2: \"a\\\"b\" is not a symbol"),
        ("version = 2\nnovelty = 1", "the file has version 2, which needs a newer Lemmus"),
    ] {
        let error = Manifest::parse(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}
