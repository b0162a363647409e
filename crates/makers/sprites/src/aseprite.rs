//! The JSON that Aseprite exports beside a sheet. TexturePacker's and our own atlas's have the same shape.

use std::fmt;

use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::cell::{Area, Cell, Rectangles};
use crate::limits::{MAX_FRAMES, MAX_SHEET_JSON_BYTES, MAX_SIDE, MAX_SPRITES};
use crate::{Error, ManifestEntry, Result, SpriteSettings};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Bounds {
    pub x: u16,
    pub y: u16,
    pub w: u16,
    pub h: u16,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Extent {
    pub w: u16,
    pub h: u16,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SheetFrame {
    frame: Bounds,
    #[serde(default)]
    rotated: bool,
    sprite_source_size: Option<Bounds>,
    source_size: Option<Extent>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Tag {
    pub name: String,
    pub from: usize,
    pub to: usize,
    #[serde(default)]
    pub direction: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Meta {
    image: Option<String>,
    frame_tags: Vec<Tag>,
}

#[derive(Deserialize)]
struct SheetFile {
    #[serde(deserialize_with = "in_order")]
    frames: Vec<SheetFrame>,
    #[serde(default)]
    meta: Meta,
}

/// A sprite for each tag or, if there is none, one with the file's own name.
pub fn sprites(name: &str, text: &str) -> Result<Vec<ManifestEntry>> {
    let fault = Error::SheetJson;
    if text.len() > MAX_SHEET_JSON_BYTES {
        return Err(fault(format!("it is over the limit of {} MB", MAX_SHEET_JSON_BYTES >> 20)));
    }
    let SheetFile { frames, meta } = serde_json::from_str(text).map_err(|error| fault(error.to_string()))?;
    let last = frames.len().checked_sub(1).ok_or_else(|| fault("it lists no frames".into()))?;
    let mut tags = meta.frame_tags;
    if tags.is_empty() {
        tags.push(Tag { name: name.into(), from: 0, to: last, direction: String::new() });
    } else if tags.len() > MAX_SPRITES {
        return Err(fault(format!("it may have at most {MAX_SPRITES} tags")));
    }
    // Some versions write the whole path that the image had on the artist's machine.
    let image = meta.image.as_deref().and_then(|path| path.rsplit(['/', '\\']).next()).filter(|file| !file.is_empty());
    let image = image.map_or_else(|| format!("{name}.png"), String::from);

    let entry = |Tag { name, from, to, direction }| {
        let tagged = frames.get(from..to.saturating_add(1)).filter(|tagged| !tagged.is_empty());
        let tagged = tagged
            .ok_or_else(|| fault(format!("the tag {name:?} has frames {from} to {to}, and the last is {last}")))?;
        let cells = cells(tagged)?;
        let order = played(cells.len(), &direction);
        let rectangles = Some(Rectangles(order.into_iter().map(|number| cells[number]).collect()));
        Ok(ManifestEntry {
            name,
            image: image.clone(),
            settings: SpriteSettings { rectangles, ..SpriteSettings::default() },
        })
    };
    tags.into_iter().map(entry).collect()
}

/// Frames that were trimmed go back to where they were on their canvas.
fn cells(frames: &[SheetFrame]) -> Result<Vec<Cell>> {
    if frames.iter().any(|frame| frame.rotated) {
        return Err(Error::SheetJson("some frames are rotated; export it again without rotation".into()));
    }
    let cell = |SheetFrame { frame, sprite_source_size, source_size, .. }: &SheetFrame| {
        let [x, y, width, height] = [frame.x, frame.y, frame.w, frame.h].map(u32::from);
        let (indent, drop) = sprite_source_size.map_or((0, 0), |place| (place.x.into(), place.y.into()));
        let canvas = source_size.map_or((0, 0), |size| (size.w.into(), size.h.into()));
        let area = Area { x, y, width, height };
        Cell { area, indent, drop, width: (indent + width).max(canvas.0), height: (drop + height).max(canvas.1) }
    };
    let cells: Vec<Cell> = frames.iter().map(cell).collect();
    let (width, height) = cells.iter().fold((0, 0), |all, cell| (cell.width.max(all.0), cell.height.max(all.1)));
    if cells.len() > MAX_FRAMES / 2 || width.max(height) > MAX_SIDE {
        return Err(Error::SpriteTooLarge);
    }
    Ok(cells.into_iter().map(|cell| Cell { width, height, ..cell }).collect())
}

fn played(count: usize, direction: &str) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    if direction.ends_with("reverse") {
        order.reverse();
    }
    if direction.starts_with("pingpong") {
        order.extend((1..count - 1).rev().map(|place| order[place]).collect::<Vec<_>>());
    }
    order
}

/// The frames are a list, or a table whose order is theirs.
fn in_order<'de, D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Vec<SheetFrame>, D::Error> {
    struct InOrder;
    impl<'de> Visitor<'de> for InOrder {
        type Value = Vec<SheetFrame>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a list or a table of frames")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> std::result::Result<Self::Value, A::Error> {
            std::iter::from_fn(|| list.next_element().transpose()).collect()
        }

        fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> std::result::Result<Self::Value, A::Error> {
            std::iter::from_fn(|| table.next_entry().transpose())
                .map(|entry| entry.map(|(IgnoredAny, frame)| frame))
                .collect()
        }
    }
    deserializer.deserialize_any(InOrder)
}
