//! Tiny art in which each letter is a colour, so that a picture can be compared as text.

use lemmus_engine::{Abilities, Action, ActionKind, Direction, Lemming, LemmingId, Plane, Point, Rect, Terrain};
use lemmus_render::art::{Animation, Backdrop, BrickColours, Layer, LemmingArt, Motion, ObjectArt, Sprite};
use lemmus_render::colour::CLEAR;
use lemmus_render::{Art, Colour, Picture, Scene, View, drawn};

const MARK: u8 = 7;

pub fn ink(letter: char) -> Colour {
    if letter == '_' { CLEAR } else { [letter as u8, MARK, MARK, 255] }
}

/// One word a row, with `_` for clear.
pub fn picture(drawing: &str) -> Picture {
    let rows: Vec<&[u8]> = drawing.split_whitespace().map(str::as_bytes).collect();
    Picture::from_fn(rows[0].len() as i32, rows.len() as i32, |x, y| ink(rows[y as usize][x as usize].into()))
}

/// Colours that are the renderer's own come out as `?`.
pub fn text(picture: &Picture) -> String {
    let letter = |colour: &Colour| if colour[1..] == [MARK, MARK, 255] { char::from(colour[0]) } else { '?' };
    (0..picture.height()).map(|y| picture.row(y).iter().map(letter).collect()).collect::<Vec<String>>().join(" ")
}

pub fn shown(art: &Art, scene: &Scene, view: View) -> String {
    text(&drawn(art, scene, &view))
}

pub fn whole(art: &Art, scene: &Scene) -> String {
    shown(art, scene, View::of(scene.terrain.topology().bounds()))
}

/// Terrain in the drawing's letters, on a backdrop of dots. Lemmings are an `R` or an `L` just above their position.
pub fn level(drawing: &str) -> (Art, Terrain) {
    let sprites = |letter| vec![Sprite::new(&picture(letter), Point::new(0, -1))];
    let walker = Animation { right: sprites("R"), left: sprites("L"), height: 1, ..Animation::default() };
    let art = Art {
        backdrop: Backdrop::Plain(ink('.')),
        terrain: picture(drawing),
        bricks: BrickColours { top: ink('T'), middle: ink('M'), underside: ink('U') },
        lemmings: LemmingArt { actions: vec![walker], ..LemmingArt::default() },
        ..Art::default()
    };
    (art, Terrain::new(Plane::from_drawing(drawing)))
}

/// Each of its pictures is one letter, which fills its area.
pub fn object(letters: &str, area: Rect, layer: Layer, motion: Motion) -> ObjectArt {
    ObjectArt { area, layer, pictures: letters.chars().map(|c| Picture::filled(1, 1, ink(c))).collect(), motion }
}

pub fn walker(id: u16, x: i32, y: i32, direction: Direction) -> Lemming {
    Lemming {
        id: LemmingId(id),
        team: Default::default(),
        position: Point::new(x, y),
        direction,
        action: Action { number: 0, name: "walker", trace_name: "walking", kind: ActionKind::Walking },
        picture: 0,
        abilities: Abilities::default(),
        fuse: None,
        bricks: None,
        fallen: None,
        extras: lemmus_engine::Extras::default(),
        departure: None,
    }
}
