//! Everyday names for colours.

use crate::Rgb;

#[rustfmt::skip]
const NAMES: [(&str, u32); 31] = [
    ("black", 0x000000), ("slate", 0x404048), ("grey", 0x808080), ("silver", 0xC0C0C0), ("white", 0xFFFFFF),
    ("maroon", 0x701010), ("red", 0xD81818), ("coral", 0xF07060), ("pink", 0xF8A8C8), ("brown", 0x805028),
    ("rust", 0xB05018), ("orange", 0xF88820), ("tan", 0xC09868), ("peach", 0xF8C098), ("cream", 0xFFF0D0),
    ("olive", 0x787818), ("gold", 0xD0A820), ("yellow", 0xF8E838), ("forest", 0x105018), ("green", 0x20A028),
    ("lime", 0x70E838), ("mint", 0xA0F0B8), ("teal", 0x189890), ("cyan", 0x20E8F0), ("navy", 0x101868),
    ("blue", 0x2840E0), ("sky", 0x80B8F8), ("indigo", 0x403080), ("purple", 0x8820A0), ("violet", 0xA878E8),
    ("magenta", 0xF020E0),
];

pub(crate) fn nearest(colour: Rgb) -> &'static str {
    let distance = |&(_, hex): &(&str, u32)| {
        let [_, channels @ ..] = hex.to_be_bytes();
        colour.squared_distance(Rgb(channels))
    };
    NAMES.into_iter().min_by_key(distance).map_or("", |(name, _)| name)
}
