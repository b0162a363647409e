//! Reading the pieces of terrain.

use base64::prelude::{BASE64_STANDARD, Engine};
use lemmus_engine::{Point, Rect};

use super::keys::misplaced;
use super::node::{Node, Table, quote};
use lemmus_files::FormatResult;
use lemmus_library::document::limits::{PIECES, POINTS, ROUGH, ROUND, THICKNESS};
use lemmus_library::document::{Mode, Piece, PieceMaterial, PiecePicture, Shape, TerrainCost};
use strum::VariantArray;

/// Gives the bytes of a file that a level names, by its path from the level's folder, or says why it cannot.
pub type ReadFile<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;

const SHAPES: [&str; 6] = ["rect", "ellipse", "polygon", "line", "picture", "png"];
const OPTIONS: [&str; 10] =
    ["material", "mode", "round", "rough", "seed", "repeat", "step", "thickness", "at", "mirrored"];

pub fn read(level: &Table, bounds: Rect, read_file: ReadFile) -> FormatResult<Vec<Piece>> {
    let mut cost = TerrainCost::default();
    level.each("terrain", PIECES, |node| {
        let piece = piece(&node.table(&[&SHAPES[..], &OPTIONS].concat(), misplaced)?, read_file)?;
        cost.add(&piece, bounds).map_err(|excess| node.error(format!("the terrain has {excess}; use fewer")))?;
        Ok(piece)
    })
}

fn piece(table: &Table, read_file: ReadFile) -> FormatResult<Piece> {
    let piece = Piece {
        shape: shape(table, read_file)?,
        mode: table.read("mode", |node| node.word(Mode::VARIANTS, Mode::name))?.unwrap_or(Mode::Add),
        material: table.read("material", |node| node.word(PieceMaterial::VARIANTS, PieceMaterial::name))?,
        round: table.integer("round", 0..=ROUND)?.unwrap_or(0),
        rough: table.integer("rough", 0..=ROUGH)?.unwrap_or(0),
        seed: table.integer("seed", 0..=i32::MAX)?.unwrap_or(0) as u32,
        repeat: table.integer("repeat", 1..=PIECES as i32)?.unwrap_or(1),
        step: table.read("step", Node::point)?.unwrap_or_default(),
    };
    table.allow("round", matches!(piece.shape, Shape::Rect(_) | Shape::Polygon(_)), "a rect or a polygon")?;
    table.allow("thickness", matches!(piece.shape, Shape::Line { .. }), "a line")?;
    let is_picture = matches!(piece.shape, Shape::Picture { .. });
    table.allow("at", is_picture, "a picture")?;
    table.allow("mirrored", is_picture, "a picture")?;
    table.allow("rough", !is_picture, "a shape, not a picture")?;
    match table.get("repeat") {
        Some(repeat) if piece.repeat > 1 && table.get("step").is_none() => {
            Err(repeat.error("`repeat` needs the distance between repeats; add one such as `step = [16, 0]`"))
        }
        _ => Ok(piece),
    }
}

fn shape(table: &Table, read_file: ReadFile) -> FormatResult<Shape> {
    let (_, node) = table.one_of(&SHAPES)?;
    Ok(match node.key {
        "rect" => Shape::Rect(node.rect()?),
        "ellipse" => Shape::Ellipse(node.rect()?),
        "polygon" => Shape::Polygon(points(node, 3)?),
        "line" => Shape::Line {
            points: points(node, 2)?,
            thickness: table.integer("thickness", 1..=THICKNESS)?.unwrap_or(Shape::DEFAULT_THICKNESS),
        },
        key => {
            let mut picture = if key == "png" { embedded(node)? } else { linked(node, read_file)? };
            picture.is_mirrored = table.read("mirrored", Node::switch)?.unwrap_or(false);
            Shape::Picture { picture, at: table.read("at", Node::point)?.unwrap_or_default() }
        }
    })
}

fn points(node: Node, least: usize) -> FormatResult<Vec<Point>> {
    let points: Vec<_> = node.list(POINTS)?.into_iter().map(Node::point).collect::<FormatResult<_>>()?;
    if points.len() < least {
        return Err(node.expected(&format!("a list of {least} or more [x, y] points")));
    }
    Ok(points)
}

fn embedded(node: Node) -> FormatResult<PiecePicture> {
    let letters: String = node.string()?.split_whitespace().collect();
    let png = BASE64_STANDARD.decode(letters);
    let png = png.map_err(|_| node.expected("a PNG in base64; to name a file, write `picture` instead"))?;
    PiecePicture::from_png(&png).map_err(|error| node.error(error.cause))
}

fn linked(node: Node, read_file: ReadFile) -> FormatResult<PiecePicture> {
    let file = node.string()?.replace('\\', "/");
    // A level from a stranger must not be able to show, or pass on, the player's other pictures.
    if file.contains(':') || file.split('/').any(|part| matches!(part, "" | "..")) {
        return Err(node.expected("a file in the level's folder or below it, such as \"cave.png\""));
    }
    let fail = |cause: String| node.error(format!("{}: {cause}", quote(&file)));
    let mut picture = PiecePicture::from_png(&read_file(&file).map_err(fail)?).map_err(|error| fail(error.cause))?;
    picture.file = Some(file);
    Ok(picture)
}
