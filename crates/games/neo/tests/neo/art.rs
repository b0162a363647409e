use lemmus_engine::{Playback, Replay};
use lemmus_library::Level;
use lemmus_render::Picture;
use lemmus_render::colour::{WHITE, rgb};

use crate::fixtures::{DOOR, EARTH, LEVEL, MORE_OF_A_LEVEL, installation};
use crate::{first_level, level_with, picture_of};

fn picture_at(level: &Level, frame: u32) -> Picture {
    let mut playback = Playback::new(level.start());
    (0..frame).for_each(|_| playback.advance(&Replay::default(), &mut Vec::new()));
    picture_of(level, playback.game())
}

#[test]
fn the_theme_colours_the_sky_and_the_lemmings() {
    let level = level_with("$LEMMING\nX 40\nY 40\n$END\n$LEMMING\nX 60\nY 40\nZOMBIE\n$END").unwrap();
    let picture = picture_at(&level, 0);
    let colours = [(0, 0), (0, 44), (40, 38), (60, 38)].map(|(x, y)| picture.get(x, y));
    assert_eq!(colours, [rgb(0x000030), EARTH, rgb(0xE04040), rgb(0x808080)]);
}

#[test]
fn arrows_show_only_on_marked_terrain_and_the_background_behind_all() {
    let arrows = "$GADGET\nSTYLE plain\nPIECE arrows\nX 60\nY 38\n$END\n";
    let picture = picture_at(&level_with(&[MORE_OF_A_LEVEL, arrows].concat()).unwrap(), 0);
    assert_eq!([39, 41, 45].map(|y| picture.get(61, y)), [rgb(0x00005A), rgb(0xFFFF00), rgb(0x5A5A5A)]);
}

#[test]
fn an_exit_counts_down_and_shows_a_further_animation_once_it_is_full() {
    let level = first_level(installation(LEVEL.replace("X 80", "X 70\nLEMMINGS 2"))).unwrap();
    let [before, after] = [0, 190].map(|frame| picture_at(&level, frame));
    assert_eq!([&before, &after].map(|picture| picture.get(86, 33) == DOOR), [false, true]);
    // The left side of a 0 is whole, and that of a 2 is not.
    assert_eq!([&before, &after].map(|picture| picture.get(73, 25) == WHITE), [false, true]);
}

#[test]
fn an_installation_with_no_sprites_has_ours() {
    let mut files = installation(format!("{LEVEL}$LEMMING\nX 40\nY 40"));
    files.retain(|(path, _)| !path.contains("lemmings"));
    let level = first_level(files).unwrap();
    assert_ne!(picture_at(&level, 0).get(40, 35), rgb(0x000030));
    assert_eq!(level.art().unwrap().icons.len(), 3);
}
